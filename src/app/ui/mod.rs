//! The few widgets that every screen is made of. They are drawn and asked in one call, and work by
//! finger, mouse, keyboard and gamepad: arrows and Tab move the focus, Space and Enter press.

mod badges;
mod dialog;
mod field;
mod focus;
mod form;
mod hints;
mod pager;
mod places;
mod soft_keyboard;
mod tabs;
mod widgets;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Duration;

pub use field::Field;
pub use form::{Form, cycled};
use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Rect, Vec2};
pub use pager::Pager;
pub use places::{FINGER, after, below, columns, foot, inset, rows, stack};
pub use widgets::Button;

use self::focus::Focus;
use self::soft_keyboard::SoftKeyboard;
use super::Strings;
use super::input::{Device, Event, Pointer, Press};
use super::paint::Canvas;
use super::paint::theme::Palette;
use super::sound::{Cue, Tune};
use crate::store::{Control, Settings};
use crate::text::Name;

#[derive(Clone, Copy)]
pub struct Clipboard {
    pub read: fn() -> Option<String>,
    pub write: fn(&str),
}

/// Where text is being typed.
#[derive(Clone, Copy)]
pub struct Caret {
    pub at: Vec2,
    /// Whether nothing but typing can be done meanwhile.
    pub is_modal: bool,
    /// The one device that types, while the others play on.
    pub typist: Option<Device>,
}

/// What the window's surroundings are asked to do after a frame.
#[derive(Default)]
pub struct Requests {
    pub caret: Option<Caret>,
    pub cues: Vec<Cue>,
    pub tune: Option<Tune>,
    /// A board is being played or watched, which needs every frame and every key at once.
    pub is_in_play: bool,
    /// A replay that the browser is to hand to the player.
    pub download: Option<PathBuf>,
    /// The browser is to ask the player for a replay, and show it.
    pub wants_replay_file: bool,
}

pub struct Ui {
    pub canvas: Canvas,
    /// Those in force. The strings and the palette follow them.
    pub settings: Settings,
    pub strings: Strings,
    pub palette: Palette,
    pub now: Duration,
    /// When the player last did anything.
    pub touched_at: Duration,
    /// This frame's events that nothing has used yet.
    pub events: Vec<Event>,
    /// The one that was last used.
    pub device: Device,
    /// The gamepads that have been pressed, and so are known to be there.
    pub known_pads: BTreeSet<u8>,
    pub requests: Requests,
    pub clipboard: Clipboard,
    /// False while drawing what lies under a dialog.
    pub is_live: bool,
    /// A page cannot quit, and its files have no path that the player could use.
    pub is_browser: bool,
    pub page_input: super::page_input::PageInput,
    is_touch: bool,
    /// This frame's widgets.
    #[cfg(test)]
    pub targets: Vec<Rect>,
    pointer: Pointer,
    /// The widget on which the mouse button went down, for as long as it stays down.
    dragged: Option<Rect>,
    focus: Focus,
    soft_keyboard: SoftKeyboard,
}

impl Ui {
    pub fn new(settings: Settings, clipboard: Clipboard) -> Self {
        let (now, events, device, known_pads, requests, pointer, dragged, focus, soft_keyboard) =
            Default::default();
        let (canvas, strings) = (Canvas::new(), Strings::new(settings.language));
        let (palette, is_live) = (Palette::USUAL, true);
        Self {
            canvas,
            settings,
            strings,
            palette,
            now,
            touched_at: now,
            events,
            device,
            known_pads,
            requests,
            clipboard,
            is_live,
            is_browser: cfg!(target_family = "wasm"),
            page_input: Default::default(),
            is_touch: false,
            #[cfg(test)]
            targets: Vec::new(),
            pointer,
            dragged,
            focus,
            soft_keyboard,
        }
    }

    pub fn begin_frame(&mut self, events: Vec<Event>, pointer: Pointer, now: Duration) {
        if self.strings.language != self.settings.language {
            self.strings = Strings::new(self.settings.language);
        }
        self.palette =
            if self.settings.display.colour_blind { Palette::COLOUR_BLIND } else { Palette::USUAL };
        let pointer = Pointer { at: self.canvas.to_stage(pointer.at), ..pointer };
        let has_pointed = std::mem::replace(&mut self.pointer, pointer) != pointer;
        if has_pointed || !events.is_empty() {
            self.touched_at = now;
        }
        self.is_touch |= has_pointed && pointer.is_finger;
        self.dragged.take_if(|_| !pointer.is_down);
        for event in &events {
            match event {
                Event::Down(press) => {
                    // A phone's own keyboard sends keys too, while a field is active.
                    self.is_touch &=
                        press.device == Device::Keyboard && self.requests.caret.is_some();
                    self.device = press.device;
                }
                Event::Click(..) => {
                    (self.device, self.is_touch) = (Device::Keyboard, pointer.is_finger);
                }
                _ => {}
            }
        }
        if let Device::Pad(number) = self.device {
            self.known_pads.insert(number);
        }
        #[cfg(test)]
        self.targets.clear();
        self.requests.cues.clear();
        self.events =
            events.into_iter().filter_map(|event| self.work_soft_keyboard(event)).collect();
        self.requests =
            Requests { cues: std::mem::take(&mut self.requests.cues), ..Requests::default() };
        (self.now, self.is_live) = (now, true);
    }

    pub fn end_frame(&mut self) {
        self.draw_soft_keyboard();
        if self.focus.end_frame(&self.events) {
            self.play(Cue::Focus);
        }
    }

    /// On a device that has no mouse, before the first touch.
    #[cfg(target_family = "wasm")]
    pub fn expect_touch(&mut self) {
        self.is_touch = true;
    }

    /// Whether the player last used a finger, and so has no use for hints about keys.
    pub fn is_touch(&self) -> bool {
        self.is_touch
    }

    /// Whichever of the two suits the window.
    pub fn by_shape<T>(&self, wide: T, upright: T) -> T {
        if self.canvas.is_upright() { upright } else { wide }
    }

    pub fn nickname(&self) -> Name {
        let stand_in = || self.tr("default-name").parse().expect("it is not blank");
        self.settings.nickname.clone().unwrap_or_else(stand_in)
    }

    pub fn play(&mut self, cue: Cue) {
        // After a stall, many frames' events come at once.
        if !self.requests.cues.contains(&cue) {
            self.requests.cues.push(cue);
        }
    }

    /// Whether anything may move for the eye alone.
    pub fn has_motion(&self) -> bool {
        !self.settings.display.reduced_motion
    }

    /// The time for what drifts and pulses, which stands still under reduced motion.
    pub fn seconds(&self) -> f32 {
        if self.has_motion() { (self.now.as_secs_f64() % 36_000.0) as f32 } else { 0.0 }
    }

    pub fn tr(&self, key: &str) -> String {
        self.strings.get(key, &[])
    }

    /// Uses up the first event that `pick` makes something of.
    pub fn take<T>(&mut self, mut pick: impl FnMut(&Event) -> Option<T>) -> Option<T> {
        let events = self.events.iter().enumerate().filter(|_| self.is_live);
        let (index, picked) = { events }.find_map(|(index, event)| Some((index, pick(event)?)))?;
        self.events.remove(index);
        Some(picked)
    }

    /// A fresh press of `key` by itself.
    pub fn pressed(&mut self, key: KeyCode) -> bool {
        let is_it = |press: &Press| press.key == key && !press.is_repeat && !press.command;
        self.take(|event| matches!(event, Event::Down(press) if is_it(press)).then_some(()))
            .is_some()
    }

    /// The same, or a repeat.
    pub fn pressed_or_held(&mut self, key: KeyCode) -> bool {
        self.take(|event| matches!(event, Event::Down(press) if press.key == key).then_some(()))
            .is_some()
    }

    /// A fresh press of a key that is bound to `control`.
    pub fn asked_for(&mut self, control: Control) -> bool {
        let is_it = |event: &&Event| matches!(event, Event::Down(press) if !press.is_repeat && press.control(&self.settings) == Some(control));
        let found = self.events.iter().find(is_it).copied();
        found.is_some_and(|found| self.take(|event| (*event == found).then_some(())).is_some())
    }

    /// In a game, a gamepad's B is no Esc.
    pub fn asked_for_menu(&mut self) -> bool {
        self.asked_for(Control::Menu)
            || self.device == Device::Keyboard && self.pressed(KeyCode::Escape)
    }

    /// How far along `track` the mouse is, from a click in `area` until its button is let go.
    pub fn dragged_along(&mut self, area: Rect, track: Rect) -> Option<f32> {
        let is_clicked = self.clicked(MouseButton::Left, area);
        self.is_dragged(area, is_clicked)
            .then(|| ((self.pointer.at.x - track.x) / track.w).clamp(0.0, 1.0))
    }

    pub fn clicked(&mut self, button: MouseButton, rect: Rect) -> bool {
        let is_inside = |pixel| rect.contains(self.canvas.to_stage(pixel));
        let click =
            self.events.iter().copied().find(
                |event| matches!(*event, Event::Click(b, at) if b == button && is_inside(at)),
            );
        click.is_some_and(|click| self.take(|event| (*event == click).then_some(())).is_some())
    }

    pub fn is_hovered(&self, rect: Rect) -> bool {
        // A finger that has been lifted is nowhere.
        let is_pointing =
            self.device == Device::Keyboard && (!self.is_touch || self.pointer.is_down);
        self.is_live && is_pointing && rect.contains(self.pointer.at)
    }

    /// Moves the focus to the widget in `rect`.
    pub fn focus(&mut self, rect: Rect) {
        self.focus.current = Some(rect);
    }

    /// For a new screen, whose widgets may lie where others did.
    pub fn reset_focus(&mut self) {
        self.focus = Focus::default();
    }

    /// Whether the widget in `rect` is being dragged, from the frame in which it `is_clicked` on.
    fn is_dragged(&mut self, rect: Rect, is_clicked: bool) -> bool {
        self.dragged = if is_clicked { Some(rect) } else { self.dragged };
        self.dragged == Some(rect)
    }

    /// Lets the widget in `rect` take the focus, and says whether it has it.
    fn offer_focus(&mut self, rect: Rect, is_default: bool) -> bool {
        #[cfg(test)]
        self.targets.extend(self.is_live.then_some(rect));
        self.is_live && self.focus.offer(rect, is_default)
    }
}
