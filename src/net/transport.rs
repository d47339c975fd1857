//! The boundary between the game and a real or simulated network.

/// One connection to one other peer. Later links have higher numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LinkId(pub u32);

/// Why a room could not be entered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JoinError {
    /// The server, by its place among those tried, knows no such code.
    NoSuchRoom(usize),
    /// No server that was guessed, or found on the local network, has the room.
    NotFound,
    /// The room has 16 peers.
    Full,
    /// The server refuses this address for now.
    TooManyTries,
    /// The server has as many rooms as it may.
    ServerFull,
    /// The server's machine is there, and nothing listens on its port.
    NotListening,
    /// Nothing came back from the server's address.
    NoAnswer,
    /// The server's name could not be looked up.
    UnknownName,
    /// The server's certificate is expired, for another name, or from no trusted authority.
    Untrusted,
    /// The address asks for TLS, and the server speaks none.
    NoTls,
    /// A web server answers, but has no rooms under the address's path.
    WrongPath,
    /// The server gave no usable answer, for a rarer reason in a library's words.
    Unreachable(String),
    /// This machine cannot open WebRTC connections, which join a multicast group.
    NoMulticast,
}

impl JoinError {
    /// Whether no server was there to say anything about the room.
    pub(super) fn is_no_contact(&self) -> bool {
        use JoinError::*;
        matches!(
            self,
            NotListening | NoAnswer | UnknownName | Untrusted | NoTls | WrongPath | Unreachable(_)
        )
    }
}

/// What a [`Transport`] reports.
#[derive(Clone, Debug)]
pub enum TransportEvent {
    /// The server has this many other peers in the room. It comes on entering and at each change.
    Company(usize),
    /// The server is gone. Links live on, and the transport keeps trying to get back in.
    ServerLost,
    /// The transport has given up.
    Failed(JoinError),
    /// A link is ready. Its two ends get the same name, which no link between other peers has.
    Opened(LinkId, [u8; 16]),
    /// A link is gone.
    Closed(LinkId),
    /// A packet, which may be late, repeated or hostile.
    Received(LinkId, Vec<u8>),
}

/// Unreliable links to the other peers in one room.
pub trait Transport: Send {
    /// The next event, without waiting.
    fn poll(&mut self) -> Option<TransportEvent>;

    /// Sends a packet, which may be lost.
    fn send(&mut self, link: LinkId, packet: Vec<u8>);

    /// Gives a link up. If its peer is still in the room, the transport opens another.
    fn close(&mut self, link: LinkId);

    /// Has the room listed on the local network under `title`, or with `None` no longer.
    fn list(&mut self, _title: Option<&str>) {}
}
