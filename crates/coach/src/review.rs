//! Finds the few placements of one seat that cost the most in a recorded match.
//!
//! Every placement gets a quick judgement. The costliest of those then get a thorough one.

use crate::hint::keys_to;
use crate::judgement::{Judgement, Progress, Verdict};
use crate::turns::{Turn, Turns};
use stackmates_replay::Log;
use stackmates_sim::{Action, Frame, Piece, Seat};

const QUICK_NODES: i32 = 1500;
const THOROUGH_NODES: i32 = 15_000;
/// How many placements get the thorough judgement.
const SHORTLIST: usize = 16;
/// A smaller cost is within what two searches of one position disagree by.
const LEAST_COST: i32 = 150;
/// The most frames of the log that one step plays.
const FRAMES_PER_STEP: usize = 200;
/// The share of the progress bar that the quick judgements fill, in percent.
const QUICK_SHARE: u32 = 60;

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

/// The review of one seat. It is worked on in steps, each with the same log.
pub struct Review {
    seat: Seat,
    turns: Turns,
    judgement: Option<Judgement>,
    /// The costliest turns by the quick judgement, with the costliest first.
    shortlist: Vec<(i32, Turn)>,
    /// Once the quick judgements are over, how many turns they left on the shortlist.
    shortlisted: Option<usize>,
    mistakes: Vec<Mistake>,
}

impl Review {
    /// The most placements that a review names.
    pub const MAX_MISTAKES: usize = 5;

    /// Starts the review of `seat` in `log`.
    pub fn new(log: &Log, seat: Seat) -> Self {
        let (judgement, shortlist, shortlisted, mistakes) = Default::default();
        Self { seat, turns: Turns::new(log, seat), judgement, shortlist, shortlisted, mistakes }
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
            None if !self.turns.is_over(log) => {
                let turn = (0..FRAMES_PER_STEP).find_map(|_| self.turns.step(log));
                let to_beat = self.shortlist.get(SHORTLIST - 1).map_or(LEAST_COST, |it| it.0);
                self.judgement = turn.map(|it| Judgement::new(it, self.seat, QUICK_NODES, to_beat));
            }
            None => {
                self.shortlisted.get_or_insert(self.shortlist.len());
                let turn = self.shortlist.pop().map(|it| it.1);
                self.judgement =
                    turn.map(|it| Judgement::new(it, self.seat, THOROUGH_NODES, LEAST_COST));
            }
        }
        self.mistakes().is_some()
    }

    /// Returns how far the review has come, from 0 to 100.
    pub fn percent(&self, log: &Log) -> u32 {
        let Some(all) = self.shortlisted else {
            return QUICK_SHARE * self.turns.frame() / log.frames().max(1);
        };
        let left = self.shortlist.len() + usize::from(self.judgement.is_some());
        100 - (100 - QUICK_SHARE) * left as u32 / all.max(1) as u32
    }

    /// Returns the costliest placements in the order of play, or `None` until the review is finished.
    pub fn mistakes(&self) -> Option<&[Mistake]> {
        let is_idle = self.shortlist.is_empty() && self.judgement.is_none();
        (is_idle && self.shortlisted.is_some()).then_some(&self.mistakes)
    }

    fn note(&mut self, turn: Turn, Verdict { best, cost }: Verdict) {
        if self.shortlisted.is_none() {
            self.shortlist.insert(self.shortlist.partition_point(|it| it.0 >= cost), (cost, turn));
            return self.shortlist.truncate(SHORTLIST);
        }
        let Turn { start, number, played, .. } = turn;
        let board = start.board(self.seat);
        let keys = board.and_then(|it| keys_to(best, it, start.rules())).unwrap_or_default();
        let mistake = Mistake {
            frame: start.frame(),
            number,
            played,
            best: best.piece,
            keys,
            cost: cost as u32,
        };
        self.mistakes.insert(self.mistakes.partition_point(|it| it.number < number), mistake);
        let cheapest = (0..self.mistakes.len()).min_by_key(|&index| self.mistakes[index].cost);
        if let Some(cheapest) = cheapest.filter(|_| self.mistakes.len() > Self::MAX_MISTAKES) {
            self.mistakes.remove(cheapest);
        }
    }
}
