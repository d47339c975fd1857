//! The cells of a page, which a fumen stores as runs of differences from the page before.

use stackmates_sim::{Piece, PieceKind};

use crate::digits::{self, Reader};
use crate::error::Damage;
use crate::{HEIGHT, WIDTH};

/// The content of one square of a fumen's board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cell {
    /// Nothing.
    #[default]
    Empty,
    /// A cell in the colour of a piece.
    Piece(PieceKind),
    /// A cell of garbage.
    Grey,
}

impl Cell {
    /// Every cell, indexed by its number in a fumen.
    pub(crate) const ALL: [Self; 9] = [
        Self::Empty,
        Self::Piece(PieceKind::I),
        Self::Piece(PieceKind::L),
        Self::Piece(PieceKind::O),
        Self::Piece(PieceKind::Z),
        Self::Piece(PieceKind::T),
        Self::Piece(PieceKind::J),
        Self::Piece(PieceKind::S),
        Self::Grey,
    ];

    /// Returns whether the cell is not empty.
    pub fn is_filled(self) -> bool {
        self != Self::Empty
    }

    pub(crate) fn code(self) -> usize {
        Self::ALL.iter().take_while(|&&cell| cell != self).count()
    }
}

impl From<stackmates_sim::Cell> for Cell {
    fn from(cell: stackmates_sim::Cell) -> Self {
        match cell.kind() {
            Some(kind) => Self::Piece(kind),
            None if cell.is_filled() => Self::Grey,
            None => Self::Empty,
        }
    }
}

/// What is added to a difference, so that it is never negative.
const UNCHANGED: usize = 8;

/// Returns how many cells a fumen stores for a board of `height` rows and its garbage row.
pub const fn cell_count(height: usize) -> usize {
    (height + 1) * WIDTH
}

/// Returns whether all of `piece` is on the board.
pub fn contains(piece: Piece) -> bool {
    let (columns, rows) = (0..WIDTH as i32, 0..HEIGHT as i32);
    // The box is checked first, because the cells of a far one would overflow.
    piece.x < columns.end
        && piece.y < rows.end
        && piece.cells().iter().all(|(x, y)| columns.contains(x) && rows.contains(y))
}

#[derive(Default)]
pub struct Field {
    /// The rows, bottom first.
    pub board: [[Cell; WIDTH]; HEIGHT],
    pub garbage: [Cell; WIDTH],
}

impl Field {
    /// Applies a page's differences, and returns how many of the next pages store none.
    pub fn read(&mut self, reader: &mut Reader, height: usize) -> Result<usize, Damage> {
        let count = cell_count(height);
        let mut cells = self.board[..height].iter_mut().rev().flatten().chain(&mut self.garbage);
        let mut left = count;
        while left > 0 {
            let run = reader.number(2)?;
            let (difference, length) = (run / count, run % count + 1);
            if (difference, length, left) == (UNCHANGED, count, count) {
                return reader.number(1);
            }
            left = left.checked_sub(length).ok_or(Damage::Board)?;
            for cell in cells.by_ref().take(length) {
                let code = (cell.code() + difference).checked_sub(UNCHANGED);
                *cell = *code.and_then(|code| Cell::ALL.get(code)).ok_or(Damage::Board)?;
            }
        }
        Ok(0)
    }

    /// Appends the field as that of a fumen's only page.
    pub fn write(&self, text: &mut String) {
        let cells: Vec<_> = self.board.iter().rev().flatten().chain(&self.garbage).collect();
        for run in cells.chunk_by(|left, right| left == right) {
            digits::write(text, (run[0].code() + UNCHANGED) * cells.len() + run.len() - 1, 2);
        }
        if !cells.iter().any(|cell| cell.is_filled()) {
            digits::write(text, 0, 1);
        }
    }

    /// Fills the cells of `piece`, which must be on the board.
    pub fn place(&mut self, piece: Piece) {
        for (x, y) in piece.cells() {
            self.board[y as usize][x as usize] = Cell::Piece(piece.shape.kind);
        }
    }

    pub fn clear_full_rows(&mut self) {
        let mut kept = self.board.into_iter().filter(|row| row.contains(&Cell::Empty));
        self.board.fill_with(|| kept.next().unwrap_or_default());
    }

    /// Moves the garbage row into the board, whose top row is lost.
    pub fn raise_garbage(&mut self) {
        self.board.rotate_right(1);
        self.board[0] = std::mem::take(&mut self.garbage);
    }

    pub fn mirror(&mut self) {
        self.board.iter_mut().for_each(|row| row.reverse());
    }
}
