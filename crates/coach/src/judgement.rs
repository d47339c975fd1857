//! Finds what one placement cost, in steps.
//!
//! The beam search spends its nodes on the placements that look good, so its scores of the others
//! mean little. The player's placement and the bot's therefore get a search each, of the same size.
//!
//! A T-slot looks like a flaw to a plain stacker, and a plain stack like a waste to a spinner. So a
//! placement is scored in both styles, and costs the lesser amount.

use crate::NODES_PER_STEP;
use crate::keys::covers_same_cells;
use crate::turns::Turn;
use stackmates_bot::{Advice, Analysis, Style};
use stackmates_sim::Seat;

/// What a finished judgement says.
#[derive(Clone, Copy)]
pub(crate) struct Verdict {
    /// The placement that `hard` would have made.
    pub best: Advice,
    pub cost: i32,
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
    nodes: i32,
    least_cost: i32,
    style: Style,
    stage: Stage,
    analysis: Option<Analysis>,
    /// The cost in the plain style, once that is known.
    plain_cost: i32,
}

impl Judgement {
    /// Starts a judgement whose searches have `nodes` each.
    pub fn new(turn: Turn, seat: Seat, nodes: i32, least_cost: i32) -> Self {
        let (style, stage) = (Style::Plain, Stage::FindBest);
        let analysis = Analysis::new(&turn.start, seat, style, nodes);
        Self { turn, seat, nodes, least_cost, style, stage, analysis, plain_cost: i32::MAX }
    }

    pub fn step(&mut self) -> Progress {
        let Some(analysis) = &mut self.analysis else { return Progress::Done(None) };
        if !analysis.think(NODES_PER_STEP) {
            return Progress::Working;
        }
        self.stage = match self.stage {
            Stage::FindBest => match analysis.take_best() {
                Some(best) if !covers_same_cells(best.piece, self.turn.played) => {
                    Stage::ScoreBest(best)
                }
                _ => return Progress::Done(None),
            },
            Stage::ScoreBest(best) => Stage::ScorePlayed { best, best_score: analysis.score() },
            Stage::ScorePlayed { best, best_score } => {
                let cost = self.plain_cost.min(best_score - analysis.score());
                if cost <= self.least_cost || self.style == Style::Attacking {
                    return Progress::Done(
                        (cost > self.least_cost).then_some(Verdict { best, cost }),
                    );
                }
                (self.plain_cost, self.style) = (cost, Style::Attacking);
                Stage::FindBest
            }
        };
        let next = Analysis::new(&self.turn.start, self.seat, self.style, self.nodes);
        self.analysis = next.and_then(|it| match self.stage {
            Stage::FindBest => Some(it),
            Stage::ScoreBest(best) => it.of_placement(best.piece, best.spin),
            Stage::ScorePlayed { .. } => it.of_placement(self.turn.played, self.turn.spin),
        });
        Progress::Working
    }
}
