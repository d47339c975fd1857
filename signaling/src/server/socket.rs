//! One peer's WebSocket: room events go out and requests come in, until a stated ending.

use std::error::Error;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use matchbox_protocol::PeerRequest;
use tokio::time::{Instant, interval_at, sleep_until, timeout, timeout_at};

use super::ice::{CREDENTIAL_LIFETIME, Stun};
use super::limits::{Bucket, Origin, Permit, Rate};
use super::listings::Shown;
use super::mailbox::{Inbox, Overflow};
use super::rooms::Membership;
use super::state::Shared;
use crate::background::Stop;
use crate::{KEEP_ALIVE, Listing, MAX_MESSAGE_BYTES, Welcome};

/// Of silence. The game speaks more often than that, and is never pinged.
const PING_EVERY: Duration = Duration::from_secs(5);
/// A peer that sends nothing for this long, not even a pong, loses its place.
const SILENCE_LIMIT: Duration = Duration::from_secs(20);
const FAREWELL_LIMIT: Duration = Duration::from_millis(500);
/// The burst lets a peer call a full room, with dozens of candidates for each link.
const MESSAGES: Rate = Rate { burst: 1000, per_second: 50 };
/// The default is 128 kB, which would be most of what a socket costs.
const READ_BUFFER_BYTES: usize = 4096;

pub struct Peer {
    pub shared: Arc<Shared>,
    pub origin: Origin,
    pub member: Membership,
    pub inbox: Inbox,
    /// Where its [`Welcome`] sends it, if it asked for one.
    pub welcome: Option<Stun>,
    pub _permit: Permit,
}

#[derive(Clone, Copy)]
enum Ending {
    Left,
    Stopping,
    Silent,
    NotReading,
    TooFast,
    TooLarge,
    NotARequest,
}

impl Ending {
    /// The peer is told both, and the reason also goes to logs and metrics.
    fn code_and_reason(self) -> (u16, &'static str) {
        match self {
            Self::Left => (close_code::NORMAL, "left"),
            Self::Stopping => (close_code::AWAY, "server_stopping"),
            Self::Silent => (close_code::POLICY, "silent"),
            Self::NotReading => (close_code::POLICY, "not_reading"),
            Self::TooFast => (close_code::POLICY, "too_many_messages"),
            Self::TooLarge => (close_code::SIZE, "message_too_large"),
            Self::NotARequest => (close_code::UNSUPPORTED, "not_a_request"),
        }
    }

    fn of_failure(error: axum::Error) -> Self {
        match error.source().and_then(|cause| cause.downcast_ref()) {
            Some(tungstenite::Error::Capacity(_)) => Self::TooLarge,
            _ => Self::Left,
        }
    }
}

pub fn accept(
    upgrade: WebSocketUpgrade,
    mut peer: Peer,
    overflow: Overflow,
    mut stop: Stop,
) -> Response {
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES);
    upgrade.on_upgrade(async move |mut socket| {
        peer.shared.metrics.joined(peer.origin, peer.member.earlier_peers);
        let ending = tokio::select! {
            // At a stop, no peer must hear that the others have left: they play on.
            biased;
            () = stop.requested() => Ending::Stopping,
            _ = overflow => Ending::NotReading,
            Err(ending) = peer.converse(&mut socket) => ending,
        };
        let (code, reason) = ending.code_and_reason();
        peer.shared.metrics.left(peer.origin, reason);
        let farewell = Message::Close(Some(CloseFrame { code, reason: reason.into() }));
        drop(peer);
        timeout(FAREWELL_LIMIT, socket.send(farewell)).await.ok();
        // If the peer closed first, this sends the answer that it waits for.
        if matches!(ending, Ending::Left) {
            timeout(FAREWELL_LIMIT, socket.recv()).await.ok();
        }
    })
}

impl Peer {
    async fn converse(&mut self, socket: &mut WebSocket) -> Result<(), Ending> {
        let mut heard_at = Instant::now();
        let mut allowance = Bucket::full(heard_at);
        let every = |period| interval_at(Instant::now() + period, period);
        let (mut pings, mut renewals) = (every(PING_EVERY), every(CREDENTIAL_LIFETIME / 3));
        let mut shown = None;
        let mut outgoing = self.welcome();
        loop {
            let deadline = heard_at + SILENCE_LIMIT;
            if let Some(message) = outgoing {
                let sent = timeout_at(deadline, socket.send(message)).await;
                sent.map_err(|_| Ending::NotReading)?.map_err(Ending::of_failure)?;
            }
            outgoing = tokio::select! {
                Some(event) = self.inbox.next() => Some(Message::text(event)),
                incoming = socket.recv() => {
                    let message = incoming.ok_or(Ending::Left)?.map_err(Ending::of_failure)?;
                    heard_at = Instant::now();
                    pings.reset();
                    if !allowance.take(MESSAGES, heard_at) {
                        return Err(Ending::TooFast);
                    }
                    let reply = self.handle(message, &mut shown)?;
                    // Lets the receiver run, or a burst could overflow a peer that reads well.
                    tokio::task::yield_now().await;
                    reply
                }
                _ = pings.tick() => Some(Message::Ping(Default::default())),
                _ = renewals.tick() => self.welcome(),
                () = sleep_until(deadline) => return Err(Ending::Silent),
            };
        }
    }

    fn welcome(&self) -> Option<Message> {
        let ice = self.shared.ice.issue(self.welcome.as_ref()?, SystemTime::now());
        let welcome = Welcome { earlier_peers: self.member.earlier_peers, ice };
        Some(Message::text(serde_json::to_string(&welcome).expect("it is plain data")))
    }

    /// Returns the reply, if there is one.
    fn handle(
        &self,
        message: Message,
        shown: &mut Option<Shown>,
    ) -> Result<Option<Message>, Ending> {
        let json = match message {
            Message::Text(json) => json,
            // Left to the library, the pongs for a peer that does not read would pile up.
            Message::Ping(data) => return Ok(Some(Message::Pong(data))),
            Message::Pong(_) => return Ok(None),
            Message::Binary(_) => return Err(Ending::NotARequest),
            Message::Close(_) => return Err(Ending::Left),
        };
        match serde_json::from_str(&json) {
            Ok(PeerRequest::KeepAlive) => {
                return Ok(self.welcome.is_some().then(|| Message::text(KEEP_ALIVE)));
            }
            Ok(PeerRequest::Signal { receiver, data }) => {
                self.member.signal(receiver, data);
                self.shared.metrics.signalled();
            }
            Err(_) => {
                *shown = match serde_json::from_str(&json).map_err(|_| Ending::NotARequest)? {
                    Listing::Show { title } => self.shared.listings.show(&self.member.code, &title),
                    Listing::Hide => None,
                }
            }
        }
        Ok(None)
    }
}
