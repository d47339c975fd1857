//! Stores the secret key that identifies a player, and the votes that were cast with it.
//!
//! Each key is in a numbered slot, which a running game locks. A second game on the same data
//! folder takes the next slot and so is another player, while a game that restarts after a crash
//! gets its own key back. Bots have separate slots, each of which records the seat that it was last
//! used for.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::DataDir;
use super::files::{self, FileLock};
use super::saved_room::{RoomFile, SavedRoom};
use crate::entropy::entropy;
use stackmates_identity::Identity;
use stackmates_sim::Team;
use stackmates_text::Name;

const KEY_FILE: &str = "key";
/// How long votes are kept, which is longer than any match.
const VOTES_MAX_AGE: Duration = Duration::from_secs(24 * 3600);
const ROOM_FILE: &str = "room.json";
const SEAT_FILE: &str = "seat.json";
const FIRST_BOT_SLOT: usize = 101;

/// Identifies a bot among those that share a data folder.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BotSeat {
    pub name: Name,
    pub room: String,
    pub team: Team,
}

pub(crate) struct KeySlot {
    identity: Identity,
    number: usize,
    /// The slot's folder and its lock, or `None` if the key is only in memory.
    stored: Option<(PathBuf, FileLock)>,
}

impl KeySlot {
    /// Locks the first free slot. If the data folder cannot be written, the key lasts only for this
    /// run.
    pub fn claim(data: &DataDir) -> Self {
        Self::first_free(data, 1..)
    }

    /// Returns the room that was saved in the slot that [`Self::claim`] would lock.
    pub fn saved_room(data: &DataDir) -> Option<SavedRoom> {
        let folders = (1..).map(|number| data.0.join(format!("keys/{number}")));
        let mut used = folders.take_while(|folder| files::age(&folder.join(KEY_FILE)).is_some());
        let free = used.find(|folder| files::lock(&folder.join("lock"), Duration::ZERO).is_ok())?;
        RoomFile(free.join(ROOM_FILE)).load()
    }

    /// Returns the file for this key's room, or `None` if the key is only in memory.
    pub fn room_file(&self) -> Option<RoomFile> {
        Some(RoomFile(self.stored.as_ref()?.0.join(ROOM_FILE)))
    }

    /// Locks the slot that was last used for `seat`, or else one whose last match is long over.
    pub fn claim_for_bot(data: &DataDir, seat: &BotSeat) -> Self {
        let folder = |number| data.0.join(format!("keys/{number}"));
        let is_used = |&number: &usize| files::age(&folder(number).join("lock")).is_some();
        let used = Vec::from_iter((FIRST_BOT_SLOT..).take_while(is_used));
        let preference = |&number: &usize| {
            let path = folder(number).join(SEAT_FILE);
            let saved = files::read_limited(&path, 1).ok().flatten().unwrap_or_default();
            let rank = match serde_json::from_slice::<BotSeat>(&saved) {
                Ok(saved) if saved == *seat => 0,
                Ok(saved) if (&saved.name, &saved.room) == (&seat.name, &seat.room) => 1,
                _ if files::age(&path).is_none_or(|age| age > VOTES_MAX_AGE) => 2,
                _ => return None,
            };
            Some((rank, number))
        };
        let mut candidates = Vec::from_iter(used.iter().filter_map(preference));
        tiny_sort::unstable::sort(&mut candidates);
        let numbers = candidates.into_iter().map(|it| it.1).chain(FIRST_BOT_SLOT + used.len()..);
        let slot = Self::first_free(data, numbers);
        if let Some((folder, _)) = &slot.stored {
            let json = serde_json::to_vec(seat).expect("it is plain data");
            if let Err(error) = files::write_atomically(&folder.join(SEAT_FILE), &json) {
                tracing::warn!("a seat cannot be taken back after a crash: {error}");
            }
        }
        slot
    }

    fn first_free(data: &DataDir, mut numbers: impl Iterator<Item = usize>) -> Self {
        let claimed = numbers.find_map(|number| Self::open(data, number).transpose());
        claimed.expect("the numbers never run out").unwrap_or_else(|error| {
            tracing::warn!("a seat cannot be taken back after a crash: {error}");
            Self { identity: Identity::new(entropy()), number: 0, stored: None }
        })
    }

    fn open(data: &DataDir, number: usize) -> io::Result<Option<Self>> {
        let folder = data.folder(&format!("keys/{number}"))?;
        let lock = match files::lock(&folder.join("lock"), Duration::ZERO) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => return Ok(None),
            locked => locked?,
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
            if file.age > VOTES_MAX_AGE && file.path.extension().is_some_and(|kind| kind == "votes")
            {
                files::remove(&file.path).ok();
            }
        }
        Ok(Some(Self { identity: Identity::new(secret), number, stored: Some((folder, lock)) }))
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

    /// Writes `votes` to storage. If that fails, deletes the key, so that a restarted game is a new
    /// player and cannot vote twice.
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
    fn bots_that_share_a_folder_each_get_their_own_key_back_and_never_a_persons() {
        let folder = tempfile::tempdir().unwrap();
        let data = DataDir::new(Some(folder.path().into()));
        let seats = [
            ("Ann", "ONE", Team::A),
            ("Bo", "ONE", Team::A),
            ("Bo", "TWO", Team::A),
            ("Bo", "ONE", Team::B),
        ];
        let claim = |(name, room, team): (&str, &str, Team)| {
            KeySlot::claim_for_bot(
                &data,
                &BotSeat { name: name.parse().unwrap(), room: room.into(), team },
            )
        };
        let person = KeySlot::claim(&data).identity().id();
        let ids = seats.map(claim).each_ref().map(|slot| slot.identity().id());
        assert_eq!(std::collections::BTreeSet::from_iter(ids.into_iter().chain([person])).len(), 5);
        for (seat, id) in seats.into_iter().zip(ids).rev() {
            assert_eq!(claim(seat).identity().id(), id);
        }
        assert_eq!(claim(("Ann", "ONE", Team::Free)).identity().id(), ids[0]);
        assert!(!ids.contains(&claim(("Cy", "ONE", Team::A)).identity().id()));
    }

    #[test]
    fn a_key_whose_votes_could_not_be_saved_is_not_reused() {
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
