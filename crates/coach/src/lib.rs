//! What helps a player get better: the fewest keys for a placement, the bot's placement as a hint,
//! and the review of a recorded match.
//!
//! Like the bots, the coach uses only integers and counts its work in nodes, so its advice is the
//! same on every machine.

pub mod finesse;
mod hint;
mod judgement;
mod keys;
mod review;
mod turns;

pub use hint::Hint;
pub use review::{Mistake, Review};

/// The nodes of one step of work. They take well under a millisecond on a desktop.
const NODES_PER_STEP: i32 = 500;
