//! The wire format of the mesh's packets.

use serde::{Deserialize, Serialize};

use stackmates_identity::{Incarnation, PlayerId};

/// The version of the protocol between peers. Raise it whenever two builds could not share a room
/// or a match.
pub const PROTOCOL_VERSION: u16 = 4;

pub(super) const MAX_PACKET_BYTES: usize = 16 * 1024;

/// The unencrypted start of a packet. The rest is a Noise message.
#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Header {
    /// Every version of the protocol must keep this variant first, with the version and two more
    /// numbers, so that any two builds can detect a mismatch.
    Hello {
        version: u16,
        opening: Opening,
    },
    Reply,
    /// The packet holds an encrypted [`Content`].
    Encrypted {
        nonce: u64,
    },
}

/// Identifies one attempt by one end to open a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Opening {
    /// How long that end had been in the room at the time.
    pub at_ms: u64,
    pub incarnation: Incarnation,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Content {
    Data(Data),
    /// Asks the receiver to pass on a packet, which it can neither read nor change.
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
    pub heartbeat: Heartbeat,
    /// The players that the sender can forward to, if the list has changed or is due again.
    pub neighbours: Option<Vec<PlayerId>>,
    pub reliable: Option<ReliableSegment>,
    pub unreliable: Vec<u8>,
}

/// A sequence number and an echo, which show that a path works both ways and measure its delay and
/// loss.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Heartbeat {
    pub number: u16,
    /// The number of the newest heartbeat received, and the milliseconds since it arrived.
    pub echo: Option<(u16, u16)>,
    /// Whether the sender has the path on standby, and so needs no answer.
    pub is_standby: bool,
}

/// The part of a packet that belongs to the reliable stream.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct ReliableSegment {
    /// The acknowledgement: the sender has received every message before this one.
    pub received_until: u64,
    /// The sender will never again send a message before this one.
    pub oldest: u64,
    pub messages: Vec<(u64, Vec<u8>)>,
}
