//! The six seats.

use std::time::Duration;

use macroquad::math::{Rect, vec2};

use super::LEFT;
use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Ui, after, columns, inset};
use crate::bot::Level;
use crate::play::Client;
use crate::room::{Command, Companion, Holder, Place, RoomState};
use crate::sim::Seat;

const CARD_HEIGHT: f32 = 172.0;

/// Returns the seat that the owner wants to change.
pub(super) fn draw(
    ui: &mut Ui,
    client: &mut Client,
    state: &RoomState,
    now: Duration,
) -> Option<Seat> {
    let rows = [100.0, 112.0 + CARD_HEIGHT].map(|y| Rect { y, h: CARD_HEIGHT, ..LEFT });
    let is_mine = client.room().is_mine();
    let mut picked = None;
    for (card, seat) in rows.into_iter().flat_map(|row| columns(row, 3)).zip(Seat::ALL) {
        let (has_focus, is_pressed) =
            if is_mine { ui.pressable(card, false) } else { (false, false) };
        let ground = theme::mix(
            theme::PANEL,
            theme::RAISED,
            if is_mine && ui.is_hovered(card) { 0.6 } else { 0.0 },
        );
        if let Some(place) = state.place(seat) {
            ui.surface(card, ground, has_focus);
            ui.canvas.framed(card, 10.0, (2.0, ui.palette.team(place.team)), ground);
            taken(ui, inset(card, 14.0, 12.0), place, state, &connection(ui, client, place, now));
            picked = picked.or(is_pressed.then_some(seat));
        } else {
            ui.surface(card, theme::mix(theme::BACKDROP, ground, 0.5), has_focus);
            let label = ui.tr(if is_mine { "seat-empty-owner" } else { "seat-empty" });
            ui.canvas.text(
                &label,
                inset(card, 10.0, 0.0),
                Style::sized(17.0).color(theme::GREY).centred(),
            );
            is_pressed.then(|| client.room_mut().command(Command::AddBot(Level::Normal)));
        }
        let number = Rect::new(card.x + 14.0, card.y + 10.0, 20.0, 26.0);
        ui.canvas.text(&seat.number().to_string(), number, Style::BODY.bold().color(theme::DIM));
    }
    picked
}

fn connection(ui: &Ui, client: &Client, place: &Place, now: Duration) -> String {
    match place.holder {
        Holder::Bot(level, _) => ui.strings.with("seat-bot", ui.strings.level(level)),
        Holder::Person(id) if id == client.room().me() => ui.tr("seat-you"),
        Holder::Companion(Companion { of, .. }) if of == client.room().me() => ui.tr("seat-here"),
        Holder::Person(id) | Holder::Companion(Companion { of: id, .. }) => {
            match client.link(id, now) {
                Some(link) if link.relay.is_some() => {
                    ui.strings.with("seat-ping-forwarded", link.rtt.as_millis())
                }
                Some(link) => ui.strings.with("seat-ping", link.rtt.as_millis()),
                None => ui.tr("seat-unreachable"),
            }
        }
    }
}

fn taken(ui: &mut Ui, inside: Rect, place: &Place, state: &RoomState, connection: &str) {
    let (badge, top) = (state.badge(place), Rect { y: inside.y - 2.0, h: 26.0, ..inside });
    let is_owner = place.person().is_some() && place.person() == state.owner();
    let name_line = Rect { w: top.w - if is_owner { 48.0 } else { 22.0 }, ..after(top, 22.0) };
    let width =
        ui.canvas.name(badge.name.as_str(), inset(name_line, 0.0, -3.0), Style::sized(20.0).bold());
    if is_owner {
        ui.canvas.art(
            Art::Crown,
            vec2(name_line.x + width + 16.0, top.center().y),
            20.0,
            theme::ACCENT,
        );
    }
    let hop = if place.ready {
        (ui.seconds() * 4.0 + f32::from(badge.avatar)).sin().abs() * 4.0
    } else {
        0.0
    };
    ui.avatar(badge.avatar, vec2(inside.x + 42.0, inside.y + 76.0 - hop), 84.0);

    let line = |index: f32| {
        Rect::new(inside.x + 98.0, inside.y + 32.0 + index * 28.0, inside.w - 98.0, 28.0)
    };
    ui.team_label(place.team, line(0.0), Style::sized(18.0).bold());
    ui.canvas.text(connection, line(1.0), Style::SMALL);
    if place.ready {
        ui.canvas.art(Art::Check, vec2(line(2.0).x + 9.0, line(2.0).center().y), 18.0, theme::HELP);
        ui.canvas.text(
            &ui.tr("seat-ready"),
            after(line(2.0), 24.0),
            Style::sized(17.0).bold().color(theme::HELP),
        );
    } else {
        ui.canvas.text(&ui.tr("seat-not-ready"), line(2.0), Style::sized(17.0).color(theme::GREY));
    }
    let bottom = Rect { y: inside.bottom() - 26.0, h: 26.0, ..inside };
    let wins =
        if badge.wins > 0 { ui.strings.with("seat-wins", badge.wins) } else { String::new() };
    let width = ui.canvas.text(&wins, bottom, Style::SMALL.color(theme::ACCENT).right());
    let record = badge.tally.map(|tally| ui.strings.tally(tally)).unwrap_or_default();
    ui.canvas.text(&record, Rect { w: bottom.w - width - 8.0, ..bottom }, Style::SMALL);
    let handicap = ui.strings.handicap(place.handicap).join(" · ");
    if !handicap.is_empty() {
        ui.pill(
            &handicap,
            vec2(inside.center().x, inside.bottom() + 11.0),
            Style::sized(14.0).color(theme::HELP),
        );
    }
}
