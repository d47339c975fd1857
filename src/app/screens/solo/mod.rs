//! Playing alone: choosing a mode, and the game.

mod arrangement;
mod best_scores;
mod daily;
mod game;
mod menu;
mod panel;
mod race;
mod summary;

pub use game::SoloScreen;
pub use menu::SoloMenu;
