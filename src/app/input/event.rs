//! The events that the player's devices produce.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::time::Duration;

use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::Vec2;

use super::keys;
use crate::controls::{Control, Key, Scheme};
use crate::session::InputId;
use crate::store::Settings;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Device {
    #[default]
    Keyboard,
    Pad(u8),
}

impl Device {
    pub fn scheme(self) -> Scheme {
        if self == Self::Keyboard { Scheme::Keyboard } else { Scheme::Gamepad }
    }
}

/// A key of the keyboard or a button of a gamepad, with the modifiers that were down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    /// The key's meaning in menus. A gamepad's button is mapped to a key of the keyboard.
    pub key: KeyCode,
    /// The key's name in a keymap.
    pub name: Option<Key>,
    pub device: Device,
    pub is_repeat: bool,
    pub shift: bool,
    /// Ctrl, or Command on a Mac.
    pub command: bool,
}

fn input_id(source: impl Hash) -> InputId {
    InputId(BuildHasherDefault::<DefaultHasher>::new().hash_one(source))
}

impl Press {
    pub fn of(key: KeyCode) -> Self {
        let (is_repeat, shift, command, device) = Default::default();
        Self { key, name: keys::name_of(key), device, is_repeat, shift, command }
    }

    /// Returns the control that the key is bound to when nobody shares its device.
    pub fn control(self, settings: &Settings) -> Option<Control> {
        settings.keymap(self.device.scheme()).controls(self.name?).next()
    }

    /// Returns whether this is a fresh press of `key`, with no Ctrl.
    pub fn is(self, key: KeyCode) -> bool {
        self.key == key && !self.is_repeat && !self.command
    }

    /// Returns whether this opens the menu over a game, where a gamepad's B does not act as Esc.
    pub fn opens_menu(self, settings: &Settings) -> bool {
        !self.is_repeat && self.control(settings) == Some(Control::Menu)
            || self.device == Device::Keyboard && self.is(KeyCode::Escape)
    }

    /// Returns whether this is F1 to F12. These type nothing, so they still work during typing.
    pub fn is_function_key(self) -> bool {
        (KeyCode::F1 as u16..=KeyCode::F12 as u16).contains(&(self.key as u16))
    }

    /// Returns whether an active text field takes this key, rather than the screen around it.
    pub fn is_for_typing(self) -> bool {
        use KeyCode::{Down, Enter, Escape, PageDown, PageUp, Tab, Up};
        !matches!(self.key, Enter | Escape | Tab | Up | Down | PageUp | PageDown)
            && !self.is_function_key()
    }

    /// Returns a value that a press shares with its repeats and its release.
    pub fn id(self) -> InputId {
        input_id((self.key, self.name.map(Key::name), self.device))
    }
}

/// A finger on the screen. The mouse's left button counts as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finger {
    Mouse,
    Touch(u64),
}

impl Finger {
    pub fn id(self) -> InputId {
        input_id(self)
    }
}

/// An input event. Positions are in pixels while it is in the inbox, and in stage units afterwards.
#[derive(Clone, Debug, PartialEq)]
pub enum InputEvent {
    KeyDown(Press),
    KeyUp(Press),
    Typed {
        character: char,
        is_repeat: bool,
    },
    Pasted(String),
    /// The browser's own text field, which lies over the active one, now holds this text. With no
    /// field, it has been pasted on the page.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page has one"))]
    FieldEdited(String),
    /// A click or a tap. Only the other buttons' clicks come from the platform. The left one's are
    /// recognised from the three events below.
    Click(MouseButton, Vec2),
    /// A finger's events have their time, on a clock that is good only for comparing them.
    FingerDown(Finger, Vec2, Duration),
    FingerMoved(Finger, Vec2, Duration),
    /// A finger was lifted at this position, or with `None` its touch was cancelled.
    FingerUp(Finger, Option<Vec2>, Duration),
    /// The browser's Back button or gesture, which acts as Esc.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page has one"))]
    Back,
    /// The wheel has turned. Positive is up.
    Wheel(f32),
    FocusLost,
}

impl InputEvent {
    pub fn is_of_finger(&self) -> bool {
        matches!(self, Self::FingerDown(..) | Self::FingerMoved(..) | Self::FingerUp(..))
    }
}
