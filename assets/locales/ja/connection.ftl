## Why a room cannot be entered

failure-title = 部屋に入れません
failure-removed-title = 部屋から外されました
failure-no-such-room = { $server } に部屋 { $code } はありません。
failure-not-found = このネットワークにも前回のサーバーにも部屋 { $code } がありません。コードを確認し、ホストのアドレスかリンクを入力してください。
failure-full = 部屋 { $code } は満員です（定員16人）。
failure-too-many-tries = このアドレスからの試行、プレイヤー、部屋が多すぎます。1分待っても直らなければ、サーバーの管理者に連絡してください。
failure-not-listening = サーバー { $server } に接続できません。ポートが待ち受けていません。アドレスと、ホストのゲームが起動中かを確認してください。
failure-no-answer = サーバー { $server } が応答しません。アドレス、ホストと同じネットワークにいるか、ホストのファイアウォールがポートを許可しているかを確認してください。
failure-unknown-name = サーバー { $server } に接続できません。名前が見つかりません。つづりとネット接続を確認してください。
failure-untrusted = サーバー { $server } の証明書は信頼できません。アドレスとこの端末の日付を確認するか、サーバーの管理者に連絡してください。
failure-no-tls = サーバー { $server } は https 非対応です。アドレスの先頭を http:// にしてください。
failure-wrong-path = { $server } から応答はありますが、ゲームのサーバーではありません。ホスト名とポートの後ろを確認してください。
failure-unreachable = サーバー { $server } に接続できません。アドレス、ホストのゲームが起動中か、ホストのファイアウォールのポート許可を確認してください。
failure-no-multicast = 直接通信できるネットワークになく、サーバーも中継しません。この端末をネットワークに接続してください。
failure-locked = 部屋 { $code } はロック中です。
failure-removed = 部屋主があなたを部屋 { $code } から外しました。
failure-other-version = 部屋 { $code } のプレイヤーとはゲームのバージョンが違います。プロトコルは相手が { $detail }、あなたが { $ours } です。数字の小さい側は更新が必要です。
failure-no-route = 部屋 { $code } はありますが、プレイヤーに直接つながらず、サーバーも中継しません。ファイアウォールでゲーム（UDP）を許可するか、VPN を切るか、サーバーの管理者に中継の有効化を頼んでください。
failure-players-silent = 部屋 { $code } はありますが、プレイヤーが応答しません。ゲームを前面に出し、接続を確認してもらってください。
failure-no-webrtc = このブラウザは WebRTC 非対応で、サーバーも中継しません。最新の Chrome、Edge、Firefox、Safari で開いてください。
failure-needs-tls = サーバー { $server } は https 専用です。アドレスの先頭を https:// にしてください。
failure-try-https = { $failure } https 対応なら https://{ $server } と入力してください。
failure-bad-gateway = { $server } から応答はありますが、ゲームのサーバーが動いていません。ホストがゲームを閉じたのかもしれません。新しいリンクをもらってください。
failure-only-own-rooms = このアドレスは友だちのゲームのもので、その人が作った部屋にしか入れません。{ $code } はその中にありません。リンクを開き直すか、コードを確認してください。
failure-server-full = サーバー { $server } は部屋がいっぱいです。後でもう一度お試しください。

## Joining by a link

made-up-names = ラッコ パンダ コアラ トラ ツバメ ヤモリ ラマ シカ ウサギ スズメ クジラ キツネ
