//! Introduces WebRTC peers to each other by room code, in matchbox's protocol.
//!
//! The server knows nothing of the game and takes no part in play. `docs/hosting.md` lists its
//! routes and limits.

#[cfg(feature = "server")]
mod addresses;
mod code;
#[cfg(feature = "server")]
mod ice;
mod protocol;
#[cfg(feature = "server")]
mod rooms;
#[cfg(feature = "server")]
mod routes;
#[cfg(feature = "server")]
mod server;
#[cfg(feature = "server")]
mod socket;
#[cfg(feature = "server")]
mod stun;

pub use code::{CodeError, RoomCode};
#[cfg(feature = "server")]
pub use ice::Turn;
pub use protocol::DEFAULT_PORT;
#[doc(hidden)]
pub use protocol::{IceServers, KEEP_ALIVE, MAX_MESSAGE_BYTES, Welcome};
#[cfg(feature = "server")]
pub use server::{Config, Server};
#[cfg(feature = "server")]
#[doc(hidden)]
pub use stun::answer as answer_stun;
