//! File access on a disk.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::common::{Entry, with_path};

/// The cap on stored replays, which is enough for over a thousand matches.
pub(crate) const MAX_REPLAY_MEGABYTES: u64 = 50;
const RENAME_TIMEOUT: Duration = Duration::from_millis(500);

/// An exclusive lock across processes. It is released when it is dropped or its process ends.
pub(crate) struct FileLock {
    _locked: File,
}

/// Decodes UTF-8, or UTF-16 with a byte-order mark. Also returns whether any bytes were malformed.
pub(crate) fn decode(bytes: &[u8]) -> (String, bool) {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    (text.into(), is_malformed)
}

pub(crate) fn decode_gbk(bytes: &[u8]) -> Option<String> {
    Some(encoding_rs::GB18030.decode_without_bom_handling_and_without_replacement(bytes)?.into())
}

pub(crate) fn default_folder() -> PathBuf {
    dirs::data_dir().unwrap_or_default().join("stackmates")
}

pub(crate) fn create_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path).map_err(with_path(path))
}

pub(crate) fn open(path: &Path) -> io::Result<impl Read + use<>> {
    File::open(path).map_err(with_path(path))
}

/// A file open for writing whose `flush` fails if the file has been deleted or moved. The operating
/// system would otherwise go on accepting writes without an error.
struct WatchedFile {
    file: File,
    path: PathBuf,
}

impl Write for WatchedFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes).map_err(with_path(&self.path))
    }

    fn flush(&mut self) -> io::Result<()> {
        match fs::metadata(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Err(with_path(&self.path)(error))
            }
            // On Windows, a device or a pipe may have no metadata.
            _ => Ok(()),
        }
    }
}

pub(crate) fn create(path: &Path) -> io::Result<impl Write + Send + use<>> {
    File::create(path).map(|file| WatchedFile { file, path: path.into() }).map_err(with_path(path))
}

pub(crate) fn append(path: &Path) -> io::Result<impl Write + Send + use<>> {
    let file = File::options().append(true).open(path).map_err(with_path(path))?;
    Ok(WatchedFile { file, path: path.into() })
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    replace(from, to).map_err(with_path(from))
}

/// Renames a file. On Windows it retries, because a rename fails while a virus scanner or an
/// indexer has either file open.
fn replace(from: &Path, to: &Path) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let is_in_use = |error: &io::Error| {
        error.kind() == io::ErrorKind::PermissionDenied
            || error.raw_os_error() == Some(SHARING_VIOLATION)
    };
    let start = Instant::now();
    loop {
        match fs::rename(from, to) {
            Err(error)
                if cfg!(windows) && is_in_use(&error) && start.elapsed() < RENAME_TIMEOUT =>
            {
                std::thread::sleep(Duration::from_millis(10));
            }
            renamed => return renamed,
        }
    }
}

/// Replaces a file so that a kill or a full disk leaves either the old one or the new one.
pub(crate) fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    write_and_rename(path, contents, File::sync_all)
}

/// Does what [`write_atomically`] does without waiting for the disk, which can take several frames.
/// The file may not survive a power cut.
pub(crate) fn write_unsynced(path: &Path, contents: &[u8]) -> io::Result<()> {
    write_and_rename(path, contents, |_| Ok(()))
}

fn write_and_rename(
    path: &Path,
    contents: &[u8],
    sync: fn(&File) -> io::Result<()>,
) -> io::Result<()> {
    // Follow symbolic links, since people link their settings into a synced folder.
    let path = &fs::canonicalize(path).unwrap_or(path.into());
    let temporary = path.with_extension(format!("{}.tmp", std::process::id()));
    let written = File::create(&temporary).and_then(|mut file| {
        file.write_all(contents)?;
        sync(&file)
    });
    let written = written.and_then(|()| replace(&temporary, path));
    written.inspect_err(|_| drop(fs::remove_file(&temporary))).map_err(with_path(path))
}

/// Writes a file that only this user can read.
pub(crate) fn write_secret(path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.write(true).create(true).truncate(true).open(path);
    file.and_then(|mut file| file.write_all(contents)).map_err(with_path(path))
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path).map_err(with_path(path))
}

/// Returns the time since the file was last written, or `None` if there is no such file.
pub(crate) fn age(path: &Path) -> Option<Duration> {
    Some(fs::metadata(path).ok()?.modified().ok()?.elapsed().unwrap_or_default())
}

/// Returns the files in `folder`, or none if it cannot be read.
pub(crate) fn list(folder: &Path) -> Vec<Entry> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let entry = |path: PathBuf| {
        let bytes = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?.len();
        Some(Entry { bytes, age: age(&path)?, path })
    };
    paths.filter_map(entry).collect()
}

/// Takes the lock. Fails with [`io::ErrorKind::WouldBlock`] if another game still holds it after
/// `timeout`.
pub(crate) fn lock(path: &Path, timeout: Duration) -> io::Result<FileLock> {
    // Windows refuses to lock a file that is open only for appending.
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
    let file = file.map_err(with_path(path))?;
    let start = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(FileLock { _locked: file }),
            Err(TryLockError::WouldBlock) if start.elapsed() < timeout => {
                std::thread::sleep(Duration::from_millis(1));
            }
            Err(error) => return Err(with_path(path)(error.into())),
        }
    }
}
