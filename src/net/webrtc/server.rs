//! The connection to the signaling server.

use std::time::Duration;

use async_tungstenite::WebSocketStream;
use async_tungstenite::smol::{ConnectStream, connect_async_with_config};
use async_tungstenite::tungstenite::protocol::WebSocketConfig;
use async_tungstenite::tungstenite::{Error, Message};
use futures_util::StreamExt;
use matchbox_socket::{PeerEvent, PeerId, PeerRequest, PeerSignal, RtcIceServerConfig};
use serde::Deserialize;
use smol::Timer;
use smol::channel::{Receiver, Sender};
use smol::future::or;
use stackmates_signaling::{IceServers, MAX_MESSAGE_BYTES, RoomCode, Welcome};

use crate::net::{JoinError, ServerUrl};
use crate::text::excerpt;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// After this much silence the server is pinged, and after three such spells it is given up.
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

pub(super) struct Connection(WebSocketStream<ConnectStream>);

async fn within<T>(limit: Duration, work: impl Future<Output = T>) -> Option<T> {
    or(async { Some(work.await) }, async {
        Timer::after(limit).await;
        None
    })
    .await
}

impl Connection {
    async fn open(server: &ServerUrl, code: &RoomCode, create: bool) -> Result<Self, JoinError> {
        // The server wraps a signal in a few more bytes than it accepts.
        let limit = Some(2 * MAX_MESSAGE_BYTES);
        let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
        let connecting = connect_async_with_config(server.room(code, create), Some(config));
        let unreachable = |cause: String| JoinError::Unreachable(excerpt(&cause));
        match within(CONNECT_TIMEOUT, connecting).await {
            Some(Ok((socket, _))) => Ok(Self(socket)),
            Some(Err(Error::Http(reply))) => Err(match reply.status().as_u16() {
                404 => JoinError::NoSuchRoom(0),
                409 => JoinError::Full,
                429 => JoinError::TooManyTries,
                _ => unreachable(format!("HTTP {}", reply.status())),
            }),
            Some(Err(Error::Io(error))) => Err(unreachable(error.to_string())),
            Some(Err(error)) => Err(unreachable(error.to_string())),
            None => Err(unreachable(format!("no answer in {} s", CONNECT_TIMEOUT.as_secs()))),
        }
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
                Timer::after(RETRY_AFTER).await;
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
        let (mut sink, mut stream) = self.0.split();
        let write = async {
            loop {
                let message = match within(QUIET_SPELL, signals.recv()).await {
                    Some(Ok((receiver, data))) => Message::text(
                        serde_json::to_string(&PeerRequest::Signal { receiver, data }).ok()?,
                    ),
                    _ => Message::Ping(Default::default()),
                };
                sink.send(message).await.ok()?;
            }
        };
        let read = async {
            loop {
                if let Message::Text(json) = within(QUIET_SPELL * 3, stream.next()).await??.ok()?
                    && let Ok(message) = serde_json::from_str(&json)
                {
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
