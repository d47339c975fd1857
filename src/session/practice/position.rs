//! All of a practice game that undo brings back.

use std::collections::VecDeque;

use stackmates_fumen::Quiz;
use stackmates_sim::{
    Board, Editor, Entrant, Event, Game, Happening, PieceKind, Preset, Rules, Seat, Setup, Team,
};

use super::fumens::OpenPage;
use crate::session::MatchCommand;
use crate::session::figure_counter::FigureCounter;

#[derive(Clone)]
pub struct Position {
    pub game: Game,
    /// The player's seat.
    pub seat: Seat,
    /// The typed or pasted pieces that do not fit into the board's queue yet.
    pub script: VecDeque<PieceKind>,
    pub page: Option<OpenPage>,
    pub counter: FigureCounter,
}

/// Returns the setup of a free board, on which nothing changes unless the player asks for it.
pub fn free_setup(seed: u64) -> Setup {
    let rules = Rules::from(Preset::Modern)
        .with(|it| (it.sudden_death, it.lines_per_level) = (None, u8::MAX));
    Setup::new(rules, seed, vec![Entrant::new(Seat::ALL[0], Team::Free)])
        .expect("the rules are valid")
}

impl Position {
    pub fn new(mut game: Game, seat: Seat) -> Self {
        game.shrink_to_fit();
        Self { game, seat, script: VecDeque::new(), page: None, counter: FigureCounter::default() }
    }

    pub fn empty(seed: u64) -> Self {
        Self::new(Game::new(&free_setup(seed)), Seat::ALL[0])
    }

    pub fn of_page(page: OpenPage, seed: u64) -> Self {
        let mut position = Self::empty(seed);
        position.edit(&mut drop, |editor| editor.set_stack(&page.cells()));
        position.set_pieces(page.pieces());
        Self { page: Some(page), ..position }
    }

    pub fn board(&self) -> &Board {
        self.game.board(self.seat).expect("the seat is in the match")
    }

    pub fn is_over(&self) -> bool {
        self.board().is_out() || self.game.outcome().is_some()
    }

    /// Changes the player's board, and tops its queue up.
    pub fn edit(&mut self, report: &mut dyn FnMut(Event), change: impl FnOnce(&mut Editor)) {
        let mut editor = self.game.edit(self.seat, report);
        change(&mut editor);
        editor.deal(&mut std::iter::from_fn(|| self.script.pop_front()));
    }

    pub fn set_pieces(&mut self, Quiz { hold, queue }: Quiz) {
        let mut queue = queue.into_iter();
        self.game.edit(self.seat, &mut drop).set_pieces(hold, &mut queue);
        self.script = queue.collect();
        self.edit(&mut drop, |_| {});
    }

    /// Counts `command` for the figures, before it acts.
    pub fn count_command(&mut self, command: MatchCommand) {
        if let Some(board) = self.game.board(self.seat) {
            self.counter.command(command, board);
        }
    }

    /// Counts what has happened on the player's board.
    pub fn count_event(&mut self, what: Happening) {
        if let Some(board) = self.game.board(self.seat) {
            self.counter.count(what, board, self.game.rules());
        }
    }

    /// Goes on to the fumen's next page, if the player has built its board.
    pub fn follow_pages(&mut self) {
        let next = self.page.as_ref().and_then(|page| page.at_its_piece().turned(1));
        if let Some(next) = next.filter(|next| next.is_shown_by(self.board())) {
            self.page = Some(next.at_its_piece());
        }
    }
}
