//! The overlays of a match: the countdown, a pause, a stall, the end, and the network statistics.

use crate::locale::Text;

use macroquad::input::KeyCode;
use macroquad::math::Rect;

use super::menu::way_to_result;
use super::message::MenuEntry;
use crate::app::boards::{Layout, draw_countdown};
use crate::app::paint::{Style, theme};
use crate::app::screens::headline::Conclusion;
use crate::app::ui::{Button, FINGER, Ui, after, inset};
use crate::controls::Control;
use crate::session::{MatchSnapshot, RoomSnapshot};
use stackmates_client::Stall;
use stackmates_net::Carrier;
use stackmates_room::Player;
use stackmates_sim::{Frame, Seat};

const GO_FRAMES: Frame = 36;

/// Draws a box centred at x = `over`. Returns the free area at its bottom, which is `extra` high.
fn banner(ui: &mut Ui, over: f32, (title, style): (&str, Style), text: &str, extra: f32) -> Rect {
    let stage = ui.canvas.stage();
    let (width, body) =
        ((stage.w - 24.0).min(420.0), Style::sized(17.0).color(theme::DIM).centred());
    let height = |text, style| ui.canvas.paragraph_height(text, width - 32.0, style);
    let height = height(title, style) + height(text, body) + extra + 32.0;
    let panel = Rect::new(over - width / 2.0, stage.h * 0.42 - height / 2.0, width, height);
    ui.canvas.framed(panel, 14.0, (2.0, style.color), theme::PANEL);
    let inside = inset(panel, 16.0, 16.0);
    let used = ui.canvas.paragraph(title, inside, style.centred());
    ui.canvas.paragraph(text, Rect { y: inside.y + used, ..inside }, body);
    Rect { y: inside.bottom() - extra + 10.0, h: extra - 10.0, ..inside }
}

/// Draws the overlay for the match's current state, if it has one.
pub fn state_of_play(
    ui: &mut Ui<MenuEntry>,
    layout: &Layout,
    current: &MatchSnapshot,
    room: &RoomSnapshot,
) {
    let title = Style::sized(24.0).bold().color(theme::ACCENT);
    let wells: Vec<Rect> =
        layout.cards.iter().filter(|card| card.is_large()).map(|card| card.grid.well).collect();
    let over = match wells[..] {
        [well] if !ui.environment().is_for_thumbs() => well.center().x,
        _ => ui.canvas.stage().center().x,
    };
    let count = |ui: &mut Ui, text: &str, left| {
        wells.iter().for_each(|&well| draw_countdown(ui, well, text, left))
    };
    if let Some(stall) =
        current.stall.filter(|_| current.end.is_none() && current.countdown.is_none())
    {
        return waiting(ui, over, (current, room), stall, title);
    }
    if let Some((label, entry)) = way_to_result(current, room).filter(|_| !current.game.is_paused())
    {
        // It stands above the well, where it hides no stack.
        let well = wells.first().copied().unwrap_or(ui.canvas.stage());
        let width = well.w.clamp(150.0, 260.0);
        let place = Rect::new(
            well.center().x - width / 2.0,
            (well.y - FINGER - 3.0).max(4.0),
            width,
            FINGER,
        );
        ui.button(place, Button::new(label), entry);
    }
    let ui = &mut ui.painter();
    if let Some((end, log)) = &current.end {
        let Conclusion { title, color, reason } =
            Conclusion::new(ui, *end, log, current.local_seats);
        banner(ui, over, (&title, Style::sized(36.0).bold().color(color)), &reason, 0.0);
    } else if let Some(left) = current.countdown {
        count(ui, &left.as_secs_f32().ceil().max(1.0).to_string(), left.as_secs_f32().fract());
    } else if current.own_seat.is_some() && !current.is_playing {
        let text = ui.tr(Text::PlayMinded);
        banner(ui, over, (&ui.tr(Text::PlayReturning), title), &text, 0.0);
    } else if current.game.is_paused() {
        let text = match ui.caps(&[Control::Pause, Control::Menu]).first() {
            _ if !room.may_pause => room
                .pauser
                .as_ref()
                .map(|name| ui.strings.with(Text::PlayPausedBy, name.as_str()))
                .unwrap_or_default(),
            Some(key) => ui.strings.with(Text::PlayPausedByYou, key),
            None => ui.tr(Text::PlayPausedInMenu),
        };
        banner(ui, over, (&ui.tr(Text::PlayPaused), title), &text, 0.0);
    } else if current.game.clock() < GO_FRAMES {
        count(ui, &ui.tr(Text::PlayGo), 1.0 - current.game.clock() as f32 / GO_FRAMES as f32);
    }
}

fn waiting(
    ui: &mut Ui<MenuEntry>,
    over: f32,
    (current, room): (&MatchSnapshot, &RoomSnapshot),
    stall: Stall,
    style: Style,
) {
    let names = ui.strings.list(stall.seats.iter().map(|seat| current.header.name(seat)));
    let title = if names.is_empty() {
        ui.tr(Text::PlayWaitingForPlayers)
    } else {
        ui.strings.with(Text::PlayWaitingFor, names)
    };
    let Some(left) = stall.time_left else {
        banner(&mut ui.painter(), over, (&title, style), "", 0.0);
        return;
    };
    let text = ui.strings.with(Text::PlayNoMajority, left.as_secs());
    let play_on =
        (Button::new(Text::PlayUnrecorded).hotkey(KeyCode::U), MenuEntry::PlayOnUnrecorded);
    let offer = match current.is_anyone_here_in_play() {
        true => Some(play_on),
        false => way_to_result(current, room).map(|(label, entry)| (Button::new(label), entry)),
    };
    let place = banner(
        &mut ui.painter(),
        over,
        (&title, style),
        &text,
        if offer.is_some() { FINGER + 10.0 } else { 0.0 },
    );
    if let Some((button, entry)) = offer {
        ui.button(place, button, entry);
    }
}

/// Draws the network statistics. They replace the event feed, so that they cover no board.
pub fn network(ui: &mut Ui, panel: Rect, room: &RoomSnapshot, current: &MatchSnapshot) {
    ui.panel(panel);
    let mut line = Rect { h: 19.0, ..inset(panel, 12.0, 8.0) };
    let mut write = |ui: &mut Ui, text: &str, indent: f32, color| {
        ui.canvas.text(text, after(line, indent), Style::sized(15.0).color(color));
        line.y += line.h;
    };
    write(ui, &ui.strings.with(Text::NetRollbacks, current.rollbacks), 0.0, theme::ACCENT);
    let name = |player| current.config.seat_of(player).map(|seat| current.header.name(seat));
    let others =
        Seat::ALL.into_iter().filter_map(|seat| match current.config.participant(seat)?.player {
            Player::Person(id, _) if id != room.me => Some(id),
            _ => None,
        });
    let is_spectator = current.own_seat.is_none();
    for player in others {
        write(ui, name(player).unwrap_or_default(), 0.0, theme::TEXT);
        let Some(link) = room.links.get(&player) else {
            write(ui, &ui.tr(Text::SeatUnreachable), 10.0, theme::HARM);
            continue;
        };
        let figures = [("ping", link.rtt.as_millis().into()), ("loss", link.loss_percent.into())];
        write(ui, &ui.strings.format(Text::NetFigures, &figures), 10.0, theme::DIM);
        let route = match link.carrier {
            Carrier::Player(relay) => {
                let seat = current
                    .config
                    .seat_of(relay)
                    .map(|seat| ui.strings.with(Text::FeedSeat, seat.number()));
                ui.strings.with(Text::NetVia, seat.unwrap_or(ui.tr(Text::NetSpectator)))
            }
            Carrier::Server => ui.tr(Text::NetServer),
            Carrier::Direct => ui.tr(Text::NetDirect),
        };
        let depth = current
            .rollback_depths
            .get(&player)
            .map(|&depth| ui.strings.with(Text::NetDepth, depth));
        if !is_spectator || link.carrier != Carrier::Direct {
            write(
                ui,
                &depth.into_iter().chain([route]).collect::<Vec<_>>().join(" · "),
                10.0,
                theme::DIM,
            );
        }
    }
}
