//! Asks a server that the player did not choose whether it has a room, without telling it the code.

use futures_util::StreamExt;
use stackmates_signaling::RoomCode;
use stackmates_signaling::lookup::{Page, Query};

use super::platform::open_socket;
use super::protocol::SocketMessage;
use crate::{JoinError, ServerUrl};

/// The most servers to ask behind one address.
const MAX_SERVERS: usize = 16;

/// How the game learned of a server.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    /// The server was announced on the local network, which anyone there can do.
    Announced,
    /// The server is the last one used, or is on this computer.
    Known,
}

impl Source {
    /// Returns the most rooms that the server may claim to have, since each is one guess at the
    /// code.
    fn max_rooms(self) -> usize {
        match self {
            Self::Announced => 256,
            Self::Known => 32_768,
        }
    }
}

/// Returns whether the server at `url` has the room with this code.
pub async fn server_has_room(url: String, code: RoomCode) -> bool {
    let Ok(server) = url.parse() else { return false };
    let asking = confirm(&server, &code, Source::Known);
    stackmates_background::within(super::protocol::CONNECT_TIMEOUT, asking).await == Some(Ok(()))
}

/// Succeeds if `server` has shown that it knows `code` already.
pub(super) async fn confirm(
    server: &ServerUrl,
    code: &RoomCode,
    source: Source,
) -> Result<(), JoinError> {
    let query = &Query::new(code);
    let (mut asked, mut rooms_left) = (Vec::new(), source.max_rooms());
    // An announced server must name its own address, or it could pass on its neighbour's answer.
    // One behind a router or a proxy does not know the address by which it was reached.
    let address = server.socket_address().filter(|_| source == Source::Announced);
    while asked.len() < MAX_SERVERS {
        let mut socket = open_socket(&server.lookup_url(query, &asked, address.is_some())).await?;
        let answered = loop {
            let Some(SocketMessage::Text(json)) = socket.incoming.next().await else {
                return Err(JoinError::NotFound);
            };
            let page: Page =
                serde_json::from_slice(json.as_bytes()).map_err(|_| JoinError::NotFound)?;
            rooms_left = rooms_left.checked_sub(page.tags.len()).ok_or(JoinError::NotFound)?;
            if query.is_in(&page, address) {
                return Ok(());
            }
            if page.is_last {
                break page.server;
            }
        };
        asked.push(answered);
    }
    Err(JoinError::NoSuchRoom(0))
}
