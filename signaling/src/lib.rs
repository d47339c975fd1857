//! Introduces WebRTC peers to each other by room code, in matchbox's protocol.
//!
//! The server knows nothing of the game and takes no part in play. `docs/hosting.md` lists its
//! routes and limits.

mod addresses;
mod code;
mod ice;
mod rooms;
mod routes;
mod server;
mod socket;
mod stun;

pub use code::{CodeError, RoomCode};
#[doc(hidden)]
pub use ice::IceServers;
pub use ice::Turn;
pub use server::{Config, DEFAULT_PORT, Server};
#[doc(hidden)]
pub use socket::{MAX_MESSAGE_BYTES, Welcome};
#[doc(hidden)]
pub use stun::answer as answer_stun;
