//! The one driver: joins a room, a transport, the netcode, bots and the log into a running match.
//!
//! The window, headless bots, offline play and the tests all run a [`Client`]. They differ only in
//! the transport, in where inputs come from, and in the clock that they pass to [`Client::tick`].

mod client;
mod disk;
mod live;
mod message;
mod offline;
mod play_out;
mod real;
mod recording;
mod solo;
mod vault;

#[cfg(any(test, fuzzing))]
pub use client::hostile::hostile_peer;
pub use client::{Client, Failure, Settings};
pub(crate) use disk::RecordTo;
pub use live::{Autopilot, End, Holdup, Match, NetStats};
pub(crate) use offline::Offline;
pub(crate) use play_out::play_out;
pub(crate) use real::{Visitor, seconds_since_1970};
pub(crate) use solo::{Interrupted, Solo};
pub use vault::Vault;
