//! Introduces WebRTC peers to each other by room code, in matchbox's protocol.
//!
//! The server knows nothing of the game and takes no part in play. `docs/hosting.md` lists its
//! routes and limits.

mod code;
mod protocol;
#[cfg(feature = "server")]
mod server;

pub use code::{CodeError, RoomCode};
pub use protocol::DEFAULT_PORT;
#[doc(hidden)]
pub use protocol::{IceServers, KEEP_ALIVE, MAX_MESSAGE_BYTES, Welcome};
#[cfg(feature = "server")]
#[doc(hidden)]
pub use server::answer_stun;
#[cfg(feature = "server")]
pub use server::{Config, Server, Turn};
