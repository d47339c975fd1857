//! Playing alone: choosing a mode, and the game.

mod game;
mod lobby;
mod panel;
mod summary;

pub use game::SoloScreen;
pub use lobby::SoloLobby;

use crate::app::times::exact_time;
use crate::store::{Mode, Score};

/// The figure by which `score` ranks.
fn merit(mode: Mode, score: &Score) -> String {
    if mode == Mode::Sprint { exact_time(score.frames) } else { score.score.to_string() }
}
