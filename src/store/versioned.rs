//! Versioned JSON files that only the game writes. Their contents survive a kill, a full disk, and
//! a second game that saves at the same time.

use std::io;
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::DataDir;
use super::fault::Cause;
use super::files::{self, read_limited, with_path, write_atomically};
use stackmates_text::excerpt;

/// The size limit of a file. It fits the best scores for tens of thousands of sets of rules.
pub(super) const MAX_MEBIBYTES: u64 = 64;

pub(crate) trait Versioned: Clone + Default + Serialize + DeserializeOwned {
    const FILE: &str;
    const VERSION: u32;
}

#[derive(Serialize, Deserialize)]
struct WithVersion<T> {
    version: u32,
    #[serde(flatten)]
    contents: T,
}

/// A problem with a file that must be reported to the player.
#[derive(Debug, thiserror::Error)]
pub(crate) enum FileProblem {
    /// The file cannot be read or written, and is left unchanged.
    #[error(transparent)]
    Unusable(#[from] io::Error),
    /// The file was damaged and has been renamed. Saving continues in a new file.
    #[error("{file} was damaged ({cause}), and has been moved to {}", .moved_to.display())]
    SetAside { file: &'static str, cause: String, moved_to: PathBuf },
}

#[derive(Debug, thiserror::Error)]
pub(super) enum ParseError {
    #[error("{0}")]
    Damaged(String),
    #[error("it has format version {found}, and this game reads up to {known}")]
    Newer { found: u32, known: u32 },
}

type Change<T> = Box<dyn Fn(&mut T)>;

/// A file's contents, with the changes that could not be written to it yet.
pub(crate) struct Persisted<T> {
    contents: T,
    unsaved: Vec<Change<T>>,
}

/// Parses a file's contents. An empty file gives the default value.
pub(super) fn parse<T: Versioned>(bytes: &[u8]) -> Result<T, ParseError> {
    let text = files::decode_text(bytes).map_err(|error| ParseError::Damaged(error.to_string()))?;
    if text.trim().is_empty() {
        return Ok(T::default());
    }
    let damaged = |error: serde_json::Error| ParseError::Damaged(excerpt(&error.to_string()));
    match serde_json::from_slice::<WithVersion<()>>(text.as_bytes()).map_err(damaged)?.version {
        found if found > T::VERSION => Err(ParseError::Newer { found, known: T::VERSION }),
        _ => serde_json::from_slice(text.as_bytes()).map_err(damaged),
    }
}

pub(super) fn to_json<T: Versioned>(contents: &T) -> Vec<u8> {
    serde_json::to_vec_pretty(&WithVersion { version: T::VERSION, contents })
        .expect("it is plain data")
}

/// Reads the file. The inner error says how it is damaged.
fn read<T: Versioned>(data: &DataDir) -> io::Result<Result<T, String>> {
    let path = data.0.join(T::FILE);
    match parse(&read_limited(&path, MAX_MEBIBYTES)?.unwrap_or_default()) {
        Ok(contents) => Ok(Ok(contents)),
        Err(ParseError::Damaged(cause)) => Ok(Err(cause)),
        Err(newer) => Err(with_path(&path)(Cause::Newer.error(newer))),
    }
}

impl<T: Versioned> Persisted<T> {
    /// Loads the file. If it cannot be read, returns empty contents and the reason.
    pub fn load(data: &DataDir) -> (Self, Option<FileProblem>) {
        let mut persisted = Self { contents: T::default(), unsaved: Vec::new() };
        let problem = match read(data) {
            Ok(Ok(contents)) => {
                persisted.contents = contents;
                None
            }
            Ok(Err(_)) => persisted.rewrite(data).err(),
            Err(error) => Some(error.into()),
        };
        (persisted, problem)
    }

    pub fn get(&self) -> &T {
        &self.contents
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Applies `change` in memory at once, and to the file at the next successful [`Self::save`].
    pub fn change(&mut self, change: impl Fn(&mut T) + 'static) {
        change(&mut self.contents);
        self.unsaved.push(Box::new(change));
    }

    /// Reads the file again, since another game may have added to it, and saves it with the
    /// changes.
    pub fn save(&mut self, data: &DataDir) -> Result<(), FileProblem> {
        if self.unsaved.is_empty() { Ok(()) } else { self.rewrite(data) }
    }

    fn rewrite(&mut self, data: &DataDir) -> Result<(), FileProblem> {
        let (_lock, path) = (data.lock()?, data.0.join(T::FILE));
        let (contents, result) = match read(data)? {
            Ok(mut contents) => {
                self.unsaved.iter().for_each(|change| change(&mut contents));
                (contents, Ok(()))
            }
            // Replace the damaged file with the contents that are in memory.
            Err(cause) => {
                let moved_to = files::unused_path(&data.0, T::FILE, "damaged");
                files::rename(&path, &moved_to)?;
                (
                    self.contents.clone(),
                    Err(FileProblem::SetAside { file: T::FILE, cause, moved_to }),
                )
            }
        };
        write_atomically(&path, &to_json(&contents))?;
        (self.contents, self.unsaved) = (contents, Vec::new());
        result
    }
}
