//! Introduces WebRTC peers to each other by room code, in matchbox's protocol.
//!
//! The server knows nothing of the game and takes no part in play. `docs/hosting.md` lists its
//! routes and limits. Items that these docs do not show serve the game of the same version, and
//! may change in any release.

#[cfg(feature = "server")]
mod background;
mod code;
#[cfg(feature = "server")]
mod lan;
#[doc(hidden)]
pub mod lookup;
mod protocol;
#[cfg(feature = "server")]
mod server;

pub use code::{CodeError, RoomCode};
pub use protocol::DEFAULT_PORT;
#[doc(hidden)]
pub use protocol::{
    IceServers, KEEP_ALIVE, Listing, MAX_MESSAGE_BYTES, NO_SUCH_PATH, REFUSAL_HEADER, Welcome,
};
#[cfg(feature = "server")]
pub use server::{Config, MetricsAccess, Server, Turn};
#[cfg(feature = "server")]
#[doc(hidden)]
pub use {
    lan::{Lan, ListedRoom},
    server::answer_stun,
};

/// A panic in one connection's task must not take the others with it.
#[cfg(feature = "server")]
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
