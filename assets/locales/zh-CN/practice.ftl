## The practice board

practice = 自由练习
practice-about = 悔棋、提示、fumen
practice-undo = 撤销
practice-redo = 重做
practice-hint = 提示
practice-gravity = 重力：{ $value }
practice-paint = 涂格子
practice-queue = 指定方块
practice-queue-about = 第一块立即下落，最后一块之后随机出块。
practice-queue-wrong = { $value } 不是方块。请用 I、O、T、J、L、S、Z。
practice-items = 垃圾行、道具
practice-garbage-about = 不抵消就会升起的行数
practice-items-about = 立即落到你棋盘上的道具
practice-bots = 机器人：{ $value }
practice-bots-matched = 同原速
practice-new-board = 新棋盘
practice-leave = 退出练习
practice-waiting = 操作即继续
practice-over = 已结束，可撤销或重来
practice-won = 你赢了！

## Fumens, the text in which players share boards

fumen-paste = 粘贴 fumen
fumen-copy = 复制为 fumen
fumen-about = 粘贴以 v115@ 开头的文字，或包含它的链接。
fumen-not-found = 没有找到以 v115@ 开头的 fumen。如果是短链接，请先打开，再复制完整链接。
fumen-too-long = 文字超过了 { $value } KiB 的上限。
fumen-version = 这个 fumen 的版本是 { $value }，只能读取 110 和 115。
fumen-too-many-pages = 这个 fumen 超过了 { $value } 页的上限。
fumen-cut-short = fumen 在第 { $value } 页中断了，请重新完整复制。
fumen-piece-outside = fumen 第 { $value } 页有方块在棋盘之外。
fumen-damaged = fumen 第 { $value } 页已损坏。
fumen-width = fumen 的宽度是 10 格，而这个棋盘是 { $value } 格。
fumen-height = 堆叠高度超过了 fumen 的 { $value } 行。

## The review in the replay viewer

coach-reviewing = 正在复盘…
coach-none = 没有明显的失误。
coach-marks = { $value } 处代价最大的落块
coach-mark = { $number }/{ $count }：约损失 { $cost } 行
coach-played = 实际
coach-best = 机器人
coach-try = 从这里试试
coach-hint = 失误
