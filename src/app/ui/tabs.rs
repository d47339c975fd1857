//! Buttons that choose which part of a screen is shown.

use macroquad::input::KeyCode;
use macroquad::math::Rect;

use super::bindings::Trigger;
use super::{Button, FINGER, Ui, after, below, columns, cycled, stack};
use crate::app::paint::{Style, theme};
use crate::locale::Text;

impl<M: 'static> Ui<'_, M> {
    /// Draws tabs side by side, in two rows if `area` has the height. Page Up and Page Down step
    /// through them too.
    pub fn tabs<T: Copy + PartialEq>(
        &mut self,
        area: Rect,
        chosen: T,
        tabs: &[(T, Text)],
        choose: fn(T) -> M,
    ) {
        let ids = Vec::from_iter(tabs.iter().map(|&(value, label)| (value, self.id(label))));
        let has_focus = ids.iter().any(|tab| Some(tab.1) == self.state.focus);
        let current = *ids.iter().find(|tab| tab.0 == chosen).unwrap_or(&ids[0]);
        for (key, step) in [(KeyCode::PageDown, 1), (KeyCode::PageUp, -1)] {
            let (value, id) = cycled(&ids, current, step);
            if let Some(binding) = self.send_on(Trigger::Key(key), choose(value)) {
                binding.focus = has_focus.then_some(id);
            }
        }
        let (height, across) = if area.h > 2.0 * FINGER {
            (FINGER, tabs.len().div_ceil(2))
        } else {
            (area.h, tabs.len())
        };
        let rows = stack(Rect { h: height, ..area }).zip(tabs.chunks(across));
        let places = rows.flat_map(|(row, tabs)| columns(row, tabs.len()));
        for (rect, &(value, label)) in places.zip(tabs) {
            let button = Button::new(label);
            self.button(rect, if value == chosen { button.main() } else { button }, choose(value));
        }
    }

    /// Returns the place of a page's tabs, and the rest of the page. They are beside its `title`, except
    /// on an upright stage. `inside` is what [`Self::page`] returned.
    pub fn place_tabs(&self, inside: Rect, title: Text) -> (Rect, Rect) {
        if self.canvas.is_upright() {
            return (Rect { h: FINGER, ..inside }, below(inside, FINGER + 12.0));
        }
        let (size, back) = self.by_shape((28.0, 174.0), (22.0, 104.0));
        let indent = self.canvas.width(&self.tr(title), Style::sized(size).bold()) + 20.0;
        (
            Rect { w: inside.w - indent - back, ..after(self.title_row(inside), indent) },
            below(inside, 4.0),
        )
    }

    /// Draws tabs in one row, for a screen whose focus and paging keys belong to other widgets.
    pub fn quiet_tabs<T: Copy + PartialEq>(
        &mut self,
        row: Rect,
        chosen: T,
        tabs: &[(T, Text)],
        choose: fn(T) -> M,
    ) {
        for (rect, &(value, label)) in columns(row, tabs.len()).zip(tabs) {
            self.button(
                rect,
                Button::new(label).lit((value == chosen).then_some(theme::DIM)),
                choose(value),
            );
        }
    }
}
