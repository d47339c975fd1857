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
