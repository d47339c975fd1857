//! Reads a replay file into a log, checking every record and checksum on the way.

use std::io::{self, BufReader, Read};

use super::Log;
use super::log::StretchError;
use super::record::{FORMAT_VERSION, MAGIC, Record, RecordError, fill};

/// Several times what six hours of the busiest play take.
const MAX_BYTES: u64 = 64 << 20;

/// Why a replay cannot be played.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// Reading failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file is something else.
    #[error("this is not a Stackmates replay")]
    Foreign,
    /// The file is cut short before its first frame could be played.
    #[error("the replay ends inside its header")]
    NoHeader,
    /// A later release wrote it.
    #[error("the replay has format version {0}, and this game reads up to {FORMAT_VERSION}")]
    Version(u16),
    /// No match is that long.
    #[error("the replay is over the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    /// A record is damaged, or its inputs do not lead to its checksum.
    #[error("the record at byte {offset}, after frame {frame}, is bad: {cause}")]
    #[non_exhaustive]
    BadRecord {
        /// Where the record starts.
        offset: u64,
        /// How many frames were good.
        frame: u32,
        /// What is wrong with it.
        cause: String,
    },
}

impl Log {
    /// Reads and plays a replay, up to its last whole record.
    pub fn read(file: impl Read) -> Result<Self, ReplayError> {
        let mut file = BufReader::new(file);
        let mut magic = [0; MAGIC.len()];
        if !fill(&mut file, &mut magic)? || magic != *MAGIC {
            return Err(ReplayError::Foreign);
        }
        let mut offset = MAGIC.len() as u64;
        let mut log: Option<Self> = None;
        while offset <= MAX_BYTES {
            let frame = log.as_ref().map_or(0, Self::frames);
            let bad = |cause: String| ReplayError::BadRecord { offset, frame, cause };
            let (record, size) = match Record::read(&mut file) {
                Ok(Some(read)) => read,
                Ok(None) => return log.ok_or(ReplayError::NoHeader),
                Err(RecordError::Io(error)) => return Err(error.into()),
                Err(RecordError::Version(version)) => return Err(ReplayError::Version(version)),
                Err(RecordError::Damaged(cause)) => return Err(bad(cause)),
            };
            match (record, &mut log) {
                (Record::Header(header), None) => log = Some(Self::new(*header)),
                (Record::Header(_), Some(_)) => return Err(bad("it is a second header".into())),
                (_, None) => return Err(bad("it comes before the header".into())),
                (Record::Frames(stretch), Some(_)) if stretch.first != frame => {
                    return Err(bad(StretchError::OutOfPlace(frame).to_string()));
                }
                (Record::Frames(stretch), Some(log)) => {
                    log.extend(&stretch).map_err(|error| bad(error.to_string()))?;
                }
                (Record::Chat(_), Some(_)) => {}
            }
            offset += size;
        }
        Err(ReplayError::TooLarge)
    }
}
