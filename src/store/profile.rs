//! A player's statistics over all their matches, and the figures of their latest games, saved in
//! `profile.json`.

use crate::entropy::entropy;
use crate::verdict::Verdict;
use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::history::History;
use super::versioned::{Persisted, Versioned};
use stackmates_room::Tally;
use stackmates_sim::{Frame, Preset};
use stackmates_text::Name;

const RECENT_MATCHES: usize = 50;

/// The saved counts of results. It is separate from a room's [`Tally`], so that the network
/// messages and this file can change independently.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedTally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl From<SavedTally> for Tally {
    fn from(SavedTally { wins, losses, draws }: SavedTally) -> Self {
        Self { wins, losses, draws }
    }
}

/// The serialized form of a [`Verdict`].
#[derive(Serialize, Deserialize)]
#[serde(remote = "Verdict", rename_all = "lowercase")]
enum SavedVerdict {
    Win,
    Loss,
    Draw,
    Unfinished,
}

/// One player's part in one match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MatchRecord {
    /// Identifies the match and the seat, so that a player who rejoins a match counts it once.
    pub id: String,
    /// Seconds since 1970.
    pub started_at: u64,
    #[serde(with = "SavedVerdict")]
    pub verdict: Verdict,
    pub preset: Preset,
    pub frames: Frame,
    pub score: u32,
    pub lines: u32,
    pub items: u32,
    pub others: Vec<Name>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Profile {
    #[serde(flatten)]
    pub tally: SavedTally,
    pub best_score: u32,
    pub lines: u64,
    pub items: u64,
    /// The latest matches, newest first.
    pub recent: Vec<MatchRecord>,
    #[serde(default, skip_serializing_if = "History::is_empty")]
    pub history: History,
    /// Identifies this profile in the profiles that import it. It is generated at the first export.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// The part of the totals that came from each imported profile, so that none counts twice.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    imported: BTreeMap<String, Totals>,
}

/// Wins, losses, draws, lines and items.
type Totals = [u64; 5];

impl Versioned for Profile {
    const FILE: &str = "profile.json";
    const VERSION: u32 = 2;
}

impl Persisted<Profile> {
    /// Gives the profile a random id, unless it already has one.
    pub fn ensure_id(&mut self) {
        let id = format!("{:016x}", u64::from_le_bytes(entropy()));
        self.change(move |profile| _ = profile.id.get_or_insert_with(|| id.clone()));
    }
}

impl Profile {
    pub fn add(&mut self, played: MatchRecord) {
        if let Some(index) = self.recent.iter().position(|earlier| earlier.id == played.id) {
            if self.recent[index].verdict != Verdict::Unfinished {
                return;
            }
            let earlier = self.recent.remove(index);
            self.lines = self.lines.saturating_sub(earlier.lines.into());
            self.items = self.items.saturating_sub(earlier.items.into());
        }
        let count = match played.verdict {
            Verdict::Win => &mut self.tally.wins,
            Verdict::Loss => &mut self.tally.losses,
            Verdict::Draw => &mut self.tally.draws,
            Verdict::Unfinished => &mut 0,
        };
        *count = count.saturating_add(1);
        self.best_score = self.best_score.max(played.score);
        self.lines = self.lines.saturating_add(played.lines.into());
        self.items = self.items.saturating_add(played.items.into());
        self.recent.insert(0, played);
        self.recent.truncate(RECENT_MATCHES);
    }

    /// Adds the results of `other` that this profile lacks. Profiles may be merged in any order,
    /// and more than once.
    pub fn merge(&mut self, other: &Self) {
        self.subtract_shared_history(other);
        let mut shares = self.totals_by_source();
        for (id, theirs) in other.totals_by_source() {
            let ours = shares.entry(id).or_default();
            *ours = std::array::from_fn(|index| ours[index].max(theirs[index]));
        }
        let sum = |index: usize| {
            shares.values().fold(0, |sum, it: &Totals| it[index].saturating_add(sum))
        };
        let [wins, losses, draws] =
            [0, 1, 2].map(|index| sum(index).try_into().unwrap_or(u32::MAX));
        (self.tally, self.lines, self.items) = (SavedTally { wins, losses, draws }, sum(3), sum(4));
        shares.remove(self.id.as_deref().unwrap_or_default());
        self.imported = shares;
        self.best_score = self.best_score.max(other.best_score);
        self.history.merge(&other.history);

        for played in &other.recent {
            match self.recent.iter_mut().find(|known| known.id == played.id) {
                Some(known) if known.verdict == Verdict::Unfinished => known.clone_from(played),
                Some(_) => {}
                None => self.recent.push(played.clone()),
            }
        }
        tiny_sort::stable::sort_by_key(&mut self.recent, |played| Reverse(played.started_at));
        self.recent.truncate(RECENT_MATCHES);
    }

    /// Drops from the totals the matches that `other` also counts, if both profiles began as copies
    /// of one data folder.
    fn subtract_shared_history(&mut self, other: &Self) {
        let is_shared = |own: &MatchRecord| other.recent.iter().any(|played| played.id == own.id);
        let were_never_merged =
            self.imported.is_empty() && other.imported.is_empty() && self.id != other.id;
        if were_never_merged && self.recent.iter().any(is_shared) {
            let mut since = Self::default();
            self.recent
                .iter()
                .take_while(|own| !is_shared(own))
                .for_each(|own| since.add(own.clone()));
            (self.tally, self.lines, self.items) = (since.tally, since.lines, since.items);
        }
    }

    /// Returns the totals, split by the id of the profile in which they were earned.
    fn totals_by_source(&self) -> BTreeMap<String, Totals> {
        let SavedTally { wins, losses, draws } = self.tally;
        let mut own = [wins.into(), losses.into(), draws.into(), self.lines, self.items];
        for share in self.imported.values() {
            own = std::array::from_fn(|index| own[index].saturating_sub(share[index]));
        }
        let own = (self.id.clone().unwrap_or_default(), own);
        self.imported.clone().into_iter().chain([own]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{DataDir, FileProblem};

    fn played(id: impl ToString, verdict: Verdict, lines: u32) -> MatchRecord {
        let (id, preset, score) = (id.to_string(), Preset::Party, lines * 100);
        MatchRecord {
            id,
            started_at: 0,
            verdict,
            preset,
            frames: 1,
            score,
            lines,
            items: 1,
            others: vec![],
        }
    }

    fn win(
        persisted: &mut Persisted<Profile>,
        data: &DataDir,
        id: String,
    ) -> Result<(), FileProblem> {
        persisted.change(move |profile| profile.add(played(&id, Verdict::Win, 1)));
        persisted.save(data)
    }

    fn folder() -> (tempfile::TempDir, DataDir) {
        let folder = tempfile::tempdir().unwrap();
        let data = DataDir::new(Some(folder.path().into()));
        (folder, data)
    }

    #[test]
    fn a_match_counts_once_even_if_the_player_came_back_to_it() {
        let mut profile = Profile::default();
        use Verdict::*;
        for (id, verdict, lines) in
            [(1, Unfinished, 3), (1, Win, 9), (1, Win, 9), (2, Loss, 2), (3, Draw, 0)]
        {
            profile.add(played(id, verdict, lines));
        }
        assert_eq!(profile.tally, SavedTally { wins: 1, losses: 1, draws: 1 });
        assert_eq!((profile.best_score, profile.lines, profile.items), (900, 11, 3));
    }

    #[test]
    fn games_that_save_at_once_lose_no_match() {
        let (_folder, data) = folder();
        std::thread::scope(|scope| {
            for game in 0..4 {
                let data = &data;
                scope.spawn(move || {
                    let mut persisted = Persisted::load(data).0;
                    (0..20).for_each(|n| win(&mut persisted, data, format!("{game}-{n}")).unwrap());
                });
            }
        });
        assert_eq!(Persisted::<Profile>::load(&data).0.get().tally.wins, 80);
    }

    /// This test runs itself in a child process, which acts as the game that is killed.
    #[test]
    fn a_kill_at_any_moment_loses_no_earlier_match() {
        if let Some(folder) = std::env::var_os("FOLDER_TO_SAVE_IN") {
            let data = DataDir::new(Some(folder.into()));
            let mut persisted = Persisted::load(&data).0;
            return (0..100_000).for_each(|n| {
                win(&mut persisted, &data, format!("{}-{n}", std::process::id())).unwrap()
            });
        }
        let (folder, data) = folder();
        let wins = || match Persisted::<Profile>::load(&data) {
            (persisted, None) => persisted.get().tally.wins,
            (_, Some(problem)) => panic!("{problem}"),
        };
        for round in 0..30 {
            let (before, mut game) =
                (wins(), std::process::Command::new(std::env::current_exe().unwrap()));
            let game = game.arg("a_kill_at_any_moment").env("FOLDER_TO_SAVE_IN", folder.path());
            let mut game = game.stdout(std::process::Stdio::null()).spawn().unwrap();
            while wins() == before {
                assert_eq!(game.try_wait().unwrap(), None);
            }
            std::thread::sleep(std::time::Duration::from_micros(round * 97));
            game.kill().and_then(|()| game.wait()).unwrap();
            assert!(wins() > before);
        }
    }

    #[test]
    fn a_later_releases_file_is_kept_and_the_match_is_saved_once_it_can() {
        let ((folder, data), contents) = (folder(), "{\"version\": 3}");
        let path = folder.path().join(Profile::FILE);
        std::fs::write(&path, contents).unwrap();
        let (mut persisted, problem) = Persisted::load(&data);
        assert!(problem.unwrap().to_string().contains("version 3"));
        assert!(win(&mut persisted, &data, "a".into()).is_err());
        assert_eq!(
            (persisted.get().tally.wins, std::fs::read_to_string(&path).unwrap()),
            (1, contents.into())
        );
        std::fs::remove_file(path).unwrap();
        win(&mut persisted, &data, "b".into()).unwrap();
        assert_eq!(Persisted::<Profile>::load(&data).0.get().tally.wins, 2);
    }

    #[test]
    fn an_empty_file_and_one_with_a_byte_order_mark_are_read_and_saved_in() {
        let profile = Profile {
            tally: SavedTally { wins: 7, ..SavedTally::default() },
            ..Profile::default()
        };
        let marked = format!(
            "\u{feff}{}",
            String::from_utf8(super::super::versioned::to_json(&profile)).unwrap()
        );
        let wide = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for (contents, wins) in [(vec![], 1), (b" \r\n".into(), 1), (marked.into(), 8), (wide, 8)] {
            let (folder, data) = folder();
            std::fs::write(folder.path().join(Profile::FILE), contents).unwrap();
            let (mut persisted, None) = Persisted::load(&data) else { panic!("it is refused") };
            win(&mut persisted, &data, "a".into()).unwrap();
            assert_eq!(Persisted::<Profile>::load(&data).0.get().tally.wins, wins);
        }
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_saving_goes_on() {
        let (folder, data) = folder();
        let path = folder.path().join(Profile::FILE);
        let set_aside = |problem| match problem {
            Some(FileProblem::SetAside { moved_to, .. }) => moved_to,
            other => panic!("{other:?}"),
        };
        std::fs::write(&path, "{\"version\": 1, \"wi").unwrap();
        let (mut persisted, problem) = Persisted::load(&data);
        win(&mut persisted, &data, "a".into()).unwrap();
        std::fs::write(&path, "\0\0\0").unwrap();
        let places = [problem, win(&mut persisted, &data, "b".into()).err()].map(set_aside);
        assert_eq!(
            places.map(|it| std::fs::read_to_string(it).unwrap()),
            ["{\"version\": 1, \"wi", "\0\0\0"]
        );
        assert_eq!(Persisted::<Profile>::load(&data).0.get().tally.wins, 2);
    }

    #[test]
    fn profiles_that_are_merged_back_and_forth_count_each_match_once() {
        let mut profiles =
            ["a", "b", "c"].map(|id| Profile { id: Some(id.into()), ..Profile::default() });
        let (mut matches, mut random) = (0, stackmates_sim::Random::new(1, 0));
        for _ in 0..600 {
            let (to, from) = (random.below(3), profiles[random.below(3)].clone());
            if random.below(2) == 0 {
                matches += 1;
                profiles[to]
                    .add(MatchRecord { started_at: matches, ..played(matches, Verdict::Win, 2) });
            } else {
                profiles[to].merge(&from);
            }
        }
        let mut all = Profile::default();
        profiles.iter().for_each(|profile| all.merge(profile));
        assert_eq!((all.tally.wins.into(), all.lines, all.items), (matches, 2 * matches, matches));
        assert!(all.recent.iter().map(|it| it.started_at).eq((matches - 49..=matches).rev()));
    }

    #[test]
    fn two_copies_of_one_folder_count_their_common_matches_once() {
        let mut here = Profile::default();
        (0..70).for_each(|id| here.add(played(id, Verdict::Win, 1)));
        let mut there = Profile { id: Some("there".into()), ..here.clone() };
        here.add(played("a", Verdict::Win, 1));
        there.add(played("b", Verdict::Loss, 1));
        here.merge(&there);
        assert_eq!((here.tally, here.lines), (SavedTally { wins: 71, losses: 1, draws: 0 }, 72));
    }

    #[test]
    fn a_file_of_each_format_version_is_read_in_full() {
        for stored in [
            include_str!("../../tests/stored/profile-1.json"),
            include_str!("../../tests/stored/profile-2.json"),
        ] {
            let (folder, data) = folder();
            std::fs::write(folder.path().join(Profile::FILE), stored).unwrap();
            let mut read = serde_json::to_value(Persisted::<Profile>::load(&data).0.get()).unwrap();
            let stored = serde_json::from_str::<serde_json::Value>(stored).unwrap();
            read["version"] = stored["version"].clone();
            assert_eq!(read, stored);
        }
    }
}
