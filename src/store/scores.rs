//! The best scores of each solo mode and set of options, in `scores.json`.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::versioned::Versioned;
use crate::day::Day;
use crate::modes::Mode;
use stackmates_sim::Frame;
use stackmates_text::Name;

/// The most scores that an import takes from one table.
const MAX_IMPORTED: usize = 100;
/// How many of the latest daily challenges keep their replay. A score's replay is never pruned, so
/// without a limit they would fill a browser's storage.
const DAILY_REPLAYS: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    pub name: Name,
    pub score: u32,
    /// In a dig, only the garbage rows.
    pub lines: u32,
    pub frames: Frame,
    /// Seconds since 1970.
    pub played_at: u64,
    /// The name of the replay's file in `replays`, or `None` if there is no replay.
    pub replay: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Table {
    #[serde(flatten, with = "super::saved_mode")]
    mode: Mode,
    /// The scores, best first. After an import there may be more than are shown.
    best: Vec<Score>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Scores {
    /// The tables, most recently played first.
    tables: Vec<Table>,
}

impl Versioned for Scores {
    const FILE: &str = "scores.json";
    const VERSION: u32 = 2;
}

impl Score {
    /// Returns the points, the lines and the frames.
    pub fn figures(&self) -> (u32, u32, Frame) {
        (self.score, self.lines, self.frames)
    }

    fn rank(&self, mode: Mode) -> Option<(u32, Reverse<Frame>)> {
        mode.rank(self.score, self.lines, self.frames)
    }

    pub fn beats(&self, other: &Self, mode: Mode) -> bool {
        self.rank(mode) > other.rank(mode)
    }

    /// Returns whether both scores come from one game. An interrupted game saves a score before its
    /// final one.
    pub fn is_of_same_game(&self, other: &Self) -> bool {
        // An imported score has no replay.
        let replays = self.replay.as_ref().zip(other.replay.as_ref());
        let may_be_one = self.played_at > 0 && replays.is_none_or(|(own, theirs)| own == theirs);
        (&self.name, self.played_at) == (&other.name, other.played_at)
            && (may_be_one || self.figures() == other.figures())
    }
}

impl Scores {
    pub const KEPT: usize = 5;

    fn kept_of(mode: Mode) -> usize {
        if mode.is_daily() { 1 } else { Self::KEPT }
    }

    /// Returns the top scores of `mode`, best first.
    pub fn best(&self, mode: Mode) -> &[Score] {
        self.tables
            .iter()
            .find(|table| table.mode == mode)
            .map_or(&[], |table| &table.best[..table.best.len().min(Self::kept_of(mode))])
    }

    /// Returns the modes that have a score, most recently played first.
    pub fn modes(&self) -> impl Iterator<Item = Mode> {
        self.tables.iter().map(|table| table.mode)
    }

    /// Returns the best score of each daily challenge that has one, the latest day first.
    pub fn days(&self) -> Vec<(Day, &Score)> {
        let mut days = Vec::<(Day, &Score)>::new();
        for entry in self.tables.iter().filter_map(|it| it.mode.day().zip(it.best.first())) {
            days.insert(days.partition_point(|later| later.0 > entry.0), entry);
        }
        days
    }

    /// Returns the place that `score` would take, counted from 0. In a tie the older score wins.
    pub fn place_for(&self, mode: Mode, score: &Score) -> Option<usize> {
        score.rank(mode)?;
        let others = self.best(mode).iter().filter(|older| !older.is_of_same_game(score));
        Some(others.filter(|older| !score.beats(older, mode)).count())
            .filter(|&place| place < Self::kept_of(mode))
    }

    pub fn add(&mut self, mode: Mode, score: Score) {
        if self.place_for(mode, &score).is_some() {
            self.insert(mode, score, 0);
            self.release_old_daily_replays();
        }
    }

    fn release_old_daily_replays(&mut self) {
        let Some(&(last, _)) = self.days().get(DAILY_REPLAYS) else { return };
        let old = self.tables.iter_mut().filter(|it| it.mode.day().is_some_and(|day| day <= last));
        old.flat_map(|table| &mut table.best).for_each(|score| score.replay = None);
    }

    /// Adds the scores of `other` without dropping any existing score. Their replay names are
    /// cleared, because those files are on another device.
    pub fn merge(&mut self, other: &Self) {
        for Table { mode, best } in
            other.tables.iter().rev().filter(|it| it.mode.rules().check().is_ok())
        {
            for score in best.iter().take(MAX_IMPORTED).filter(|it| it.rank(*mode).is_some()) {
                self.insert(*mode, Score { replay: None, ..score.clone() }, 1);
            }
        }
    }

    /// Inserts `score` in order. A full table may grow by `growth` entries.
    fn insert(&mut self, mode: Mode, score: Score, growth: usize) {
        let mut best =
            self.tables.iter().find(|it| it.mode == mode).map_or(Vec::new(), |it| it.best.clone());
        let is_as_good = |other: &Score| other.rank(mode) >= score.rank(mode);
        if best.iter().any(|other| other.is_of_same_game(&score) && is_as_good(other)) {
            return;
        }
        let length = Self::kept_of(mode).max(best.len() + growth);
        best.retain(|earlier| !earlier.is_of_same_game(&score));
        best.insert(best.iter().filter(|other| is_as_good(other)).count(), score);
        best.truncate(length);
        self.tables.retain(|table| table.mode != mode);
        self.tables.insert(0, Table { mode, best });
    }

    pub fn all(&self) -> impl Iterator<Item = &Score> {
        self.tables.iter().flat_map(|table| &table.best)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{DataDir, Persisted};

    fn score(score: u32, lines: u32, frames: Frame) -> Score {
        Score { name: "Ann".parse().unwrap(), score, lines, frames, played_at: 0, replay: None }
    }

    #[test]
    fn each_set_of_rules_keeps_its_five_best() {
        let (mut scores, mode) = (Scores::default(), Mode::named("marathon").unwrap());
        for (points, frames) in [300, 0, 100, 900, 300, 200, 400].into_iter().zip(0..) {
            scores.add(mode, score(points, 1, frames));
        }
        let kept: Vec<_> = scores.best(mode).iter().map(|best| (best.score, best.frames)).collect();
        assert_eq!(kept, [(900, 3), (400, 6), (300, 0), (300, 4), (200, 5)]);
        assert_eq!(
            scores.best(mode.with_options_of(&mode.rules().with(|it| it.start_level = 2))),
            []
        );
    }

    #[test]
    fn a_sprint_counts_only_when_finished_and_the_faster_is_the_better() {
        let mut scores = Scores::default();
        for entry in [score(9000, 40, 5000), score(100, 39, 10), score(4000, 42, 4000)] {
            scores.add(Mode::named("sprint").unwrap(), entry);
        }
        assert_eq!(
            scores.best(Mode::named("sprint").unwrap()),
            [score(4000, 42, 4000), score(9000, 40, 5000)]
        );
    }

    #[test]
    fn merging_adds_each_score_once_and_keeps_the_replays_that_are_here() {
        let (mut here, mut there, mode) =
            (Scores::default(), Scores::default(), Mode::named("score-attack").unwrap());
        let with_replay =
            |points| Score { replay: Some(format!("{points}.replay")), ..score(points, 1, 1) };
        here.add(mode, with_replay(100));
        there.add(mode, with_replay(200));
        for _ in 0..2 {
            there.merge(&here);
            here.merge(&there);
        }
        assert_eq!(here.best(mode), [score(200, 1, 1), with_replay(100)]);
    }

    #[test]
    fn merging_pushes_no_score_out_and_takes_no_second_place_for_one_game() {
        let (mut here, mut there, mode) =
            (Scores::default(), Scores::default(), Mode::named("score-attack").unwrap());
        for game in 1..=5 {
            let at = |played_at, points| Score { played_at, ..score(points, 1, 1) };
            here.add(mode, Score { replay: Some(game.to_string()), ..at(game, 200) });
            there.add(mode, if game == 1 { at(game, 100) } else { at(10 + game, 900) });
        }
        here.merge(&there);
        assert_eq!(
            Vec::from_iter(here.best(mode).iter().map(|it| it.score)),
            [900, 900, 900, 900, 200]
        );
        assert_eq!((here.all().count(), here.all().flat_map(|it| &it.replay).count()), (9, 5));
    }

    #[test]
    fn survival_ranks_the_longer_game_first_and_needs_a_line() {
        let (mut scores, mode) = (Scores::default(), Mode::named("survival").unwrap());
        for entry in [score(900, 9, 4000), score(0, 0, 9000), score(100, 1, 5000)] {
            scores.add(mode, entry);
        }
        assert_eq!(scores.best(mode), [score(100, 1, 5000), score(900, 9, 4000)]);
    }

    #[test]
    fn every_day_keeps_its_best_score_and_only_the_latest_keep_their_replays() {
        let (mut scores, day) = (Scores::default(), |number: u64| Day::at(number * 86_400));
        for number in (0..40).map(|number| number * 7 % 40) {
            for points in [200, 300, 100] {
                let entry = Score { replay: Some(number.to_string()), ..score(points, 1, 1) };
                scores.add(Mode::named("daily").unwrap().on(day(number)), entry);
            }
        }
        let kept = scores.days().into_iter().map(|(day, it)| (day, it.score, it.replay.is_some()));
        assert!(kept.eq((0..40).rev().map(|number| (day(number), 300, number >= 10))));
        assert_eq!(scores.all().count(), 40);
    }

    #[test]
    fn a_file_of_each_format_version_is_read_in_full() {
        for (version, stored) in [
            (1, include_str!("../../tests/stored/scores-1.json")),
            (2, include_str!("../../tests/stored/scores-2.json")),
        ] {
            let folder = tempfile::tempdir().unwrap();
            std::fs::write(folder.path().join(Scores::FILE), stored).unwrap();
            let scores = Persisted::<Scores>::load(&DataDir::new(Some(folder.path().into()))).0;
            for mode in scores.get().modes() {
                let found = Mode::of(&mode.rules()).unwrap();
                assert_eq!(mode.day().map_or(found, |day| found.on(day)), mode);
            }
            let mut read = serde_json::to_value(scores.get()).unwrap();
            read["version"] = version.into();
            assert_eq!(read, serde_json::from_str::<serde_json::Value>(stored).unwrap());
        }
    }
}
