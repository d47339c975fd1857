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
items-none = 一次消 { $value } 行以上可得道具
items-kept = 现在无法使用，道具已保留
items-helps = 按 { $value } 对自己使用
items-neediest = 按 { $value } 给最危险的人
items-harms = 按 { $value } 对目标使用
landing-no-effect = 无效果
landing-blocked = 被挡下
hit-from = 来自 { $value }
hit-rows = +{ $rows } 来自 { $name }
hit-help = { $name } 帮你减 { $rows } 行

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
feed-race = 先完成目标者获胜，没有攻击。
feed-attack = 攻击 { $value } 行
feed-cancelled = 抵消 { $value } 行
feed-helped = 帮忙减 { $value } 行
feed-out = 出局
feed-seat = { $value } 号位
board-out = 出局
board-away = 机器人代打
board-late = 延迟中
board-returning = { $value } 秒后回来
bench-short = 替补
bench-coming = 去替补席
bench-return = 再消 { $value } 行即可回场
bench-no-return = 已无法回场
bench-help = 每消 { $value } 行，帮队友减 1 行。
score-knock-outs = 击倒 { $value }
status-you = 你
status-watching = 你正在观战
status-out = 你已出局
status-out-by = 你已出局，被 { $value } 击败
status-shown = 正在看 { $value }
play-menu = 菜单
play-go = 开始！
play-continue = 继续
play-pause-all = 全场暂停
play-resume-all = 全场继续
play-give-up = 认输并观战
play-skip = 跳到结果
play-end = 结束对局
play-leave = 离开房间
play-goes-on = 打开菜单时对局仍在继续。
play-paused = 已暂停
play-paused-by-you = 按 { $value } 继续。
play-paused-in-menu = 可在菜单中继续对局。
play-paused-by = { $value } 可以继续对局。
play-returning = 正在回到你的座位…
play-minded = 在此期间由机器人代打。
play-waiting-for = 正在等待 { $value }…
play-waiting-for-players = 正在等待其他玩家…
play-no-majority = 连接中断，还将尝试重连 { $value } 秒。
play-unrecorded = 与机器人继续（不计入记录）
give-up-title = 要认输吗？
give-up-button = 认输
give-up-text = 本局剩余时间你将出局，只能观战。
end-match-title = 要结束对局吗？
end-match-text = 本局不分胜负，掉线的玩家也无法再回到本局。
unrecorded-title = 要独自继续吗？
unrecorded-button = 继续玩
unrecorded-text = 机器人会接管其他座位。本局不再计入战绩，其他人也无法再回到本局。
net-rollbacks = 网络 · 已回滚 { $value } 次
net-figures = { $ping } 毫秒 · 丢包 { $loss }%
net-depth = 回滚 { $value } 帧
net-direct = 直连
net-via = 经 { $value }
net-server = 经服务器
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
control-drop-one-row = 下移一格
control-sonic-drop = 落到底，不锁定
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
chat-no-team = 没有队友能收到
chat-too-fast = 发得太快了，请稍等。
chat-type = 打字
chat-newest = 最新
chat-speaker = { $value }：
chat-team-speaker = {"[队伍]"} { $value }：
chat-joined = { $value } 加入了房间
chat-left = { $value } 已不在房间
chat-new-owner = { $value } 成为房主
chat-removed = 房主已将 { $value } 移出房间
chat-renamed = { $name } 改名为 { $value }
chat-watches = { $value } 改为观战
chat-waits-for-seat = { $value } 正在等待座位
chat-seated = { $value } 已入座
chat-team = { $name } 现在是：{ $value }
chat-handicap = { $name } 的让步改为：{ $value }
chat-no-handicap = { $value } 不再有让步
chat-bot = 机器人 { $name } 的难度：{ $value }
chat-rules = 新规则：{ $value }。请大家重新准备。
chat-series = 赛制改为：{ $value }
chat-adjusting = 让步将在每局后自动调整
chat-not-adjusting = 让步不再自动调整
chat-locked = 房间已锁定
chat-unlocked = 房间已解锁
phrase-cheer = 加油！
phrase-praise = 漂亮！
phrase-help = 救救我！
phrase-warn = 小心！
phrase-thanks = 谢谢！
phrase-oops = 手滑了
phrase-good-game = 打得不错
phrase-again = 再来一局？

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
solo-progress = { $lines }/{ $goal } 行
solo-figures = 消 { $lines } 行，用时 { $time }
solo-pace = { $pieces } 块 · 每秒 { $pace } 块 · 等级 { $level }
solo-prompt = 按 { $value } 开始
solo-prompt-touch = 点击开始
solo-ready = 预备
solo-end = 结束本局
solo-end-title = 要结束这一局吗？
solo-restart-title = 要重新开始吗？
solo-end-text = 之后无法再继续这一局。进入最佳榜的成绩会保留。
solo-new-record = 新纪录！
solo-finished = 完成！
solo-game-over = 游戏结束
solo-place = 位列最佳成绩第 { $value } 名
solo-again = 再来一局

## Replays

replays-cap = 已用 { $used } MB，满 { $cap } MB 后删除最早的未保留回放。
replays-all = 全部
replays-kept = 已保留
replays-next = 最先删除
replays-keep = 保留
replays-none-kept = 点击回放旁的“保留”，即可永久保留。
replays-none-next = 这里没有会被删除的回放。
replays-damaged = 无法播放这个回放
replays-not-stored = 此浏览器无法保存回放。请在关闭页面前下载想要的回放。
viewer-leap = 跳 5 秒
viewer-speed = 速度
viewer-step = 逐帧

## Learning to play

warm-up = 热身
warm-up-learn = 新手教学
lessons-done-title = 学会啦！
lessons-done = 填满一整行即可消除。想玩多久都可以。
help-tab-controls = 操作
guide-drag = 在任意位置左右拖动，方块会跟着移动。
guide-tap = 点右侧顺时针旋转，点左侧逆时针旋转。
guide-drag-down = 慢慢向下拖动，方块会逐行下降。
guide-flick-down = 快速向下一划并松手，方块会落到轮廓处。
guide-flick-up = 快速向上一划，把方块留到以后用。
guide-drag-item = 点一下道具即可使用，也可以把它拖到任意棋盘上。
guide-tap-board = 点其他玩家的棋盘，攻击就会发往那里。
guide-move = 按它们来移动方块，按住可连续移动。
guide-turn = 按其中一个来旋转方块。
guide-soft-drop = 按住它，方块会加速下降。
guide-drop = 按它，方块会立刻落到轮廓处。
guide-hold = 按它，把方块留到以后用。
guide-item = 按它来使用棋盘下方的道具。
guide-aim = 按它来选择攻击对象。
guide-reminder = 拖动来移动{"\u000A"}点按来旋转{"\u000A"}下划来硬降
help-drops-title = 两种下落
help-drops = 软降只是让方块下降，之后还能移动。硬降会让它立刻落地并固定。
help-ghost = 底部的轮廓表示方块将要落到的位置。
help-hold = 暂存会把当前方块放到一边，并换回之前暂存的那个。每个方块只能暂存一次。
help-meter-title = 红色警示条
help-meter = 它表示对手送来的行数。亮色的部分会在下一个方块落下后涨上来，除非那个方块消了行。
