//! One WebRTC connection: a matchbox socket that is told of a single peer.

use std::net::{Ipv4Addr, UdpSocket};
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::{FutureExt, StreamExt};
use matchbox_socket::async_trait::async_trait;
use matchbox_socket::{
    ChannelConfig, PeerEvent, PeerId, PeerRequest, PeerSignal, PeerState, RtcIceServerConfig,
    SignalingError, Signaller, SignallerBuilder, WebRtcSocket,
};
use smol::channel::{Receiver, Sender};
use smol::future::or;

use crate::net::{LinkId, TransportEvent};

/// Unordered and unreliable. The game needs no retransmissions, but without any, SCTP announces
/// each loss in a ping-pong of packets that triples the traffic on a long, lossy link.
const CHANNEL: ChannelConfig = ChannelConfig { ordered: false, max_retransmits: Some(3) };

const MDNS_GROUP: Ipv4Addr = Ipv4Addr::new(224, 0, 0, 251);

/// Sent in place of an ICE candidate, to say that the sender's end of the channel is open.
///
/// Nothing may be sent before then. A packet that overtakes the end of SCTP's handshake leaves the
/// other end of the channel reliable and ordered, so that each loss holds up all that follows.
pub(super) const END_IS_OPEN: &str = "open";

/// Stands in for the server, towards one matchbox socket.
#[derive(Clone, Debug)]
pub(super) struct Bridge {
    pub events: Receiver<PeerEvent>,
    pub signals: Sender<(PeerId, PeerSignal)>,
}

#[async_trait]
impl SignallerBuilder for Bridge {
    async fn new_signaller(
        &self,
        _: Option<u16>,
        _: String,
    ) -> Result<Box<dyn Signaller>, SignalingError> {
        Ok(Box::new(self.clone()))
    }
}

#[async_trait]
impl Signaller for Bridge {
    async fn send(&mut self, request: PeerRequest) -> Result<(), SignalingError> {
        if let PeerRequest::Signal { receiver, data } = request {
            self.signals.try_send((receiver, data)).ok();
        }
        Ok(())
    }

    async fn next_message(&mut self) -> Result<PeerEvent, SignalingError> {
        self.events.recv().await.map_err(|_| SignalingError::StreamExhausted)
    }
}

/// What a running link tells the switchboard.
pub(super) enum LinkNews {
    Opened(LinkId),
    Ended(LinkId),
}

pub(super) struct LinkEnds {
    pub id: LinkId,
    pub name: [u8; 16],
    pub peer: PeerId,
    pub packets: Receiver<Vec<u8>>,
    pub far_end_is_open: Receiver<()>,
    pub reports: Sender<TransportEvent>,
    pub news: Sender<LinkNews>,
}

/// Runs until the connection ends. matchbox panics on a bad offer or answer, which ends it too.
pub(super) async fn run(bridge: Bridge, ice: RtcIceServerConfig, ends: LinkEnds) {
    AssertUnwindSafe(carry(bridge, ice, &ends)).catch_unwind().await.ok();
    ends.news.send(LinkNews::Ended(ends.id)).await.ok();
}

async fn carry(bridge: Bridge, ice: RtcIceServerConfig, ends: &LinkEnds) -> Option<()> {
    let signals = bridge.signals.clone();
    let (mut socket, driver) = WebRtcSocket::builder("")
        .signaller_builder(Arc::new(bridge))
        .signaling_keep_alive_interval(None)
        .ice_server(ice)
        .add_channel(CHANNEL)
        .build();
    let (sender, mut receiver) = socket.take_channel(0).ok()?.split();
    let traffic = async {
        (socket.next().await?.1 == PeerState::Connected).then_some(())?;
        signals.send((ends.peer, PeerSignal::IceCandidate(END_IS_OPEN.into()))).await.ok()?;
        or(ends.far_end_is_open.recv().map(Result::ok), receiver.next().map(|_| Some(()))).await?;
        ends.reports.send(TransportEvent::Opened(ends.id, ends.name)).await.ok()?;
        ends.news.send(LinkNews::Opened(ends.id)).await.ok()?;
        let outward = async {
            loop {
                sender.unbounded_send((ends.peer, ends.packets.recv().await.ok()?.into())).ok()?;
            }
        };
        let inward = async {
            loop {
                let packet = receiver.next().await?.1;
                ends.reports.try_send(TransportEvent::Received(ends.id, packet.into())).ok();
            }
        };
        or(or(outward, inward), socket.next().map(|_disconnected| None)).await
    };
    or(traffic, driver.map(Result::ok)).await
}

/// Every connection joins the mDNS group, and panics if it cannot.
pub(super) fn has_multicast_route() -> bool {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0));
    socket.and_then(|socket| socket.join_multicast_v4(&MDNS_GROUP, &Ipv4Addr::UNSPECIFIED)).is_ok()
}
