//! Parts of a screen that take turns.

use macroquad::input::KeyCode;
use macroquad::math::Rect;

use super::{Button, FINGER, Ui, columns, cycled, stack};
use crate::app::paint::theme;

impl Ui {
    /// Buttons side by side, of which one is chosen. Page Up and Page Down go through them too.
    /// They take two rows if `area` has the height.
    pub fn tabs<T: Copy + PartialEq>(&mut self, area: Rect, chosen: &mut T, tabs: &[(T, &str)]) {
        let values: Vec<T> = tabs.iter().map(|tab| tab.0).collect();
        let step =
            i32::from(self.pressed(KeyCode::PageDown)) - i32::from(self.pressed(KeyCode::PageUp));
        *chosen = cycled(&values, *chosen, step);
        let is_followed =
            step != 0 && self.focus.current.is_some_and(|focus| area.contains(focus.center()));
        let (height, across) = if area.h > 2.0 * FINGER {
            (FINGER, tabs.len().div_ceil(2))
        } else {
            (area.h, tabs.len())
        };
        let places = stack(Rect { h: height, ..area }).flat_map(|row| columns(row, across));
        for (rect, &(value, label)) in places.zip(tabs) {
            if is_followed && value == *chosen {
                self.focus(rect);
            }
            let button = Button::new(self.tr(label));
            if self.button(rect, if value == *chosen { button.main() } else { button }) {
                *chosen = value;
            }
        }
    }

    /// The same in one row, for a screen whose focus and paging keys belong to other widgets.
    pub fn sheets<T: Copy + PartialEq>(&mut self, row: Rect, chosen: &mut T, sheets: &[(T, &str)]) {
        for (rect, &(value, label)) in columns(row, sheets.len()).zip(sheets) {
            let lit = (value == *chosen).then_some(theme::DIM);
            if self.button(rect, Button::new(self.tr(label)).lit(lit)) {
                *chosen = value;
            }
        }
    }
}
