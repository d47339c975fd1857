//! The list of a mode's best scores, or of each day's best in the daily challenge.

use macroquad::math::{Rect, vec2};

use crate::app::model::Records;
use crate::app::paint::{Art, Style, theme};
use crate::app::times::date;
use crate::app::ui::{FINGER, Pager, Ui, after, below, rows};
use crate::locale::Text;
use crate::modes::Mode;
use crate::store::{Score, Scores};

const GAP: f32 = 9.0;

#[derive(Clone)]
pub enum Message {
    /// Opens the replay with this file name.
    Watch(String),
    TurnPage(Pager),
}

struct Entry<'a> {
    /// The place, from 1. A day has none.
    place: Option<usize>,
    score: Option<&'a Score>,
    date: String,
    /// Whether this is the score to beat.
    is_lit: bool,
}

/// Returns the entries of `mode`, with empty places up to `least`.
fn entries(mode: Mode, scores: &Scores, least: usize) -> Vec<Entry<'_>> {
    let best = scores.best(mode);
    let Some(today) = mode.day() else {
        let entry = |index| {
            let score: Option<&Score> = best.get(index);
            let date = score.map(|it| date(it.played_at)).unwrap_or_default();
            Entry { place: Some(index + 1), score, date, is_lit: index == 0 }
        };
        return (0..best.len().max(least)).map(entry).collect();
    };
    let earlier = scores.days().into_iter().filter(|it| it.0 < today).map(|it| (it.0, Some(it.1)));
    let days = [(today, best.first())].into_iter().chain(earlier);
    days.map(|(day, score)| Entry {
        place: None,
        score,
        date: day.to_string(),
        is_lit: day == today,
    })
    .collect()
}

/// Draws the list from the top of `area`, and returns where it ends.
pub fn draw(
    ui: &mut Ui<Message>,
    area: Rect,
    (mode, pager): (Mode, Pager),
    records: &Records,
) -> f32 {
    let entries = entries(mode, &records.scores, ui.by_shape(Scores::KEPT, 1));
    let has_pages = entries.len() > Scores::KEPT;
    let (heading_height, row_height) =
        ui.by_shape((26.0, 80.0), (if has_pages { FINGER } else { 30.0 }, 70.0));
    let heading = Rect { h: heading_height, ..area };
    let title = if mode.is_daily() { Text::DailyBestScores } else { Text::SoloBestScores };
    ui.canvas.text(&ui.tr(title), heading, Style::SMALL);
    let shown = ui.pager(heading, pager, (&entries, Scores::KEPT), Message::TurnPage);
    let first = Rect { h: row_height, ..below(area, heading_height + 8.0) };
    for (index, (row, entry)) in rows(first, row_height + GAP).zip(shown).enumerate() {
        let replay = entry.score.and_then(|it| records.replay_of(it));
        let has_focus =
            replay.is_some_and(|name| ui.pressable(index, row, false, Message::Watch(name.into())));
        let fill = if entry.score.is_some() { 1.0 } else { 0.3 };
        ui.surface(row, theme::mix(theme::PANEL, theme::RAISED, fill), has_focus);
        entry.draw(&mut ui.painter(), row, mode, replay.is_some());
    }
    first.y + shown.len() as f32 * (row_height + GAP) - GAP
}

impl Entry<'_> {
    fn draw(&self, ui: &mut Ui, row: Rect, mode: Mode, has_replay: bool) {
        let margin = ui.by_shape(60.0, 40.0);
        let lit = (self.is_lit && self.score.is_some()).then_some(theme::ACCENT);
        if let Some(place) = self.place {
            let style = Style::HEADING.color(lit.unwrap_or(theme::DIM)).centred();
            ui.canvas.text(&place.to_string(), Rect { w: margin - 4.0, ..row }, style);
        }
        let indent = if self.place.is_some() { margin } else { margin / 3.0 };
        let words = Rect { w: row.w - indent - margin + 8.0, ..after(row, indent) };
        let small = Style::sized(ui.by_shape(16.0, 13.0)).color(theme::DIM);
        let Some(score) = self.score else {
            ui.canvas.text("–", words, Style::BODY.color(theme::GREY));
            ui.canvas.text(&self.date, words, small.right());
            return;
        };
        let top = Rect { y: row.center().y - 32.0, h: 38.0, ..words };
        let merit = ui.strings.merit(mode, score.figures());
        let used = ui.canvas.text(&merit, top, Style::HEADING.color(lit.unwrap_or(theme::TEXT)));
        ui.canvas.name(score.name.as_str(), after(top, used + 16.0), Style::sized(17.0).right());
        let bottom = Rect { y: top.bottom(), h: 24.0, ..top };
        let used = ui.canvas.text(&self.date, bottom, small.right());
        let rest = Rect { w: bottom.w - used - 4.0, ..bottom };
        ui.canvas.text(&ui.strings.lines_and_time(score), rest, small);
        if has_replay {
            let centre = vec2(row.right() - margin / 2.0 + 2.0, row.center().y);
            ui.canvas.art(Art::Play, centre, 20.0, theme::DIM);
        }
    }
}
