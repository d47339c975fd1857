//! The lanes that the move generator still has to explore, and the order in which it sweeps them.
//!
//! The order decides how many sweeps it takes, and the search charges those to its budget. So
//! another order would find the same placements, but change how the bots play.

use std::hint::black_box;

use super::columns::{Columns, Rows};
use super::places::Lane;

const WORD_BITS: usize = u64::BITS as usize;
/// The bit of each lane in a group.
const BITS: [u32; 16] = {
    let (mut bits, mut index) = ([0; _], 0);
    while index < bits.len() {
        bits[index] = 1 << index;
        index += 1;
    }
    bits
};

#[derive(Clone, Copy, Debug)]
pub(super) struct Frontier<C: Columns> {
    /// A bit for each lane.
    words: C::LaneBits,
    is_descending: bool,
    /// Added to a bit's index to give its lane, around the ring.
    first_lane: usize,
    /// The number of lanes that all sweeps so far have examined.
    pub effort: i32,
}

impl<C: Columns> Frontier<C> {
    #[inline]
    pub fn new() -> Self {
        Self { words: C::LaneBits::default(), is_descending: false, first_lane: 0, effort: 0 }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.words.as_ref().iter().all(|&word| word == 0)
    }

    /// Adds each lane of a rotation state that has `unexplored` rows.
    #[inline]
    pub fn add(&mut self, state: usize, unexplored: &[C::Rows]) {
        // Hidden from the compiler, the table stays a table, and masks a vector of lanes at a time.
        let table = black_box(&BITS);
        for (index, lanes) in unexplored.chunks(BITS.len()).enumerate() {
            let mut bits = 0;
            for (rows, &bit) in lanes.iter().zip(table) {
                bits |= bit * u32::from(rows.any());
            }
            let Lane(first) = Lane::new::<C>(state, index * BITS.len());
            self.words.as_mut()[first / WORD_BITS] |= u64::from(bits) << (first % WORD_BITS);
        }
    }

    /// Adds the twin of each lane. The next sweep takes the twins last, whichever way it runs.
    #[inline]
    pub fn add_twins(&mut self) {
        match self.words.as_mut() {
            [word] => *word |= *word << (WORD_BITS / 2),
            words => words.copy_within(..words.len() / 2, words.len() / 2),
        }
        // Both halves of the ring are now the same, so a sweep may start in either.
        self.first_lane = if self.is_descending { 2 * C::STRIDE } else { 0 };
    }

    /// Visits each lane, and keeps those for which `is_open` returns `true`.
    #[inline]
    pub fn sweep(&mut self, mut is_open: impl FnMut(Lane) -> bool) {
        let words = self.words.as_mut();
        for step in 0..words.len() {
            let index = if self.is_descending { words.len() - 1 - step } else { step };
            let mut left = words[index];
            while left != 0 {
                let bit = if self.is_descending { left.ilog2() } else { left.trailing_zeros() };
                let lane = Lane(self.first_lane + index * WORD_BITS + bit as usize);
                left ^= 1 << bit;
                words[index] ^= u64::from(!is_open(lane)) << bit;
                self.effort += 1;
            }
        }
        // Alternating the direction spreads reached places quickly both ways.
        self.is_descending = !self.is_descending;
    }
}
