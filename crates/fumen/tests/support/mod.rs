//! Boards as text, so that a test can draw them.

use stackmates_fumen::{Cell, Page};

/// Returns a row with `.` for an empty cell, `X` for a grey one, and otherwise the piece's letter.
pub fn row_text(row: &[Cell]) -> String {
    let mark = |cell: &Cell| match cell {
        Cell::Empty => ".".into(),
        Cell::Grey => "X".into(),
        Cell::Piece(kind) => format!("{kind:?}"),
    };
    row.iter().map(mark).collect()
}

/// Returns the rows from the highest filled one down.
pub fn board_text(page: &Page) -> Vec<String> {
    page.board.iter().rev().map(|row| row_text(row)).skip_while(|row| row == "..........").collect()
}
