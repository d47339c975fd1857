//! The summary of how a match ended, which is the same for every peer and for the replay.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use stackmates_sim::{Frame, GameMode, Outcome, Seat, Team};

/// The state of a match at its deciding frame, or at its last one if it was abandoned.
///
/// It serializes as the fields of the `ended` line in `docs/commands.md`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// `None` if the match was abandoned.
    pub outcome: Option<Outcome>,
    /// How many frames were played.
    pub frames: Frame,
    /// The [`Game::checksum`](stackmates_sim::Game::checksum) after those frames.
    pub checksum: u64,
    /// The match's mode.
    pub mode: GameMode,
    /// How far the team got, in co-op.
    pub coop: Option<CoopEnding>,
    /// Each seat's totals, in seat order.
    pub seats: Vec<SeatEnding>,
}

/// A team's totals at the end of co-op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CoopEnding {
    /// The last wave that began.
    pub wave: u32,
    /// The shared score.
    pub score: u64,
}

/// One seat's totals at the end of a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SeatEnding {
    /// The seat.
    pub seat: Seat,
    /// The player's name, or an empty string if none was recorded.
    pub name: String,
    /// The seat's team.
    pub team: Team,
    /// The points scored.
    pub score: u32,
    /// The number of lines cleared.
    pub lines: u32,
    /// The number of items used.
    pub items_used: u32,
    /// Whether the seat was bot-controlled in the last frame because its player was away.
    pub away: bool,
    /// The garbage rows cleared, in a dig race.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dug: Option<u32>,
    /// The opponents knocked out, in a timed battle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub knock_outs: Option<u32>,
}

impl Ending {
    /// Returns the seats that won. There are none after a draw, a loss or an abandoned match.
    pub fn winners(&self) -> impl Iterator<Item = &SeatEnding> {
        let won = |seat| matches!(self.outcome, Some(Outcome::Win(seats)) if seats.contains(seat));
        self.seats.iter().filter(move |entry| won(entry.seat))
    }
}

impl Serialize for Ending {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let outcome = match self.outcome {
            Some(Outcome::Win(_)) => "win",
            Some(Outcome::Loss) => "loss",
            Some(_) => "draw",
            None => "abandoned",
        };
        let winner_seats: Vec<Seat> = self.winners().map(|winner| winner.seat).collect();
        let mut fields = serializer.serialize_struct("Ending", 6)?;
        fields.serialize_field("outcome", outcome)?;
        fields.serialize_field("winner", &self.winners().next().map(|winner| winner.team))?;
        fields.serialize_field("winner_seats", &winner_seats)?;
        fields.serialize_field("frames", &self.frames)?;
        fields.serialize_field("checksum", &format!("{:016x}", self.checksum))?;
        if self.mode != GameMode::Battle {
            fields.serialize_field("mode", &self.mode)?;
        }
        if let Some(CoopEnding { wave, score }) = &self.coop {
            fields.serialize_field("wave", wave)?;
            fields.serialize_field("score", score)?;
        }
        fields.serialize_field("seats", &self.seats)?;
        fields.end()
    }
}
