//! Methods of [`Strings`](crate::locale::Strings) that describe the game's types in the player's
//! language.

mod connection;
mod files;
mod fumens;
mod game;
pub mod modes;
mod news;
pub mod rules;
