//! Which keys do what.

use std::time::Duration;

use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Rect, vec2};

use crate::app::input::{Event, keys};
use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Button, Ui, after, columns, inset};
use crate::store::{Control, Key, Keymap, Scheme};

/// Every button of a gamepad can be bound, so none is left to cancel with.
const CAPTURE_TIME: Duration = Duration::from_secs(5);
const ROWS: usize = 13;
const ROW_STEP: f32 = 40.0;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Slot {
    scheme: Scheme,
    control: Control,
    index: usize,
}

#[derive(Default)]
pub(super) struct Bindings {
    /// The slot that waits for a key, and until when.
    waiting: Option<(Slot, Duration)>,
}

impl Slot {
    fn key(self, ui: &Ui) -> Option<Key> {
        ui.settings.keymap(self.scheme).keys(self.control).get(self.index).copied()
    }

    fn bind(self, ui: &mut Ui, key: Option<Key>) {
        ui.settings.keymap_mut(self.scheme).bind(self.control, self.index, key);
    }
}

impl Bindings {
    /// Takes the key that a slot waits for, before anything else can.
    pub fn capture(&mut self, ui: &mut Ui) {
        self.waiting.take_if(|waiting| ui.now >= waiting.1);
        let Some((slot, _)) = self.waiting else { return };
        let answer = ui.take(|event| match *event {
            Event::Down(press) if press.is_repeat => None,
            Event::Down(press) => Some(press.name.filter(|&key| slot.scheme.has(key))),
            Event::Click(..) => Some(None),
            _ => None,
        });
        answer.flatten().into_iter().for_each(|key| slot.bind(ui, Some(key)));
        self.waiting.take_if(|_| answer.is_some());
        ui.events.clear();
    }

    pub fn frame(&mut self, ui: &mut Ui, page: Rect, scheme: Scheme) {
        let tops = columns(Rect { h: ROW_STEP - 8.0, ..page }, 2);
        let rows = tops.flat_map(|top| {
            (0..ROWS).map(move |row| Rect { y: top.y + row as f32 * ROW_STEP, ..top })
        });
        for (row, control) in rows.zip(scheme.controls()) {
            let label = Rect { w: 236.0, ..after(row, 12.0) };
            ui.canvas.text(&ui.strings.control(control), label, Style::sized(17.0));
            for (index, rect) in columns(after(row, 256.0), Keymap::KEYS_A_CONTROL).enumerate() {
                self.slot(ui, rect, Slot { scheme, control, index });
            }
        }
        let bottom = Rect { y: page.bottom() - 44.0, h: 44.0, ..page };
        if ui.button(Rect { w: 240.0, ..bottom }, Button::new(ui.tr("settings-reset"))) {
            *ui.settings.keymap_mut(scheme) = Keymap::usual(scheme);
        }
        let note = after(bottom, 260.0);
        match (self.waiting, conflict(ui, scheme)) {
            (Some((slot, _)), _) => {
                let prompt =
                    if scheme == Scheme::Gamepad { "keys-press-button" } else { "keys-press-key" };
                let text = ui.strings.with(prompt, ui.strings.control(slot.control));
                ui.canvas.text(&text, note, Style::BODY.color(theme::ACCENT).centred());
            }
            (None, Some(text)) => {
                ui.canvas.text(&text, note, Style::BODY.color(theme::HARM).centred());
            }
            (None, None) => {
                if scheme.is_half() {
                    let place =
                        Rect { y: page.y + 6.5 * ROW_STEP, ..after(page, page.w / 2.0 + 18.0) };
                    ui.canvas.paragraph(&ui.tr("keys-half-about"), place, Style::SMALL);
                }
                let hints = [(KeyCode::Space, "keys-bind"), (KeyCode::Backspace, "keys-clear")];
                ui.key_hints(hints.map(|(key, label)| (ui.menu_caps(&[key]), label)).into(), note);
            }
        }
    }

    fn slot(&mut self, ui: &mut Ui, rect: Rect, slot: Slot) {
        let (has_focus, is_pressed) = ui.pressable(rect, false);
        let is_cleared =
            has_focus && (ui.pressed(KeyCode::Backspace) || ui.pressed(KeyCode::Delete));
        if is_cleared || ui.clicked(MouseButton::Right, rect) {
            slot.bind(ui, None);
        } else if is_pressed {
            self.waiting = Some((slot, ui.now + CAPTURE_TIME));
            ui.focus(rect);
        }
        let key = slot.key(ui);
        let is_shared = key.is_some_and(|key| ui.settings.bindings(slot.scheme, key).count() > 1);
        let (text, ground, ink) = match key.map(keys::cap) {
            _ if self.waiting.is_some_and(|waiting| waiting.0 == slot) => {
                ("…".into(), theme::ACCENT, theme::WELL)
            }
            Some(cap) if is_shared => (cap, theme::HARM, theme::WELL),
            Some(cap) => (cap, theme::HOVERED, theme::TEXT),
            None => ("+".into(), theme::mix(theme::PANEL, theme::RAISED, 0.5), theme::GREY),
        };
        ui.surface(
            rect,
            theme::mix(ground, theme::TEXT, if ui.is_hovered(rect) { 0.15 } else { 0.0 }),
            has_focus,
        );
        ui.canvas.text(
            &text,
            inset(rect, 14.0, 0.0),
            Style::sized(16.0).bold().color(ink).centred(),
        );
        is_shared
            .then(|| ui.canvas.art(Art::Attack, vec2(rect.x + 10.0, rect.center().y), 14.0, ink));
    }
}

/// The first one, in words.
fn conflict(ui: &Ui, scheme: Scheme) -> Option<String> {
    let keymap = ui.settings.keymap(scheme);
    Control::all().flat_map(|control| keymap.keys(control)).find_map(|&key| {
        let mut names = ui.settings.bindings(scheme, key).map(|(owner, control)| {
            match ui.strings.control(control) {
                name if owner == scheme => name.into(),
                name => ui.strings.with("keys-other-half", name).into(),
            }
        });
        let (first, second) = (names.next()?, names.next()?);
        Some(ui.strings.get(
            "keys-conflict",
            &[("key", keys::cap(key).into()), ("first", first), ("second", second)],
        ))
    })
}
