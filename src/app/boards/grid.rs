//! Maps the cells of one board to rectangles on the stage.

use macroquad::math::{Rect, Vec2, vec2};

use stackmates_sim::{Board, Rules};

/// How many of the hidden rows are drawn, so that a new piece is seen whole.
pub const SHOWN_HIDDEN_ROWS: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// The visible rows.
    pub well: Rect,
    pub cell: f32,
}

impl Grid {
    /// Returns the largest grid that fits `area`, centred in it. Cells are a whole number of pixels
    /// unless they are tiny.
    pub fn fitting(area: Rect, rules: &Rules, (pixel, largest): (f32, f32)) -> Self {
        let cells = vec2(rules.width.into(), rules.height.into());
        let cell = (area.size() / (cells + vec2(0.0, SHOWN_HIDDEN_ROWS as f32)))
            .min_element()
            .min(largest);
        let cell = if cell >= 6.0 * pixel { (cell / pixel + 0.01).floor() * pixel } else { cell };
        let size = cells * cell;
        let corner = (vec2(
            area.center().x - size.x / 2.0,
            area.center().y - (size.y - SHOWN_HIDDEN_ROWS as f32 * cell) / 2.0,
        ) / pixel)
            .round()
            * pixel;
        Self { well: Rect::new(corner.x, corner.y, size.x, size.y), cell }
    }

    /// Returns the part of this grid that `board` fills. The bench is smaller, and stands in the
    /// middle of the floor.
    pub fn sized_for(self, board: &Board) -> Self {
        let (columns, rows) = (board.stack().width(), board.stack().visible_rows());
        let spare = ((self.well.w / self.cell).round() as usize).saturating_sub(columns);
        let top = self.span(spare as i32 / 2, rows as i32 - 1, columns);
        Self { well: Rect { h: rows as f32 * self.cell, ..top }, ..self }
    }

    /// Returns the rectangle of `columns` cells, from `(x, y)` rightwards.
    pub fn span(self, x: i32, y: i32, columns: usize) -> Rect {
        let Self { well, cell } = self;
        Rect::new(
            well.x + x as f32 * cell,
            well.bottom() - (y + 1) as f32 * cell,
            columns as f32 * cell,
            cell,
        )
    }

    /// Returns the column and the row of the visible cell at `point`.
    pub fn cell_at(self, point: Vec2) -> Option<(usize, usize)> {
        let cells = vec2(point.x - self.well.x, self.well.bottom() - point.y) / self.cell;
        self.well.contains(point).then_some((cells.x as usize, cells.y as usize))
    }

    /// Returns the rectangle of `count` whole rows, from row `y` up.
    pub fn rows(self, y: i32, count: usize) -> Rect {
        Rect {
            w: self.well.w,
            h: count as f32 * self.cell,
            ..self.span(0, y + count as i32 - 1, 1)
        }
    }

    /// Returns the well together with the hidden rows that are drawn.
    pub fn whole(self) -> Rect {
        let above = SHOWN_HIDDEN_ROWS as f32 * self.cell;
        Rect { y: self.well.y - above, h: self.well.h + above, ..self.well }
    }
}
