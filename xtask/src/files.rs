//! Holds a flat folder of files in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// The contents of files, by their names.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| path.display().to_string())
}

pub fn read_folder(folder: &Path) -> Result<Files> {
    let file =
        |entry: fs::DirEntry| Ok((entry.file_name().display().to_string(), read(&entry.path())?));
    fs::read_dir(folder)?.map(|entry| file(entry?)).collect()
}
