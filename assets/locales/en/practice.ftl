## The practice board

practice = Practice
practice-about = Free board, hints, fumen
practice-undo = Undo
practice-redo = Redo
practice-hint = Hint
practice-gravity = Gravity: { $value }
practice-paint = Paint cells
practice-queue = Set the pieces
practice-queue-about = The first piece falls now. Random ones follow the last.
practice-queue-wrong = { $value } is not a piece. Use I, O, T, J, L, S and Z.
practice-items = Garbage, items
practice-garbage-about = Rows that rise unless you cancel them
practice-items-about = Items that land on your board now
practice-bots = Bots: { $value }
practice-bots-matched = as played
practice-new-board = New board
practice-leave = Leave
practice-waiting = Move to go on
practice-over = Over. Undo or restart
practice-won = You win!

## Fumens, the text in which players share boards

fumen-paste = Paste a fumen
fumen-copy = Copy as fumen
fumen-about = Paste the text that starts with v115@, or a link that holds it.
fumen-not-found = This holds no fumen, which starts with v115@. If it is a short link, open it and copy the long one.
fumen-too-long = The text is over the limit of { $value } KiB.
fumen-version = This fumen has version { $value }. Only 110 and 115 can be read.
fumen-too-many-pages = This fumen is over the limit of { $value } pages.
fumen-cut-short = The fumen breaks off on page { $value }. Copy all of it again.
fumen-piece-outside = Page { $value } of the fumen has a piece outside the board.
fumen-damaged = Page { $value } of the fumen is damaged.
fumen-width = A fumen is 10 cells wide, and this board is { $value }.
fumen-height = This stack is higher than a fumen's { $value } rows.

## The review in the replay viewer

coach-reviewing = Reviewing the placements…
coach-none = No placement cost much.
coach-marks =
    { $value ->
        [one] One costly placement
       *[other] { $value } costly placements
    }
coach-mark = { $number }/{ $count }: cost about { $cost } rows
coach-played = Played
coach-best = Bot
coach-try = Try it from here
coach-hint = Costly placements
