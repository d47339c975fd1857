//! Lines of chat, wrapped into a box.

use crate::locale::Text;
use macroquad::math::{Rect, vec2};

use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Ui, after, inset};
use stackmates_room::Line;
use stackmates_sim::Team;

pub const TEXT: Style = Style::sized(16.0);
const EMBLEM: f32 = 16.0;

/// Draws `lines` with the newest at the bottom, scrolled back by `scrolled` rows. Returns how far
/// they can be scrolled.
pub fn draw_lines<'a>(
    ui: &mut Ui,
    area: Rect,
    lines: impl DoubleEndedIterator<Item = &'a Line>,
    scrolled: usize,
) -> usize {
    let visible = (area.h / TEXT.line_height()) as usize;
    let mut rows = Vec::new();
    for line in lines.rev() {
        if rows.len() >= visible + scrolled {
            break;
        }
        rows.extend(rows_of(ui, line, area.w).into_iter().rev());
    }
    let scrolled = scrolled.min(rows.len().saturating_sub(visible));
    let mut rect = Rect { y: area.bottom(), h: TEXT.line_height(), ..area };
    for Row { emblem, speaker, text, style } in rows.into_iter().skip(scrolled).take(visible) {
        rect.y -= rect.h;
        let mut indent = emblem.map_or(0.0, |team| {
            ui.canvas.art(
                Art::Emblem(team),
                vec2(rect.x + 6.0, rect.center().y),
                12.0,
                ui.palette.team(team),
            );
            EMBLEM
        });
        indent +=
            speaker.map_or(0.0, |(name, style)| ui.canvas.text(&name, after(rect, indent), style));
        ui.canvas.text(&text, after(rect, indent), style);
    }
    scrolled
}

/// Draws as many of the newest lines as fit, in a frame of their own.
pub fn draw_strip<'a>(ui: &mut Ui, strip: Rect, lines: impl DoubleEndedIterator<Item = &'a Line>) {
    ui.canvas.framed(strip, 10.0, (2.0, theme::RAISED), theme::WELL);
    draw_lines(ui, inset(strip, 8.0, 2.0), lines, 0);
}

struct Row {
    /// The emblem shows the speaker's team without relying on colour.
    emblem: Option<Team>,
    speaker: Option<(String, Style)>,
    text: String,
    style: Style,
}

fn rows_of(ui: &Ui, line: &Line, width: f32) -> Vec<Row> {
    let (mut speaker, text, style) = match line {
        Line::News(news) => (None, ui.strings.news(news), Style::SMALL),
        Line::Message(said) => {
            let name = ui.strings.with(
                if said.team_only { Text::ChatTeamSpeaker } else { Text::ChatSpeaker },
                said.name.as_str(),
            );
            let name_style =
                TEXT.bold().color(said.team.map_or(theme::DIM, |team| ui.palette.team(team)));
            (
                Some((name, name_style)),
                said.text.to_string(),
                if said.team_only { TEXT.color(theme::HELP) } else { TEXT },
            )
        }
    };
    let mut emblem = if let Line::Message(said) = line { said.team } else { None };
    let (mut rows, emblem_width) = (Vec::new(), if emblem.is_some() { EMBLEM } else { 0.0 });
    let mut indent =
        speaker.as_ref().map_or(0.0, |(name, style)| emblem_width + ui.canvas.width(name, *style));
    if let Some((name, style)) = speaker.take_if(|_| indent > width * 0.6) {
        let lines = ui.canvas.wrap(&name, width, emblem_width, style).into_iter();
        rows.extend(lines.map(|text| Row {
            emblem: emblem.take(),
            speaker: None,
            text: text.into(),
            style,
        }));
        indent = 0.0;
    }
    let lines = ui.canvas.wrap(&text, width, indent, style).into_iter();
    rows.extend(lines.map(|text| Row {
        emblem: emblem.take(),
        speaker: speaker.take(),
        text: text.into(),
        style,
    }));
    rows
}
