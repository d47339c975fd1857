//! Marks a solo game as in progress, so that it can be found and resumed after a crash.
//!
//! The marker file holds the name of the game's replay. A running game locks it, so that a second
//! window or tab does not treat the game as abandoned.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use super::DataDir;
use super::files::{self, FileLock};

const FOLDER: &str = "solo";
const EXTENSION: &str = "txt";
/// A marker whose replay is missing is deleted at this age. Until then a browser may just be slow
/// to load the replay.
const MISSING_REPLAY_TIMEOUT: Duration = Duration::from_secs(24 * 3600);

pub(crate) struct SoloMarker {
    path: PathBuf,
    pub replay: String,
    _lock: FileLock,
}

impl SoloMarker {
    pub fn begin(data: &DataDir, replay: &str) -> io::Result<Self> {
        let folder = data.folder(FOLDER)?;
        let mut markers = (1..).map(|number| folder.join(format!("{number}.{EXTENSION}")));
        loop {
            let path =
                markers.find(|path| files::age(path).is_none()).expect("numbers never run out");
            match files::lock(&path.with_extension("lock"), Duration::ZERO) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                locked => {
                    let _lock = locked?;
                    files::write_atomically(&path, replay.as_bytes())?;
                    return Ok(Self { path, replay: replay.into(), _lock });
                }
            }
        }
    }

    /// Locks and returns the markers whose games are no longer running, newest first.
    pub fn abandoned(data: &DataDir) -> Vec<Self> {
        let mut markers = files::list(&data.0.join(FOLDER));
        markers.retain(|file| file.path.extension().is_some_and(|kind| kind == EXTENSION));
        tiny_sort::stable::sort_by_key(&mut markers, |file| file.age);
        let take = |files::Entry { path, age, .. }| {
            let _lock = files::lock(&path.with_extension("lock"), Duration::ZERO).ok()?;
            let replay = String::from_utf8(files::read_limited(&path, 1).ok()??).ok()?;
            if age > MISSING_REPLAY_TIMEOUT && files::age(&data.replay(&replay)).is_none() {
                files::remove(&path).ok();
            }
            Some(Self { path, replay, _lock })
        };
        markers.into_iter().filter_map(take).collect()
    }

    /// Deletes the marker. Call it once the game is over and its score is saved.
    pub fn finish(self) {
        // If this fails, the same score is only added again, which changes nothing.
        files::remove(&self.path).ok();
    }
}
