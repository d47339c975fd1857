//! The queue of input events from the platform and the gamepads.

use std::collections::VecDeque;
use std::time::Duration;

use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};

use super::composition::Composition;
use super::{Device, Finger, InputEvent, PadEvent, Press, keys};
use crate::controls::Key;

/// A gamepad's directions repeat in menus as a keyboard's do.
const PAD_REPEAT_DELAY: Duration = Duration::from_millis(350);
const PAD_REPEAT_RATE: Duration = Duration::from_millis(60);

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pointer {
    pub at: Vec2,
    pub is_down: bool,
    /// Whether a finger moved the pointer last. A lifted finger does not hover.
    pub is_finger: bool,
}

#[derive(Default)]
pub struct Inbox {
    queue: VecDeque<InputEvent>,
    held: Vec<Press>,
    /// The fingers that are down, oldest first. The newest moves the pointer.
    fingers: Vec<Finger>,
    pad_repeat: Option<(Press, Duration)>,
    /// The character of the next key press. X11 reports a key's character just before the key.
    just_typed: Option<char>,
    composition: Composition,
    /// The time that a finger's event gets: its own if it has one, or else that of the last frame.
    time: Duration,
    /// Whether a text field is active, and with it the input method.
    pub is_typing: bool,
    pub is_unfocused: bool,
    /// The pointer, in window pixels.
    pub pointer: Pointer,
}

fn merge_enter_keys(key: KeyCode) -> KeyCode {
    if key == KeyCode::KpEnter { KeyCode::Enter } else { key }
}

impl Inbox {
    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// Takes the events for one frame. During play, `all` is set. A menu gets at most one press or
    /// click, because each may change the widgets that the next one is for.
    pub fn take(&mut self, all: bool, now: Duration) -> Vec<InputEvent> {
        self.time = now;
        if let Some((press, due)) = self.pad_repeat.as_mut().filter(|repeat| now >= repeat.1) {
            self.queue.push_back(InputEvent::KeyDown(Press { is_repeat: true, ..*press }));
            *due = now + PAD_REPEAT_RATE;
        }
        let first_press = self.queue.iter().position(|event| match event {
            // Typing changes no widget, and must keep up on a slow device.
            InputEvent::KeyDown(press) => !(self.is_typing && press.is_for_typing()),
            InputEvent::Click(..) | InputEvent::FingerUp(..) | InputEvent::Back => true,
            _ => false,
        });
        let count = match first_press.filter(|_| !all) {
            // Outside Linux a key's character follows the key, and must not reach the next screen.
            Some(index)
                if !cfg!(target_os = "linux")
                    && matches!(self.queue.get(index + 1), Some(InputEvent::Typed { .. })) =>
            {
                index + 2
            }
            Some(index) => index + 1,
            None => self.queue.len(),
        };
        self.queue.drain(..count).collect()
    }

    /// Makes `event` the next one to be taken.
    pub fn push_front(&mut self, event: InputEvent) {
        self.queue.push_front(event);
    }

    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page has one"))]
    pub fn back_event(&mut self) {
        self.queue.push_back(InputEvent::Back);
    }

    /// Queues a gamepad's event. A gamepad reports to every program, so its presses count only
    /// while the window has the focus.
    pub fn pad_event(&mut self, PadEvent { pad, button, is_down }: PadEvent, now: Duration) {
        use KeyCode::{Down, Left, Right, Up};
        let (key, name) = (keys::menu_key_for(button), Some(Key::Pad(button)));
        let press = Press { name, device: Device::Pad(pad), ..Press::of(key) };
        if !is_down {
            self.pad_repeat.take_if(|repeat| repeat.0 == press);
            self.queue.push_back(InputEvent::KeyUp(press));
        } else if !self.is_unfocused {
            self.pad_repeat =
                [Left, Right, Up, Down].contains(&key).then_some((press, now + PAD_REPEAT_DELAY));
            self.queue.push_back(InputEvent::KeyDown(press));
        }
    }

    /// Queues a touch that happened at `time`. A slow frame must not turn a drag into a flick.
    pub fn touch(&mut self, phase: TouchPhase, id: u64, at: Vec2, time: Duration) {
        self.time = time;
        match phase {
            TouchPhase::Started => self.finger_down(Finger::Touch(id), at),
            TouchPhase::Moved => self.move_finger(Finger::Touch(id), at),
            TouchPhase::Ended => self.finger_up(Finger::Touch(id), Some(at)),
            TouchPhase::Cancelled => self.finger_up(Finger::Touch(id), None),
        }
    }

    fn finger_down(&mut self, finger: Finger, at: Vec2) {
        // The platform may not have reported that this finger was lifted.
        self.finger_up(finger, None);
        self.fingers.push(finger);
        self.point(Pointer { at, is_down: true, is_finger: finger != Finger::Mouse });
        self.queue.push_back(InputEvent::FingerDown(finger, at, self.time));
    }

    fn point(&mut self, pointer: Pointer) {
        (self.pointer, self.is_unfocused) = (pointer, false);
        self.composition.end();
    }

    fn move_finger(&mut self, finger: Finger, at: Vec2) {
        if self.fingers.contains(&finger) {
            self.queue.push_back(InputEvent::FingerMoved(finger, at, self.time));
        }
        if self.fingers.last().map_or(finger == Finger::Mouse, |&last| last == finger) {
            (self.pointer.at, self.pointer.is_finger) = (at, finger != Finger::Mouse);
        }
    }

    fn finger_up(&mut self, finger: Finger, at: Option<Vec2>) {
        self.pointer.is_down &= self.fingers.last() != Some(&finger);
        let lifted = self.fingers.extract_if(.., |down| *down == finger);
        self.queue.extend(lifted.map(|finger| InputEvent::FingerUp(finger, at, self.time)));
    }
}

impl EventHandler for Inbox {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _repeat: bool) {
        let (mut press, typed) = (Press::of(merge_enter_keys(key)), self.just_typed.take());
        if !press.name.is_some_and(|name| name.name().starts_with("Kp")) {
            press.name = typed.and_then(keys::name_by_character).or(press.name);
        }
        press.is_repeat = self.held.iter().any(|held| held.id() == press.id());
        (press.shift, press.command) = (modifiers.shift, modifiers.ctrl || modifiers.logo);
        if !press.is_repeat {
            self.held.push(press);
        }
        self.is_unfocused = false;
        if !self.is_typing || typed.is_some() || press.command || modifiers.alt {
            self.composition.end();
        } else if self.composition.consumes(press) {
            return;
        }
        self.queue.push_back(InputEvent::KeyDown(press));
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.just_typed = None;
        let released = self.held.extract_if(.., |held| held.key == merge_enter_keys(key));
        self.queue.extend(released.map(InputEvent::KeyUp));
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, is_repeat: bool) {
        // Windows reports AltGr as Ctrl and Alt, and a Mac types private characters for its arrows.
        let is_shortcut = modifiers.logo || modifiers.ctrl && !modifiers.alt;
        if !is_shortcut
            && !character.is_control()
            && !('\u{f700}'..='\u{f8ff}').contains(&character)
        {
            self.just_typed = Some(character).filter(|_| cfg!(target_os = "linux"));
            self.composition.end();
            self.queue.push_back(InputEvent::Typed { character, is_repeat });
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.touch(phase, id, vec2(x, y), self.time);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.move_finger(Finger::Mouse, vec2(x, y));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.finger_down(Finger::Mouse, vec2(x, y)),
            _ => {
                self.point(Pointer { at: vec2(x, y), ..Pointer::default() });
                self.queue.push_back(InputEvent::Click(button, vec2(x, y)));
            }
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.finger_up(Finger::Mouse, Some(vec2(x, y)));
        }
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        self.queue.push_back(InputEvent::Wheel(y));
    }

    fn window_minimized_event(&mut self) {
        self.held.clear();
        self.composition.end();
        self.queue.extend(
            self.fingers.drain(..).map(|finger| InputEvent::FingerUp(finger, None, self.time)),
        );
        (self.is_unfocused, self.pad_repeat, self.pointer.is_down) = (true, None, false);
        self.queue.push_back(InputEvent::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.is_unfocused = false;
    }
}
