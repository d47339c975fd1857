//! The attack that a line clear earns, and the queue of garbage rows that wait to rise.

use arrayvec::ArrayVec;
use serde::Serialize;

use super::Frame;
use super::checksum::Checksum;

/// The kind of spin with which a piece locked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Spin {
    /// No spin.
    #[default]
    None,
    /// The T was turned into a place with at least three filled corners.
    Mini,
    /// Like `Mini`, but both corners beside the T's point are filled, or a quarter turn used its
    /// last kick. If all pieces spin, also another piece that was turned in and cannot move.
    Full,
}

/// What one locked piece achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clear {
    /// The number of lines cleared, which may be zero.
    pub lines: u8,
    /// The T-spin, if any.
    pub spin: Spin,
    /// Rows of attack, before scaling and cancelling.
    pub attack: u8,
    /// The number of consecutive pieces that have cleared lines, including this one.
    pub combo: u8,
    /// Whether this clear and the previous one were both difficult: four lines, or a T-spin.
    pub back_to_back: bool,
    /// Whether the board is now empty.
    pub perfect: bool,
}

/// The combo and back-to-back state, through which earlier clears add to the next attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    combo: u8,
    last_was_difficult: bool,
}

impl Streak {
    /// The extra rows of attack, indexed by the number of consecutive clears before this one.
    const COMBO_ATTACK: [u8; 11] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4];
    const LONG_COMBO_ATTACK: u8 = 5;
    const PERFECT_ATTACK: u8 = 10;

    /// Updates the streak for a piece that has locked, and returns what the piece achieved.
    #[inline]
    pub fn after_lock(&mut self, lines: u8, spin: Spin, perfect: bool) -> Clear {
        if lines == 0 {
            self.combo = 0;
            return Clear { spin, ..Clear::default() };
        }
        let base = match (spin, lines) {
            (Spin::Full, _) => lines.min(3) * 2,
            (_, 1..=3) => lines - 1,
            _ => 4,
        };
        let difficult = lines >= 4 || spin != Spin::None;
        let back_to_back = difficult && self.last_was_difficult;
        let for_combo = Self::COMBO_ATTACK.get(usize::from(self.combo));
        let earned = base + u8::from(back_to_back) + for_combo.unwrap_or(&Self::LONG_COMBO_ATTACK);
        *self = Self { combo: self.combo.saturating_add(1), last_was_difficult: difficult };
        let attack = if perfect { Self::PERFECT_ATTACK } else { earned };
        Clear { lines, spin, attack, combo: self.combo, back_to_back, perfect }
    }

    /// Returns the number of consecutive pieces that have cleared lines.
    #[inline]
    pub fn combo(self) -> u8 {
        self.combo
    }

    /// Returns whether the last clear was four lines or a T-spin, so that the next such clear is
    /// back to back.
    #[inline]
    pub fn last_was_difficult(self) -> bool {
        self.last_was_difficult
    }

    pub(super) fn hash_into(self, checksum: &mut Checksum) {
        checksum.bytes(&[self.combo, self.last_was_difficult.into()]);
    }
}

/// Scales whole rows by a fraction, carrying the remainder so that nothing is lost to rounding.
#[derive(Clone, Copy, Debug)]
pub(super) struct RowScaler {
    numerator: u32,
    denominator: u32,
    pub remainder: u32,
}

impl RowScaler {
    pub fn new(numerator: u32, denominator: u32) -> Self {
        Self { numerator, denominator, remainder: 0 }
    }

    pub fn scale(&mut self, rows: u32) -> u32 {
        let parts = rows * self.numerator + self.remainder;
        self.remainder = parts % self.denominator;
        parts / self.denominator
    }
}

/// The remaining rows of one attack, which all have their hole in the same column.
#[derive(Clone, Copy, Debug)]
struct WaitingAttack {
    rows: u8,
    hole: u8,
    /// The first frame in which the rows may rise.
    ready_at: Frame,
}

/// Attacks that have landed and not yet risen, oldest first. Players see this as the garbage meter.
#[derive(Clone, Debug, Default)]
pub(super) struct GarbageQueue(ArrayVec<WaitingAttack, 32>);

impl GarbageQueue {
    pub fn rows(&self) -> u32 {
        self.0.iter().map(|attack| u32::from(attack.rows)).sum()
    }

    /// Returns how many of the oldest rows have waited long enough at `clock`.
    pub fn ready_rows(&self, clock: Frame) -> u32 {
        let ready = self.0.iter().take_while(|attack| attack.ready_at <= clock);
        ready.map(|attack| u32::from(attack.rows)).sum()
    }

    /// Moves the hole of the rows that rise next.
    pub fn move_hole(&mut self, hole: usize) {
        if let Some(oldest) = self.0.first_mut() {
            oldest.hole = hole as u8;
        }
    }

    /// Queues an attack. If the queue is full, the rows are added to the newest attack.
    pub fn add(&mut self, rows: u32, hole: usize, ready_at: Frame) {
        let rows = u8::try_from(rows).unwrap_or(u8::MAX);
        if self.0.try_push(WaitingAttack { rows, hole: hole as u8, ready_at }).is_err()
            && let Some(newest) = self.0.last_mut()
        {
            newest.rows = newest.rows.saturating_add(rows);
        }
    }

    /// Takes the oldest waiting row, and returns the column of its hole.
    pub fn take_row(&mut self) -> Option<usize> {
        let oldest = self.0.first_mut()?;
        let hole = oldest.hole.into();
        oldest.rows -= 1;
        if oldest.rows == 0 {
            self.0.remove(0);
        }
        Some(hole)
    }

    /// Removes up to `rows` of the oldest rows, and returns how many it removed.
    pub fn cancel(&mut self, rows: u32) -> u32 {
        (0..rows).map_while(|_| self.take_row()).count() as u32
    }

    pub fn hash_into(&self, checksum: &mut Checksum) {
        checksum.list(&self.0, |attack| attack.rows);
        checksum.list(&self.0, |attack| attack.hole);
        for attack in self.0.iter().filter(|attack| attack.ready_at > 0) {
            checksum.numbers([attack.ready_at]);
        }
    }
}
