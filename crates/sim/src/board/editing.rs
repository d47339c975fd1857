//! Changes to a board that no rule makes, for practice and scenarios.

use super::{Board, StepContext};
use crate::{Cell, Draw, Happening, Item, ItemKind, PieceKind, Shape};

/// The height of the stack that a swap brings when there is no other board.
const SWAPPED_ROWS: usize = 6;

impl Board {
    /// Replaces the falling piece and the queue with the pieces of `script`.
    pub(crate) fn restart_queue(
        &mut self,
        script: &mut dyn Iterator<Item = PieceKind>,
        draw: Draw,
        context: &mut StepContext,
    ) {
        self.queue.clear();
        self.continue_queue(script, draw);
        if self.respawn_frames() == 0 {
            self.spawn_next(context);
        }
    }

    /// Tops the queue up from `script`, and hands it over to the randomizer once that has run out.
    pub(crate) fn continue_queue(
        &mut self,
        script: &mut dyn Iterator<Item = PieceKind>,
        draw: Draw,
    ) {
        self.queue.script_then(script, draw);
    }

    /// Returns all the pieces that have been drawn, including those beyond the preview.
    pub fn upcoming(&self) -> &[Shape] {
        self.queue.shapes()
    }

    pub(crate) fn set_held(&mut self, kind: Option<PieceKind>) {
        self.held = kind.map(Shape::upright);
    }

    pub(crate) fn set_stack(&mut self, cells: &[Cell], context: &mut StepContext) {
        self.stack.edit(Vec::clear);
        let (width, room) = (self.stack.width(), self.stack.headroom());
        let rows = cells.chunks_exact(width).take(room);
        self.stack.edit(|stack| stack.extend(rows.flatten()));
        self.stack.remove_full_rows();
        self.after_stack_change(true, context);
    }

    pub(crate) fn paint(&mut self, (x, y): (usize, usize), cell: Cell, context: &mut StepContext) {
        let (stack, width) = (&self.stack, self.stack.width());
        let fills_row = (0..width).all(|other| other == x || stack.get(other, y).is_filled());
        let is_inside = x < width && (stack.floor()..stack.visible_rows()).contains(&y);
        if !is_inside || fills_row && cell.is_filled() {
            return;
        }
        let row_start = (y - stack.floor()) * width;
        self.stack.edit(|cells| {
            cells.resize(cells.len().max(row_start + width), Cell::EMPTY);
            cells[row_start + x] = cell;
        });
        self.after_stack_change(true, context);
    }

    pub(crate) fn add_garbage(&mut self, rows: u32, context: &mut StepContext) {
        // The next board may be too narrow for a hole that is chosen now.
        if self.respawn_frames() == 0 {
            self.queue_garbage(rows, context);
            self.report(Happening::RowsQueued(rows), context);
        }
    }

    /// Lands `item` as if the player had used it. A swap brings `other`, or else rows of garbage.
    pub(crate) fn land_any(
        &mut self,
        item: Item,
        other: Option<&[Cell]>,
        context: &mut StepContext,
    ) {
        let (seat, width) = (self.seat(), self.stack.width());
        if item.kind != ItemKind::Swap {
            return self.land_item(item, seat, context);
        }
        let mut garbage = vec![Cell::GARBAGE; SWAPPED_ROWS * width];
        garbage.chunks_mut(width).for_each(|row| row[self.hole_random.below(width)] = Cell::EMPTY);
        self.land_swap(seat, self.landing_for(seat), other.unwrap_or(&garbage), context);
    }

    pub(crate) fn set_gravity(&mut self, is_on: bool) {
        self.has_gravity = is_on;
    }

    pub(crate) fn set_level(&mut self, level: u8) {
        (self.level, self.entrant.handicap.start_level) = (level, Some(level));
    }

    /// Returns whether pieces fall and lock by themselves. Only practice turns that off.
    pub fn has_gravity(&self) -> bool {
        self.has_gravity
    }
}
