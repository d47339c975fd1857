//! The room: six seats, the rules, the chat, and what the start is waiting for.

mod header;
mod party_dialog;
mod rules_dialog;
mod seat_dialog;
mod seats;
mod spectators_dialog;

use macroquad::input::KeyCode;
use macroquad::math::Rect;

pub use self::header::Invitation;
use self::party_dialog::PartyDialog;
use self::rules_dialog::RulesDialog;
use super::Question;
use super::visit::Scene;
use crate::app::input::Party;
use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Button, Ui, after, columns};
use crate::app::{Page, Step};
use crate::bot::Level;
use crate::room::{Ask, Command, Room, RoomState, Waiting};
use crate::sim::{Seat, Team};

const LEFT: Rect = Rect { x: 24.0, y: 0.0, w: 852.0, h: 44.0 };
const CHAT: Rect = Rect { x: 892.0, y: 152.0, w: 364.0, h: 544.0 };

enum Dialog {
    Rules(RulesDialog),
    Seat(Seat),
    Spectators,
    Party(PartyDialog),
}

#[derive(Default)]
pub struct RoomScreen {
    dialog: Option<Dialog>,
    header: header::Header,
}

impl RoomScreen {
    /// It opens on the question of who plays at this computer.
    pub fn gathering(ui: &Ui, party: &mut Party, room: &Room) -> Self {
        Self { dialog: Some(Dialog::Party(PartyDialog::new(ui, party, room))), ..Self::default() }
    }

    pub(super) fn frame(&mut self, ui: &mut Ui, scene: Scene) -> Option<Step> {
        let Scene { client, chat, party, now, invitation } = scene;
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
        self.player_row(ui, room, &state, party);
        waiting_line(ui, Rect { y: 606.0, h: 34.0, ..LEFT }, room, &state);
        let ready = Rect { x: LEFT.center().x + 6.0, y: 648.0, w: LEFT.w / 2.0 - 6.0, h: 48.0 };
        ready_button(ui, ready, Button::new(ui.tr("room-ready")).main(), room);
        let page = page_buttons(ui);
        chat.draw(ui, room, CHAT, ui.menu_caps(&[KeyCode::Enter]));

        ui.is_live = is_live && !ui.is_live;
        self.dialog.take_if(|dialog| !match dialog {
            Dialog::Rules(dialog) => dialog.frame(ui, room, &state),
            Dialog::Seat(seat) => seat_dialog::frame(ui, room, &state, *seat),
            Dialog::Party(dialog) => dialog.frame(ui, party, room, &state),
            Dialog::Spectators => spectators_dialog::frame(ui, room, &state),
        });
        let leaving = wants_to_leave.then(|| match invitation {
            Some(_) => {
                Step::Ask(Question::notice(ui, "leave-title", ui.tr("leave-room-text")).offer(
                    ui,
                    "room-leave",
                    Step::ToMenu,
                ))
            }
            None => Step::ToMenu,
        });
        leaving.or(page.map(Step::Open))
    }

    fn owner_row(&mut self, ui: &mut Ui, room: &mut Room, state: &RoomState, is_online: bool) {
        let summary = rules_dialog::summary(&ui.strings, &state.rules);
        ui.canvas.text(
            &summary,
            Rect { y: 462.0, h: 30.0, w: LEFT.w - 180.0, ..LEFT },
            Style::sized(17.0).color(theme::DIM),
        );
        let (is_mine, has_room) = (room.is_mine(), state.seated().count() < Seat::COUNT);
        let lock = if state.locked { "room-unlock" } else { "room-lock" };
        let buttons = [
            ("room-rules", KeyCode::O, true, None),
            ("room-add-bot", KeyCode::N, is_mine && has_room, Some(Command::AddBot(Level::Normal))),
            ("room-shuffle", KeyCode::S, is_mine, Some(Command::ShuffleTeams)),
            (lock, KeyCode::L, is_mine && is_online, Some(Command::Lock(!state.locked))),
        ];
        for (rect, (label, key, is_enabled, command)) in
            columns(Rect { y: 498.0, ..LEFT }, 4).zip(buttons)
        {
            if ui.button(rect, Button::new(ui.tr(label)).hotkey(key).enabled(is_enabled)) {
                match command {
                    Some(command) => room.command(command),
                    None => self.dialog = Some(Dialog::Rules(RulesDialog::new(state.rules))),
                }
            }
        }
    }

    fn player_row(&mut self, ui: &mut Ui, room: &mut Room, state: &RoomState, party: &mut Party) {
        let own_team = room.my_place().map(|(_, place)| place.team);
        let keys = [KeyCode::A, KeyCode::B, KeyCode::C, KeyCode::F];
        for (rect, (team, key)) in
            columns(Rect { y: 554.0, ..LEFT }, 4).zip(Team::ALL.into_iter().zip(keys))
        {
            let button = Button::new(ui.strings.team(team))
                .art(Art::Emblem(team), ui.palette.team(team))
                .hotkey(key);
            if ui.button(
                rect,
                button
                    .lit((own_team == Some(team)).then(|| ui.palette.team(team)))
                    .enabled(own_team.is_some()),
            ) {
                room.ask(Ask::Team(team));
            }
        }
        let mut places = columns(Rect { y: 648.0, h: 48.0, ..LEFT }, 4);
        let watch = if room.wants_seat() { "room-watch" } else { "room-sit" };
        if places
            .next()
            .is_some_and(|rect| ui.button(rect, Button::new(ui.tr(watch)).hotkey(KeyCode::W)))
        {
            room.want_seat(!room.wants_seat());
        }
        let here =
            Button::new(ui.strings.with("room-party", party.devices.len())).hotkey(KeyCode::P);
        if places.next().is_some_and(|rect| ui.button(rect, here.enabled(own_team.is_some()))) {
            self.dialog = Some(Dialog::Party(PartyDialog::new(ui, party, room)));
        }
        let count = state.spectators().count();
        let spectators = Button::new(ui.strings.with("room-spectators", count));
        if count > 0
            && ui.button(Rect { y: 462.0, h: 30.0, ..after(LEFT, LEFT.w - 170.0) }, spectators)
        {
            self.dialog = Some(Dialog::Spectators);
        }
    }
}

/// What the start is waiting for, as `room`'s player should hear it.
pub(super) fn waiting_line(ui: &mut Ui, line: Rect, room: &Room, state: &RoomState) {
    let is_here = |seat| state.place(seat).is_some_and(|place| place.computer() == Some(room.me()));
    let style = Style::sized(18.0).color(theme::ACCENT).centred();
    let text = match state.waiting() {
        Some(Waiting::ForTheMatch) => ui.tr("waiting-match"),
        Some(Waiting::ForASecondTeam) if state.seated().count() < 2 => ui.tr("waiting-opponent"),
        Some(Waiting::ForASecondTeam) => ui.tr("waiting-second-team"),
        Some(Waiting::ForReady(seats)) if seats.iter().all(is_here) => ui.tr("waiting-you"),
        Some(Waiting::ForReady(seats)) => {
            let places = seats.iter().filter_map(|seat| state.place(seat));
            let names = ui.strings.list(places.map(|place| state.badge(place).name.as_str()));
            let by_name = Some(ui.strings.with("waiting-ready", names))
                .filter(|text| ui.canvas.width(text, style) <= line.w);
            by_name.unwrap_or_else(|| ui.strings.with("waiting-several", seats.len()))
        }
        None => ui.tr("waiting-person"),
    };
    ui.canvas.text(&text, line, style);
}

/// `button` is how it looks while the player is not ready.
pub(super) fn ready_button(ui: &mut Ui, rect: Rect, button: Button, room: &mut Room) {
    let is_ready = room.my_place().map(|(_, place)| place.ready);
    let button = match is_ready {
        Some(true) => {
            button.label(ui.tr("room-unready")).art(Art::Check, theme::HELP).lit(Some(theme::HELP))
        }
        _ => button,
    };
    let is_between_matches = room.state().is_some_and(|state| state.plan.is_none());
    if ui.button(rect, button.hotkey(KeyCode::R).enabled(is_ready.is_some() && is_between_matches))
    {
        room.set_ready(is_ready == Some(false));
    }
}

fn page_buttons(ui: &mut Ui) -> Option<Page> {
    let pages = [
        (Page::Profile, "profile-title"),
        (Page::Settings, "menu-settings"),
        (Page::Help, "hint-help"),
    ];
    let buttons = columns(Rect { y: 100.0, h: 40.0, ..CHAT }, pages.len()).zip(pages);
    buttons.fold(None, |chosen, (rect, (page, label))| {
        ui.button(rect, Button::new(ui.tr(label))).then_some(page).or(chosen)
    })
}
