//! Stackmates is a falling-block game for up to six players in teams, with items and chat.
//!
//! The library offers its simulation ([`sim`]) and its replays ([`replay`]). Items that these docs
//! do not show serve the game's own program and tests, and may change in any release.

#![cfg_attr(
    target_family = "wasm",
    allow(dead_code, unused_imports, reason = "a page has no commands")
)]

mod app;
mod background;
#[doc(hidden)]
pub mod bot;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod cli;
mod codec;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzzing;
#[doc(hidden)]
pub mod identity;
#[doc(hidden)]
pub mod net;
#[doc(hidden)]
pub mod play;
#[cfg(test)]
mod promises;
pub mod replay;
#[doc(hidden)]
pub mod room;
pub mod sim;
mod store;
#[doc(hidden)]
pub mod text;

/// Property tests are seeded, so that a run repeats. `PROPTEST_CASES` asks for a longer one.
#[cfg(test)]
fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
