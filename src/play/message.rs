//! What players send each other through the mesh.

use serde::{Deserialize, Serialize};

use crate::identity::{PlayerId, Ticket};
use crate::replay::Stretch;
use crate::room::epoch::{Epoch, Tail, Vote};
use crate::room::{self, MatchId};
use crate::sim::Frame;

/// Delivered once and in order.
#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Message {
    Room(room::Message),
    Status(Status),
    Match(MatchId, MatchMessage),
}

/// Where a peer stands in its latest match. It is sent to everyone whenever it changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Status {
    pub id: MatchId,
    pub epoch: u32,
    pub ticket: Ticket,
    pub phase: Phase,
    pub leaving: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Phase {
    /// It holds a ledger of this epoch.
    Playing,
    /// It reads the log from a player.
    Following,
    /// It follows, has caught up, and wants its seat back. It has steady links to these players.
    Returning(Vec<PlayerId>),
    /// Its log is complete.
    Finished,
    /// Its state differed from a peer's after this many frames.
    Desynced(Frame),
    /// It has given the match up, or plays on by itself.
    Gone,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum MatchMessage {
    /// On the successor of the epoch with this number.
    Vote(u32, Vote),
    Chosen(Epoch),
    WantLog {
        from: Frame,
    },
    Log {
        stretch: Stretch,
        rest: Rest,
    },
}

/// What follows one stretch of a log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Rest {
    UnderWay,
    OnRequest,
    NotYetPlayed,
}

/// Sent unreliably, about 20 times a second. Each repeats all inputs that are not acknowledged.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct InputPacket {
    /// The low bytes of the match's id, which tell it from the match before.
    pub tag: [u8; 2],
    pub epoch: u32,
    /// The frames that the sender holds of the receiver's inputs.
    pub held: Frame,
    /// How far the sender runs ahead of those, on average.
    pub lead: i8,
    /// From ggrs's desync detection, with the frame counted from the epoch's cut.
    pub checksum: Option<(Frame, u64)>,
    pub run: Tail,
}
