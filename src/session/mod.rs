//! Runs a room or a solo game on the real disk, network and clock, with no window.
//!
//! The app sends [commands](MatchCommand) in, and gets [snapshots](RoomSnapshot) out. It draws only
//! the snapshots, so drawing never holds the client's lock.

mod auto_repeat;
mod builder;
mod command;
mod controller;
mod disk;
mod figure_counter;
mod match_record;
mod playable;
mod practice;
mod race;
mod repeats;
mod room;
mod snapshot;
mod solo;
mod ticker;
mod time_slice;

pub use builder::{ClientBuilder, seconds_since_1970};
pub use command::{InputId, MatchCommand, RoomCommand};
pub use controller::MatchController;
pub use disk::RecordTo;
pub use practice::{Gravity, OpenPage, Practice, PracticeCommand, Takeover, fumen_of};
pub use race::{Race, RaceSnapshot, Split};
pub use room::RoomSession;
pub use snapshot::{MatchSnapshot, RoomSnapshot, SoloResult, SoloSnapshot};
pub use solo::{Interrupted, Solo};
pub use time_slice::work_for_a_slice;
