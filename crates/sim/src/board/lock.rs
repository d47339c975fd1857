//! Locking a piece: spins, clears, score, rising rows and topping out.

use super::falling::Movement;
use super::{Board, StepContext};
use crate::{Happening, Rules, Scoring, Spin};

impl Board {
    pub(super) fn lock(&mut self, dropped: bool, context: &mut StepContext) {
        let Some(falling) = self.falling.take() else { return };
        let piece = self.stack.landing(falling.piece);
        let is_turned_in = piece == falling.piece && falling.last_movement != Movement::Shift;
        let spin = match context.rules.spins && is_turned_in {
            true if context.rules.all_spins && self.stack.is_immobile_spin(piece) => Spin::Full,
            true => self.stack.spin(piece, falling.last_movement == Movement::FarKick),
            false => Spin::None,
        };
        let cleared_rows = self.stack.place(piece);
        let lines = cleared_rows.count_ones() as u8;
        let mut clear = self.streak.after_lock(lines, spin, self.stack.cells().is_empty());
        if !context.rules.garbage || self.is_benched() {
            clear.attack = 0;
        } else if self.is_cooperative {
            // A beginner's single lines must count for the team too.
            clear.attack = clear.attack.max(lines);
        }
        let dropped_rows = dropped.then_some((falling.piece.y - piece.y) as u8);
        self.report(Happening::Locked { piece, dropped_rows, cleared_rows, clear }, context);

        let survives = if lines > 0 && self.is_benched() {
            self.count_bench_lines(lines.into(), context);
            true
        } else if lines > 0 {
            if let Some(rows) = &mut self.dig_rows {
                rows.refill(&mut self.stack);
            }
            self.count_lines(lines.into(), context.rules);
            self.attack(clear.attack.into(), context);
            self.earn_items(lines, context);
            true
        } else {
            piece.lowest_row() < self.stack.visible_rows() as i32
                && self.raise_waiting_rows(context)
        };
        if !survives || self.is_over_strict_top(context.rules) {
            self.top_out(context);
        } else if self.lives.respawn_frames == 0 {
            self.spawn_next(context);
        }
    }

    fn count_lines(&mut self, lines: u32, rules: &Rules) {
        self.score = self.score.saturating_add(match rules.scoring {
            Scoring::Squared => 100 * lines * lines,
            Scoring::PerLine => 100 * lines,
        });
        self.lines += lines;
        let start = self.entrant.handicap.start_level.unwrap_or(rules.start_level);
        let level = u32::from(start) + self.lines / u32::from(rules.lines_per_level);
        self.level = level.min((*Rules::LEVELS.end()).into()) as u8;
    }

    /// Moves waiting garbage into the stack, up to the rise limit. Returns whether the stack still
    /// fits.
    fn raise_waiting_rows(&mut self, context: &mut StepContext) -> bool {
        let (rows, mut fits) = (self.rising_rows(context.rules, context.clock), true);
        let (mess, width) = (usize::from(context.rules.garbage_mess), self.stack.width());
        for _ in 0..rows {
            let Some(hole) = self.garbage.take_row() else { break };
            fits &= self.stack.raise(hole);
            if mess > 0 && self.hole_random.below(100) < mess {
                self.garbage.move_hole((hole + 1 + self.hole_random.below(width - 1)) % width);
            }
        }
        if rows > 0 {
            self.report(Happening::Rose(rows), context);
        }
        fits
    }

    pub(crate) fn raise_floor(&mut self, context: &mut StepContext) {
        if self.is_reachable() {
            let fits = self.stack.raise_floor();
            self.report(Happening::Rose(1), context);
            self.after_stack_change(fits, context);
        }
    }

    pub(super) fn is_over_strict_top(&self, rules: &Rules) -> bool {
        rules.strict_top && self.stack.height() > self.stack.visible_rows()
    }
}
