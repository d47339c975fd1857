//! The room: six seats, the rules, the chat, and what the start is waiting for.

mod header;
mod rules_dialog;
mod seat_dialog;
mod seats;
mod spectators_dialog;

use macroquad::input::KeyCode;
use macroquad::math::Rect;

pub use self::header::Invitation;
use self::rules_dialog::RulesDialog;
use super::Question;
use super::visit::Scene;
use crate::app::Step;
use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Button, Ui};
use crate::bot::Level;
use crate::room::{Ask, Command, Room, RoomState, Waiting};
use crate::sim::{Seat, Team};

const LEFT: Rect = Rect { x: 24.0, y: 0.0, w: 852.0, h: 44.0 };
const CHAT: Rect = Rect { x: 892.0, y: 100.0, w: 364.0, h: 596.0 };

enum Dialog {
    Rules(RulesDialog),
    Seat(Seat),
    Spectators,
}

#[derive(Default)]
pub struct RoomScreen {
    dialog: Option<Dialog>,
    header: header::Header,
}

/// `count` equal places side by side in `row`.
fn columns(row: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let width = (row.w - 12.0 * (count - 1) as f32) / count as f32;
    (0..count).map(move |index| Rect { x: row.x + index as f32 * (width + 12.0), w: width, ..row })
}

/// The entry `step` places from `current` in `choices`, going round.
fn cycled<T: Copy + PartialEq>(choices: &[T], current: T, step: i32) -> T {
    let Some(index) = choices.iter().position(|&choice| choice == current) else {
        return if step == 0 { current } else { choices[0] };
    };
    choices[(index as i32 + step).rem_euclid(choices.len() as i32) as usize]
}

impl RoomScreen {
    pub(super) fn frame(&mut self, ui: &mut Ui, scene: Scene) -> Option<Step> {
        let Scene { client, chat, now, invitation } = scene;
        let state = client.room().state()?.clone();
        let is_live = ui.is_live;
        ui.is_live &= self.dialog.is_none();
        chat.take_events(ui, client.room_mut(), now);
        let wants_to_leave = self.header.frame(ui, invitation, &state, client.progress().is_some());
        if let Some(seat) = seats::draw(ui, client, &state, now) {
            self.dialog = Some(Dialog::Seat(seat));
        }
        let room = client.room_mut();
        self.owner_row(ui, room, &state, invitation.is_some());
        self.player_row(ui, room, &state);
        ready_row(ui, room, &state);
        chat.draw(ui, room, CHAT);

        ui.is_live = is_live && !ui.is_live;
        self.dialog.take_if(|dialog| !match dialog {
            Dialog::Rules(dialog) => dialog.frame(ui, room, &state),
            Dialog::Seat(seat) => seat_dialog::frame(ui, room, &state, *seat),
            Dialog::Spectators => spectators_dialog::frame(ui, room, &state),
        });
        wants_to_leave.then(|| match invitation {
            Some(_) => {
                Step::Ask(Question::notice(ui, "leave-title", ui.tr("leave-room-text")).offer(
                    ui,
                    "room-leave",
                    Step::ToMenu,
                ))
            }
            None => Step::ToMenu,
        })
    }

    fn owner_row(&mut self, ui: &mut Ui, room: &mut Room, state: &RoomState, is_online: bool) {
        let summary = rules_dialog::summary(&ui.strings, &state.rules);
        ui.canvas.text(
            &summary,
            Rect { y: 462.0, h: 30.0, ..LEFT },
            Style::sized(17.0).color(theme::DIM),
        );
        let (is_mine, has_room) = (room.is_mine(), state.seated().count() < Seat::COUNT);
        let lock = if state.locked { "room-unlock" } else { "room-lock" };
        let buttons = [
            ("room-rules", (KeyCode::O, "O"), true, None),
            (
                "room-add-bot",
                (KeyCode::N, "N"),
                is_mine && has_room,
                Some(Command::AddBot(Level::Normal)),
            ),
            ("room-shuffle", (KeyCode::S, "S"), is_mine, Some(Command::ShuffleTeams)),
            (lock, (KeyCode::L, "L"), is_mine && is_online, Some(Command::Lock(!state.locked))),
        ];
        for (rect, (label, (key, name), is_enabled, command)) in
            columns(Rect { y: 498.0, ..LEFT }, 4).zip(buttons)
        {
            if ui.button(rect, Button::new(ui.tr(label)).hotkey(key, name).enabled(is_enabled)) {
                match command {
                    Some(command) => room.command(command),
                    None => self.dialog = Some(Dialog::Rules(RulesDialog::new(state.rules))),
                }
            }
        }
    }

    fn player_row(&mut self, ui: &mut Ui, room: &mut Room, state: &RoomState) {
        let own_team = room.my_place().map(|(_, place)| place.team);
        let keys = [(KeyCode::A, "A"), (KeyCode::B, "B"), (KeyCode::C, "C"), (KeyCode::F, "F")];
        for (rect, (team, (key, name))) in
            columns(Rect { y: 554.0, ..LEFT }, 4).zip(Team::ALL.into_iter().zip(keys))
        {
            let button = Button::new(ui.strings.team(team))
                .art(Art::Emblem(team), theme::team(team))
                .hotkey(key, name);
            if ui.button(
                rect,
                button
                    .lit((own_team == Some(team)).then(|| theme::team(team)))
                    .enabled(own_team.is_some()),
            ) {
                room.ask(Ask::Team(team));
            }
        }
        let mut places = columns(Rect { y: 648.0, h: 48.0, ..LEFT }, 4);
        let watch = if room.wants_seat() { "room-watch" } else { "room-sit" };
        if places
            .next()
            .is_some_and(|rect| ui.button(rect, Button::new(ui.tr(watch)).hotkey(KeyCode::W, "W")))
        {
            room.want_seat(!room.wants_seat());
        }
        let count = state.spectators().count();
        let spectators = Button::new(ui.strings.with("room-spectators", count)).enabled(count > 0);
        if places.next().is_some_and(|rect| ui.button(rect, spectators)) {
            self.dialog = Some(Dialog::Spectators);
        }
    }
}

/// What the start is waiting for, as `room`'s player should hear it.
pub(super) fn waiting_text(ui: &Ui, room: &Room, state: &RoomState) -> String {
    let own_seat = room.my_place().map(|(seat, _)| seat);
    match state.waiting() {
        Some(Waiting::ForTheMatch) => ui.tr("waiting-match"),
        Some(Waiting::ForASecondTeam) if state.seated().count() < 2 => ui.tr("waiting-opponent"),
        Some(Waiting::ForASecondTeam) => ui.tr("waiting-second-team"),
        Some(Waiting::ForReady(seats)) if seats.iter().eq(own_seat) => ui.tr("waiting-you"),
        Some(Waiting::ForReady(seats)) => {
            let places = seats.iter().filter_map(|seat| state.place(seat));
            ui.strings.with(
                "waiting-ready",
                ui.strings.list(places.map(|place| state.badge(place).name.as_str())),
            )
        }
        None => ui.tr("waiting-person"),
    }
}

fn ready_row(ui: &mut Ui, room: &mut Room, state: &RoomState) {
    let line = Rect { y: 606.0, h: 34.0, ..LEFT };
    ui.canvas.text(
        &waiting_text(ui, room, state),
        line,
        Style::BODY.color(theme::ACCENT).centred(),
    );
    let is_ready = room.my_place().map(|(_, place)| place.ready);
    let button = match is_ready {
        Some(true) => Button::new(ui.tr("room-unready"))
            .main()
            .art(Art::Check, theme::HELP)
            .lit(Some(theme::HELP)),
        _ => Button::new(ui.tr("room-ready")).main(),
    };
    let rect = Rect { x: LEFT.center().x + 6.0, y: 648.0, w: LEFT.w / 2.0 - 6.0, h: 48.0 };
    if ui.button(
        rect,
        button.hotkey(KeyCode::R, "R").enabled(is_ready.is_some() && state.plan.is_none()),
    ) {
        room.set_ready(is_ready == Some(false));
    }
}
