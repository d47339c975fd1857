//! The page on which keys and buttons are bound to controls.

use crate::locale::Text;
use std::time::Duration;

use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Rect, vec2};

use super::reset::{ask_to_reset, reset_place};
use crate::app::input::{InputEvent, keys};
use crate::app::navigation::Navigation;
use crate::app::paint::{Art, Style, theme};
use crate::app::screen::{Capture, Context};
use crate::app::ui::{Button, FINGER, Ui, after, below, columns, foot, inset, stack};
use crate::controls::{Control, Key, Keymap, Scheme};

/// A gamepad's slot stops waiting by itself, because a gamepad has no button left to cancel with.
const CAPTURE_TIME: Duration = Duration::from_secs(5);

/// How many controls a wide stage has in each of its two columns.
const COLUMN_LENGTH: usize = 14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Slot {
    scheme: Scheme,
    control: Control,
    index: usize,
}

#[derive(Default)]
pub struct Bindings {
    /// The slot that waits for a key, and until when.
    waiting: Option<(Slot, Duration)>,
}

#[derive(Clone)]
pub enum Message {
    /// Makes the slot wait for a key.
    Choose(Slot),
    /// Puts a key into the slot, or with `None` empties it.
    Bind(Slot, Option<Key>),
    Cancel,
    Reset(Scheme),
}

impl Bindings {
    /// Captures every key while a slot is waiting for one.
    pub fn capture(&self, event: &InputEvent) -> Capture<Message> {
        let Some((slot, _)) = self.waiting else { return Capture::Pass };
        match event {
            InputEvent::KeyDown(press) if !press.is_repeat => {
                let key = press.name.filter(|&key| slot.scheme.has(key));
                Capture::Send(key.map_or(Message::Cancel, |key| Message::Bind(slot, Some(key))))
            }
            InputEvent::Click(MouseButton::Left, _) => Capture::Pass,
            InputEvent::Click(..) => Capture::Send(Message::Cancel),
            _ => Capture::Swallow,
        }
    }

    pub fn update(&mut self, message: Message, cx: &mut Context) {
        self.waiting = None;
        match message {
            Message::Choose(slot) => self.waiting = Some((slot, cx.now() + CAPTURE_TIME)),
            Message::Bind(slot, key) => {
                cx.model.settings.keymap_mut(slot.scheme).bind(slot.control, slot.index, key)
            }
            Message::Cancel => {}
            Message::Reset(scheme) => ask_to_reset(Navigation::RestoreKeys(scheme), cx),
        }
    }

    pub fn tick(&mut self, now: Duration) {
        self.waiting.take_if(|(slot, until)| slot.scheme == Scheme::Gamepad && now >= *until);
    }

    /// While a slot waits, a click anywhere ends the wait. Call this before adding any widget.
    pub fn catch_clicks(&self, ui: &mut Ui<Message>, page: Rect) {
        let Some((slot, _)) = self.waiting else { return };
        if self.offers_clearing(ui) {
            ui.on_click(clear_place(ui, page), Message::Bind(slot, None));
        }
        ui.on_click(ui.canvas.window(), Message::Cancel);
    }

    pub fn view(&self, ui: &mut Ui<Message>, page: Rect, scheme: Scheme) {
        let (body, _) = ui.body_and_footer(page);
        ui.scroll(scheme, body, |ui, area| self.list(ui, area, scheme));
        let reset = reset_place(ui, page);
        ui.button(reset, Button::new(Text::SettingsReset), Message::Reset(scheme));
        let mut note = after(foot(page, reset.h), reset.w + ui.by_shape(20.0, 8.0));
        if let Some((slot, _)) = self.waiting.filter(|_| self.offers_clearing(ui)) {
            let place = clear_place(ui, page);
            ui.button(place, Button::new(Text::KeysClear), Message::Bind(slot, None));
            note.w = place.x - 8.0 - note.x;
        }
        match (self.waiting, conflict(ui, scheme)) {
            (Some((slot, _)), _) => {
                let prompt = if scheme == Scheme::Gamepad {
                    Text::KeysPressButton
                } else {
                    Text::KeysPressKey
                };
                let text = ui.strings.with(prompt, ui.strings.control(slot.control));
                ui.canvas.name(&text, note, Style::BODY.color(theme::ACCENT).centred());
            }
            (None, Some(text)) => {
                ui.canvas.name(&text, note, Style::BODY.color(theme::HARM).centred());
            }
            (None, None) => {
                let hints =
                    [(KeyCode::Space, Text::KeysBind), (KeyCode::Backspace, Text::KeysClear)];
                ui.key_hints(hints.map(|(key, label)| (ui.menu_caps(&[key]), label)).into(), note);
            }
        }
    }

    /// Draws each control with its keys from the top of `area`, and returns where they end.
    fn list(&self, ui: &mut Ui<Message>, area: Rect, scheme: Scheme) -> f32 {
        let (count, length, h, label_width) =
            ui.by_shape((2, COLUMN_LENGTH, 29.0, 236.0), (1, usize::MAX, FINGER, area.w * 0.36));
        let places = columns(Rect { h, ..area }, count).flat_map(|top| stack(top).take(length));
        let mut end = area.y;
        for (row, control) in places.zip(scheme.controls()) {
            let label = Rect { w: label_width, ..after(row, ui.by_shape(12.0, 0.0)) };
            ui.canvas.label(&ui.strings.control(control), label, Style::sized(17.0));
            let slots =
                columns(after(row, label.right() - row.x + 8.0), Keymap::MAX_KEYS_PER_CONTROL);
            for (index, rect) in slots.enumerate() {
                self.slot(ui, rect, Slot { scheme, control, index });
            }
            end = end.max(row.bottom());
        }
        if scheme.is_half() {
            let place = ui.by_shape(
                below(after(area, area.w / 2.0 + 18.0), 300.0),
                Rect { y: end + 8.0, ..area },
            );
            end = end.max(
                place.y + ui.canvas.paragraph(&ui.tr(Text::KeysHalfAbout), place, Style::SMALL),
            );
        }
        end
    }

    /// Returns whether to show a button that clears the waiting slot. Touch has neither Backspace
    /// nor a right click.
    fn offers_clearing(&self, ui: &Ui<Message>) -> bool {
        self.waiting.is_some() && ui.is_touch()
    }

    fn slot(&self, ui: &mut Ui<Message>, rect: Rect, slot: Slot) {
        let has_focus =
            ui.pressable_with_focus((slot.control, slot.index), rect, Message::Choose(slot));
        if has_focus {
            ui.on_key(KeyCode::Backspace, Message::Bind(slot, None));
            ui.on_key(KeyCode::Delete, Message::Bind(slot, None));
        }
        ui.on_right_click(rect, Message::Bind(slot, None));
        let key = ui.settings().keymap(slot.scheme).keys(slot.control).get(slot.index).copied();
        let is_shared = key.is_some_and(|key| ui.settings().bindings(slot.scheme, key).count() > 1);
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
        ui.canvas.name(
            &text,
            inset(rect, if is_shared { ui.by_shape(14.0, 2.0) } else { 2.0 }, 0.0),
            Style::sized(16.0).bold().color(ink).centred(),
        );
        if is_shared {
            ui.canvas.art(
                Art::Attack,
                vec2(rect.x + 10.0, ui.by_shape(rect.center().y, rect.y + 10.0)),
                14.0,
                ink,
            );
        }
    }
}

/// Returns the place of the button that clears a slot, well away from the one that resets them all.
fn clear_place(ui: &Ui<Message>, page: Rect) -> Rect {
    let w = ui.by_shape(130.0, 72.0);
    Rect { x: page.right() - w, w, ..reset_place(ui, page) }
}

/// Describes the first key that is bound to two controls.
fn conflict(ui: &Ui<Message>, scheme: Scheme) -> Option<String> {
    let keymap = ui.settings().keymap(scheme);
    Control::all().flat_map(|control| keymap.keys(control)).find_map(|&key| {
        let mut names = ui.settings().bindings(scheme, key).map(|(owner, control)| {
            match ui.strings.control(control) {
                name if owner == scheme => name.into(),
                name => ui.strings.with(Text::KeysOtherHalf, name).into(),
            }
        });
        let (first, second) = (names.next()?, names.next()?);
        Some(ui.strings.format(
            Text::KeysConflict,
            &[("key", keys::cap(key).into()), ("first", first), ("second", second)],
        ))
    })
}
