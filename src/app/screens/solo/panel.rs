//! The panel beside a solo game: its mode, the score to beat, and the keys.

use crate::locale::Text;
use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use crate::app::paint::{Style, theme};
use crate::app::ui::{Ui, inset};
use crate::controls::Control;
use crate::modes::Mode;
use crate::store::Score;

/// The best score before this game, and this game's own so far.
type Best<'a> = (Option<&'a Score>, &'a Score);

/// Returns the best score's label, the label's colour, and the score as text.
fn describe(ui: &Ui, mode: Mode, (best, own): Best) -> (String, Color, String) {
    let (label, color, shown) = match best {
        Some(best) if own.beats(best, mode) => (Text::SoloNewRecord, theme::HELP, Some(own)),
        _ => (Text::SoloBest, theme::DIM, best),
    };
    (ui.tr(label), color, shown.map_or("–".into(), |score| ui.strings.merit(mode, score.figures())))
}

/// Draws the mode and the best score in two lines at the top of `area`.
pub fn strip(ui: &mut Ui, area: Rect, mode: Mode, best: Best) {
    let area = Rect { h: area.h.min(64.0), ..area };
    ui.panel(area);
    let line = Rect { h: (area.h - 6.0) / 2.0, ..inset(area, 6.0, 3.0) };
    let style = Style::sized((line.h * 0.62).round().max(15.0)).centred();
    ui.canvas.text(&ui.strings.mode(mode), line, style.bold());
    let (label, color, best) = describe(ui, mode, best);
    ui.canvas.text(&format!("{label}  {best}"), line.offset(vec2(0.0, line.h)), style.color(color));
}

pub fn side_panel(ui: &mut Ui, area: Rect, mode: Mode, best: Best) {
    let top = Rect { h: 150.0, ..area };
    ui.panel(top);
    let line = |y: f32, h: f32| Rect { y: area.y + y, h, ..inset(area, 14.0, 0.0) };
    ui.canvas.text(&ui.strings.mode(mode), line(10.0, 40.0), Style::HEADING.centred());
    let (label, color, best) = describe(ui, mode, best);
    ui.canvas.text(&label, line(66.0, 24.0), Style::SMALL.color(color).centred());
    ui.canvas.text(
        &best,
        line(92.0, 42.0),
        Style::sized(32.0).bold().color(theme::ACCENT).centred(),
    );

    // There is nobody to aim garbage at.
    let rules = mode.rules().with(|rules| rules.garbage = false);
    let mut hints = ui.board_hints(ui.device().scheme(), &rules);
    hints.extend([
        (ui.caps(&[Control::Pause]), Text::ControlPause),
        (ui.caps(&[Control::Restart]), Text::ControlRestart),
        (ui.menu_cap(), Text::HintMenu),
    ]);
    hints.retain(|hint| !hint.0.is_empty());
    ui.panel(Rect { y: top.bottom() + 8.0, h: hints.len() as f32 * 34.0 + 20.0, ..area });
    for (index, (caps, label)) in hints.into_iter().enumerate() {
        let (row, width) = (line(168.0 + index as f32 * 34.0, 34.0), ui.key_caps_width(&caps));
        ui.key_caps(&caps, vec2(row.right() - width + 3.0, row.center().y), theme::TEXT);
        ui.canvas.text(&ui.tr(label), Rect { w: row.w - width, ..row }, Style::SMALL);
    }
}
