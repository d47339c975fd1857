//! The list of recent attacks, items and knock-outs that is shown beside the boards.

use crate::locale::Text;
use std::collections::VecDeque;
use std::time::Duration;

use macroquad::math::{Rect, vec2};

use super::MatchView;
use super::effects::landing_text;
use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Ui, after, inset};
use stackmates_sim::{Event, Happening, Seat};

const ENTRY_HEIGHT: f32 = 41.0;
const MOST_KEPT: usize = 32;
/// For this long, what has happened to a board at this computer stays ahead of newer events.
const OWN_EVENTS_STAY: Duration = Duration::from_secs(6);

#[derive(Default)]
pub struct EventFeed {
    /// The events with their times, the newest first.
    entries: VecDeque<(Event, Duration)>,
}

impl EventFeed {
    pub fn add(&mut self, event: Event, now: Duration) {
        let is_news = match event.what {
            Happening::Cancelled { by, rows, .. } | Happening::Helped { by, rows, .. } => {
                by != event.seat && rows > 0
            }
            Happening::AttackLanded { rows, .. } => rows > 0,
            what => matches!(
                what,
                Happening::ItemLanded { .. } | Happening::Out | Happening::ToppedOut { .. }
            ),
        };
        if is_news {
            self.entries.push_front((event, now));
            self.entries.truncate(MOST_KEPT);
        }
    }

    /// Returns the `count` events that matter most to the people at this computer, the newest first.
    fn most_relevant(
        &self,
        count: usize,
        view: MatchView,
        now: Duration,
    ) -> impl Iterator<Item = Event> {
        let mut ranked = Vec::from_iter(self.entries.iter().enumerate());
        tiny_sort::unstable::sort_by_key(&mut ranked, |&(age, (event, at))| {
            (!(view.is_local(event.seat) && now < *at + OWN_EVENTS_STAY), age)
        });
        ranked.truncate(count);
        tiny_sort::unstable::sort_by_key(&mut ranked, |(age, _)| *age);
        ranked.into_iter().map(|(_, (event, _))| *event)
    }

    pub fn draw(&self, ui: &mut Ui, panel: Rect, view: MatchView) {
        let count = ((panel.h - 6.0) / ENTRY_HEIGHT) as usize;
        if count == 0 {
            return;
        }
        ui.panel(panel);
        if self.entries.is_empty() {
            let top = Rect { h: panel.h.min(72.0), ..inset(panel, 12.0, 0.0) };
            let is_race = view.game.rules().mode.is_race();
            let text = if is_race { Text::FeedRace } else { Text::FeedEmpty };
            ui.canvas.label(&ui.tr(text), top, Style::SMALL.color(theme::GREY));
        }
        for (index, event) in self.most_relevant(count, view, ui.now()).enumerate() {
            let row = Rect {
                y: panel.y + 4.0 + index as f32 * ENTRY_HEIGHT,
                h: ENTRY_HEIGHT - 1.0,
                ..inset(panel, 3.0, 0.0)
            };
            if view.is_local(event.seat) {
                ui.canvas.round(row, 8.0, theme::RAISED);
            }
            let icon = vec2(row.x + 16.0, row.center().y);
            let (from, action) = match event.what {
                Happening::ItemLanded { item, from, landing, .. } => {
                    ui.item(item, icon, 25.0, 1.0);
                    let parts = [ui.strings.item(item)]
                        .into_iter()
                        .chain(landing_text(ui.strings, landing));
                    (from, parts.collect::<Vec<_>>().join(" · "))
                }
                Happening::AttackLanded { from, rows, .. } => {
                    ui.canvas.art(Art::Attack, icon, 24.0, theme::ACCENT);
                    (from, ui.strings.with(Text::FeedAttack, rows))
                }
                Happening::Cancelled { by, rows, .. } => {
                    ui.canvas.art(Art::Attack, icon, 24.0, theme::HELP);
                    (by, ui.strings.with(Text::FeedCancelled, rows))
                }
                Happening::Helped { by, rows, .. } => {
                    ui.canvas.art(Art::Heart, icon, 22.0, theme::HELP);
                    (by, ui.strings.with(Text::FeedHelped, rows))
                }
                Happening::ToppedOut { by, .. } => {
                    ui.canvas.art(Art::Cross, icon, 22.0, theme::HARM);
                    (by.unwrap_or(event.seat), ui.tr(Text::FeedOut))
                }
                _ => {
                    ui.canvas.art(Art::Cross, icon, 22.0, theme::HARM);
                    (event.seat, ui.tr(Text::FeedOut))
                }
            };
            let line = Rect { h: row.h / 2.0, ..after(row, 34.0) };
            names(ui, view, (from, event.seat), line);
            // A narrow feed has room only for the item's name.
            let (under, style) =
                (Rect { y: line.bottom() - 1.0, ..line }, Style::sized(15.0).color(theme::DIM));
            let fits = ui.canvas.width(&action, Style::sized(13.0)) <= under.w;
            ui.canvas.text(
                action.split(" · ").next().filter(|_| !fits).unwrap_or(&action),
                under,
                style,
            );
        }
    }
}

/// Draws "from > to". If the names do not fit, draws the players' avatars and seat numbers instead.
fn names(ui: &mut Ui, view: MatchView, (from, to): (Seat, Seat), line: Rect) {
    let (style, header) = (Style::sized(16.0), view.header);
    let seats = if from == to { &[from][..] } else { &[from, to] };
    let are_short =
        seats.iter().map(|&seat| ui.canvas.width(header.name(seat), style) + 10.0).sum::<f32>()
            <= line.w;
    let mut rest = line;
    for (index, &seat) in seats.iter().enumerate() {
        let Some(board) = view.board(seat) else { continue };
        if index > 0 {
            ui.canvas.art(Art::Next, vec2(rest.x + 9.0, line.center().y), 12.0, theme::DIM);
            rest = after(rest, 18.0);
        }
        if !are_short {
            ui.avatar(view.avatar(seat), vec2(rest.x + 10.0, line.center().y), 20.0);
            rest = after(rest, 23.0);
        }
        let text = if are_short {
            header.name(seat).into()
        } else if line.w < 180.0 {
            seat.number().to_string()
        } else {
            ui.strings.with(Text::FeedSeat, seat.number())
        };
        rest = after(rest, ui.canvas.text(&text, rest, style.color(ui.palette.team(board.team()))));
    }
}
