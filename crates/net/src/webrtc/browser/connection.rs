//! One WebRTC connection through the browser's API, using matchbox's signaling messages.
//!
//! matchbox's own browser code is not used. It panics on a bad offer, which would end the game
//! there, and it holds its offer back until every ICE server has answered or timed out.

use std::time::Duration;

use futures_lite::future::or;
use js_sys::{Array, JSON, Uint8Array};
use matchbox_socket::{ChannelConfig, PeerEvent, PeerRequest, PeerSignal, RtcIceServerConfig};
use serde::Deserialize;
use stackmates_background::sleep;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Event, MessageEvent, RtcConfiguration, RtcDataChannel, RtcDataChannelInit, RtcDataChannelType,
    RtcIceCandidateInit, RtcIceServer, RtcPeerConnection, RtcPeerConnectionIceEvent,
    RtcPeerConnectionState, RtcSdpType, RtcSessionDescriptionInit,
};

use super::events::Events;
use crate::webrtc::link::{CHANNEL, LinkContext, READY, READY_CHANNEL};
use crate::webrtc::protocol::Request;

/// How long the answering end waits before it tries the caller's candidates, so that its own reach
/// the caller first. A desktop caller delays a route by a second if a connectivity check arrives on
/// it before the candidate does.
const CANDIDATES_FIRST: Duration = Duration::from_millis(150);
/// Packets are dropped while more than this is buffered, as on a congested network, instead of
/// arriving late.
const MAX_BUFFERED_BYTES: u32 = 256 << 10;

/// A larger packet ends the link. The mesh sends far smaller ones.
const MAX_PACKET_BYTES: u32 = 64 << 10;

/// A peer connection that closes when dropped.
struct Connection(RtcPeerConnection);

#[derive(Deserialize)]
struct Candidate {
    candidate: String,
}

/// Runs the connection until it ends.
pub(in crate::webrtc) async fn connect(
    context: &LinkContext,
    ice: RtcIceServerConfig,
) -> Option<()> {
    let connection = Connection::new(ice).ok()?;
    let (channel, ready_channel) =
        (connection.channel(0, CHANNEL), connection.channel(1, READY_CHANNEL));
    let (opening, closing) = (Events::of(&ready_channel, "open"), Events::of(&channel, "close"));
    let ready_messages = Events::<Event>::of(&ready_channel, "message");
    let messages = Events::<MessageEvent>::of(&channel, "message");
    let traffic = async {
        let _: Event = opening.next().await?;
        ready_channel.send_with_u8_array(READY).ok()?;
        let send = |packet: Vec<u8>| match channel.buffered_amount() {
            ..MAX_BUFFERED_BYTES => channel.send_with_u8_array(&packet).ok(),
            _ => Some(()),
        };
        let incoming = futures_util::stream::unfold(&messages, async |messages| {
            let bytes = messages.next().await?.data().dyn_into::<js_sys::ArrayBuffer>().ok()?;
            (bytes.byte_length() <= MAX_PACKET_BYTES)
                .then(|| (Uint8Array::new(&bytes).to_vec(), messages))
        });
        context
            .carry(async { ready_messages.next().await.map(drop) }, send, std::pin::pin!(incoming))
            .await
    };
    let ending = or(connection.failure(), async { closing.next().await.map(|_: Event| ()) });
    or(or(connection.offer_candidates(context), connection.negotiate(context)), or(traffic, ending))
        .await
}

fn send_signal(context: &LinkContext, data: PeerSignal) {
    context
        .requests
        .try_send(Request::Peer(PeerRequest::Signal { receiver: context.peer, data }))
        .ok();
}

impl Connection {
    fn new(
        RtcIceServerConfig { urls, username, credential }: RtcIceServerConfig,
    ) -> Result<Self, JsValue> {
        let server = |url: String| {
            let server = RtcIceServer::new();
            server.set_urls_str(&url);
            server.set_username(username.as_deref().unwrap_or_default());
            server.set_credential(credential.as_deref().unwrap_or_default());
            server
        };
        let config = RtcConfiguration::new();
        config.set_ice_servers(&urls.into_iter().map(server).collect::<Array>());
        RtcPeerConnection::new_with_configuration(&config).map(Self)
    }

    fn channel(&self, id: u16, kind: ChannelConfig) -> RtcDataChannel {
        let config = RtcDataChannelInit::new();
        config.set_negotiated(true);
        config.set_id(id);
        config.set_ordered(kind.ordered);
        if let Some(limit) = kind.max_retransmits {
            config.set_max_retransmits(limit);
        }
        let channel = self.0.create_data_channel_with_data_channel_dict("game", &config);
        channel.set_binary_type(RtcDataChannelType::Arraybuffer);
        channel
    }

    /// Handles the peer's signals, and makes the offer if this end calls. Returns on an offer or an
    /// answer that cannot be used.
    async fn negotiate(&self, context: &LinkContext) -> Option<()> {
        loop {
            let PeerEvent::Signal { data, .. } = context.events.recv().await.ok()? else {
                self.describe(self.0.create_offer(), PeerSignal::Offer, context).await?;
                continue;
            };
            match data {
                PeerSignal::Offer(sdp) => {
                    self.accept(RtcSdpType::Offer, &sdp).await?;
                    self.describe(self.0.create_answer(), PeerSignal::Answer, context).await?;
                    sleep(CANDIDATES_FIRST).await;
                }
                PeerSignal::Answer(sdp) => self.accept(RtcSdpType::Answer, &sdp).await?,
                PeerSignal::IceCandidate(json) => drop(self.add_candidate(&json).await),
            }
        }
    }

    /// Sends an offer or an answer, and then sets it as the local description. Setting it starts
    /// the gathering of candidates, and matchbox drops any that arrive before the description.
    async fn describe(
        &self,
        description: js_sys::Promise,
        signal: fn(String) -> PeerSignal,
        context: &LinkContext,
    ) -> Option<()> {
        let description = RtcSessionDescriptionInit::from(JsFuture::from(description).await.ok()?);
        send_signal(context, signal(description.get_sdp()?));
        JsFuture::from(self.0.set_local_description(&description)).await.ok().map(drop)
    }

    async fn accept(&self, kind: RtcSdpType, sdp: &str) -> Option<()> {
        let description = RtcSessionDescriptionInit::new(kind);
        description.set_sdp(sdp);
        JsFuture::from(self.0.set_remote_description(&description)).await.ok().map(drop)
    }

    async fn add_candidate(&self, json: &str) -> Option<JsValue> {
        let Candidate { candidate } = serde_json::from_slice(json.as_bytes()).ok()?;
        let candidate = RtcIceCandidateInit::new(&candidate);
        candidate.set_sdp_m_line_index(Some(0));
        let adding = self.0.add_ice_candidate_with_opt_rtc_ice_candidate_init(Some(&candidate));
        JsFuture::from(adding).await.ok()
    }

    async fn offer_candidates(&self, context: &LinkContext) -> Option<()> {
        let found = Events::<RtcPeerConnectionIceEvent>::of(&self.0, "icecandidate");
        loop {
            // Firefox ends with an empty candidate, after which matchbox would accept no more.
            if let Some(candidate) = found.next().await?.candidate()
                && !candidate.candidate().is_empty()
            {
                let json = String::from(JSON::stringify(&candidate).ok()?);
                // A desktop caller gives host candidates half a second's lead, but a browser hides
                // its own. The address that STUN saw is the best that it has, so it is labelled as
                // one.
                send_signal(
                    context,
                    PeerSignal::IceCandidate(json.replace("typ srflx", "typ host")),
                );
            }
        }
    }

    async fn failure(&self) -> Option<()> {
        use RtcPeerConnectionState::{Closed, Failed};
        let changes = Events::<Event>::of(&self.0, "connectionstatechange");
        while !matches!(self.0.connection_state(), Failed | Closed) {
            changes.next().await?;
        }
        None
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.0.close();
    }
}
