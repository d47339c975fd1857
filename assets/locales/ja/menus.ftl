## Shared by all screens

button-back = 戻る
button-cancel = やめる
button-done = 完了
button-ok = OK
default-name = ゲスト
list-separator = {"、"}
value-off = オフ
value-on = オン
team-free = フリー
team-free-short = 個人
team-named = チーム{ $value }
level-easy = 弱い
level-normal = 普通
level-hard = 強い
preset-party = パーティ
preset-modern = モダン
preset-classic = レトロ

## The menu, hosting and joining

menu-tagline = 最大6人。チームとアイテムの落ちものパズル。
menu-nickname = 名前
menu-return = 対戦に戻る
menu-return-to-room = 部屋に戻る
menu-resume = ソロの続きから
menu-bots = CPU と対戦
menu-bots-about = 今すぐ3対3
menu-host = 部屋を作る
menu-host-about = 友だち用のコードを発行
menu-join = 部屋に入る
menu-join-about = 友だちのコードを入力
menu-together = 1台で遊ぶ
menu-together-about = キーボードを共有、パッドや CPU も追加
menu-solo = ソロ
menu-solo-about = 40ライン、デイリーなど
menu-replays = リプレイ
replays-open = 開く
replays-download = 書き出す
download-refused-title = 保存できませんでした
download-refused = このアプリ内のブラウザはファイルを保存できません。今後のリプレイを保存するには、端末のブラウザでリンクを開いてください。プロフィールはテキストでもコピーできます。
menu-settings = 設定
welcome-title = Stackmates へようこそ
welcome-question = 友だちになんと呼ばれたい？
welcome-go = はじめる
menu-quit = 終了
settings-problem = ファイルに問題があります
problem-unreadable = { $file } を読めないため、そのままにします。{ $cause }
problem-set-aside = { $file } が壊れていました。名前を { $place } に変え、今後は新しいファイルに保存します。
problem-converted = settings.toml を GBK として読み、UTF-8 に変換しました。名前を確認してください。元のファイル：{ $value }
problem-not-converted = settings.toml を GBK として読みましたが、UTF-8 で保存できません。{ $value }
problem-repeated = settings.toml で { $value } が重複しています。1つだけ使われます。
problem-shortened = settings.toml の名前が長すぎるため、{ $value } に縮めました。
problem-unknown = settings.toml の { $value } は不明な設定のため、無視します。
problem-value = settings.toml の { $key } は { $expected } にしてください。初期値を使います。
cause-full = 容量がいっぱいです。端末の空きを増やしてください。
cause-forbidden = 保存領域にアクセスできません。ブラウザかシステムで許可してください。
cause-missing = ファイルがありません。移動か削除された可能性があります。
cause-busy = 別の Stackmates がファイルを使用中です。閉じてやり直してください。
cause-too-large = ゲームのファイルにしては大きすぎます。正しいものか確認してください。
cause-encoding = UTF-8 ではありません。UTF-8 で保存を。
cause-newer = 新しい版のデータです。ゲームを更新してください。
cause-not-a-replay = Stackmates のリプレイではありません。
cause-damaged = ファイルが壊れています。別のコピーをどうぞ。
cause-line = { $value }行目に誤りがあります。修正か削除をしてください。
cause-unknown = 保存領域が正しく応答しません。ゲームを再起動してやり直してください。
crash-title = 不具合でゲームが止まりました
crash-report = すみません。レポートとここまでのリプレイの場所：{ $value }
host-failed = 部屋を作れません
host-port-in-use = ポート { $value } は使用中です。別の Stackmates かもしれません。そのプログラムを閉じるか、別のポートを使ってください。
host-error = ポート { $value } の使用をシステムに拒否されました。ファイアウォールを確認するか、別のポートを使ってください。
host-other-port = 別のポートを使う
join-code = 部屋コード、またはホストのリンク
join-code-hint = ここに入力か貼り付け
join-server = ホストのアドレス（部屋が見つからないとき）
join-server-hint = 192.168.1.20
join-nearby = LAN 内の部屋
join-people = { $value }人
join-go = 参加
join-bad-code = 部屋コードは英数字4～16文字です。
join-bad-link = リンクの部屋コードが途切れているか、間違っています。コードは英数字4～16文字です。
join-no-code = これは部屋コードのないアドレスです。アドレスは下の欄、コードは上の欄に入れてください。
join-nobody = このコードの部屋には誰もいません。友だちのコードと比べてみてください。
join-bad-server = アドレスの例：192.168.1.20、example.org:3536、wss://example.org
join-create = この部屋を作る
connecting-title = 部屋 { $value } に入室中
connecting-server = サーバーに接続中…
connecting-players = プレイヤーに接続中：{ $reached } / { $all }
connecting-still = { $value } 再試行しています。
close-title = ゲームを閉じる？
close-warning = このゲームが提供する部屋に、まだ友だちがいます。今閉じると参加も再読み込みもできなくなり、ここを経由している人は切断されます。
close-anyway = 閉じる
close-keep-serving = 全員が出るまで部屋を維持
serving-title = 部屋を維持しています
serving-friends = 残っている人：{ $value }
serving-nobody = 全員退室しました。{ $value }秒後に閉じます
serving-about = 部屋を出ましたが、リンクはまだ使えます。全員が出るとゲームは自動で閉じます。それまで PC をスリープさせないでください。
serving-menu = メニューへ
serving-close = 今すぐ終了

## The profile

profile-title = プロフ
profile-avatar = アバター
profile-looks = 名前とアバター
profile-record = 戦績
help-tab-rules = ルール
help-tab-keys = 操作
profile-shared = 部屋のみんなには、名前、アバター、勝ち・負け・引き分けの数が見えます。
profile-tally = { $wins }勝 { $losses }敗 { $draws }分
profile-losses = 敗北
profile-draws = 引分
profile-best-score = 最高得点
profile-items = アイテム数
profile-matches = 対戦成績
profile-solo = ソロのベスト記録
profile-recent = 最近の対戦
profile-no-matches = 対戦の記録がここに出ます。
profile-figures = 得点 { $score } · ライン { $lines } · アイテム { $items }
progress-title = 成長
progress-empty = ひとり用か対戦を最後まで遊ぶと、速さ、攻撃、キー数、最適化のグラフがここに出ます。
progress-match = 対戦
progress-trend = 直近{ $value }回の平均
verdict-win = 勝ち
verdict-loss = 負け
verdict-draw = 引分
verdict-unfinished = 中断
transfer-title = データ引き継ぎ
transfer-out = 持ち出す
transfer-text-about = コードとテキストには名前、操作感、キー設定が入っています。別の端末で読み取るか貼り付けてください。
transfer-copy = コピーする
transfer-export = すべてファイルに保存
transfer-file-about = ファイルには他の設定、戦績、ベスト記録も入ります。
transfer-file-about-browser = ファイルには他の設定、戦績、ベスト記録も入ります。ブラウザのプロフィールはサーバーごとに別で、消去されることもあります。
transfer-saved = 保存先：{ $value }
transfer-in = 取り込む
transfer-paste = ここに貼り付け
transfer-paste-or-path = テキストかファイルのパスを貼り付け
transfer-in-about = 戦績と記録は今のものに追加されます。変更点は事前に確認できます。
transfer-import = 取込
transfer-question = 取り込みますか？
transfer-name = 名前は { $value } になります。
transfer-changes = 変わる設定：{ $value }。他の設定はそのままです。
transfer-no-changes = 設定は変わりません。
transfer-record = 戦績（{ $tally }）とベスト記録（{ $scores }件）を統合します。同じ対戦は二重に数えません。
transfer-done = プロフィールを取り込みました。
transfer-failed = 取り込めませんでした
transfer-foreign = Stackmates のプロフィールやリプレイでも、TETR.IO の config.ttc でもありません。
transfer-damaged = テキストが欠けたか変わっています。全体をコピーし直してください。
transfer-newer = 新しい版で書き出されたデータです。こちらのゲームを更新してください。

## The settings

settings-general = 一般
settings-touch = タッチ
settings-handling = 操作感
settings-keyboard = キー
settings-gamepad = パッド
settings-left-half = 左半分
settings-right-half = 右半分
settings-language = 言語 · Language
settings-translation = この日本語は AI モデルによる翻訳で、ネイティブの確認は受けていません。
settings-music = BGM
settings-effects = 効果音
settings-colour-blind = 色覚サポート
settings-reduced-motion = 動きを減らす
settings-live-figures = リアルタイム統計
settings-saved = 変更はすぐ反映され、settings.toml に保存されます。
settings-saved-browser = 変更はすぐ反映され、このブラウザに保存されます。
settings-reset = 初期設定に戻す
reset-title = 初期設定に戻す？
reset-text = このページの設定がすべて元に戻ります。
unit-percent = { $value }%
unit-ms = { $value } ms
unit-ms-or-instant =
    { $value ->
        [0] 即時
       *[other] { $value } ms
    }
unit-ms-or-off =
    { $value ->
        [0] オフ
       *[other] { $value } ms
    }
unit-factor-or-off =
    { $value ->
        [0] オフ
       *[other] ×{ $value }
    }
handling-das = 横タメ時間（DAS）
handling-arr = 横移動の間隔（ARR）
handling-soft-drop = ソフトドロップ（1段）
handling-drop-guard = 誤爆防止
handling-up = 上キーの回転
handling-buffer-turn = 先行回転
handling-buffer-hold = 先行ホールド
handling-soft-drop-factor = ソフトドロップ倍率
handling-das-cut = リピートの一時停止
handling-cancel-das = 方向転換でリセット
handling-soft-drop-first = 移動より落下を優先
handling-person = プレイヤー
handling-own = 個別に設定
about-handling-das = 左右を押し続けてから、ミノが連続で動き出すまでの時間。
about-handling-arr = 連続移動の1マスごとの時間。「即時」は壁まで一気に動きます。
about-handling-soft-drop = 「即時」は床まで一気に落とします。固定はしません。
about-handling-drop-guard = ミノが自然に固定された後、この時間はハードドロップを無視して、次のミノの誤爆を防ぎます。
about-handling-up = 「ルール依存」は、レトロでは左回転、それ以外では右回転です。
about-handling-buffer-turn = カウントダウン終了直前の回転が最初のミノに効きます。押したままなら、新しいミノも毎回回転します。
about-handling-buffer-hold = カウントダウン終了直前のホールドが最初のミノに効きます。押したままなら、新しいミノも毎回ホールドします。
about-handling-soft-drop-factor = 重力のこの倍の速さで落ちます。1マスの時間の代わりになります。
about-handling-das-cut = 回転や新しいピースの後、この時間だけ横移動が止まります。
about-handling-cancel-das = 片方の方向キーを離すと、もう片方は待ち時間からやり直します。
about-handling-soft-drop-first = 即時のソフトドロップ中、ピースは最初の穴を越えずに落ちます。
about-handling-person = このコンピューターの各プレイヤーが自分の設定を持てます。
about-handling-own = オフの間は、最初のプレイヤーの設定を使います。
direction-auto = ルール依存
direction-cw = 右回転
direction-ccw = 左回転
buffer-tap = 最初のミノだけ
buffer-held = 長押し中は毎回
practice-try = ここで試す
practice-stop = 終了
keys-bind = キー設定
keys-clear = 解除
keys-press-key = 「{ $value }」のキーを押してください（Esc で中止）
keys-press-button = 「{ $value }」のボタンを押してください（待つと中止）
keys-conflict = { $key } が「{ $first }」と「{ $second }」で重複しています。「{ $first }」だけが動作します。
keys-other-half = { $value }（反対側）
keys-half-about = 1つのキーボードを2人で使うときのキーです。チャットやポーズなどは、左右どちらも使っていなければ「キー」ページの設定のままです。

## Touch settings

touch-controls = 操作方法
touch-gestures = スワイプ
touch-buttons = ボタン
touch-sensitivity = 感度
touch-vibration = 振動
touch-note = iPhone のブラウザは振動できません。音が出ないときは消音モードをオフにしてください。
touch-arrange = ボタン配置
touch-arrange-upright = ボタンをドラッグで移動し、– と + で大きさを変えます。横向きの配置は端末を横にして設定します。
touch-arrange-wide = ボタンをドラッグで移動し、– と + で大きさを変えます。縦向きの配置は端末を縦にして設定します。
touch-mirror = 反転
touch-reset = リセット

## Piece colours

colours-title = ピースの色
colours-own = 標準
colours-familiar = おなじみの色
colours-about = ピースを選んでから色を選ぶこともできます。この色は自分にだけ見えます。

## Importing from TETR.IO

tetrio-title = TETR.IO から読み込む
tetrio-about = TETR.IO の Config ページで設定を書き出すと、config.ttc ができます。ここで開くか、ゲームにドロップしてください。操作設定、キー、音量を読み込みます。変更点は先に表示されます。
tetrio-path = ファイルのパスを貼り付け
tetrio-taken = ファイルから読み込む設定（ほかはそのまま）
tetrio-moved = 重複を避けて変更するキー
tetrio-left-out = 対応する設定がないもの
tetrio-foreign = これは TETR.IO の config.ttc ではありません。
tetrio-damaged = この config.ttc は途中で切れているか壊れています。もう一度書き出してください。
tetrio-bad-value = この config.ttc の { $key } は { $expected } である必要があります。
