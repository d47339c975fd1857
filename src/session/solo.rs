//! Runs a solo game, with the same match driver and recording as in a room.

use std::path::Path;
use std::time::Duration;

use super::disk::{DiskStorage, replace_and_reopen};
use crate::modes::Mode;
use crate::store::{DataDir, Score, SoloMarker, files, open_replay};
use stackmates_client::{Match, Offline, Recording, StorageError};
use stackmates_replay::Log;
use stackmates_room::Chat;
use stackmates_sim::{Action, Seat};
use stackmates_text::Name;

pub struct Solo {
    offline: Offline,
    disk: DiskStorage,
    /// The recording, which starts at the first frame so that a game that never starts leaves no
    /// file.
    recording: Option<Recording>,
    marker: Option<SoloMarker>,
}

/// A game whose window or page closed before its final score was saved.
pub struct Interrupted {
    pub mode: Mode,
    log: Log,
    marker: SoloMarker,
}

fn score_of(log: &Log, replay: Option<&str>) -> Score {
    let board = &log.game().boards()[0];
    Score {
        name: log.header().name(Solo::SEAT).to_owned().into(),
        score: board.score(),
        lines: board.race_lines(),
        frames: log.game().clock(),
        played_at: log.header().recorded_at,
        replay: replay.map(String::from),
    }
}

impl Interrupted {
    /// Returns the interrupted games, newest first.
    pub fn find(data: &DataDir) -> Vec<Self> {
        let read = |marker: SoloMarker| {
            let log = open_replay(&data.replay(&marker.replay), Log::read).ok()?;
            let is_solo = log.header().setup.seats().contains(Solo::SEAT);
            Some(Self {
                mode: Mode::of_game(&log.header().setup).filter(|_| is_solo)?,
                log,
                marker,
            })
        };
        SoloMarker::abandoned(data).into_iter().filter_map(read).collect()
    }

    pub fn score(&self) -> Score {
        score_of(&self.log, Some(&self.marker.replay))
    }

    pub fn can_resume(&self) -> bool {
        !self.log.is_decided() && !self.log.game().rules().has_fixed_delivery()
    }

    /// Deletes the game's marker, so that [`Self::find`] no longer returns it. The replay is kept.
    pub fn finish(self) {
        self.marker.finish();
    }
}

impl Solo {
    pub const SEAT: Seat = Offline::SEAT;

    /// Starts a game. `mode` must have valid rules, `player` is a name and an avatar, and `date` is a
    /// Unix time.
    pub fn new(
        mode: Mode,
        seed: u64,
        player: (Name, u8),
        data: &DataDir,
        (date, now): (u64, Duration),
    ) -> Self {
        let offline = Offline::new(mode.rules(), seed, player, date, now);
        Self { offline, disk: DiskStorage::new(data), recording: None, marker: None }
    }

    pub fn resume(
        Interrupted { log, marker, .. }: Interrupted,
        data: &DataDir,
        now: Duration,
    ) -> Self {
        let name = score_of(&log, None).name;
        let player = (name, log.header().avatars[Self::SEAT.index()]);
        let offline = Offline::resume(log, player, now);
        let replace = |contents: &[u8]| replace_and_reopen(&data.replay(&marker.replay), contents);
        let recording =
            Some(Recording::resume(offline.current.log(), (Vec::new(), &Chat::default()), replace));
        Self { offline, disk: DiskStorage::new(data), recording, marker: Some(marker) }
    }

    pub fn current(&self) -> &Match {
        &self.offline.current
    }

    pub fn current_mut(&mut self) -> &mut Match {
        &mut self.offline.current
    }

    pub fn tick(&mut self, now: Duration) {
        self.offline.tick(now);
        if !self.current().has_started() {
            return;
        }
        if self.recording.is_none() {
            self.recording = Some(Recording::start(
                &self.offline.current,
                (None, &Chat::default()),
                &mut self.disk,
            ));
            let marker = self.replay_name().map(|name| SoloMarker::begin(&self.disk.data, name));
            let warn =
                |error: &_| tracing::warn!("this game cannot be resumed after a crash: {error}");
            self.marker = marker.and_then(|marker| marker.inspect_err(warn).ok());
        }
        let (current, Some(recording)) = (&self.offline.current, &mut self.recording) else {
            return;
        };
        recording.keep_up(current, &Chat::default(), &mut self.disk);
    }

    /// Ends the game at once, if it has begun.
    pub fn resign(&mut self, now: Duration) {
        if self.current().has_started() {
            let current = &mut self.offline.current;
            current.press(Action::Resign);
            current.fast_forward();
            while self.current().end().is_none() {
                self.offline.tick(now);
            }
        }
        self.tick(now);
    }

    /// Returns the replay's path, or why it could not be written completely.
    pub fn replay(&self) -> Option<&Result<String, StorageError>> {
        self.recording.as_ref().map(|recording| &recording.replay)
    }

    fn replay_name(&self) -> Option<&str> {
        Path::new(self.replay()?.as_ref().ok()?).file_name()?.to_str()
    }

    /// Returns the score so far, according to the log.
    pub fn score(&self) -> Score {
        score_of(self.current().log(), self.replay_name())
    }

    /// Deletes the game's marker. Call it once the score is saved, so that the next start does not
    /// offer to resume the game.
    pub fn finish(&mut self) {
        if let Some(marker) = self.marker.take() {
            marker.finish();
        }
    }

    /// Deletes the recording, so that restarts do not fill the list of replays.
    pub fn discard(&mut self) {
        if let Some(Ok(path)) = self.recording.take().map(|recording| recording.replay) {
            files::remove(path.as_ref()).ok();
        }
    }
}
