//! One link's life, from its connection's opening to its end, on any platform.

use async_channel::{Receiver, Sender};
use futures_lite::future::or;
use futures_util::{FutureExt, Stream, StreamExt};
use matchbox_socket::{
    ChannelConfig, PeerEvent, PeerId, PeerRequest, PeerSignal, RtcIceServerConfig,
};

use super::platform;
use super::server::Request;
use crate::net::{LinkId, TransportEvent};

/// Unordered and unreliable. The game needs no retransmissions, but without any, SCTP announces
/// each loss in a ping-pong of packets that triples the traffic on a long, lossy link.
pub(super) const CHANNEL: ChannelConfig =
    ChannelConfig { ordered: false, max_retransmits: Some(3) };

/// Sent in place of an ICE candidate, to say that the sender's end of the channel is open.
///
/// Nothing may be sent before then. A packet that overtakes the end of SCTP's handshake leaves the
/// other end of the channel reliable and ordered, so that each loss holds up all that follows.
pub(super) const END_IS_OPEN: &str = "open";

/// What a running link tells the switchboard.
pub(super) enum LinkNews {
    Opened(LinkId),
    Ended(LinkId),
}

/// A link's side of its channels to the switchboard and the game.
pub(super) struct LinkEnds {
    pub id: LinkId,
    pub name: [u8; 16],
    pub peer: PeerId,
    /// `NewPeer` first if this end is to call, and the peer's signals.
    pub events: Receiver<PeerEvent>,
    pub requests: Sender<Request>,
    pub packets: Receiver<Vec<u8>>,
    pub far_end_is_open: Receiver<()>,
    pub reports: Sender<TransportEvent>,
    pub news: Sender<LinkNews>,
}

impl LinkEnds {
    /// Runs until the connection ends.
    pub async fn run(self, ice: RtcIceServerConfig) {
        platform::connect(&self, ice).await;
        self.news.send(LinkNews::Ended(self.id)).await.ok();
    }

    pub fn signal(&self, data: PeerSignal) {
        self.requests
            .try_send(Request::Peer(PeerRequest::Signal { receiver: self.peer, data }))
            .ok();
    }

    /// Carries packets both ways over a channel whose near end has opened, until either way fails.
    pub async fn carry(
        &self,
        send: impl Fn(Vec<u8>) -> Option<()>,
        mut incoming: impl Stream<Item = Vec<u8>> + Unpin,
    ) -> Option<()> {
        self.signal(PeerSignal::IceCandidate(END_IS_OPEN.into()));
        or(self.far_end_is_open.recv().map(Result::ok), incoming.next().map(|_| Some(()))).await?;
        self.reports.send(TransportEvent::Opened(self.id, self.name)).await.ok()?;
        self.news.send(LinkNews::Opened(self.id)).await.ok()?;
        let outward = async {
            loop {
                send(self.packets.recv().await.ok()?)?;
            }
        };
        let inward = async {
            loop {
                let packet = incoming.next().await?;
                self.reports.try_send(TransportEvent::Received(self.id, packet)).ok();
            }
        };
        or(outward, inward).await
    }
}
