//! Files on a disk.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::{Entry, naming};

/// Over a thousand matches.
pub(crate) const MAX_REPLAY_MEGABYTES: u64 = 50;

/// A name that no other game can claim until this is dropped or its process ends.
pub(crate) struct Claim {
    _locked: File,
}

pub(crate) fn usual_folder() -> PathBuf {
    dirs::data_dir().unwrap_or_default().join("stackmates")
}

pub(crate) fn create_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path).map_err(naming(path))
}

pub(crate) fn open(path: &Path) -> io::Result<impl Read + use<>> {
    File::open(path).map_err(naming(path))
}

pub(crate) fn create(path: &Path) -> io::Result<impl Write + Send + use<>> {
    File::create(path).map_err(naming(path))
}

/// Replaces a file so that a kill or a full disk leaves either the old one or the new one.
pub(crate) fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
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

/// Writes a file that only this user can read.
pub(crate) fn write_secret(path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.write(true).create(true).truncate(true).open(path);
    file.and_then(|mut file| file.write_all(contents)).map_err(naming(path))
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path).map_err(naming(path))
}

/// The time since the file was last written, or `None` if there is no such file.
pub(crate) fn age(path: &Path) -> Option<Duration> {
    Some(fs::metadata(path).ok()?.modified().ok()?.elapsed().unwrap_or_default())
}

/// A folder that cannot be read is empty.
pub(crate) fn list(folder: &Path) -> Vec<Entry> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let entry = |path: PathBuf| {
        let bytes = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?.len();
        Some(Entry { bytes, age: age(&path)?, path })
    };
    paths.filter_map(entry).collect()
}

/// Fails with [`io::ErrorKind::WouldBlock`] if another game holds the claim for all of `patience`.
pub(crate) fn claim(path: &Path, patience: Duration) -> io::Result<Claim> {
    let file = File::options().append(true).create(true).open(path).map_err(naming(path))?;
    let start = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(Claim { _locked: file }),
            Err(TryLockError::WouldBlock) if start.elapsed() < patience => {
                std::thread::sleep(Duration::from_millis(1));
            }
            Err(error) => return Err(naming(path)(error.into())),
        }
    }
}
