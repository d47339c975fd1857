//! The secret key by which a player is known, and the votes that were cast with it.
//!
//! A running game locks its key. A second game on the same folder takes the next one and so is
//! another player, while a game that is started again after a crash gets its own back.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;
use std::time::Duration;

use super::{DataDir, write_atomically};
use crate::identity::{Identity, entropy};

/// Longer than any match.
const VOTES_KEPT: Duration = Duration::from_secs(24 * 3600);

pub(crate) struct KeySlot {
    identity: Identity,
    number: usize,
    /// The slot's folder and its locked key file. `None` for a key that will not outlive this run.
    stored: Option<(PathBuf, File)>,
}

impl KeySlot {
    /// On a folder that cannot be written, the key lasts only for this run.
    pub fn claim(data: &DataDir) -> Self {
        let claimed = (1..).find_map(|number| Self::open(data, number).transpose());
        claimed.expect("the numbers never run out").unwrap_or_else(|error| {
            tracing::warn!("a seat cannot be taken back after a crash: {error}");
            Self { identity: Identity::new(entropy()), number: 0, stored: None }
        })
    }

    fn open(data: &DataDir, number: usize) -> io::Result<Option<Self>> {
        let folder = data.folder(&format!("keys/{number}"))?;
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.read(true).write(true).create(true).open(folder.join("key"))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Ok(None),
            other => other?,
        }
        let mut secret = [0; 32];
        if file.read_exact(&mut secret).is_err() {
            secret = entropy();
            file.rewind()?;
            file.write_all(&secret)?;
        }
        for entry in fs::read_dir(&folder)?.flatten().filter(|entry| entry.file_name() != "key") {
            let age = entry
                .metadata()
                .and_then(|data| data.modified())
                .ok()
                .and_then(|at| at.elapsed().ok());
            if age.is_some_and(|age| age > VOTES_KEPT) {
                fs::remove_file(entry.path()).ok();
            }
        }
        Ok(Some(Self { identity: Identity::new(secret), number, stored: Some((folder, file)) }))
    }

    pub fn identity(&self) -> Identity {
        self.identity.clone()
    }

    pub fn number(&self) -> usize {
        self.number
    }

    fn votes_path(&self, id: u64) -> Option<PathBuf> {
        Some(self.stored.as_ref()?.0.join(format!("{id:016x}.votes")))
    }

    /// If they cannot be stored, the key is erased: a restart is then a stranger, with no vote.
    pub fn save_votes(&mut self, id: u64, votes: &[u8]) {
        if let Some(Err(error)) = self.votes_path(id).map(|path| write_atomically(&path, votes)) {
            tracing::warn!("a seat cannot be taken back after a crash: {error}");
            self.stored.take_if(|(_, key)| key.set_len(0).is_ok());
        }
    }

    pub fn load_votes(&self, id: u64) -> Option<Vec<u8>> {
        fs::read(self.votes_path(id)?).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_game_is_another_player_and_a_restarted_one_is_the_same() {
        let folder = tempfile::tempdir().unwrap();
        let data = DataDir::new(Some(folder.path().into()));
        let (mut first, second) = (KeySlot::claim(&data), KeySlot::claim(&data));
        let id = first.identity().id();
        assert_ne!(id, second.identity().id());
        first.save_votes(7, b"votes");
        drop(first);
        let restarted = KeySlot::claim(&data);
        assert_eq!(restarted.identity().id(), id);
        assert_eq!(restarted.load_votes(7).unwrap(), b"votes");
        assert_eq!(second.load_votes(7), None);
    }

    #[test]
    fn a_key_whose_votes_were_lost_does_not_come_back() {
        let folder = tempfile::tempdir().unwrap();
        let data = DataDir::new(Some(folder.path().into()));
        let mut slot = KeySlot::claim(&data);
        let id = slot.identity().id();
        fs::create_dir(slot.votes_path(7).unwrap()).unwrap();
        slot.save_votes(7, b"votes");
        drop(slot);
        assert_ne!(KeySlot::claim(&data).identity().id(), id);
    }
}
