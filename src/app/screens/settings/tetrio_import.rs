//! Asks for TETR.IO's `config.ttc`, and shows what it would change before the player agrees.

use macroquad::input::KeyCode;
use macroquad::math::Rect;

use super::handling_rows::{BUFFERS, DIRECTIONS};
use crate::app::effect::{PlatformEffect, StorageEffect};
use crate::app::input::keys;
use crate::app::model::Model;
use crate::app::navigation::Navigation;
use crate::app::paint::{Style, theme};
use crate::app::screen::{Context, Screen};
use crate::app::ui::{Button, Edit, FINGER, Field, TextInput, Ui, columns};
use crate::controls::{Key, Millis, Scheme};
use crate::locale::{Strings, Text};
use crate::store::{Imported, MovedKey, Settings, Taken, TetrioConfig};

const MAX_PATH: usize = 1000;

pub struct TetrioImport {
    path: Field,
    offer: Option<(TetrioConfig, Imported)>,
}

#[derive(Clone)]
pub enum Message {
    Edit(Edit),
    Open,
    Import,
    Close,
}

impl TetrioImport {
    pub fn asking() -> Self {
        Self { path: Field::new("", MAX_PATH), offer: None }
    }

    pub fn offering(config: &TetrioConfig, own: &Settings) -> Self {
        Self { offer: Some((config.clone(), config.applied_to(own))), ..Self::asking() }
    }

    fn ask(&self, ui: &mut Ui<Message>, inside: Rect) {
        let mut row = Rect { h: FINGER, ..inside };
        if !ui.is_browser() {
            let hint = &ui.tr(Text::TetrioPath);
            let input =
                TextInput { field: &self.path, hint, is_default: true, submit: Message::Open };
            ui.text_input("path", row, input, Message::Edit);
            row.y += FINGER + 8.0;
        }
        let can_open = ui.is_browser() || !self.path.text().trim().is_empty();
        ui.button(row, Button::new(Text::ReplaysOpen).enabled(can_open), Message::Open);
        let note = Rect { y: row.bottom() + 16.0, ..inside };
        ui.canvas.paragraph(&ui.tr(Text::TetrioAbout), note, Style::sized(17.0).color(theme::DIM));
        ui.back_button(inside, Message::Close);
    }
}

impl Screen for TetrioImport {
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Edit(edit) => cx.edit(&mut self.path, edit),
            Message::Open if cx.model.environment.is_browser => {
                cx.perform(PlatformEffect::AskForFile)
            }
            Message::Open if self.path.text().trim().is_empty() => {}
            Message::Open => cx.perform(StorageEffect::ReadTetrio(self.path.text().into())),
            Message::Import => {
                // A setting such as fullscreen may have changed since the offer was made.
                if let Some((config, _)) = &self.offer {
                    cx.model.settings = config.applied_to(&cx.model.settings).settings;
                }
                cx.perform(StorageEffect::SaveSettings);
                cx.navigate(Navigation::Back);
            }
            Message::Close => cx.navigate(Navigation::Back),
        }
    }

    fn view(&self, ui: &mut Ui<Message>, _: &Model) {
        let inside = ui.page(900.0, &ui.tr(Text::TetrioTitle));
        let Some((_, imported)) = &self.offer else { return self.ask(ui, inside) };
        let (body, footer) = ui.body_and_footer(inside);
        ui.scroll("offer", body, |ui, area| report(&mut ui.painter(), area, imported));
        let buttons = ui.closing_buttons(footer);
        let places = Vec::from_iter(columns(buttons, 2));
        ui.button(
            places[0],
            Button::new(Text::ButtonCancel).hotkey(KeyCode::Escape),
            Message::Close,
        );
        ui.button(places[1], Button::new(Text::TransferImport).main(), Message::Import);
    }
}

/// Draws from the top of `area`, and returns where it ends.
fn report(ui: &mut Ui, area: Rect, imported: &Imported) -> f32 {
    let Imported { settings, taken, moved, left_out } = imported;
    let strings = ui.strings;
    let taken = taken.iter().filter_map(|&it| taken_line(it, settings, strings));
    let moved = moved.iter().map(|MovedKey { control, from, to }| {
        format!("{}: {} → {}", strings.control(*control), caps(from), caps(to))
    });
    let (across, mut y) = (if ui.canvas.is_upright() { 1 } else { 2 }, area.y);
    for (title, lines, across, color) in [
        (Text::TetrioMoved, Vec::from_iter(moved), across, theme::TEXT),
        (Text::TetrioTaken, Vec::from_iter(taken), across, theme::TEXT),
        (
            Text::TetrioLeftOut,
            Vec::from_iter(Some(left_out.join(", ")).filter(|it| !it.is_empty())),
            1,
            theme::DIM,
        ),
    ] {
        if lines.is_empty() {
            continue;
        }
        let heading = Style::sized(17.0).bold().color(theme::ACCENT);
        y += ui.canvas.paragraph(&ui.tr(title), Rect { y, ..area }, heading);
        let mut end = y;
        for (mut place, lines) in
            columns(Rect { y, ..area }, across).zip(lines.chunks(lines.len().div_ceil(across)))
        {
            for line in lines {
                place.y += ui.canvas.paragraph(line, place, Style::sized(16.0).color(color));
            }
            end = end.max(place.y);
        }
        y = end + 10.0;
    }
    y
}

fn caps(bound: &[Key]) -> String {
    Vec::from_iter(bound.iter().copied().map(keys::cap)).join(", ")
}

fn taken_line(taken: Taken, settings: &Settings, strings: &Strings) -> Option<String> {
    let (handling, sound) = (settings.handling, settings.sound);
    let time = |unit, time: Millis| strings.with(unit, time.rounded());
    let switch = |is_on| strings.get(if is_on { Text::ValueOn } else { Text::ValueOff });
    let buffer = |buffer| strings.get(BUFFERS[buffer as usize].1);
    let (label, value) = match taken {
        Taken::Das => (Text::HandlingDas, time(Text::UnitMs, handling.das_ms)),
        Taken::Arr => (Text::HandlingArr, time(Text::UnitMsOrInstant, handling.arr_ms)),
        Taken::DasCut => (Text::HandlingDasCut, time(Text::UnitMsOrOff, handling.das_cut_ms)),
        Taken::CancelDas => (Text::HandlingCancelDas, switch(handling.cancel_das)),
        Taken::SoftDropTime => {
            (Text::HandlingSoftDrop, time(Text::UnitMsOrInstant, handling.soft_drop_ms))
        }
        Taken::SoftDropFactor => {
            let factor = Some(handling.soft_drop_factor).filter(|&factor| factor > 0)?;
            (Text::HandlingSoftDropFactor, strings.with(Text::UnitFactorOrOff, factor))
        }
        Taken::SoftDropFirst => (Text::HandlingSoftDropFirst, switch(handling.soft_drop_first)),
        Taken::DropGuard => {
            (Text::HandlingDropGuard, time(Text::UnitMsOrOff, handling.drop_guard_ms))
        }
        Taken::BufferTurn => (Text::HandlingBufferTurn, buffer(handling.buffer_turn)),
        Taken::BufferHold => (Text::HandlingBufferHold, buffer(handling.buffer_hold)),
        Taken::UpTurns => (Text::HandlingUp, strings.get(DIRECTIONS[handling.up_turns as usize].1)),
        Taken::Music => (Text::SettingsMusic, strings.with(Text::UnitPercent, sound.music)),
        Taken::Effects => (Text::SettingsEffects, strings.with(Text::UnitPercent, sound.effects)),
        Taken::Muted => (Text::ControlMute, switch(sound.muted)),
        Taken::Keys(control) => {
            let bound = Some(settings.keymap(Scheme::Keyboard).keys(control))
                .filter(|it| !it.is_empty())?;
            return Some(format!("{}: {}", strings.control(control), caps(bound)));
        }
    };
    Some(format!("{}: {value}", strings.get(label)))
}
