//! What outlasts a screen: the player's folder, their record, and the servers at hand.

use std::time::Duration;

use super::servers::{RoomWatch, Servers};
use crate::identity::entropy;
use crate::store::{DataDir, Kept, Played, Profile, Scores, Settings};

/// A slider that is being dragged is saved once it rests.
const SAVE_AFTER: Duration = Duration::from_millis(400);

pub struct Home {
    pub data: DataDir,
    pub profile: Kept<Profile>,
    pub scores: Kept<Scores>,
    /// For solo games.
    pub draw_seed: fn() -> u64,
    pub servers: Servers,
    pub watch_lan: fn() -> RoomWatch,
    /// Why something could not be saved, until the player has been told.
    pub failure: Option<String>,
    saved: Settings,
    /// The settings as last seen, and when to save them.
    seen: (Settings, Option<Duration>),
}

impl Home {
    /// It comes with the reasons why any of its files could not be read.
    pub fn open(data: DataDir, settings: &Settings) -> (Self, Vec<std::io::Error>) {
        let ((profile, first), (scores, second)) = (Kept::load(&data), Kept::load(&data));
        let draw_seed = || u64::from_le_bytes(entropy());
        let (saved, seen) = (settings.clone(), (settings.clone(), None));
        (
            Self {
                data,
                profile,
                scores,
                draw_seed,
                servers: Servers::default(),
                watch_lan: Servers::watch_lan,
                failure: None,
                saved,
                seen,
            },
            first.into_iter().chain(second).collect(),
        )
    }

    /// Saves the settings soon after they have changed.
    pub fn keep(&mut self, settings: &Settings, now: Duration) {
        if *settings != self.seen.0 {
            self.seen = (settings.clone(), Some(now + SAVE_AFTER));
        }
        if self.seen.1.take_if(|due| now >= *due).is_some() {
            self.save(settings);
        }
    }

    pub fn save(&mut self, settings: &Settings) {
        if *settings != self.saved {
            match settings.save_changes(&self.saved, &self.data) {
                Ok(()) => self.saved.clone_from(settings),
                Err(error) => self.fail(&error),
            }
        }
    }

    pub fn record(&mut self, played: Played) {
        self.profile.change(move |profile| profile.add(played.clone()));
        self.save_records();
    }

    pub fn save_records(&mut self) {
        if let Err(error) = self.profile.save(&self.data).and(self.scores.save(&self.data)) {
            self.fail(&error);
        }
    }

    fn fail(&mut self, error: &std::io::Error) {
        tracing::warn!("saving failed: {error}");
        self.failure = Some(error.to_string());
    }
}
