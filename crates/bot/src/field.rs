//! A stack as a bitboard, which is quick to search.

use super::columns::{Columns, Rows};
use super::geometry::{Placement, outlines};
use stackmates_sim::Stack;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Field<C> {
    pub columns: C,
    /// The number of rows under the columns that cannot be cleared. These are sudden-death rows
    /// and, during a search, garbage that is going to rise, whose holes are not known yet.
    pub floor: i32,
}

impl<C: Columns> Field<C> {
    pub fn empty(width: usize) -> Self {
        Self { columns: C::empty(width), floor: 0 }
    }

    pub fn of(stack: &Stack) -> Self {
        let mut field = Self { columns: C::empty(stack.width()), floor: stack.floor() as i32 };
        for (y, row) in (stack.floor()..stack.height()).zip(0..C::Rows::CAPACITY) {
            for (x, column) in field.columns.as_mut().iter_mut().enumerate() {
                if stack.get(x, y).is_filled() {
                    *column |= C::Rows::FIRST << row;
                }
            }
        }
        field
    }

    #[inline]
    pub fn columns(&self) -> &[C::Rows] {
        self.columns.as_ref()
    }

    /// Returns the number of rows up to the highest cell, not counting the floor.
    #[inline]
    pub fn height(&self) -> i32 {
        self.columns().iter().fold(C::Rows::NONE, |any, &column| any | column).height()
    }

    /// Returns the number of columns in which `placement` would have an empty cell directly under
    /// it.
    #[inline]
    pub fn gaps_under(&self, placement: Placement) -> i32 {
        let outline = &outlines(placement.shape.kind)[placement.shape.rotation as usize];
        let columns = self.columns()[placement.x.into()..].iter();
        let gaps = outline.bottoms.iter().zip(columns).map(|(&bottom, &column)| {
            i32::from((!column << 1 >> i32::from(placement.y) & bottom.into()).any())
        });
        gaps.sum()
    }

    /// Locks a piece at `placement`, and returns the number of lines cleared.
    #[inline(always)]
    pub fn place(&mut self, placement: Placement) -> u8 {
        let columns = self.columns.as_mut();
        let outline = &outlines(placement.shape.kind)[placement.shape.rotation as usize];
        for (dx, dy) in outline.cells {
            columns[usize::from(placement.x) + dx] |=
                C::Rows::FIRST << (i32::from(placement.y) + dy);
        }
        let full = columns.iter().fold(!C::Rows::NONE, |full, &column| full & column);
        if full.any() { self.clear(full) } else { 0 }
    }

    /// Removes the `full` rows, and returns their number.
    #[cold]
    fn clear(&mut self, mut full: C::Rows) -> u8 {
        let mut lines = 0;
        while full.any() {
            let below = !C::Rows::from_row(full.height() - 1);
            for column in self.columns.as_mut() {
                *column = *column & below | *column >> 1 & !below;
            }
            full &= below;
            lines += 1;
        }
        lines
    }

    #[inline]
    pub fn digest(&self) -> u64 {
        let mix = |sum: u64, column: &C::Rows| {
            (sum.rotate_left(23) ^ column.digest()).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        self.columns().iter().fold(self.floor as u64, mix)
    }
}
