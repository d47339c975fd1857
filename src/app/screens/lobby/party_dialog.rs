//! Who plays at this computer, with which device and for which team.

use macroquad::math::{Rect, Vec2, vec2};
use stackmates_room::RoomState;
use stackmates_sim::{Rules, Seat, Team};

use super::message::{Message, PartyMessage};
use crate::app::input::{DEVICES, Device, Party};
use crate::app::model::Model;
use crate::app::navigation::Navigation;
use crate::app::paint::{Art, Style, theme};
use crate::app::screen::Context;
use crate::app::ui::{Button, FINGER, Form, Ui, after, cycled};
use crate::controls::Scheme;
use crate::locale::Text;
use crate::session::{RoomCommand, RoomSnapshot};

/// Where one person's widgets are, from the corner of their entry.
struct Layout {
    name: Rect,
    device: Rect,
    team: Rect,
    remove: Rect,
    keys: Rect,
    height: f32,
}

const WIDTH: f32 = 1160.0;

impl Layout {
    fn new<M: 'static>(ui: &Ui<M>) -> Self {
        let width = ui.dialog_room(WIDTH);
        let wide = Self {
            name: Rect::new(0.0, 0.0, 316.0, 42.0),
            device: Rect::new(328.0, 0.0, 340.0, 42.0),
            team: Rect::new(680.0, 0.0, 260.0, 42.0),
            remove: Rect::new(952.0, 0.0, 152.0, 42.0),
            keys: Rect::new(0.0, 46.0, width, 30.0),
            height: 84.0,
        };
        let compact = Self {
            name: Rect::new(0.0, 0.0, width - 108.0, FINGER),
            device: Rect::new(0.0, 56.0, width, FINGER),
            team: Rect::new(0.0, 112.0, width, FINGER),
            remove: Rect::new(width - 100.0, 0.0, 100.0, FINGER),
            keys: Rect::new(0.0, 164.0, width, 34.0),
            height: 210.0,
        };
        ui.by_shape(wide, compact)
    }
}

fn has_free_seat(party: &Party, room: &RoomSnapshot) -> bool {
    party.devices.len() < Seat::COUNT
        && room.state.as_ref().is_some_and(|state| state.seated().count() < Seat::COUNT)
}

/// Prepares for the dialog. A player who opens it alone wants a companion, so one is added at once.
pub(super) fn open(room: &RoomSnapshot, model: &mut Model) {
    if !model.party.is_shared() && has_free_seat(&model.party, room) {
        model.party.devices[0] = model.environment.device;
        add(model);
    }
}

pub(super) fn update(message: PartyMessage, cx: &mut Context) {
    match message {
        PartyMessage::Add => add(cx.model),
        PartyMessage::Remove(person) => cx.model.party.remove(person),
        PartyMessage::Rename(person) => {
            cx.navigate(Navigation::RenameCompanion(cx.model.party.companions[person - 1].0))
        }
        PartyMessage::SetDevice(person, device) => cx.model.party.devices[person] = device,
    }
}

fn add(model: &mut Model) {
    let name = model.default_name().numbered(model.party.devices.len() as u32 + 1);
    model.party.add(None, name, Device::Keyboard);
}

pub(super) fn view(ui: &mut Ui<Message>, model: &Model, room: &RoomSnapshot, state: &RoomState) {
    let (layout, party) = (Layout::new(ui), &model.party);
    let height = party.devices.len() as f32 * layout.height;
    let inside = ui.dialog(WIDTH, 160.0 + height, &ui.tr(Text::PartyTitle));
    let (body, bottom) = ui.body_and_footer(inside);
    ui.scroll("people", body, |ui, area| {
        entries(ui, area, model, (room, state));
        area.y + height
    });
    let width = ui.by_shape(240.0, bottom.w / 2.0 - 4.0);
    let left = Rect { w: width, ..bottom };
    match has_free_seat(party, room) {
        true => ui.button(left, Button::new(Text::PartyAdd), Message::Party(PartyMessage::Add)),
        false => ui.canvas.label(&ui.tr(Text::PartyFull), left, Style::SMALL),
    }
    if let Device::Pad(number) = ui.device() {
        let note = ui.strings.with(Text::PartyYourPad, number + 1);
        let under_title = Rect { y: inside.y - 16.0, h: 16.0, ..inside };
        let (place, size) = ui.by_shape((bottom, 16.0), (under_title, 13.0));
        ui.canvas.text(&note, place, Style::sized(size).color(theme::DIM).centred());
    }
    ui.done_button(after(bottom, bottom.w - width), Message::CloseDialog);
}

fn entries(
    ui: &mut Ui<Message>,
    area: Rect,
    model: &Model,
    (room, state): (&RoomSnapshot, &RoomState),
) {
    let (layout, party) = (Layout::new(ui), &model.party);
    for person in 0..party.devices.len() {
        let corner = area.point() + vec2(0.0, person as f32 * layout.height);
        person_entry(&mut ui.part(person, Message::Party), corner, person, model, &state.rules);
        let rect = layout.team.offset(corner);
        match party.seat_of(person, room).and_then(|seat| Some((seat, state.seat(seat)?.team))) {
            Some((seat, team)) => {
                let shown = ui.strings.team(team);
                let ui =
                    ui.part(person, move |team| Message::Room(RoomCommand::SetTeam(seat, team)));
                let mut form = Form::new(ui, team, rect, (rect.w - 90.0).min(220.0));
                form.stepper(Text::SeatTeam, &shown, |it, step| {
                    *it = cycled(&Team::ALL, team, step)
                });
            }
            None => {
                _ = ui.canvas.text(
                    &ui.tr(Text::PartyNoSeat),
                    rect,
                    Style::BODY.color(theme::HARM).centred(),
                )
            }
        }
        if person > 0 {
            let remove = Button::named(("remove", person)).label(Text::PartyRemove);
            ui.button(
                layout.remove.offset(corner),
                remove,
                Message::Party(PartyMessage::Remove(person)),
            );
        }
    }
}

/// Draws one person's name, device and keys.
fn person_entry(
    ui: &mut Ui<PartyMessage>,
    corner: Vec2,
    person: usize,
    model: &Model,
    rules: &Rules,
) {
    let (layout, party) = (Layout::new(ui), &model.party);
    let name = layout.name.offset(corner);
    if let Some(index) = person.checked_sub(1) {
        let button = Button::named("name").literal(party.companions[index].1.to_string());
        ui.button(name, button.art(Art::Keyboard, theme::DIM), PartyMessage::Rename(person));
    } else {
        ui.canvas.name(model.nickname().as_str(), after(name, 10.0), Style::BODY.bold());
    }
    let (device, scheme) = (party.devices[person], party.scheme(person));
    let shown = match (device, scheme) {
        (Device::Pad(number), _) => ui.strings.with(Text::PartyPad, number + 1),
        (_, Scheme::Keyboard) => ui.tr(Text::SettingsKeyboard),
        (_, half) => {
            ui.tr(if half == Scheme::LeftHalf { Text::PartyLeft } else { Text::PartyRight })
        }
    };
    let choices = Vec::from_iter(
        DEVICES.into_iter().filter(|&other| other == device || party.is_free(other)),
    );
    let device_ui = ui.part("device", move |device| PartyMessage::SetDevice(person, device));
    Form::new(device_ui, device, layout.device.offset(corner), 210.0).stepper(
        Text::PartyDevice,
        &shown,
        |it, step| *it = cycled(&choices, device, step),
    );
    let below = layout.keys.offset(corner);
    match device {
        Device::Pad(number) if !model.known_pads.contains(&number) => {
            let text = ui.strings.with(Text::PartyUnheardPad, number + 1);
            ui.canvas.name(&text, below, Style::SMALL.color(theme::HARM).centred());
        }
        Device::Keyboard if person > 0 && ui.is_touch() => {
            ui.canvas.name(
                &ui.tr(Text::PartyNeedsKeys),
                below,
                Style::SMALL.color(theme::ACCENT).centred(),
            );
        }
        _ => ui.key_hints(ui.board_hints(scheme, rules), below),
    }
}
