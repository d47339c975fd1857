//! The confirmed frames of a match, together with the state that they lead to.

use serde::{Deserialize, Serialize};

use super::packing::{pack, unpack};
use super::{CoopEnding, Ending, Entry, SeatEnding};
use stackmates_sim::{
    Action, Board, EndReason, FPS, Frame, Game, GameMode, Happening, Outcome, Seat, SeatSet, Setup,
    Stats,
};
use stackmates_text::Name;

/// The information that a recording holds before its first frame.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Header {
    /// The rules, the seed and the seats.
    pub setup: Setup,
    /// The players' names, indexed by seat.
    pub names: [Option<Name>; Seat::COUNT],
    /// The players' avatars, indexed by seat.
    #[serde(default)]
    pub avatars: [u8; Seat::COUNT],
    /// The Unix time of the recording in seconds, by the recording computer's clock.
    pub recorded_at: u64,
    /// The seat of the player whose game made the recording, if they had one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recorded_by: Option<Seat>,
}

impl Header {
    /// Returns the name of the player in `seat`, or an empty string if there is none.
    pub fn name(&self, seat: Seat) -> &str {
        self.names[seat.index()].as_ref().map_or("", Name::as_str)
    }
}

/// A run of consecutive frames, packed as in a file.
pub(super) struct Chunk {
    pub first: Frame,
    pub packed: Vec<u8>,
    /// The checksum of the state after the last frame.
    pub checksum: u64,
}

impl Chunk {
    pub(super) fn entries(&self) -> Result<Vec<Entry>, ChunkError> {
        unpack(&self.packed, Log::MAX_CHUNK_FRAMES as usize).ok_or(ChunkError::Malformed)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum ChunkError {
    #[error("its frames cannot be read")]
    Malformed,
    #[error("it does not follow on from frame {0}")]
    OutOfPlace(Frame),
    #[error("it goes on after the match was decided")]
    PastTheEnd,
    #[error("the checksum at frame {0} does not match")]
    Diverged(Frame),
}

/// A match from its start up to its last confirmed frame. It never goes past the deciding frame.
#[derive(Clone, Debug)]
pub struct Log {
    header: Header,
    entries: Vec<Entry>,
    /// The checksum after every [`Self::CHECKPOINT`] frames.
    checkpoints: Vec<u64>,
    game: Game,
    stats: Stats,
}

impl Log {
    /// The number of frames between two stored checksums.
    pub const CHECKPOINT: Frame = FPS;
    /// The most frames that a reader accepts in one chunk.
    const MAX_CHUNK_FRAMES: Frame = 20 * FPS;

    /// Creates a log with no frames.
    pub fn new(header: Header) -> Self {
        let game = Game::new(&header.setup);
        Self { header, entries: Vec::new(), checkpoints: Vec::new(), game, stats: Stats::default() }
    }

    /// Returns the header.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// Returns the entries, one for each frame.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Returns the state after the last frame.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Returns the seats of the sides that share the first place in a draw, and otherwise none.
    pub fn tied_seats(&self) -> SeatSet {
        let game = &self.game;
        let merit = |board: &Board| match game.end_reason()? {
            EndReason::KnockOut => self.down_at(board).map(|frame| [frame.into(), 0, 0]),
            EndReason::TimeUp => board.is_standing().then(|| game.merit_of(board.allies())),
            EndReason::LineGoal => game.has_reached_goal(board).then_some([0; 3]),
        };
        let boards = game.boards().iter().filter(|_| game.outcome() == Some(Outcome::Draw));
        let best = boards.clone().map(merit).max().flatten();
        boards
            .filter(|board| merit(board) == best)
            .flat_map(|board| board.allies().iter())
            .collect()
    }

    /// Returns the key by which `side` is placed in the results. The highest comes first.
    pub fn placing(&self, side: SeatSet) -> impl Ord + use<> {
        let boards = self.game.boards().iter().filter(|board| side.contains(board.seat()));
        let lasted = boards.map(|board| self.down_at(board).unwrap_or(Frame::MAX)).max();
        (self.game.outcome() == Some(Outcome::Win(side)), lasted, self.game.merit_of(side))
    }

    /// Returns when `board` went out or to the bench, unless it is standing.
    fn down_at(&self, board: &Board) -> Option<Frame> {
        let stats = self.stats.of(board.seat());
        if board.is_benched() { stats.benched_at } else { stats.out_at }
    }

    /// Returns the summary of the match after the last frame.
    pub fn ending(&self) -> Ending {
        let (game, mode) = (self.game(), self.game.rules().mode);
        let seats = game.boards().iter().map(|board| SeatEnding {
            seat: board.seat(),
            name: self.header().name(board.seat()).to_owned(),
            team: board.team(),
            score: board.score(),
            lines: board.lines(),
            items_used: self.stats().of(board.seat()).items_used.iter().sum(),
            away: self.away().contains(board.seat()),
            dug: (mode == GameMode::Dig).then(|| board.race_lines()),
            knock_outs: (mode == GameMode::Timed)
                .then(|| game.knock_outs_of(SeatSet::from_iter([board.seat()]))),
        });
        let (outcome, frames, checksum) = (game.outcome(), game.frame(), game.checksum());
        let coop = (mode == GameMode::Coop)
            .then(|| CoopEnding { wave: game.wave(), score: game.team_score() });
        Ending { outcome, frames, checksum, mode, coop, seats: seats.collect() }
    }

    /// Returns the number of frames.
    pub fn frames(&self) -> Frame {
        self.game.frame()
    }

    /// Returns each seat's totals so far.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// Returns the seats that were bot-controlled in the last frame because their players were
    /// away.
    pub fn away(&self) -> SeatSet {
        self.entries.last().map(|entry| entry.away).unwrap_or_default()
    }

    /// Returns whether the match has an outcome.
    pub fn is_decided(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// Adds the next frame, unless the match is already decided.
    pub fn push(&mut self, entry: Entry) {
        if self.is_decided() {
            return;
        }
        let clock = self.game.clock();
        entry.play(&mut self.game, |event| {
            self.stats.count(event, clock);
            let mut actions = entry.inputs[event.seat.index()].actions();
            if event.what == Happening::Out && actions.any(|action| action == Action::Resign) {
                self.stats.count_resignation(event.seat);
            }
        });
        self.entries.push(entry);
        if self.frames().is_multiple_of(Self::CHECKPOINT) {
            self.checkpoints.push(self.game.checksum());
        }
    }

    /// Returns the checksum after `frames` frames, or `None` if that is not a checkpoint or has not
    /// been reached.
    pub fn checksum_at(&self, frames: Frame) -> Option<u64> {
        let index = (frames / Self::CHECKPOINT)
            .checked_sub(1)
            .filter(|_| frames.is_multiple_of(Self::CHECKPOINT))?;
        self.checkpoints.get(index as usize).copied()
    }

    /// Packs the frames from `first` up to the next checkpoint or the end of the log. Also returns
    /// the index of the frame after them.
    pub(super) fn chunk(&self, first: Frame) -> (Chunk, Frame) {
        let end = (first + 1).next_multiple_of(Self::CHECKPOINT).min(self.frames());
        let packed = pack(self.entries[first as usize..end as usize].iter().copied());
        let checksum = match end >= self.frames() {
            true => self.game.checksum(),
            false => self.checkpoints[(end / Self::CHECKPOINT) as usize - 1],
        };
        (Chunk { first, packed, checksum }, end)
    }

    /// Appends and plays `chunk`, which must start where this log ends, and verifies its checksum.
    pub(super) fn extend(&mut self, chunk: &Chunk) -> Result<(), ChunkError> {
        for entry in chunk.entries()? {
            if self.is_decided() {
                return Err(ChunkError::PastTheEnd);
            }
            self.push(entry);
        }
        match self.game.checksum() == chunk.checksum {
            true => Ok(()),
            false => Err(ChunkError::Diverged(self.frames())),
        }
    }
}
