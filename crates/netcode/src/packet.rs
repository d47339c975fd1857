//! The one kind of packet. Each says where its sender stands, so any may be lost, late or repeated.

use serde::{Deserialize, Serialize};

use crate::clock::Pause;
use crate::handover::Vote;
use crate::stream::Run;
use crate::{Epoch, Lengths, SEATS, SeatMask};

/// What one peer tells another.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Packet {
    pub(crate) incarnation: u32,
    /// The number of the epoch that the lengths, the vote and the runs belong to.
    pub(crate) epoch: u32,
    pub(crate) clock: i32,
    /// It is also an acknowledgement, unless there is a vote.
    pub(crate) held: Offsets,
    pub(crate) safe: Offsets,
    /// The streams that the receiver is asked to forward.
    pub(crate) wants: SeatMask,
    pub(crate) is_leaving: bool,
    pub(crate) pause: Pause,
    /// For a receiver that is in an earlier one.
    pub(crate) whole_epoch: Option<Box<Epoch>>,
    pub(crate) vote: Option<Box<Vote>>,
    pub(crate) runs: Vec<Run>,
}

impl Packet {
    /// The number of the epoch that its sender was in.
    pub fn epoch(&self) -> u32 {
        self.epoch
    }
}

/// Lengths as their distances from the clock, which mostly take one byte each.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Offsets([i32; SEATS]);

impl Offsets {
    pub fn new(lengths: Lengths, clock: i32) -> Self {
        Self(lengths.map(|length| clock.wrapping_sub_unsigned(length)))
    }

    pub fn lengths(self, clock: i32) -> Lengths {
        self.0.map(|offset| clock.wrapping_sub(offset).max(0).cast_unsigned())
    }
}
