//! One line of text being typed.

use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Rect, vec2};

use super::{Ui, inset};
use crate::app::input::{Event, Press};
use crate::app::paint::{Style, theme};
use crate::text::harmless;

pub struct Field {
    text: String,
    /// In bytes.
    cursor: usize,
    max_chars: usize,
    /// Whatever is typed next replaces everything.
    is_selected: bool,
}

impl Field {
    /// What is filled in is selected, so that typing replaces it.
    pub fn new(text: &str, max_chars: usize) -> Self {
        let mut field = Self { text: String::new(), cursor: 0, max_chars, is_selected: false };
        field.insert(text);
        field.is_selected = !text.is_empty();
        field
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn clear(&mut self) {
        *self = Self::new("", self.max_chars);
    }

    /// Says whether `event` was for a text field.
    pub fn handle(&mut self, event: Event, read_clipboard: fn() -> Option<String>) -> bool {
        let press = match event {
            Event::Typed { character, .. } => {
                self.insert(character.encode_utf8(&mut [0; 4]));
                return true;
            }
            Event::Down(press) => press,
            _ => return false,
        };
        let previous = self.text.floor_char_boundary(self.cursor.saturating_sub(1));
        let next = self.text.ceil_char_boundary(self.cursor + 1);
        match press {
            Press { key: KeyCode::V, command: true, .. }
            | Press { key: KeyCode::Insert, shift: true, .. } => {
                self.insert(read_clipboard().unwrap_or_default().trim());
            }
            Press { key: KeyCode::A, command: true, .. } => self.is_selected = true,
            Press { key: KeyCode::Backspace | KeyCode::Delete, .. } if self.is_selected => {
                self.clear()
            }
            Press { key: KeyCode::Backspace, .. } => {
                self.text.replace_range(previous..self.cursor, "");
                self.cursor = previous;
            }
            Press { key: KeyCode::Delete, .. } => self.text.replace_range(self.cursor..next, ""),
            Press { key: KeyCode::Left, .. } => self.move_to(previous),
            Press { key: KeyCode::Right, .. } => self.move_to(next),
            Press { key: KeyCode::Home, .. } => self.move_to(0),
            Press { key: KeyCode::End, .. } => self.move_to(self.text.len()),
            Press { key, .. } => {
                use KeyCode::{Down, Enter, Escape, F1, PageDown, PageUp, Tab, Up};
                return ![Enter, Escape, Tab, Up, Down, PageUp, PageDown, F1].contains(&key);
            }
        }
        true
    }

    fn move_to(&mut self, cursor: usize) {
        (self.cursor, self.is_selected) = (cursor, false);
    }

    fn insert(&mut self, text: &str) {
        if self.is_selected {
            self.clear();
        }
        let room = self.max_chars - self.text.chars().count();
        let fitting: String = text.chars().filter_map(harmless).take(room).collect();
        self.text.insert_str(self.cursor, &fitting);
        self.cursor += fitting.len();
    }
}

impl Ui {
    /// A field that takes part in the focus. Says whether Enter was pressed in it.
    pub fn field(&mut self, rect: Rect, field: &mut Field, hint: &str, is_default: bool) -> bool {
        if self.clicked(MouseButton::Left, rect) {
            self.focus.current = Some(rect);
        }
        let has_focus = self.offer_focus(rect, is_default);
        if has_focus {
            self.events.retain(|&event| !field.handle(event, self.read_clipboard));
        }
        self.draw_field(rect, field, hint, has_focus);
        has_focus && self.pressed(KeyCode::Enter)
    }

    pub fn draw_field(&mut self, rect: Rect, field: &Field, hint: &str, is_active: bool) {
        let style = Style::sized((rect.h * 0.46).clamp(16.0, 22.0));
        let rim = if is_active { theme::ACCENT } else { theme::RAISED };
        self.canvas.framed(rect, 8.0, (2.0, rim), theme::WELL);
        let room = inset(rect, 10.0, 0.0);
        if field.text.is_empty() {
            self.canvas.text(hint, room, style.color(theme::GREY));
        }
        let starts =
            field.text.char_indices().map(|(at, _)| at).take_while(|&at| at <= field.cursor);
        let shows_cursor = |&start: &usize| {
            self.canvas.width(&field.text[start..field.cursor], style) < room.w - 2.0 * style.size
        };
        let start =
            if is_active { { starts }.find(shows_cursor).unwrap_or(field.cursor) } else { 0 };
        let line = inset(room, 0.0, (room.h - style.size * 1.2) / 2.0);
        if is_active && field.is_selected {
            let width = self.canvas.width(&field.text[start..], style).min(room.w);
            self.canvas.fill(Rect { w: width, ..line }, theme::HOVERED);
        }
        self.canvas.text(&field.text[start..], room, style);
        if is_active {
            let x = room.x + self.canvas.width(&field.text[start..field.cursor], style);
            self.requests.caret = Some(vec2(x, rect.bottom()));
            if self.now.subsec_millis() < 600 {
                self.canvas.fill(Rect { x, w: 2.0, ..line }, theme::ACCENT);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(key: KeyCode, command: bool) -> Event {
        Event::Down(Press { key, is_repeat: false, shift: false, command })
    }

    #[test]
    fn editing_and_pasting_keep_to_whole_harmless_characters_and_the_limit() {
        let mut field = Field::new("old", 6);
        let typed = |character| Event::Typed { character, is_repeat: false };
        let events = [
            typed('你'),
            typed('x'),
            typed('好'),
            press(KeyCode::Left, false),
            press(KeyCode::Backspace, false),
        ];
        for event in events.into_iter().chain([
            press(KeyCode::V, true),
            press(KeyCode::End, false),
            press(KeyCode::Delete, false),
        ]) {
            assert!(field.handle(event, || Some("\u{202e}们\n大家都很".into())));
        }
        assert_eq!(field.text(), "你们 大家好");
    }
}
