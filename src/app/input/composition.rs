//! Tells which keys belong to an input method.
//!
//! Windows reports every key of a composition as pressed, with nothing to mark it. But its letters
//! type no character until it ends.

use macroquad::input::KeyCode;

use super::Press;

#[derive(Default)]
pub(super) struct Composition {
    letters: usize,
}

impl Composition {
    pub fn end(&mut self) {
        self.letters = 0;
    }

    /// Says whether `press`, which has typed nothing so far, is the input method's alone.
    pub fn takes(&mut self, press: Press) -> bool {
        let was_on = self.letters > 0;
        match press.key {
            KeyCode::Enter | KeyCode::Escape => self.end(),
            KeyCode::Backspace => self.letters = self.letters.saturating_sub(1),
            key if (KeyCode::A as u16..=KeyCode::Z as u16).contains(&(key as u16)) => {
                self.letters += 1
            }
            _ => {}
        }
        was_on
    }
}
