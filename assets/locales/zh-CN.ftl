## Everywhere

button-back = 返回
button-cancel = 取消
button-done = 完成
button-ok = 知道了
default-name = 玩家
list-separator = 、
value-off = 关
value-on = 开
team-free = 自由人
team-free-short = 自由人
team-named = { $value } 队
level-easy = 简单
level-normal = 普通
level-hard = 困难
preset-party = 派对
preset-modern = 现代
preset-classic = 经典

## The menu, hosting and joining

menu-tagline = 最多六人同场，组队、道具、落方块。
menu-nickname = 昵称
menu-return = 回到未结束的对局
menu-bots = 人机对战
menu-bots-about = 三对三，立即开战
menu-host = 创建房间
menu-host-about = 把房间号发给朋友
menu-join = 加入房间
menu-join-about = 输入朋友的房间号
menu-together = 同机对战
menu-together-about = 共用键盘或手柄，还可加机器人
menu-solo = 单人模式
menu-solo-about = 马拉松、竞速、经典
menu-replays = 回放
menu-settings = 设置
welcome-title = 欢迎来到 Stackmates
welcome-question = 朋友们该怎么称呼你？
welcome-go = 开始吧
menu-quit = 退出
settings-problem = 你的文件有问题
problem-unreadable = 有一个文件无法读取，已原样保留。{ $value }
problem-gbk = settings.toml 不是 UTF-8 或 UTF-16 编码，已按 GBK 读取。请将它另存为 UTF-8。
problem-value = settings.toml 中的 { $key } 应为 { $expected }，现已使用默认值。
host-failed = 无法创建房间
host-port-in-use = 端口 { $value } 已被占用，可能是这台电脑上的另一个 Stackmates。请关闭那个程序，或改用其他端口。
host-error = 服务器无法启动：{ $value }
host-other-port = 改用其他端口
join-code = 房间号，或房主复制的链接
join-code-hint = 在此输入或粘贴
join-server = 房主的地址
join-server-hint = 192.168.1.20
join-go = 加入
join-bad-code = 房间号由 4 到 16 个字母或数字组成。
join-bad-server = 地址应类似 192.168.1.20、example.org:3536 或 wss://example.org。
join-create = 创建这个房间
connecting-title = 正在进入房间 { $value }
connecting-server = 正在连接服务器…
connecting-players = 正在连接其他玩家：{ $reached } / { $all }
connecting-slow = 跨洲连接会慢一些。如果你们在同一个网络里，可能是防火墙或 VPN 挡住了连接。
close-title = 要关闭游戏吗？
close-warning = 房间的服务器运行在这个游戏里。关闭后，已在房间里的人可以继续玩，但其他人将无法再加入。
close-anyway = 仍然关闭

## Why a room cannot be entered

failure-title = 无法加入房间
failure-removed-title = 你已不在房间里
failure-no-such-room = { $server } 上没有房间 { $code }。
failure-full = 房间 { $code } 已满，最多容纳 16 人。
failure-too-many-tries = 来自这个地址的尝试次数过多，请稍等一分钟。
failure-unreachable = 无法连接服务器 { $server }：{ $detail }。请检查地址是否正确、房主的游戏是否开着，以及对方的防火墙是否放行该端口。
failure-no-multicast = 这台电脑没有组播路由，而 WebRTC 需要它。请先连上网络；在 Linux 上也可以运行：ip route add 224.0.0.0/4 dev lo
failure-locked = 房主已锁定房间 { $code }。
failure-removed = 你已被房主移出房间 { $code }。
failure-other-version = 房间 { $code } 里的玩家使用的是另一个版本：对方协议为 { $detail }，你的是 { $ours }。数字较小的一方需要更新游戏。
failure-no-route = 房间 { $code } 存在，但无法与其中的玩家建立连接。请在防火墙中放行本游戏（UDP）、关闭 VPN，或换一个网络。若仍不行，服务器需要配置 TURN 中继。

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

## Items. The value is the number of rows, or 0 for the kind as such.

item-add-rows =
    { $value ->
        [0] 加行
       *[other] 加 { $value } 行
    }
item-remove-rows =
    { $value ->
        [0] 减行
       *[other] 减 { $value } 行
    }
item-clear = 清屏
item-speed-up = 加速
item-slow-down = 减速
item-collapse = 坍塌
item-quake = 地震
item-scatter = 打洞
item-bomb = 炸弹
item-swap = 交换
item-strip = 缴械
item-shield = 护盾
about-item-add-rows = 立即升起最多三行，每行一个缺口。
about-item-remove-rows = 最底下的最多三行消失。
about-item-clear = 整个堆叠全部消失。
about-item-speed-up = 一段时间内方块下落快得多。
about-item-slow-down = 一段时间内方块下落变慢。
about-item-collapse = 格子沿各列落下，填满的行随之消失。
about-item-quake = 每一行都向两侧错动。
about-item-scatter = 随机消去一些格子，留下空洞。
about-item-bomb = 炸出一个坑，碎块落到别处。
about-item-swap = 你和目标交换堆叠。
about-item-strip = 目标失去持有的全部道具。
about-item-shield = 挡下对手的下一个道具。
items-none = 一次消除 { $value } 行或以上即可获得道具
items-kept = 现在无法使用，道具已保留
items-helps = 按 { $value } 对自己使用
items-harms = 按 { $value } 对目标使用
landing-no-effect = 无效果
landing-blocked = 被挡下

## The match

stat-hold = 暂存
stat-next = 下一块
stat-score = 得分
stat-lines = 消行
stat-lines-left = 剩余行数
stat-level = 等级
stat-waiting = 即将上涨
stat-time = 时间
stat-time-left = 剩余时间
stat-sudden-death = 地板上升
stat-seconds = { $value } 秒
clear-four = 四行！
clear-spin = T 旋！
clear-mini-spin = 小 T 旋
clear-perfect = 全消！
clear-back-to-back = 连续大招
clear-combo = { $value } 连击
feed-empty = 攻击和道具的动态会显示在这里。
feed-attack = 攻击 { $value } 行
feed-cancelled = 抵消 { $value } 行
feed-out = 出局
feed-seat = { $value } 号位
board-out = 出局
board-away = 机器人代打
play-menu = 菜单
play-go = 开始！
play-continue = 继续
play-pause-all = 全场暂停
play-resume-all = 全场继续
play-give-up = 认输并观战
play-skip = 跳到结果
play-leave = 离开房间
play-goes-on = 打开菜单时对局仍在继续。
play-paused = 已暂停
play-paused-by-you = 按 { $value } 继续。
play-paused-by-owner = 等待房主继续对局。
play-returning = 正在回到你的座位…
play-minded = 在此期间由机器人代打。
play-benched = 你的网络多次拖慢了其他人。连接稳定 10 秒之前，由机器人代打。
play-waiting-for = 正在等待 { $value }…
play-waiting-for-players = 正在等待其他玩家…
play-no-majority = 连接中断，还将尝试重连 { $value } 秒。
play-unrecorded = 与机器人继续（不计入记录）
net-rollbacks = 网络 · 已回滚 { $value } 次
net-figures = { $ping } 毫秒 · 丢包 { $loss }%
net-depth = 回滚 { $value } 帧
net-direct = 直连
net-via = 经 { $value }
net-spectator = 观众

## Keys

hint-choose = 选择
hint-press = 确定
hint-help = 帮助
hint-move = 移动
hint-turn = 旋转
hint-half-turn = 180°
hint-drop = 硬降
hint-hold = 暂存
hint-use = 用道具
hint-use-on = 对该座位用
hint-discard = 丢弃
hint-aim = 瞄准
hint-watch = 选择观看的棋盘
hint-chat = 聊天
hint-menu = 菜单
hint-menu-to-skip = 菜单，可跳到结果
help-title = 玩法
help-rules = 填满一行即可消除。堆到顶的玩家出局，坚持到最后的队伍获胜。
help-attacks = 一次消除多行、T 旋和连续消除，都会把垃圾行送给你瞄准的对手。攻击先抵消自己即将上涨的行；瞄准队友时则替队友抵消。
help-items = 一次消除两行或以上可获得道具。圆形道具有利，默认给自己；方形道具有害，默认给目标。
help-use-on = 对该座位使用道具
help-mouse = 点击棋盘即可瞄准，右键点击则对它使用道具。
control-left = 左移
control-right = 右移
control-soft-drop = 软降
control-drop = 硬降
control-turn = 旋转
control-turn-cw = 顺时针旋转
control-turn-ccw = 逆时针旋转
control-half-turn = 旋转 180°
control-hold = 暂存
control-use-item = 使用道具
control-discard-item = 丢弃道具
control-aim-next = 瞄准下一个棋盘
control-aim-previous = 瞄准上一个棋盘
control-use-on = 对 { $value } 号位使用道具
control-chat = 聊天
control-pause = 暂停
control-restart = 重新开始
control-menu = 菜单（也可按 Esc）
control-network = 网络状况
control-mute = 静音
control-fullscreen = 全屏

## Chat

chat-hint = 按 { $value } 聊天
chat-open-hint = 说点什么
chat-to-all = 发给所有人
chat-to-team = 发给队友
chat-too-fast = 发得太快了，请稍等。
chat-newest = 最新
chat-speaker = { $value }：
chat-team-speaker = {"[队伍]"} { $value }：
chat-joined = { $value } 加入了房间
chat-left = { $value } 已不在房间
chat-new-owner = { $value } 成为房主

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

## The profile

profile-title = 个人资料
profile-avatar = 头像
profile-shared = 同一房间的玩家能看到你的昵称、头像和胜负记录。
profile-tally = { $wins }胜 { $losses }负 { $draws }平
profile-losses = 负场
profile-draws = 平局
profile-best-score = 最高分
profile-items = 使用道具
profile-recent = 最近的对局
profile-no-matches = 你的对局会显示在这里。
profile-figures = { $score } 分 · 消 { $lines } 行 · { $items } 个道具
verdict-win = 胜利
verdict-loss = 失败
verdict-draw = 平局
verdict-unfinished = 未完成

## The settings

settings-general = 通用
settings-handling = 手感
settings-keyboard = 键盘
settings-gamepad = 手柄
settings-left-half = 键盘左侧
settings-right-half = 键盘右侧
settings-language = 语言 · Language
language-english = English
language-simplified = 简体中文
language-traditional = 繁體中文
settings-music = 音乐
settings-effects = 音效
settings-colour-blind = 色盲配色
settings-reduced-motion = 减少动态效果
settings-saved = 修改立即生效，并保存在 settings.toml 中。
settings-reset = 恢复默认
unit-percent = { $value }%
unit-ms = { $value } 毫秒
unit-ms-or-instant =
    { $value ->
        [0] 瞬间
       *[other] { $value } 毫秒
    }
unit-ms-or-off =
    { $value ->
        [0] 关
       *[other] { $value } 毫秒
    }
handling-das = 连续移动延迟（DAS）
handling-arr = 连续移动间隔（ARR）
handling-soft-drop = 软降每行用时
handling-drop-guard = 防误硬降
handling-up = 旋转键（上）的方向
handling-buffer-turn = 预输入旋转
handling-buffer-hold = 预输入暂存
about-handling-das = 按住左右键多久之后，方块开始连续移动。
about-handling-arr = 连续移动时每一步的间隔。设为瞬间则直接到墙边。
about-handling-soft-drop = 设为瞬间则直接落到底，但不会锁定。
about-handling-drop-guard = 方块自动锁定后的这段时间内忽略硬降，免得误放下一块。
about-handling-up = 跟随规则：经典规则下为逆时针，其余为顺时针。
about-handling-buffer-turn = 倒计时最后一刻按下的旋转会作用于第一块。选择按住时，只要键还按着，每个新方块都会旋转。
about-handling-buffer-hold = 倒计时最后一刻按下的暂存会作用于第一块。选择按住时，只要键还按着，每个新方块都会暂存。
direction-auto = 跟随规则
direction-cw = 顺时针
direction-ccw = 逆时针
buffer-tap = 仅开局
buffer-held = 开局及按住时
practice-try = 在这里试一试
practice-stop = 结束
keys-bind = 绑定按键
keys-clear = 清除
keys-press-key = 请按下用于“{ $value }”的键，或按 Esc 取消
keys-press-button = 请按下用于“{ $value }”的按钮，不按则自动取消
keys-conflict = { $key } 同时绑定了“{ $first }”和“{ $second }”，只有前者生效。
keys-other-half = 另一侧的{ $value }
keys-half-about = 两人共用一个键盘时使用这些按键。聊天、暂停等仍用“键盘”页的按键，前提是没有被任何一侧占用。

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

## Solo

mode-marathon = 马拉松
mode-marathon-about = 坚持得越久越好。每消 10 行升一级，速度也随之加快。
mode-sprint = 40 行竞速
mode-sprint-about = 用最短的时间消除 40 行。
mode-score-attack = 限时得分
mode-score-attack-about = 两分钟内拿到尽可能高的分数。一次消四行的得分是消一行的 16 倍。
mode-classic-about = 老式玩法：只预览一块，没有暂存和踢墙，堆过顶部即结束。
solo-start = 开始
solo-speed = 起始速度
solo-speed-value = { $speed } 档（{ $level } 级）
solo-board = 棋盘
solo-best-scores = 此规则下的最佳成绩
solo-best = 最佳成绩
solo-figures = 消 { $lines } 行，用时 { $time }
solo-pace = { $pieces } 块 · 每秒 { $pace } 块 · 等级 { $level }
solo-prompt = 按 { $value } 开始
solo-ready = 预备
solo-end = 结束本局
solo-new-record = 新纪录！
solo-finished = 完成！
solo-game-over = 游戏结束
solo-place = 位列最佳成绩第 { $value } 名
solo-again = 再来一局

## Replays

replays-cap = 保留最近 { $value } MB 的回放，最佳成绩的回放会一直保留。
replays-damaged = 无法播放这个回放
viewer-leap = 跳 5 秒
viewer-speed = 速度
viewer-step = 逐帧
