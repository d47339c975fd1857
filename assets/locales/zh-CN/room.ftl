## The room

room-code = 房间号
room-address = 告诉朋友的地址
room-server-lost = 服务器已断开，恢复前其他人无法加入
room-offline-note = 其他人无法加入
room-copy = 复制邀请
room-copied = 已复制
room-leave = 离开
room-rules = 规则
room-add-bot = 添加机器人
room-shuffle = 随机分队
room-lock = 锁定房间
room-unlock = 解除锁定
room-watch = 改为观战
room-sit = 入座
room-spectators = 观众：{ $value }
room-party = 本机玩家：{ $value }
room-ready = 准备
room-unready = 已准备，再按一次取消
leave-title = 要离开房间吗？
leave-room-text = 其他人可以继续玩。你可以凭房间号再回来，但胜场会重新计算。
waiting-match = 等待当前对局结束
waiting-opponent = 等待对手：邀请朋友，或添加机器人
waiting-second-team = 等待第二支队伍：现在所有人都在同一队
waiting-you = 只差你准备了
waiting-ready = 等待 { $value } 准备
waiting-several = 还有 { $value } 人没有准备
waiting-person = 等待玩家入座
seat-empty = 空位
seat-empty-owner = 空位，点击添加机器人
seat-bot = 机器人 · { $value }
seat-you = 你
seat-here = 本机玩家
seat-ping = { $value } 毫秒
seat-ping-forwarded = { $value } 毫秒，经转发
seat-unreachable = 连接中断
seat-ready = 已准备
seat-not-ready = 未准备
seat-wins = 本房 { $value } 胜
seat-team = 队伍
seat-bot-level = 机器人难度
seat-remove = 移出房间
handicap-as-room = 同房间规则
handicap-garbage = 承受的垃圾行比例
handicap-items = 消一行也得道具
handicap-short-level = { $value } 级
handicap-short-garbage = 垃圾行 { $value }%
handicap-short-items = +道具

## The rules

summary-changed = { $value }（已修改）
summary-items =
    { $value ->
        [0] 无道具
       *[other] { $value } 种道具
    }
summary-time-limit = 限时 { $value }
summary-sudden-death = { $value } 起地板上升
rules-note = 修改规则会取消所有人的准备。
rules-owner-only = 只有房主可以修改规则。
rules-weights = 各道具的出现权重
rule-preset = 预设
rule-width = 宽度
rule-height = 高度
rule-start-level = 起始等级
rule-time-limit = 限时
rule-sudden-death = 地板开始上升
rule-scoring = 消 x 行得分
rule-garbage = 消行发动攻击
rule-rise-limit = 一次最多上涨行数
rule-balance-teams = 人少的队伍攻击加成
rule-strict-top = 超出顶部即出局
rule-draw = 出块方式
rule-preview = 预览数量
rule-hold = 暂存
rule-ghost = 落点影子
rule-kicks = 踢墙
rule-half-turn = 180° 旋转
rule-spins = T 旋
rule-lock = 方块锁定
rule-item-lines = 得道具所需行数
rule-item-slots = 道具栏容量
scoring-squared = 100·x²
scoring-per-line = 100·x
draw-bag = 七块一包
draw-uniform = 七种随机
draw-turned = 19 种随机
lock-timed = 延迟后
lock-gravity = 落地即锁
about-rule-preset = 派对有全部道具，现代没有道具，经典是老式玩法。
about-rule-width = 每个棋盘的列数。
about-rule-height = 每个棋盘的行数。
about-rule-start-level = 等级越高，方块下落越快。每消 10 行升一级。
about-rule-time-limit = 时间到时，仍在场且总分最高的队伍获胜。
about-rule-sudden-death = 从此刻起，每 10 秒所有棋盘升起一行，且无法消除。
about-rule-scoring = 按 x² 计分时，一次消得越多越划算。
about-rule-garbage = 多行消除、T 旋和连击会把垃圾行送给对手。
about-rule-rise-limit = 其余的垃圾行会在之后陆续上涨。
about-rule-balance-teams = 人少的队伍按人数比例获得攻击加成。
about-rule-strict-top = 只要有一格停在棋盘顶部之上就出局。
about-rule-draw = 七块一包：七种方块各出一次再重复。所有人的顺序相同。
about-rule-preview = 可以预先看到几个方块。
about-rule-hold = 可以把方块存起来稍后再用，每块限一次。
about-rule-ghost = 用轮廓标出方块的落点。
about-rule-kicks = 旋转受阻时会尝试附近的位置。
about-rule-half-turn = 一键让方块旋转半圈。
about-rule-spins = 把 T 块转进狭窄的空位，攻击更强。
about-rule-lock = 有延迟时，方块落地后还能移动半秒。
about-rule-item-lines = 至少消几行才得道具；每多一行再得一个。
about-rule-item-slots = 超出容量的道具会丢失。

## The results

end-win = { $value } 获胜！
end-draw = 平局
end-solo = { $value } 分
end-abandoned = 对局已中止
end-desync = 对局失去同步
results-wins = 胜场
results-attack = 攻击
results-pace = 块/秒
results-items = 道具
results-used = 使用
results-received = 收到
results-rematch = 再来一局
results-to-room = 回房间
results-watch = 看回放
results-replay = 已保存为 { $value }
plot-height = 堆叠高度
plot-attack = 累计攻击
results-not-saved = 保存失败：{ $value }
results-unrecorded = 本局不计入记录
results-desync-saved = 日志和状态已保存到 { $value }

## Several people at one computer

party-title = 本机玩家
party-device = 使用
party-left = 键盘左侧
party-right = 键盘右侧
party-pad = 手柄 { $value }
party-your-pad = 刚才按下的是手柄 { $value }。
party-unheard-pad = 还没有收到手柄 { $value } 的输入。请连接手柄并按一下方向键。
party-no-seat = 没有空位
party-add = 添加玩家
party-remove = 移除
