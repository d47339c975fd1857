//! The connection to the signaling server, which replaces its socket whenever that breaks.
//!
//! A socket whose network has gone, as when a phone leaves Wi-Fi, just falls silent. So when the
//! echo of a keep-alive is overdue, a second socket is opened and resumes the session. The first
//! stays in use until then, in case it was only slow.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::future::pending;
use std::time::Duration;

use async_channel::{self as channel, Receiver, Sender};
use futures_lite::future::or;
use futures_util::{StreamExt, stream};
use matchbox_socket::PeerId;
use stackmates_background::{sleep, within};
use stackmates_signaling::{KEEP_ALIVE, RoomCode, relay};
use web_time::Instant;

use super::limits::QUEUE_CAPACITY;
use super::platform::open_socket;
use super::protocol::{CONNECT_TIMEOUT, Request, ServerMessage, Socket, SocketMessage};
use crate::{JoinError, ServerUrl};

const KEEP_ALIVE_EVERY: Duration = Duration::from_secs(2);
/// While packets are being relayed, an echo is asked for after this much silence.
const PROBE_AFTER: Duration = Duration::from_millis(250);
/// An echo is overdue after this long plus three round trips, in which TCP can resend a lost
/// segment.
const ECHO_MARGIN: Duration = Duration::from_millis(300);
const MAX_ROUND_TRIP: Duration = Duration::from_secs(2);
const CHECK_EVERY: Duration = Duration::from_millis(50);
/// The timeout of the first attempts to reconnect. It is short, because an attempt made while there
/// was no network would sit out TCP's back-off.
const FIRST_TIMEOUT: Duration = Duration::from_secs(3);
/// The pause between attempts grows by this with each failure, up to [`MAX_PAUSE`].
const PAUSE_STEP: Duration = Duration::from_millis(100);
const MAX_PAUSE: Duration = Duration::from_secs(1);
/// The pause after a full server's refusal. Each try counts as an unknown code against everyone at
/// this address.
const RETRY_FULL_AFTER: Duration = Duration::from_secs(60);
/// A packet that has waited this long for the socket is dropped.
const STALE_AFTER: Duration = Duration::from_secs(1);
const MAX_ECHOES_DUE: usize = 64;

type QueuedPacket = (PeerId, Vec<u8>, Instant);

/// The liveness and round-trip time of the current socket.
#[derive(Default)]
struct Health {
    round_trip: Duration,
    heard_at: Option<Instant>,
    /// When the first keep-alive since `heard_at` was sent.
    asked_at: Option<Instant>,
    /// The send times of the keep-alives that have not been echoed yet.
    echoes_due: VecDeque<Instant>,
    is_closed: bool,
}

impl Health {
    /// Estimates the round trip from the time that the socket took to open, which is at least two
    /// of them.
    fn new(time_to_open: Duration) -> Self {
        Self { round_trip: (time_to_open / 2).min(MAX_ROUND_TRIP), ..Self::default() }
    }

    fn keep_alive(&mut self) -> SocketMessage {
        self.asked_at.get_or_insert_with(Instant::now);
        if self.echoes_due.len() < MAX_ECHOES_DUE {
            self.echoes_due.push_back(Instant::now());
        }
        SocketMessage::Text(KEEP_ALIVE.into())
    }

    fn probe(&mut self) -> Option<SocketMessage> {
        let is_quiet = self.heard_at.is_some_and(|at| at.elapsed() >= PROBE_AFTER);
        (is_quiet && self.asked_at.is_none()).then(|| self.keep_alive())
    }

    fn record_received(&mut self, received: &SocketMessage) {
        (self.heard_at, self.asked_at) = (Some(Instant::now()), None);
        if matches!(received, SocketMessage::Text(text) if text == KEEP_ALIVE)
            && let Some(asked_at) = self.echoes_due.pop_front()
        {
            self.round_trip = (self.round_trip * 3 + asked_at.elapsed().min(MAX_ROUND_TRIP)) / 4;
        }
    }

    fn seems_broken(&self) -> bool {
        let timeout = ECHO_MARGIN + self.round_trip * 3;
        self.is_closed || self.asked_at.is_some_and(|at| at.elapsed() > timeout)
    }
}

pub(super) struct ServerConnection {
    requests: (Sender<Request>, Receiver<Request>),
    packets: (Sender<QueuedPacket>, Receiver<QueuedPacket>),
    health: RefCell<Health>,
    /// The session's token, which proves to the server that a new socket is this peer's.
    token: RefCell<Option<String>>,
    /// Whether [`ServerMessage::Lost`] has been reported, with no [`ServerMessage::Back`] since.
    is_lost: Cell<bool>,
}

impl Default for ServerConnection {
    fn default() -> Self {
        let (health, token, is_lost) = Default::default();
        let (requests, packets) =
            (channel::bounded(QUEUE_CAPACITY), channel::bounded(QUEUE_CAPACITY));
        Self { requests, packets, health, token, is_lost }
    }
}

impl ServerConnection {
    pub fn requests(&self) -> &Sender<Request> {
        &self.requests.0
    }

    pub fn relay(&self, to: PeerId, packet: Vec<u8>) {
        self.packets.0.force_send((to, packet, Instant::now())).ok();
    }

    pub fn round_trip(&self) -> Duration {
        self.health.borrow().round_trip
    }

    /// Passes messages both ways and never returns. It creates the room again if the server has
    /// restarted. `opened` is the first socket, and how long it took to open.
    pub async fn run(
        &self,
        mut opened: (Socket, Duration),
        room: (&ServerUrl, &RoomCode),
        messages: Sender<ServerMessage>,
    ) {
        loop {
            let (socket, time_to_open) = opened;
            self.health.replace(Health::new(time_to_open));
            let pump = async {
                self.pump(socket, &messages).await;
                self.health.borrow_mut().is_closed = true;
                pending().await
            };
            opened = or(pump, self.replacement(room, &messages)).await;
        }
    }

    /// Waits until the current socket seems broken and another has opened.
    async fn replacement(
        &self,
        (server, code): (&ServerUrl, &RoomCode),
        messages: &Sender<ServerMessage>,
    ) -> (Socket, Duration) {
        let seems_broken = || self.health.borrow().seems_broken();
        let (mut failures, mut timeouts) = (0, 0);
        loop {
            // The socket must seem broken twice in a row, since a game that was suspended has yet
            // to read what arrived meanwhile.
            let seemed_broken = seems_broken();
            sleep(CHECK_EVERY).await;
            if !seemed_broken || !seems_broken() {
                (failures, timeouts) = (0, 0);
                continue;
            }
            tracing::debug!("reconnecting to the server");
            let url = server.room_url(code, true, self.token.borrow().as_deref());
            let timeout = (FIRST_TIMEOUT * (1 + timeouts / 2)).min(CONNECT_TIMEOUT);
            let began_at = Instant::now();
            let outcome = within(timeout, open_socket(&url)).await;
            (failures, timeouts) = (failures + 1, timeouts + u32::from(outcome.is_none()));
            let pause = match outcome {
                Some(Ok(socket)) => return (socket, began_at.elapsed()),
                Some(Err(JoinError::ServerFull)) => RETRY_FULL_AFTER,
                Some(Err(_)) => (PAUSE_STEP * failures).min(MAX_PAUSE),
                None => Duration::ZERO,
            };
            if seems_broken() && !self.is_lost.replace(true) {
                messages.send(ServerMessage::Lost).await.ok();
            }
            sleep(pause).await;
        }
    }

    /// Passes messages both ways until the socket closes.
    async fn pump(&self, socket: Socket, messages: &Sender<ServerMessage>) {
        let Socket { outgoing, mut incoming } = socket;
        let to_message = |request| SocketMessage::Text(serde_json::json!(request).to_string());
        let requests = self.requests.1.clone().map(to_message);
        let packets = self.packets.1.clone().ready_chunks(QUEUE_CAPACITY);
        let packets = packets.flat_map(|waiting| stream::iter(self.pack(waiting)));
        let keep_alives = stream::repeat(KEEP_ALIVE_EVERY).then(sleep);
        let keep_alives = keep_alives.map(|()| self.health.borrow_mut().keep_alive());
        let outbound = stream::select(packets, stream::select(requests, keep_alives));
        let write = async { outbound.map(Ok).forward(outgoing).await.ok() };
        let read = async {
            loop {
                let received = incoming.next().await?;
                self.health.borrow_mut().record_received(&received);
                if self.is_lost.take() {
                    messages.send(ServerMessage::Back).await.ok()?;
                }
                if let Some(message) = self.parse(received) {
                    messages.send(message).await.ok()?;
                }
            }
        };
        or(write, read).await;
    }

    /// Packs the packets that are not stale into as few messages as possible, and adds a keep-alive
    /// if one is due.
    fn pack(&self, packets: Vec<QueuedPacket>) -> Vec<SocketMessage> {
        let mut messages = vec![Vec::new()];
        for (to, packet, _) in packets.iter().filter(|it| it.2.elapsed() < STALE_AFTER) {
            let (to, mut next) = (to.0.into_bytes(), Vec::new());
            if !messages.last_mut().is_some_and(|last| relay::append(last, to, packet))
                && relay::append(&mut next, to, packet)
            {
                messages.push(next);
            }
        }
        let outbound = messages.into_iter().filter(|it| !it.is_empty()).map(SocketMessage::Binary);
        outbound.chain(self.health.borrow_mut().probe()).collect()
    }

    fn parse(&self, received: SocketMessage) -> Option<ServerMessage> {
        let message = match received {
            SocketMessage::Binary(packets) => ServerMessage::Packets(packets),
            SocketMessage::Text(json) => serde_json::from_slice(json.as_bytes()).ok()?,
        };
        if let ServerMessage::Welcome(welcome) = &message
            && let Some(session) = &welcome.session
        {
            self.token.replace(Some(session.token.to_string()));
        }
        Some(message)
    }
}
