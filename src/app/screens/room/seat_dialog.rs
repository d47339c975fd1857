//! Where the owner changes one seat: its team, its handicap, its bot, or who sits there.

use macroquad::input::KeyCode;
use macroquad::math::Rect;

use crate::app::ui::{Button, Form, Ui, columns, cycled};
use crate::bot::Level;
use crate::room::{Command, Holder, Room, RoomState};
use crate::sim::{Rules, Seat, Team};

const GARBAGE_PERCENTS: [u8; 7] = [0, 25, 50, 75, 100, 150, 200];

/// Says whether it stays open.
pub(super) fn frame(ui: &mut Ui, room: &mut Room, state: &RoomState, seat: Seat) -> bool {
    let Some(place) = state.place(seat).filter(|_| room.is_mine()) else { return false };
    let is_bot = place.computer().is_none();
    let inside =
        ui.dialog(600.0, if is_bot { 430.0 } else { 380.0 }, state.badge(place).name.as_str());
    let mut form = Form::new(ui, Rect { h: 42.0, ..inside }, 220.0);
    let step = form.step("seat-team", &form.ui.strings.team(place.team));
    room.command(Command::SetTeam(seat, cycled(&Team::ALL, place.team, step)));
    if let Holder::Bot(level, _) = place.holder {
        let step = form.step("seat-bot-level", &form.ui.strings.level(level));
        room.command(Command::SetBotLevel(seat, cycled(&Level::ALL, level, step)));
    }
    let mut handicap = place.handicap;
    let levels: Vec<_> = [None].into_iter().chain(Rules::LEVELS.map(Some)).collect();
    let level =
        handicap.start_level.map_or(form.ui.tr("handicap-as-room"), |level| level.to_string());
    handicap.start_level =
        cycled(&levels, handicap.start_level, form.step("rule-start-level", &level));
    let step = form.step("handicap-garbage", &format!("{}%", handicap.garbage_percent));
    handicap.garbage_percent = cycled(&GARBAGE_PERCENTS, handicap.garbage_percent, step);
    form.switch("handicap-items", &mut handicap.items_for_singles);
    if handicap != place.handicap {
        room.command(Command::SetHandicap(seat, handicap));
    }

    let buttons: Vec<_> =
        columns(Rect { y: inside.bottom() - 48.0, h: 48.0, ..inside }, 2).collect();
    if ui.button(
        buttons[0],
        Button::new(ui.tr("seat-remove"))
            .enabled(place.companion().is_none() && place.person() != Some(room.me())),
    ) {
        room.command(place.person().map_or(Command::RemoveBot(seat), Command::Remove));
        return false;
    }
    !ui.button(buttons[1], Button::new(ui.tr("button-done")).main().hotkey(KeyCode::Escape))
}
