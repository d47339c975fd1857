//! The folder of recorded matches, and the cap on its size.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{DataDir, Kept, Scores, files};
use crate::replay::ReplayError;

/// Reads the replay at `path` with `read`. An error names the file.
pub(crate) fn open_replay<T>(
    path: &Path,
    read: impl FnOnce(Box<dyn Read>) -> Result<T, ReplayError>,
) -> io::Result<T> {
    read(Box::new(files::open(path)?)).map_err(io::Error::other).map_err(files::naming(path))
}

impl DataDir {
    /// The recordings with their sizes, the newest first.
    pub fn replays(&self) -> Vec<(PathBuf, u64)> {
        let mut replays = files::list(&self.0.join("replays"));
        replays.retain(|file| file.path.extension().is_some_and(|kind| kind == "replay"));
        replays.sort_by_key(|file| file.age);
        replays.into_iter().map(|file| (file.path, file.bytes)).collect()
    }

    /// Where the recording called `name` is. The name comes from a file, and may lead nowhere else.
    pub fn replay(&self, name: &str) -> PathBuf {
        self.0.join("replays").join(Path::new(name).file_name().unwrap_or_default())
    }

    /// Deletes the oldest recordings beyond `limit` bytes. The one `in_progress` and those of
    /// best scores stay and do not count.
    pub fn prune_replays(&self, limit: u64, in_progress: &Path) {
        let (scores, None) = Kept::<Scores>::load(self) else { return };
        let records = scores.get().replays().map(|name| self.replay(name));
        let kept: Vec<PathBuf> = records.chain([in_progress.into()]).collect();
        let mut total = 0;
        for (path, size) in self.replays().into_iter().filter(|file| !kept.contains(&file.0)) {
            total += size;
            if total > limit {
                files::remove(&path).ok();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::time::{Duration, SystemTime};

    use super::*;
    use crate::store::{Mode, Score};

    #[test]
    fn the_oldest_go_but_no_record_and_nothing_while_the_records_are_unknown() {
        let folder = tempfile::tempdir().unwrap();
        let data = DataDir::new(Some(folder.path().into()));
        for (age, name) in (0..).zip(["a.replay", "b.replay", "c.replay", "d.replay", "notes.txt"])
        {
            let file = fs::File::create(data.folder("replays").unwrap().join(name)).unwrap();
            file.set_len(10).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(60 * age)).unwrap();
        }
        fs::write(folder.path().join("scores.json"), "damaged").unwrap();
        let in_progress = data.replay("a.replay");
        data.prune_replays(0, &in_progress);
        assert_eq!(data.replays().len(), 4);

        fs::remove_file(folder.path().join("scores.json")).unwrap();
        let (name, replay) = ("Ann".parse().unwrap(), Some("d.replay".into()));
        let score = Score { name, score: 1, lines: 1, frames: 1, played_at: 0, replay };
        let mut scores = Kept::<Scores>::load(&data).0;
        scores.change(move |scores| scores.add(Mode::ScoreAttack, score.clone()));
        scores.save(&data).unwrap();
        data.prune_replays(15, &in_progress);
        assert_eq!(
            data.replays(),
            ["a.replay", "b.replay", "d.replay"].map(|name| (data.replay(name), 10))
        );
        assert!(data.replay("notes.txt").exists());
    }
}
