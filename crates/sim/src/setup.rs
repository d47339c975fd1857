//! Everything that is fixed when a match starts.

use serde::{Deserialize, Serialize};

use super::rules::check_range;
use super::{GameMode, Rules, RulesError, Seat, SeatSet, Team};

/// Adjustments to one seat's rules, which let a beginner and an expert share a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Handicap {
    /// This seat's own starting level.
    pub start_level: Option<u8>,
    /// The percentage of each incoming attack that becomes garbage, up to 200. In a race it
    /// scales the seat's share of the goal.
    pub garbage_percent: u8,
    /// Whether every clear earns at least one item.
    pub items_for_singles: bool,
    /// The lives that this seat has beyond those of the rules, up to 4.
    #[serde(default)]
    pub extra_lives: u8,
    /// The rows of garbage that come by themselves in each minute, except in a race.
    #[serde(default)]
    pub rows_per_minute: u8,
}

impl Default for Handicap {
    fn default() -> Self {
        Self {
            start_level: None,
            garbage_percent: 100,
            items_for_singles: false,
            extra_lives: 0,
            rows_per_minute: 0,
        }
    }
}

impl Handicap {
    /// The largest allowed value of `extra_lives`.
    pub const MAX_EXTRA_LIVES: u8 = 4;
    pub(crate) const MAX_GARBAGE_PERCENT: u8 = 200;

    /// Returns an error if a value is out of range.
    pub fn check(&self) -> Result<(), RulesError> {
        check_range("a handicap's start_level", self.start_level.unwrap_or(1), Rules::LEVELS)?;
        check_range("extra_lives", self.extra_lives, 0..=Self::MAX_EXTRA_LIVES)?;
        check_range("garbage_percent", self.garbage_percent, 0..=Self::MAX_GARBAGE_PERCENT)
    }
}

/// A seat that takes part in a match, with its team and handicap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Entrant {
    /// The seat.
    pub seat: Seat,
    /// The seat's team.
    pub team: Team,
    /// The seat's handicap.
    pub handicap: Handicap,
}

impl Entrant {
    /// Creates an entrant with no handicap.
    pub fn new(seat: Seat, team: Team) -> Self {
        Self { seat, team, handicap: Handicap::default() }
    }
}

/// Why a match cannot be played as described.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A rule is out of range.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// Seats repeat or are out of order.
    #[error("seats must be listed once each, in order")]
    SeatOrder,
    /// There is no seat, or there are several and all on one team outside co-op.
    #[error("a match needs at least two teams, or one seat alone")]
    OneTeam,
}

/// The rules, seed and seats of a match, known to be playable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Setup {
    rules: Rules,
    seed: u64,
    entrants: Vec<Entrant>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Unchecked {
    rules: Rules,
    seed: u64,
    entrants: Vec<Entrant>,
}

impl TryFrom<Unchecked> for Setup {
    type Error = SetupError;

    fn try_from(setup: Unchecked) -> Result<Self, SetupError> {
        Self::new(setup.rules, setup.seed, setup.entrants)
    }
}

impl Setup {
    /// Creates a setup, or returns an error if the match cannot be played. `entrants` must be in
    /// seat order. In co-op they are all put on team A.
    pub fn new(rules: Rules, seed: u64, mut entrants: Vec<Entrant>) -> Result<Self, SetupError> {
        rules.check()?;
        entrants.iter().try_for_each(|entrant| entrant.handicap.check())?;
        if !entrants.is_sorted_by(|a, b| a.seat < b.seat) {
            return Err(SetupError::SeatOrder);
        }
        let is_coop = rules.mode == GameMode::Coop && !entrants.is_empty();
        entrants.iter_mut().filter(|_| is_coop).for_each(|entrant| entrant.team = Team::A);
        let setup = Self { rules: rules.as_played(), seed, entrants };
        if setup.sides().len() < 2 && setup.entrants.len() != 1 && !is_coop {
            Err(SetupError::OneTeam)
        } else {
            Ok(setup)
        }
    }

    /// Returns the rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Returns the seed of all randomness in the match.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Returns the entrants, in seat order.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// Returns the seats in use.
    pub fn seats(&self) -> SeatSet {
        self.entrants.iter().map(|entrant| entrant.seat).collect()
    }

    /// Returns the sides that play each other, as [`Team::sides`] groups them.
    pub fn sides(&self) -> Vec<(Team, SeatSet)> {
        Team::sides(self.entrants.iter().map(|entrant| (entrant.seat, entrant.team)))
    }
}
