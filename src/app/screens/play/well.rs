//! One board's cells, falling piece and meter, at any size.

use macroquad::color::Color;
use macroquad::math::Rect;

use super::layout::{Grid, SHOWN_HIDDEN_ROWS};
use crate::app::paint::{Art, Canvas, theme};
use crate::app::ui::inset;
use crate::sim::{Board, Cell, Piece, Rules};

/// Under this many pixels, a marking is only noise.
const SMALLEST_TILE: f32 = 6.0;
/// A stack this close to the top makes the rim flash.
const DANGER_ROWS: usize = 4;

fn has_tiles(canvas: &Canvas, grid: Grid) -> bool {
    grid.cell >= SMALLEST_TILE * canvas.pixel()
}

fn paint(canvas: &mut Canvas, grid: Grid, (x, y): (i32, i32), art: Art, color: Color) {
    match has_tiles(canvas, grid) {
        true => canvas.art(art, grid.span(x, y, 1).center(), grid.cell, color),
        false => canvas.fill(grid.span(x, y, 1), color),
    }
}

/// `seconds` is any running time, for what pulses.
pub fn draw(canvas: &mut Canvas, grid: Grid, board: &Board, rules: &Rules, seconds: f32) {
    let (stack, rows) = (board.stack(), usize::from(rules.height));
    let is_in_danger =
        !board.is_out() && rows > 2 * DANGER_ROWS && stack.height() + DANGER_ROWS > rows;
    let rim = match board.shield_frames() {
        _ if is_in_danger => {
            theme::mix(theme::RAISED, theme::HARM, 0.65 + 0.35 * (seconds * 8.0).sin())
        }
        1.. if !board.is_out() => theme::HELP,
        _ => theme::RAISED,
    };
    let thickness = 2.0f32.max(canvas.pixel());
    canvas.fill(
        Rect { y: grid.well.y, h: grid.well.h + thickness, ..inset(grid.well, -thickness, 0.0) },
        rim,
    );
    canvas.fill(grid.whole(), theme::WELL.with_alpha(0.35));
    canvas.fill(grid.well, theme::WELL);
    canvas.fill(Rect { h: thickness, ..grid.well }, theme::mix(rim, theme::GREY, 0.5));
    if grid.cell >= 2.0 * SMALLEST_TILE {
        for x in (1..stack.width()).step_by(2) {
            canvas.fill(
                Rect { h: grid.well.h, ..grid.span(x as i32, rows as i32 - 1, 1) },
                theme::PANEL.with_alpha(0.3),
            );
        }
    }

    for y in 0..stack.height().min(rows + SHOWN_HIDDEN_ROWS) {
        let (row, mut x): (Vec<Cell>, _) =
            ((0..stack.width()).map(|x| stack.get(x, y)).collect(), 0);
        // Tiny cells are drawn in runs, which keeps a huge board cheap.
        let in_runs = !has_tiles(canvas, grid);
        for run in row.chunk_by(|a, b| in_runs && a == b) {
            let color = if board.is_out() { theme::RAISED } else { theme::cell(run[0]) };
            match run[0].is_filled() {
                true if in_runs => canvas.fill(grid.span(x, y as i32, run.len()), color),
                true => paint(canvas, grid, (x, y as i32), Art::Tile(run[0]), color),
                false => {}
            }
            x += run.len() as i32;
        }
    }
    if let Some(piece) = board.piece() {
        let shown = |piece: Piece| {
            piece.cells().into_iter().filter(|cell| cell.1 < (rows + SHOWN_HIDDEN_ROWS) as i32)
        };
        let (cell, color) = (Cell::of(piece.shape.kind), theme::piece(piece.shape.kind));
        if rules.ghost && !has_tiles(canvas, grid) {
            // The ghost alone is too small to find.
            for ((x, y), (_, landing)) in shown(piece).zip(stack.landing(piece).cells()) {
                canvas.fill(
                    grid.span(x, y, 1).combine_with(grid.span(x, landing, 1)),
                    color.with_alpha(0.1),
                );
            }
        }
        for place in shown(stack.landing(piece)).filter(|_| rules.ghost) {
            paint(canvas, grid, place, Art::Ghost, color.with_alpha(0.6));
        }
        shown(piece).for_each(|place| {
            paint(canvas, grid, place, Art::Tile(cell), theme::mix(color, theme::TEXT, 0.15))
        });
    }
    meter(canvas, grid, board, rules);
}

/// The rows that rise after the next piece are bright, and the later ones dim.
fn meter(canvas: &mut Canvas, grid: Grid, board: &Board, rules: &Rules) {
    let waiting = if board.is_out() { 0 } else { board.waiting_rows().min(rules.height.into()) };
    let width = (grid.cell * 0.4).clamp(5.0, 10.0);
    for row in 0..waiting {
        let span = grid.span(0, row as i32, 1);
        let gap = if has_tiles(canvas, grid) { canvas.pixel() } else { 0.0 };
        let color = theme::HARM.with_alpha(if row < rules.rise_limit.into() { 1.0 } else { 0.45 });
        canvas.fill(Rect { x: span.x - width - 4.0, w: width, h: span.h - gap, ..span }, color);
    }
}
