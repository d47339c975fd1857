//! Moving the falling piece: spawning, shifting, turning, holding and gravity.

use super::falling::{FallingPiece, Movement};
use super::{Board, Pace, StepContext};
use crate::{Happening, Lock, Piece, Rules, Shape, Turn};

/// The height of one row, in the fixed-point unit of [`GRAVITY`].
const ROW: u32 = 1 << 16;

/// The fall per frame at levels 1 to 20: (0.8 − 0.007 (L − 1))^(L − 1) seconds a row, rounded up.
const GRAVITY: [u32; 20] = [
    1093, 1378, 1769, 2311, 3076, 4169, 5759, 8107, 11635, 17027, 25416, 38709, 60169, 95484,
    154743, 256187, 433425, 749597, 1325717, 2398490,
];

impl Board {
    /// Returns whether the hold key would work now. It works once for each piece.
    pub fn can_hold(&self, rules: &Rules) -> bool {
        rules.hold && self.falling.is_some_and(|falling| !falling.came_by_hold)
    }

    pub(crate) fn spawn_next(&mut self, context: &mut StepContext) {
        let shape = self.queue.next();
        self.spawn(shape, false, context);
    }

    pub(super) fn spawn(
        &mut self,
        shape: Option<Shape>,
        came_by_hold: bool,
        context: &mut StepContext,
    ) {
        self.falling = None;
        let Some(shape) = shape else { return };
        let Some(piece) = self.stack.spawned(shape) else {
            return self.top_out(context);
        };
        let falling = self.falling.insert(FallingPiece {
            piece,
            last_movement: Movement::Shift,
            dealt: shape,
            came_by_hold,
            fallen: 0,
            is_resting: false,
            delay: None,
            lowest_row: piece.lowest_row(),
        });
        falling.put(piece, &self.stack);
    }

    /// Moves the piece by up to `limit` steps of `(dx, dy)`.
    pub(super) fn shift(&mut self, step: (i32, i32), limit: u32, context: &mut StepContext) {
        let Some(falling) = &mut self.falling else { return };
        let piece = self.stack.slide(falling.piece, step, limit);
        if piece != falling.piece {
            if piece.y != falling.piece.y {
                // Under `Lock::Gravity`, this leaves a whole gravity tick to slide the piece.
                falling.fallen = 0;
            }
            self.move_by_input(piece, Movement::Shift, context);
        }
    }

    pub(super) fn turn(&mut self, turn: Turn, context: &mut StepContext) {
        let Some(falling) = &mut self.falling else { return };
        if turn == Turn::Half && !context.rules.half_turn {
            return;
        }
        if let Some((piece, is_far)) = self.stack.turned(falling.piece, turn, context.rules.kicks) {
            let movement = if is_far { Movement::FarKick } else { Movement::Turn };
            self.move_by_input(piece, movement, context);
        }
    }

    fn move_by_input(&mut self, piece: Piece, movement: Movement, context: &mut StepContext) {
        let Some(falling) = &mut self.falling else { return };
        falling.move_to(piece, movement, &self.stack, context.rules.lock);
        let is_overdue = falling.is_overdue(context.rules.lock);
        self.report(
            if movement == Movement::Shift { Happening::Moved } else { Happening::Turned },
            context,
        );
        if is_overdue {
            self.lock(false, context);
        }
    }

    pub(super) fn hold(&mut self, context: &mut StepContext) {
        let Some(falling) = self.falling.filter(|_| self.can_hold(context.rules)) else { return };
        let shape = self.held.replace(falling.dealt).or_else(|| self.queue.next());
        self.report(Happening::Held, context);
        self.spawn(shape, true, context);
    }

    /// Returns how many frames a piece takes to fall `rows` at the current speed.
    pub fn frames_to_fall(&self, rows: u32, rules: &Rules) -> u32 {
        rows * ROW / self.gravity(rules)
    }

    #[inline]
    fn gravity(&self, rules: &Rules) -> u32 {
        let at = |level: u8| GRAVITY[usize::from(level).min(GRAVITY.len()) - 1];
        match self.pace {
            None if self.is_benched() => at(1),
            None => at(self.level),
            Some((Pace::Faster, _)) => at(self.level.saturating_add(rules.speed_up_levels)),
            Some((Pace::Slower, _)) => at(self.level).div_ceil(rules.slow_down_divisor.into()),
        }
    }

    #[inline(always)]
    pub(super) fn fall(&mut self, context: &mut StepContext) {
        let gravity = self.gravity(context.rules);
        let Some(falling) = &mut self.falling else { return };
        let rows = (falling.fallen + gravity) / ROW;
        falling.fallen = (falling.fallen + gravity) % ROW;
        // Under `Lock::Gravity` the gravity tick locks the piece, so it must not be restarted.
        if falling.is_resting
            && context.rules.rest_restarts_gravity
            && context.rules.lock != Lock::Gravity
        {
            falling.fallen = 0;
        }
        // Most frames end here, with the piece in the air and between two rows.
        if rows > 0 || falling.delay.is_some() {
            self.descend_or_lock(rows, context);
        }
    }

    fn descend_or_lock(&mut self, rows: u32, context: &mut StepContext) {
        let Some(falling) = &mut self.falling else { return };
        let (lock, is_stopped) = (context.rules.lock, rows > 0 && falling.is_resting);
        if rows > 0 && !falling.is_resting {
            let piece = self.stack.slide(falling.piece, (0, -1), rows);
            falling.move_to(piece, Movement::Shift, &self.stack, lock);
        }
        // With no resets left the delay runs in the air too, so hopping cannot hold a piece up.
        if let (Lock::Timed { resets, .. }, Some(delay)) = (lock, &mut falling.delay)
            && (falling.is_resting || delay.resets >= resets)
        {
            delay.frames = delay.frames.saturating_add(1);
        }
        let locks = if lock == Lock::Gravity { is_stopped } else { falling.is_overdue(lock) };
        if locks {
            self.lock(false, context);
        }
    }

    /// Lifts the falling piece clear of a stack that has changed, or knocks the player out. Must be
    /// called after every such change. `fits` is false if the stack overflowed.
    pub(super) fn after_stack_change(&mut self, fits: bool, context: &mut StepContext) {
        if !fits || self.is_over_strict_top(context.rules) {
            return self.top_out(context);
        }
        let Some(falling) = &mut self.falling else { return };
        let Some(piece) = self.stack.lifted(falling.piece) else { return self.top_out(context) };
        falling.lowest_row += piece.y - falling.piece.y;
        falling.put(piece, &self.stack);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gravity_follows_its_formula() {
        for (below, &fall) in (0..).zip(&GRAVITY) {
            let seconds_per_row = (0.8 - 0.007 * f64::from(below)).powi(below);
            assert_eq!(fall, (f64::from(ROW) / 60.0 / seconds_per_row).ceil() as u32);
        }
    }
}
