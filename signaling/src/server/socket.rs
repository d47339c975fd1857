//! One peer's WebSocket: room events go out and signals come in.

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use matchbox_protocol::PeerRequest;
use serde::Serialize;
use serde_json::Value;
use tokio::time::{Instant, interval, interval_at, timeout};

use super::ice::CREDENTIAL_LIFETIME;
use super::rooms::Membership;
use crate::{IceServers, KEEP_ALIVE, Welcome};

const PING_EVERY: Duration = Duration::from_secs(5);
/// A peer that sends nothing for this long, not even a pong, loses its place.
const SILENCE_LIMIT: Duration = Duration::from_secs(20);

fn text(value: &impl Serialize) -> Message {
    Message::text(serde_json::to_string(value).expect("messages are plain data"))
}

/// Runs until the peer leaves, falls silent or sends something other than a request.
pub async fn serve(
    mut socket: WebSocket,
    mut member: Membership,
    ice: Option<impl Fn() -> IceServers>,
) {
    let earlier_peers = member.earlier_peers;
    let welcome = || ice.as_ref().map(|ice| text(&Welcome { earlier_peers, ice: ice() }));
    let mut heard_at = Instant::now();
    let mut pings = interval(PING_EVERY);
    let mut renewals = interval_at(heard_at + CREDENTIAL_LIFETIME / 3, CREDENTIAL_LIFETIME / 3);
    let mut outgoing = welcome();
    loop {
        if let Some(message) = outgoing
            && !matches!(timeout(SILENCE_LIMIT, socket.send(message)).await, Ok(Ok(())))
        {
            return;
        }
        outgoing = tokio::select! {
            event = member.events.recv() => match event {
                Some(event) => Some(text(&event)),
                None => return,
            },
            incoming = socket.recv() => {
                heard_at = Instant::now();
                match incoming {
                    Some(Ok(Message::Text(json))) if ice.is_some() && json == KEEP_ALIVE => {
                        Some(Message::Text(json))
                    }
                    Some(Ok(message)) if handle(&member, &message) => None,
                    _ => return,
                }
            }
            _ = pings.tick() => match heard_at.elapsed() < SILENCE_LIMIT {
                true => Some(Message::Ping(Default::default())),
                false => return,
            },
            _ = renewals.tick() => welcome(),
        };
    }
}

/// Says whether the socket stays open.
fn handle(member: &Membership, message: &Message) -> bool {
    match message {
        Message::Text(json) => match serde_json::from_str::<PeerRequest<Value>>(json) {
            Ok(PeerRequest::Signal { receiver, data }) => member.signal(receiver, data),
            Ok(PeerRequest::KeepAlive) => {}
            Err(_) => return false,
        },
        Message::Ping(_) | Message::Pong(_) => {}
        Message::Binary(_) | Message::Close(_) => return false,
    }
    true
}
