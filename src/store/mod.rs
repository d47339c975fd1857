//! What a player keeps between runs. `docs/formats.md` lists the files.

mod bookmark;
mod key;
mod key_slot;
mod keymap;
mod profile;
mod replays;
mod scores;
mod settings;
mod versioned;

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub(crate) use bookmark::Bookmark;
pub(crate) use key::{Key, PadButton};
pub(crate) use key_slot::KeySlot;
pub(crate) use keymap::{Control, Keymap, Scheme};
pub use profile::Tally;
pub(crate) use profile::{Played, Profile, Verdict};
pub(crate) use replays::MAX_REPLAY_MEGABYTES;
pub(crate) use scores::{Mode, Score, Scores};
pub(crate) use settings::{Buffer, Choice, Direction, Handling, Language, Problem, Settings};
pub(crate) use versioned::Kept;

/// Another game holds the lock for milliseconds, unless it has been stopped.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);

/// The folder that holds settings, keys and replays.
#[derive(Clone, Debug)]
pub(crate) struct DataDir(PathBuf);

/// Puts the path into an error's message.
pub(crate) fn naming(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

impl DataDir {
    /// `chosen`, or else the platform's usual place.
    pub fn new(chosen: Option<PathBuf>) -> Self {
        Self(chosen.unwrap_or_else(|| dirs::data_dir().unwrap_or_default().join("stackmates")))
    }

    /// A folder inside this one, made if it is absent.
    pub fn folder(&self, name: &str) -> io::Result<PathBuf> {
        let folder = self.0.join(name);
        fs::create_dir_all(&folder).map_err(naming(&folder))?;
        Ok(folder)
    }

    /// Keeps other games from changing a file between this one's reading and writing it.
    fn lock(&self) -> io::Result<File> {
        let (path, start) = (self.folder("")?.join("lock"), Instant::now());
        let file = File::options().append(true).create(true).open(&path).map_err(naming(&path))?;
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) if start.elapsed() < LOCK_PATIENCE => {
                    std::thread::sleep(Duration::from_millis(1));
                }
                locked => {
                    return locked.map(|()| file).map_err(|error| naming(&path)(error.into()));
                }
            }
        }
    }
}

/// `None` if there is no such file.
fn read_limited(path: &Path, mebibytes: u64) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take((mebibytes << 20) + 1).read_to_end(&mut bytes));
    match read {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Ok(size) if size as u64 > mebibytes << 20 => {
            Err(io::Error::other(format!("it is over the limit of {mebibytes} MiB")))
        }
        read => read.map(|_| Some(bytes)),
    }
    .map_err(naming(path))
}

/// Replaces a file so that a kill or a full disk leaves either the old one or the new one.
fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    // People link their settings into a folder that they sync.
    let path = &fs::canonicalize(path).unwrap_or(path.into());
    let draft = path.with_extension(format!("{}.tmp", std::process::id()));
    let written = File::create(&draft).and_then(|mut file| {
        file.write_all(contents)?;
        file.sync_all()?;
        fs::rename(&draft, path)
    });
    written.inspect_err(|_| drop(fs::remove_file(&draft))).map_err(naming(path))
}
