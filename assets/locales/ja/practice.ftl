## The practice board

practice = フリー練習
practice-about = やり直し・ヒント・テト譜
practice-undo = 元に戻す
practice-redo = やり直す
practice-hint = ヒント
practice-gravity = 落下：{ $value }
practice-paint = マスを塗る
practice-queue = ミノを指定
practice-queue-about = 先頭のミノがすぐ落ち、最後の後はランダムです。
practice-queue-wrong = { $value } はミノではありません。I O T J L S Z が使えます。
practice-items = おじゃま・アイテム
practice-garbage-about = 相殺しないとせり上がる段数
practice-items-about = 自分の盤面にすぐ効くアイテム
practice-bots = CPU：{ $value }
practice-bots-matched = 元の速さ
practice-new-board = 新しい盤面
practice-leave = 練習をやめる
practice-waiting = 操作すると再開
practice-over = 終了。戻すかリトライ
practice-won = あなたの勝ち！

## Fumens, the text in which players share boards

fumen-paste = テト譜を貼る
fumen-copy = テト譜をコピー
fumen-about = v115@ で始まる文字列か、それを含むリンクを貼り付けてください。
fumen-not-found = v115@ で始まるテト譜がありません。短縮リンクは、開いてから長いリンクをコピーしてください。
fumen-too-long = 上限の { $value } KiB を超えています。
fumen-version = このテト譜はバージョン { $value } です。読めるのは 110 と 115 だけです。
fumen-too-many-pages = 上限の { $value } ページを超えています。
fumen-cut-short = テト譜が { $value } ページ目で途切れています。全体をコピーし直してください。
fumen-piece-outside = テト譜の { $value } ページ目のミノが盤面の外にあります。
fumen-damaged = テト譜の { $value } ページ目が壊れています。
fumen-width = テト譜の幅は 10 マスですが、この盤面は { $value } マスです。
fumen-height = 地形がテト譜の { $value } 段を超えています。

## The review in the replay viewer

coach-reviewing = 振り返り中…
coach-none = 大きなミスはありません。
coach-marks = 痛かった置き方 { $value } 件
coach-mark = { $number }/{ $count }：約 { $cost } 段の損
coach-played = 実際
coach-best = CPU
coach-try = ここから試す
coach-hint = ミス
