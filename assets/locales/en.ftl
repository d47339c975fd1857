## Everywhere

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
menu-bots = Against bots
menu-bots-about = Three on three, right now
menu-host = Host a room
menu-host-about = Get a code for your friends
menu-join = Join a room
menu-join-about = Enter a friend's code
menu-together = One computer
menu-together-about = Share a keyboard, add gamepads and bots
menu-solo = Solo
menu-solo-about = Marathon, sprint, classic
menu-replays = Replays
menu-settings = Settings
welcome-title = Welcome to Stackmates
welcome-question = What should your friends call you?
welcome-go = Let's go
menu-quit = Quit
settings-problem = A problem with your files
problem-unreadable = A file cannot be read, and is left as it is. { $value }
problem-gbk = settings.toml is not in UTF-8 or UTF-16, so it was read as GBK. Please save it as UTF-8.
problem-value = In settings.toml, { $key } must be { $expected }. Its default is used.
host-failed = The room cannot be hosted
host-port-in-use = Port { $value } is in use, perhaps by another Stackmates on this computer. Close that program, or host on another port.
host-error = The server could not start: { $value }
host-other-port = Use another port
join-code = Room code, or the link that the host copied
join-code-hint = Type or paste it here
join-server = The host's address
join-server-hint = 192.168.1.20
join-go = Join
join-bad-code = A room code has 4 to 16 letters and digits.
join-bad-server = An address looks like 192.168.1.20, example.org:3536 or wss://example.org.
join-create = Create this room
connecting-title = Entering room { $value }
connecting-server = Calling the server...
connecting-players = Connecting to players: { $reached } of { $all }
connecting-slow = This takes longer between continents. On one network, a firewall or a VPN may be in the way.
close-title = Close the game?
close-warning = This game runs the server for your rooms. If you close it, those who are there can play on, but nobody new can join.
close-anyway = Close anyway

## Why a room cannot be entered

failure-title = The room cannot be entered
failure-removed-title = You are out of the room
failure-no-such-room = There is no room { $code } on { $server }.
failure-full = Room { $code } is full. It holds 16 people.
failure-too-many-tries = The server has had too many tries from this address. Wait a minute.
failure-unreachable = The server at { $server } cannot be reached: { $detail }. Check the address, that the host's game is open, and that their firewall lets the port through.
failure-no-multicast = This computer has no multicast route, which WebRTC needs. Connect it to a network, or on Linux run: ip route add 224.0.0.0/4 dev lo
failure-locked = The owner has locked room { $code }.
failure-removed = The owner has removed you from room { $code }.
failure-other-version = The players in room { $code } have another version of the game: protocol { $detail }, and yours is { $ours }. The side with the lower number needs to update.
failure-no-route = Room { $code } is there, but no connection to its players came about. Let the game through your firewall (UDP), turn off any VPN, or try another network. If that does not help, the server needs a TURN relay.

## The room

room-code = Room code
room-address = Address for friends
room-server-lost = The server is gone: nobody new can join until it is back
room-offline-note = Nobody else can join
room-copy = Copy invitation
room-copied = Copied
room-leave = Leave
room-rules = Rules
room-add-bot = Add a bot
room-shuffle = Shuffle teams
room-lock = Lock the room
room-unlock = Unlock
room-watch = Only watch
room-sit = Take a seat
room-spectators = Spectators: { $value }
room-party = Players here: { $value }
room-ready = I am ready
room-unready = Ready. Press to take it back
leave-title = Leave the room?
leave-room-text = The others play on. You can come back with the code, but your wins start again.
waiting-match = Waiting for the match to end
waiting-opponent = Waiting for an opponent: invite a friend or add a bot
waiting-second-team = Waiting for a second team: everyone is on the same one
waiting-you = Waiting only for you
waiting-ready = Waiting for { $value } to get ready
waiting-several =
    { $value ->
        [one] Waiting for one player to get ready
       *[other] Waiting for { $value } players to get ready
    }
waiting-person = Waiting for a person to take a seat
seat-empty = Empty
seat-empty-owner = Empty. Click to add a bot
seat-bot = Bot · { $value }
seat-you = You
seat-here = At this computer
seat-ping = { $value } ms
seat-ping-forwarded = { $value } ms, forwarded
seat-unreachable = No connection
seat-ready = Ready
seat-not-ready = Not ready
seat-wins = { $value } won here
seat-team = Team
seat-bot-level = Bot's level
seat-remove = Remove
handicap-as-room = As the room's
handicap-garbage = Share of garbage received
handicap-items = Items for single lines
handicap-short-level = Lv { $value }
handicap-short-garbage = { $value }% rows
handicap-short-items = +items

## The rules

summary-changed = { $value }, changed
summary-items =
    { $value ->
        [0] no items
        [one] 1 item
       *[other] { $value } items
    }
summary-time-limit = time limit { $value }
summary-sudden-death = sudden death from { $value }
rules-note = Changing the rules clears all ready marks.
rules-owner-only = Only the room's owner can change the rules.
rules-weights = How often each item comes
rule-preset = Preset
rule-width = Width
rule-height = Height
rule-start-level = Starting level
rule-time-limit = Time limit
rule-sudden-death = Sudden death from
rule-scoring = Score for x lines
rule-garbage = Clears attack
rule-rise-limit = Most rows rising at once
rule-balance-teams = Boost smaller teams
rule-strict-top = Out once over the top
rule-draw = Pieces
rule-preview = Pieces previewed
rule-hold = Hold
rule-ghost = Ghost piece
rule-kicks = Wall kicks
rule-half-turn = Half turn
rule-spins = Spins
rule-lock = A piece locks
rule-item-lines = Lines for a first item
rule-item-slots = Items held
scoring-squared = 100·x²
scoring-per-line = 100·x
draw-bag = Bag of 7
draw-uniform = Any of 7
draw-turned = Any of 19
lock-timed = After a delay
lock-gravity = On landing
about-rule-preset = Party has all items, Modern has none, and Classic plays like the old games.
about-rule-width = The columns of every board.
about-rule-height = The rows of every board.
about-rule-start-level = Pieces fall faster at a higher level. It rises every 10 lines.
about-rule-time-limit = When the time is up, the living team with the highest score wins.
about-rule-sudden-death = From then on, a row that nothing removes rises on every board every 10 seconds.
about-rule-scoring = With x², clearing many lines at once is worth far more.
about-rule-garbage = Large clears, spins and combos send rows to an opponent.
about-rule-rise-limit = The rest of the waiting rows rise after later pieces.
about-rule-balance-teams = A smaller team's attacks grow by the ratio of the teams' sizes.
about-rule-strict-top = A player is out as soon as one cell rests above the board.
about-rule-draw = A bag deals each of the seven once before it repeats. All boards get the same order.
about-rule-preview = How many coming pieces are shown.
about-rule-hold = A piece can be put aside for later, once for each piece.
about-rule-ghost = An outline shows where the piece will land.
about-rule-kicks = A blocked turn tries nearby places.
about-rule-half-turn = One key turns a piece upside down.
about-rule-spins = A T that is turned into a tight place attacks harder.
about-rule-lock = With a delay, a piece that has landed can still slide for half a second.
about-rule-item-lines = The smallest clear that earns an item. Each further line earns another.
about-rule-item-slots = Items earned beyond this number are lost.

## Items. The value is the number of rows, or 0 for the kind as such.

item-add-rows =
    { $value ->
        [0] Add rows
        [one] Add 1 row
       *[other] Add { $value } rows
    }
item-remove-rows =
    { $value ->
        [0] Remove rows
        [one] Remove 1 row
       *[other] Remove { $value } rows
    }
item-clear = Clear
item-speed-up = Speed up
item-slow-down = Slow down
item-collapse = Collapse
item-quake = Quake
item-scatter = Scatter
item-bomb = Bomb
item-swap = Swap
item-strip = Strip
item-shield = Shield
about-item-add-rows = Up to three rows with a hole each rise at once.
about-item-remove-rows = Up to three bottom rows vanish.
about-item-clear = The whole stack vanishes.
about-item-speed-up = Pieces fall much faster for a while.
about-item-slow-down = Pieces fall slowly for a while.
about-item-collapse = Cells fall down their columns, and full rows vanish.
about-item-quake = Each row shifts sideways.
about-item-scatter = Random cells vanish and leave holes.
about-item-bomb = A crater opens, and its cells land elsewhere.
about-item-swap = You and the target trade stacks.
about-item-strip = The target loses all held items.
about-item-shield = Stops the next item from an opponent.
items-none =
    { $value ->
        [one] Clear a line to earn an item
       *[other] Clear { $value } or more lines at once to earn items
    }
items-kept = Not now. You keep the item
items-helps = { $value }: on yourself
items-harms = { $value }: on your target
landing-no-effect = No effect
landing-blocked = Blocked

## The match

stat-hold = Hold
stat-next = Next
stat-score = Score
stat-lines = Lines
stat-lines-left = To go
stat-level = Level
stat-waiting = Incoming
stat-time = Time
stat-time-left = Time left
stat-sudden-death = Floor rises
stat-seconds = { $value } s
clear-four = Four lines!
clear-spin = Spin!
clear-mini-spin = Mini spin
clear-perfect = All clear!
clear-back-to-back = Back to back
clear-combo = Combo { $value }
feed-empty = Attacks and items will show here.
feed-attack =
    { $value ->
        [one] Attack, 1 row
       *[other] Attack, { $value } rows
    }
feed-cancelled =
    { $value ->
        [0] Help, with no rows waiting
        [one] Cancelled 1 row
       *[other] Cancelled { $value } rows
    }
feed-out = Knocked out
feed-seat = Seat { $value }
board-out = Out
board-away = Bot minding
play-menu = Menu
play-go = Go!
play-continue = Continue
play-pause-all = Pause for everyone
play-resume-all = Resume for everyone
play-give-up = Give up and watch
play-skip = Skip to the result
play-leave = Leave the room
play-goes-on = The match goes on behind this menu.
play-paused = Paused
play-paused-by-you = Press { $value } to resume.
play-paused-by-owner = The room's owner will resume the match.
play-returning = Taking your seat back...
play-minded = A bot minds your board meanwhile.
play-benched = Your connection kept stalling the others. A bot minds your board until it has been steady for 10 seconds.
play-waiting-for = Waiting for { $value }...
play-waiting-for-players = Waiting for the players...
play-no-majority = Reconnecting for { $value } more seconds.
play-unrecorded = Play on against bots, unrecorded
net-rollbacks = Network · { $value } rollbacks
net-figures = { $ping } ms · { $loss }% loss
net-depth = Rollback { $value }
net-direct = direct
net-via = via { $value }
net-spectator = a spectator

## Keys

hint-choose = Choose
hint-press = Press
hint-help = Help
hint-move = Move
hint-turn = Turn
hint-half-turn = 180°
hint-drop = Drop
hint-hold = Hold
hint-use = Use item
hint-use-on = on seat
hint-discard = Discard
hint-aim = Aim
hint-watch = Pick a board to watch
hint-chat = Chat
hint-menu = Menu
hint-menu-to-skip = Menu, or skip to the result
help-title = How to play
help-rules = Fill rows to clear them. A player whose stack reaches the top is out, and the last team standing wins.
help-attacks = Clearing several rows at once, spinning a T into place and clearing with piece after piece all send rows to the opponent that you aim at. They first cancel your own incoming rows; aimed at a teammate, they cancel theirs.
help-items = Clearing two or more rows earns items. Round ones help, and go to you; square ones harm, and go to your target.
help-use-on = Use the item on that seat
help-mouse = A click on a board aims at it, and a right click uses the item there.
control-left = Move left
control-right = Move right
control-soft-drop = Soft drop
control-drop = Drop
control-turn = Turn
control-turn-cw = Turn clockwise
control-turn-ccw = Turn counter-clockwise
control-half-turn = Half turn
control-hold = Hold
control-use-item = Use the item
control-discard-item = Discard the item
control-aim-next = Aim at the next board
control-aim-previous = Aim at the one before
control-use-on = Use the item on seat { $value }
control-chat = Chat
control-pause = Pause
control-restart = Restart
control-menu = Menu (also Esc)
control-network = Network figures
control-mute = Mute
control-fullscreen = Fullscreen

## Chat

chat-hint = { $value } to chat
chat-open-hint = Say something
chat-to-all = To everyone
chat-to-team = To your team
chat-too-fast = Too fast. Wait a second.
chat-newest = Latest
chat-speaker = { $value }:{" "}
chat-team-speaker = {"[Team]"} { $value }:{" "}
chat-joined = { $value } joined
chat-left = { $value } is no longer in the room
chat-new-owner = { $value } now owns the room

## The results

end-win = { $value } wins!
end-draw = A draw
end-solo = { $value } points
end-abandoned = The match was abandoned
end-desync = The match went out of sync
results-wins = Wins
results-attack = Attack
results-pace = Pieces/s
results-items = Items
results-used = used
results-received = got
results-rematch = Rematch
results-to-room = Room
results-watch = Replay
results-replay = Saved as { $value }
plot-height = Stack height
plot-attack = Attack so far
results-not-saved = Saving failed: { $value }
results-unrecorded = Played on unrecorded
results-desync-saved = The log and the state are saved in { $value }

## The profile

profile-title = Profile
profile-avatar = Avatar
profile-shared = The others in a room see your nickname, your avatar, and your wins, losses and draws.
profile-tally = { $wins }W { $losses }L { $draws }D
profile-losses = Losses
profile-draws = Draws
profile-best-score = Best score
profile-items = Items used
profile-recent = Recent matches
profile-no-matches = Your matches will show here.
profile-figures = Score { $score } · Lines { $lines } · Items { $items }
verdict-win = Won
verdict-loss = Lost
verdict-draw = Draw
verdict-unfinished = Unfinished

## The settings

settings-general = General
settings-handling = Handling
settings-keyboard = Keyboard
settings-gamepad = Gamepad
settings-left-half = Left half
settings-right-half = Right half
settings-language = Language · 语言
language-english = English
language-simplified = 简体中文
language-traditional = 繁體中文
settings-music = Music
settings-effects = Effects
settings-colour-blind = Colour-blind palette
settings-reduced-motion = Reduced motion
settings-saved = Changes are in force at once, and are saved in settings.toml.
settings-reset = Restore the defaults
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
handling-das = Auto-repeat delay (DAS)
handling-arr = Auto-repeat rate (ARR)
handling-soft-drop = Soft drop, for each row
handling-drop-guard = Drop guard
handling-up = The Turn key (Up) goes
handling-buffer-turn = Turn before a spawn
handling-buffer-hold = Hold before a spawn
about-handling-das = How long Left or Right is held before the piece starts to slide.
about-handling-arr = The time between two steps of a slide. Instant goes straight to the wall.
about-handling-soft-drop = Instant goes straight to the floor, without locking the piece.
about-handling-drop-guard = For this long after a piece has locked by itself, a drop is ignored. That saves the next piece.
about-handling-up = By the rules means counter-clockwise in Classic, and clockwise in the others.
about-handling-buffer-turn = A turn in the countdown's last moment counts for the first piece. With the key held, it also turns each new piece.
about-handling-buffer-hold = A hold in the countdown's last moment counts for the first piece. With the key held, it also holds each new piece.
direction-auto = By the rules
direction-cw = Clockwise
direction-ccw = Counter-clockwise
buffer-tap = At the start
buffer-held = At the start, and while held
practice-try = Try it here
practice-stop = Stop
keys-bind = Bind a key
keys-clear = Clear it
keys-press-key = Press a key for "{ $value }", or Esc to cancel
keys-press-button = Press a button for "{ $value }", or wait to cancel
keys-conflict = { $key } is bound to both "{ $first }" and "{ $second }". It only does "{ $first }".
keys-other-half = { $value }, on the other half
keys-half-about = These keys are for two players at one keyboard. Chat, pause and the rest keep their keys from the Keyboard page, where neither half uses them.

## Several people at one computer

party-title = Players at this computer
party-device = Plays with
party-left = Keyboard, left
party-right = Keyboard, right
party-pad = Gamepad { $value }
party-your-pad = The gamepad last pressed is number { $value }.
party-unheard-pad = Nothing has come from gamepad { $value } yet. Plug it in and press a direction.
party-no-seat = No free seat
party-add = Add a player
party-remove = Remove

## Solo

mode-marathon = Marathon
mode-marathon-about = Play for as long as you can. Every 10 lines raise the level, and with it the speed.
mode-sprint = Sprint
mode-sprint-about = Clear 40 lines as fast as you can.
mode-score-attack = Score attack
mode-score-attack-about = Score as much as you can in two minutes. Four lines at once are worth 16 single ones.
mode-classic-about = As the old games had it: one preview, no hold, no kicks, and it is over once the stack passes the top.
solo-start = Start
solo-speed = Starting speed
solo-speed-value = { $speed } (level { $level })
solo-board = Board
solo-best-scores = The best under these rules
solo-best = Best
solo-figures =
    { $lines ->
        [one] 1 line in { $time }
       *[other] { $lines } lines in { $time }
    }
solo-pace = Pieces { $pieces } · { $pace } a second · Level { $level }
solo-prompt = Press { $value } to start
solo-ready = Ready
solo-end = End the game
solo-new-record = A new record!
solo-finished = Finished!
solo-game-over = Game over
solo-place = Number { $value } among your best
solo-again = Play again

## Replays

replays-cap = The newest { $value } MB of replays are kept, and those of all best scores.
replays-damaged = This replay cannot be played
viewer-leap = 5 seconds
viewer-speed = Speed
viewer-step = One frame
