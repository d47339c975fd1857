## Items. $value is the number of rows, or 0 when the text names the kind of item in general.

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
items-neediest = { $value }: on the highest stack
items-harms = { $value }: on your target
landing-no-effect = No effect
landing-blocked = Blocked
hit-from = from { $value }
hit-rows = +{ $rows } from { $name }
hit-help = -{ $rows } thanks to { $name }

## The match

stat-hold = Hold
stat-next = Next
stat-score = Score
stat-lines = Lines
stat-lines-left = To go
stat-level = Level
stat-wave = Wave
stat-waiting = Incoming
stat-time = Time
stat-time-left = Time left
stat-sudden-death = Floor rises
stat-seconds = { $value } s
figure-keys = Keys a piece
figure-faults = Finesse faults
figure-fault-percent = Finesse faults, % of pieces
figure-pace-short = PPS
figure-attack-short = APM
figure-keys-short = KPP
figure-faults-short = Faults
clear-four = Four lines!
clear-spin = Spin!
clear-mini-spin = Mini spin
clear-perfect = All clear!
clear-back-to-back = Back to back
clear-combo = Combo { $value }
feed-empty = Attacks and items will show here.
feed-race = The first to the goal wins. Nobody attacks.
feed-attack =
    { $value ->
        [one] Attack, 1 row
       *[other] Attack, { $value } rows
    }
feed-cancelled =
    { $value ->
        [one] Cancelled 1 row
       *[other] Cancelled { $value } rows
    }
feed-helped =
    { $value ->
        [one] Took away 1 row
       *[other] Took away { $value } rows
    }
feed-out = Knocked out
feed-seat = Seat { $value }
board-out = Out
board-away = Bot minding
board-late = Late
board-returning = Back in { $value }
bench-short = Bench
bench-coming = To the bench
bench-return =
    { $value ->
        [one] 1 more line to return
       *[other] { $value } more lines to return
    }
bench-no-return = Too late to return
bench-help = Every { $value } lines take a row from a teammate.
score-knock-outs = { $value } KO
status-you = You
status-watching = You are watching
status-out = You are out
status-out-by = You are out, knocked out by { $value }
status-shown = Watching { $value }
play-menu = Menu
play-go = Go!
play-continue = Continue
play-pause-all = Pause for everyone
play-resume-all = Resume for everyone
play-give-up = Give up and watch
play-skip = Skip to the result
play-end = End the match
play-leave = Leave the room
play-goes-on = The match goes on behind this menu.
play-paused = Paused
play-paused-by-you = Press { $value } to resume.
play-paused-in-menu = Resume it from the menu.
play-paused-by = { $value } can resume the match.
play-returning = Taking your seat back...
play-minded = A bot minds your board meanwhile.
play-waiting-for = Waiting for { $value }...
play-waiting-for-players = Waiting for the players...
play-no-majority = Reconnecting for { $value } more seconds.
play-unrecorded = Play on against bots, unrecorded
give-up-title = Give up?
give-up-button = Give up
give-up-text = You will be out for the rest of this match, and can only watch.
end-match-title = End the match?
end-match-text = Nobody wins it, and the players who are away cannot come back to it.
unrecorded-title = Play on alone?
unrecorded-button = Play on
unrecorded-text = Bots take the other seats. The match no longer counts, and the others cannot come back to it.
net-rollbacks = Network · { $value } rollbacks
net-figures = { $ping } ms · { $loss }% loss
net-depth = Rollback { $value }
net-direct = direct
net-via = via { $value }
net-server = via the server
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
control-drop-one-row = Down one row
control-sonic-drop = Down to the floor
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
chat-no-team = No teammate would hear this
chat-too-fast = Too fast. Wait a second.
chat-type = Type
chat-newest = Latest
chat-speaker = { $value }:{" "}
chat-team-speaker = {"[Team]"} { $value }:{" "}
chat-joined = { $value } joined
chat-left = { $value } is no longer in the room
chat-new-owner = { $value } now owns the room
chat-removed = The owner has removed { $value }
chat-renamed = { $name } is now called { $value }
chat-watches = { $value } now only watches
chat-waits-for-seat = { $value } is waiting for a seat
chat-seated = { $value } has taken a seat
chat-team = { $name } now plays as: { $value }
chat-handicap = { $name } now has a handicap: { $value }
chat-no-handicap = { $value } no longer has a handicap
chat-bot = The bot { $name } plays at: { $value }
chat-rules = New rules: { $value }. Everyone gets ready again.
chat-series = The room now plays: { $value }
chat-adjusting = The handicaps now adjust after each match
chat-not-adjusting = The handicaps now stay as they are
chat-locked = The room is locked
chat-unlocked = The room is open again
phrase-cheer = Let's go!
phrase-praise = Nice one!
phrase-help = Help me!
phrase-warn = Watch out!
phrase-thanks = Thanks!
phrase-oops = Oops!
phrase-good-game = Good game
phrase-again = One more?

## Solo

mode-marathon = Marathon
mode-marathon-about = Play for as long as you can. Every 10 lines raise the level, and with it the speed.
mode-sprint = Sprint
mode-sprint-about = Clear 40 lines as fast as you can.
mode-score-attack = Score attack
mode-score-attack-about = Score as much as you can in two minutes. Four lines at once are worth 16 single ones.
mode-classic-about = As the old games had it: one preview, no hold, no kicks, and it is over once the stack passes the top.
mode-dig = Dig
mode-dig-about = Dig through the garbage as fast as you can. Reaching the top costs only time.
mode-survival = Survival
mode-survival-about = Last as long as you can. Every 20 seconds brings a larger wave of garbage, and your clears push it back.
mode-daily = Daily
mode-daily-about = Score as much as you can in three minutes of garbage waves. Everyone gets the same game today, and may try as often as they like.
daily-date = { $value } (UTC)
daily-next = The next one comes in { $hours } h { $minutes } min.
daily-best-scores = Each day's best
daily-new-best = Your best of the day!
daily-copy = Copy result
daily-copy-best = Copy today's best
daily-result =
    { $lines ->
        [one] Stackmates daily { $date }: { $score } points, { $lines } line in { $time }
       *[other] Stackmates daily { $date }: { $score } points, { $lines } lines in { $time }
    }
race-best = Race your best
race-about = Your best run plays beside you, and every 10 lines show who is ahead.
race-no-run = Finish one sprint, and you can race its replay.
race-no-replay = The replay of your best run is missing or damaged.
race-best-run = Best run
race-other-run = Next best
race-lines = { $value } lines
solo-start = Start
solo-speed = Starting speed
solo-speed-value = { $speed } (level { $level })
solo-board = Board
solo-rows = Garbage rows
solo-best-scores = The best under these rules
solo-best = Best
solo-progress = { $lines } of { $goal }
solo-figures =
    { $lines ->
        [one] 1 line in { $time }
       *[other] { $lines } lines in { $time }
    }
solo-pace = Pieces { $pieces } · { $pace } a second · Level { $level }
solo-pace-in-waves = Pieces { $pieces } · { $pace } a second · Wave { $level }
solo-prompt = Press { $value } to start
solo-prompt-touch = Tap to start
solo-ready = Ready
solo-end = End the game
solo-end-title = End this game?
solo-restart-title = Start again?
solo-end-text = This game cannot be continued afterwards. A score among your best is kept.
solo-new-record = A new record!
solo-finished = Finished!
solo-game-over = Game over
solo-place = Number { $value } among your best
solo-again = Play again

## Replays

replays-cap = { $used } of { $cap } MB used. When it is full, the oldest that are not kept are deleted.
replays-all = All
replays-kept = Kept
replays-next = Oldest
replays-keep = Keep
replays-none-kept = Press Keep beside a replay to keep it for good.
replays-none-next = No replay here will be deleted.
replays-damaged = This replay cannot be played
replays-not-stored = This browser cannot store replays. Download those that you want before you close the page.
viewer-leap = 5 seconds
viewer-speed = Speed
viewer-step = One frame

## Learning to play

warm-up = Warm up
warm-up-learn = Learn to play
lessons-done-title = That is all!
lessons-done = Fill whole rows to clear them. Play on for as long as you like.
help-tab-controls = Controls
guide-drag = Drag left or right anywhere, and the piece follows.
guide-tap = Tap the right side to turn clockwise, or the left side to turn back.
guide-drag-down = Drag down slowly to lower the piece row by row.
guide-flick-down = Flick straight down and let go. The piece lands on its outline.
guide-flick-up = Flick up to put the piece aside for later.
guide-drag-item = Tap your item to use it, or drag it onto any board.
guide-tap-board = Tap another player's board to send your attacks there.
guide-move = Press these to move the piece. Hold one to slide.
guide-turn = Press one of these to turn the piece.
guide-soft-drop = Hold this to lower the piece faster.
guide-drop = Press this, and the piece lands on its outline at once.
guide-hold = Press this to put the piece aside for later.
guide-item = Press this to use the item under your board.
guide-aim = Press this to choose who gets your attacks.
guide-reminder = Drag to move.{"\u000A"}Tap to turn.{"\u000A"}Flick down to drop.
help-drops-title = The two drops
help-drops = A soft drop only lowers the piece, which can still be moved. A drop lands it at once, for good.
help-ghost = The outline at the bottom shows where the piece will land.
help-hold = Holding puts the falling piece aside, and brings back the one held before. It works once for each piece.
help-meter-title = The red meter
help-meter = It counts the rows that opponents have sent you. The bright ones rise after your next piece, unless it clears a row.
