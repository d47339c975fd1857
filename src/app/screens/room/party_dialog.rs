//! Who plays at this computer, with which device and for which team.

use macroquad::input::KeyCode;
use macroquad::math::Rect;

use crate::app::input::{DEVICES, Device, Party};
use crate::app::paint::{Style, theme};
use crate::app::ui::{Button, Field, Form, Ui, after, cycled};
use crate::room::{Ask, Room, RoomState};
use crate::sim::{Rules, Seat, Team};
use crate::store::Scheme;
use crate::text::Name;

const ROW_STEP: f32 = 84.0;

pub(super) struct PartyDialog {
    /// Of the companions.
    names: Vec<Field>,
}

fn name_field(name: &Name) -> Field {
    Field::new(name.as_str(), Name::MAX_CHARS)
}

fn has_room(party: &Party, room: &Room) -> bool {
    party.devices.len() < Seat::COUNT
        && room.state().is_some_and(|state| state.seated().count() < Seat::COUNT)
}

impl PartyDialog {
    /// Whoever opens it alone wants a second player.
    pub fn new(ui: &Ui, party: &mut Party, room: &Room) -> Self {
        let mut dialog = Self {
            names: party.companions.iter().map(|companion| name_field(&companion.1)).collect(),
        };
        if !party.is_shared() && has_room(party, room) {
            party.devices[0] = ui.device;
            dialog.add(ui, party);
        }
        dialog
    }

    /// Says whether it stays open.
    pub fn frame(
        &mut self,
        ui: &mut Ui,
        party: &mut Party,
        room: &mut Room,
        state: &RoomState,
    ) -> bool {
        let inside =
            ui.dialog(1160.0, 160.0 + party.devices.len() as f32 * ROW_STEP, &ui.tr("party-title"));
        let mut leaver = None;
        for person in 0..party.devices.len() {
            let row = Rect { y: inside.y + person as f32 * ROW_STEP, h: 42.0, ..inside };
            self.person(ui, row, party, person, &state.rules);
            let team = Rect { w: 260.0, ..after(row, 680.0) };
            match party.seat_of(person, room).and_then(|seat| Some((seat, state.place(seat)?))) {
                Some((seat, place)) => {
                    let value = ui.strings.team(place.team);
                    let step = Form::new(ui, team, 170.0).step("seat-team", &value);
                    (step != 0)
                        .then(|| room.ask(Ask::TeamAt(seat, cycled(&Team::ALL, place.team, step))));
                }
                None => {
                    _ = ui.canvas.text(
                        &ui.tr("party-no-seat"),
                        team,
                        Style::BODY.color(theme::HARM).centred(),
                    )
                }
            }
            if person > 0 && ui.button(after(row, 952.0), Button::new(ui.tr("party-remove"))) {
                leaver = Some(person);
            }
        }
        if let Some(person) = leaver {
            party.remove(person);
            self.names.remove(person - 1);
        }
        let bottom = Rect { y: inside.bottom() - 48.0, h: 48.0, w: 240.0, ..inside };
        if ui.button(bottom, Button::new(ui.tr("party-add")).enabled(has_room(party, room))) {
            self.add(ui, party);
        }
        if let Device::Pad(number) = ui.device {
            let note = ui.strings.with("party-your-pad", number + 1);
            ui.canvas.text(&note, Rect { w: inside.w, ..bottom }, Style::SMALL.centred());
        }
        let done = Button::new(ui.tr("button-done")).main().hotkey(KeyCode::Escape);
        !ui.button(Rect { x: inside.right() - bottom.w, ..bottom }, done)
    }

    fn add(&mut self, ui: &Ui, party: &mut Party) {
        let name: Name = ui.tr("default-name").parse().expect("it is not blank");
        let name = name.numbered(party.devices.len() as u32 + 1);
        self.names.push(name_field(&name));
        party.add(None, name, Device::Keyboard);
    }

    fn person(&mut self, ui: &mut Ui, row: Rect, party: &mut Party, person: usize, rules: &Rules) {
        let name = Rect { w: 316.0, ..row };
        if let Some(index) = person.checked_sub(1) {
            ui.field(name, &mut self.names[index], "", false);
            if let Ok(name) = self.names[index].text().parse() {
                party.companions[index].1 = name;
            }
        } else {
            ui.canvas.text(ui.nickname().as_str(), after(name, 10.0), Style::BODY.bold());
        }
        let (device, scheme) = (party.devices[person], party.scheme(person));
        let value = match (device, scheme) {
            (Device::Pad(number), _) => ui.strings.with("party-pad", number + 1),
            (_, Scheme::Keyboard) => ui.tr("settings-keyboard"),
            (_, half) => ui.tr(if half == Scheme::LeftHalf { "party-left" } else { "party-right" }),
        };
        let step = Form::new(ui, Rect { w: 340.0, ..after(row, 328.0) }, 220.0)
            .step("party-device", &value);
        let choices: Vec<_> =
            DEVICES.into_iter().filter(|&other| other == device || party.is_free(other)).collect();
        party.devices[person] = cycled(&choices, device, step);
        let below = Rect { y: row.bottom() + 4.0, h: 30.0, ..row };
        match device {
            Device::Pad(number) if !ui.known_pads.contains(&number) => {
                let text = ui.strings.with("party-unheard-pad", number + 1);
                ui.canvas.text(&text, below, Style::SMALL.color(theme::HARM).centred());
            }
            _ => ui.key_hints(ui.board_hints(scheme, rules), below),
        }
    }
}
