## Why a room cannot be entered

failure-title = 방에 들어갈 수 없어요
failure-removed-title = 방에서 나가게 됐어요
failure-no-such-room = { $server }에 { $code } 방이 없어요.
failure-not-found = 이 네트워크와 최근 서버에서 { $code } 방을 찾지 못했어요. 코드를 확인하고, 호스트의 주소를 입력하거나 링크를 붙여 넣으세요.
failure-full = { $code } 방이 꽉 찼어요. 정원은 16명이에요.
failure-too-many-tries = 이 주소에서 온 시도, 플레이어 또는 방이 너무 많아요. 1분 기다려도 안 되면 서버 운영자에게 알려 주세요.
failure-not-listening = { $server } 서버에 연결할 수 없어요. 포트가 열려 있지 않아요. 주소가 맞는지, 호스트의 게임이 켜져 있는지 확인하세요.
failure-no-answer = { $server } 서버가 응답하지 않아요. 주소가 맞는지, 호스트와 같은 네트워크에 있는지, 호스트의 방화벽이 포트를 허용하는지 확인하세요.
failure-unknown-name = { $server } 서버에 연결할 수 없어요. 이름을 찾지 못했어요. 철자와 인터넷 연결을 확인하세요.
failure-untrusted = { $server } 서버의 인증서를 신뢰할 수 없어요. 주소와 이 컴퓨터의 날짜를 확인하거나 서버 운영자에게 알려 주세요.
failure-no-tls = { $server } 서버는 https를 지원하지 않아요. 주소 앞에 http://를 붙이세요.
failure-wrong-path = { $server }에서 응답이 오지만 게임 서버의 위치가 아니에요. 호스트와 포트 뒷부분을 확인하세요.
failure-unreachable = { $server } 서버에 연결할 수 없어요. 주소가 맞는지, 호스트의 게임이 켜져 있는지, 호스트의 방화벽이 포트를 허용하는지 확인하세요.
failure-no-multicast = 직접 연결이 되는 네트워크에 있지 않고, 서버도 중계하지 않아요. 이 컴퓨터를 네트워크에 연결하세요.
failure-locked = 방장이 { $code } 방을 잠갔어요.
failure-removed = 방장이 { $code } 방에서 내보냈어요.
failure-other-version = { $code } 방의 플레이어와 게임 버전이 달라요. 프로토콜이 상대는 { $detail }, 나는 { $ours }입니다. 숫자가 낮은 쪽이 업데이트해야 해요.
failure-no-route = { $code } 방은 있지만 플레이어에게 직접 연결할 수 없고, 서버도 중계하지 않아요. 방화벽에서 게임(UDP)을 허용하거나, VPN을 끄거나, 서버 운영자에게 중계를 켜 달라고 하세요.
failure-players-silent = { $code } 방은 있지만 플레이어가 응답하지 않아요. 게임 화면을 띄우고 연결을 확인해 달라고 하세요.
failure-no-webrtc = 이 브라우저에는 WebRTC가 없고, 서버도 중계하지 않아요. 최신 Chrome, Edge, Firefox, Safari에서 링크를 여세요.
failure-needs-tls = { $server } 서버는 https만 지원해요. 주소 앞에 https://를 붙이세요.
failure-try-https = { $failure } https 서버라면 https://{ $server } 주소를 입력하세요.
failure-bad-gateway = { $server }에서 응답이 오지만 게임 서버가 실행 중이 아니에요. 호스트가 게임을 껐을 수 있으니 새 링크를 받으세요.
failure-only-own-rooms = 이 주소는 친구의 게임으로 연결되어 친구가 만든 방에만 들어갈 수 있는데, { $code } 방은 거기 없어요. 링크를 다시 열거나 코드를 확인하세요.
failure-server-full = { $server } 서버에 방을 더 만들 수 없어요. 나중에 다시 해 보세요.

## Joining by a link

made-up-names = 수달 판다 코알라 호랑이 제비 펭귄 라마 사슴 토끼 참새 고래 여우
