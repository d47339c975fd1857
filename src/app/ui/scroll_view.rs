//! Draws an area that scrolls.

use std::hash::Hash;

use macroquad::math::{Rect, vec2};

use super::scroll::{MARGIN, ScrollArea};
use super::{Id, Ui, inset};
use crate::app::paint::theme;

impl<M: 'static> Ui<'_, M> {
    /// Lets what `add` draws scroll within `area`. It gets `area` as it has been moved, and returns
    /// where its content ends.
    pub fn scroll(
        &mut self,
        name: impl Hash,
        area: Rect,
        add: impl FnOnce(&mut Self, Rect) -> f32,
    ) {
        let (id, first) = (self.id(name), self.widgets.focusable.len());
        let content = area.offset(vec2(0.0, -self.state.scrolls.offset(id)));
        self.canvas.clip = Some(inset(area, -MARGIN, -MARGIN));
        let height = add(self, content) - content.y;
        self.painter().end_scroll(id, area, height, first);
    }
}

impl Ui<'_> {
    fn end_scroll(&mut self, id: Id, area: Rect, height: f32, first_focusable: usize) {
        let (clip, overflow) =
            (self.canvas.clip.take().unwrap_or(area), (height - area.h).max(0.0));
        if overflow >= 1.0 {
            let share = area.h / height;
            let top = area.y + self.state.scrolls.offset(id) * share;
            let thumb = Rect::new(area.right() + 2.0, top, 4.0, area.h * share);
            self.canvas.round(thumb, 2.0, theme::GREY);
        }
        let (focusable, is_enabled) =
            (first_focusable..self.widgets.focusable.len(), self.is_enabled);
        self.widgets.scrolls.push(ScrollArea { id, clip, overflow, focusable, is_enabled });
    }
}
