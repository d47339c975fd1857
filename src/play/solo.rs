//! One person's game alone: the same driver and the same recording, with no room.

use std::path::Path;
use std::time::Duration;

use super::disk::Disk;
use super::recording::Recording;
use super::{Match, Offline};
use crate::room::Chat;
use crate::sim::{Action, Seat};
use crate::store::{DataDir, Mode, Score, files};
use crate::text::Name;

pub(crate) struct Solo {
    offline: Offline,
    disk: Disk,
    /// It begins with the first frame, so a game that is never started leaves no file.
    recording: Option<Recording>,
}

impl Solo {
    pub const SEAT: Seat = Offline::SEAT;

    /// `mode` has been checked, and `player` is a name and an avatar.
    pub fn new(mode: Mode, seed: u64, player: (Name, u8), data: &DataDir, now: Duration) -> Self {
        let offline = Offline::new(mode.rules(), seed, player, now);
        Self { offline, disk: Disk::new(data, None), recording: None }
    }

    pub fn live(&self) -> &Match {
        &self.offline.live
    }

    pub fn live_mut(&mut self) -> &mut Match {
        &mut self.offline.live
    }

    pub fn tick(&mut self, now: Duration) {
        self.offline.tick(now);
        if self.live().game().outcome().is_some() {
            self.play_to_the_end(now);
        }
        let (live, silence) = (&self.offline.live, Chat::default());
        if live.has_started() {
            let recording = self
                .recording
                .get_or_insert_with(|| Recording::start(live, &silence, &mut self.disk));
            recording.keep_up(live, &silence, &mut self.disk);
        }
    }

    /// Ends the game at once, if it has begun.
    pub fn resign(&mut self, now: Duration) {
        if self.live().has_started() {
            self.offline.live.press(Action::Resign);
            self.play_to_the_end(now);
        }
        self.tick(now);
    }

    /// Nobody else has to confirm a result, so the frames that commit it need take no time.
    fn play_to_the_end(&mut self, now: Duration) {
        self.offline.live.hold_still(false);
        self.offline.live.hurry();
        while self.live().end().is_none() {
            self.offline.tick(now);
        }
    }

    /// Where the replay is, or why it is not whole.
    pub fn replay(&self) -> Option<&Result<String, String>> {
        self.recording.as_ref().map(|recording| &recording.replay)
    }

    /// How the game stands in its log.
    pub fn score(&self) -> Score {
        let (log, path) =
            (self.live().log(), self.replay().and_then(|replay| replay.as_ref().ok()));
        let board = &log.game().boards()[0];
        Score {
            name: log.header().names[Self::SEAT.index()].clone().expect("the seat is taken"),
            score: board.score(),
            lines: board.lines(),
            frames: log.game().clock(),
            played_at: log.header().recorded_at,
            replay: path.and_then(|path| Some(Path::new(path).file_name()?.to_str()?.into())),
        }
    }

    /// Throws the recording away, so that restarts do not fill the list of replays.
    pub fn discard(&mut self) {
        if let Some(Ok(path)) = self.recording.take().map(|recording| recording.replay) {
            files::remove(path.as_ref()).ok();
        }
    }
}
