## Items. $value is the number of rows, or 0 when the text names the kind of item in general.

item-add-rows =
    { $value ->
        [0] 줄 추가
       *[other] { $value }줄 추가
    }
item-remove-rows =
    { $value ->
        [0] 줄 제거
       *[other] { $value }줄 제거
    }
item-clear = 싹쓸이
item-speed-up = 가속
item-slow-down = 감속
item-collapse = 붕괴
item-quake = 지진
item-scatter = 구멍
item-bomb = 폭탄
item-swap = 교환
item-strip = 압수
item-shield = 방패
about-item-add-rows = 구멍 난 줄이 최대 3줄 바로 올라와요.
about-item-remove-rows = 맨 아래 최대 3줄이 사라져요.
about-item-clear = 블록이 모두 사라져요.
about-item-speed-up = 잠시 블록이 훨씬 빨리 떨어져요.
about-item-slow-down = 잠시 블록이 천천히 떨어져요.
about-item-collapse = 칸들이 아래로 떨어지고, 꽉 찬 줄은 사라져요.
about-item-quake = 각 줄이 옆으로 밀려요.
about-item-scatter = 칸이 무작위로 사라져 구멍이 나요.
about-item-bomb = 구덩이가 파이고, 파편이 다른 곳에 떨어져요.
about-item-swap = 대상과 쌓인 블록을 맞바꿔요.
about-item-strip = 대상이 아이템을 모두 잃어요.
about-item-shield = 상대의 다음 아이템을 막아요.
items-none = 한 번에 { $value }줄 이상 지우면 아이템 획득
items-kept = 지금은 못 써요. 아이템 유지
items-helps = { $value }: 나에게
items-neediest = { $value }: 가장 높은 판에
items-harms = { $value }: 대상에게
landing-no-effect = 효과 없음
landing-blocked = 막음
hit-from = { $value } 보냄
hit-rows = +{ $rows } { $name } 보냄
hit-help = -{ $rows } { $name } 도움

## The match

stat-hold = 홀드
stat-next = 다음
stat-score = 점수
stat-lines = 줄
stat-lines-left = 남은 줄
stat-level = 레벨
stat-waiting = 방해 줄
stat-time = 시간
stat-time-left = 남은 시간
stat-sudden-death = 바닥 상승
stat-seconds = { $value }초
clear-four = 4줄!
clear-spin = 스핀!
clear-mini-spin = 미니 스핀
clear-perfect = 올 클리어!
clear-back-to-back = 백투백
clear-combo = { $value } 콤보
feed-empty = 공격과 아이템이 여기에 나와요.
feed-race = 먼저 목표에 닿으면 이겨요. 공격은 없어요.
feed-attack = 공격 { $value }줄
feed-cancelled = 상쇄 { $value }줄
feed-helped = { $value }줄 덜어 줌
feed-out = 탈락
feed-seat = { $value }번
board-out = 탈락
board-away = 봇이 대신
board-late = 지연
board-returning = 복귀까지 { $value }
bench-short = 벤치
bench-coming = 벤치로
bench-return = { $value }줄 더 지우면 복귀
bench-no-return = 이제 복귀할 수 없어요
bench-help = { $value }줄마다 팀원의 한 줄을 덜어 줘요.
score-knock-outs = { $value } KO
status-you = 나
status-watching = 관전 중
status-out = 탈락했어요
status-out-by = { $value } 님의 공격으로 탈락
status-shown = { $value } 관전 중
play-menu = 메뉴
play-go = 시작!
play-continue = 계속
play-pause-all = 모두 일시 정지
play-resume-all = 모두 재개
play-give-up = 기권하고 관전
play-skip = 결과로 건너뛰기
play-end = 경기 끝내기
play-leave = 방 나가기
play-goes-on = 메뉴를 열어도 경기는 계속돼요.
play-paused = 일시 정지
play-paused-by-you = { $value } 키로 재개해요.
play-paused-in-menu = 메뉴에서 재개하세요.
play-paused-by = { $value } 님이 재개할 수 있어요.
play-returning = 자리로 돌아가는 중...
play-minded = 그동안 봇이 대신 플레이해요.
play-waiting-for = { $value } 기다리는 중...
play-waiting-for-players = 플레이어 기다리는 중...
play-no-majority = { $value }초 더 재연결을 시도해요.
play-unrecorded = 기록 없이 봇과 계속하기
give-up-title = 기권할까요?
give-up-button = 기권
give-up-text = 이번 경기에서 탈락하고 관전만 할 수 있어요.
end-match-title = 경기를 끝낼까요?
end-match-text = 승자 없이 끝나고, 연결이 끊긴 플레이어는 돌아올 수 없어요.
unrecorded-title = 혼자 계속할까요?
unrecorded-button = 계속
unrecorded-text = 다른 자리는 봇이 맡아요. 경기는 기록되지 않고, 다른 사람은 돌아올 수 없어요.
net-rollbacks = 네트워크 · 롤백 { $value }회
net-figures = { $ping } ms · 손실 { $loss }%
net-depth = 롤백 { $value }
net-direct = 직접
net-via = { $value } 경유
net-server = 서버 경유
net-spectator = 관전자

## Keys

hint-choose = 선택
hint-press = 확인
hint-help = 도움말
hint-move = 이동
hint-turn = 회전
hint-half-turn = 180°
hint-drop = 드롭
hint-hold = 홀드
hint-use = 아이템
hint-use-on = 자리에
hint-discard = 버리기
hint-aim = 조준
hint-watch = 관전할 보드 선택
hint-chat = 채팅
hint-menu = 메뉴
help-title = 게임 방법
help-rules = 줄을 채워서 지우세요. 블록이 맨 위까지 쌓이면 탈락하고, 끝까지 남은 팀이 이겨요.
help-attacks = 여러 줄을 한 번에 지우거나, T스핀을 하거나, 연속으로 지우면 조준한 상대에게 방해 줄을 보내요. 공격은 먼저 내게 올 방해 줄을 상쇄하고, 팀원을 조준하면 팀원의 방해 줄을 상쇄해요.
help-items = 2줄 이상 지우면 아이템을 얻어요. 둥근 것은 나를 돕고, 네모난 것은 조준한 대상을 방해해요.
help-use-on = 그 자리에 아이템 사용
help-mouse = 보드를 클릭하면 조준하고, 우클릭하면 그곳에 아이템을 써요.
control-left = 왼쪽 이동
control-right = 오른쪽 이동
control-soft-drop = 소프트 드롭
control-drop = 하드 드롭
control-drop-one-row = 한 칸 내리기
control-sonic-drop = 고정 없이 바닥까지
control-turn = 회전
control-turn-cw = 시계 방향 회전
control-turn-ccw = 반시계 방향 회전
control-half-turn = 180° 회전
control-hold = 홀드
control-use-item = 아이템 사용
control-discard-item = 아이템 버리기
control-aim-next = 다음 보드 조준
control-aim-previous = 이전 보드 조준
control-use-on = { $value }번 자리에 아이템 사용
control-chat = 채팅
control-pause = 일시 정지
control-restart = 재시작
control-menu = 메뉴 (Esc도 됨)
control-network = 네트워크 정보
control-mute = 음소거
control-fullscreen = 전체 화면

## Chat

chat-hint = { $value } 키로 채팅
chat-open-hint = 메시지 입력
chat-to-all = 모두에게
chat-to-team = 팀에게
chat-no-team = 들을 팀원이 없어요
chat-too-fast = 너무 빨라요. 잠깐만요.
chat-type = 입력
chat-newest = 최신
chat-speaker = { $value }:{" "}
chat-team-speaker = {"[팀]"} { $value }:{" "}
chat-joined = { $value } 님 입장
chat-left = { $value } 님이 방을 나갔어요
chat-new-owner = 새 방장: { $value } 님
chat-removed = 방장이 { $value } 님을 내보냈어요
chat-renamed = { $name } 님의 새 이름: { $value }
chat-watches = { $value } 님은 이제 관전해요
chat-waits-for-seat = { $value } 님이 자리를 기다려요
chat-seated = { $value } 님이 앉았어요
chat-team = { $name } 님의 소속: { $value }
chat-handicap = { $name } 님의 핸디캡: { $value }
chat-no-handicap = { $value } 님의 핸디캡이 없어졌어요
chat-bot = 봇 { $name }의 난이도: { $value }
chat-rules = 새 규칙: { $value }. 모두 다시 준비하세요.
chat-series = 경기 방식: { $value }
chat-adjusting = 핸디캡이 경기마다 자동으로 바뀌어요
chat-not-adjusting = 핸디캡이 더는 자동으로 바뀌지 않아요
chat-locked = 방이 잠겼어요
chat-unlocked = 방이 다시 열렸어요
phrase-cheer = 가자!
phrase-praise = 나이스!
phrase-help = 도와줘!
phrase-warn = 조심해!
phrase-thanks = 고마워!
phrase-oops = 앗!
phrase-good-game = 수고했어
phrase-again = 한 판 더?

## Solo

mode-marathon = 마라톤
mode-marathon-about = 최대한 오래 버티세요. 10줄마다 레벨이 오르고 속도도 빨라져요.
mode-sprint = 스프린트
mode-sprint-about = 40줄을 최대한 빨리 지우세요.
mode-score-attack = 스코어 어택
mode-score-attack-about = 2분 동안 최대한 점수를 내세요. 4줄을 한 번에 지우면 1줄의 16배예요.
mode-classic-about = 옛날 게임 그대로예요. 미리 보기 1개, 홀드와 월킥은 없고, 블록이 맨 위를 넘으면 끝나요.
solo-start = 시작
solo-speed = 시작 속도
solo-speed-value = { $speed } (레벨 { $level })
solo-board = 보드
solo-best-scores = 이 규칙의 최고 기록
solo-best = 최고
solo-progress = { $lines } / { $goal }
solo-figures = { $time } 동안 { $lines }줄
solo-pace = 블록 { $pieces }개 · 초당 { $pace }개 · 레벨 { $level }
solo-prompt = { $value } 키로 시작
solo-prompt-touch = 탭해서 시작
solo-ready = 준비
solo-end = 게임 끝내기
solo-end-title = 게임을 끝낼까요?
solo-restart-title = 다시 할까요?
solo-end-text = 이 게임은 이어서 할 수 없어요. 순위에 든 점수는 남아요.
solo-new-record = 신기록!
solo-finished = 완주!
solo-game-over = 게임 오버
solo-place = 내 기록 중 { $value }위
solo-again = 다시 하기

## Replays

replays-cap = { $cap } MB 중 { $used } MB 사용. 가득 차면 보관하지 않은 것 중 오래된 것부터 지워요.
replays-all = 전체
replays-kept = 보관
replays-next = 오래됨
replays-keep = 보관
replays-none-kept = 리플레이 옆의 보관을 누르면 계속 남아요.
replays-none-next = 삭제될 리플레이가 없어요.
replays-damaged = 재생할 수 없는 리플레이예요
replays-not-stored = 이 브라우저는 리플레이를 저장할 수 없어요. 필요한 것은 페이지를 닫기 전에 다운로드하세요.
viewer-leap = 5초
viewer-speed = 속도
viewer-step = 1프레임

## Learning to play

warm-up = 몸풀기
warm-up-learn = 배워 보기
lessons-done-title = 다 배웠어요!
lessons-done = 한 줄을 가득 채우면 지워져요. 원하는 만큼 연습하세요.
help-tab-controls = 조작
guide-drag = 아무 곳이나 좌우로 끌면 블록이 따라와요.
guide-tap = 오른쪽을 누르면 시계 방향, 왼쪽은 반대로 돌아요.
guide-drag-down = 천천히 아래로 끌면 한 줄씩 내려가요.
guide-flick-down = 아래로 곧게 튕기고 손을 떼면 윤곽선 자리에 떨어져요.
guide-flick-up = 위로 튕기면 블록을 나중을 위해 보관해요.
guide-drag-item = 아이템을 눌러 쓰거나 원하는 보드로 끌어다 놓으세요.
guide-tap-board = 다른 사람의 보드를 누르면 그쪽으로 공격해요.
guide-move = 누르면 블록이 움직여요. 길게 누르면 계속 가요.
guide-turn = 이 중 하나를 누르면 블록이 돌아요.
guide-soft-drop = 누르고 있으면 블록이 빨리 내려가요.
guide-drop = 누르면 블록이 곧바로 윤곽선 자리에 떨어져요.
guide-hold = 누르면 블록을 나중을 위해 보관해요.
guide-item = 누르면 보드 아래의 아이템을 써요.
guide-aim = 누르면 공격할 상대를 골라요.
guide-reminder = 끌어서 이동{"\u000A"}눌러서 회전{"\u000A"}아래로 튕겨 드롭
help-drops-title = 두 가지 드롭
help-drops = 소프트 드롭은 내리기만 해서 아직 움직일 수 있어요. 하드 드롭은 바로 고정돼요.
help-ghost = 아래쪽 윤곽선은 블록이 떨어질 자리예요.
help-hold = 홀드는 지금 블록을 보관하고 전에 보관한 블록을 꺼내요. 블록마다 한 번만 돼요.
help-meter-title = 빨간 게이지
help-meter = 상대가 보낸 방해 줄 수예요. 다음 블록으로 줄을 못 지우면 밝은 만큼 올라와요.
