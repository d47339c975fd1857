//! Asks a server that the player did not choose whether it has a room, without telling it the code.

use futures_util::StreamExt;
use stackmates_signaling::RoomCode;
use stackmates_signaling::lookup::{Page, Query};

use super::platform::open_socket;
use super::server::CONNECT_TIMEOUT;
use crate::background::within;
use crate::net::{JoinError, ServerUrl};

/// Behind one address.
const MAX_SERVERS: usize = 16;

/// How a server came to be asked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    /// Anyone on the network can announce one.
    Announced,
    /// It was used last, or is on this computer.
    Known,
}

impl Source {
    /// Each room that a server claims to have is one guess at the code.
    fn max_rooms(self) -> usize {
        match self {
            Self::Announced => 256,
            Self::Known => 32_768,
        }
    }
}

/// Succeeds if `server` has shown that it knows `code` already.
pub(super) async fn confirm(
    server: &ServerUrl,
    code: &RoomCode,
    source: Source,
) -> Result<(), JoinError> {
    within(CONNECT_TIMEOUT, ask(server, &Query::new(code), source))
        .await
        .ok_or(JoinError::NoAnswer)?
}

async fn ask(server: &ServerUrl, query: &Query, source: Source) -> Result<(), JoinError> {
    let (mut asked, mut rooms_left) = (Vec::new(), source.max_rooms());
    // An announced server must name its own address, or it could pass on its neighbour's answer.
    // One behind a router or a proxy does not know the address by which it was reached.
    let address = server.socket_address().filter(|_| source == Source::Announced);
    while asked.len() < MAX_SERVERS {
        let mut socket = open_socket(&server.lookup(query, &asked, address.is_some())).await?;
        let answered = loop {
            let page = socket.incoming.next().await.and_then(|it| serde_json::from_str(&it).ok());
            let page: Page = page.ok_or(JoinError::NotFound)?;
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
