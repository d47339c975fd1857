//! Bitboard types, with one bit set for each column of a board.
//!
//! The search is compiled twice: for the standard board, where the width is a constant and a column
//! is a `u32`, and for boards of any size.

use std::fmt::Debug;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Shl, Shr};

use stackmates_sim::Rules;

/// A set of rows in one column, in which bit y is row y.
pub(super) trait Rows:
    Copy
    + Debug
    + Eq
    + From<u8>
    + From<bool>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + Shl<i32, Output = Self>
    + Shr<i32, Output = Self>
{
    const CAPACITY: i32;
    const NONE: Self;
    const FIRST: Self;

    /// Returns one more than the highest row, or 0 for an empty set.
    fn height(self) -> i32;
    /// Returns the lowest row, or `CAPACITY` for an empty set.
    fn lowest(self) -> i32;
    fn count(self) -> i32;
    /// Adds the two sets as integers, so that a carry runs up through consecutive rows.
    fn wrapping_sum(self, other: Self) -> Self;
    /// Folds the set into 64 bits for hashing.
    fn digest(self) -> u64;
    /// Returns the set shifted up by a few `rows`, or down if `rows` is negative.
    fn raised(self, rows: i32) -> Self;

    #[inline]
    fn any(self) -> bool {
        self != Self::NONE
    }

    /// Returns the set of all rows from `row` up.
    #[inline]
    fn from_row(row: i32) -> Self {
        if row < Self::CAPACITY { !Self::NONE << row } else { Self::NONE }
    }
}

macro_rules! rows {
    ($word:ty, $raised:expr) => {
        impl Rows for $word {
            const CAPACITY: i32 = Self::BITS as i32;
            const NONE: Self = 0;
            const FIRST: Self = 1;

            #[inline]
            fn height(self) -> i32 {
                (Self::BITS - self.leading_zeros()) as i32
            }

            #[inline]
            fn lowest(self) -> i32 {
                self.trailing_zeros() as i32
            }

            #[inline]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }

            #[inline]
            fn wrapping_sum(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline]
            fn digest(self) -> u64 {
                self as u64 ^ (u128::from(self) >> 64) as u64
            }

            #[inline]
            fn raised(self, rows: i32) -> Self {
                $raised(self, rows)
            }
        }
    };
}

// Rotating a wider word shifts either way without a branch.
rows!(u32, |set, rows| u64::from(set).rotate_left(rows as u32) as u32);
rows!(u128, |set: u128, rows: i32| if rows >= 0 { set << rows } else { set >> -rows });

/// One set of rows for each column of a board.
pub(super) trait Columns:
    Clone + Debug + Eq + AsRef<[Self::Rows]> + AsMut<[Self::Rows]>
{
    type Rows: Rows;
    /// `STRIDE` sets of rows for each of the four rotation states.
    type Lanes: Clone + Debug + AsRef<[Self::Rows]> + AsMut<[Self::Rows]>;
    /// A bit for each of those sets.
    type LaneBits: Copy + Debug + Default + AsRef<[u64]> + AsMut<[u64]>;

    /// A power of two that exceeds the width by more than any kick moves a piece.
    const STRIDE: usize;

    fn empty(width: usize) -> Self;

    fn empty_lanes() -> Self::Lanes;

    /// Returns the cost of one search node on this board, in nodes of the standard board.
    fn node_cost(width: usize) -> i32;
}

pub(super) type StandardSize = [u32; 10];
pub(super) type AnySize = Vec<u128>;

/// Returns whether [`StandardSize`] can hold the board, with room above it for anything that a
/// living player can build.
pub(super) fn is_standard_size(rules: &Rules) -> bool {
    rules.width == 10 && rules.height <= 22
}

impl Columns for StandardSize {
    type Rows = u32;
    type Lanes = [u32; 4 * Self::STRIDE];
    type LaneBits = [u64; 4 * Self::STRIDE / 64];

    const STRIDE: usize = 16;

    fn empty(_: usize) -> Self {
        [0; 10]
    }

    fn empty_lanes() -> Self::Lanes {
        [0; _]
    }

    fn node_cost(_: usize) -> i32 {
        1
    }
}

impl Columns for AnySize {
    type Rows = u128;
    type Lanes = Vec<u128>;
    type LaneBits = [u64; 4 * Self::STRIDE / 64];

    const STRIDE: usize = 128;

    fn empty(width: usize) -> Self {
        vec![0; width]
    }

    fn empty_lanes() -> Self::Lanes {
        vec![0; 4 * Self::STRIDE]
    }

    fn node_cost(width: usize) -> i32 {
        2 + width as i32 / 12
    }
}
