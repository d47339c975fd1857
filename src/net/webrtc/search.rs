//! Finds the server that has a room.

use std::pin::pin;
use std::time::Duration;

use futures_util::{StreamExt, stream};

use super::platform::nearby_servers;
use super::server::Socket;
use crate::background::sleep;
use crate::net::{Destination, JoinError, ServerUrl};

/// A server that is gone takes seconds to give up on, so the next is tried this soon after it.
const HEAD_START: Duration = Duration::from_millis(200);
const MOST_AT_ONCE: usize = 16;

pub(super) async fn enter(to: &Destination) -> Result<(Socket, ServerUrl), JoinError> {
    let nearby = stream::iter(to.searches_lan.then(nearby_servers)).flatten();
    let servers = stream::iter(to.servers.clone()).chain(nearby).enumerate();
    let attempts = servers.map(async |(index, server)| {
        if index > 0 {
            sleep(HEAD_START * index.min(to.servers.len()) as u32).await;
        }
        match Socket::open(&server, &to.code, to.create).await {
            Ok(socket) => Ok((socket, server)),
            Err(JoinError::NoSuchRoom(_)) if index >= to.servers.len() => Err(JoinError::NotFound),
            Err(JoinError::NoSuchRoom(_)) => Err(JoinError::NoSuchRoom(index)),
            Err(failure) if to.searches_lan && failure.is_no_contact() => Err(JoinError::NotFound),
            Err(failure) => Err(failure),
        }
    });
    let (mut attempts, mut telling) =
        (pin!(attempts.buffer_unordered(MOST_AT_ONCE)), JoinError::NotFound);
    while let Some(attempt) = attempts.next().await {
        match attempt {
            Ok(entered) => return Ok(entered),
            Err(failure) => telling = std::cmp::max_by_key(failure, telling, says_how_much),
        }
    }
    Err(telling)
}

fn says_how_much(failure: &JoinError) -> u8 {
    match failure {
        JoinError::NotFound => 0,
        JoinError::NoSuchRoom(_) => 1,
        _ => 2,
    }
}
