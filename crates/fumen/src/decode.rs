//! Reads a fumen's pages, each of which starts from what the one before it leaves.

use percent_encoding::percent_decode_str;
use stackmates_sim::Piece;

use crate::action::{Action, Flags};
use crate::comment::Comment;
use crate::digits::Reader;
use crate::error::{Damage, DecodeError};
use crate::field::{Cell, Field};
use crate::find::find;
use crate::{HEIGHT, MAX_PAGES, MAX_TEXT_BYTES, WIDTH, escape};

/// One position of a fumen.
#[derive(Clone, Debug)]
pub struct Page {
    /// The rows, bottom first, without the page's piece. Full rows are not yet cleared.
    pub board: [[Cell; WIDTH]; HEIGHT],
    /// The row that waits under the board until [`Flags::rise`] lets it in.
    pub garbage: [Cell; WIDTH],
    /// The piece, which is wholly on the board but may overlap filled cells.
    pub piece: Option<Piece>,
    /// How the page is shown, and what happens after it.
    pub flags: Flags,
    /// The page's own comment, or else the last one, less the quiz's pieces that have locked since.
    pub comment: Comment,
}

/// Returns the pages of the first fumen in `text`, of which there is at least one.
///
/// The fumen may be part of a URL or a sentence, percent-encoded, or broken over lines. The text
/// can have up to [`MAX_TEXT_BYTES`] bytes, and the fumen up to [`MAX_PAGES`] pages.
pub fn decode(text: &str) -> Result<Vec<Page>, DecodeError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(DecodeError::TooLong);
    }
    let text = percent_decode_str(text).decode_utf8_lossy();
    let (height, data) = find(&text)?;
    let (field, comment) = Default::default();
    let mut decoder = Decoder { reader: Reader(data), height, field, comment, repeats: 0 };
    let mut pages = Vec::new();
    loop {
        // Nothing marks the end, and a space may be either inside the fumen or after it. So it
        // ends with the first word that completes it and is not followed by another page.
        let may_end =
            !pages.is_empty() && decoder.repeats == 0 && decoder.reader.is_at_end_of_word();
        match decoder.page() {
            Ok(_) if pages.len() == MAX_PAGES => return Err(DecodeError::TooManyPages),
            Ok(page) => pages.push(page),
            Err(_) if may_end => return Ok(pages),
            Err(damage) => return Err(DecodeError::Damaged { page: pages.len() + 1, damage }),
        }
    }
}

struct Decoder<'a> {
    reader: Reader<'a>,
    height: usize,
    field: Field,
    comment: Comment,
    /// The number of pages to come that store no field of their own.
    repeats: usize,
}

impl Decoder<'_> {
    fn page(&mut self) -> Result<Page, Damage> {
        self.repeats = match self.repeats.checked_sub(1) {
            Some(repeats) => repeats,
            None => self.field.read(&mut self.reader, self.height)?,
        };
        let Action { piece, flags, has_comment } = Action::read(&mut self.reader, self.height)?;
        let comment = if has_comment {
            let written = Comment::new(&escape::read(&mut self.reader)?);
            self.comment = written.started();
            written
        } else {
            self.comment.settled()
        };
        let Field { board, garbage } = self.field;
        if flags.lock {
            self.lock(piece, flags);
        }
        Ok(Page { board, garbage, piece, flags, comment })
    }

    fn lock(&mut self, piece: Option<Piece>, flags: Flags) {
        self.comment = self.comment.after_lock(piece.map(|piece| piece.shape.kind));
        if let Some(piece) = piece {
            self.field.place(piece);
        }
        self.field.clear_full_rows();
        if flags.rise {
            self.field.raise_garbage();
        }
        if flags.mirror {
            self.field.mirror();
        }
    }
}
