## What the page says while the game loads, or when it cannot run. Use plain text and $value only.

page-loading = 로딩 중…
page-reload = 새로고침
page-details = 버그 신고용 정보
page-missing = 이 브라우저에는 게임에 필요한 { $value } 기능이 없어요. 기능을 켜거나 최신 Chrome, Edge, Firefox, Safari에서 링크를 여세요.
page-missing-in-app = 이 앱의 내장 브라우저에는 게임에 필요한 { $value } 기능이 없어요. ··· 버튼을 누르고 “브라우저에서 열기”를 고르세요.
page-missing-on-ios = 이 기기는 게임에 필요한 { $value } 기능을 지원하지 않아요. iOS 15 이상으로 업데이트하거나 이 사이트의 차단 모드를 꺼 주세요.
page-crash-at-start = 게임을 시작하지 못했어요. Chrome 85, iOS 15 이상이 필요하니 브라우저나 시스템을 업데이트해 보세요.
page-download = 게임을 받지 못했어요. 연결 상태와 호스트의 게임이 켜져 있는지 확인하세요.
page-elsewhere = 게임이 다른 탭에서 이어지고 있어요. 이 탭은 닫아도 돼요.
page-crash = 오류로 게임이 멈췄어요. 새로고침하면 자리로 돌아가요.
