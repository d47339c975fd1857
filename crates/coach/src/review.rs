//! Finds the few placements of one seat that cost the most in a recorded match.

use crate::hint::keys_to;
use crate::judgement::{Judgement, Progress, Verdict};
use crate::turns::{Turn, Turns};
use stackmates_replay::Log;
use stackmates_sim::{Action, Frame, Piece, Seat};

/// A smaller cost is a matter of taste.
const LEAST_COST: u32 = 150;
/// The most frames of the log that one step plays.
const FRAMES_PER_STEP: usize = 200;

/// A placement that cost much.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The number of frames after which the player faced the choice.
    pub frame: Frame,
    /// The piece's number in the seat's match, from 1.
    pub number: u32,
    /// The piece, where the player locked it.
    pub played: Piece,
    /// The piece that `hard` would have played, where it would have locked.
    pub best: Piece,
    /// The shortest keys to that. There are none if the piece had already fallen past the way there.
    pub keys: Vec<Action>,
    /// How much lower the bot scores the game after the placement. A row of attack is about 100.
    pub cost: u32,
}

impl Mistake {
    /// Returns the cost in whole rows of attack, which is at least 2.
    pub fn rows(&self) -> u32 {
        (self.cost + 50) / 100
    }
}

/// The review of one seat. It is worked on in steps, each with the same log.
pub struct Review {
    seat: Seat,
    turns: Turns,
    judgement: Option<Judgement>,
    mistakes: Vec<Mistake>,
    is_finished: bool,
}

impl Review {
    /// The most placements that a review names.
    pub const MAX_MISTAKES: usize = 5;

    /// Starts the review of `seat` in `log`.
    pub fn new(log: &Log, seat: Seat) -> Self {
        let (judgement, mistakes, is_finished) = Default::default();
        Self { seat, turns: Turns::new(log, seat), judgement, mistakes, is_finished }
    }

    /// Does a small step of work, and returns whether the review is finished.
    pub fn step(&mut self, log: &Log) -> bool {
        match &mut self.judgement {
            Some(judgement) => {
                if let Progress::Done(verdict) = judgement.step()
                    && let Some((judgement, verdict)) = self.judgement.take().zip(verdict)
                {
                    self.note(judgement.turn, verdict);
                }
            }
            None if self.turns.is_over(log) => self.is_finished = true,
            None => {
                let turn = (0..FRAMES_PER_STEP).find_map(|_| self.turns.step(log));
                let to_beat =
                    self.next_to_go().map_or(LEAST_COST, |index| self.mistakes[index].cost);
                self.judgement = turn.map(|turn| Judgement::new(turn, self.seat, to_beat));
            }
        }
        self.is_finished
    }

    /// Returns how far the review has come, from 0 to 100.
    pub fn percent(&self, log: &Log) -> u32 {
        if self.is_finished { 100 } else { 100 * self.turns.frame() / log.frames().max(1) }
    }

    /// Returns the costliest placements in the order of play, or `None` until the review is finished.
    pub fn mistakes(&self) -> Option<&[Mistake]> {
        self.is_finished.then_some(&self.mistakes)
    }

    /// Returns the index of the cheapest mistake, if there is no room for another.
    fn next_to_go(&self) -> Option<usize> {
        let cheapest = (0..self.mistakes.len()).min_by_key(|&index| self.mistakes[index].cost);
        cheapest.filter(|_| self.mistakes.len() == Self::MAX_MISTAKES)
    }

    fn note(&mut self, Turn { start, number, played, .. }: Turn, Verdict { best, cost }: Verdict) {
        if let Some(index) = self.next_to_go() {
            self.mistakes.remove(index);
        }
        let board = start.board(self.seat);
        let keys = board.and_then(|it| keys_to(best, it, start.rules())).unwrap_or_default();
        self.mistakes.push(Mistake {
            frame: start.frame(),
            number,
            played,
            best: best.piece,
            keys,
            cost,
        });
    }
}
