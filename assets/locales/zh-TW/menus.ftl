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
menu-return-to-room = 回到你的房間
menu-resume = 繼續未結束的單人遊戲
menu-bots = 人機對戰
menu-bots-about = 三對三，立即開戰
menu-host = 建立房間
menu-host-about = 把房號發給朋友
menu-join = 加入房間
menu-join-about = 輸入朋友的房號
menu-together = 同機對戰
menu-together-about = 共用鍵盤或手把，還可加機器人
menu-solo = 單人模式
menu-solo-about = 競速、挖掘、每日挑戰等
menu-replays = 重播
replays-open = 開啟檔案
replays-download = 下載
download-refused-title = 沒有儲存
download-refused = 這個應用程式的內建瀏覽器無法儲存檔案。要下載之後的重播，請用手機瀏覽器開啟連結。個人資料也可以複製為文字。
menu-settings = 設定
welcome-title = 歡迎來到 Stackmates
welcome-question = 朋友們該怎麼稱呼你？
welcome-go = 開始吧
menu-quit = 結束
settings-problem = 你的檔案有問題
problem-unreadable = 無法讀取 { $file }，檔案保持原樣。{ $cause }
problem-set-aside = { $file } 已損毀，已改名為 { $place }，之後會儲存到新檔案。
problem-converted = settings.toml 已按 GBK 讀取並轉為 UTF-8，請檢查暱稱是否正確。原檔案是 { $value }
problem-not-converted = settings.toml 已按 GBK 讀取，但無法儲存為 UTF-8。{ $value }
problem-repeated = settings.toml 中的 { $value } 出現了多次，只有其中一個生效。
problem-shortened = settings.toml 中的暱稱太長，已截短為 { $value }。
problem-unknown = settings.toml 中的 { $value } 不是本遊戲的設定項目，已忽略。
problem-value = settings.toml 中的 { $key } 應為 { $expected }，現已使用預設值。
cause-full = 儲存空間已滿。請清理本裝置的空間。
cause-forbidden = 遊戲無權存取儲存空間。請在瀏覽器或系統中允許存取。
cause-missing = 檔案已不存在，可能被移動或刪除了。
cause-busy = 另一個 Stackmates 正在使用這些檔案。請關閉它後重試。
cause-too-large = 檔案太大，不像是本遊戲的。請確認沒有選錯。
cause-encoding = 文字不是 UTF-8 編碼。請另存為 UTF-8。
cause-newer = 它來自更新版本的遊戲。請更新遊戲。
cause-not-a-replay = 這不是 Stackmates 的重播。
cause-damaged = 檔案已損毀。請換一份再試。
cause-line = 第 { $value } 行有誤。請改正或刪除該行。
cause-unknown = 儲存空間出現異常。請重新啟動遊戲後再試。
crash-title = 遊戲因程式錯誤而中止
crash-report = 很抱歉。錯誤報告和已錄下的重播儲存在 { $value }
host-failed = 無法建立房間
host-port-in-use = 連接埠 { $value } 已被佔用，可能是這台電腦上的另一個 Stackmates。請關閉那個程式，或改用其他連接埠。
host-error = 系統不允許遊戲使用連接埠 { $value }。請檢查防火牆，或換一個連接埠。
host-other-port = 改用其他連接埠
join-code = 房號，或房主複製的連結
join-code-hint = 在此輸入或貼上
join-server = 房主的位址（自動找不到房間時再填）
join-server-hint = 192.168.1.20
join-nearby = 區域網路內的房間
join-people = { $value } 人
join-go = 加入
join-bad-code = 房號由 4 到 16 個字母或數字組成。
join-bad-link = 連結裡的房號不完整或有誤。房號由 4 到 16 個字母或數字組成。
join-no-code = 這是一個位址，沒有房號。請把它填到下面一欄，上面一欄填房號。
join-nobody = 這個房號的房間裡沒有人。請和朋友的房號核對一下。
join-bad-server = 位址應類似 192.168.1.20、example.org:3536 或 wss://example.org。
join-create = 建立這個房間
connecting-title = 正在進入房間 { $value }
connecting-server = 正在連線到伺服器…
connecting-players = 正在連線到其他玩家：{ $reached } / { $all }
connecting-still = { $value }遊戲仍在繼續嘗試。
close-title = 要關閉遊戲嗎？
close-warning = 還有朋友在這個遊戲的房間裡。現在關閉的話，其他人將無法加入或重新載入，經它中繼的朋友也會斷線。
close-anyway = 仍然關閉
close-keep-serving = 繼續服務，直到他們離開
serving-title = 正在為朋友服務
serving-friends = 房間裡還有 { $value } 人
serving-nobody = 大家都已離開，{ $value } 秒後關閉
serving-about = 你已離開房間，連結仍然有效。大家都離開後，遊戲會自動關閉。在此之前，請不要讓這台電腦休眠。
serving-menu = 回到主選單
serving-close = 立即關閉

## The profile

profile-title = 個人資料
profile-avatar = 頭像
profile-looks = 暱稱和頭像
profile-record = 戰績
help-tab-rules = 規則
help-tab-keys = 按鍵
profile-shared = 同一房間的玩家能看到你的暱稱、頭像和勝負紀錄。
profile-tally = { $wins }勝 { $losses }負 { $draws }平
profile-losses = 負場
profile-draws = 平局
profile-best-score = 最高分
profile-items = 使用道具
profile-matches = 對局
profile-solo = 單人最佳
profile-recent = 最近的對局
profile-no-matches = 你的對局會顯示在這裡。
profile-figures = { $score } 分 · 消 { $lines } 行 · { $items } 個道具
progress-title = 進步
progress-empty = 完成一局單人遊戲或對局後，這裡會畫出你的速度、攻擊、按鍵和極簡操作的變化。
progress-match = 對局
progress-trend = 最近 { $value } 局平均
verdict-win = 勝利
verdict-loss = 失敗
verdict-draw = 平局
verdict-unfinished = 未完成
transfer-title = 匯出與匯入
transfer-out = 帶到別處
transfer-text-about = QR 碼和文字包含你的暱稱、手感和按鍵設定。在另一台裝置上掃描或貼上文字即可。
transfer-copy = 複製文字
transfer-export = 全部儲存為檔案
transfer-file-about = 檔案還包含其他設定、戰績和最佳成績。
transfer-file-about-browser = 檔案還包含其他設定、戰績和最佳成績。瀏覽器按網址分別儲存這些內容，也可能將其清除。
transfer-saved = 個人資料已儲存到 { $value }
transfer-in = 匯入到這裡
transfer-paste = 在此貼上文字
transfer-paste-or-path = 貼上文字或檔案路徑
transfer-in-about = 戰績和成績會與這裡的合併。匯入前會先顯示有哪些變更。
transfer-import = 匯入
transfer-question = 要匯入這份資料嗎？
transfer-name = 你的暱稱將是 { $value }。
transfer-changes = 會變更這些設定：{ $value }。其餘設定不變。
transfer-no-changes = 設定不會改變。
transfer-record = 其中的戰績（{ $tally }）和 { $scores } 筆最佳成績會與你的合併，同一場對局不會重複計算。
transfer-done = 資料已匯入。
transfer-failed = 沒有匯入任何內容
transfer-foreign = 這不是 Stackmates 匯出的資料或重播，也不是 TETR.IO 的 config.ttc。
transfer-damaged = 文字不完整或被改動過，請重新完整複製。
transfer-newer = 這是由較新版本的遊戲匯出的，請先更新這裡的遊戲。

## The settings

settings-general = 一般
settings-touch = 觸控
settings-handling = 手感
settings-keyboard = 鍵盤
settings-gamepad = 手把
settings-left-half = 鍵盤左側
settings-right-half = 鍵盤右側
settings-language = 語言 · Language
settings-translation = {""}
settings-music = 音樂
settings-effects = 音效
settings-colour-blind = 色盲配色
settings-reduced-motion = 減少動態效果
settings-live-figures = 即時數據
settings-saved = 修改立即生效，並儲存在 settings.toml 中。
settings-saved-browser = 變更會立即生效，並儲存在這個瀏覽器中。
settings-reset = 恢復預設值
reset-title = 要恢復預設設定嗎？
reset-text = 你在此頁的所有設定都會被取代。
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
unit-factor-or-off =
    { $value ->
        [0] 關
       *[other] ×{ $value }
    }
handling-das = 連續移動延遲（DAS）
handling-arr = 連續移動間隔（ARR）
handling-soft-drop = 軟降每行用時
handling-drop-guard = 防誤硬降
handling-up = 旋轉鍵（上）的方向
handling-buffer-turn = 預輸入旋轉
handling-buffer-hold = 預輸入暫存
handling-soft-drop-factor = 軟降倍率（SDF）
handling-das-cut = 連移暫停（DCD）
handling-cancel-das = 換方向時重新計時
handling-soft-drop-first = 軟降優先於移動
handling-person = 誰的手感
handling-own = 單獨設定
about-handling-das = 按住左右鍵多久之後，方塊開始連續移動。
about-handling-arr = 連續移動時每一步的間隔。設為瞬間則直接到牆邊。
about-handling-soft-drop = 設為瞬間則直接落到底，但不會鎖定。
about-handling-drop-guard = 方塊自動鎖定後的這段時間內忽略硬降，免得誤放下一塊。
about-handling-up = 跟隨規則：經典規則下為逆時針，其餘為順時針。
about-handling-buffer-turn = 倒數最後一刻按下的旋轉會作用於第一塊。選擇按住時，只要鍵還按著，每個新方塊都會旋轉。
about-handling-buffer-hold = 倒數最後一刻按下的暫存會作用於第一塊。選擇按住時，只要鍵還按著，每個新方塊都會暫存。
about-handling-soft-drop-factor = 軟降速度是重力的這麼多倍，代替每格的時間。
about-handling-das-cut = 旋轉或出現新方塊後，連續移動暫停這麼久。
about-handling-cancel-das = 放開一個方向後，另一個方向要重新等待延遲。
about-handling-soft-drop-first = 軟降為瞬間時，滑動的方塊會落進第一個空位，而不是越過它。
about-handling-person = 這台電腦上的每個人都可以有自己的手感。
about-handling-own = 關閉時，使用第一位玩家的手感。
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

## Touch settings

touch-controls = 操作方式
touch-gestures = 手勢
touch-buttons = 按鈕
touch-sensitivity = 靈敏度
touch-vibration = 震動
touch-note = iPhone 的瀏覽器無法震動。如果沒有聲音，請關閉靜音模式。
touch-arrange = 調整按鈕
touch-arrange-upright = 拖曳按鈕來移動，用 – 和 + 調整大小。把手機橫過來可以調整橫向按鈕。
touch-arrange-wide = 拖曳按鈕來移動，用 – 和 + 調整大小。把手機直過來可以調整直向按鈕。
touch-mirror = 鏡像
touch-reset = 重設

## Piece colours

colours-title = 方塊顏色
colours-own = 預設配色
colours-familiar = 常見配色
colours-about = 也可以先選方塊，再選顏色。只有你看得到這些顏色。

## Importing from TETR.IO

tetrio-title = 從 TETR.IO 匯入
tetrio-about = 在 TETR.IO 的 Config 頁面匯出設定，會得到 config.ttc 檔案。在這裡開啟它，或把它拖到遊戲上，即可匯入手感、按鍵和音量。匯入前會先顯示變更。
tetrio-path = 貼上檔案路徑
tetrio-taken = 從檔案匯入，其他設定不變
tetrio-moved = 為避免衝突而變更的按鍵
tetrio-left-out = 這裡沒有對應的設定
tetrio-foreign = 這不是 TETR.IO 的 config.ttc 檔案。
tetrio-damaged = 這個 config.ttc 不完整或已損壞，請重新匯出。
tetrio-bad-value = 這個 config.ttc 中的 { $key } 必須是 { $expected }。
