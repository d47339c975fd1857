//! What each mode makes of the other rules.

use super::{FPS, Frame, GameMode, Handicap, ItemWeights, Preset, Rules};

/// The most columns and rows of a bench board.
const BENCH_SIZE: (u8, u8) = (6, 10);
/// Rows wait at least this long in co-op, so that help has the time to arrive.
const LEAST_COOP_DELAY: u16 = 2 * FPS as u16;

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
