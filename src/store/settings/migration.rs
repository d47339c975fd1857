//! Migrates a `settings.toml` of format version 1 in GBK to version 2, which is in UTF-8.
//!
//! Version 1 read any file that was not Unicode as GBK, and saved it as GBK with `version = 1`.

use std::io;

use super::document::{Document, FILE};
use super::problem::Problem;
use crate::store::{DataDir, files};

/// Converts the file, or returns `None` if it is not a version 1 file in GBK. A copy of the
/// original is kept, since it may really be in another encoding.
pub(super) fn from_gbk(data: &DataDir) -> Option<(Document, Problem)> {
    let lock = data.lock();
    let bytes = files::read_limited(&data.0.join(FILE), 1).ok()??;
    files::decode_text(&bytes).err()?;
    let text = files::decode_gbk(&bytes)?;
    let mut document =
        Document::parse(text.as_bytes()).ok().filter(|it| it.version() == Some(1))?;
    let original = files::unused_path(&data.0, FILE, "gbk");
    let converted: io::Result<()> = lock.and_then(|_lock| {
        files::write_atomically(&original, &bytes)?;
        document.write(data)
    });
    let problem = match converted {
        Ok(()) => Problem::Converted {
            original: original.file_name().unwrap_or_default().to_string_lossy().into(),
        },
        Err(error) => Problem::NotConverted((&error).into()),
    };
    Some((document, problem))
}
