//! Boards that are not part of a match: the practice screen with its tools, the warm-up while the
//! others get ready, and the board that settings are tried on.

mod board;
mod cards;
mod dialogs;
mod keys;
mod lessons;
mod message;
mod painting;
mod places;
mod queue_dialog;
mod screen;
mod tools;
mod warm_up;

pub use board::PracticeBoard;
pub use screen::PracticeScreen;
pub use warm_up::WarmUp;
