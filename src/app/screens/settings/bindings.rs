//! Which keys do what.

use std::time::Duration;

use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Rect, vec2};

use super::reset_place;
use crate::app::input::{Event, keys};
use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Button, FINGER, Pager, Ui, after, below, columns, foot, inset, stack};
use crate::store::{Control, Key, Keymap, Scheme};

/// Every button of a gamepad can be bound, so none is left to cancel with.
const CAPTURE_TIME: Duration = Duration::from_secs(5);

struct Layout {
    columns: usize,
    rows: usize,
    row_height: f32,
    label_width: f32,
}

const WIDE: Layout = Layout { columns: 2, rows: 13, row_height: 32.0, label_width: 236.0 };
const UPRIGHT: Layout = Layout { columns: 1, rows: 8, row_height: FINGER, label_width: 160.0 };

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
    pager: Pager,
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
    pub fn capture(&mut self, ui: &mut Ui, page: Rect) {
        self.waiting.take_if(|waiting| ui.now >= waiting.1);
        let Some((slot, _)) = self.waiting else { return };
        if self.offers_clearing(ui) && ui.clicked(MouseButton::Left, reset_place(ui, page)) {
            slot.bind(ui, None);
            self.waiting = None;
        }
        let answer = ui.take(|event| match *event {
            Event::Down(press) if press.is_repeat => None,
            Event::Down(press) => Some(press.name.filter(|&key| slot.scheme.has(key))),
            Event::Click(..) => Some(None),
            _ => None,
        });
        if let Some(key) = answer.flatten() {
            slot.bind(ui, Some(key));
        }
        self.waiting.take_if(|_| answer.is_some());
        ui.events.clear();
    }

    pub fn frame(&mut self, ui: &mut Ui, page: Rect, scheme: Scheme) {
        let (layout, controls) = (ui.by_shape(WIDE, UPRIGHT), Vec::from_iter(scheme.controls()));
        let reset = reset_place(ui, page);
        let shown =
            ui.pager(foot(page, reset.h), &mut self.pager, &controls, layout.columns * layout.rows);
        let tops = columns(Rect { h: layout.row_height, ..page }, layout.columns);
        for (row, &control) in tops.flat_map(|top| stack(top).take(layout.rows)).zip(shown) {
            let label = Rect { w: layout.label_width, ..after(row, 12.0) };
            ui.canvas.name(&ui.strings.control(control), label, Style::sized(17.0));
            for (index, rect) in
                columns(after(row, label.w + 20.0), Keymap::KEYS_A_CONTROL).enumerate()
            {
                self.slot(ui, rect, Slot { scheme, control, index });
            }
        }
        let label = if self.offers_clearing(ui) { "keys-clear" } else { "settings-reset" };
        if ui.button(reset, Button::new(ui.tr(label))) {
            *ui.settings.keymap_mut(scheme) = Keymap::usual(scheme);
        }
        let note =
            ui.by_shape(after(foot(page, reset.h), 260.0), Rect { h: 60.0, ..foot(page, 116.0) });
        match (self.waiting, conflict(ui, scheme)) {
            (Some((slot, _)), _) => {
                let prompt =
                    if scheme == Scheme::Gamepad { "keys-press-button" } else { "keys-press-key" };
                let text = ui.strings.with(prompt, ui.strings.control(slot.control));
                ui.canvas.name(&text, note, Style::BODY.color(theme::ACCENT).centred());
            }
            (None, Some(text)) => {
                ui.canvas.name(&text, note, Style::BODY.color(theme::HARM).centred());
            }
            (None, None) if scheme.is_half() && ui.canvas.is_upright() => {
                ui.canvas.name(&ui.tr("keys-half-about"), note, Style::SMALL);
            }
            (None, None) => {
                if scheme.is_half() {
                    let place = below(after(page, page.w / 2.0 + 18.0), 260.0);
                    ui.canvas.paragraph(&ui.tr("keys-half-about"), place, Style::SMALL);
                }
                let hints = [(KeyCode::Space, "keys-bind"), (KeyCode::Backspace, "keys-clear")];
                ui.key_hints(hints.map(|(key, label)| (ui.menu_caps(&[key]), label)).into(), note);
            }
        }
    }

    /// A finger has neither Backspace nor a right button, so it gets a button while a slot waits.
    fn offers_clearing(&self, ui: &Ui) -> bool {
        self.waiting.is_some() && ui.is_touch()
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
            inset(rect, if is_shared { 14.0 } else { 4.0 }, 0.0),
            Style::sized(16.0).bold().color(ink).centred(),
        );
        if is_shared {
            ui.canvas.art(Art::Attack, vec2(rect.x + 10.0, rect.center().y), 14.0, ink);
        }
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
