//! Plots the figures of the player's latest games.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::figures::{one_decimal, two_decimals};
use crate::app::paint::{Art, Style, theme};
use crate::app::times::date;
use crate::app::ui::{Ui, after, below, columns, inset, stack};
use crate::locale::Text;
use crate::store::{Figures, PastGame};

/// How many games the trend line averages.
const TREND_GAMES: usize = 10;
const LOWEST_PLOT: f32 = 96.0;
const LINE: f32 = 22.0;
const SOLO: Color = theme::HELP;
const MATCH: Color = theme::HARM;

struct Measure {
    name: Text,
    /// Returns the value in hundredths.
    value: fn(&Figures) -> Option<u64>,
    format: fn(u64) -> String,
    /// The top of the plot is a multiple of this.
    step: u64,
}

const MEASURES: [Measure; 4] = [
    Measure {
        name: Text::ResultsPace,
        value: Figures::pieces_a_second,
        format: two_decimals,
        step: 100,
    },
    Measure {
        name: Text::ResultsAttackRate,
        value: Figures::attack_a_minute,
        format: one_decimal,
        step: 1000,
    },
    Measure {
        name: Text::FigureKeys,
        value: Figures::keys_a_piece,
        format: two_decimals,
        step: 200,
    },
    Measure {
        name: Text::FigureFaultPercent,
        value: Figures::fault_percent,
        format: one_decimal,
        step: 1000,
    },
];

/// Draws the plots from the top of `area`, and returns where they end.
pub fn draw(ui: &mut Ui, area: Rect, games: &[PastGame]) -> f32 {
    let (Some(first), Some(last)) = (games.first(), games.last()) else {
        let (text, style) = (ui.tr(Text::ProgressEmpty), Style::BODY.color(theme::GREY).centred());
        return area.y + 24.0 + ui.canvas.paragraph(&text, below(area, 24.0), style);
    };
    let small = Style::sized(ui.by_shape(16.0, 14.0)).color(theme::DIM);
    legend(ui, Rect { h: LINE, ..area }, small);
    let across = if ui.canvas.is_upright() { 1 } else { 2 };
    let down = (MEASURES.len() / across) as f32;
    let h = ((area.h - 2.0 * LINE - 4.0) / down - 8.0).max(LOWEST_PLOT);
    let top = Rect { h, ..below(area, LINE + 6.0) };
    for (panel, measure) in stack(top).flat_map(|row| columns(row, across)).zip(&MEASURES) {
        plot(ui, panel, measure, games);
    }
    let dates = Rect { y: top.y + down * (h + 8.0) - 4.0, h: LINE, ..area };
    let span = format!("{} – {}", date(first.started_at), date(last.started_at));
    ui.canvas.text(&span, dates, small.centred());
    dates.bottom()
}

fn legend(ui: &mut Ui, mut line: Rect, style: Style) {
    for (name, color) in [(Text::MenuSolo, SOLO), (Text::ProgressMatch, MATCH)] {
        ui.canvas.art(Art::Disc, vec2(line.x + 4.0, line.center().y), 8.0, color);
        line = after(line, ui.canvas.text(&ui.tr(name), after(line, 13.0), style) + 27.0);
    }
    ui.canvas.fill(Rect::new(line.x, line.center().y - 1.0, 14.0, 2.0), theme::ACCENT);
    ui.canvas.text(&ui.strings.with(Text::ProgressTrend, TREND_GAMES), after(line, 19.0), style);
}

/// Draws a dot for each game, the trend through them, and the trend's latest value.
fn plot(ui: &mut Ui, panel: Rect, measure: &Measure, games: &[PastGame]) {
    ui.canvas.round(panel, 10.0, theme::WELL);
    let values = games.iter().map(|game| (measure.value)(&game.figures));
    let top = values.clone().flatten().fold(1, u64::max).next_multiple_of(measure.step);
    let title = Rect { h: LINE + 2.0, ..inset(panel, 10.0, 4.0) };
    let area = after(Rect { h: panel.h - title.h - 24.0, y: title.bottom() + 8.0, ..title }, 28.0);
    for (y, value) in [(area.y, top), (area.bottom(), 0)] {
        ui.canvas.fill(Rect { y, h: ui.canvas.pixel(), ..area }, theme::RAISED);
        let label = Rect::new(panel.x + 2.0, y - 7.0, 30.0, 14.0);
        ui.canvas.text(
            &(value / 100).to_string(),
            label,
            Style::sized(13.0).color(theme::GREY).right(),
        );
    }
    let point = |index: usize, value: u64| {
        let x = area.x + area.w * (index as f32 + 0.5) / games.len() as f32;
        vec2(x, area.bottom() - area.h * value as f32 / top as f32)
    };
    let (mut seen, mut trend, mut latest) = (Vec::new(), Vec::<Vec2>::new(), None);
    let dot = (1.5 * area.w / games.len() as f32).round().clamp(4.0, 8.0);
    for (index, (game, value)) in games.iter().zip(values).enumerate() {
        let Some(value) = value else { continue };
        ui.canvas.art(Art::Disc, point(index, value), dot, if game.is_solo { SOLO } else { MATCH });
        seen.push(value);
        let window = &seen[seen.len().saturating_sub(TREND_GAMES)..];
        let mean = window.iter().sum::<u64>() / window.len() as u64;
        trend.push(point(index, mean));
        latest = Some(mean);
    }
    trend.windows(2).for_each(|pair| ui.canvas.line(pair[0], pair[1], 2.4, theme::ACCENT));
    let latest = latest.map_or("–".into(), measure.format);
    let used = ui.canvas.text(&latest, title, Style::BODY.bold().color(theme::ACCENT).right());
    ui.canvas.text(&ui.tr(measure.name), Rect { w: title.w - used - 8.0, ..title }, Style::SMALL);
}
