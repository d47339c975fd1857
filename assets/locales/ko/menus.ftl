## Shared by all screens

button-back = 뒤로
button-cancel = 취소
button-done = 완료
button-ok = 확인
default-name = 플레이어
list-separator = {", "}
value-off = 끔
value-on = 켬
team-free = 무소속
team-free-short = 개인
team-named = { $value }팀
level-easy = 쉬움
level-normal = 보통
level-hard = 어려움
preset-party = 파티
preset-modern = 모던
preset-classic = 클래식

## The menu, hosting and joining

menu-tagline = 최대 6명. 팀과 아이템이 있는 블록 퍼즐.
menu-nickname = 닉네임
menu-return = 경기로 돌아가기
menu-return-to-room = 방으로 돌아가기
menu-resume = 솔로 게임 이어 하기
menu-bots = 봇과 대전
menu-bots-about = 지금 바로 3 대 3
menu-host = 방 만들기
menu-host-about = 친구에게 줄 코드 받기
menu-join = 방 참가
menu-join-about = 친구의 코드 입력
menu-together = 한 컴퓨터로
menu-together-about = 키보드를 같이 쓰고 패드와 봇도 추가
menu-solo = 솔로
menu-solo-about = 스프린트, 일일 도전 등
menu-replays = 리플레이
replays-open = 파일 열기
replays-download = 다운로드
download-refused-title = 저장하지 못했어요
download-refused = 이 앱의 내장 브라우저는 파일을 저장할 수 없어요. 앞으로 리플레이를 받으려면 휴대폰 브라우저에서 링크를 여세요. 프로필은 텍스트로도 복사할 수 있어요.
menu-settings = 설정
welcome-title = 반가워요! Stackmates
welcome-question = 친구들이 뭐라고 부르면 될까요?
welcome-go = 시작하기
menu-quit = 종료
settings-problem = 파일에 문제가 있어요
problem-unreadable = { $file } 파일을 읽을 수 없어 그대로 뒀어요. { $cause }
problem-set-aside = { $file } 파일이 손상됐어요. 이름을 바꿔 두었고({ $place }), 이제 새 파일에 저장해요.
problem-converted = settings.toml을 GBK로 읽어 UTF-8로 바꿨어요. 닉네임을 확인하세요. 원본: { $value }
problem-not-converted = settings.toml을 GBK로 읽었지만 UTF-8로 저장하지 못했어요. { $value }
problem-repeated = settings.toml에 { $value } 항목이 여러 번 있어요. 하나만 사용해요.
problem-shortened = settings.toml의 닉네임이 너무 길어 줄였어요: { $value }
problem-unknown = settings.toml의 { $value } 항목은 이 게임에 없는 설정이라 무시해요.
problem-value = settings.toml의 { $key } 허용 값: { $expected }. 기본값을 사용해요.
cause-full = 저장 공간이 가득 찼어요. 기기의 공간을 비우세요.
cause-forbidden = 저장소에 접근할 수 없어요. 브라우저나 시스템에서 허용하세요.
cause-missing = 파일이 없어요. 옮겨졌거나 삭제됐을 수 있어요.
cause-busy = 다른 Stackmates가 파일을 쓰고 있어요. 닫고 다시 해 보세요.
cause-too-large = 게임 파일이라기엔 너무 커요. 맞는 파일인지 확인하세요.
cause-encoding = UTF-8이 아니에요. UTF-8로 저장하세요.
cause-newer = 더 새 버전에서 만들었어요. 게임을 업데이트하세요.
cause-not-a-replay = Stackmates 리플레이가 아니에요.
cause-damaged = 파일이 손상됐어요. 다른 사본을 써 보세요.
cause-line = { $value }번째 줄에 오류가 있어요. 고치거나 지우세요.
cause-unknown = 저장소가 제대로 응답하지 않아요. 게임을 재시작하고 다시 해 보세요.
crash-title = 버그로 게임이 멈췄어요
crash-report = 죄송해요. 보고서와 지금까지의 리플레이 위치: { $value }
host-failed = 방을 만들 수 없어요
host-port-in-use = { $value }번 포트가 사용 중이에요. 이 컴퓨터의 다른 Stackmates일 수 있어요. 그 프로그램을 닫거나 다른 포트를 쓰세요.
host-error = 시스템이 { $value }번 포트 사용을 막았어요. 방화벽을 확인하거나 다른 포트를 쓰세요.
host-other-port = 다른 포트 사용
join-code = 방 코드 또는 호스트가 복사한 링크
join-code-hint = 입력하거나 붙여 넣기
join-server = 호스트 주소 (방을 자동으로 못 찾을 때)
join-server-hint = 192.168.1.20
join-nearby = 이 네트워크의 방
join-people = { $value }명
join-go = 참가
join-bad-code = 방 코드는 영문과 숫자 4~16자예요.
join-bad-link = 링크의 방 코드가 잘렸거나 틀렸어요. 코드는 영문과 숫자 4~16자예요.
join-no-code = 방 코드가 없는 주소예요. 주소는 아래 칸에, 코드는 위 칸에 넣으세요.
join-nobody = 이 코드의 방에는 아무도 없었어요. 친구의 코드와 비교해 보세요.
join-bad-server = 주소 예시: 192.168.1.20, example.org:3536, wss://example.org
join-create = 이 방 만들기
connecting-title = { $value } 방에 입장 중
connecting-server = 서버에 연결 중...
connecting-players = 플레이어에 연결 중: { $reached } / { $all }
connecting-still = { $value } 계속 시도하고 있어요.
close-title = 게임을 끌까요?
close-warning = 이 게임이 연 방에 아직 친구들이 있어요. 지금 끄면 아무도 참가하거나 새로고침할 수 없고, 이 게임을 거쳐 플레이하는 사람은 연결이 끊겨요.
close-anyway = 그래도 끄기
close-keep-serving = 모두 나갈 때까지 방 유지
serving-title = 친구들의 방 유지 중
serving-friends = 남은 사람: { $value }
serving-nobody = 모두 나갔어요. { $value }초 후 종료
serving-about = 방에서 나왔지만 링크는 아직 유효해요. 모두 나가면 게임이 저절로 꺼져요. 그때까지 컴퓨터가 절전되지 않게 해 주세요.
serving-menu = 메뉴로
serving-close = 지금 끄기

## The profile

profile-title = 프로필
profile-avatar = 아바타
profile-looks = 이름과 아바타
profile-record = 전적
help-tab-rules = 규칙
help-tab-keys = 조작
profile-shared = 방의 다른 사람에게 내 닉네임, 아바타, 승·패·무 기록이 보여요.
profile-tally = { $wins }승 { $losses }패 { $draws }무
profile-losses = 패배
profile-draws = 무승부
profile-best-score = 최고 점수
profile-items = 쓴 아이템
profile-matches = 경기 기록
profile-solo = 솔로 최고 기록
profile-recent = 최근 경기
profile-no-matches = 경기 기록이 여기에 나와요.
profile-figures = 점수 { $score } · 줄 { $lines } · 아이템 { $items }
progress-title = 성장
progress-empty = 혼자 하기나 경기를 끝까지 하면 속도, 공격, 키, 피네스 그래프가 여기에 나와요.
progress-match = 경기
progress-trend = 최근 { $value }판 평균
verdict-win = 승
verdict-loss = 패
verdict-draw = 무
verdict-unfinished = 중단
transfer-title = 내보내기·가져오기
transfer-out = 내보내기
transfer-text-about = 이 코드와 텍스트에는 이름, 조작감, 키 설정이 들어 있어요. 다른 기기에서 스캔하거나 붙여 넣으세요.
transfer-copy = 텍스트 복사
transfer-export = 모두 파일로 저장
transfer-file-about = 파일에는 다른 설정, 전적, 최고 기록도 들어가요.
transfer-file-about-browser = 파일에는 다른 설정, 전적, 최고 기록도 들어가요. 브라우저는 서버마다 프로필을 따로 두며, 이를 지울 수도 있어요.
transfer-saved = 프로필 위치: { $value }
transfer-in = 가져오기
transfer-paste = 여기에 붙여 넣기
transfer-paste-or-path = 텍스트나 파일 경로 붙여 넣기
transfer-in-about = 전적과 기록은 지금 것에 더해져요. 바뀌는 내용을 먼저 보여 줘요.
transfer-import = 가져오기
transfer-question = 프로필을 가져올까요?
transfer-name = 새 닉네임: { $value }
transfer-changes = 바뀌는 설정: { $value }. 다른 설정은 그대로예요.
transfer-no-changes = 설정은 그대로예요.
transfer-record = 전적({ $tally })과 최고 기록({ $scores }개)을 내 것과 합쳐요. 같은 경기는 두 번 세지 않아요.
transfer-done = 프로필을 가져왔어요.
transfer-failed = 가져오지 못했어요
transfer-foreign = Stackmates의 프로필이나 리플레이도, TETR.IO의 config.ttc도 아니에요.
transfer-damaged = 텍스트가 잘렸거나 바뀌었어요. 전체를 다시 복사하세요.
transfer-newer = 더 새 버전에서 내보낸 데이터예요. 이 기기의 게임을 업데이트하세요.

## The settings

settings-general = 일반
settings-touch = 터치
settings-handling = 조작감
settings-keyboard = 키보드
settings-gamepad = 패드
settings-left-half = 왼쪽 절반
settings-right-half = 오른쪽 절반
settings-language = 언어 · Language
settings-translation = 이 한국어는 AI 모델이 번역했으며 원어민의 검수를 받지 않았어요.
settings-music = 음악
settings-effects = 효과음
settings-colour-blind = 색각 보정
settings-reduced-motion = 움직임 줄이기
settings-live-figures = 실시간 통계
settings-saved = 변경 사항은 바로 적용되고 settings.toml에 저장돼요.
settings-saved-browser = 변경 사항은 바로 적용되고 이 브라우저에 저장돼요.
settings-reset = 기본값 복원
reset-title = 기본값으로 돌릴까요?
reset-text = 이 페이지에서 설정한 내용이 모두 초기화돼요.
unit-percent = { $value }%
unit-ms = { $value } ms
unit-ms-or-instant =
    { $value ->
        [0] 즉시
       *[other] { $value } ms
    }
unit-ms-or-off =
    { $value ->
        [0] 끔
       *[other] { $value } ms
    }
unit-factor-or-off =
    { $value ->
        [0] 끔
       *[other] ×{ $value }
    }
handling-das = 자동 반복 지연 (DAS)
handling-arr = 자동 반복 간격 (ARR)
handling-soft-drop = 소프트 드롭 (줄당)
handling-drop-guard = 오드롭 방지
handling-up = 위 키 회전 방향
handling-buffer-turn = 회전 선입력
handling-buffer-hold = 홀드 선입력
handling-soft-drop-factor = 소프트 드롭 배율
handling-das-cut = 자동 반복 멈춤
handling-cancel-das = 방향 전환 시 초기화
handling-soft-drop-first = 이동보다 낙하 우선
handling-person = 플레이어
handling-own = 따로 설정
about-handling-das = 왼쪽이나 오른쪽을 누른 뒤 블록이 연속 이동하기까지의 시간이에요.
about-handling-arr = 연속 이동 한 칸의 간격이에요. 즉시는 벽까지 바로 가요.
about-handling-soft-drop = 즉시는 블록을 고정하지 않고 바닥까지 바로 내려요.
about-handling-drop-guard = 블록이 저절로 고정된 뒤 이 시간 동안 하드 드롭을 무시해요. 다음 블록의 실수를 막아 줘요.
about-handling-up = 규칙대로는 클래식에서 반시계 방향, 나머지에서 시계 방향이에요.
about-handling-buffer-turn = 카운트다운 마지막 순간의 회전이 첫 블록에 적용돼요. 키를 누르고 있으면 새 블록도 매번 회전해요.
about-handling-buffer-hold = 카운트다운 마지막 순간의 홀드가 첫 블록에 적용돼요. 키를 누르고 있으면 새 블록도 매번 홀드해요.
about-handling-soft-drop-factor = 중력의 이 배수만큼 빠르게 내려가요. 줄당 시간을 대신해요.
about-handling-das-cut = 회전하거나 새 조각이 나오면 이 시간만큼 이동이 멈춰요.
about-handling-cancel-das = 한쪽 방향을 떼면 다른 쪽은 지연 시간을 다시 기다려요.
about-handling-soft-drop-first = 즉시 소프트 드롭 중에는 조각이 첫 구멍을 지나치지 않고 떨어져요.
about-handling-person = 이 컴퓨터의 각 플레이어가 자기 설정을 가질 수 있어요.
about-handling-own = 끄면 첫 번째 플레이어의 설정을 써요.
direction-auto = 규칙대로
direction-cw = 시계 방향
direction-ccw = 반시계 방향
buffer-tap = 첫 블록만
buffer-held = 누르고 있으면 매번
practice-try = 해 보기
practice-stop = 중지
keys-bind = 키 지정
keys-clear = 지우기
keys-press-key = “{ $value }”에 쓸 키를 누르세요. 취소는 Esc
keys-press-button = “{ $value }”에 쓸 버튼을 누르세요. 기다리면 취소
keys-conflict = { $key } 키가 “{ $first }”, “{ $second }”에 모두 지정됐어요. “{ $first }”만 동작해요.
keys-other-half = { $value } (반대쪽)
keys-half-about = 키보드 하나를 둘이 쓸 때의 키예요. 채팅, 일시 정지 등은 양쪽 모두 쓰지 않는 키라면 키보드 페이지의 설정을 따라요.

## Touch settings

touch-controls = 조작 방식
touch-gestures = 제스처
touch-buttons = 버튼
touch-sensitivity = 감도
touch-vibration = 진동
touch-note = iPhone 브라우저는 진동을 지원하지 않아요. 소리가 안 나면 무음 모드를 꺼 주세요.
touch-arrange = 버튼 배치
touch-arrange-upright = 버튼을 끌어 옮기고 – 와 + 로 크기를 바꿔요. 가로 배치는 휴대폰을 돌려서 정해요.
touch-arrange-wide = 버튼을 끌어 옮기고 – 와 + 로 크기를 바꿔요. 세로 배치는 휴대폰을 세워서 정해요.
touch-mirror = 반전
touch-reset = 초기화

## Piece colours

colours-title = 조각 색상
colours-own = 기본
colours-familiar = 익숙한 색상
colours-about = 조각을 고른 뒤 색을 고를 수도 있어요. 이 색은 나에게만 보여요.

## Importing from TETR.IO

tetrio-title = TETR.IO에서 가져오기
tetrio-about = TETR.IO의 Config 페이지에서 설정을 내보내면 config.ttc 파일이 생겨요. 여기서 열거나 게임에 끌어다 놓으세요. 조작 설정, 키, 음량을 가져오며 바뀌는 내용을 먼저 보여 줘요.
tetrio-path = 파일 경로 붙여넣기
tetrio-taken = 파일에서 가져올 설정 (나머지는 그대로)
tetrio-moved = 겹치지 않게 옮기는 키
tetrio-left-out = 대응하는 설정이 없는 항목
tetrio-foreign = TETR.IO의 config.ttc 파일이 아니에요.
tetrio-damaged = 이 config.ttc는 잘렸거나 손상됐어요. 다시 내보내 주세요.
tetrio-bad-value = 이 config.ttc의 { $key } 값은 { $expected } 이어야 해요.
