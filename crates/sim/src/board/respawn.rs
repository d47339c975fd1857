//! What follows a top-out: the next life, the bench, or the end of the seat's match.

use super::{Board, StepContext};
use crate::attack::{GarbageQueue, Streak};
use crate::{FPS, Frame, GameMode, Happening, Rules, Seat};

/// The time from a top-out to the next board. It outlasts the keys that were meant for the old one.
pub const RESPAWN_FRAMES: Frame = 2 * FPS;
/// How long a player who has returned is safe.
const IMMUNE_FRAMES: Frame = 5 * FPS;
/// The lines on the bench that take one row from a teammate.
pub const BENCH_LINES_PER_ROW: u32 = 3;
/// The lines on the bench that first bring a player back. Each return doubles them, so that
/// even an expert cannot keep a match going for long.
const BENCH_LINES_TO_RETURN: u32 = 12;

impl Board {
    /// Returns whether the player is on the bench, or on the way to it.
    #[inline]
    pub fn is_benched(&self) -> bool {
        self.lives.bench_lines.is_some()
    }

    /// Returns whether this board keeps its side in the match, by being neither out nor benched.
    #[inline]
    pub fn is_standing(&self) -> bool {
        !self.out && !self.is_benched()
    }

    /// Returns the frames until the next board starts, or 0 if none is awaited.
    pub fn respawn_frames(&self) -> Frame {
        self.lives.respawn_frames
    }

    /// Returns the frames for which a player who has returned is still safe.
    pub fn immune_frames(&self) -> Frame {
        self.lives.immune_frames
    }

    /// Returns the lives left in a battle, including the one in play.
    pub fn lives(&self) -> u8 {
        if self.is_standing() { self.lives.spare + 1 } else { 0 }
    }

    /// Returns how often the board has topped out without ending the seat's match.
    pub fn top_outs(&self) -> u32 {
        self.lives.top_outs
    }

    pub(crate) fn top_outs_caused_by(&self, seat: Seat) -> u32 {
        self.lives.caused_by[seat.index()]
    }

    /// Returns the lines that a benched player must still clear to return. Returns `None` once
    /// sudden death has begun, which has to end the match.
    pub fn lines_to_return(&self, rules: &Rules, clock: Frame) -> Option<u32> {
        let lines = self.lives.bench_lines.filter(|_| rules.floor_rows(clock) == 0)?;
        Some((BENCH_LINES_TO_RETURN << self.lives.returns.min(16)).saturating_sub(lines))
    }

    /// Returns the match's `rules` with the size of this board, which is smaller on the bench.
    pub fn own_rules(&self, rules: &Rules) -> Rules {
        let (width, height) = (self.stack.width() as u8, self.stack.visible_rows() as u8);
        Rules { width, height, ..*rules }
    }

    /// Returns whether what other boards send has a main board to land on.
    pub(super) fn is_reachable(&self) -> bool {
        self.is_standing() && self.lives.respawn_frames == 0
    }

    /// Handles a stack that has reached the top.
    pub(super) fn top_out(&mut self, context: &mut StepContext) {
        if self.out || self.lives.respawn_frames > 0 {
            return;
        }
        if self.is_benched() {
            return self.await_next_board();
        }
        if context.rules.mode == GameMode::Battle {
            match self.lives.spare.checked_sub(1) {
                Some(spare) => self.lives.spare = spare,
                None if context.rules.bench && self.allies.len() > 1 => {
                    self.lives.bench_lines = Some(0);
                    self.items.clear();
                }
                None => return self.knock_out(context),
            }
        }
        let by = self.last_attacker.take();
        self.lives.top_outs += 1;
        if let Some(by) = by {
            self.lives.caused_by[by.index()] += 1;
        }
        self.await_next_board();
        self.report(Happening::ToppedOut { by, is_benched: self.is_benched() }, context);
    }

    fn await_next_board(&mut self) {
        (self.falling, self.pace, self.shield_frames) = (None, None, 0);
        (self.garbage, self.streak) = (GarbageQueue::default(), Streak::default());
        (self.lives.respawn_frames, self.lives.immune_frames) = (RESPAWN_FRAMES, 0);
    }

    pub(super) fn count_down_to_respawn(&mut self, context: &mut StepContext) {
        self.lives.immune_frames = self.lives.immune_frames.saturating_sub(1);
        let Some(left) = self.lives.respawn_frames.checked_sub(1) else { return };
        self.lives.respawn_frames = left;
        if left > 0 {
            return;
        }
        let rules = context.rules;
        if self.is_benched() {
            self.stack.reset(&rules.on_bench(), 0);
        } else {
            self.stack.reset(rules, rules.floor_rows(context.clock) as usize);
            self.lives.immune_frames = if rules.mode.is_race() { 0 } else { IMMUNE_FRAMES };
            self.restart_dig();
        }
        self.report(Happening::Respawned { is_benched: self.is_benched() }, context);
        self.spawn_next(context);
    }

    /// Turns lines on the bench into help for a teammate, and at last into a return.
    pub(super) fn count_bench_lines(&mut self, lines: u32, context: &mut StepContext) {
        let Some(before) = self.lives.bench_lines else { return };
        self.lives.bench_lines = Some(before + lines);
        self.help((before + lines) / BENCH_LINES_PER_ROW - before / BENCH_LINES_PER_ROW, context);
        if self.lines_to_return(context.rules, context.clock) == Some(0) {
            self.lives.bench_lines = None;
            self.lives.returns = self.lives.returns.saturating_add(1);
            self.await_next_board();
        }
    }
}
