//! A match as the log of its inputs: recording it, and checking a recording by playing it again.
//!
//! `docs/commands.md` describes the file. Every release opens the files of every earlier one.
//!
//! `stackmates::replay` exports the stable part of this crate, and has an example.

mod diff;
mod ending;
mod entry;
mod highlights;
mod log;
mod packing;
mod reader;
mod record;
mod recorder;
mod seekable_replay;

use std::io::Read;

pub use diff::{Divergence, UnverifiedLog};
pub use ending::{CoopEnding, Ending, SeatEnding};
pub use entry::Entry;
pub use highlights::{Feat, Highlight};
pub use log::{Header, Log};
pub use reader::ReplayError;
pub use record::ChatRecord;
#[cfg(any(test, feature = "testing"))]
pub use record::framed;
pub use recorder::Recorder;
pub use seekable_replay::{Mark, Sample, SeekableReplay};

/// Plays a recording again, checks it against its checksums, and returns how the match ended.
///
/// A recording that is truncated but otherwise intact is played as far as it goes, and has no
/// outcome.
pub fn verify(file: impl Read) -> Result<Ending, ReplayError> {
    Log::read(file).map(|log| log.ending())
}
