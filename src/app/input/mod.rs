//! The keyboard and the mouse, as events in the order in which they happened.
//!
//! Polling would lose taps and their order, and macroquad's own idea of what is held goes wrong
//! when the window loses focus.

mod controls;
pub mod keys;

use std::collections::VecDeque;

pub use controls::Controls;
use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyMods};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    pub key: KeyCode,
    pub is_repeat: bool,
    pub shift: bool,
    /// Ctrl, or Command on a Mac.
    pub command: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Down(Press),
    Up(KeyCode),
    Typed {
        character: char,
        is_repeat: bool,
    },
    /// At a pixel of the window.
    Click(MouseButton, Vec2),
    /// Positive is up.
    Wheel(f32),
    FocusLost,
}

#[derive(Default)]
pub struct Inbox {
    queue: VecDeque<Event>,
    held: Vec<KeyCode>,
    pub pointer: Vec2,
}

impl Inbox {
    /// Menus get one press or click a frame, since each may move the focus. A match takes all.
    pub fn take(&mut self, all: bool) -> Vec<Event> {
        let first_press =
            self.queue.iter().position(|event| matches!(event, Event::Down(_) | Event::Click(..)));
        let count = first_press.filter(|_| !all).map_or(self.queue.len(), |index| index + 1);
        self.queue.drain(..count).collect()
    }
}

impl EventHandler for Inbox {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _repeat: bool) {
        let key = if key == KeyCode::KpEnter { KeyCode::Enter } else { key };
        let is_repeat = self.held.contains(&key);
        if !is_repeat {
            self.held.push(key);
        }
        let command = modifiers.ctrl || modifiers.logo;
        self.queue.push_back(Event::Down(Press {
            key,
            is_repeat,
            shift: modifiers.shift,
            command,
        }));
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        let key = if key == KeyCode::KpEnter { KeyCode::Enter } else { key };
        self.held.retain(|&held| held != key);
        self.queue.push_back(Event::Up(key));
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, is_repeat: bool) {
        // Windows reports AltGr as Ctrl and Alt, and a Mac types private characters for its arrows.
        let is_shortcut = modifiers.logo || modifiers.ctrl && !modifiers.alt;
        if !is_shortcut
            && !character.is_control()
            && !('\u{f700}'..='\u{f8ff}').contains(&character)
        {
            self.queue.push_back(Event::Typed { character, is_repeat });
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.pointer = vec2(x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.pointer = vec2(x, y);
        self.queue.push_back(Event::Click(button, self.pointer));
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        self.queue.push_back(Event::Wheel(y));
    }

    fn window_minimized_event(&mut self) {
        self.held.clear();
        self.queue.push_back(Event::FocusLost);
    }
}
