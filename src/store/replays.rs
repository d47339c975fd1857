//! The folder of recorded matches, and the cap on its size.

use std::collections::BTreeSet;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::fault::Cause;
use super::versioned::{MAX_MEBIBYTES, Versioned};
use super::{DataDir, Scores, files};
use stackmates_replay::ReplayError;

/// The file names of the replays that the player has chosen to keep, which are never pruned.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct KeptReplays {
    pub names: BTreeSet<String>,
}

impl Versioned for KeptReplays {
    const FILE: &str = "kept-replays.json";
    const VERSION: u32 = 1;
}

/// A file in the folder of replays.
#[derive(Clone, Debug)]
pub(crate) struct StoredReplay {
    pub path: PathBuf,
    pub name: String,
    pub bytes: u64,
}

/// Reads the replay at `path` with `read`. An error names the file.
pub(crate) fn open_replay<T>(
    path: &Path,
    read: impl FnOnce(Box<dyn Read>) -> Result<T, ReplayError>,
) -> io::Result<T> {
    let with_cause = |error| Cause::of_replay(&error).error(error);
    read(Box::new(files::open(path)?)).map_err(with_cause).map_err(files::with_path(path))
}

/// Returns whether the game generated this name: 16 hexadecimal digits, a dash and a number. A file
/// that the player has copied in or renamed must not be pruned.
fn is_named_by_the_game(name: &str) -> bool {
    let parts = name.strip_suffix(".replay").and_then(|stem| stem.split_once('-'));
    parts.is_some_and(|(id, number)| {
        (id.len() == 16 && id.bytes().all(|byte| byte.is_ascii_hexdigit()))
            && number.bytes().all(|byte| byte.is_ascii_digit() || byte == b'+')
    })
}

impl DataDir {
    /// Returns the stored replays, newest first.
    pub fn replays(&self) -> Vec<StoredReplay> {
        let mut replays = files::list(&self.0.join("replays"));
        replays.retain(|file| file.path.extension().is_some_and(|kind| kind == "replay"));
        tiny_sort::stable::sort_by_key(&mut replays, |file| file.age);
        let stored = |files::Entry { path, bytes, .. }| StoredReplay {
            name: path.file_name().unwrap_or_default().to_string_lossy().into(),
            path,
            bytes,
        };
        replays.into_iter().map(stored).collect()
    }

    /// Returns the path of the replay called `name`. Folders in `name` are ignored, because it
    /// comes from a file and must not lead out of the replay folder.
    pub fn replay(&self, name: &str) -> PathBuf {
        self.0.join("replays").join(Path::new(name).file_name().unwrap_or_default())
    }

    /// Returns the name of `file` if it is in the replay folder.
    pub fn name_of_replay(&self, file: &Path) -> Option<String> {
        let name = file.file_name()?.to_str()?;
        (self.replay(name).canonicalize().ok()? == file.canonicalize().ok()?).then(|| name.into())
    }

    /// Returns the replays that count towards the cap, newest first. The others are never deleted.
    pub fn prunable_replays(&self) -> io::Result<Vec<StoredReplay>> {
        let (protected, mut replays) = (self.protected_names()?, self.replays());
        replays.retain(|replay| {
            is_named_by_the_game(&replay.name) && !protected.contains(&replay.name)
        });
        Ok(replays)
    }

    /// Deletes the oldest replays beyond `limit` bytes, not counting the one at `in_progress`.
    pub fn prune_replays(&self, limit: u64, in_progress: &Path) {
        let (replays, mut total) = (self.prunable_replays().unwrap_or_default(), 0);
        for replay in replays.iter().filter(|replay| replay.path != in_progress) {
            total += replay.bytes;
            if total > limit {
                files::remove(&replay.path).ok();
            }
        }
    }

    /// Returns every quoted string in the files that refer to replays. The files are not parsed, so
    /// one that is damaged or from a later release still protects its replays.
    fn protected_names(&self) -> io::Result<BTreeSet<String>> {
        let names_replays = |file: &files::Entry| {
            let name = file.path.file_name().unwrap_or_default().to_string_lossy();
            [Scores::FILE, KeptReplays::FILE].iter().any(|start| name.starts_with(start))
        };
        let mut names = BTreeSet::new();
        for file in files::list(&self.0).into_iter().filter(names_replays) {
            let bytes = files::read_limited(&file.path, MAX_MEBIBYTES)?.unwrap_or_default();
            names.extend(files::decode(&bytes).0.split('"').map(String::from));
        }
        Ok(names)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::time::{Duration, SystemTime};

    use super::*;
    use crate::modes::Mode;
    use crate::store::{Persisted, Score};

    fn name(age: u64) -> String {
        format!("{age:016x}-1.replay")
    }

    /// Creates a data folder with five replays of ten bytes, and two older files that the player
    /// added.
    fn folder() -> (tempfile::TempDir, DataDir) {
        let folder = tempfile::tempdir().unwrap();
        let data = DataDir::new(Some(folder.path().into()));
        for (age, name) in
            (0..).zip((0..5).map(name).chain(["final.replay".into(), "a.txt".into()]))
        {
            let file = fs::File::create(data.folder("replays").unwrap().join(name)).unwrap();
            file.set_len(10).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(60 * age)).unwrap();
        }
        (folder, data)
    }

    fn pruned(data: &DataDir) -> Vec<String> {
        data.prune_replays(15, &data.replay(&name(0)));
        assert!(data.replay("a.txt").exists());
        data.replays().into_iter().map(|replay| replay.name).collect()
    }

    #[test]
    fn pruning_deletes_the_oldest_but_no_best_score_kept_replay_or_file_of_the_player() {
        let (_folder, data) = folder();
        let (player, replay) = ("Ann".parse().unwrap(), Some(name(4)));
        let score = Score { name: player, score: 1, lines: 1, frames: 1, played_at: 0, replay };
        let (mut scores, mut kept) =
            (Persisted::<Scores>::load(&data).0, Persisted::<KeptReplays>::load(&data).0);
        scores
            .change(move |scores| scores.add(Mode::named("score-attack").unwrap(), score.clone()));
        kept.change(|kept| _ = kept.names.insert(name(3)));
        scores.save(&data).and(kept.save(&data)).unwrap();
        assert_eq!(pruned(&data), [name(0), name(1), name(3), name(4), "final.replay".into()]);
    }

    #[test]
    fn an_empty_or_damaged_file_of_scores_neither_lifts_the_cap_nor_costs_its_replays() {
        let cut_short = format!("{{\"tables\": [{{\"replay\": \"{}\", \"na", name(4));
        for (contents, count) in [("", 3), (&cut_short, 4)] {
            let (folder, data) = folder();
            fs::write(folder.path().join("scores.json"), contents).unwrap();
            Persisted::<Scores>::load(&data);
            assert_eq!((pruned(&data).len(), data.replay(&name(4)).exists()), (count, count == 4));
        }
    }

    #[test]
    fn a_file_of_format_version_1_is_read_in_full() {
        let stored = include_bytes!("../../tests/stored/kept-replays-1.json");
        let kept: KeptReplays = crate::store::versioned::parse(stored).unwrap();
        assert_eq!(Vec::from_iter(kept.names), [name(255)]);
    }
}
