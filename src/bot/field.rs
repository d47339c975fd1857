//! A stack as one bit set for each column, which is quick to search.

use crate::sim::{Piece, Stack};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Field {
    /// Bit y is the cell in row y above the floor.
    pub columns: Vec<u128>,
    /// Sudden-death rows under the columns.
    pub floor: i32,
}

impl Field {
    pub fn empty(width: usize) -> Self {
        Self { columns: vec![0; width], floor: 0 }
    }

    pub fn of(stack: &Stack) -> Self {
        let column = |x| {
            let rows = (stack.floor()..stack.height()).rev();
            rows.fold(0, |bits, y| bits << 1 | u128::from(stack.get(x, y).is_filled()))
        };
        Self { columns: (0..stack.width()).map(column).collect(), floor: stack.floor() as i32 }
    }

    /// Makes this field `before` with `piece` placed, and returns the lines that it cleared.
    pub fn become_after(&mut self, before: &Self, piece: Piece) -> u32 {
        self.columns.clone_from(&before.columns);
        self.floor = before.floor;
        for (x, y) in piece.cells() {
            self.columns[x as usize] |= 1 << (y - self.floor);
        }
        let mut full = self.columns.iter().fold(u128::MAX, |full, column| full & column);
        let lines = full.count_ones();
        while let Some(row) = full.checked_ilog2() {
            let below = (1 << row) - 1;
            for column in &mut self.columns {
                *column = *column & below | *column >> 1 & !below;
            }
            full &= below;
        }
        lines
    }
}
