//! The data that is saved between runs. `docs/commands.md` lists the files.

mod crashes;
mod fault;
pub(crate) mod files;
mod groups;
mod history;
mod key_slot;
mod profile;
mod replays;
mod saved_mode;
mod saved_room;
mod scores;
mod settings;
mod solo_marker;
mod transfer;
mod versioned;

use std::io;
use std::path::PathBuf;
use std::time::Duration;

pub(crate) use crashes::set_crash_replay;
pub(crate) use fault::{Cause, FileFault};
pub(crate) use files::MAX_REPLAY_MEGABYTES;
pub(crate) use groups::{CoopRecord, Groups, SavedRules};
pub(crate) use history::{Figures, PastGame};
pub(crate) use key_slot::{BotSeat, KeySlot};
pub(crate) use profile::{MatchRecord, Profile};
pub(crate) use replays::{KeptReplays, StoredReplay, open_replay};
pub(crate) use saved_room::{RoomFile, SavedRoom};
pub(crate) use scores::{Score, Scores};
pub(crate) use settings::{
    CompanionHandling, Display, Imported, InviteSettings, MovedKey, PieceColours, Problem,
    Settings, Taken, TetrioConfig, TetrioError, Volumes,
};
pub(crate) use solo_marker::SoloMarker;
pub(crate) use transfer::{Transfer, TransferError};
pub(crate) use versioned::{FileProblem, Persisted, Versioned};

/// How long to wait for the folder's lock. Another game holds it for only milliseconds, unless its
/// process is suspended.
const LOCK_TIMEOUT: Duration = Duration::from_secs(3);

/// The folder that holds settings, keys and replays.
#[derive(Clone, Debug)]
pub(crate) struct DataDir(PathBuf);

impl DataDir {
    /// Uses the `chosen` folder, or else the platform's default.
    pub fn new(chosen: Option<PathBuf>) -> Self {
        Self(chosen.unwrap_or_else(files::default_folder))
    }

    /// Returns the path of a subfolder, and creates it if it is missing.
    pub fn folder(&self, name: &str) -> io::Result<PathBuf> {
        let folder = self.0.join(name);
        files::create_folder(&folder).map(|()| folder)
    }

    /// Locks the folder, so that no other game changes a file during a read-modify-write.
    fn lock(&self) -> io::Result<files::FileLock> {
        files::lock(&self.folder("")?.join("lock"), LOCK_TIMEOUT)
    }
}
