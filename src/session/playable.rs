//! What a person's keys act on, which is a match or a game of practice.

use stackmates_client::Match;
use stackmates_sim::{Action, Board, Game, Seat};

pub trait Playable {
    fn game(&self) -> &Game;

    /// Returns the board of `seat` as it is after every press so far.
    fn board(&self, seat: Seat) -> Option<&Board>;

    /// Returns whether a press would count now.
    fn is_running(&self) -> bool;

    /// Returns whether earlier presses are still waiting for their frame.
    fn has_queued_presses(&self, seat: Seat) -> bool;

    fn press_for(&mut self, seat: Seat, action: Action);
}

impl Playable for Match {
    fn game(&self) -> &Game {
        self.game()
    }

    fn board(&self, seat: Seat) -> Option<&Board> {
        self.board(seat)
    }

    fn is_running(&self) -> bool {
        self.is_running()
    }

    fn has_queued_presses(&self, seat: Seat) -> bool {
        self.has_queued_presses(seat)
    }

    fn press_for(&mut self, seat: Seat, action: Action) {
        self.press_for(seat, action);
    }
}
