//! The secret key by which a player is known, and the votes that were cast with it.
//!
//! A running game locks its key. A second game on the same folder takes the next one and so is
//! another player, while a game that is started again after a crash gets its own back.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use super::DataDir;
use super::files::{self, Claim};
use crate::identity::{Identity, entropy};

const KEY_FILE: &str = "key";
/// Longer than any match.
const VOTES_KEPT: Duration = Duration::from_secs(24 * 3600);

pub(crate) struct KeySlot {
    identity: Identity,
    number: usize,
    /// The slot's folder and its claim. `None` for a key that will not outlive this run.
    stored: Option<(PathBuf, Claim)>,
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
        let claim = match files::claim(&folder.join("lock"), Duration::ZERO) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => return Ok(None),
            claimed => claimed?,
        };
        let path = folder.join(KEY_FILE);
        let secret = match files::read_limited(&path, 1)?.map(<[u8; 32]>::try_from) {
            Some(Ok(secret)) => secret,
            _ => {
                let secret = entropy();
                files::write_secret(&path, &secret).map(|()| secret)?
            }
        };
        for file in files::list(&folder) {
            if file.age > VOTES_KEPT && file.path.extension().is_some_and(|kind| kind == "votes") {
                files::remove(&file.path).ok();
            }
        }
        Ok(Some(Self { identity: Identity::new(secret), number, stored: Some((folder, claim)) }))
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
        if let Some(Err(error)) =
            self.votes_path(id).map(|path| files::write_atomically(&path, votes))
        {
            tracing::warn!("a seat cannot be taken back after a crash: {error}");
            self.stored.take_if(|(folder, _)| files::remove(&folder.join(KEY_FILE)).is_ok());
        }
    }

    pub fn load_votes(&self, id: u64) -> Option<Vec<u8>> {
        files::read_limited(&self.votes_path(id)?, 1).ok()?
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
        std::fs::create_dir(slot.votes_path(7).unwrap()).unwrap();
        slot.save_votes(7, b"votes");
        drop(slot);
        assert_ne!(KeySlot::claim(&data).identity().id(), id);
    }
}
