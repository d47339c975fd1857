## Items. $value is the number of rows, or 0 when the text names the kind of item in general.

item-add-rows =
    { $value ->
        [0] 段追加
       *[other] { $value }段追加
    }
item-remove-rows =
    { $value ->
        [0] 段削除
       *[other] { $value }段削除
    }
item-clear = 一掃
item-speed-up = 加速
item-slow-down = 減速
item-collapse = 崩落
item-quake = 地震
item-scatter = 虫食い
item-bomb = 爆弾
item-swap = 交換
item-strip = 没収
item-shield = バリア
about-item-add-rows = 穴あきの段が最大3段、すぐせり上がる。
about-item-remove-rows = 下から最大3段が消える。
about-item-clear = ブロックが全部消える。
about-item-speed-up = しばらくミノの落下がぐっと速くなる。
about-item-slow-down = しばらくミノの落下が遅くなる。
about-item-collapse = ブロックが真下に落ち、そろった段が消える。
about-item-quake = 各段が左右にずれる。
about-item-scatter = ブロックがランダムに消えて穴になる。
about-item-bomb = 大穴があき、ブロックが飛び散る。
about-item-swap = 狙った相手と盤面を交換する。
about-item-strip = 狙った相手のアイテムを全部消す。
about-item-shield = 相手からのアイテムを1回防ぐ。
items-none = { $value }ライン以上消すとアイテム獲得
items-kept = 今は使えません（消費なし）
items-helps = { $value }：自分に使う
items-neediest = { $value }：一番高い盤面へ
items-harms = { $value }：相手に使う
landing-no-effect = 効果なし
landing-blocked = ガード
hit-from = { $value } から
hit-rows = { $name } から +{ $rows }
hit-help = { $name } の援護 -{ $rows }

## The match

stat-hold = HOLD
stat-next = NEXT
stat-score = 得点
stat-lines = ライン
stat-lines-left = 残り
stat-level = レベル
stat-waiting = おじゃま
stat-time = 時間
stat-time-left = 残り時間
stat-sudden-death = 床上昇
stat-seconds = { $value }秒
clear-four = 4ライン！
clear-spin = スピン！
clear-mini-spin = ミニスピン
clear-perfect = 全消し！
clear-back-to-back = Back to Back
clear-combo = { $value } REN
feed-empty = 攻撃とアイテムがここに出ます。
feed-race = 先にゴールした側の勝ち。攻撃はありません。
feed-attack = 攻撃 { $value }段
feed-cancelled = 相殺 { $value }段
feed-helped = 援護 { $value }段
feed-out = 脱落
feed-seat = 席{ $value }
board-out = 脱落
board-away = CPU代行中
board-late = 遅延
board-returning = 復帰まで { $value }
bench-short = ベンチ
bench-coming = ベンチへ
bench-return = あと{ $value }ラインで復帰
bench-no-return = もう復帰できません
bench-help = { $value }ラインごとに仲間の1段を消します。
score-knock-outs = { $value } KO
status-you = 自分
status-watching = 観戦中
status-out = 脱落しました
status-out-by = { $value } に倒されました
status-shown = { $value } を観戦中
play-menu = メニュー
play-go = GO!
play-continue = 続ける
play-pause-all = 全員を一時停止
play-resume-all = 全員を再開
play-give-up = 降参して観戦
play-skip = 結果へスキップ
play-end = 対戦を終了
play-leave = 部屋を出る
play-goes-on = メニュー中も対戦は進みます。
play-paused = 停止中
play-paused-by-you = { $value } で再開します。
play-paused-in-menu = メニューから再開できます。
play-paused-by = { $value } が再開できます。
play-returning = 席に戻っています…
play-minded = その間は CPU が代行します。
play-waiting-for = { $value } を待機中…
play-waiting-for-players = プレイヤーを待機中…
play-no-majority = 再接続中です（あと{ $value }秒）。
play-unrecorded = CPU 相手に続ける（記録なし）
give-up-title = 降参する？
give-up-button = 降参
give-up-text = この対戦から脱落し、あとは観戦のみになります。
end-match-title = 対戦を終える？
end-match-text = 勝者なしとなり、切断中のプレイヤーも戻れなくなります。
unrecorded-title = 1人で続ける？
unrecorded-button = 続ける
unrecorded-text = 他の席には CPU が入ります。この対戦は記録されず、他の人は戻れなくなります。
net-rollbacks = 通信 · ロールバック{ $value }回
net-figures = { $ping } ms · ロス { $loss }%
net-depth = 巻き戻し { $value }
net-direct = 直接
net-via = { $value } 経由
net-server = サーバー経由
net-spectator = 観戦者

## Keys

hint-choose = 選択
hint-press = 決定
hint-help = ヘルプ
hint-move = 移動
hint-turn = 回転
hint-half-turn = 180°
hint-drop = ドロップ
hint-hold = ホールド
hint-use = アイテム
hint-use-on = 席に使う
hint-discard = 捨てる
hint-aim = 狙う
hint-watch = 観戦する盤面を選ぶ
hint-chat = チャット
hint-menu = メニュー
help-title = 遊び方
help-rules = 横一列をそろえて消しましょう。上まで積み上がると脱落。最後まで残ったチームの勝ちです。
help-attacks = 複数ラインの同時消し、Tスピン、連続消し（REN）で、狙った相手におじゃまを送れます。攻撃はまず自分に来るおじゃまを相殺します。味方を狙うと、味方のおじゃまを相殺します。
help-items = 2ライン以上消すとアイテム獲得。丸はお助けで自分に、四角は妨害で狙った相手に使われます。
help-use-on = その席にアイテムを使う
help-mouse = 盤面をクリックで狙い、右クリックでそこにアイテムを使います。
control-left = 左移動
control-right = 右移動
control-soft-drop = ソフトドロップ
control-drop = ハードドロップ
control-drop-one-row = 1マス下へ
control-sonic-drop = 固定せず底まで
control-turn = 回転
control-turn-cw = 右回転
control-turn-ccw = 左回転
control-half-turn = 180°回転
control-hold = ホールド
control-use-item = アイテム使用
control-discard-item = アイテムを捨てる
control-aim-next = 次の盤面を狙う
control-aim-previous = 前の盤面を狙う
control-use-on = 席{ $value }にアイテム使用
control-chat = チャット
control-pause = ポーズ
control-restart = リトライ
control-menu = メニュー（Esc）
control-network = 通信状況
control-mute = 消音
control-fullscreen = 全画面

## Chat

chat-hint = { $value } でチャット
chat-open-hint = ひとこと入力
chat-to-all = 全員へ
chat-to-team = チームへ
chat-no-team = 届く味方がいません
chat-too-fast = 速すぎます。少し待って。
chat-type = 入力
chat-newest = 最新
chat-speaker = { $value }:{" "}
chat-team-speaker = {"[チーム]"} { $value }:{" "}
chat-joined = { $value } が入室
chat-left = { $value } が退室しました
chat-new-owner = { $value } が新しい部屋主です
chat-removed = 部屋主が { $value } を外しました
chat-renamed = { $name } が { $value } に改名
chat-watches = { $value } が観戦に回りました
chat-waits-for-seat = { $value } が席を待っています
chat-seated = { $value } が席に着きました
chat-team = { $name } の所属：{ $value }
chat-handicap = { $name } のハンデ：{ $value }
chat-no-handicap = { $value } のハンデを解除しました
chat-bot = CPU { $name } の強さ：{ $value }
chat-rules = 新ルール：{ $value }。もう一度準備してください。
chat-series = 試合形式：{ $value }
chat-adjusting = ハンデは試合ごとに自動で変わります
chat-not-adjusting = ハンデは自動で変わらなくなりました
chat-locked = 部屋をロックしました
chat-unlocked = ロックを解除しました
phrase-cheer = いくぞ！
phrase-praise = ナイス！
phrase-help = 助けて！
phrase-warn = 危ない！
phrase-thanks = ありがと！
phrase-oops = あっ！
phrase-good-game = おつかれ
phrase-again = もう1回？

## Solo

mode-marathon = マラソン
mode-marathon-about = できるだけ長く続けましょう。10ラインごとにレベルと速度が上がります。
mode-sprint = 40ライン
mode-sprint-about = 40ラインを最速で消しましょう。
mode-score-attack = スコアアタック
mode-score-attack-about = 2分間でハイスコアを狙いましょう。4ライン同時消しは1ライン消し16回分です。
mode-classic-about = 昔ながらのルール。ネクストは1個、ホールドも壁蹴りもなし。上からはみ出したら終了です。
solo-start = 開始
solo-speed = 開始速度
solo-speed-value = { $speed }（Lv { $level }）
solo-board = 盤面
solo-best-scores = このルールのベスト記録
solo-best = 最高
solo-progress = { $lines } / { $goal }
solo-figures = { $time } で{ $lines }ライン
solo-pace = ミノ{ $pieces }個 · 毎秒{ $pace }個 · レベル{ $level }
solo-prompt = { $value } でスタート
solo-prompt-touch = タップで開始
solo-ready = 用意
solo-end = ゲーム終了
solo-end-title = 終了しますか？
solo-restart-title = やり直す？
solo-end-text = このゲームは再開できなくなります。上位に入るスコアは残ります。
solo-new-record = 新記録！
solo-finished = クリア！
solo-game-over = GAME OVER
solo-place = 自己ベスト{ $value }位
solo-again = もう一度

## Replays

replays-cap = { $used } / { $cap } MB 使用中。満杯になると、保護していない古いものから削除されます。
replays-all = 全て
replays-kept = 保護
replays-next = 古い順
replays-keep = 保護
replays-none-kept = リプレイ横の「保護」でずっと残せます。
replays-none-next = 削除予定のリプレイはありません。
replays-damaged = このリプレイは再生できません
replays-not-stored = このブラウザはリプレイを保存できません。必要なものはページを閉じる前にダウンロードしてください。
viewer-leap = 5秒
viewer-speed = 速度
viewer-step = コマ送り

## Learning to play

warm-up = 練習
warm-up-learn = 遊び方を試す
lessons-done-title = これで OK！
lessons-done = 横一列そろえると消えます。好きなだけ練習してください。
help-tab-controls = 操作
guide-drag = どこでも左右にドラッグすると、ミノがついてきます。
guide-tap = 右側をタップで右回転、左側をタップで左回転します。
guide-drag-down = ゆっくり下にドラッグすると、1 段ずつ下がります。
guide-flick-down = 真下にはじいて指を離すと、ゴーストの位置に落ちます。
guide-flick-up = 上にはじくと、ミノを取っておけます。
guide-drag-item = アイテムはタップで使用。好きな盤面へドラッグもできます。
guide-tap-board = 他の人の盤面をタップすると、そこを攻撃します。
guide-move = 押すとミノが動きます。長押しで連続移動します。
guide-turn = どれかを押すとミノが回転します。
guide-soft-drop = 押している間、ミノが速く下がります。
guide-drop = 押すと、すぐにゴーストの位置へ落ちます。
guide-hold = 押すと、ミノを取っておけます。
guide-item = 押すと、盤面の下のアイテムを使います。
guide-aim = 押すと、攻撃する相手を選べます。
guide-reminder = ドラッグで移動{"\u000A"}タップで回転{"\u000A"}下フリックで落下
help-drops-title = 2 つのドロップ
help-drops = ソフトドロップは下げるだけで、まだ動かせます。ハードドロップはすぐに固定されます。
help-ghost = 下の枠線は、ミノが落ちる場所を示します。
help-hold = ホールドは今のミノを取っておき、前のミノと入れ替えます。1 つのミノにつき 1 回だけです。
help-meter-title = 赤いゲージ
help-meter = 相手から届いたおじゃまの段数です。次のミノでラインを消さないと、明るい分がせり上がります。
