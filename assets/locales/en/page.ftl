## What the page says while the game loads, or when it cannot run. Use plain text and $value only.

page-loading = Loading…
page-reload = Reload
page-details = Details for a bug report
page-missing = This browser has no { $value }, which the game needs. Turn it on, or open the link in a current Chrome, Edge, Firefox or Safari.
page-missing-in-app = This app's own browser has no { $value }, which the game needs. Open the link outside the app: tap ⋯ and choose “Open in browser”.
page-missing-on-ios = This device's system has no { $value }, which the game needs. Update it to iOS 15 or later, or turn Lockdown Mode off for this site.
page-crash-at-start = The game could not start. It needs Chrome 85, iOS 15 or later, so try updating your browser or system.
page-download = The game could not be fetched. Check the connection, and that the host's game is open.
page-elsewhere = The game has gone on in another tab. You can close this one.
page-crash = The game has stopped with an error. Reloading takes your seat back.
