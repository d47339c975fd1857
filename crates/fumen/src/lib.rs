//! Reads and writes fumens, the text in which players share boards.
//!
//! ```
//! use stackmates_fumen::{Cell, Quiz, decode, encode};
//! use stackmates_sim::PieceKind;
//!
//! let mut row = [Cell::Grey; 10];
//! row[9] = Cell::Empty;
//! let quiz = Quiz { hold: Some(PieceKind::T), queue: vec![PieceKind::I, PieceKind::O] };
//! let fumen = encode(&[row], None, Some(&quiz))?;
//!
//! let pages = decode(&format!("Try https://example.org/?{fumen} and tell me"))?;
//! assert_eq!(pages[0].board[0], row);
//! assert_eq!(pages[0].comment.to_string(), "#Q=[T](I)O");
//! assert_eq!(pages[0].comment.quiz(), Some(quiz));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The format's reference is knewjade's `tetris-fumen`. This crate is stricter about damage: it
//! refuses a piece outside the board, and a fumen that ends before the pages that it announces.
//! It also advances a quiz in two cases where the reference may leave it stuck: if it is in lower
//! case, and if its last piece is played straight from the queue.
//!
//! The crate `fumen` is not used, because its 0.1.2, from 2020, panics when a damaged fumen locks
//! a piece outside the board. It also reads only a bare `v115@`, and its error names no cause.

mod action;
mod comment;
mod decode;
mod digits;
mod encode;
mod error;
mod escape;
mod field;
mod find;

pub use action::Flags;
pub use comment::{Comment, Quiz};
pub use decode::{Page, decode};
pub use encode::encode;
pub use error::{Damage, DecodeError, EncodeError};
pub use field::Cell;

/// The number of columns of a fumen's board.
pub const WIDTH: usize = 10;
/// The number of rows of a fumen's board, without the garbage row.
pub const HEIGHT: usize = 23;
/// The length of the longest text that [`decode`] reads.
pub const MAX_TEXT_BYTES: usize = 256 * 1024;
/// The most pages that [`decode`] returns.
pub const MAX_PAGES: usize = 4096;
/// The longest queue that [`encode`] writes. A comment has room for little more.
pub const MAX_QUEUE: usize = 4000;
