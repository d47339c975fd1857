## The room

room-code = Room code
room-link = Link for friends
room-link-and-others = Link for friends. Other addresses:
room-copy = Copy link
room-share = Share link
room-share-text = Come and play Stackmates with me!
room-server-lost = The server is gone: nobody new can join until it is back
room-offline-note = Nobody else can join
room-copied = Copied
room-leave = Leave
room-more = More
room-rename = Change name
room-mode = Mode
room-balance = Balance
room-one-team = Everyone plays on one team
room-add-bot = Add a bot
room-shuffle = Shuffle teams
room-list = Show on LAN
room-unlist = Hide on LAN
room-lock = Lock the room
room-unlock = Unlock
room-watch = Only watch
room-sit = Take a seat
room-ask-for-seat = Ask for a seat
room-spectators = Spectators: { $value }
room-removed = Removed: { $value }
room-party = Players here: { $value }
room-ready = I am ready
room-unready = Ready. Press to take it back
invite-title = Invite friends
invite-scan = Scan to join.
invite-this-network = This network only
invite-this-network-about = For friends elsewhere, use "Invite from anywhere" in the desktop game.
invite-this-computer = This computer only
invite-this-computer-about = For others, connect to a network, or use a public server.
invite-no-page = No browser game here
invite-no-page-about = Friends need the desktop game. A complete download of Stackmates lets phones join too.
leave-title = Leave the room?
leave-room-text = The others play on. You can come back with the code.
leave-owner-text = The others play on, and one of them takes over the room. You can come back with the code.
leave-alone-text = Nobody else is here, so the room closes. Its bots, rules and wins are not kept.
leave-match-text = You are still in the match. Leaving gives it up.
remove-title = Remove this player?
remove-text = { $value } is put out of the room, and can come back only if you allow it.
hand-over-title = Hand over the room?
hand-over-text = { $value } will own the room and set its rules. Only they can hand it back.
shuffle-title = Shuffle the teams?
shuffle-text = The teams as they are now are lost.
waiting-match = Waiting for the match to end
waiting-opponent = Waiting for an opponent: invite a friend or add a bot
waiting-teammate = Waiting for a teammate: invite a friend or add a bot
room-new-title = Nobody is here: this room is new
room-new-text = There was no room { $value }, so your link has opened it. If your friends are waiting already, a letter of the code may be wrong.
room-new-correct = Correct the code
waiting-second-team = Waiting for a second team: everyone is on the same one
waiting-you = Waiting only for you
waiting-ready = Waiting for { $value } to get ready
waiting-several =
    { $value ->
        [one] Waiting for one player to get ready
       *[other] Waiting for { $value } players to get ready
    }
waiting-person = Waiting for a person to take a seat
waiting-seat = Every seat is taken. You watch until one is free
waiting-edit = Waiting for { $value } to finish a change
seat-empty = Empty
seat-empty-owner = Empty. Press to add a bot
seat-you = You · Change name
seat-bot = Bot · { $value }
seat-here = At this computer
seat-ping = { $value } ms
seat-ping-forwarded = { $value } ms, forwarded
seat-ping-relayed = { $value } ms, via server
seat-unreachable = No connection
seat-ready = Ready
seat-not-ready = Not ready
seat-wins = { $value } won here
seat-series-wins = { $wins } of { $goal }
seat-beginner = Beginner
seat-team = Team
seat-bot-level = Bot's level
seat-remove = Remove
seat-hand-over = Make owner
seat-allow-back = Allow back
seat-give = Give this seat to { $value }
seat-offer = Press to seat { $value }
handicap-as-room = As the room's
handicap-garbage = Share of garbage received
handicap-items = Items for single lines
handicap-rows = Extra rows a minute
handicap-lives = Extra lives
handicap-short-level = Lv { $value }
handicap-short-garbage = { $value }% rows
handicap-short-items = +items
handicap-short-rows = +{ $value } rows/min
handicap-short-lives =
    { $value ->
        [one] +1 life
       *[other] +{ $value } lives
    }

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
summary-lives = { $value } lives
summary-waves =
    { $value ->
        [one] 1 wave
       *[other] { $value } waves
    }
summary-goal = { $value } lines
summary-first-to = First to { $value }
rules-note = Changing the rules clears all ready marks.
rules-owner-only = Only the room's owner can change the rules.
rules-weights = How often each item comes
rules-details = Detailed rules
rules-saved = Saved rules
rules-name = A name for these rules
rules-save = Save
rules-replace = Replace
rules-none-saved = Rules that you save here can be used again in any room of yours.
rules-press-to-use = Press a set of rules to use it.
rules-full = The list holds { $value } sets. Delete one to save another.
rules-delete = Delete
rules-delete-title = Delete these rules?
rules-delete-text = "{ $value }" cannot be brought back.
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
rule-lives = Lives
rule-team-lives = The team's lives
rule-bench = Bench
rule-waves = Waves
rule-goal = Lines for each player
rule-duration = Length
rule-series = Series
rule-mess = Messy garbage
rule-delay = Delay before rows rise
rule-targeting = Attacks go to
targeting-in-turn = Each in turn
targeting-attacker = Your attacker
targeting-leader = The leader
spins-t = T only
spins-all = All pieces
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
about-rule-time-limit = When the time is up, the side that is ahead wins.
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
about-rule-spins = A piece that is turned into a tight place attacks harder.
about-rule-lock = With a delay, a piece that has landed can still slide for half a second.
about-rule-item-lines = The smallest clear that earns an item. Each further line earns another.
about-rule-item-slots = Items earned beyond this number are lost.
about-rule-lives = A player who loses a life returns on an empty board, safe for five seconds.
about-rule-team-lives = Every stack that reaches the top costs the whole team a life.
about-rule-bench = In a team, a knocked-out player gets a small board. Its lines help teammates, and earn a way back in.
about-rule-waves = Each lasts 20 seconds, and is harder than the one before.
about-rule-goal = A team's lines are added up, so a strong player can carry the others.
about-rule-duration = With equal knock-outs, the side that fell less often wins, and then the higher score.
about-rule-series = Matches follow each other until one side has this many wins. A podium ends the series.
about-rule-mess = The chance that the hole moves from one row of an attack to the next.
about-rule-delay = Rows wait at least this long, which leaves time to cancel them.
about-rule-targeting = Whom a player attacks who has not picked a board.

## The results

end-win = { $value } wins!
end-you-win = You win!
end-you-lose = You lose
end-draw = A draw
end-solo = { $value } points
end-abandoned = The match was abandoned
end-desync = The match went out of sync
end-cut-short = Cut short
end-why-last = { $value } was the last one standing
end-why-time = Time ran out, and { $value } had the most points
end-why-ahead = Time ran out, and { $value } was ahead
end-coop-won = Wave { $wave } beaten, with { $score } points
end-coop-lost = Fell in wave { $wave }, with { $score } points
end-why-lines = { $value } reached the goal first
end-why-time-draw = Time ran out with equal points
end-why-tie = { $value } tied for first place
end-why-draw = The last sides finished at the same moment
end-why-abandoned = Too few players were left to finish it
end-why-desync = This is a bug in the game, and the match does not count
results-wins = Wins
results-attack = Attack
results-attack-rate = Attack a min
results-knocked-out = Knocked out
results-pace = Pieces/s
results-players = Players
results-plots = Plots
results-items = Items
results-used = used
results-received = got
results-rematch = Rematch
results-to-room = Room
results-watch = Watch replay
results-next-rules = Next: { $value }
results-no-replay = The replay could not be saved
plot-height = Stack height
plot-attack = Attack so far
results-not-saved = Saving failed. { $value }
results-unrecorded = Played on unrecorded
results-desync-saved = A report is in the game's data folder

## Several people at one computer

party-title = Players at this computer
party-device = Plays with
party-left = Keyboard, left
party-right = Keyboard, right
party-pad = Gamepad { $value }
party-your-pad = The gamepad last pressed is number { $value }.
party-unheard-pad = Nothing has come from gamepad { $value } yet. Plug it in and press a direction.
party-no-seat = No free seat
party-full = Every seat is taken
party-needs-keys = They need a keyboard. Touch plays only your board.
party-add = Add a player
party-remove = Remove

## Inviting over the internet

anywhere-title = Invite from anywhere
anywhere-is-open = The internet link is on
anywhere-has-failed = No internet link yet
anywhere-command = Your tunnel
anywhere-cloudflared = Cloudflare
anywhere-ssh = SSH tunnel
anywhere-router = Router
anywhere-command-about = The tunnel service of your program { $value } will carry your friends' traffic to this computer.
anywhere-cloudflared-about = Cloudflare will carry your friends' traffic to this computer, under its terms of use.
anywhere-ssh-about = The service { $value } will carry your friends' traffic to this computer.
anywhere-router-about = Your own router will carry your friends' traffic to this computer, and the link shows your internet address.
anywhere-stun = Play and chat are encrypted, and go directly between players where they can. For that, each player asks { $value } for their own address.
anywhere-open = Get the link
anywhere-retry = Try again
anywhere-trust = Trust this key
anywhere-stop = Close the link
anywhere-opening = Getting the link...
anywhere-slow = The tunnel has not answered yet. Your network may block it. Wait a little longer, or close the link and choose another way.
anywhere-new-link = Friends can now join from anywhere, at { $value }
anywhere-unknown-key = This computer has not met { $value } before. It shows the key below. If you trust it, no other key will be accepted from now on.
anywhere-plain-http = The link is plain http, so some browsers warn before they open it. If friends get no answer, let the game through this computer's firewall.
anywhere-only-ipv6 = This link works only for friends who have IPv6, and only if your router lets them in.
anywhere-no-command = No tunnel command is set. Give one under [invite] in settings.toml, or choose another way.
anywhere-cannot-start = { $program } could not be started: { $detail }. Check that it is installed, or choose another way.
anywhere-ended = { $program } has ended, saying "{ $detail }". Check that you are online, or choose another way.
anywhere-no-address = { $program } gave no address that works. It last said "{ $detail }". Your network may block it, so choose another way.
anywhere-key-changed = { $host } shows another key than the one that you trusted, so someone may be posing as it. Choose another way.
anywhere-key-unavailable = The key of { $host } could not be fetched. Connect to it once with ssh in a terminal, or choose another way.
anywhere-no-router = No router answered. Turn on UPnP or NAT-PMP in your router's settings, or use a tunnel.
anywhere-router-refused = Your router would not open a port: { $detail }. Check its UPnP settings, or use a tunnel.
anywhere-carrier-nat = Your router has no public IPv4 address: your provider shares one among customers (carrier NAT), or a second router is in front. Use a tunnel.

## Ways to play

game-battle = Battle
game-coop = Co-op
game-dig = Dig race
game-lines = Line race
game-timed = Timed battle
about-game-battle = Bury the others with rows and items. The last side with a life left wins.
about-game-coop = Outlast the waves together. Your lines take rows from the friend who needs it most.
about-game-dig = Everyone gets the same garbage. The first to dig through it wins.
about-game-lines = No attacks, only speed. The first to clear the lines wins.
about-game-timed = Nobody stays out. Whoever has the most knock-outs at the end wins.
coop-record = This group's record: { $score }, in wave { $wave }
coop-wave = Wave { $value }
coop-new-record = A record for this group!

## The series

series-off = Single matches
series-heading = First to { $goal } · { $played } played
series-wins =
    { $value ->
        [one] 1 win
       *[other] { $value } wins
    }
series-countdown = The next match starts in { $value } s
series-next = Next match
series-break = Wait
series-restart = Restart series
series-restart-title = Restart the series?
series-restart-text = Its wins and awards so far are lost.
podium-title = Podium
podium-winner = { $value } takes the series!
podium-save = Save picture
podium-share = Share picture
podium-saved = The picture is in { $value }
award-rescue = The rescue
award-rescue-text =
    { $rows ->
        [one] { $name } took a row off { $other } near the top.
       *[other] { $name } took { $rows } rows off { $other } near the top.
    }
award-attack = The biggest attack
award-attack-text =
    { $rows ->
        [one] { $name } sent a row with one piece.
       *[other] { $name } sent { $rows } rows with one piece.
    }
award-comeback = The comeback
award-comeback-text = { $name } came down { $rows } rows from near the top.

## Balancing

balance-proposal = The room rates everyone from their matches here, and proposes this. Press the sprout to mark a beginner.
balance-current = The room rates everyone from their matches here. The owner sets the handicaps.
balance-none = No handicap
balance-adjust = Adjust after each match
balance-keep-teams = Keep the teams
balance-apply = Apply
