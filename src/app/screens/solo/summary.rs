//! The dialog that says how a solo game went.

use crate::locale::Text;
use std::time::Duration;

use macroquad::math::Rect;

use super::race;
use crate::app::boards::confetti;
use crate::app::paint::{STAGE, Style, theme};
use crate::app::screens::figures::{self, TILE_HEIGHT};
use crate::app::ui::{FINGER, Ui, after, below, columns, foot};
use crate::modes::Mode;
use crate::session::{SoloResult, SoloSnapshot};
use stackmates_sim::{FPS, GameMode, wave_at};

/// The space beside the dialog on a wide stage, and above it on a compact one.
const BESIDE: f32 = 280.0;
const ABOVE: f32 = 150.0;
const GAP: f32 = 8.0;

/// Draws confetti for a record, clear of the dialog.
pub fn celebrate(ui: &mut Ui, result: &SoloResult, age: Duration) {
    let beside = [0.0, STAGE.w - BESIDE].map(|x| Rect { x, w: BESIDE, ..STAGE });
    let above = [Rect { h: ABOVE, ..ui.canvas.stage() }];
    for &area in ui.by_shape(&beside[..], &above).iter().filter(|_| result.is_record()) {
        confetti(ui, area, age.as_secs_f32());
    }
}

/// Draws the dialog. Returns the rectangles of `buttons` buttons, of which the last is the main one.
pub fn draw(ui: &mut Ui, solo: &SoloSnapshot, result: &SoloResult, buttons: usize) -> Vec<Rect> {
    let title = match result.place {
        Some(0) if solo.mode.is_daily() => Text::DailyNewBest,
        Some(0) => Text::SoloNewRecord,
        _ if result.is_finished => Text::SoloFinished,
        _ => Text::SoloGameOver,
    };
    let has_figures = ui.settings().display.live_figures;
    let splits = if solo.race.is_some() { race::TABLE_HEIGHT + GAP } else { 0.0 };
    let tables = splits + if has_figures { TILE_HEIGHT + GAP } else { 0.0 };
    let is_upright = ui.canvas.is_upright();
    // A phone on its side has no height to spare, so there the tables go beside the result.
    let is_beside = ui.canvas.is_compact() && !is_upright && tables > 0.0;
    let height = if is_upright { 470.0 } else { 390.0 } + if is_beside { 0.0 } else { tables };
    let inside = ui.dialog(680.0, height, &ui.tr(title));
    let footer = foot(inside, if is_upright { 2.0 * FINGER + GAP } else { 50.0 });
    let body = Rect { h: inside.h - footer.h, ..inside };
    let (words, rest) = match is_beside {
        true => (
            Rect { w: body.w / 2.0 - GAP, ..body },
            below(after(body, body.w / 2.0), (body.h - tables) / 2.0 - GAP),
        ),
        false => (Rect { h: body.h - tables, ..body }, foot(body, tables + GAP)),
    };
    describe(ui, words, solo.mode, result);
    if let Some(race) = &solo.race {
        race::table(ui, Rect { h: race::TABLE_HEIGHT, ..rest }, race);
    }
    if has_figures {
        figures::table(ui, below(rest, splits), &solo.current.figures, theme::RAISED);
    }
    match is_upright {
        true => {
            let above = columns(Rect { h: FINGER, ..footer }, 2);
            above.chain(columns(foot(footer, FINGER), buttons - 2)).collect()
        }
        false => columns(footer, buttons).collect(),
    }
}

fn describe(ui: &mut Ui, area: Rect, mode: Mode, result: &SoloResult) {
    // A phone may be lower than the dialog.
    let squeeze = (area.h / 240.0).min(1.0);
    let line = |y: f32, h: f32| Rect { y: area.y + y * squeeze, h: h * squeeze, ..area };
    let figure = ui.strings.merit(mode, result.score.figures());
    let color = if result.is_record() { theme::ACCENT } else { theme::TEXT };
    ui.canvas.text(
        &figure,
        line(0.0, 90.0),
        Style::sized(ui.by_shape(72.0, 56.0)).bold().color(color).centred(),
    );
    let detail =
        format!("{} · {}", ui.strings.mode(mode), ui.strings.lines_and_time(&result.score));
    ui.canvas.text(&detail, line(96.0, 30.0), Style::BODY.color(theme::DIM).centred());
    let pace = format!("{:.2}", (result.pieces * FPS) as f32 / result.score.frames.max(1) as f32);
    let (text, level) = match mode.rules().mode {
        GameMode::Coop => (Text::SoloPaceInWaves, wave_at(result.score.frames.saturating_sub(1))),
        _ => (Text::SoloPace, result.level.into()),
    };
    let figures =
        [("pieces", result.pieces.into()), ("pace", pace.into()), ("level", level.into())];
    ui.canvas.text(
        &ui.strings.format(text, &figures),
        line(126.0, 30.0),
        Style::BODY.color(theme::DIM).centred(),
    );
    if let Some(place) = result.place.filter(|&place| place > 0) {
        ui.canvas.text(
            &ui.strings.with(Text::SoloPlace, place + 1),
            line(158.0, 30.0),
            Style::BODY.color(theme::HELP).centred(),
        );
    }
    if let Some(cause) = result.failure {
        let style = Style::sized(14.0).color(theme::HARM).centred();
        ui.canvas.paragraph(&ui.strings.not_saved(cause), line(192.0, 0.0), style);
    }
}
