//! File access, on a disk or in a browser's storage. Every error message includes the file's path.

mod common;
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod platform;

use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub(crate) use self::common::{Entry, PathError, with_path};
pub(crate) use self::platform::{
    FileLock, MAX_REPLAY_MEGABYTES, age, append, create, create_folder, decode, decode_gbk,
    default_folder, list, lock, open, remove, rename, write_atomically, write_secret,
    write_unsynced,
};

/// Reads a file of at most `mebibytes` MiB. Returns `None` if there is no such file.
pub(crate) fn read_limited(path: &Path, mebibytes: u64) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    let read = open(path).and_then(|file| {
        file.take((mebibytes << 20) + 1).read_to_end(&mut bytes).map_err(with_path(path))
    });
    match read {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Ok(size) if size as u64 > mebibytes << 20 => Err(with_path(path)(io::Error::new(
            io::ErrorKind::FileTooLarge,
            format!("it is over the limit of {mebibytes} MiB"),
        ))),
        read => read.map(|_| Some(bytes)),
    }
}

/// Like [`read_limited`], for a file that the player has named, so that its absence is an error.
pub(crate) fn read_existing(path: &Path, mebibytes: u64) -> io::Result<Vec<u8>> {
    read_limited(path, mebibytes)?.ok_or_else(|| with_path(path)(io::ErrorKind::NotFound.into()))
}

/// Returns `STEM.EXTENSION` in `folder`, or `STEM+2.EXTENSION` and so on if that file exists.
pub(crate) fn unused_path(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let mut paths = numbered_paths(folder, stem, extension);
    paths.find(|path| age(path).is_none()).expect("the names never run out")
}

/// Returns the newest of the files that [`unused_path`] has named. Only the first few names are
/// looked at, since listing a full folder is slow.
pub(crate) fn newest_path(folder: &Path, stem: &str, extension: &str) -> Option<PathBuf> {
    let aged =
        numbered_paths(folder, stem, extension).take(9).filter_map(|it| Some((age(&it)?, it)));
    aged.min().map(|(_, path)| path)
}

fn numbered_paths(folder: &Path, stem: &str, extension: &str) -> impl Iterator<Item = PathBuf> {
    (1..).map(move |number| match number {
        1 => folder.join(format!("{stem}.{extension}")),
        _ => folder.join(format!("{stem}+{number}.{extension}")),
    })
}

/// Decodes text as editors save it: in UTF-8, or in UTF-16 with a byte-order mark.
pub(crate) fn decode_text(bytes: &[u8]) -> io::Result<String> {
    match decode(bytes) {
        (text, false) => Ok(text),
        (_, true) => Err(io::Error::new(
            io::ErrorKind::InvalidData,
            "its encoding is not UTF-8; save it as UTF-8",
        )),
    }
}
