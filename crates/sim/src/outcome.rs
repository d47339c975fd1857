//! How a match can end.

use super::SeatSet;

/// How a match was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// These seats won, including teammates who were knocked out.
    Win(SeatSet),
    /// Nobody won.
    Draw,
    /// The waves of co-op won.
    Loss,
}

/// Why a match was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndReason {
    /// At most one side was left in play, or a co-op team had no life left.
    KnockOut,
    /// The time ran out, and [`Game::merit_of`](crate::Game::merit_of) decided between the sides
    /// still in play.
    TimeUp,
    /// A side reached its goal of lines.
    LineGoal,
}
