//! Draws one board's cells, falling piece and garbage meter, at any size.

use macroquad::color::Color;
use macroquad::math::Rect;

use super::grid::{Grid, SHOWN_HIDDEN_ROWS};
use crate::app::paint::{Art, Canvas, theme};
use crate::app::ui::{Ui, inset};
use stackmates_sim::{Board, Cell, Frame, Piece, Rules};

/// Cells of fewer pixels than this are drawn as plain squares, because a marking would be noise.
const SMALLEST_TILE: f32 = 6.0;
/// A stack this close to the top sounds the alarm.
const DANGER_ROWS: usize = 4;
/// A knocked-out board fills from the bottom, and is then wiped from the top. These are in seconds.
const FILL_TIME: f32 = 0.9;
const WIPE_TIME: f32 = 0.7;

fn has_tiles(canvas: &Canvas, grid: Grid) -> bool {
    grid.cell >= SMALLEST_TILE * canvas.pixel()
}

fn paint(canvas: &mut Canvas, grid: Grid, (x, y): (i32, i32), art: Art, color: Color) {
    match has_tiles(canvas, grid) {
        true => canvas.art(art, grid.span(x, y, 1).center(), grid.cell, color),
        false => canvas.fill(grid.span(x, y, 1), color),
    }
}

pub fn is_in_danger(board: &Board, rules: &Rules) -> bool {
    let (rows, rising) =
        (usize::from(rules.height), board.waiting_rows().min(rules.rise_limit.into()));
    board.is_standing()
        && board.respawn_frames() == 0
        && rows > 2 * DANGER_ROWS
        && board.stack().height() + rising as usize + DANGER_ROWS > rows
}

/// Draws a board and its falling piece, with no effects.
pub fn draw_board(ui: &mut Ui, grid: Grid, board: &Board, rules: &Rules) {
    draw_stack(ui, grid, board, (rules, Frame::MAX), None);
    draw_piece(ui, grid, board, rules);
}

/// Draws the well, its cells and its garbage meter. `seconds_out` is the time since the knock-out.
pub fn draw_stack(
    ui: &mut Ui,
    grid: Grid,
    board: &Board,
    (rules, clock): (&Rules, Frame),
    seconds_out: Option<f32>,
) {
    background(ui, grid, board, rules);
    let (stack, rows) = (board.stack(), usize::from(rules.height));
    let share = |start: f32, time: f32| {
        (seconds_out.map_or(0.0, |age| (age - start) / time).clamp(0.0, 1.0) * rows as f32) as usize
    };
    let (filled, wiped) = (share(0.0, FILL_TIME), share(FILL_TIME, WIPE_TIME));
    let top = if filled == rows {
        rows - wiped
    } else {
        stack.height().min(rows + SHOWN_HIDDEN_ROWS).max(filled)
    };
    // Tiny cells are drawn in runs, which keeps a huge board cheap.
    let (in_runs, mut row) = (!has_tiles(ui.canvas, grid), Vec::new());
    for y in 0..top {
        row.clear();
        row.extend(
            (0..stack.width()).map(|x| if y < filled { Cell::GARBAGE } else { stack.get(x, y) }),
        );
        let mut x = 0;
        for run in row.chunk_by(|a, b| in_runs && a == b) {
            let color = ui.palette.cell(run[0]);
            match run[0].is_filled() {
                true if in_runs => ui.canvas.fill(grid.span(x, y as i32, run.len()), color),
                true => paint(ui.canvas, grid, (x, y as i32), Art::Tile(run[0]), color),
                false => {}
            }
            x += run.len() as i32;
        }
    }
    meter(ui.canvas, grid, board, board.rising_rows(rules, clock));
}

fn background(ui: &mut Ui, grid: Grid, board: &Board, rules: &Rules) {
    let (pulse, is_in_danger) =
        (0.7 + 0.3 * (ui.seconds() * 6.0).sin(), is_in_danger(board, rules));
    let rim = match board.shield_frames() + board.immune_frames() {
        _ if is_in_danger => theme::mix(theme::HOVERED, theme::HARM, pulse),
        1.. if !board.is_out() => theme::HELP,
        _ => theme::HOVERED,
    };
    let (canvas, well) = (&mut *ui.canvas, grid.well);
    let thickness = (grid.cell / 9.0).max(2.0).max(canvas.pixel());
    let outer = Rect { y: well.y, h: well.h + thickness, ..inset(well, -thickness, 0.0) };
    canvas.fill(Rect { w: thickness, ..outer }, rim);
    canvas.fill(Rect { x: well.right(), w: thickness, ..outer }, rim);
    canvas.fill(Rect { y: well.bottom(), h: thickness, ..well }, rim);
    canvas.fill(well, theme::WELL);
    canvas.fill(Rect { h: canvas.pixel(), ..well }, rim);
    if grid.cell >= 2.0 * SMALLEST_TILE {
        for x in 1..board.stack().width() {
            canvas.fill(
                Rect { x: grid.span(x as i32, 0, 1).x, w: canvas.pixel(), ..well },
                theme::BACKDROP,
            );
        }
        for y in 1..i32::from(rules.height) {
            canvas.fill(Rect { h: canvas.pixel(), ..grid.rows(y - 1, 1) }, theme::BACKDROP);
        }
    }
    if is_in_danger {
        canvas.gradient(
            Rect { h: well.h * 0.35, ..well },
            theme::HARM.with_alpha(0.4 * pulse),
            theme::HARM.with_alpha(0.0),
        );
    }
}

pub fn draw_piece(ui: &mut Ui, grid: Grid, board: &Board, rules: &Rules) {
    let Some(piece) = board.piece() else { return };
    let (canvas, landing) = (&mut *ui.canvas, board.stack().landing(piece));
    let shown = |piece: Piece| {
        piece
            .cells()
            .into_iter()
            .filter(|cell| cell.1 < i32::from(rules.height) + SHOWN_HIDDEN_ROWS as i32)
    };
    let (cell, color) = (Cell::of(piece.shape.kind), ui.palette.piece(piece.shape.kind));
    if rules.ghost && !has_tiles(canvas, grid) {
        // The ghost is too small to find, so a faint beam leads down to it.
        for ((x, y), (_, low)) in shown(piece).zip(landing.cells()) {
            canvas
                .fill(grid.span(x, y, 1).combine_with(grid.span(x, low, 1)), color.with_alpha(0.1));
        }
    }
    for place in shown(landing).filter(|_| rules.ghost) {
        paint(canvas, grid, place, Art::Ghost, color.with_alpha(0.6));
    }
    shown(piece).for_each(|place| {
        paint(canvas, grid, place, Art::Tile(cell), theme::mix(color, theme::TEXT, 0.15))
    });
}

/// Outlines a placement that is pointed out to the player. `mark` tells it from another without colour.
pub fn draw_placement(ui: &mut Ui, grid: Grid, piece: Piece, (color, mark): (Color, Art)) {
    let shown_rows = (grid.whole().h / grid.cell).round() as i32;
    for (x, y) in piece.cells().into_iter().filter(|cell| cell.1 < shown_rows) {
        let place = grid.span(x, y, 1);
        ui.canvas.fill(inset(place, grid.cell * 0.08, grid.cell * 0.08), color.with_alpha(0.3));
        paint(ui.canvas, grid, (x, y), Art::Ghost, color);
        // The disc hides the mark of another placement that covers this cell too.
        ui.canvas.art(Art::Disc, place.center(), grid.cell * 0.66, theme::WELL);
        ui.canvas.art(mark, place.center(), grid.cell * 0.45, color);
    }
}

/// Draws the waiting garbage. Rows that rise after the next piece are bright, and later ones dim.
fn meter(canvas: &mut Canvas, grid: Grid, board: &Board, rising: u32) {
    let waiting = if board.is_out() {
        0
    } else {
        board.waiting_rows().min(board.stack().visible_rows() as u32)
    };
    let width = (grid.cell * 0.4).clamp(5.0, 10.0);
    for row in 0..waiting {
        let span = grid.span(0, row as i32, 1);
        let gap = if has_tiles(canvas, grid) { canvas.pixel() } else { 0.0 };
        let color = theme::HARM.with_alpha(if row < rising { 1.0 } else { 0.45 });
        canvas.fill(Rect { x: span.x - width - 4.0, w: width, h: span.h - gap, ..span }, color);
    }
}
