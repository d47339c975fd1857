//! Draws the game's name in its own blocks, with avatars on top.

use macroquad::math::{Rect, vec2};

use crate::app::paint::Art;
use crate::app::ui::Ui;
use stackmates_sim::{Cell, PieceKind};

/// Each letter is drawn with the number of its piece.
const ROWS: [&str; 5] = [
    "000 111 222 333 4 4 5   5 666 000 111 222",
    "0    1  2 2 3   4 4 55 55 6 6  0  1   2  ",
    "000  1  222 3   44  5 5 5 666  0  11  222",
    "  0  1  2 2 3   4 4 5   5 6 6  0  1     2",
    "000  1  2 2 333 4 4 5   5 6 6  0  111 222",
];
const MATES: [(u8, f32); 6] = [(0, 1.0), (1, 9.0), (2, 13.0), (3, 27.0), (4, 31.0), (5, 39.0)];

/// Draws the name at the bottom of `area`, as large as fits.
pub fn title(ui: &mut Ui, area: Rect) {
    let largest = (area.w / ROWS[0].len() as f32).min(area.h / 7.7);
    let cell = (largest / ui.canvas.pixel() + 0.01).floor() * ui.canvas.pixel();
    let (scale, top) = (cell / 20.0, area.bottom() - ROWS.len() as f32 * cell);
    let left = area.center().x - (ROWS[0].len() - 1) as f32 * cell / 2.0;
    for (row, marks) in ROWS.iter().enumerate() {
        for (column, mark) in marks.chars().enumerate() {
            let Some(kind) = mark.to_digit(10).map(|number| PieceKind::ALL[number as usize]) else {
                continue;
            };
            let centre = vec2(left + column as f32 * cell, top + (row as f32 + 0.5) * cell);
            ui.canvas.art(Art::Tile(Cell::of(kind)), centre, cell, ui.palette.piece(kind));
        }
    }
    for (number, column) in MATES {
        let hop = (ui.seconds() * 3.0 - f32::from(number)).sin().max(0.0).powi(3) * 12.0;
        let hop = if ui.has_motion() { hop } else { 0.0 };
        ui.avatar(number, vec2(left + column * cell, top - (25.0 + hop) * scale), 54.0 * scale);
    }
}
