//! What a board remembers of its lives and of the bench.

use crate::checksum::Checksum;
use crate::{Frame, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Lives {
    /// In a battle, the lives after this one.
    pub spare: u8,
    /// How often the main board has topped out without ending the seat's match.
    pub top_outs: u32,
    /// How many of those top-outs each seat has caused.
    pub caused_by: [u32; Seat::COUNT],
    /// The frames until the next board starts, or 0 while one is in play.
    pub respawn_frames: Frame,
    /// The frames for which nothing from an opponent or a wave lands.
    pub immune_frames: Frame,
    /// The lines cleared on the bench, while the player is on it.
    pub bench_lines: Option<u32>,
    /// How often the player has returned from the bench.
    pub returns: u8,
}

impl Lives {
    /// Adds nothing in a match with one life and no bench, whose checksums are older than lives.
    pub fn hash_into(&self, checksum: &mut Checksum) {
        if *self != Self::default() {
            let bench_lines = self.bench_lines.unwrap_or(u32::MAX);
            checksum.bytes(&[self.spare, self.returns]);
            checksum.numbers([self.top_outs, self.respawn_frames, self.immune_frames, bench_lines]);
            checksum.numbers(self.caused_by);
        }
    }
}
