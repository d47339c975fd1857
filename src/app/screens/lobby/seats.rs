//! Draws the lobby's six seats.

use crate::locale::Text;
use macroquad::math::{Rect, Vec2, vec2};

use super::balance_dialog::beginner_button;
use super::message::{DialogKind, Message};
use crate::app::navigation::Page;
use crate::app::paint::{Art, Style, theme};
use crate::app::screens::reactions::Bubbles;
use crate::app::ui::{Ui, after, inset};
use crate::session::RoomSnapshot;
use stackmates_bot::Level;
use stackmates_net::Carrier;
use stackmates_room::{Command, Companion, Occupant, OccupiedSeat, PlayerCard, Record, RoomState};
use stackmates_sim::Seat;

/// Where things are on a seat's card, from its corner.
struct Card {
    number: Rect,
    name: Rect,
    avatar: Rect,
    team: Rect,
    connection: Rect,
    ready: Rect,
    record: Rect,
    /// How much smaller its larger texts are.
    shrink: f32,
}

/// The centre of the handicap on a wide card.
const HANDICAP: Vec2 = vec2(138.0, 171.0);

const WIDE: Card = Card {
    number: Rect::new(14.0, 10.0, 20.0, 26.0),
    name: Rect::new(36.0, 7.0, 226.0, 32.0),
    avatar: Rect::new(14.0, 46.0, 84.0, 84.0),
    team: Rect::new(112.0, 44.0, 116.0, 28.0),
    connection: Rect::new(112.0, 72.0, 150.0, 28.0),
    ready: Rect::new(112.0, 100.0, 150.0, 28.0),
    record: Rect::new(14.0, 134.0, 248.0, 26.0),
    shrink: 0.0,
};
impl Card {
    fn on(ui: &Ui<Message>, card: Rect) -> Self {
        let w = card.w;
        let compact = Self {
            number: Rect::new(8.0, 3.0, 14.0, 28.0),
            name: Rect::new(24.0, 2.0, w - 30.0, 30.0),
            avatar: Rect::new(7.0, 30.0, 32.0, 32.0),
            team: Rect::new(44.0, 29.0, 58.0, 18.0),
            connection: Rect::new(44.0, 46.0, w - 48.0, 18.0),
            ready: Rect::new(104.0, 29.0, w - 108.0, 18.0),
            record: Rect::new(8.0, 63.0, w - 14.0, 18.0),

            shrink: 3.0,
        };
        ui.by_shape(WIDE, compact)
    }

    fn sized(&self, size: f32) -> Style {
        Style::sized(size - self.shrink)
    }

    fn small(&self) -> Style {
        self.sized(16.0).color(theme::DIM)
    }
}

/// Draws a card for each seat. The owner presses any card to change that seat. Other players press
/// their own to change their name.
pub(super) fn view(
    ui: &mut Ui<Message>,
    cards: &[Rect],
    room: &RoomSnapshot,
    state: &RoomState,
    bubbles: &Bubbles,
) {
    for (&card, seat) in cards.iter().zip(Seat::ALL) {
        let (occupied, places) = (state.seat(seat), Card::on(ui, card));
        let is_own = occupied.is_some_and(|occupied| occupied.person() == Some(room.me));
        let message = match occupied {
            None if room.is_owner => Some(Message::command(Command::AddBot(Level::Normal))),
            Some(_) if room.is_owner => Some(Message::OpenDialog(DialogKind::Seat(seat))),
            _ => is_own.then(|| Message::open(Page::Nickname)),
        };
        let is_beginner = occupied.is_some_and(|it| state.player_card(it).record.is_beginner);
        let is_person = occupied.is_some_and(|it| it.computer().is_some());
        // The button lies on the card, so it has to get its click before the card does.
        let mark = Rect::new(card.right() - 44.0, card.y + 40.0, 34.0, 34.0);
        let can_mark = room.is_owner && is_person && !ui.canvas.is_compact();
        if can_mark {
            ui.on_click(mark, beginner_button(seat, is_beginner).1);
        }
        let is_lit = message.is_some() && ui.is_hovered(card);
        let has_focus = message
            .is_some_and(|message| ui.pressable(("seat", seat.index()), card, false, message));
        let ground = theme::mix(theme::PANEL, theme::RAISED, if is_lit { 0.6 } else { 0.0 });
        if let Some(occupied) = occupied {
            ui.surface(card, ground, has_focus);
            ui.canvas.framed(
                card,
                10.0,
                (2.0, ui.palette.team(state.team_in_play(occupied.team))),
                ground,
            );
            let style = places.small().color(if is_own { theme::ACCENT } else { theme::DIM });
            occupant_details(
                ui,
                (card.point(), &places),
                occupied,
                state,
                (&connection(ui, room, occupied), style),
            );
            if can_mark {
                let (button, message) = beginner_button(seat, is_beginner);
                ui.button(mark, button, message);
            } else if is_beginner {
                let corner = places.avatar.offset(card.point());
                ui.canvas.art(
                    Art::Sprout,
                    corner.point() + corner.size() * 0.88,
                    corner.w.min(56.0) / 2.0,
                    theme::HELP,
                );
            }
            notes(ui, (card.point(), &places), occupied, room, state);
            bubbles.draw(&mut ui.painter(), state.player_card(occupied).name.as_str(), card);
        } else {
            ui.surface(card, theme::mix(theme::BACKDROP, ground, 0.5), has_focus);
            let label = ui.tr(if room.is_owner { Text::SeatEmptyOwner } else { Text::SeatEmpty });
            ui.canvas.label(
                &label,
                inset(card, 10.0, 0.0),
                Style::sized(17.0).color(theme::GREY).centred(),
            );
        }
        let number = places.number.offset(card.point());
        ui.canvas.text(
            &seat.number().to_string(),
            number,
            places.sized(19.0).bold().color(theme::DIM),
        );
    }
}

fn connection(ui: &Ui<Message>, room: &RoomSnapshot, occupied: &OccupiedSeat) -> String {
    match occupied.occupant {
        Occupant::Bot(level, _) => ui.strings.with(Text::SeatBot, ui.strings.level(level)),
        Occupant::Person(id) if id == room.me => ui.tr(Text::SeatYou),
        Occupant::Companion(Companion { of, .. }) if of == room.me => ui.tr(Text::SeatHere),
        Occupant::Person(id) | Occupant::Companion(Companion { of: id, .. }) => {
            match room.links.get(&id) {
                Some(link) => {
                    let message = match link.carrier {
                        Carrier::Direct => Text::SeatPing,
                        Carrier::Server => Text::SeatPingRelayed,
                        Carrier::Player(_) => Text::SeatPingForwarded,
                    };
                    ui.strings.with(message, link.rtt.as_millis())
                }
                None => ui.tr(Text::SeatUnreachable),
            }
        }
    }
}

fn occupant_details(
    ui: &mut Ui<Message>,
    (corner, card): (Vec2, &Card),
    occupied: &OccupiedSeat,
    state: &RoomState,
    connection: (&str, Style),
) {
    let (player_card, sized) = (state.player_card(occupied), |size| card.sized(size));
    let is_owner = occupied.person().is_some() && occupied.person() == state.owner();
    let name =
        Rect { w: card.name.w - if is_owner { 26.0 } else { 0.0 }, ..card.name }.offset(corner);
    let width = ui.canvas.name(player_card.name.as_str(), name, sized(20.0).bold());
    if is_owner {
        ui.canvas.art(
            Art::Crown,
            vec2(name.x + width + 16.0, name.center().y),
            20.0,
            theme::ACCENT,
        );
    }
    let hop = if occupied.ready {
        (ui.seconds() * 4.0 + f32::from(player_card.avatar)).sin().abs() * 4.0
    } else {
        0.0
    };
    ui.avatar(player_card.avatar, corner + card.avatar.center() - vec2(0.0, hop), card.avatar.w);

    ui.team_label(state.team_in_play(occupied.team), card.team.offset(corner), sized(18.0).bold());
    ui.canvas.text(connection.0, card.connection.offset(corner), connection.1);
    let ready = card.ready.offset(corner);
    if occupied.ready {
        ui.canvas.art(Art::Check, vec2(ready.x + 8.0, ready.center().y), 16.0, theme::HELP);
        ui.canvas.text(
            &ui.tr(Text::SeatReady),
            after(ready, 19.0),
            sized(17.0).bold().color(theme::HELP),
        );
    } else {
        ui.canvas.text(&ui.tr(Text::SeatNotReady), ready, sized(17.0).color(theme::GREY));
    }
}

/// Draws the offer of a bot's seat or else the record, and the handicap. A compact card has room for
/// only one of the three.
fn notes(
    ui: &mut Ui<Message>,
    (corner, card): (Vec2, &Card),
    occupied: &OccupiedSeat,
    room: &RoomSnapshot,
    state: &RoomState,
) {
    let is_compact = ui.canvas.is_compact();
    let waiting = state.waiting_for_seats().next();
    let offer = waiting.filter(|_| room.is_owner && occupied.computer().is_none());
    let handicap = fitting(ui, ui.strings.handicap(occupied.handicap), card.record.w);
    let shows_handicap = !handicap.is_empty() && (offer.is_none() || !is_compact);
    if let Some(member) = offer {
        let text = ui.strings.with(Text::SeatOffer, member.player_card.name.as_str());
        ui.canvas.text(&text, card.record.offset(corner), card.small().color(theme::ACCENT));
    } else if !(shows_handicap && is_compact) {
        record(ui, (card.record.offset(corner), card.small()), state.player_card(occupied), state);
    }
    if shows_handicap {
        match is_compact {
            true => {
                _ = ui.canvas.text(
                    &handicap,
                    card.record.offset(corner),
                    card.small().color(theme::HELP),
                )
            }
            false => ui.pill(&handicap, corner + HANDICAP, Style::sized(14.0).color(theme::HELP)),
        }
    }
}

/// Joins as many of `parts` as fit into `width`, and counts the rest. The Balance dialog has them all.
fn fitting(ui: &Ui<Message>, parts: Vec<String>, width: f32) -> String {
    let mut lines = (1..=parts.len()).rev().map(|shown| match parts[..shown].join(" · ") {
        line if shown < parts.len() => format!("{line} (+{})", parts.len() - shown),
        line => line,
    });
    lines.find(|line| ui.canvas.width(line, Style::sized(13.0)) <= width).unwrap_or_default()
}

/// Draws the results over all matches, and the wins in this room or in its series.
fn record(
    ui: &mut Ui<Message>,
    (record, style): (Rect, Style),
    player_card: &PlayerCard,
    state: &RoomState,
) {
    let Record { wins, series_wins, .. } = player_card.record;
    let wins = if state.plays_series() && state.series.matches > 0 {
        ui.strings.format(
            Text::SeatSeriesWins,
            &[("wins", series_wins.into()), ("goal", state.series.first_to.into())],
        )
    } else if wins > 0 {
        ui.strings.with(Text::SeatWins, wins)
    } else {
        String::new()
    };
    let width = ui.canvas.text(&wins, record, style.color(theme::ACCENT).right());
    let tally = player_card.tally.map(|tally| ui.strings.tally(tally)).unwrap_or_default();
    ui.canvas.text(&tally, Rect { w: record.w - width - 8.0, ..record }, style);
}
