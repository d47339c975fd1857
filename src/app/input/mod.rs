//! The keyboard, the mouse, fingers and gamepads, as events in the order in which they happened.
//!
//! Polling would lose taps and their order, and macroquad's own idea of what is held goes wrong
//! when the window loses focus.

mod composition;
mod controls;
mod fingers;
mod inbox;
pub mod keys;
mod pads;
mod party;

pub use controls::Controls;
pub use fingers::{Fingers, gift_for};
pub use inbox::{Inbox, Pointer};
use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::Vec2;
pub(super) use pads::{PadEvent, Pads};

pub use party::{DEVICES, Party};

use crate::store::{Control, Key, Scheme, Settings};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    /// What it means in a menu, where a gamepad's buttons stand for keys.
    pub key: KeyCode,
    /// What it is called in a keymap.
    pub name: Option<Key>,
    pub device: Device,
    pub is_repeat: bool,
    pub shift: bool,
    /// Ctrl, or Command on a Mac.
    pub command: bool,
}

impl Press {
    pub fn of(key: KeyCode) -> Self {
        let (is_repeat, shift, command, device) = Default::default();
        Self { key, name: keys::name_of(key), device, is_repeat, shift, command }
    }

    pub fn control(self, settings: &Settings) -> Option<Control> {
        settings.keymap(self.device.scheme()).controls(self.name?).next()
    }

    /// Such a key types nothing, so it keeps its meaning while text is being typed.
    pub fn is_function_key(self) -> bool {
        (KeyCode::F1 as u16..=KeyCode::F12 as u16).contains(&(self.key as u16))
    }

    fn is_same_key(self, other: Self) -> bool {
        (self.key, self.name, self.device) == (other.key, other.name, other.device)
    }
}

/// What presses on the screen. The mouse's left button counts as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finger {
    Mouse,
    Touch(u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Down(Press),
    Up(Press),
    Typed {
        character: char,
        is_repeat: bool,
    },
    /// At a pixel of the window.
    Click(MouseButton, Vec2),
    /// For what must tell fingers apart. A left click at the same pixel follows.
    Landed(Finger, Vec2),
    Slid(Finger, Vec2),
    Lifted(Finger),
    /// Positive is up.
    Wheel(f32),
    FocusLost,
}
