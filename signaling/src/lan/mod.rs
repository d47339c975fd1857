//! Finding servers and their listed rooms on the local network, over IPv4.
//!
//! mDNS only says where servers might be. Each is then asked for `/rooms` every second, which
//! proves that it can be reached, and shows a crash as soon as a goodbye.

mod announce;
mod browse;
mod daemon;
mod directory;
mod list;

use std::net::SocketAddr;

use crate::RoomCode;
use crate::background::Background;
pub use announce::announce;
use directory::Directory;
pub use list::{Entry, MAX_ENTRIES, tidy_title};

/// A room that one of its members chose to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedRoom {
    /// One of [`Lan::servers`].
    pub server: SocketAddr,
    /// What to join by.
    pub code: RoomCode,
    /// At most 64 characters, none of them a control character.
    pub title: String,
    /// How many are connected to the room, spectators included.
    pub peers: usize,
}

/// Watches the local network until it is dropped. Where multicast is blocked it finds nothing.
pub struct Lan {
    directory: Directory,
    _browsing: Option<Background>,
}

impl Lan {
    /// Returns at once, with nothing found yet.
    pub fn browse() -> Self {
        let directory = Directory::default();
        let _browsing = Background::start("lan", |_| Ok(browse::run(directory.clone())))
            .inspect_err(|error| tracing::info!(%error, "cannot search the local network"))
            .ok();
        Self { directory, _browsing }
    }

    /// An address for each server that answers, in order. There are at most 64.
    pub fn servers(&self) -> Vec<SocketAddr> {
        self.directory.servers()
    }

    /// The listed rooms of those servers, at most 64 from each.
    pub fn rooms(&self) -> Vec<ListedRoom> {
        self.directory.rooms()
    }
}
