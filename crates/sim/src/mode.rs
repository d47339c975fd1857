//! The ways to play a match, and what each makes of the other rules.

use serde::{Deserialize, Serialize};

use super::waves::WAVE_SECONDS;
use super::{FPS, Frame, Handicap, ItemWeights, Preset, Rules};

/// The most columns and rows of a bench board.
const BENCH_SIZE: (u8, u8) = (6, 10);
/// Rows wait at least this long in co-op, so that help has the time to arrive.
const LEAST_COOP_DELAY: u16 = 2 * FPS as u16;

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

    fn usual_goal(self) -> Option<u16> {
        match self {
            Self::Dig => Some(18),
            Self::Lines => Some(40),
            Self::Battle | Self::Coop | Self::Timed => None,
        }
    }

    fn usual_seconds(self) -> Option<u32> {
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

/// The rules of a new room.
impl Default for Rules {
    fn default() -> Self {
        Self::from(Preset::default()).for_new_room()
    }
}

impl Rules {
    /// Returns these rules as a new room has them, with the bench on.
    pub fn for_new_room(self) -> Self {
        Self { bench: true, ..self }
    }

    /// Returns these rules in `mode`, with that mode's usual lives, goal and time limit.
    pub fn in_mode(self, mode: GameMode) -> Self {
        let lives = if mode == GameMode::Coop { 3 } else { 1 };
        let (line_goal, time_limit_s) = (mode.usual_goal(), mode.usual_seconds());
        Self { mode, lives, line_goal, time_limit_s, ..self }
    }

    /// Returns these rules without what their mode leaves out, and with what it needs. A
    /// [`Setup`](crate::Setup) holds its rules in this form.
    pub fn as_played(mut self) -> Self {
        self.time_limit_s = self.time_limit_s.or(self.mode.usual_seconds());
        match self.mode {
            GameMode::Battle => return self,
            GameMode::Coop => {
                self.garbage = true;
                self.garbage_delay_frames = self.garbage_delay_frames.max(LEAST_COOP_DELAY);
            }
            GameMode::Dig | GameMode::Lines => {
                (self.garbage, self.item_weights) = (false, ItemWeights::default());
            }
            GameMode::Timed => {}
        }
        let line_goal = self.mode.usual_goal().map(|usual| self.line_goal.unwrap_or(usual));
        Self { line_goal, sudden_death: None, bench: false, ..self }
    }

    /// Returns the rules as they are on a bench board.
    pub(crate) fn on_bench(&self) -> Self {
        Self { width: self.width.min(BENCH_SIZE.0), height: self.height.min(BENCH_SIZE.1), ..*self }
    }

    /// Returns a seat's share of a race, which its handicap scales, or 0 in another mode.
    pub fn race_share(&self, handicap: Handicap) -> u32 {
        let goal = self.line_goal.filter(|_| self.mode.is_race());
        goal.map_or(0, |goal| (u32::from(goal) * u32::from(handicap.garbage_percent) / 100).max(1))
    }

    /// Returns how many sudden-death rows have risen once `clock` frames have been played.
    pub(crate) fn floor_rows(&self, clock: Frame) -> u32 {
        let rows = self.sudden_death.and_then(|rule| {
            Some(clock.checked_sub(rule.from_s * FPS)? / (rule.every_s * FPS) + 1)
        });
        rows.unwrap_or(0)
    }
}
