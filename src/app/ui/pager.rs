//! Splits a long list into pages.

use macroquad::input::KeyCode;
use macroquad::math::Rect;
use unicode_segmentation::UnicodeSegmentation;

use super::{Button, FINGER, Ui, after};
use crate::app::paint::{Art, Style, theme};

/// The page of a list that is shown.
#[derive(Clone, Copy, Debug, Default, Hash, PartialEq, Eq)]
pub struct Pager(usize);

impl Pager {
    /// Returns the entries of `list` on this page, or on the last page if there are now fewer
    /// pages, as after rotating the window.
    pub fn entries<T>(self, list: &[T], page_size: usize) -> &[T] {
        list.chunks(page_size).take(self.0.saturating_add(1)).next_back().unwrap_or_default()
    }
}

impl<M: 'static> Ui<'_, M> {
    /// Draws the page's number between two arrows at the right of `row`, and returns its entries.
    pub fn pager<'list, T>(
        &mut self,
        row: Rect,
        pager: Pager,
        (list, page_size): (&'list [T], usize),
        turn: fn(Pager) -> M,
    ) -> &'list [T] {
        let pages = list.len().div_ceil(page_size);
        if pages > 1 {
            let page = pager.0.min(pages - 1);
            let [previous, next] = [page.saturating_sub(1), (page + 1).min(pages - 1)].map(Pager);
            let arrow = self.by_shape(42.0, FINGER);
            let area = after(row, row.w - self.by_shape(170.0, 156.0));
            self.on_wheel(turn(previous), turn(next));
            for (x, art, key, to) in [
                (area.x, Art::Previous, KeyCode::PageUp, previous),
                (area.right() - arrow, Art::Next, KeyCode::PageDown, next),
            ] {
                let button = Button::named(art).art(art, theme::TEXT);
                self.repeatable(|ui| ui.button(Rect { x, w: arrow, ..area }, button, turn(to)));
                self.on_held_key(key, turn(to));
            }
            self.canvas.text(&format!("{} / {pages}", page + 1), area, Style::SMALL.centred());
        }
        pager.entries(list, page_size)
    }

    /// Draws as many whole names as fit, or else the start of the first, and the number of the rest.
    pub fn names(&mut self, names: &[&str], rect: Rect, style: Style) {
        let Some(first) = names.first() else { return };
        let lists = (1..=names.len()).rev().map(|shown| {
            match self.strings.list(names[..shown].iter().copied()) {
                list if shown < names.len() => format!("{list} +{}", names.len() - shown),
                list => list,
            }
        });
        let first = Vec::from_iter(first.graphemes(true));
        let shortened = (1..first.len())
            .rev()
            .map(|kept| format!("{}… +{}", first[..kept].concat(), names.len() - 1));
        let mut lists = lists.chain(shortened).chain([format!("+{}", names.len())]);
        let list = lists.find(|list| self.canvas.width(list, style) <= rect.w);
        self.canvas.text(&list.unwrap_or_default(), rect, style);
    }
}
