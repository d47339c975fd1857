//! File access in a browser's storage, through `assets/web/files.js`.

use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use wasm_bindgen::JsValue;

use super::common::{Entry, with_path};

/// The cap on stored replays. It is small because all of them are loaded before the game starts.
pub(crate) const MAX_REPLAY_MEGABYTES: u64 = 10;

mod storage {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./files.js")]
    extern "C" {
        pub fn read(path: &str) -> Option<Vec<u8>>;
        #[wasm_bindgen(catch)]
        pub fn write(path: &str, contents: &[u8]) -> Result<(), JsValue>;
        #[wasm_bindgen(catch)]
        pub fn append(path: &str, contents: &[u8]) -> Result<(), JsValue>;
        #[wasm_bindgen(catch)]
        pub fn remove(path: &str) -> Result<(), JsValue>;
        pub fn size(path: &str) -> Option<u32>;
        #[wasm_bindgen(js_name = ageMs)]
        pub fn age_ms(path: &str) -> Option<f64>;
        pub fn list(folder: &str) -> Vec<String>;
        pub fn decode(bytes: &[u8], encoding: &str, is_strict: bool) -> Option<String>;
    }

    #[wasm_bindgen(raw_module = "./claims.js")]
    extern "C" {
        #[wasm_bindgen(catch)]
        pub fn claim(path: &str) -> Result<bool, JsValue>;
        pub fn release(path: &str);
    }
}

/// An exclusive lock across tabs. It is released when it is dropped or its page closes.
pub(crate) struct FileLock(PathBuf);

impl Drop for FileLock {
    fn drop(&mut self) {
        storage::release(&self.0.to_string_lossy());
    }
}

struct Appender(PathBuf);

impl Write for Appender {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        call_storage(&self.0, |path| storage::append(path, bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn call_storage<T>(path: &Path, work: impl FnOnce(&str) -> Result<T, JsValue>) -> io::Result<T> {
    let to_io_error = |error| {
        let error = js_sys::Error::from(error);
        let kind = match String::from(error.name()).as_str() {
            "QuotaExceededError" => io::ErrorKind::StorageFull,
            "SecurityError" => io::ErrorKind::PermissionDenied,
            _ => io::ErrorKind::Other,
        };
        io::Error::new(kind, String::from(error.to_string()))
    };
    work(&path.to_string_lossy()).map_err(to_io_error).map_err(with_path(path))
}

/// Decodes UTF-8, or UTF-16 with a byte-order mark. Also returns whether any bytes were malformed.
/// The browser's decoder keeps the tables of every encoding out of the download.
pub(crate) fn decode(bytes: &[u8]) -> (String, bool) {
    let encoding = match bytes {
        [0xff, 0xfe, ..] => "utf-16le",
        [0xfe, 0xff, ..] => "utf-16be",
        _ => "utf-8",
    };
    match storage::decode(bytes, encoding, true) {
        Some(text) => (text, false),
        None => (storage::decode(bytes, encoding, false).unwrap_or_default(), true),
    }
}

pub(crate) fn decode_gbk(bytes: &[u8]) -> Option<String> {
    storage::decode(bytes, "gb18030", true)
}

pub(crate) fn default_folder() -> PathBuf {
    PathBuf::new()
}

/// Does nothing, because a folder here is only a prefix of file names.
pub(crate) fn create_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(crate) fn open(path: &Path) -> io::Result<impl Read + use<>> {
    let contents = storage::read(&path.to_string_lossy());
    contents.map(Cursor::new).ok_or_else(|| with_path(path)(io::ErrorKind::NotFound.into()))
}

pub(crate) fn create(path: &Path) -> io::Result<impl Write + Send + use<>> {
    write_atomically(path, &[]).map(|()| Appender(path.into()))
}

pub(crate) fn append(path: &Path) -> io::Result<impl Write + Send + use<>> {
    Ok(Appender(path.into()))
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let mut contents = Vec::new();
    open(from)?.read_to_end(&mut contents)?;
    write_atomically(to, &contents).and_then(|()| remove(from))
}

pub(crate) fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    call_storage(path, |path| storage::write(path, contents))
}

/// A secret needs no special treatment, because no other site can read this storage.
pub(crate) use write_atomically as write_secret;

/// The browser never waits for its disk.
pub(crate) use write_atomically as write_unsynced;

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    call_storage(path, storage::remove)
}

pub(crate) fn age(path: &Path) -> Option<Duration> {
    storage::age_ms(&path.to_string_lossy()).map(|ms| Duration::from_millis(ms as u64))
}

pub(crate) fn list(folder: &Path) -> Vec<Entry> {
    let entry = |name: String| {
        let (bytes, path) = (storage::size(&name)?.into(), PathBuf::from(name));
        Some(Entry { bytes, age: age(&path)?, path })
    };
    storage::list(&folder.to_string_lossy()).into_iter().filter_map(entry).collect()
}

/// Takes the lock, or fails with [`io::ErrorKind::WouldBlock`] at once, since a page cannot block.
pub(crate) fn lock(path: &Path, _timeout: Duration) -> io::Result<FileLock> {
    match call_storage(path, storage::claim)? {
        true => Ok(FileLock(path.into())),
        false => Err(with_path(path)(io::ErrorKind::WouldBlock.into())),
    }
}
