//! Computer players. A bot sees what a person sees and presses the same keys, at a human pace.
//!
//! Bots are outside the simulation, so they can change without affecting any replay. They budget
//! their search in nodes and use only integers, so a seed gives the same play on any machine.

mod advice;
mod columns;
mod evaluation;
mod field;
mod frontier;
mod geometry;
mod movegen;
mod perft;
mod places;
mod position;
mod route;
mod search;
mod skill;
mod slots;
mod stacker;
mod tactics;
#[cfg(not(target_family = "wasm"))]
pub mod tbp;
#[cfg(test)]
mod tests;
mod training;
mod turns;
mod weights;

pub use self::advice::{Advice, Analysis, Outlook, Style};
use self::columns::{AnySize, StandardSize};
pub use self::perft::perft;
pub use self::skill::{Level, Skill};
use self::stacker::Stacker;
use self::tactics::Tactics;
pub use self::training::{TrainingResult, TrainingRun};
pub use self::weights::Weights;
use stackmates_sim::{Game, Input, Random, Seat};

/// A computer player for one seat.
#[derive(Clone, Debug)]
pub struct Bot {
    seat: Seat,
    skill: Skill,
    seed: u64,
    tactics: Tactics,
    /// Created in a board's first frame, when its size is known.
    stacker: Option<SizedStacker>,
}

#[derive(Clone, Debug)]
enum SizedStacker {
    StandardSize(Box<Stacker<StandardSize>>),
    AnySize(Box<Stacker<AnySize>>),
}

impl Bot {
    /// Creates a bot of `level`. The same `seed` and match give the same play.
    pub fn new(seat: Seat, level: Level, seed: u64) -> Self {
        Self::with_skill(seat, level.skill(), seed)
    }

    /// Creates a bot with a custom skill instead of a level.
    pub fn with_skill(seat: Seat, skill: Skill, seed: u64) -> Self {
        Self { seat, skill, seed, tactics: Tactics::new(skill), stacker: None }
    }

    /// Returns the bot's input for the frame that `game` is about to play.
    pub fn input(&mut self, game: &Game) -> Input {
        let mut input = Input::default();
        let board = game.board(self.seat).filter(|board| !board.is_out() && !game.is_paused());
        let Some(board) = board else { return input };
        // The next board may have another size, and no plan for the last one holds on it.
        if board.respawn_frames() > 0 {
            self.stacker = None;
            return input;
        }
        let stacker = self.stacker.get_or_insert_with(|| {
            let random = Random::new(self.seed, 100 + u64::from(self.seat.number()));
            let (skill, now) = (self.skill, game.clock());
            match columns::is_standard_size(&board.own_rules(game.rules())) {
                true => SizedStacker::StandardSize(Stacker::new(skill, random, now).into()),
                false => SizedStacker::AnySize(Stacker::new(skill, random, now).into()),
            }
        });
        match stacker {
            SizedStacker::StandardSize(stacker) => stacker.press(game, board, &mut input),
            SizedStacker::AnySize(stacker) => stacker.press(game, board, &mut input),
        }
        // Items come after the piece's keys, which were planned for the stack before any item
        // changes it.
        self.tactics.press(game, board, &mut input);
        input
    }
}
