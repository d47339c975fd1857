## The practice board

practice = 自由練習
practice-about = 悔棋、提示、fumen
practice-undo = 復原
practice-redo = 重做
practice-hint = 提示
practice-gravity = 重力：{ $value }
practice-paint = 塗格子
practice-queue = 指定方塊
practice-queue-about = 第一塊立即落下，最後一塊之後隨機出塊。
practice-queue-wrong = { $value } 不是方塊。請用 I、O、T、J、L、S、Z。
practice-items = 垃圾行、道具
practice-garbage-about = 不抵消就會升起的行數
practice-items-about = 立即落到你棋盤上的道具
practice-bots = 機器人：{ $value }
practice-bots-matched = 同原速
practice-new-board = 新棋盤
practice-leave = 離開練習
practice-waiting = 操作即繼續
practice-over = 已結束，可復原或重來
practice-won = 你贏了！

## Fumens, the text in which players share boards

fumen-paste = 貼上 fumen
fumen-copy = 複製為 fumen
fumen-about = 貼上以 v115@ 開頭的文字，或包含它的連結。
fumen-not-found = 沒有找到以 v115@ 開頭的 fumen。如果是短網址，請先開啟，再複製完整連結。
fumen-too-long = 文字超過了 { $value } KiB 的上限。
fumen-version = 這個 fumen 的版本是 { $value }，只能讀取 110 和 115。
fumen-too-many-pages = 這個 fumen 超過了 { $value } 頁的上限。
fumen-cut-short = fumen 在第 { $value } 頁中斷了，請重新完整複製。
fumen-piece-outside = fumen 第 { $value } 頁有方塊在棋盤之外。
fumen-damaged = fumen 第 { $value } 頁已損壞。
fumen-width = fumen 的寬度是 10 格，而這個棋盤是 { $value } 格。
fumen-height = 堆疊高度超過了 fumen 的 { $value } 行。

## The review in the replay viewer

coach-reviewing = 正在覆盤…
coach-none = 沒有明顯的失誤。
coach-marks = { $value } 處代價最大的落塊
coach-mark = { $number }/{ $count }：約損失 { $cost } 行
coach-played = 實際
coach-best = 機器人
coach-try = 從這裡試試
coach-hint = 失誤
