//! Sets of places that a piece can be in, laid out so that neighbours need no bounds checks.
//!
//! A lane is one rotation state in one leftmost column, and has a bit for each lowest row. All lanes
//! lie in one ring, with empty ones between the rotation states. A shift or a kick through a wall
//! lands in those, and finds nothing.

use std::ops::{Index, IndexMut};

use super::columns::Columns;

/// The number of standard columns in a 128-bit vector. Loops over a multiple of it have no slow
/// remainder.
const LANES_PER_VECTOR: usize = 4;

/// A rotation state and a leftmost column.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lane(pub usize);

impl Lane {
    #[inline]
    pub fn new<C: Columns>(state: usize, x: usize) -> Self {
        Self(state * C::STRIDE + x)
    }

    #[inline]
    pub fn state<C: Columns>(self) -> usize {
        self.0 / C::STRIDE % 4
    }

    /// Returns the same column in another rotation state.
    #[inline]
    pub fn in_state<C: Columns>(self, state: usize) -> Self {
        Self::new::<C>(state, self.0 % C::STRIDE)
    }

    #[inline]
    pub fn shifted(self, dx: i32) -> Self {
        Self(self.0.wrapping_add_signed(dx as isize))
    }
}

/// A set of rows for each lane.
#[derive(Clone, Debug)]
pub(super) struct Places<C: Columns>(C::Lanes);

/// Returns how many lanes of each rotation state are in use on a board of `width` columns.
#[inline]
pub(super) fn lanes_for(width: usize) -> usize {
    width.next_multiple_of(LANES_PER_VECTOR)
}

impl<C: Columns> Places<C> {
    pub fn empty() -> Self {
        Self(C::empty_lanes())
    }

    /// Returns the first `lanes` lanes of a rotation state.
    #[inline]
    pub fn state(&self, state: usize, lanes: usize) -> &[C::Rows] {
        &self.0.as_ref()[state % 4 * C::STRIDE..][..lanes]
    }

    #[inline]
    pub fn state_mut(&mut self, state: usize, lanes: usize) -> &mut [C::Rows] {
        &mut self.0.as_mut()[state % 4 * C::STRIDE..][..lanes]
    }

    /// Makes the last two rotation states copies of the first two.
    #[inline]
    pub fn copy_to_twins(&mut self, lanes: usize) {
        let (distinct, twins) = self.0.as_mut().split_at_mut(2 * C::STRIDE);
        for first in [0, C::STRIDE] {
            twins[first..][..lanes].copy_from_slice(&distinct[first..][..lanes]);
        }
    }

    /// Adds the last two rotation states to the first two.
    #[inline]
    pub fn merge_twins(&mut self, lanes: usize) {
        let (distinct, twins) = self.0.as_mut().split_at_mut(2 * C::STRIDE);
        for first in [0, C::STRIDE] {
            for (rows, &twin) in distinct[first..][..lanes].iter_mut().zip(&twins[first..]) {
                *rows |= twin;
            }
        }
    }
}

impl<C: Columns> Index<Lane> for Places<C> {
    type Output = C::Rows;

    #[inline]
    fn index(&self, lane: Lane) -> &C::Rows {
        &self.0.as_ref()[lane.0 % (4 * C::STRIDE)]
    }
}

impl<C: Columns> IndexMut<Lane> for Places<C> {
    #[inline]
    fn index_mut(&mut self, lane: Lane) -> &mut C::Rows {
        &mut self.0.as_mut()[lane.0 % (4 * C::STRIDE)]
    }
}
