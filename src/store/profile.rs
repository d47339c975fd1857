//! A player's record over all their matches, in `profile.json`.

use serde::{Deserialize, Serialize};

use super::versioned::Versioned;
use crate::sim::{Frame, Preset};
use crate::text::Name;

const RECENT_MATCHES: usize = 50;

/// What other players see of a record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    Win,
    Loss,
    Draw,
    /// The player left, or the match was abandoned.
    Unfinished,
}

/// One player's part in one match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Played {
    /// The match and the seat, so that one who comes back to a match counts it once.
    pub id: String,
    /// Seconds since 1970.
    pub started_at: u64,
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
    pub tally: Tally,
    pub best_score: u32,
    pub lines: u64,
    pub items: u64,
    /// The newest first.
    pub recent: Vec<Played>,
}

impl Versioned for Profile {
    const FILE: &str = "profile.json";
    const VERSION: u32 = 1;
}

impl Profile {
    pub fn add(&mut self, played: Played) {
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
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{DataDir, Kept};

    fn played(id: impl ToString, verdict: Verdict, lines: u32) -> Played {
        let (id, preset, score) = (id.to_string(), Preset::Party, lines * 100);
        Played {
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

    fn win(kept: &mut Kept<Profile>, data: &DataDir, id: String) -> std::io::Result<()> {
        kept.change(move |profile| profile.add(played(&id, Verdict::Win, 1)));
        kept.save(data)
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
        assert_eq!(profile.tally, Tally { wins: 1, losses: 1, draws: 1 });
        assert_eq!((profile.best_score, profile.lines, profile.items), (900, 11, 3));
    }

    #[test]
    fn games_that_save_at_once_lose_no_match() {
        let (_folder, data) = folder();
        std::thread::scope(|scope| {
            for game in 0..4 {
                let data = &data;
                scope.spawn(move || {
                    let mut kept = Kept::load(data).0;
                    (0..20).for_each(|n| win(&mut kept, data, format!("{game}-{n}")).unwrap());
                });
            }
        });
        assert_eq!(Kept::<Profile>::load(&data).0.get().tally.wins, 80);
    }

    /// It starts itself again as the game that is killed.
    #[test]
    fn a_kill_at_any_moment_loses_no_earlier_match() {
        if let Some(folder) = std::env::var_os("FOLDER_TO_SAVE_IN") {
            let data = DataDir::new(Some(folder.into()));
            let mut kept = Kept::load(&data).0;
            return (0..100_000).for_each(|n| {
                win(&mut kept, &data, format!("{}-{n}", std::process::id())).unwrap()
            });
        }
        let (folder, data) = folder();
        let wins = || match Kept::<Profile>::load(&data) {
            (kept, None) => kept.get().tally.wins,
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
    fn a_file_that_cannot_be_read_is_kept_and_the_match_is_saved_once_it_can() {
        for (contents, cause) in
            [("{\"version\": 1, \"wi", "line 1"), ("{\"version\": 2}", "version 2")]
        {
            let (folder, data) = folder();
            let path = folder.path().join(Profile::FILE);
            std::fs::write(&path, contents).unwrap();
            let (mut kept, problem) = Kept::load(&data);
            assert!(problem.unwrap().to_string().contains(cause));
            assert!(win(&mut kept, &data, "a".into()).is_err());
            assert_eq!(
                (kept.get().tally.wins, std::fs::read_to_string(&path).unwrap()),
                (1, contents.into())
            );
            std::fs::remove_file(path).unwrap();
            win(&mut kept, &data, "b".into()).unwrap();
            assert_eq!(Kept::<Profile>::load(&data).0.get().tally.wins, 2);
        }
    }

    #[test]
    fn the_file_of_format_version_1_opens_whole() {
        let (folder, data) = folder();
        let stored = include_str!("../../tests/stored/profile-1.json");
        std::fs::write(folder.path().join(Profile::FILE), stored).unwrap();
        let mut read = serde_json::to_value(Kept::<Profile>::load(&data).0.get()).unwrap();
        read["version"] = 1.into();
        assert_eq!(read, serde_json::from_str::<serde_json::Value>(stored).unwrap());
    }
}
