//! Draws a player's pieces a second, attack a minute, keys a piece and finesse faults.

use macroquad::color::Color;
use macroquad::math::Rect;

use crate::app::paint::{Style, theme};
use crate::app::ui::{Ui, below, columns, inset, rows, stack};
use crate::locale::Text;
use crate::store::Figures;

/// The height of one row of a [`table`].
pub const TILE_HEIGHT: f32 = 64.0;
const STRIP_LINE: f32 = 24.0;
/// Anything narrower than this has the figures in two rows.
const FOUR_ACROSS: f32 = 300.0;

/// Formats a number of hundredths with one decimal.
pub fn one_decimal(hundredths: u64) -> String {
    let tenths = (hundredths + 5) / 10;
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// Formats a number of hundredths with two decimals.
pub fn two_decimals(hundredths: u64) -> String {
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

/// Returns each figure's name, short name and value.
fn described(figures: &Figures) -> [(Text, Text, String); 4] {
    let faults = (figures.judged_pieces > 0).then(|| figures.faults.to_string());
    [
        (Text::ResultsPace, Text::FigurePaceShort, figures.pieces_a_second().map(two_decimals)),
        (
            Text::ResultsAttackRate,
            Text::FigureAttackShort,
            figures.attack_a_minute().map(one_decimal),
        ),
        (Text::FigureKeys, Text::FigureKeysShort, figures.keys_a_piece().map(two_decimals)),
        (Text::FigureFaults, Text::FigureFaultsShort, faults),
    ]
    .map(|(name, short, value)| (name, short, value.unwrap_or("–".into())))
}

fn across(area: Rect) -> usize {
    if area.w < FOUR_ACROSS { 2 } else { 4 }
}

/// Takes the place of a [`strip`] from the top of `area`.
pub fn take_strip(area: &mut Rect, zoom: f32) -> Rect {
    let strip = Rect { h: (4 / across(*area)) as f32 * STRIP_LINE * zoom, ..*area };
    *area = below(*area, strip.h + 4.0);
    strip
}

/// Draws the figures beside their short names, in the little room that a game leaves.
pub fn strip(ui: &mut Ui, area: Rect, figures: &Figures) {
    ui.canvas.round(area, 8.0, theme::PANEL);
    let line = Rect { h: area.h / (4 / across(area)) as f32, ..inset(area, 6.0, 0.0) };
    let style = Style::sized((line.h * 0.6).round());
    let places = rows(line, line.h).flat_map(|row| columns(row, across(area)));
    for (place, (_, name, value)) in places.zip(described(figures)) {
        let used = ui.canvas.text(&ui.tr(name), place, style.color(theme::DIM)) + 5.0;
        ui.canvas.text(
            &value,
            Rect { x: place.x + used, w: place.w - used + 4.0, ..place },
            style.bold(),
        );
    }
}

/// Draws the figures as tiles of this colour, from the top of `area`.
pub fn table(ui: &mut Ui, area: Rect, figures: &Figures, color: Color) {
    let places = stack(Rect { h: TILE_HEIGHT, ..area }).flat_map(|row| columns(row, across(area)));
    for (tile, (name, _, value)) in places.zip(described(figures)) {
        ui.canvas.round(tile, 10.0, color);
        let line = Rect { h: 36.0, ..inset(tile, 4.0, 2.0) };
        ui.canvas.label(
            &ui.tr(name),
            line,
            Style::sized(ui.by_shape(16.0, 14.0)).color(theme::DIM).centred(),
        );
        ui.canvas.text(
            &value,
            Rect { y: line.bottom() - 1.0, h: 22.0, ..line },
            Style::sized(20.0).bold().centred(),
        );
    }
}
