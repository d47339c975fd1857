//! Music and effects, synthesised as they play from the scores in `assets/sound`.
//!
//! The game never waits for sound, and without a device it is silent and otherwise the same.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(not(any(target_os = "linux", target_family = "wasm")))]
mod cpal;
mod cue;
mod deck;
mod echo;
mod effects;
mod feed;
mod instrument;
mod library;
mod mixer;
mod notation;
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod output;
#[cfg(target_os = "linux")]
mod pacing;
mod score;
mod stage;
#[cfg(test)]
mod tests;
mod voice;

use std::sync::Arc;

pub use cue::{Cue, Tune};
use feed::Requests;
use output::Output;

/// The game's handle on the speakers.
pub struct Sound {
    requests: Arc<Requests>,
    _output: Output,
}

impl Sound {
    /// Returns at once. The device is opened in the background, and again whenever it is lost.
    pub fn open() -> Self {
        let requests = Arc::new(Requests::new());
        Self { _output: Output::start(Arc::clone(&requests)), requests }
    }

    /// Plays an effect now or not at all.
    pub fn play(&self, cue: Cue) {
        self.requests.play(cue);
    }

    /// Cross-fades to `tune`, unless it is already playing.
    pub fn set_music(&self, tune: Option<Tune>) {
        self.requests.set_music(tune);
    }

    /// Takes the positions of the sliders, from 0 to 1.
    pub fn set_volumes(&self, music: f32, effects: f32) {
        self.requests.set_volumes(music, effects);
    }
}
