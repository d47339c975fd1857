//! The dialog that says how a solo game went.

use crate::locale::Text;
use std::time::Duration;

use macroquad::math::Rect;

use crate::app::boards::confetti;
use crate::app::paint::{STAGE, Style, theme};
use crate::app::ui::{FINGER, Ui, columns, foot};
use crate::modes::Mode;
use crate::session::SoloResult;
use stackmates_sim::FPS;

/// The space beside the dialog on a wide stage, and above it on a compact one.
const BESIDE: f32 = 280.0;
const ABOVE: f32 = 150.0;

/// Draws confetti for a record, clear of the dialog.
pub fn celebrate(ui: &mut Ui, result: &SoloResult, age: Duration) {
    let beside = [0.0, STAGE.w - BESIDE].map(|x| Rect { x, w: BESIDE, ..STAGE });
    let above = [Rect { h: ABOVE, ..ui.canvas.stage() }];
    for &area in ui.by_shape(&beside[..], &above).iter().filter(|_| result.is_record()) {
        confetti(ui, area, age.as_secs_f32());
    }
}

/// Draws the dialog. Returns the rectangles of three buttons, of which the last is the main one.
pub fn draw(ui: &mut Ui, result: &SoloResult, mode: Mode) -> Vec<Rect> {
    let title = match result.place {
        Some(0) => Text::SoloNewRecord,
        _ if result.is_finished => Text::SoloFinished,
        _ => Text::SoloGameOver,
    };
    let inside =
        ui.dialog(680.0, if ui.canvas.is_upright() { 470.0 } else { 390.0 }, &ui.tr(title));
    // A phone on its side may be lower than the dialog.
    let squeeze = ((inside.h - FINGER) / 240.0).min(1.0);
    let line = |y: f32, h: f32| Rect { y: inside.y + y * squeeze, h: h * squeeze, ..inside };
    let figure = ui.strings.merit(mode, result.score.figures());
    let color = if result.is_record() { theme::ACCENT } else { theme::TEXT };
    ui.canvas.text(
        &figure,
        line(0.0, 90.0),
        Style::sized(ui.by_shape(72.0, 56.0)).bold().color(color).centred(),
    );
    let detail =
        format!("{} · {}", ui.tr(mode.definition.title), ui.strings.lines_and_time(&result.score));
    ui.canvas.text(&detail, line(96.0, 30.0), Style::BODY.color(theme::DIM).centred());
    let pace = format!("{:.2}", (result.pieces * FPS) as f32 / result.score.frames.max(1) as f32);
    let figures =
        [("pieces", result.pieces.into()), ("pace", pace.into()), ("level", result.level.into())];
    ui.canvas.text(
        &ui.strings.format(Text::SoloPace, &figures),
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
    match ui.canvas.is_upright() {
        true => {
            let above = Rect { h: FINGER, ..foot(inside, 2.0 * FINGER + 8.0) };
            columns(above, 2).chain([foot(inside, FINGER)]).collect()
        }
        false => columns(foot(inside, 50.0), 3).collect(),
    }
}
