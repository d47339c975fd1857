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
menu-return-to-room = 回到你的房间
menu-resume = 继续未结束的单人游戏
menu-bots = 人机对战
menu-bots-about = 三对三，立即开战
menu-host = 创建房间
menu-host-about = 把房间号发给朋友
menu-join = 加入房间
menu-join-about = 输入朋友的房间号
menu-together = 同机对战
menu-together-about = 共用键盘或手柄，还可加机器人
menu-solo = 单人模式
menu-solo-about = 竞速、挖掘、每日挑战等
menu-replays = 回放
replays-open = 打开文件
replays-download = 下载
download-refused-title = 没有保存
download-refused = 这个应用的内置浏览器无法保存文件。要下载以后的回放，请用手机浏览器打开链接。个人资料也可以复制为文本。
menu-settings = 设置
welcome-title = 欢迎来到 Stackmates
welcome-question = 朋友们该怎么称呼你？
welcome-go = 开始吧
menu-quit = 退出
settings-problem = 你的文件有问题
problem-unreadable = 无法读取 { $file }，文件保持原样。{ $cause }
problem-set-aside = { $file } 已损坏，已改名为 { $place }，之后会保存到新文件。
problem-converted = settings.toml 已按 GBK 读取并转为 UTF-8，请检查昵称是否正确。原文件是 { $value }
problem-not-converted = settings.toml 已按 GBK 读取，但无法保存为 UTF-8。{ $value }
problem-repeated = settings.toml 中的 { $value } 出现了多次，只有其中一个生效。
problem-shortened = settings.toml 中的昵称太长，已截短为 { $value }。
problem-unknown = settings.toml 中的 { $value } 不是本游戏的设置项，已忽略。
problem-value = settings.toml 中的 { $key } 应为 { $expected }，现已使用默认值。
cause-full = 存储空间已满。请清理本设备的空间。
cause-forbidden = 游戏无权访问存储。请在浏览器或系统中允许访问。
cause-missing = 文件已不存在，可能被移动或删除了。
cause-busy = 另一个 Stackmates 正在使用这些文件。请关闭它后重试。
cause-too-large = 文件太大，不像是本游戏的。请确认没有选错。
cause-encoding = 文本不是 UTF-8 编码。请另存为 UTF-8。
cause-newer = 它来自更新版本的游戏。请更新游戏。
cause-not-a-replay = 这不是 Stackmates 的回放。
cause-damaged = 文件已损坏。请换一份再试。
cause-line = 第 { $value } 行有误。请改正或删除该行。
cause-unknown = 存储出现异常。请重启游戏后再试。
crash-title = 游戏因程序错误而中止
crash-report = 很抱歉。错误报告和已录下的回放保存在 { $value }
host-failed = 无法创建房间
host-port-in-use = 端口 { $value } 已被占用，可能是这台电脑上的另一个 Stackmates。请关闭那个程序，或改用其他端口。
host-error = 系统不允许游戏使用端口 { $value }。请检查防火墙，或换一个端口。
host-other-port = 改用其他端口
join-code = 房间号，或房主复制的链接
join-code-hint = 在此输入或粘贴
join-server = 房主的地址（自动找不到房间时再填）
join-server-hint = 192.168.1.20
join-nearby = 局域网内的房间
join-people = { $value } 人
join-go = 加入
join-bad-code = 房间号由 4 到 16 个字母或数字组成。
join-bad-link = 链接里的房间号不完整或有误。房间号由 4 到 16 个字母或数字组成。
join-no-code = 这是一个地址，没有房间号。请把它填到下面一栏，上面一栏填房间号。
join-nobody = 这个房间号的房间里没有人。请和朋友的房间号核对一下。
join-bad-server = 地址应类似 192.168.1.20、example.org:3536 或 wss://example.org。
join-create = 创建这个房间
connecting-title = 正在进入房间 { $value }
connecting-server = 正在连接服务器…
connecting-players = 正在连接其他玩家：{ $reached } / { $all }
connecting-still = { $value }游戏仍在继续尝试。
close-title = 要关闭游戏吗？
close-warning = 还有朋友在这个游戏的房间里。现在关闭的话，其他人将无法加入或重新加载，经它中继的朋友也会断线。
close-anyway = 仍然关闭
close-keep-serving = 继续服务，直到他们离开
serving-title = 正在为朋友服务
serving-friends = 房间里还有 { $value } 人
serving-nobody = 大家都已离开，{ $value } 秒后关闭
serving-about = 你已离开房间，链接仍然有效。大家都离开后，游戏会自动关闭。在此之前，请不要让这台电脑休眠。
serving-menu = 回到主菜单
serving-close = 立即关闭

## The profile

profile-title = 个人资料
profile-avatar = 头像
profile-looks = 昵称和头像
profile-record = 战绩
help-tab-rules = 规则
help-tab-keys = 按键
profile-shared = 同一房间的玩家能看到你的昵称、头像和胜负记录。
profile-tally = { $wins }胜 { $losses }负 { $draws }平
profile-losses = 负场
profile-draws = 平局
profile-best-score = 最高分
profile-items = 使用道具
profile-matches = 对局
profile-solo = 单人最佳
profile-recent = 最近的对局
profile-no-matches = 你的对局会显示在这里。
profile-figures = { $score } 分 · 消 { $lines } 行 · { $items } 个道具
progress-title = 进步
progress-empty = 完成一局单人游戏或对局后，这里会画出你的速度、攻击、按键和极简操作的变化。
progress-match = 对局
progress-trend = 最近 { $value } 局平均
verdict-win = 胜利
verdict-loss = 失败
verdict-draw = 平局
verdict-unfinished = 未完成
transfer-title = 导出与导入
transfer-out = 带到别处
transfer-text-about = 二维码和文本包含你的昵称、手感和按键设置。在另一台设备上扫码或粘贴文本即可。
transfer-copy = 复制文本
transfer-export = 全部保存为文件
transfer-file-about = 文件还包含其他设置、战绩和最佳成绩。
transfer-file-about-browser = 文件还包含其他设置、战绩和最佳成绩。浏览器按网址分别保存这些内容，也可能将其清除。
transfer-saved = 个人资料已保存到 { $value }
transfer-in = 导入到这里
transfer-paste = 在此粘贴文本
transfer-paste-or-path = 粘贴文本或文件路径
transfer-in-about = 战绩和成绩会与这里的合并。导入前会先显示有哪些改动。
transfer-import = 导入
transfer-question = 要导入这份资料吗？
transfer-name = 你的昵称将是 { $value }。
transfer-changes = 会改动这些设置：{ $value }。其余设置不变。
transfer-no-changes = 设置不会改变。
transfer-record = 其中的战绩（{ $tally }）和 { $scores } 条最佳成绩会与你的合并，同一场对局不会重复计算。
transfer-done = 资料已导入。
transfer-failed = 没有导入任何内容
transfer-foreign = 这不是 Stackmates 导出的资料或回放，也不是 TETR.IO 的 config.ttc。
transfer-damaged = 文本不完整或被改动过，请重新完整复制。
transfer-newer = 这是由更新版本的游戏导出的，请先更新这里的游戏。

## The settings

settings-general = 通用
settings-touch = 触屏
settings-handling = 手感
settings-keyboard = 键盘
settings-gamepad = 手柄
settings-left-half = 键盘左侧
settings-right-half = 键盘右侧
settings-language = 语言 · Language
settings-translation = {""}
settings-music = 音乐
settings-effects = 音效
settings-colour-blind = 色盲配色
settings-reduced-motion = 减少动态效果
settings-live-figures = 实时数据
settings-saved = 修改立即生效，并保存在 settings.toml 中。
settings-saved-browser = 修改立即生效，并保存在此浏览器中。
settings-reset = 恢复默认
reset-title = 要恢复默认设置吗？
reset-text = 你在此页的所有设置都会被替换。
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
unit-factor-or-off =
    { $value ->
        [0] 关
       *[other] ×{ $value }
    }
handling-das = 连续移动延迟（DAS）
handling-arr = 连续移动间隔（ARR）
handling-soft-drop = 软降每行用时
handling-drop-guard = 防误硬降
handling-up = 旋转键（上）的方向
handling-buffer-turn = 预输入旋转
handling-buffer-hold = 预输入暂存
handling-soft-drop-factor = 软降倍率（SDF）
handling-das-cut = 连移暂停（DCD）
handling-cancel-das = 换方向时重新计时
handling-soft-drop-first = 软降优先于移动
handling-person = 谁的手感
handling-own = 单独设置
about-handling-das = 按住左右键多久之后，方块开始连续移动。
about-handling-arr = 连续移动时每一步的间隔。设为瞬间则直接到墙边。
about-handling-soft-drop = 设为瞬间则直接落到底，但不会锁定。
about-handling-drop-guard = 方块自动锁定后的这段时间内忽略硬降，免得误放下一块。
about-handling-up = 跟随规则：经典规则下为逆时针，其余为顺时针。
about-handling-buffer-turn = 倒计时最后一刻按下的旋转会作用于第一块。选择按住时，只要键还按着，每个新方块都会旋转。
about-handling-buffer-hold = 倒计时最后一刻按下的暂存会作用于第一块。选择按住时，只要键还按着，每个新方块都会暂存。
about-handling-soft-drop-factor = 软降速度是重力的这么多倍，代替每格的时间。
about-handling-das-cut = 旋转或出现新方块后，连续移动暂停这么久。
about-handling-cancel-das = 松开一个方向后，另一个方向要重新等待延迟。
about-handling-soft-drop-first = 软降为瞬间时，滑动的方块会落进第一个空位，而不是越过它。
about-handling-person = 这台电脑上的每个人都可以有自己的手感。
about-handling-own = 关闭时，使用第一位玩家的手感。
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

## Touch settings

touch-controls = 操作方式
touch-gestures = 手势
touch-buttons = 按钮
touch-sensitivity = 灵敏度
touch-vibration = 振动
touch-note = iPhone 的浏览器无法振动。如果没有声音，请关闭静音模式。
touch-arrange = 调整按钮
touch-arrange-upright = 拖动按钮来移动，用 – 和 + 调整大小。把手机横过来可以调整横屏按钮。
touch-arrange-wide = 拖动按钮来移动，用 – 和 + 调整大小。把手机竖过来可以调整竖屏按钮。
touch-mirror = 镜像
touch-reset = 重置

## Piece colours

colours-title = 方块颜色
colours-own = 默认配色
colours-familiar = 常见配色
colours-about = 也可以先选方块，再选颜色。只有你看得到这些颜色。

## Importing from TETR.IO

tetrio-title = 从 TETR.IO 导入
tetrio-about = 在 TETR.IO 的 Config 页面导出设置，会得到 config.ttc 文件。在这里打开它，或把它拖到游戏上，即可导入手感、按键和音量。导入前会先显示改动。
tetrio-path = 粘贴文件路径
tetrio-taken = 从文件导入，其他设置不变
tetrio-moved = 为避免冲突而改动的按键
tetrio-left-out = 这里没有对应的设置
tetrio-foreign = 这不是 TETR.IO 的 config.ttc 文件。
tetrio-damaged = 这个 config.ttc 不完整或已损坏，请重新导出。
tetrio-bad-value = 这个 config.ttc 中的 { $key } 必须是 { $expected }。
