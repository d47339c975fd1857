//! Writes one position as a fumen.

use stackmates_sim::Piece;

use crate::action::{Action, Flags};
use crate::comment::{Comment, Quiz};
use crate::error::EncodeError;
use crate::field::{self, Cell, Field};
use crate::{HEIGHT, MAX_QUEUE, escape};

/// Returns a fumen of one page, with `quiz` as its comment.
///
/// `rows` are given bottom first. There may be any number, if those above [`HEIGHT`] are empty. To
/// a reader of the fumen, the first piece of the quiz's queue is the one in play.
pub fn encode(
    rows: &[impl AsRef<[Cell]>],
    piece: Option<Piece>,
    quiz: Option<&Quiz>,
) -> Result<String, EncodeError> {
    let field = field_of(rows)?;
    if piece.is_some_and(|piece| !field::contains(piece)) {
        return Err(EncodeError::Piece);
    }
    if let Some(quiz) = quiz.filter(|quiz| quiz.queue.len() > MAX_QUEUE) {
        return Err(EncodeError::Queue(quiz.queue.len()));
    }
    let mut text = String::from("v115@");
    field.write(&mut text);
    let flags = Flags { lock: true, rise: false, mirror: false, modern_colours: true };
    Action { piece, flags, has_comment: quiz.is_some() }.write(&mut text);
    if let Some(quiz) = quiz {
        escape::write(&mut text, &Comment::of(quiz).to_string());
    }
    Ok(text)
}

fn field_of(rows: &[impl AsRef<[Cell]>]) -> Result<Field, EncodeError> {
    let mut field = Field::default();
    for (y, row) in rows.iter().map(AsRef::as_ref).enumerate() {
        let row = row.try_into().map_err(|_| EncodeError::Width(row.len()))?;
        if let Some(place) = field.board.get_mut(y) {
            *place = row;
        }
    }
    match rows.iter().rposition(|row| row.as_ref().iter().any(|cell| cell.is_filled())) {
        Some(top) if top >= HEIGHT => Err(EncodeError::Height(top + 1)),
        _ => Ok(field),
    }
}
