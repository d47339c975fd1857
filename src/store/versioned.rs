//! A JSON file that only the game writes. No kill, full disk or second game loses what it held.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::DataDir;
use super::files::{naming, read_limited, write_atomically};
use crate::text::excerpt;

/// The best scores under tens of thousands of sets of rules.
const MAX_MEBIBYTES: u64 = 64;

pub(crate) trait Versioned: Default + Serialize + DeserializeOwned {
    const FILE: &str;
    const VERSION: u32;
}

#[derive(Serialize, Deserialize)]
struct Stamped<T> {
    version: u32,
    #[serde(flatten)]
    contents: T,
}

type Change<T> = Box<dyn Fn(&mut T)>;

/// A file's contents, with the changes that could not be written to it yet.
pub(crate) struct Kept<T> {
    contents: T,
    unsaved: Vec<Change<T>>,
}

fn parse<T: Versioned>(bytes: &[u8]) -> io::Result<T> {
    let damaged = |error: serde_json::Error| io::Error::other(excerpt(&error.to_string()));
    match serde_json::from_slice::<Stamped<()>>(bytes).map_err(damaged)?.version {
        version if version == T::VERSION => serde_json::from_slice(bytes).map_err(damaged),
        version => Err(io::Error::other(format!(
            "it has format version {version}, and this game reads up to {}",
            T::VERSION
        ))),
    }
}

fn read<T: Versioned>(data: &DataDir) -> io::Result<T> {
    let path = data.0.join(T::FILE);
    read_limited(&path, MAX_MEBIBYTES)?
        .map_or(Ok(T::default()), |bytes| parse(&bytes).map_err(naming(&path)))
}

impl<T: Versioned> Kept<T> {
    /// A file that cannot be read counts as empty, and comes with the reason.
    pub fn load(data: &DataDir) -> (Self, Option<io::Error>) {
        let (contents, problem) =
            read(data).map_or_else(|error| (T::default(), Some(error)), |read| (read, None));
        (Self { contents, unsaved: Vec::new() }, problem)
    }

    pub fn get(&self) -> &T {
        &self.contents
    }

    /// It is in force at once, and in the file with the next [`Self::save`] that works.
    pub fn change(&mut self, change: impl Fn(&mut T) + 'static) {
        change(&mut self.contents);
        self.unsaved.push(Box::new(change));
    }

    /// Applies the changes to what is in the file now, which another game may have added to.
    pub fn save(&mut self, data: &DataDir) -> io::Result<()> {
        if self.unsaved.is_empty() {
            return Ok(());
        }
        let _lock = data.lock()?;
        let mut file = Stamped { version: T::VERSION, contents: read(data)? };
        self.unsaved.iter().for_each(|change| change(&mut file.contents));
        write_atomically(&data.0.join(T::FILE), &serde_json::to_vec_pretty(&file)?)?;
        (self.contents, self.unsaved) = (file.contents, Vec::new());
        Ok(())
    }
}
