//! The rules of the game: `(state, inputs) -> (state, events)`.
//!
//! A step uses integers only, reads no clock, does no IO and allocates nothing, so every machine
//! computes the same match from the same [`Setup`] and inputs. Whatever passes between boards
//! takes at least [`TRAVEL_FRAMES`], so a board depends on other seats' inputs only after that
//! long.
//!
//! `stackmates::sim` exports the stable part of this crate, and has an example.

#![cfg_attr(not(test), deny(clippy::float_arithmetic))]
#![cfg_attr(test, allow(clippy::disallowed_types, reason = "tests check against floats"))]

mod attack;
mod board;
mod checksum;
mod delivery;
mod event;
mod game;
mod input;
mod item;
mod mode;
mod mode_rules;
mod outcome;
mod piece;
mod piece_queue;
mod random;
mod reserved_vec;
mod rules;
mod sandbox;
mod seat;
mod setup;
mod stack;
mod stats;
#[cfg(test)]
mod tests;
mod waves;

pub use attack::{Clear, Spin, Streak};
pub use board::{BENCH_LINES_PER_ROW, Board, Pace, RESPAWN_FRAMES};
pub use delivery::{Delivery, OwnedDelivery, Payload, Status};
pub use event::{Event, Happening, Landing};
pub use game::{Editor, Game, Stepper, Takes};
pub use input::{Action, Input, Inputs};
pub use item::{Item, ItemKind};
pub use mode::{GameMode, Targeting};
pub use outcome::{EndReason, Outcome};
pub use piece::{Piece, PieceKind, Rotation, Shape, Turn};
pub use random::Random;
pub use rules::{Draw, ItemWeights, Lock, Preset, Rules, RulesError, Scoring, SuddenDeath};
pub use sandbox::BoardSandbox;
pub use seat::{NoSuchSeat, Seat, SeatSet, Team};
pub use setup::{Entrant, Handicap, Setup, SetupError};
pub use stack::{Cell, HIDDEN_ROWS, Stack};
pub use stats::{SeatStats, Stats};
pub use waves::{WAVE_SECONDS, wave_at};

/// A number of frames, or the index of one.
pub type Frame = u32;

/// The number of frames in a second.
pub const FPS: Frame = 60;

/// The minimum number of frames that a delivery takes from one board to another. A slow network
/// makes it longer.
pub const TRAVEL_FRAMES: Frame = 36;

/// The length of the longest match, six hours, after which the score decides. This bounds the size
/// of a log.
pub const MAX_FRAMES: Frame = 6 * 3600 * FPS;
