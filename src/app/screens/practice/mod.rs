//! A board of the player's own, to warm up on while the others get ready, and to try settings on.

mod board;
mod lessons;
mod warm_up;

pub use board::PracticeBoard;
pub use warm_up::WarmUp;
