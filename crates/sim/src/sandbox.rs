//! A single board for scenarios and tests.

use super::board::StepContext;
use super::{Action, Board, Cell, Entrant, Event, Item, PieceKind, Rules, Seat, SeatSet, Team};

/// One board with a given stack and piece queue. No time passes on it, so only actions and items
/// change it.
pub struct BoardSandbox {
    rules: Rules,
    board: Board,
    script: std::vec::IntoIter<PieceKind>,
    events: Vec<Event>,
}

impl BoardSandbox {
    /// Creates the board and spawns its first piece. `rules` must be valid, and `filled` must be
    /// whole rows, bottom first, that fit the board.
    pub fn new(rules: Rules, seed: u64, filled: &[bool], queue: Vec<PieceKind>) -> Self {
        let entrant = Entrant::new(Seat::ALL[0], Team::Free);
        let alone = SeatSet::from_iter([entrant.seat]);
        let mut board = Board::new(&rules, seed, entrant, alone, 1, None);
        let cell = |&filled: &bool| if filled { Cell::GARBAGE } else { Cell::EMPTY };
        board.stack_mut().edit(|cells| cells.extend(filled.iter().map(cell)));
        let mut sandbox = Self { rules, board, script: queue.into_iter(), events: Vec::new() };
        sandbox.run(Board::spawn_next);
        sandbox
    }

    /// Puts a piece into the hold, or empties it.
    pub fn set_hold(&mut self, kind: Option<PieceKind>) {
        self.board.set_held(kind);
    }

    /// Returns the board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Returns all events so far, oldest first.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Applies `action` to the board.
    pub fn press(&mut self, action: Action) {
        self.run(|board, context| board.act(action, context));
    }

    /// Applies `item` as if the player had used it on their own board.
    pub fn land(&mut self, item: Item) {
        self.run(|board, context| board.land_item(item, board.seat(), context));
    }

    fn run(&mut self, change: impl FnOnce(&mut Board, &mut StepContext)) {
        let Self { rules, board, script, events } = self;
        board.script(script);
        let (living, report) = (board.allies(), &mut |event| events.push(event));
        change(board, &mut StepContext { rules, clock: 0, living, deliveries: None, report });
    }
}
