//! What the mesh puts on a link.

use serde::{Deserialize, Serialize};

use crate::identity::{PlayerId, Proof, Ticket};

/// Raised whenever peers of two builds could not share a room or a match.
pub(crate) const PROTOCOL_VERSION: u16 = 2;

pub(super) const MAX_PACKET_BYTES: usize = 16 * 1024;

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Packet {
    /// Every version keeps this variant first and starts it with these fields, so that any two
    /// can tell that they differ.
    Challenge {
        version: u16,
        nonce: u64,
        ticket: Ticket,
    },
    Proof(Proof),
    Data(Data),
    /// Asks the receiver to pass a packet on.
    Forward {
        to: PlayerId,
        packet: Vec<u8>,
    },
    Forwarded {
        from: PlayerId,
        packet: Vec<u8>,
    },
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Data {
    pub pulse: Pulse,
    /// Whom the sender can forward to.
    pub neighbours: Option<Vec<PlayerId>>,
    pub reliable: Option<Reliable>,
    pub unreliable: Vec<u8>,
}

/// Shows that a path works both ways, and measures it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Pulse {
    pub number: u16,
    /// The newest pulse received, and the milliseconds since it came.
    pub echo: Option<(u16, u16)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Reliable {
    /// The sender has every message before this one.
    pub received_until: u64,
    /// The sender will never again send a message before this one.
    pub oldest: u64,
    pub messages: Vec<(u64, Vec<u8>)>,
}
