//! The connection to the signaling server.

use std::pin::Pin;
use std::time::Duration;

use async_channel::{Receiver, Sender};
use futures_lite::future::or;
use futures_util::{Sink, SinkExt, Stream, StreamExt};
use matchbox_socket::{PeerEvent, PeerId, PeerRequest, PeerSignal, RtcIceServerConfig};
use serde::Deserialize;
use stackmates_signaling::{IceServers, KEEP_ALIVE, RoomCode, Welcome};

use super::platform::open_socket;
use crate::background::{sleep, within};
use crate::net::{JoinError, ServerUrl};
use crate::text::excerpt;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// After this much silence the server is asked for an echo, and after three such spells it is given up.
const QUIET_SPELL: Duration = Duration::from_secs(2);
const RETRY_AFTER: Duration = Duration::from_secs(1);
const MAX_ICE_URLS: usize = 8;

#[derive(Debug, Deserialize)]
#[serde(untagged)]
pub(super) enum ServerMessage {
    Event(PeerEvent),
    Welcome(Welcome),
    #[serde(skip)]
    Lost,
}

/// A WebSocket's text messages.
pub(super) struct Socket {
    pub outgoing: Pin<Box<dyn Sink<String, Error = ()>>>,
    pub incoming: Pin<Box<dyn Stream<Item = String>>>,
}

pub(super) enum SocketError {
    Status(u16),
    Other(String),
}

impl Socket {
    async fn open(server: &ServerUrl, code: &RoomCode, create: bool) -> Result<Self, JoinError> {
        let unreachable = |cause: String| JoinError::Unreachable(excerpt(&cause));
        let opened = within(CONNECT_TIMEOUT, open_socket(&server.room(code, create))).await;
        let silence = || unreachable(format!("no answer in {} s", CONNECT_TIMEOUT.as_secs()));
        opened.ok_or_else(silence)?.map_err(|error| match error {
            SocketError::Status(404) => JoinError::NoSuchRoom(0),
            SocketError::Status(409) => JoinError::Full,
            SocketError::Status(429) => JoinError::TooManyTries,
            SocketError::Status(503) => JoinError::ServerFull,
            SocketError::Status(status) => unreachable(format!("HTTP {status}")),
            SocketError::Other(cause) => unreachable(cause),
        })
    }

    /// Tries each of `servers`. An answer says more than silence, so that is the error kept.
    pub async fn open_first<'a>(
        servers: &'a [ServerUrl],
        code: &RoomCode,
        create: bool,
    ) -> Result<(Self, &'a ServerUrl), JoinError> {
        let mut failures = Vec::new();
        for (index, server) in servers.iter().enumerate() {
            match Self::open(server, code, create).await {
                Ok(connection) => return Ok((connection, server)),
                Err(JoinError::NoSuchRoom(_)) => failures.push(JoinError::NoSuchRoom(index)),
                Err(failure) => failures.push(failure),
            }
        }
        let telling = failures.into_iter().min_by_key(|f| matches!(f, JoinError::Unreachable(_)));
        Err(telling.unwrap_or(JoinError::NoSuchRoom(0)))
    }

    /// Passes messages both ways for ever, making the room anew if the server has restarted.
    pub async fn keep_up(
        mut self,
        (server, code): (&ServerUrl, &RoomCode),
        signals: Receiver<(PeerId, PeerSignal)>,
        messages: Sender<ServerMessage>,
    ) {
        loop {
            self.pump(&signals, &messages).await;
            messages.send(ServerMessage::Lost).await.ok();
            self = loop {
                sleep(RETRY_AFTER).await;
                if let Ok(connection) = Self::open(server, code, true).await {
                    break connection;
                }
            };
        }
    }

    /// Returns when the connection is lost.
    async fn pump(
        self,
        signals: &Receiver<(PeerId, PeerSignal)>,
        messages: &Sender<ServerMessage>,
    ) {
        let Self { mut outgoing, mut incoming } = self;
        let write = async {
            loop {
                let json = match within(QUIET_SPELL, signals.recv()).await {
                    Some(Ok((receiver, data))) => {
                        serde_json::to_string(&PeerRequest::Signal { receiver, data }).ok()?
                    }
                    _ => KEEP_ALIVE.into(),
                };
                outgoing.send(json).await.ok()?;
            }
        };
        let read = async {
            loop {
                let json = within(QUIET_SPELL * 3, incoming.next()).await??;
                if let Ok(message) = serde_json::from_str(&json) {
                    messages.send(message).await.ok()?;
                }
            }
        };
        let _: Option<()> = or(write, read).await;
    }
}

/// Only what the server named, and of that only what matchbox can use without a panic.
pub(super) fn usable_ice(servers: IceServers) -> RtcIceServerConfig {
    let IceServers { mut urls, username, credential } = servers;
    let has_login =
        [&username, &credential].iter().all(|part| part.as_ref().is_some_and(|p| !p.is_empty()));
    urls.retain(|url| url.starts_with("stun:") || has_login && url.starts_with("turn:"));
    urls.truncate(MAX_ICE_URLS);
    RtcIceServerConfig { urls, username, credential }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_ice_server_is_used_but_the_usable_ones_named() {
        assert!(usable_ice(IceServers::default()).urls.is_empty());
        let urls = ["stun:a:1", "turn:b:2", "http://c"].map(String::from).to_vec();
        let mut servers = IceServers { urls, ..IceServers::default() };
        assert_eq!(usable_ice(servers.clone()).urls, ["stun:a:1"]);
        (servers.username, servers.credential) = (Some("u".into()), Some("c".into()));
        assert_eq!(usable_ice(servers).urls, ["stun:a:1", "turn:b:2"]);
    }
}
