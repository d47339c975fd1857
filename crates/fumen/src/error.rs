//! Why a fumen cannot be read or written.

use thiserror::Error;

use crate::{HEIGHT, MAX_PAGES, MAX_QUEUE, MAX_TEXT_BYTES, WIDTH};

/// Why a text cannot be read as a fumen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum DecodeError {
    /// The text is longer than [`MAX_TEXT_BYTES`].
    #[error("the text is over a fumen's limit of {} KiB", MAX_TEXT_BYTES / 1024)]
    TooLong,
    /// Nothing in the text starts a fumen.
    #[error("the text holds no fumen, which starts with v115@")]
    NotFound,
    /// The fumen has this version, which is neither 110 nor 115.
    #[error("the fumen has version {0:03}, and only 110 and 115 can be read")]
    Version(u16),
    /// The fumen has more than [`MAX_PAGES`] pages.
    #[error("the fumen is over the limit of {MAX_PAGES} pages")]
    TooManyPages,
    /// A page cannot be read.
    #[error("page {page} of the fumen {damage}")]
    Damaged {
        /// The page's number, counted from 1.
        page: usize,
        /// What is wrong with it.
        damage: Damage,
    },
}

/// What is wrong with a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Damage {
    /// The text ends before the page does.
    #[error("is cut short")]
    CutShort,
    /// A character that no fumen has comes before the page's end.
    #[error("breaks off at {0:?}")]
    Character(char),
    /// The board has too many cells, or a cell of no known colour.
    #[error("has a damaged board")]
    Board,
    /// The page sets a flag that the format does not have.
    #[error("has damaged flags")]
    Flags,
    /// The piece is not wholly on the board.
    #[error("has a piece outside the board")]
    Piece,
    /// The comment holds a code that stands for no character.
    #[error("has a damaged comment")]
    Comment,
}

/// Why a position does not fit in a fumen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum EncodeError {
    /// A row has this many cells instead of [`WIDTH`].
    #[error("the board is {0} wide, and a fumen's is {WIDTH}")]
    Width(usize),
    /// The stack has this many rows, which is more than [`HEIGHT`].
    #[error("the stack is {0} rows high, and a fumen holds {HEIGHT}")]
    Height(usize),
    /// The piece is not wholly on a fumen's board.
    #[error("the piece is outside a fumen's board of {WIDTH} by {HEIGHT}")]
    Piece,
    /// The queue has this many pieces, which is more than [`MAX_QUEUE`].
    #[error("the queue has {0} pieces, and a fumen holds {MAX_QUEUE}")]
    Queue(usize),
}
