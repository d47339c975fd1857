//! Stackmates is a falling-block game for up to six players in teams, with items and chat.
//!
//! The library offers its simulation ([`sim`]) and its replays ([`replay`]). Programs that use the
//! names in these two modules keep working in later releases. A method that takes or returns a type
//! which they do not export serves the game's other crates, and may change.

#![cfg_attr(
    target_family = "wasm",
    allow(dead_code, unused_imports, reason = "a page has no commands")
)]

mod app;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod controls;
mod day;
mod entropy;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
#[cfg(not(target_family = "wasm"))]
mod interrupts;
mod locale;
mod modes;
pub mod replay;
mod session;
pub mod sim;
mod store;
mod verdict;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
