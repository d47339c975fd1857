//! What a player keeps between runs. `docs/formats.md` lists the files.

mod bookmark;
mod key_slot;
mod settings;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub(crate) use bookmark::Bookmark;
pub(crate) use key_slot::KeySlot;
pub(crate) use settings::{Handling, Language, Settings};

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
}

/// Replaces a file so that a kill or a full disk leaves either the old one or the new one.
fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    let draft = path.with_extension(format!("{}.tmp", std::process::id()));
    let written = File::create(&draft).and_then(|mut file| {
        file.write_all(contents)?;
        file.sync_all()?;
        fs::rename(&draft, path)
    });
    written.inspect_err(|_| drop(fs::remove_file(&draft))).map_err(naming(path))
}
