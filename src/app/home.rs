//! What outlasts a screen: the player's folder, their record, and the server inside the game.

use std::time::Duration;

use stackmates_signaling::Server;

use crate::store::{DataDir, Kept, Played, Profile, Settings};

/// A slider that is being dragged is saved once it rests.
const SAVE_AFTER: Duration = Duration::from_millis(400);

pub struct Home {
    pub data: DataDir,
    pub profile: Kept<Profile>,
    pub server: Option<Server>,
    /// Why something could not be saved, until the player has been told.
    pub failure: Option<String>,
    saved: Settings,
    /// The settings as last seen, and when to save them.
    seen: (Settings, Option<Duration>),
}

impl Home {
    pub fn new(data: DataDir, settings: &Settings, profile: Kept<Profile>) -> Self {
        let (saved, seen) = (settings.clone(), (settings.clone(), None));
        Self { data, profile, server: None, failure: None, saved, seen }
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
        if let Err(error) = self.profile.save(&self.data) {
            self.fail(&error);
        }
    }

    fn fail(&mut self, error: &std::io::Error) {
        tracing::warn!("saving failed: {error}");
        self.failure = Some(error.to_string());
    }
}
