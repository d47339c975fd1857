//! The frame that a match should be at. Each peer keeps its own clock, close to the voters' median.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{FPS, Frame, MAX_UNSAFE_FRAMES};

/// A difference within this many frames is noise in the measured round trips.
const NOISE_FRAMES: f64 = 3.0;
/// The change of speed for each frame of difference beyond [`NOISE_FRAMES`].
const PACE_PER_FRAME: f64 = 0.005;
/// The largest change of speed, which is too small for a player to notice.
const MAX_PACE_CHANGE: f64 = 0.05;
/// A clock that is more frames behind than this jumps ahead, and its seats fill in the gap.
const MAX_LAG: f64 = FPS as f64;

/// The latest request to stop or start all clocks. When two differ, the greater one wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Pause {
    /// How many requests there have been, which orders them.
    pub requests: u32,
    /// The frame on which every clock stops, or `None` while the match runs.
    pub at: Option<i32>,
}

pub(crate) struct Clock {
    /// The time in frames, which is negative during the countdown.
    pub position: f64,
    pub pause: Pause,
    /// How many frames the other player of a duel may have played during a pause that they did not
    /// hear of. This much lag is made up only by running faster, since a jump would cost this
    /// player frames.
    missed_pause: f64,
}

pub(crate) fn frames_in(time: Duration) -> f64 {
    time.as_secs_f64() * f64::from(FPS)
}

impl Clock {
    pub fn new(position: f64) -> Self {
        Self { position, pause: Pause::default(), missed_pause: 0.0 }
    }

    /// Returns how many frames should have been played.
    pub fn due(&self) -> Frame {
        self.position as Frame
    }

    pub fn is_paused(&self) -> bool {
        self.pause.at.is_some_and(|at| self.position >= f64::from(at))
    }

    /// Advances the clock by about `frames`, steering it towards the median of the voters' clocks.
    /// `others` are the other voters' positions. The clock stops at `limit`, and never goes back.
    pub fn advance(&mut self, frames: f64, mut others: Vec<f64>, is_voter: bool, limit: Frame) {
        let steady = self.position + frames;
        others.extend((is_voter || others.is_empty()).then_some(steady));
        tiny_sort::stable::sort_by(&mut others, f64::total_cmp);
        // With an even count this picks the faster middle clock, so a slow peer holds nobody back.
        let lag = others[others.len() / 2] - steady;
        let change = ((lag - lag.clamp(-NOISE_FRAMES, NOISE_FRAMES)) * PACE_PER_FRAME)
            .clamp(-MAX_PACE_CHANGE, MAX_PACE_CHANGE);
        self.missed_pause = match others.len() {
            _ if self.is_paused() => (self.missed_pause + frames).min(MAX_UNSAFE_FRAMES.into()),
            ..=1 => self.missed_pause,
            2 => self.missed_pause.min(lag.max(0.0)),
            _ => 0.0,
        };
        let wanted = match lag {
            _ if lag >= MAX_LAG + self.missed_pause => steady + lag,
            // A jump within the countdown costs no frame of play, so even a small lag is closed at
            // once.
            NOISE_FRAMES.. if steady < 0.0 => (steady + lag).min(0.0),
            _ => steady + frames * change,
        };
        let limit = self.pause.at.map_or(limit.into(), |at| f64::from(at).min(limit.into()));
        self.position = wanted.min(limit).max(self.position);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns how far a clock at frame 1,000 advances in one frame's time, when the other clocks
    /// lead it by `others`.
    fn step(others: &[f64]) -> f64 {
        let mut clock = Clock::new(1000.0);
        clock.advance(1.0, others.iter().map(|lead| 1001.0 + lead).collect(), true, Frame::MAX);
        clock.position - 1000.0
    }

    #[test]
    fn the_clock_follows_the_median_and_never_the_slowest() {
        assert_eq!(
            [step(&[-500.0]), step(&[-500.0, 0.0]), step(&[500.0, 0.0, 2.0, -1.0])],
            [1.0; 3]
        );
        assert!(
            (step(&[30.0, 30.0]) - 1.05).abs() < 1e-9
                && (step(&[-30.0, -30.0]) - 0.95).abs() < 1e-9
        );
        assert_eq!(step(&[500.0]), 501.0);
    }

    #[test]
    fn catching_up_in_the_countdown_skips_no_frame() {
        let mut clock = Clock::new(-10.0);
        clock.advance(1.0, vec![20.0], true, Frame::MAX);
        assert_eq!(clock.position, 0.0);
    }
}
