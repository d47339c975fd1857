//! Keys on the screen, for typing with a gamepad or a mouse.

use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Rect, Vec2};

use super::gestures::{Target, TargetKind};
use super::{Caret, Id, Ui, inset};
use crate::app::input::{Device, InputEvent, Press};
use crate::app::paint::{Style, theme};
use crate::app::sound::Cue;

const ROWS: [&str; 5] = [
    "1 2 3 4 5 6 7 8 9 0",
    "q w e r t y u i o p",
    "a s d f g h j k l :",
    "z x c v b n m . - /",
    "Shift Space ! ? # Bksp Enter",
];

#[derive(Default)]
pub(super) struct SoftKeyboard {
    pub is_open: bool,
    row: usize,
    /// The cursor's position in its row, from 0 to 1. It is a fraction because rows differ in
    /// length.
    across: f32,
    is_shifted: bool,
    /// The keyboard's rectangle, which keeps clear of the text field.
    area: Rect,
}

/// Returns the keyboard's rectangle: at the bottom of `stage`, or above a field that is down there.
fn area(stage: Rect, field_foot: f32) -> Rect {
    let (width, height) = ((stage.w - 24.0).min(580.0), 220.0);
    let lowest = stage.h - height - 16.0;
    let y =
        if field_foot < lowest - 14.0 { lowest } else { (field_foot - height - 110.0).max(8.0) };
    Rect::new((stage.w - width) / 2.0, y, width, height)
}

impl SoftKeyboard {
    /// Returns each key's label and rectangle, and whether the gamepad's cursor is on it.
    fn keys(&self) -> Vec<(&'static str, Rect, bool)> {
        let (area, height) = (self.area, self.area.h / ROWS.len() as f32);
        let keys = ROWS.iter().enumerate().flat_map(|(row, labels)| {
            let count = labels.split(' ').count() as f32;
            labels.split(' ').enumerate().map(move |(column, label)| {
                let (x, y) =
                    (area.x + column as f32 * area.w / count, area.y + row as f32 * height);
                let is_current = row == self.row && column == (self.across * count) as usize;
                (label, Rect::new(x, y, area.w / count, height), is_current)
            })
        });
        keys.collect()
    }

    /// Returns the key at `at`, while the keyboard is open.
    pub fn target_at(&self, at: Vec2) -> Option<Target> {
        if !self.is_open {
            return None;
        }
        let (label, area, _) = self.keys().into_iter().find(|key| key.1.contains(at))?;
        let kind = if label == "Enter" { TargetKind::Button } else { TargetKind::Repeatable };
        Some(Target { scope: Id::default(), area, kind })
    }

    fn cased(&self, label: &str) -> String {
        if self.is_shifted && label.len() == 1 { label.to_uppercase() } else { label.into() }
    }

    fn strike(&mut self, label: &str, device: Device) -> Option<InputEvent> {
        let pressed = |key| InputEvent::KeyDown(Press { device, name: None, ..Press::of(key) });
        let typed = |character| InputEvent::Typed { character, is_repeat: false };
        let event = match label {
            "Shift" => None,
            "Space" => Some(typed(' ')),
            "Bksp" => Some(pressed(KeyCode::Backspace)),
            "Enter" => Some(pressed(KeyCode::Enter)),
            _ => self.cased(label).chars().next().map(typed),
        };
        self.is_shifted = label == "Shift" && !self.is_shifted;
        self.is_open = label != "Enter";
        event
    }

    fn steer(&mut self, key: KeyCode) {
        let count = ROWS[self.row].split(' ').count() as f32;
        let column = (self.across * count).floor() + 0.5;
        match key {
            KeyCode::Up => self.row = (self.row + ROWS.len() - 1) % ROWS.len(),
            KeyCode::Down => self.row = (self.row + 1) % ROWS.len(),
            KeyCode::Left => self.across = (column - 1.0).rem_euclid(count) / count,
            _ => self.across = (column + 1.0).rem_euclid(count) / count,
        }
    }

    /// Turns a press or a click that is for the soft keyboard into the event of the key that it
    /// hits.
    pub fn translate(
        &mut self,
        event: InputEvent,
        caret: Caret,
        device: Device,
        cues: &mut Vec<Cue>,
    ) -> Option<InputEvent> {
        use KeyCode::{Down, Escape, Left, Right, Space, Up};
        let struck = match event {
            InputEvent::KeyDown(press)
                if caret.typist.is_some_and(|typist| typist != press.device) =>
            {
                None
            }
            InputEvent::Typed { .. } if matches!(caret.typist, Some(Device::Pad(_))) => {
                return None;
            }
            InputEvent::KeyDown(Press { device: Device::Pad(_), key, .. }) => match key {
                Space if !self.is_open => {
                    self.is_open = true;
                    return None;
                }
                _ if !self.is_open => return Some(event),
                Escape => {
                    self.is_open = false;
                    return caret.is_modal.then_some(event);
                }
                Left | Right | Up | Down => {
                    self.steer(key);
                    return None;
                }
                Space => self.keys().into_iter().find(|key| key.2),
                _ => None,
            },
            InputEvent::Click(MouseButton::Left, at) if self.is_open => {
                self.keys().into_iter().find(|key| key.1.contains(at))
            }
            _ => None,
        };
        let Some((label, ..)) = struck else { return Some(event) };
        cues.push(Cue::Focus);
        self.strike(label, caret.typist.unwrap_or(device))
    }

    /// Draws the keyboard while a field is active, if it was opened or a gamepad must type.
    pub fn draw(&mut self, ui: &mut Ui) {
        let caret = ui.widgets.caret;
        let has_pad =
            caret.and_then(|caret| caret.typist).unwrap_or(ui.device()) != Device::Keyboard;
        let caret = caret.filter(|caret| self.is_open || caret.is_modal && has_pad);
        self.is_open = caret.is_some();
        let Some(caret) = caret else { return };
        self.area = area(ui.canvas.stage(), caret.at.y);
        ui.canvas.framed(inset(self.area, -8.0, -8.0), 14.0, (2.0, theme::ACCENT), theme::PANEL);
        for (label, rect, is_current) in self.keys() {
            let is_lit = if has_pad { is_current } else { ui.is_hovered(rect) };
            let (ground, ink) =
                if is_lit { (theme::ACCENT, theme::WELL) } else { (theme::RAISED, theme::TEXT) };
            ui.canvas.round(inset(rect, 3.0, 3.0), 7.0, ground);
            ui.canvas.text(&self.cased(label), rect, Style::BODY.color(ink).centred());
        }
    }
}
