## The practice board

practice = 자유 연습
practice-about = 되돌리기, 힌트, fumen
practice-undo = 되돌리기
practice-redo = 다시 실행
practice-hint = 힌트
practice-gravity = 중력: { $value }
practice-paint = 칸 칠하기
practice-queue = 블록 지정
practice-queue-about = 첫 블록이 바로 나오고, 마지막 뒤로는 무작위예요.
practice-queue-wrong = { $value } 블록은 없어요. I, O, T, J, L, S, Z를 쓰세요.
practice-items = 방해 줄, 아이템
practice-garbage-about = 상쇄하지 않으면 올라오는 줄
practice-items-about = 내 보드에 바로 적용되는 아이템
practice-bots = 봇: { $value }
practice-bots-matched = 원래 속도
practice-new-board = 새 보드
practice-leave = 나가기
practice-waiting = 움직이면 계속해요
practice-over = 끝났어요. 되돌려 보세요
practice-won = 이겼어요!

## Fumens, the text in which players share boards

fumen-paste = fumen 붙여넣기
fumen-copy = fumen 복사
fumen-about = v115@로 시작하는 글이나 그 글이 든 링크를 붙여넣으세요.
fumen-not-found = v115@로 시작하는 fumen이 없어요. 단축 링크라면 열어서 긴 링크를 복사하세요.
fumen-too-long = 글이 한도인 { $value } KiB를 넘어요.
fumen-version = 이 fumen은 { $value } 버전이에요. 110과 115만 읽을 수 있어요.
fumen-too-many-pages = 이 fumen은 한도인 { $value }페이지를 넘어요.
fumen-cut-short = fumen이 { $value }페이지에서 끊겼어요. 전체를 다시 복사하세요.
fumen-piece-outside = fumen { $value }페이지의 블록이 보드 밖에 있어요.
fumen-damaged = fumen { $value }페이지가 손상됐어요.
fumen-width = fumen은 너비가 10칸인데, 이 보드는 { $value }칸이에요.
fumen-height = 쌓인 높이가 fumen의 { $value }줄을 넘어요.

## The review in the replay viewer

coach-reviewing = 복기하는 중…
coach-none = 큰 실수는 없었어요.
coach-marks = 손해가 컸던 수 { $value }개
coach-mark = { $number }/{ $count }: 약 { $cost }줄 손해
coach-played = 실제
coach-best = 봇
coach-try = 여기서 해 보기
coach-hint = 실수
