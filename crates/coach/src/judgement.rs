//! Finds what one placement cost, in steps.
//!
//! No single search tells a mistake. A short one takes the roof of a T-slot for a hole, and a long
//! one faults the player for missing a lucky run of six pieces. So a placement is judged under
//! several outlooks, and its cost is their harmonic mean, which is high only if all of them are.
//!
//! A beam search spends its nodes on the placements that look good, so its scores of the others mean
//! little. Under each outlook, the player's placement and the best one get a search of their own.

use crate::NODES_PER_STEP;
use crate::keys::covers_same_cells;
use crate::turns::Turn;
use stackmates_bot::{Advice, Analysis, Outlook, Style};
use stackmates_sim::Seat;

/// The quick ones come first, since they clear most placements. The last gives the advice.
const OUTLOOKS: [Outlook; 4] = [
    Outlook { style: Style::Plain, pieces: 1, nodes: 200 },
    Outlook { style: Style::Attacking, pieces: 1, nodes: 200 },
    Outlook { style: Style::Plain, pieces: 2, nodes: 600 },
    Outlook::of_hard(10_000),
];
/// This is added to each cost while the mean is taken, so that one of 0 does not wipe out the others.
const OFFSET: i64 = 100;
/// The fixed-point unit of the reciprocals.
const ONE: i64 = 1 << 40;

/// What a finished judgement says.
#[derive(Clone, Copy)]
pub(crate) struct Verdict {
    /// The placement that `hard` would have made.
    pub best: Advice,
    pub cost: u32,
}

pub(crate) enum Progress {
    Working,
    /// The verdict is `None` if the placement cost no more than the least that was asked for.
    Done(Option<Verdict>),
}

#[derive(Clone, Copy)]
enum Stage {
    FindBest,
    ScoreBest(Advice),
    ScorePlayed { best: Advice, best_score: i32 },
}

pub(crate) struct Judgement {
    pub turn: Turn,
    seat: Seat,
    least_cost: u32,
    /// The index of the outlook that is being searched.
    outlook: usize,
    stage: Stage,
    analysis: Option<Analysis>,
    /// The sum of the reciprocals of the costs so far.
    reciprocals: i64,
}

impl Judgement {
    pub fn new(turn: Turn, seat: Seat, least_cost: u32) -> Self {
        let analysis = Analysis::new(&turn.start, seat, OUTLOOKS[0]);
        Self {
            turn,
            seat,
            least_cost,
            outlook: 0,
            stage: Stage::FindBest,
            analysis,
            reciprocals: 0,
        }
    }

    pub fn step(&mut self) -> Progress {
        let Some(analysis) = &mut self.analysis else { return Progress::Done(None) };
        if !analysis.think(NODES_PER_STEP) {
            return Progress::Working;
        }
        let score = analysis.score();
        match self.stage {
            Stage::FindBest => match analysis.take_best() {
                Some(best) if !covers_same_cells(best.piece, self.turn.played) => {
                    self.begin(Stage::ScoreBest(best))
                }
                _ => self.conclude(None, 0),
            },
            Stage::ScoreBest(best) => self.begin(Stage::ScorePlayed { best, best_score: score }),
            Stage::ScorePlayed { best, best_score } => {
                self.conclude(Some(best), best_score - score)
            }
        }
    }

    fn begin(&mut self, stage: Stage) -> Progress {
        let analysis = Analysis::new(&self.turn.start, self.seat, OUTLOOKS[self.outlook]);
        self.stage = stage;
        self.analysis = analysis.and_then(|it| match stage {
            Stage::FindBest => Some(it),
            Stage::ScoreBest(best) => it.of_placement(best.piece, best.spin),
            Stage::ScorePlayed { .. } => it.of_placement(self.turn.played, self.turn.spin),
        });
        Progress::Working
    }

    /// Notes the cost under one outlook. `best` is `None` if it found nothing but the player's placement.
    fn conclude(&mut self, best: Option<Advice>, cost: i32) -> Progress {
        self.reciprocals += ONE / (i64::from(cost.max(0)) + OFFSET);
        self.outlook += 1;
        // Each outlook that is left can only lower this.
        let cost = (OUTLOOKS.len() as i64 * ONE / self.reciprocals - OFFSET) as u32;
        match cost > self.least_cost {
            true if self.outlook < OUTLOOKS.len() => self.begin(Stage::FindBest),
            true => Progress::Done(best.map(|best| Verdict { best, cost })),
            false => Progress::Done(None),
        }
    }
}
