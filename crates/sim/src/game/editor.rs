//! Changing one board of a match between frames, for practice. No log records these changes, so a
//! match that has been edited cannot be replayed.

use super::{Game, index_of};
use crate::board::StepContext;
use crate::{Action, Board, Cell, Event, Item, PieceKind, Rules, Seat};

/// Access to one board of a [`Game`], outside the rules.
pub struct Editor<'a> {
    game: &'a mut Game,
    index: usize,
    report: &'a mut dyn FnMut(Event),
}

impl Game {
    /// Gives up the room that is reserved for deliveries, so that copies are small. A step may then
    /// allocate.
    pub fn shrink_to_fit(&mut self) {
        self.deliveries.pending.shrink_to_fit();
        self.deliveries.stacks.shrink_to_fit();
    }

    /// Returns an editor of the board of `seat`, which must be in the match.
    pub fn edit<'a>(&'a mut self, seat: Seat, report: &'a mut dyn FnMut(Event)) -> Editor<'a> {
        Editor { index: index_of(&self.boards, seat), game: self, report }
    }
}

impl Editor<'_> {
    /// Moves, turns, holds or drops the piece at once. Items must be used in a frame's input.
    pub fn press(&mut self, action: Action) {
        self.change(|board, context| board.act(action, context));
    }

    /// Replaces the stack with whole rows of `cells`, bottom first. Full rows are cleared, and those
    /// that do not fit are left out.
    pub fn set_stack(&mut self, cells: &[Cell]) {
        self.change(|board, context| board.set_stack(cells, context));
    }

    /// Sets one visible cell, unless that would complete its row.
    pub fn paint(&mut self, place: (usize, usize), cell: Cell) {
        self.change(|board, context| board.paint(place, cell, context));
    }

    /// Replaces the hold, the falling piece and the queue. The queue takes only the first pieces of
    /// `script`, and [`Self::deal`] passes on the rest.
    pub fn set_pieces(
        &mut self,
        hold: Option<PieceKind>,
        script: &mut dyn Iterator<Item = PieceKind>,
    ) {
        self.change(|board, context| {
            board.set_held(hold);
            board.restart_queue(script, context.rules.draw, context);
        });
    }

    /// Tops the queue up from `script`. Once that has run out, the rules' randomizer takes over.
    pub fn deal(&mut self, script: &mut dyn Iterator<Item = PieceKind>) {
        self.change(|board, context| board.continue_queue(script, context.rules.draw));
    }

    /// Adds `rows` to the waiting garbage, as one attack.
    pub fn add_garbage(&mut self, rows: u32) {
        self.change(|board, context| board.add_garbage(rows, context));
    }

    /// Applies `item`. A swap brings a copy of the next board's stack, or garbage if there is none.
    pub fn land(&mut self, item: Item) {
        let seat = self.game.boards[self.index].seat();
        let width = self.game.boards[self.index].stack().width();
        let is_other =
            |it: &&Board| it.seat() != seat && it.is_standing() && it.stack().width() == width;
        let other = self.game.boards.iter().find(is_other).map(|it| it.stack().cells().to_vec());
        self.change(|board, context| board.land_any(item, other.as_deref(), context));
    }

    /// Sets whether pieces fall and lock by themselves.
    pub fn set_gravity(&mut self, is_on: bool) {
        self.game.boards[self.index].set_gravity(is_on);
    }

    /// Sets the level, within [`Rules::LEVELS`]. Cleared lines raise it from there.
    pub fn set_level(&mut self, level: u8) {
        let level = level.clamp(*Rules::LEVELS.start(), *Rules::LEVELS.end());
        self.game.boards[self.index].set_level(level);
    }

    fn change(&mut self, change: impl FnOnce(&mut Board, &mut StepContext)) {
        let Game { rules, boards, deliveries, seats, living, clock, .. } = self.game;
        let board = &mut boards[self.index];
        let living = if rules.fixed_delivery { *living } else { board.living(*seats) };
        let (deliveries, report) = (Some(deliveries), &mut *self.report);
        if !board.is_out() {
            change(board, &mut StepContext { rules, clock: *clock, living, deliveries, report });
        }
    }
}
