//! Reads and writes the player's data folder for the app.

use std::io;
use std::path::Path;

use rustc_hash::FxHashSet;
use stackmates_client::StorageError;
use stackmates_replay::{Log, SeekableReplay};

use crate::app::effect::{PlatformEffect, StorageEffect};
use crate::app::message::{Reply, StartupProblems};
use crate::app::model::{Model, Records, ReplayListing, ReplaySummary};
use crate::modes::Mode;
use crate::session::Interrupted;
use crate::store::{
    Cause, CoopRecord, DataDir, FileFault, FileProblem, Groups, KeptReplays, KeySlot, MatchRecord,
    PastGame, Persisted, Profile, Score, Scores, Settings, files, open_replay,
};

pub struct Storage {
    pub data: DataDir,
    pub(super) profile: Persisted<Profile>,
    pub(super) scores: Persisted<Scores>,
    pub(super) kept_replays: Persisted<KeptReplays>,
    groups: Persisted<Groups>,
    /// The solo game that can be resumed. Its score so far is counted already.
    interrupted: Option<Interrupted>,
    saved_settings: Settings,
    pub(super) replies: Vec<Reply>,
}

impl Storage {
    pub(super) fn open(data: DataDir) -> (Self, Settings, StartupProblems) {
        let (settings, settings_problems) = Settings::load(&data);
        let ((profile, first), (scores, second), (kept_replays, third)) =
            (Persisted::load(&data), Persisted::load(&data), Persisted::load(&data));
        let (groups, fourth) = Persisted::load(&data);
        let problems = StartupProblems {
            settings: settings_problems,
            files: [first, second, third, fourth].into_iter().flatten().collect(),
            crash_report: data.take_unreported_crash(),
        };
        let (interrupted, saved_settings, replies) = (None, settings.clone(), Vec::new());
        let mut storage = Self {
            data,
            profile,
            scores,
            kept_replays,
            groups,
            interrupted,
            saved_settings,
            replies,
        };
        storage.find_interrupted_games();
        storage.send_records();
        (storage, settings, problems)
    }

    /// Returns what is left for the platform to do.
    pub fn perform(&mut self, effect: StorageEffect, model: &Model) -> Option<PlatformEffect> {
        let is_browser = model.environment.is_browser;
        match effect {
            StorageEffect::SaveSettings => self.save_settings(&model.settings),
            StorageEffect::LoadSavedRoom => {
                self.replies.push(Reply::SavedRoom(KeySlot::saved_room(&self.data).map(Box::new)))
            }
            StorageEffect::ListReplays => self.list_replays(),
            StorageEffect::SummariseReplay(path) => {
                let summary =
                    open_replay(&path, Log::read).map_err(unplayable).map(|log| ReplaySummary {
                        header: log.header().clone(),
                        ending: log.ending(),
                        clock: log.game().clock(),
                    });
                self.replies.push(Reply::ReplaySummary(path, summary.into()));
            }
            StorageEffect::KeepReplay { name, is_kept } => self.keep_replay(name, is_kept),
            StorageEffect::WatchReplay(path) => self.watch(&path),
            StorageEffect::WatchStoredReplay(name) => self.watch(&self.data.replay(&name)),
            StorageEffect::OpenFile(path) => self.open_file(&path, is_browser),
            StorageEffect::ReadTransfer(text) => self.read_transfer(&text, is_browser),
            StorageEffect::ReadTetrio(path) => self.read_tetrio(&path),
            StorageEffect::Import(transfer) => {
                transfer.merge_into(&mut self.profile, &mut self.scores);
                self.save_records();
            }
            StorageEffect::SaveRules(name, rules) => {
                self.change_groups(move |groups| groups.save_rules(&name, *rules))
            }
            StorageEffect::DeleteRules(name) => {
                self.change_groups(move |groups| groups.delete_rules(&name))
            }
            #[cfg(not(target_family = "wasm"))]
            StorageEffect::SavePicture(picture) => self.save_picture(&picture),
            StorageEffect::Export => return self.export(&model.settings, is_browser),
        }
        None
    }

    pub fn record_match(&mut self, record: MatchRecord) {
        self.profile.change(move |profile| profile.add(record.clone()));
        self.save_records();
    }

    /// Adds `game` to the profile, which [`Self::save_records`] then saves.
    pub(super) fn add_to_history(&mut self, game: PastGame) {
        self.profile.change(move |profile| profile.history.add(game));
    }

    pub(super) fn record_coop(&mut self, game: CoopRecord) {
        self.change_groups(move |groups| groups.add_coop(&game));
    }

    fn change_groups(&mut self, change: impl Fn(&mut Groups) + 'static) {
        self.groups.change(change);
        self.save_records();
    }

    /// Adds `score` if it is among the best. Returns whether all scores are saved.
    pub(super) fn record_score(&mut self, mode: Mode, score: Score) -> bool {
        let scores = self.scores.get();
        if scores.place_for(mode, &score).is_some() && !scores.best(mode).contains(&score) {
            self.scores.change(move |scores| scores.add(mode, score.clone()));
            self.save_records();
        }
        self.scores.is_saved()
    }

    pub(super) fn take_interrupted_game(&mut self) -> Option<Interrupted> {
        let game = self.interrupted.take();
        self.send_records();
        game
    }

    pub(super) fn keep_replay(&mut self, name: String, is_kept: bool) {
        self.kept_replays.change(move |kept| {
            _ = if is_kept { kept.names.insert(name.clone()) } else { kept.names.remove(&name) }
        });
        self.save_records();
        self.list_replays();
    }

    pub(super) fn watch(&mut self, path: &Path) {
        let opened = open_replay(path, SeekableReplay::read).map(Box::new);
        if let Ok(replay) = &opened {
            tracing::info!(ending = %serde_json::json!(replay.log.ending()), "watching");
        }
        self.replies.push(Reply::ReplayOpened(opened.map_err(unplayable)));
    }

    pub(super) fn save_records(&mut self) {
        let data = &self.data;
        let saved = [
            self.profile.save(data),
            self.scores.save(data),
            self.kept_replays.save(data),
            self.groups.save(data),
        ];
        saved.into_iter().filter_map(Result::err).for_each(|problem| self.report(problem));
        self.send_records();
    }

    pub fn report(&mut self, problem: FileProblem) {
        tracing::warn!("saving failed: {problem}");
        self.replies.push(Reply::FileProblem(problem));
    }

    /// Reports why a replay could not be written, unless that `is_reported` already.
    pub(super) fn check_recording(
        &mut self,
        replay: Option<&Result<String, StorageError>>,
        is_reported: &mut bool,
    ) {
        let cause = replay.and_then(|replay| replay.as_ref().err());
        let was_reported = std::mem::replace(is_reported, cause.is_some());
        if let Some(cause) = cause.filter(|_| !was_reported) {
            self.report(io::Error::new(cause.kind, cause.clone()).into());
        }
    }

    pub(super) fn list_replays(&mut self) {
        let (all, mut prunable) =
            (self.data.replays(), self.data.prunable_replays().unwrap_or_default());
        prunable.reverse();
        let names = FxHashSet::from_iter(prunable.iter().map(|replay| &replay.name));
        let kept = all.iter().filter(|replay| !names.contains(&replay.name)).cloned().collect();
        self.replies.push(Reply::ReplayListing(ReplayListing { all, prunable, kept }));
    }

    fn send_records(&mut self) {
        let replays = self.scores.get().all().filter_map(|score| score.replay.clone());
        let replays_of_scores =
            replays.filter(|name| files::age(&self.data.replay(name)).is_some()).collect();
        self.replies.push(Reply::Records(Box::new(Records {
            replays_of_scores,
            profile: self.profile.get().clone(),
            scores: self.scores.get().clone(),
            groups: self.groups.get().clone(),
            kept_replays: self.kept_replays.get().names.clone(),
            has_interrupted_game: self.interrupted.is_some(),
        })));
    }

    fn save_settings(&mut self, settings: &Settings) {
        if *settings != self.saved_settings {
            match settings.save_changes(&self.saved_settings, &self.data) {
                Ok(()) => self.saved_settings.clone_from(settings),
                Err(error) => self.report(error.into()),
            }
        }
    }

    /// Counts the scores of solo games that were killed, and holds on to the latest. This runs only
    /// at the start, since a page does not see what another tab records after that.
    fn find_interrupted_games(&mut self) {
        for game in Interrupted::find(&self.data) {
            let is_saved = self.record_score(game.mode, game.score());
            if game.can_resume() && self.interrupted.is_none() {
                self.interrupted = Some(game);
            } else if is_saved && !game.can_resume() {
                game.finish();
            }
        }
    }
}

fn unplayable(error: io::Error) -> Cause {
    tracing::warn!("a replay cannot be played: {error}");
    FileFault::from(&error).cause
}
