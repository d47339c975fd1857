//! The ways to play a match.

use serde::{Deserialize, Serialize};

use super::waves::WAVE_SECONDS;

/// What a match is about, and so how it is won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum GameMode {
    /// The last side with a life left wins.
    #[default]
    Battle,
    /// All seats share their lives, and win by outlasting the waves until the time limit.
    Coop,
    /// The first side to clear its goal of garbage rows wins.
    Dig,
    /// The first side to clear its goal of lines wins.
    Lines,
    /// The side with the most knock-outs at the time limit wins.
    Timed,
}

impl GameMode {
    /// Every mode.
    pub const ALL: [Self; 5] = [Self::Battle, Self::Coop, Self::Dig, Self::Lines, Self::Timed];

    /// Returns the name used in flags and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Battle => "battle",
            Self::Coop => "coop",
            Self::Dig => "dig",
            Self::Lines => "lines",
            Self::Timed => "timed",
        }
    }

    /// Returns whether the sides race to a goal, without attacks or items.
    pub fn is_race(self) -> bool {
        matches!(self, Self::Dig | Self::Lines)
    }

    /// Returns whether lives are counted. In the other modes a player always returns.
    pub fn has_lives(self) -> bool {
        matches!(self, Self::Battle | Self::Coop)
    }

    pub(crate) fn usual_goal(self) -> Option<u16> {
        match self {
            Self::Dig => Some(18),
            Self::Lines => Some(40),
            Self::Battle | Self::Coop | Self::Timed => None,
        }
    }

    pub(crate) fn usual_seconds(self) -> Option<u32> {
        match self {
            Self::Coop => Some(12 * WAVE_SECONDS),
            Self::Timed => Some(120),
            Self::Battle | Self::Dig | Self::Lines => None,
        }
    }
}

/// Whom a board attacks while its player has chosen no target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Targeting {
    /// Each opponent in turn.
    #[default]
    InTurn,
    /// The opponent who hit this board last.
    Attacker,
    /// The opponent with the fewest top-outs, and among those the highest score.
    Leader,
}
