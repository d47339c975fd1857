//! The connection to the signaling server.

use std::pin::{Pin, pin};
use std::time::Duration;

use async_channel::{Receiver, Sender};
use futures_lite::future::or;
use futures_util::{Sink, SinkExt, Stream, StreamExt, stream};
use matchbox_socket::{PeerEvent, PeerRequest, RtcIceServerConfig};
use serde::{Deserialize, Serialize};
use stackmates_signaling::{
    IceServers, KEEP_ALIVE, Listing, NO_SUCH_PATH, REFUSAL_HEADER, RoomCode, Welcome,
};

use super::platform::open_socket;
use crate::background::{sleep, within};
use crate::net::{JoinError, ServerUrl};

/// On a long link, TCP takes over 5 s to get past two lost packets.
pub(super) const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// After three of these in silence, the server is given up.
const ECHO_EVERY: Duration = Duration::from_secs(2);
const RETRY_AFTER: Duration = Duration::from_secs(1);
/// Each try at a full server counts as an unknown code against everyone at this address.
const RETRY_FULL_AFTER: Duration = Duration::from_secs(60);
const MAX_ICE_URLS: usize = 8;

#[derive(Debug, Deserialize)]
#[serde(untagged)]
pub(super) enum ServerMessage {
    Event(PeerEvent),
    Welcome(Welcome),
    #[serde(skip)]
    Lost,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub(super) enum Request {
    Peer(PeerRequest),
    List(Listing),
}

/// A WebSocket's text messages.
pub(super) struct Socket {
    pub outgoing: Pin<Box<dyn Sink<String, Error = ()>>>,
    pub incoming: Pin<Box<dyn Stream<Item = String>>>,
}

impl Socket {
    pub async fn open(
        server: &ServerUrl,
        code: &RoomCode,
        create: bool,
    ) -> Result<Self, JoinError> {
        let opened = within(CONNECT_TIMEOUT, open_socket(&server.room(code, create))).await;
        opened.ok_or(JoinError::NoAnswer)?
    }

    /// Passes messages both ways for ever, making the room anew if the server has restarted.
    pub async fn keep_up(
        mut self,
        (server, code): (&ServerUrl, &RoomCode),
        requests: Receiver<Request>,
        messages: Sender<ServerMessage>,
    ) {
        loop {
            self.pump(&requests, &messages).await;
            messages.send(ServerMessage::Lost).await.ok();
            let mut pause = RETRY_AFTER;
            self = loop {
                sleep(pause).await;
                pause = match Self::open(server, code, true).await {
                    Ok(connection) => break connection,
                    Err(JoinError::ServerFull) => RETRY_FULL_AFTER,
                    Err(_) => RETRY_AFTER,
                };
            };
        }
    }

    /// Returns when the connection is lost.
    async fn pump(self, requests: &Receiver<Request>, messages: &Sender<ServerMessage>) {
        let Self { mut outgoing, mut incoming } = self;
        let write = async {
            // Requests get no answer, so they cannot stand in for these.
            let echoes = stream::repeat(ECHO_EVERY).then(sleep).map(|()| Some(KEEP_ALIVE.into()));
            let requests = requests.clone().map(|request| serde_json::to_string(&request).ok());
            let mut texts = pin!(stream::select(requests, echoes));
            loop {
                outgoing.send(texts.next().await??).await.ok()?;
            }
        };
        let read = async {
            loop {
                let json = within(ECHO_EVERY * 3, incoming.next()).await??;
                if let Ok(message) = serde_json::from_str(&json) {
                    messages.send(message).await.ok()?;
                }
            }
        };
        let _: Option<()> = or(write, read).await;
    }
}

/// What the server means by answering with this HTTP status. `header` looks one up by its name.
pub(super) fn refusal(status: u16, header: impl Fn(&str) -> Option<String>) -> JoinError {
    // A web server in front of ours answers a path that it does not pass on with a page.
    let is_about_the_path = header(REFUSAL_HEADER).is_some_and(|reason| reason == NO_SUCH_PATH)
        || header("content-type").is_some_and(|kind| !kind.starts_with("text/plain"));
    match status {
        200 | 404 if is_about_the_path => JoinError::WrongPath,
        404 => JoinError::NoSuchRoom(0),
        409 => JoinError::Full,
        429 => JoinError::TooManyTries,
        503 => JoinError::ServerFull,
        status => JoinError::Unreachable(format!("HTTP {status}")),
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
