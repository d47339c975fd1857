//! A series of matches, which the first side with enough wins takes.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use stackmates_sim::Team;
use stackmates_text::Name;

/// The state of a room's series. The wins are in each player's [`Record`](crate::Record), so that
/// they follow a player who comes back or changes teams.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// The wins that take the series. With 1, every match stands alone.
    pub first_to: u8,
    /// The matches played so far.
    pub matches: u16,
    /// The seconds until the next match starts by itself, or `None` if it waits for the players.
    pub countdown: Option<u8>,
    /// The best feats so far, in the order of [`Feat::ALL`](stackmates_replay::Feat::ALL).
    pub awards: [Option<Award>; 3],
    /// The final standings once the series is won, and otherwise nothing. The next match starts a
    /// new series.
    pub podium: Vec<Standing>,
}

impl Series {
    /// The allowed values of `first_to`.
    pub const LENGTHS: RangeInclusive<u8> = 1..=9;
    pub(super) const COUNTDOWN_SECONDS: u8 = 20;

    pub(super) fn new(first_to: u8) -> Self {
        Self {
            first_to,
            matches: 0,
            countdown: None,
            awards: Default::default(),
            podium: Vec::new(),
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        let seats = 1..=stackmates_sim::Seat::COUNT;
        Self::LENGTHS.contains(&self.first_to)
            && self.podium.len() <= *seats.end()
            && self.podium.iter().all(|side| seats.contains(&side.players.len()))
    }
}

/// The best feat of one kind in a series.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Award {
    /// Who achieved it.
    pub name: Name,
    /// The player whose board it was done to.
    pub board: Name,
    /// Its size.
    pub rows: u32,
}

/// One side's place in a series.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// The side's team.
    pub team: Team,
    /// The name and the avatar of each of its players.
    pub players: Vec<(Name, u8)>,
    /// The most wins that any of them has in this series.
    pub wins: u8,
}
