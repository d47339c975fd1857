//! What a row of the list says about its match.

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use stackmates_sim::GameMode;

use crate::app::descriptions::modes::mode_look;
use crate::app::model::ReplaySummary;
use crate::app::paint::{Style, theme};
use crate::app::screens::headline::headline;
use crate::app::times::{clock_time, date};
use crate::app::ui::{Ui, after, below, inset};
use crate::locale::Text;
use crate::modes::Mode;
use crate::store::Cause;

pub(super) struct RowText {
    date: String,
    rules: String,
    result: (String, Color),
    names: Vec<String>,
}

impl RowText {
    pub fn new(ui: &Ui, summary: &Result<ReplaySummary, Cause>) -> Self {
        let ReplaySummary { header, ending, clock } = match summary {
            Ok(summary) => summary,
            Err(cause) => {
                let (result, names) =
                    ((ui.tr(Text::ReplaysDamaged), theme::HARM), vec![ui.strings.cause(*cause)]);
                return Self { date: String::new(), rules: String::new(), result, names };
            }
        };
        let rules = header.setup.rules();
        let mode = Mode::of(rules).filter(|_| ending.seats.len() == 1);
        let name = match mode {
            Some(mode) => ui.tr(mode.definition.title),
            None if rules.mode == GameMode::Battle => ui.strings.preset(rules.preset),
            None => ui.tr(mode_look(rules.mode).name),
        };
        Self {
            date: date(header.recorded_at),
            rules: format!("{name} · {}×{} · {}", rules.width, rules.height, clock_time(*clock)),
            result: headline(ui, header, ending, *clock),
            names: header.names.iter().flatten().map(ToString::to_string).collect(),
        }
    }

    pub fn draw(&self, ui: &mut Ui, row: Rect) {
        let (indent, margin) = ui.by_shape((56.0, 14.0), (36.0, 4.0));
        let words = Rect { y: row.y + 4.0, w: row.w - indent - margin, ..after(row, indent) };
        let (top, second) = (Rect { h: 28.0, ..words }, Rect { h: 22.0, ..below(words, 28.0) });
        // The rules and the date go beside the first two lines, or under them.
        let ([date, rules], style, width) = ui.by_shape(
            ([top, second], Style::SMALL.right(), words.w - 280.0),
            (
                [42.0, 21.0].map(|y| second.offset(vec2(0.0, y))),
                Style::sized(14.0).color(theme::DIM),
                words.w,
            ),
        );
        ui.canvas.text(&self.date, date, style);
        ui.canvas.text(&self.rules, rules, style);
        let result = inset(Rect { w: width, ..top }, 0.0, -1.0);
        ui.canvas.name(&self.result.0, result, Style::BODY.bold().color(self.result.1));
        let names: Vec<_> = self.names.iter().map(String::as_str).collect();
        match self.date.is_empty() {
            true => {
                _ = ui.canvas.name(
                    &names.concat(),
                    Rect { h: row.h - 32.0, ..second },
                    Style::SMALL,
                )
            }
            false => ui.names(&names, Rect { w: width, ..second }, Style::SMALL),
        }
    }
}
