## Shared by all screens

button-back = Back
button-cancel = Cancel
button-done = Done
button-ok = OK
default-name = Player
list-separator = {", "}
value-off = Off
value-on = On
team-free = Free agent
team-free-short = Free
team-named = Team { $value }
level-easy = Easy
level-normal = Normal
level-hard = Hard
preset-party = Party
preset-modern = Modern
preset-classic = Classic

## The menu, hosting and joining

menu-tagline = Up to six friends. Teams, items and falling blocks.
menu-nickname = Nickname
menu-return = Back to your match
menu-return-to-room = Back to your room
menu-resume = Resume your solo game
menu-bots = Against bots
menu-bots-about = Three on three, right now
menu-host = Host a room
menu-host-about = Get a code for your friends
menu-join = Join a room
menu-join-about = Enter a friend's code
menu-together = One computer
menu-together-about = Share a keyboard, add gamepads and bots
menu-solo = Solo
menu-solo-about = Sprint, dig, daily and more
menu-replays = Replays
replays-open = Open a file
replays-download = Download
download-refused-title = Nothing was saved
download-refused = This app's own browser cannot save files. To download future replays, open the link in the phone's browser. A profile can also be copied as text.
menu-settings = Settings
welcome-title = Welcome to Stackmates
welcome-question = What should your friends call you?
welcome-go = Let's go
menu-quit = Quit
settings-problem = A problem with your files
problem-unreadable = { $file } cannot be read, and is left as it is. { $cause }
problem-set-aside = { $file } was damaged. It has been renamed to { $place }, and saving goes on in a new file.
problem-converted = settings.toml was read as GBK and is now in UTF-8. Please check your nickname. The original is { $value }
problem-not-converted = settings.toml was read as GBK, and could not be saved as UTF-8. { $value }
problem-repeated = In settings.toml, { $value } is there more than once. Only one of them is used.
problem-shortened = The nickname in settings.toml is too long, and is cut to { $value }.
problem-unknown = In settings.toml, { $value } is no setting of this game, and is ignored.
problem-value = In settings.toml, { $key } must be { $expected }. Its default is used.
cause-full = The storage is full. Free some space on this device.
cause-forbidden = The game has no access to its storage. Allow it in your browser or system.
cause-missing = The file is no longer there. It may have been moved or deleted.
cause-busy = Another Stackmates is using the files. Close it and try again.
cause-too-large = The file is too large to be the game's. Check that it is the right one.
cause-encoding = Its text is not in UTF-8. Save it as UTF-8.
cause-newer = A later version of the game wrote it. Update the game.
cause-not-a-replay = This is not a Stackmates replay.
cause-damaged = The file is damaged. Try another copy of it.
cause-line = Line { $value } has a mistake. Correct it or delete it.
cause-unknown = The storage did not respond as it should. Restart the game and try again.
crash-title = The game stopped because of a bug
crash-report = Sorry. A report and any replay so far are in { $value }
host-failed = The room cannot be hosted
host-port-in-use = Port { $value } is in use, perhaps by another Stackmates on this computer. Close that program, or host on another port.
host-error = The system would not let the game use port { $value }. Check your firewall, or host on another port.
host-other-port = Use another port
join-code = Room code, or the link that the host copied
join-code-hint = Type or paste it here
join-server = The host's address, if the room is not found by itself
join-server-hint = 192.168.1.20
join-nearby = Rooms on this network
join-people = { $value ->
        [one] 1 person
       *[other] { $value } people
    }
join-go = Join
join-bad-code = A room code has 4 to 16 letters and digits.
join-bad-link = The link's room code is cut short or mistyped. A code has 4 to 16 letters and digits.
join-no-code = This is an address with no room code. Put it in the lower field, and the code in the upper one.
join-nobody = Nobody was in the room with this code. Compare it with your friend's.
join-bad-server = An address looks like 192.168.1.20, example.org:3536 or wss://example.org.
join-create = Create this room
connecting-title = Entering room { $value }
connecting-server = Calling the server...
connecting-players = Connecting to players: { $reached } of { $all }
connecting-still = { $value } The game keeps trying.
close-title = Close the game?
close-warning = Friends are still in a room that this game serves. If it closes now, nobody can join or reload, and those who play through it are cut off.
close-anyway = Close anyway
close-keep-serving = Keep serving until they leave
serving-title = Serving your friends
serving-friends = People still here: { $value }
serving-nobody = Everyone has left. Closing in { $value } s
serving-about = You have left the room, and its link still works. The game closes by itself once everyone has gone. Keep this computer awake until then.
serving-menu = To the menu
serving-close = Close now

## The profile

profile-title = Profile
profile-avatar = Avatar
profile-looks = Name and avatar
profile-record = Record
help-tab-rules = Rules
help-tab-keys = Keys
profile-shared = The others in a room see your nickname, your avatar, and your wins, losses and draws.
profile-tally = { $wins }W { $losses }L { $draws }D
profile-losses = Losses
profile-draws = Draws
profile-best-score = Best score
profile-items = Items used
profile-matches = In matches
profile-solo = Your best solo games
profile-recent = Recent matches
profile-no-matches = Your matches will show here.
profile-figures = Score { $score } · Lines { $lines } · Items { $items }
progress-title = Progress
progress-empty = Finish a game, alone or in a match, and your speed, attack, keys and finesse will be plotted here.
progress-match = Match
progress-trend = Mean of the last { $value }
verdict-win = Won
verdict-loss = Lost
verdict-draw = Draw
verdict-unfinished = Unfinished
transfer-title = Export and import
transfer-out = Take it with you
transfer-text-about = This code and the text hold your name, handling and keys. Scan it or paste the text on the other device.
transfer-copy = Copy the text
transfer-export = Save everything as a file
transfer-file-about = The file also holds your other settings, your record and your best scores.
transfer-file-about-browser = The file also holds your other settings, your record and your best scores. A browser has a separate profile for each server, and may clear it.
transfer-saved = Your profile is in { $value }
transfer-in = Bring it here
transfer-paste = Paste the text here
transfer-paste-or-path = Paste the text, or the file's path
transfer-in-about = Records and scores are added to those here. You see what changes first.
transfer-import = Import
transfer-question = Import this profile?
transfer-name = Your nickname will be { $value }.
transfer-changes = It changes settings under: { $value }. Your other settings stay.
transfer-no-changes = No setting changes.
transfer-record = Its record ({ $tally }) and its best scores ({ $scores }) are merged with yours. No match counts twice.
transfer-done = The profile has been imported.
transfer-failed = Nothing was imported
transfer-foreign = This is neither a profile nor a replay from Stackmates, nor a config.ttc from TETR.IO.
transfer-damaged = The text is cut short or changed. Please copy all of it again.
transfer-newer = A later version of the game exported this. Please update the game here.

## The settings

settings-general = General
settings-touch = Touch
settings-handling = Handling
settings-keyboard = Keyboard
settings-gamepad = Gamepad
settings-left-half = Left half
settings-right-half = Right half
settings-language = Language · 语言
settings-translation = {""}
settings-music = Music
settings-effects = Effects
settings-colour-blind = Colour-blind palette
settings-reduced-motion = Reduced motion
settings-live-figures = Live figures
settings-saved = Changes are in force at once, and are saved in settings.toml.
settings-saved-browser = Changes are in force at once, and are saved in this browser.
settings-reset = Restore the defaults
reset-title = Restore the defaults?
reset-text = Everything that you have set on this page is replaced.
unit-percent = { $value }%
unit-ms = { $value } ms
unit-ms-or-instant =
    { $value ->
        [0] Instant
       *[other] { $value } ms
    }
unit-ms-or-off =
    { $value ->
        [0] Off
       *[other] { $value } ms
    }
unit-factor-or-off =
    { $value ->
        [0] Off
       *[other] ×{ $value }
    }
handling-das = Auto-repeat delay (DAS)
handling-arr = Auto-repeat rate (ARR)
handling-soft-drop = Soft drop, for each row
handling-drop-guard = Drop guard
handling-up = The Up key turns
handling-buffer-turn = Early turn counts
handling-buffer-hold = Early hold counts
handling-soft-drop-factor = Soft drop factor (SDF)
handling-das-cut = Auto-repeat cut (DCD)
handling-cancel-das = Cancel on a change of direction
handling-soft-drop-first = Soft drop before moving
handling-person = Whose handling
handling-own = Their own handling
about-handling-das = How long Left or Right is held before the piece starts to slide.
about-handling-arr = The time between two steps of a slide. Instant goes straight to the wall.
about-handling-soft-drop = Instant goes straight to the floor, without locking the piece.
about-handling-drop-guard = For this long after a piece has locked by itself, a drop is ignored. That saves the next piece.
about-handling-up = By the rules means counter-clockwise in Classic, and clockwise in the others.
about-handling-buffer-turn = A turn in the countdown's last moment counts for the first piece. With the key held, it also turns each new piece.
about-handling-buffer-hold = A hold in the countdown's last moment counts for the first piece. With the key held, it also holds each new piece.
about-handling-soft-drop-factor = A soft drop is this many times as fast as gravity. It replaces the time for each row.
about-handling-das-cut = A slide pauses for this long after a turn or a new piece.
about-handling-cancel-das = When you let go of one direction, the other one waits its delay again.
about-handling-soft-drop-first = With an instant soft drop, a sliding piece falls into the first well instead of passing over it.
about-handling-person = Each person at this computer can have their own handling.
about-handling-own = While this is off, they use the first player's handling.
direction-auto = By the rules
direction-cw = Clockwise
direction-ccw = Counter-clockwise
buffer-tap = For the first piece
buffer-held = For every piece, if held
practice-try = Try it here
practice-stop = Stop
keys-bind = Bind a key
keys-clear = Clear it
keys-press-key = Press a key for "{ $value }", or Esc to cancel
keys-press-button = Press a button for "{ $value }", or wait to cancel
keys-conflict = { $key } is bound to both "{ $first }" and "{ $second }". It only does "{ $first }".
keys-other-half = { $value }, on the other half
keys-half-about = These keys are for two players at one keyboard. Chat, pause and the rest keep their keys from the Keyboard page, where neither half uses them.

## Touch settings

touch-controls = Play with
touch-gestures = Gestures
touch-buttons = Buttons
touch-sensitivity = Sensitivity
touch-vibration = Vibration
touch-note = An iPhone's browser cannot vibrate. If it plays no sound, turn its silent mode off.
touch-arrange = Arrange the buttons
touch-arrange-upright = Drag a button to move it, and resize it with – and +. Turn the phone to arrange the sideways buttons.
touch-arrange-wide = Drag a button to move it, and resize it with – and +. Turn the phone to arrange the upright buttons.
touch-mirror = Mirror
touch-reset = Reset

## Piece colours

colours-title = Piece colours
colours-own = Stackmates
colours-familiar = As in other games
colours-about = Or pick a piece, and then its colour. Only you see these colours.

## Importing from TETR.IO

tetrio-title = Import from TETR.IO
tetrio-about = Export your settings on TETR.IO's Config page, which gives you a file called config.ttc. Open it here, or drop it on the game. It brings your handling, keys and volume, and you see what changes first.
tetrio-path = Paste the file's path
tetrio-taken = From the file. Your other settings stay.
tetrio-moved = Keys that move out of the way
tetrio-left-out = No counterpart here
tetrio-foreign = This is not a config.ttc from TETR.IO.
tetrio-damaged = This config.ttc is cut short or damaged. Please export it again.
tetrio-bad-value = In this config.ttc, { $key } must be { $expected }.
