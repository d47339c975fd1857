## Items. The value is the number of rows, or 0 for the kind as such.

item-add-rows =
    { $value ->
        [0] 加行
       *[other] 加 { $value } 行
    }
item-remove-rows =
    { $value ->
        [0] 減行
       *[other] 減 { $value } 行
    }
item-clear = 清盤
item-speed-up = 加速
item-slow-down = 減速
item-collapse = 坍塌
item-quake = 地震
item-scatter = 打洞
item-bomb = 炸彈
item-swap = 交換
item-strip = 繳械
item-shield = 護盾
about-item-add-rows = 立即升起最多三行，每行一個缺口。
about-item-remove-rows = 最底下的最多三行消失。
about-item-clear = 整個堆疊全部消失。
about-item-speed-up = 一段時間內方塊下落快得多。
about-item-slow-down = 一段時間內方塊下落變慢。
about-item-collapse = 格子沿各列落下，填滿的行隨之消失。
about-item-quake = 每一行都向兩側錯動。
about-item-scatter = 隨機消去一些格子，留下空洞。
about-item-bomb = 炸出一個坑，碎塊落到別處。
about-item-swap = 你和目標交換堆疊。
about-item-strip = 目標失去持有的全部道具。
about-item-shield = 擋下對手的下一個道具。
items-none = 一次消 { $value } 行以上可得道具
items-kept = 現在無法使用，道具已保留
items-helps = 按 { $value } 對自己使用
items-neediest = 按 { $value } 給最危險的人
items-harms = 按 { $value } 對目標使用
landing-no-effect = 無效果
landing-blocked = 被擋下
hit-from = 來自 { $value }
hit-rows = +{ $rows } 來自 { $name }
hit-help = { $name } 幫你減 { $rows } 行

## The match

stat-hold = 暫存
stat-next = 下一塊
stat-score = 得分
stat-lines = 消行
stat-lines-left = 剩餘行數
stat-level = 等級
stat-waiting = 即將上漲
stat-time = 時間
stat-time-left = 剩餘時間
stat-sudden-death = 地板上升
stat-seconds = { $value } 秒
clear-four = 四行！
clear-spin = T 旋！
clear-mini-spin = 小 T 旋
clear-perfect = 全消！
clear-back-to-back = 連續大招
clear-combo = { $value } 連擊
feed-empty = 攻擊和道具的動態會顯示在這裡。
feed-race = 先完成目標者獲勝，沒有攻擊。
feed-attack = 攻擊 { $value } 行
feed-cancelled = 抵銷 { $value } 行
feed-helped = 幫忙減 { $value } 行
feed-out = 出局
feed-seat = { $value } 號位
board-out = 出局
board-away = 機器人代打
board-late = 延遲中
board-returning = { $value } 秒後回來
bench-short = 替補
bench-coming = 去替補席
bench-return = 再消 { $value } 行即可回場
bench-no-return = 已無法回場
bench-help = 每消 { $value } 行，幫隊友減 1 行。
score-knock-outs = 擊倒 { $value }
status-you = 你
status-watching = 你正在觀戰
status-out = 你已出局
status-out-by = 你已出局，被 { $value } 擊敗
status-shown = 正在看 { $value }
play-menu = 選單
play-go = 開始！
play-continue = 繼續
play-pause-all = 全場暫停
play-resume-all = 全場繼續
play-give-up = 認輸並觀戰
play-skip = 跳到結果
play-end = 結束對局
play-leave = 離開房間
play-goes-on = 開啟選單時對局仍在繼續。
play-paused = 已暫停
play-paused-by-you = 按 { $value } 繼續。
play-paused-in-menu = 可從選單繼續對局。
play-paused-by = { $value } 可以繼續對局。
play-returning = 正在回到你的座位…
play-minded = 在此期間由機器人代打。
play-waiting-for = 正在等待 { $value }…
play-waiting-for-players = 正在等待其他玩家…
play-no-majority = 連線中斷，還將嘗試重連 { $value } 秒。
play-unrecorded = 與機器人繼續（不計入紀錄）
give-up-title = 要認輸嗎？
give-up-button = 認輸
give-up-text = 本局剩餘時間你將出局，只能觀戰。
end-match-title = 要結束對局嗎？
end-match-text = 本局不分勝負，斷線的玩家也無法再回到本局。
unrecorded-title = 要獨自繼續嗎？
unrecorded-button = 繼續玩
unrecorded-text = 機器人會接管其他座位。本局不再計入戰績，其他人也無法再回到本局。
net-rollbacks = 網路 · 已回溯 { $value } 次
net-figures = { $ping } 毫秒 · 掉包 { $loss }%
net-depth = 回溯 { $value } 影格
net-direct = 直連
net-via = 經 { $value }
net-server = 經伺服器
net-spectator = 觀眾

## Keys

hint-choose = 選擇
hint-press = 確定
hint-help = 說明
hint-move = 移動
hint-turn = 旋轉
hint-half-turn = 180°
hint-drop = 硬降
hint-hold = 暫存
hint-use = 用道具
hint-use-on = 對該座位用
hint-discard = 丟棄
hint-aim = 瞄準
hint-watch = 選擇觀看的棋盤
hint-chat = 聊天
hint-menu = 選單
help-title = 玩法
help-rules = 填滿一行即可消除。堆到頂的玩家出局，堅持到最後的隊伍獲勝。
help-attacks = 一次消除多行、T 旋和連續消除，都會把垃圾行送給你瞄準的對手。攻擊先抵消自己即將上漲的行；瞄準隊友時則替隊友抵消。
help-items = 一次消除兩行或以上可獲得道具。圓形道具有利，預設給自己；方形道具有害，預設給目標。
help-use-on = 對該座位使用道具
help-mouse = 點選棋盤即可瞄準，右鍵點選則對它使用道具。
control-left = 左移
control-right = 右移
control-soft-drop = 軟降
control-drop = 硬降
control-drop-one-row = 下移一格
control-sonic-drop = 落到底，不鎖定
control-turn = 旋轉
control-turn-cw = 順時針旋轉
control-turn-ccw = 逆時針旋轉
control-half-turn = 旋轉 180°
control-hold = 暫存
control-use-item = 使用道具
control-discard-item = 丟棄道具
control-aim-next = 瞄準下一個棋盤
control-aim-previous = 瞄準上一個棋盤
control-use-on = 對 { $value } 號位使用道具
control-chat = 聊天
control-pause = 暫停
control-restart = 重新開始
control-menu = 選單（也可按 Esc）
control-network = 網路狀況
control-mute = 靜音
control-fullscreen = 全螢幕

## Chat

chat-hint = 按 { $value } 聊天
chat-open-hint = 說點什麼
chat-to-all = 發給所有人
chat-to-team = 發給隊友
chat-no-team = 沒有隊友能收到
chat-too-fast = 發得太快了，請稍等。
chat-type = 打字
chat-newest = 最新
chat-speaker = { $value }：
chat-team-speaker = {"[隊伍]"} { $value }：
chat-joined = { $value } 加入了房間
chat-left = { $value } 已不在房間
chat-new-owner = { $value } 成為房主
chat-removed = 房主已將 { $value } 移出房間
chat-renamed = { $name } 改名為 { $value }
chat-watches = { $value } 改為觀戰
chat-waits-for-seat = { $value } 正在等待座位
chat-seated = { $value } 已入座
chat-team = { $name } 現在是：{ $value }
chat-handicap = { $name } 的讓步改為：{ $value }
chat-no-handicap = { $value } 不再有讓步
chat-bot = 機器人 { $name } 的難度：{ $value }
chat-rules = 新規則：{ $value }。請大家重新準備。
chat-series = 賽制改為：{ $value }
chat-adjusting = 讓步將在每局後自動調整
chat-not-adjusting = 讓步不再自動調整
chat-locked = 房間已鎖定
chat-unlocked = 房間已解鎖
phrase-cheer = 加油！
phrase-praise = 讚啦！
phrase-help = 救我！
phrase-warn = 小心！
phrase-thanks = 謝啦！
phrase-oops = 手殘了
phrase-good-game = 打得不錯
phrase-again = 再來一場？

## Solo

mode-marathon = 馬拉松
mode-marathon-about = 堅持得越久越好。每消 10 行升一級，速度也隨之加快。
mode-sprint = 40 行競速
mode-sprint-about = 用最短的時間消除 40 行。
mode-score-attack = 限時得分
mode-score-attack-about = 兩分鐘內拿到儘可能高的分數。一次消四行的得分是消一行的 16 倍。
mode-classic-about = 老式玩法：只預覽一塊，沒有暫存和踢牆，堆過頂部即結束。
solo-start = 開始
solo-speed = 起始速度
solo-speed-value = { $speed } 檔（{ $level } 級）
solo-board = 棋盤
solo-best-scores = 此規則下的最佳成績
solo-best = 最佳成績
solo-progress = { $lines }/{ $goal } 行
solo-figures = 消 { $lines } 行，用時 { $time }
solo-pace = { $pieces } 塊 · 每秒 { $pace } 塊 · 等級 { $level }
solo-prompt = 按 { $value } 開始
solo-prompt-touch = 點一下開始
solo-ready = 預備
solo-end = 結束本局
solo-end-title = 要結束這一局嗎？
solo-restart-title = 要重新開始嗎？
solo-end-text = 之後無法再繼續這一局。進入最佳榜的成績會保留。
solo-new-record = 新紀錄！
solo-finished = 完成！
solo-game-over = 遊戲結束
solo-place = 位列最佳成績第 { $value } 名
solo-again = 再來一局

## Replays

replays-cap = 已用 { $used } MB，滿 { $cap } MB 後刪除最早的未保留重播。
replays-all = 全部
replays-kept = 已保留
replays-next = 最先刪除
replays-keep = 保留
replays-none-kept = 按重播旁的「保留」，即可永久保留。
replays-none-next = 這裡沒有會被刪除的重播。
replays-damaged = 無法播放這個重播
replays-not-stored = 此瀏覽器無法儲存重播。請在關閉頁面前下載想要的重播。
viewer-leap = 跳 5 秒
viewer-speed = 速度
viewer-step = 逐格

## Learning to play

warm-up = 暖身
warm-up-learn = 新手教學
lessons-done-title = 學會啦！
lessons-done = 填滿一整行即可消除。想玩多久都可以。
help-tab-controls = 操作
guide-drag = 在任意位置左右拖曳，方塊會跟著移動。
guide-tap = 點右側順時針旋轉，點左側逆時針旋轉。
guide-drag-down = 慢慢向下拖曳，方塊會逐行下降。
guide-flick-down = 快速向下一滑並放開，方塊會落到輪廓處。
guide-flick-up = 快速向上一滑，把方塊留到之後用。
guide-drag-item = 點一下道具即可使用，也可以把它拖到任意棋盤上。
guide-tap-board = 點其他玩家的棋盤，攻擊就會送往那裡。
guide-move = 按它們來移動方塊，按住可連續移動。
guide-turn = 按其中一個來旋轉方塊。
guide-soft-drop = 按住它，方塊會加速下降。
guide-drop = 按它，方塊會立刻落到輪廓處。
guide-hold = 按它，把方塊留到之後用。
guide-item = 按它來使用棋盤下方的道具。
guide-aim = 按它來選擇攻擊對象。
guide-reminder = 拖曳來移動{"\u000A"}點按來旋轉{"\u000A"}下滑來硬降
help-drops-title = 兩種下落
help-drops = 軟降只是讓方塊下降，之後還能移動。硬降會讓它立刻落地並固定。
help-ghost = 底部的輪廓表示方塊將要落到的位置。
help-hold = 暫存會把目前的方塊放到一邊，並換回之前暫存的那個。每個方塊只能暫存一次。
help-meter-title = 紅色警示條
help-meter = 它表示對手送來的行數。亮色的部分會在下一個方塊落下後漲上來，除非那個方塊消了行。
