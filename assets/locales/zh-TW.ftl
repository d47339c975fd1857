## Everywhere

button-back = 返回
button-cancel = 取消
button-done = 完成
button-ok = 知道了
default-name = 玩家
list-separator = 、
value-off = 關
value-on = 開
team-free = 自由人
team-free-short = 自由人
team-named = { $value } 隊
level-easy = 簡單
level-normal = 普通
level-hard = 困難
preset-party = 派對
preset-modern = 現代
preset-classic = 經典

## The menu, hosting and joining

menu-tagline = 最多六人同場，組隊、道具、落方塊。
menu-nickname = 暱稱
menu-return = 回到未結束的對局
menu-bots = 人機對戰
menu-bots-about = 三對三，立即開戰
menu-host = 建立房間
menu-host-about = 把房號發給朋友
menu-join = 加入房間
menu-join-about = 輸入朋友的房號
menu-together = 同機對戰
menu-together-about = 共用鍵盤或手把，還可加機器人
menu-solo = 單人模式
menu-solo-about = 馬拉松、競速、經典
menu-replays = 重播
menu-settings = 設定
welcome-title = 歡迎來到 Stackmates
welcome-question = 朋友們該怎麼稱呼你？
welcome-go = 開始吧
menu-quit = 結束
settings-problem = 你的檔案有問題
problem-unreadable = 有一個檔案無法讀取，已原樣保留。{ $value }
problem-gbk = settings.toml 不是 UTF-8 或 UTF-16 編碼，已按 GBK 讀取。請將它另存為 UTF-8。
problem-value = settings.toml 中的 { $key } 應為 { $expected }，現已使用預設值。
host-failed = 無法建立房間
host-port-in-use = 連接埠 { $value } 已被佔用，可能是這台電腦上的另一個 Stackmates。請關閉那個程式，或改用其他連接埠。
host-error = 伺服器無法啟動：{ $value }
host-other-port = 改用其他連接埠
join-code = 房號，或房主複製的連結
join-code-hint = 在此輸入或貼上
join-server = 房主的位址
join-server-hint = 192.168.1.20
join-go = 加入
join-bad-code = 房號由 4 到 16 個字母或數字組成。
join-bad-server = 位址應類似 192.168.1.20、example.org:3536 或 wss://example.org。
join-create = 建立這個房間
connecting-title = 正在進入房間 { $value }
connecting-server = 正在連線到伺服器…
connecting-players = 正在連線到其他玩家：{ $reached } / { $all }
connecting-slow = 跨洲連線會慢一些。如果你們在同一個網路裡，可能是防火牆或 VPN 擋住了連線。
close-title = 要關閉遊戲嗎？
close-warning = 房間的伺服器在這個遊戲裡執行。關閉後，已在房間裡的人可以繼續玩，但其他人將無法再加入。
close-anyway = 仍然關閉

## Why a room cannot be entered

failure-title = 無法加入房間
failure-removed-title = 你已不在房間裡
failure-no-such-room = { $server } 上沒有房間 { $code }。
failure-full = 房間 { $code } 已滿，最多容納 16 人。
failure-too-many-tries = 來自這個位址的嘗試次數過多，請稍等一分鐘。
failure-unreachable = 無法連線到伺服器 { $server }：{ $detail }。請檢查位址是否正確、房主的遊戲是否開著，以及對方的防火牆是否放行該連接埠。
failure-no-multicast = 這台電腦沒有多播路由，而 WebRTC 需要它。請先連上網路；在 Linux 上也可以執行：ip route add 224.0.0.0/4 dev lo
failure-locked = 房主已鎖定房間 { $code }。
failure-removed = 你已被房主移出房間 { $code }。
failure-other-version = 房間 { $code } 裡的玩家使用的是另一個版本：對方協定為 { $detail }，你的是 { $ours }。數字較小的一方需要更新遊戲。
failure-no-route = 房間 { $code } 存在，但無法與其中的玩家建立連線。請在防火牆中放行本遊戲（UDP）、關閉 VPN，或換一個網路。若仍不行，伺服器需要設定 TURN 中繼。

## The room

room-code = 房號
room-address = 告訴朋友的位址
room-server-lost = 伺服器已斷開，恢復前其他人無法加入
room-offline-note = 其他人無法加入
room-copy = 複製邀請
room-copied = 已複製
room-leave = 離開
room-rules = 規則
room-add-bot = 加入機器人
room-shuffle = 隨機分隊
room-lock = 鎖定房間
room-unlock = 解除鎖定
room-watch = 改為觀戰
room-sit = 入座
room-spectators = 觀眾：{ $value }
room-party = 本機玩家：{ $value }
room-ready = 準備
room-unready = 已準備，再按一次取消
leave-title = 要離開房間嗎？
leave-room-text = 其他人可以繼續玩。你可以憑房號再回來，但勝場會重新計算。
waiting-match = 等待目前對局結束
waiting-opponent = 等待對手：邀請朋友，或加入機器人
waiting-second-team = 等待第二支隊伍：現在所有人都在同一隊
waiting-you = 只差你準備了
waiting-ready = 等待 { $value } 準備
waiting-several = 還有 { $value } 人沒有準備
waiting-person = 等待玩家入座
seat-empty = 空位
seat-empty-owner = 空位，點選加入機器人
seat-bot = 機器人 · { $value }
seat-you = 你
seat-here = 本機玩家
seat-ping = { $value } 毫秒
seat-ping-forwarded = { $value } 毫秒，經轉發
seat-unreachable = 連線中斷
seat-ready = 已準備
seat-not-ready = 未準備
seat-wins = 本房 { $value } 勝
seat-team = 隊伍
seat-bot-level = 機器人難度
seat-remove = 移出房間
handicap-as-room = 同房間規則
handicap-garbage = 承受的垃圾行比例
handicap-items = 消一行也得道具
handicap-short-level = { $value } 級
handicap-short-garbage = 垃圾行 { $value }%
handicap-short-items = +道具

## The rules

summary-changed = { $value }（已修改）
summary-items =
    { $value ->
        [0] 無道具
       *[other] { $value } 種道具
    }
summary-time-limit = 限時 { $value }
summary-sudden-death = { $value } 起地板上升
rules-note = 修改規則會取消所有人的準備。
rules-owner-only = 只有房主可以修改規則。
rules-weights = 各道具的出現權重
rule-preset = 規則組
rule-width = 寬度
rule-height = 高度
rule-start-level = 起始等級
rule-time-limit = 限時
rule-sudden-death = 地板開始上升
rule-scoring = 消 x 行得分
rule-garbage = 消行發動攻擊
rule-rise-limit = 一次最多上漲行數
rule-balance-teams = 人少的隊伍攻擊加成
rule-strict-top = 超出頂部即出局
rule-draw = 出塊方式
rule-preview = 預覽數量
rule-hold = 暫存
rule-ghost = 落點影子
rule-kicks = 踢牆
rule-half-turn = 180° 旋轉
rule-spins = T 旋
rule-lock = 方塊鎖定
rule-item-lines = 得道具所需行數
rule-item-slots = 道具欄容量
scoring-squared = 100·x²
scoring-per-line = 100·x
draw-bag = 七塊一包
draw-uniform = 七種隨機
draw-turned = 19 種隨機
lock-timed = 延遲後
lock-gravity = 落地即鎖
about-rule-preset = 派對有全部道具，現代沒有道具，經典是老式玩法。
about-rule-width = 每個棋盤的欄數。
about-rule-height = 每個棋盤的行數。
about-rule-start-level = 等級越高，方塊下落越快。每消 10 行升一級。
about-rule-time-limit = 時間到時，仍在場且總分最高的隊伍獲勝。
about-rule-sudden-death = 從此刻起，每 10 秒所有棋盤升起一行，且無法消除。
about-rule-scoring = 按 x² 計分時，一次消得越多越划算。
about-rule-garbage = 多行消除、T 旋和連擊會把垃圾行送給對手。
about-rule-rise-limit = 其餘的垃圾行會在之後陸續上漲。
about-rule-balance-teams = 人少的隊伍按人數比例獲得攻擊加成。
about-rule-strict-top = 只要有一格停在棋盤頂部之上就出局。
about-rule-draw = 七塊一包：七種方塊各出一次再重複。所有人的順序相同。
about-rule-preview = 可以預先看到幾個方塊。
about-rule-hold = 可以把方塊存起來稍後再用，每塊限一次。
about-rule-ghost = 用輪廓標出方塊的落點。
about-rule-kicks = 旋轉受阻時會嘗試附近的位置。
about-rule-half-turn = 一鍵讓方塊旋轉半圈。
about-rule-spins = 把 T 塊轉進狹窄的空位，攻擊更強。
about-rule-lock = 有延遲時，方塊落地後還能移動半秒。
about-rule-item-lines = 至少消幾行才得道具；每多一行再得一個。
about-rule-item-slots = 超出容量的道具會遺失。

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
items-none = 一次消除 { $value } 行或以上即可獲得道具
items-kept = 現在無法使用，道具已保留
items-helps = 按 { $value } 對自己使用
items-harms = 按 { $value } 對目標使用
landing-no-effect = 無效果
landing-blocked = 被擋下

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
feed-attack = 攻擊 { $value } 行
feed-cancelled = 抵消 { $value } 行
feed-out = 出局
feed-seat = { $value } 號位
board-out = 出局
board-away = 機器人代打
play-menu = 選單
play-go = 開始！
play-continue = 繼續
play-pause-all = 全場暫停
play-resume-all = 全場繼續
play-give-up = 認輸並觀戰
play-skip = 跳到結果
play-leave = 離開房間
play-goes-on = 開啟選單時對局仍在繼續。
play-paused = 已暫停
play-paused-by-you = 按 { $value } 繼續。
play-paused-by-owner = 等待房主繼續對局。
play-returning = 正在回到你的座位…
play-minded = 在此期間由機器人代打。
play-benched = 你的網路多次拖慢了其他人。連線穩定 10 秒之前，由機器人代打。
play-waiting-for = 正在等待 { $value }…
play-waiting-for-players = 正在等待其他玩家…
play-no-majority = 連線中斷，還將嘗試重連 { $value } 秒。
play-unrecorded = 與機器人繼續（不計入紀錄）
net-rollbacks = 網路 · 已回溯 { $value } 次
net-figures = { $ping } 毫秒 · 掉包 { $loss }%
net-depth = 回溯 { $value } 影格
net-direct = 直連
net-via = 經 { $value }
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
hint-menu-to-skip = 選單，可跳到結果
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
chat-too-fast = 發得太快了，請稍等。
chat-newest = 最新
chat-speaker = { $value }：
chat-team-speaker = {"[隊伍]"} { $value }：
chat-joined = { $value } 加入了房間
chat-left = { $value } 已不在房間
chat-new-owner = { $value } 成為房主

## The results

end-win = { $value } 獲勝！
end-draw = 平局
end-solo = { $value } 分
end-abandoned = 對局已中止
end-desync = 對局失去同步
results-wins = 勝場
results-attack = 攻擊
results-pace = 塊/秒
results-items = 道具
results-used = 使用
results-received = 收到
results-rematch = 再來一局
results-to-room = 回房間
results-watch = 看重播
results-replay = 已儲存為 { $value }
plot-height = 堆疊高度
plot-attack = 累計攻擊
results-not-saved = 儲存失敗：{ $value }
results-unrecorded = 本局不計入紀錄
results-desync-saved = 日誌和狀態已儲存到 { $value }

## The profile

profile-title = 個人資料
profile-avatar = 頭像
profile-shared = 同一房間的玩家能看到你的暱稱、頭像和勝負紀錄。
profile-tally = { $wins }勝 { $losses }負 { $draws }平
profile-losses = 負場
profile-draws = 平局
profile-best-score = 最高分
profile-items = 使用道具
profile-recent = 最近的對局
profile-no-matches = 你的對局會顯示在這裡。
profile-figures = { $score } 分 · 消 { $lines } 行 · { $items } 個道具
verdict-win = 勝利
verdict-loss = 失敗
verdict-draw = 平局
verdict-unfinished = 未完成

## The settings

settings-general = 一般
settings-handling = 手感
settings-keyboard = 鍵盤
settings-gamepad = 手把
settings-left-half = 鍵盤左側
settings-right-half = 鍵盤右側
settings-language = 語言 · Language
language-english = English
language-simplified = 简体中文
language-traditional = 繁體中文
settings-music = 音樂
settings-effects = 音效
settings-colour-blind = 色盲配色
settings-reduced-motion = 減少動態效果
settings-saved = 修改立即生效，並儲存在 settings.toml 中。
settings-reset = 恢復預設值
unit-percent = { $value }%
unit-ms = { $value } 毫秒
unit-ms-or-instant =
    { $value ->
        [0] 瞬間
       *[other] { $value } 毫秒
    }
unit-ms-or-off =
    { $value ->
        [0] 關
       *[other] { $value } 毫秒
    }
handling-das = 連續移動延遲（DAS）
handling-arr = 連續移動間隔（ARR）
handling-soft-drop = 軟降每行用時
handling-drop-guard = 防誤硬降
handling-up = 旋轉鍵（上）的方向
handling-buffer-turn = 預輸入旋轉
handling-buffer-hold = 預輸入暫存
about-handling-das = 按住左右鍵多久之後，方塊開始連續移動。
about-handling-arr = 連續移動時每一步的間隔。設為瞬間則直接到牆邊。
about-handling-soft-drop = 設為瞬間則直接落到底，但不會鎖定。
about-handling-drop-guard = 方塊自動鎖定後的這段時間內忽略硬降，免得誤放下一塊。
about-handling-up = 跟隨規則：經典規則下為逆時針，其餘為順時針。
about-handling-buffer-turn = 倒數最後一刻按下的旋轉會作用於第一塊。選擇按住時，只要鍵還按著，每個新方塊都會旋轉。
about-handling-buffer-hold = 倒數最後一刻按下的暫存會作用於第一塊。選擇按住時，只要鍵還按著，每個新方塊都會暫存。
direction-auto = 跟隨規則
direction-cw = 順時針
direction-ccw = 逆時針
buffer-tap = 僅開局
buffer-held = 開局及按住時
practice-try = 在這裡試一試
practice-stop = 結束
keys-bind = 綁定按鍵
keys-clear = 清除
keys-press-key = 請按下用於「{ $value }」的鍵，或按 Esc 取消
keys-press-button = 請按下用於「{ $value }」的按鈕，不按則自動取消
keys-conflict = { $key } 同時綁定了「{ $first }」和「{ $second }」，只有前者生效。
keys-other-half = 另一側的{ $value }
keys-half-about = 兩人共用一個鍵盤時使用這些按鍵。聊天、暫停等仍用「鍵盤」頁的按鍵，前提是沒有被任何一側佔用。

## Several people at one computer

party-title = 本機玩家
party-device = 使用
party-left = 鍵盤左側
party-right = 鍵盤右側
party-pad = 手把 { $value }
party-your-pad = 剛才按下的是手把 { $value }。
party-unheard-pad = 還沒有收到手把 { $value } 的輸入。請連線手把並按一下方向鍵。
party-no-seat = 沒有空位
party-add = 加入玩家
party-remove = 移除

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
solo-figures = 消 { $lines } 行，用時 { $time }
solo-pace = { $pieces } 塊 · 每秒 { $pace } 塊 · 等級 { $level }
solo-prompt = 按 { $value } 開始
solo-ready = 預備
solo-end = 結束本局
solo-new-record = 新紀錄！
solo-finished = 完成！
solo-game-over = 遊戲結束
solo-place = 位列最佳成績第 { $value } 名
solo-again = 再來一局

## Replays

replays-cap = 保留最近 { $value } MB 的重播，最佳成績的重播會一直保留。
replays-damaged = 無法播放這個重播
viewer-leap = 跳 5 秒
viewer-speed = 速度
viewer-step = 逐格
