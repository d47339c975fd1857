//! The browser's own WebRTC and WebSockets.

mod connection;
mod socket;

pub(super) use connection::connect;
pub(super) use socket::open_socket;

/// The page has checked for WebRTC before it started the game.
pub(super) fn check_system() -> Result<(), crate::net::JoinError> {
    Ok(())
}

/// A page cannot listen to the local network.
pub(super) fn nearby_servers() -> impl futures_util::Stream<Item = crate::net::ServerUrl> {
    futures_util::stream::empty()
}
