//! A player made of code. It sees what a person sees and presses the same keys, at a human pace.
//!
//! Bots stand outside the simulation, so they may change without touching any replay.

mod field;
mod judge;
mod movegen;
mod plan;
mod tactics;

use serde::{Deserialize, Serialize};

use self::field::Field;
pub(crate) use self::movegen::perft;
use self::plan::Plan;
use crate::sim::{Action, Board, FPS, Frame, Game, Input, Random, Seat};

/// How fast a bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Level {
    /// About 0.7 pieces a second.
    Easy,
    /// About 1.5 pieces a second.
    #[default]
    Normal,
    /// About 2.7 pieces a second.
    Hard,
}

impl Level {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    fn frames_a_piece(self) -> Frame {
        match self {
            Self::Easy => 85,
            Self::Normal => 40,
            Self::Hard => 22,
        }
    }
}

/// Plays one seat.
#[derive(Clone, Debug)]
pub struct Bot {
    seat: Seat,
    level: Level,
    random: Random,
    plan: Option<Plan>,
    /// These three are on the match's clock.
    next_key_at: Frame,
    drop_at: Frame,
    item_since: Option<Frame>,
}

impl Bot {
    /// The same `seed` and match give the same play.
    pub fn new(seat: Seat, level: Level, seed: u64) -> Self {
        let random = Random::new(seed, 100 + u64::from(seat.number()));
        Self { seat, level, random, plan: None, next_key_at: 0, drop_at: 0, item_since: None }
    }

    /// The keys for the frame that `game` is about to play.
    pub fn input(&mut self, game: &Game) -> Input {
        let mut input = Input::default();
        let now = game.clock();
        let Some(board) = game.board(self.seat).filter(|board| !board.is_out()) else {
            return input;
        };
        if game.is_paused() || now < self.next_key_at {
            return input;
        }
        self.next_key_at = now + self.level.frames_a_piece() / 10;
        if let Some(action) = self.item_key(game, board) {
            input.push(action);
        } else {
            self.piece_keys(game, board, &mut input);
        }
        input
    }

    fn item_key(&mut self, game: &Game, board: &Board) -> Option<Action> {
        let since = self.item_since.take().unwrap_or(game.clock());
        let item = board.items().first()?;
        let held_frames = game.clock().saturating_sub(since);
        let action =
            (held_frames >= FPS).then(|| tactics::choose(game, board, item.kind, held_frames));
        let action = action.flatten();
        self.item_since = action.is_none().then_some(since);
        action
    }

    fn piece_keys(&mut self, game: &Game, board: &Board, input: &mut Input) {
        let (now, period) = (game.clock(), self.level.frames_a_piece());
        let field = Field::of(board.stack());
        if !self.plan.as_ref().is_some_and(|plan| plan.holds_for(&field, board)) {
            if self.plan.is_none() {
                self.drop_at =
                    now + period * 5 / 8 + self.random.below(period as usize / 4) as Frame;
            }
            self.plan = Plan::best(field, board, game.rules(), &mut self.random);
        }
        let Some(plan) = &mut self.plan else { return };
        if !plan.steer(board, input) && now >= self.drop_at {
            input.push(Action::Drop);
            self.plan = None;
            self.next_key_at = now + period / 5;
        }
    }
}
