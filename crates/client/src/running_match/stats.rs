//! Measures how the network has treated the player's own board.

use std::collections::VecDeque;
use std::time::Duration;

use serde::Serialize;

use stackmates_sim::{Board, FPS, Frame, Game, Seat};

/// A longer wait between two frames is a stall.
const STALL_THRESHOLD: Duration = Duration::from_millis(50);
/// A tick that has to play more frames than this is filling in for a machine that was suspended.
const MAX_FRAMES_PER_TICK: Frame = 15;
/// The number of frames between comparisons of a shown board with the confirmed one.
const CHECK_EVERY: Frame = 10;

/// How the network has treated this peer. `docs/commands.md` describes each figure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct NetStats {
    /// The most frames that a key press waited before it acted.
    pub input_delay: Frame,
    /// How often another board was corrected.
    pub rollbacks: u64,
    /// How often a local board lost frames that it had shown, or differed from the confirmed one.
    pub own_board_corrections: u64,
    /// The longest wait for the next frame.
    pub longest_pause_ms: u64,
    /// The rate of the frames that the player controlled, while the seat was in play and not
    /// paused.
    pub frames_per_second: f32,
    /// The frames that a bot played for the player, or that were filled in after a suspension.
    pub frames_not_in_control: Frame,
    /// The sum of all waits for a frame that were longer than 50 ms.
    pub stalled_ms: u64,
    /// How late the deliveries were that the local boards took.
    pub delivery_delay_ms: Delay,
    /// How many of the corrections came from losing the seat. Any other correction is a bug.
    #[serde(skip)]
    pub corrections_by_handover: u64,
}

/// The delay of deliveries beyond their usual travel time, in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Delay {
    /// The median delay.
    pub median: u32,
    /// The longest delay.
    pub worst: u32,
}

#[derive(Default)]
pub(super) struct NetStatsCollector {
    stats: NetStats,
    ticked_at: Option<Duration>,
    /// The time since the last frame, counted only while a frame was due.
    waited: Duration,
    stalled: Duration,
    /// The time for which the seat was in play and not paused.
    in_play: Duration,
    /// The frames that the player controlled in that time.
    frames: Frame,
    /// The frames that were filled in after a suspension.
    filled_in: Frame,
    delivery_delays: Vec<Frame>,
    /// The checksums of the shown boards, which the confirmed boards must match after the same
    /// number of frames.
    shown: VecDeque<(Frame, Seat, u64)>,
}

impl NetStatsCollector {
    /// Records a tick. `frames` is how many frames this peer played in its own seat, or `None` if
    /// it was not supposed to play any. `is_watching` says that another peer writes that seat.
    pub fn count_tick(&mut self, frames: Option<Frame>, is_watching: bool, now: Duration) {
        let elapsed = now - self.ticked_at.replace(now).unwrap_or(now);
        self.in_play += if frames.is_some() || is_watching { elapsed } else { Duration::ZERO };
        let Some(frames) = frames else { return self.end_wait() };
        self.waited += elapsed;
        self.stats.longest_pause_ms =
            self.stats.longest_pause_ms.max(self.waited.as_millis() as u64);
        if frames > 0 {
            self.end_wait();
            let missed = if frames > MAX_FRAMES_PER_TICK { frames - 1 } else { 0 };
            (self.frames, self.filled_in) =
                (self.frames + frames - missed, self.filled_in + missed);
        }
    }

    fn end_wait(&mut self) {
        self.stalled += self.stall();
        self.waited = Duration::ZERO;
    }

    fn stall(&self) -> Duration {
        if self.waited > STALL_THRESHOLD { self.waited } else { Duration::ZERO }
    }

    /// Returns how long the player has been waiting for their next frame.
    pub fn waited(&self) -> Duration {
        self.waited
    }

    /// Records that a key press acted `waited` frames after the frame that was next when it was
    /// pressed.
    pub fn count_input(&mut self, waited: Frame) {
        self.stats.input_delay = self.stats.input_delay.max(waited);
    }

    pub fn count_delivery(&mut self, late_frames: Frame) {
        self.delivery_delays.push(late_frames);
    }

    /// Records that a handover has discarded the last `lost` frames of `seat`, from frame `cut` on.
    pub fn count_cut(&mut self, seat: Seat, lost: Frame, cut: Frame, is_own: bool) {
        self.shown.retain(|shown| shown.1 != seat || shown.0 <= cut);
        self.stats.own_board_corrections += 1;
        self.stats.corrections_by_handover += 1;
        self.frames = self.frames.saturating_sub(if is_own { lost } else { 0 });
    }

    /// Records that `board` was shown after `frames` frames, for [`Self::check`].
    pub fn note_board(&mut self, frames: Frame, board: &Board) {
        if frames.is_multiple_of(CHECK_EVERY) || board.is_out() {
            self.shown.push_back((frames, board.seat(), board.checksum()));
        }
    }

    /// Counts a correction for each shown board that differs from its confirmed state.
    pub fn check(&mut self, confirmed: &Game) {
        self.shown.retain(|&(frames, seat, checksum)| {
            let differs = frames == confirmed.frame()
                && confirmed.board(seat).map(Board::checksum) != Some(checksum);
            self.stats.own_board_corrections += u64::from(differs);
            frames > confirmed.frame()
        });
    }

    /// Returns the statistics so far. `away_frames` is how many of the seat's frames a bot played.
    pub fn stats(&self, rollbacks: u64, away_frames: Frame) -> NetStats {
        let mut delays = self.delivery_delays.clone();
        tiny_sort::unstable::sort(&mut delays);
        let [median, worst] = [delays.get(delays.len() / 2), delays.last()]
            .map(|it| it.map_or(0, |it| it * 1000 / FPS));
        NetStats {
            rollbacks,
            frames_per_second: self.frames as f32 / self.in_play.as_secs_f32().max(f32::EPSILON),
            frames_not_in_control: away_frames + self.filled_in,
            stalled_ms: (self.stalled + self.stall()).as_millis() as u64,
            delivery_delay_ms: Delay { median, worst },
            ..self.stats
        }
    }
}
