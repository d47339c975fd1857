//! Draws the raced run beside a sprint, and the splits during and after it.

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};
use stackmates_sim::{FPS, Frame};

use crate::app::boards::{Grid, draw_board};
use crate::app::paint::{Style, theme};
use crate::app::times::{exact_time, time_gap};
use crate::app::ui::{Ui, below, columns, inset, rows};
use crate::locale::Text;
use crate::session::{RaceSnapshot, Split};

/// The width of the raced run's panel beside a board for thumbs, before it is zoomed.
pub const NARROW: f32 = 68.0;
/// The height of the splits in the summary.
pub const TABLE_HEIGHT: f32 = 70.0;
const SPLIT_SHOWN: Frame = 5 * FPS / 2;

/// Returns how far ahead or behind the player was, and the colour for that.
fn gap(split: Split) -> Option<(String, Color)> {
    split.gap().map(|gap| (time_gap(gap), if gap > 0 { theme::HARM } else { theme::HELP }))
}

/// Draws the raced run's board and the splits, from the top of `area`.
pub fn panel(ui: &mut Ui, area: Rect, race: &RaceSnapshot) {
    let Some((game, time)) = &race.ghost else { return };
    let (board, rules, is_narrow) = (&game.boards()[0], game.rules(), area.w < 2.0 * NARROW);
    let (margin, size) =
        if is_narrow { (4.0, (13.0 * area.w / NARROW).round()) } else { (14.0, 18.0) };
    let (style, inside) = (Style::sized(size), inset(area, margin, margin));
    let line = Rect { h: (size * 1.5).round(), ..inside };
    let spare = inside.h - (race.splits.len() + 3) as f32 * line.h - 4.0;
    let well = Rect { h: spare.min(inside.w * 2.2), ..below(inside, 2.0 * line.h) };
    let under = Rect { y: well.bottom() + 4.0, ..line };
    let bottom = under.y + (race.splits.len() + 1) as f32 * line.h + margin;
    ui.panel(Rect { h: bottom - area.y, ..area });

    let title = if race.is_best_missing { Text::RaceOtherRun } else { Text::RaceBestRun };
    ui.canvas.text(&ui.tr(title), line, style.color(theme::DIM).centred());
    ui.canvas.text(&exact_time(*time), line.offset(vec2(0.0, line.h)), style.bold().centred());
    draw_board(ui, Grid::fitting(well, rules, (ui.canvas.pixel(), f32::MAX)), board, rules);
    let goal = rules.line_goal.map_or(0, u32::from);
    ui.canvas.text(&format!("{}/{goal}", board.lines().min(goal)), under, style.bold().centred());
    for (row, &split) in rows(under, line.h).skip(1).zip(&race.splits) {
        let (text, color) = gap(split).unwrap_or(("–".into(), theme::GREY));
        let dim = style.color(theme::DIM);
        if is_narrow {
            ui.canvas.text(&text, row, style.color(color).centred());
            continue;
        }
        ui.canvas.text(&split.lines.to_string(), row, dim);
        let time = split.ghost.map(exact_time).unwrap_or_default();
        ui.canvas.text(&time, Rect { w: row.w * 0.8, ..row }, dim.centred());
        ui.canvas.text(&text, row, style.bold().color(color).right());
    }
}

/// Shows the latest split over the player's `well` for a moment, since their eyes are there.
pub fn announce_split(ui: &mut Ui, well: Rect, race: &RaceSnapshot, clock: Frame) {
    let is_fresh = |split: &&Split| split.own.is_some_and(|own| clock < own + SPLIT_SHOWN);
    let Some(&split) = race.splits.iter().rfind(is_fresh) else { return };
    let Some((gap, color)) = gap(split) else { return };
    let text = format!("{}  {gap}", ui.strings.with(Text::RaceLines, split.lines));
    let style = Style::sized(ui.by_shape(22.0, 17.0)).bold().color(color);
    ui.pill(&text, vec2(well.center().x, well.y + well.h * 0.12), style);
}

/// Says over `well` that the best run cannot be raced, if that is so.
pub fn note_missing_best(ui: &mut Ui, well: Rect, race: &RaceSnapshot) {
    if race.is_best_missing {
        let style = Style::sized(ui.by_shape(17.0, 14.0)).color(theme::DIM).centred();
        ui.canvas.paragraph(&ui.tr(Text::RaceNoReplay), inset(well, 8.0, well.h * 0.18), style);
    }
}

/// Draws the splits side by side in `area`.
pub fn table(ui: &mut Ui, area: Rect, race: &RaceSnapshot) {
    for (cell, &split) in columns(area, race.splits.len()).zip(&race.splits) {
        ui.canvas.round(cell, 10.0, theme::RAISED);
        let time = split.own.map_or("–".into(), exact_time);
        let name =
            (ui.strings.with(Text::RaceLines, split.lines), Style::sized(14.0).color(theme::DIM));
        let gap = gap(split).map(|(text, color)| (text, Style::sized(15.0).bold().color(color)));
        let first = Rect { h: 21.0, ..inset(cell, 3.0, if gap.is_some() { 4.0 } else { 14.0 }) };
        let lines = [name, (time, Style::sized(17.0).bold())].into_iter().chain(gap);
        for (line, (text, style)) in rows(first, first.h).zip(lines) {
            ui.canvas.text(&text, line, style.centred());
        }
    }
}
