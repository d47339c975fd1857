## What the page says while the game loads, or when it cannot run. Use plain text and $value only.

page-loading = 読込中…
page-reload = 再読込
page-details = 不具合報告用の詳細
page-missing = このブラウザではゲームに必要な { $value } が使えません。有効にするか、最新の Chrome、Edge、Firefox、Safari で開いてください。
page-missing-in-app = このアプリ内ブラウザではゲームに必要な { $value } が使えません。「···」をタップして「ブラウザで開く」を選んでください。
page-missing-on-ios = この端末はゲームに必要な { $value } に対応していません。iOS 15 以降に更新するか、このサイトのロックダウンモードをオフにしてください。
page-crash-at-start = ゲームを起動できませんでした。Chrome 85、iOS 15 以降が必要です。ブラウザやシステムを更新してみてください。
page-download = ゲームを取得できません。接続と、ホストのゲームが起動中かを確認してください。
page-elsewhere = ゲームは別のタブで続いています。このタブは閉じてかまいません。
page-crash = エラーでゲームが止まりました。再読み込みすると席に戻れます。
