//! The garbage rows of a dig race.

use crate::checksum::Checksum;
use crate::{Cell, Random, Stack};

/// The most garbage rows on a board at once.
const MOST_SHOWN: usize = 10;
/// The first of the random streams, one for each row.
const FIRST_STREAM: u64 = 1 << 32;

/// One board's way through the rows, which are the same for every board.
#[derive(Clone, Copy, Debug)]
pub(super) struct DigRows {
    seed: u64,
    /// The goal of the whole side. A player who has done their share digs on for their team.
    total: u32,
    dealt: u32,
    pub cleared: u32,
}

impl DigRows {
    pub fn new(seed: u64, total: u32) -> Self {
        Self { seed, total, dealt: 0, cleared: 0 }
    }

    /// Counts the rows that have gone from `stack`, and raises the next ones in their place.
    pub fn refill(&mut self, stack: &mut Stack) {
        let rows = stack.cells().chunks(stack.width());
        let left = rows.filter(|row| row.contains(&Cell::GARBAGE)).count() as u32;
        // Practice can add garbage of its own.
        self.cleared = self.dealt.saturating_sub(left);
        let shown = MOST_SHOWN.min(stack.visible_rows() / 2) as u32;
        while self.dealt < self.total.min(self.cleared + shown) {
            // Odd and even columns take turns, so that no hole lies under the one before.
            let parity = self.dealt as usize % 2;
            let mut random = Random::new(self.seed, FIRST_STREAM + u64::from(self.dealt));
            stack.raise(2 * random.below((stack.width() + 1 - parity) / 2) + parity);
            self.dealt += 1;
        }
    }

    /// Deals the rows that are left onto an empty `stack`.
    pub fn restart(&mut self, stack: &mut Stack) {
        self.dealt = self.cleared;
        self.refill(stack);
    }

    pub fn hash_into(&self, checksum: &mut Checksum) {
        checksum.numbers([self.dealt, self.cleared]);
    }
}
