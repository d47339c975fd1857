//! Lists that are longer than their place.

use macroquad::input::KeyCode;
use macroquad::math::Rect;

use super::{Button, Ui, after};
use crate::app::paint::{Art, Style, theme};

#[derive(Default)]
pub struct Pager {
    page: usize,
}

impl Pager {
    pub fn turn_to_last(&mut self) {
        self.page = usize::MAX;
    }
}

impl Ui {
    /// Draws the page's number between two arrows at the right of `row`, and returns that page.
    pub fn pager<'a, T>(
        &mut self,
        row: Rect,
        pager: &mut Pager,
        list: &'a [T],
        size: usize,
    ) -> &'a [T] {
        let pages = list.len().div_ceil(size);
        // Turning the window changes how many fit.
        pager.page = pager.page.min(pages.saturating_sub(1));
        if pages > 1 {
            let arrow = self.by_shape(42.0, 56.0);
            let area = after(row, row.w - self.by_shape(170.0, 180.0));
            let mut step = -self.wheel_turn();
            for (x, art, key, change) in [
                (area.x, Art::Previous, KeyCode::PageUp, -1),
                (area.right() - arrow, Art::Next, KeyCode::PageDown, 1),
            ] {
                if self
                    .button(Rect { x, w: arrow, ..area }, Button::default().art(art, theme::TEXT))
                    || self.pressed_or_held(key)
                {
                    step = change;
                }
            }
            pager.page = pager.page.saturating_add_signed(step).min(pages - 1);
            self.canvas.text(
                &format!("{} / {pages}", pager.page + 1),
                area,
                Style::SMALL.centred(),
            );
        }
        list.chunks(size).nth(pager.page).unwrap_or_default()
    }

    /// As many whole names as fit, and the number of the rest.
    pub fn names(&mut self, names: &[&str], rect: Rect, style: Style) {
        let lists = (0..=names.len()).rev().map(|shown| {
            match self.strings.list(names[..shown].iter().copied()) {
                list if shown < names.len() => format!("{list} +{}", names.len() - shown),
                list => list,
            }
        });
        let list = { lists }.find(|list| self.canvas.width(list, style) <= rect.w);
        self.canvas.text(&list.unwrap_or_default(), rect, style);
    }
}
