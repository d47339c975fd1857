//! Draws a [`Field`], and turns the input that is for it into [`Edit`]s.

use std::hash::Hash;
use std::rc::Rc;

use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Rect, vec2};
use unicode_segmentation::UnicodeSegmentation;

use super::bindings::{Caret, PageField, Response, Trigger};
use super::{Edit, FINGER, Field, Id, Ui, after, inset};
use crate::app::input::Device;
use crate::app::paint::{Art, Style, theme};

const KEYBOARD_BUTTON: f32 = FINGER;

impl Ui<'_, Edit> {
    /// Draws a field that is active while it has the focus, and returns whether it has it.
    fn focusable_field(
        &mut self,
        id: Id,
        rect: Rect,
        field: &Field,
        hint: &str,
        is_default: bool,
    ) -> bool {
        let has_focus = self.focusable(id, rect, is_default);
        if has_focus {
            let address = Rc::clone(&self.address);
            self.widgets.on_edit = Some(Box::new(move |edit| address(edit)));
        }
        self.draw_field(id, rect, field, hint, has_focus);
        if let Some(binding) = self.bind(Trigger::Click(MouseButton::Left, rect), Response::Nothing)
        {
            binding.focus = Some(id);
        }
        has_focus
    }

    /// Draws a field that takes no focus, because its screen routes the keys to it. While it
    /// `is_open` it takes all input, or only that of the `typist` device if one is given.
    pub fn modal_field(
        &mut self,
        rect: Rect,
        field: &Field,
        hint: &str,
        (is_open, typist): (bool, Option<Device>),
    ) {
        let is_active = is_open && self.is_enabled;
        self.draw_field(self.id("field"), rect, field, hint, is_active);
        if let Some(caret) = self.widgets.caret.as_mut().filter(|_| is_active) {
            (caret.is_modal, caret.typist) = (true, typist);
        }
    }

    fn draw_field(&mut self, id: Id, rect: Rect, field: &Field, hint: &str, is_active: bool) {
        let (text, style) = (field.text(), Style::sized((rect.h * 0.46).clamp(16.0, 22.0).round()));
        let rim = if is_active { theme::ACCENT } else { theme::RAISED };
        self.canvas.framed(rect, 8.0, (2.0, rim), theme::WELL);
        let mut room = inset(rect, 10.0, 0.0);
        if is_active && self.is_browser() && self.device() == Device::Keyboard {
            let (text, is_selected) = (text.into(), !field.selection().is_empty());
            self.widgets.page_field = Some(PageField {
                rect: room,
                text_size: style.size,
                text,
                hint: hint.into(),
                is_selected,
            });
            return self.place_caret(room.x, room.bottom());
        }
        let mut start = 0;
        if is_active {
            let button = after(rect, rect.w - KEYBOARD_BUTTON);
            self.canvas.art(Art::Keyboard, button.center(), 22.0, theme::GREY);
            self.bind(Trigger::Click(MouseButton::Left, button), Response::ToggleSoftKeyboard);
            room.w -= KEYBOARD_BUTTON - 10.0;
            start = self.scroll_to_cursor(id, field, room.w, style);
            self.follow_pointer(id, room, (field, start), style);
        }
        if text.is_empty() {
            self.canvas.text(hint, room, style.color(theme::GREY));
        }
        let end = start + self.canvas.fitting(&text[start..], room.w + 0.1, style);
        if is_active {
            let [left, right, cursor] =
                [field.selection().start, field.selection().end, field.cursor()].map(|offset| {
                    room.x + self.canvas.width(&text[start..offset.clamp(start, end)], style)
                });
            let line = inset(room, 0.0, (room.h - style.size * 1.2) / 2.0);
            self.canvas.fill(Rect { x: left, w: right - left, ..line }, theme::HOVERED);
            self.place_caret(cursor, rect.bottom());
            if self.now().subsec_millis() < 600 {
                self.canvas.fill(Rect { x: cursor, w: 2.0, ..line }, theme::ACCENT);
            }
        }
        self.canvas.text(&text[start..end], room, style);
    }

    fn place_caret(&mut self, x: f32, y: f32) {
        self.widgets.caret = Some(Caret { at: vec2(x, y), is_modal: false, typist: None });
    }

    /// Returns the first byte of the text to show, moved as little as keeps the cursor in view.
    fn scroll_to_cursor(&mut self, id: Id, field: &Field, room: f32, style: Style) -> usize {
        let (text, width) = (field.text(), |text: &str| self.canvas.width(text, style));
        let earlier = self.state.field_scroll.filter(|scroll| scroll.0 == id && width(text) > room);
        let mut start =
            text.floor_char_boundary(earlier.map_or(0, |scroll| scroll.1).min(field.cursor()));
        while width(&text[start..field.cursor()]) > room {
            start = field.grapheme_after(start);
        }
        self.widgets.field_scroll = Some((id, start));
        start
    }

    /// Lets a click place the cursor, and a drag select.
    fn follow_pointer(
        &mut self,
        id: Id,
        room: Rect,
        (field, start): (&Field, usize),
        style: Style,
    ) {
        let (mut x, before) = (room.x - style.size / 3.0, field.grapheme_before(start));
        let mut boundaries = vec![(x, start)];
        for (at, grapheme) in field.text()[start..].grapheme_indices(true) {
            x += self.canvas.width(grapheme, style);
            boundaries.push((x, start + at + grapheme.len()));
        }
        self.drag(id, inset(room, -10.0, 0.0), move |pointer, is_start| {
            let passed = boundaries.iter().rfind(|boundary| boundary.0 <= pointer.x);
            Some(Edit::Point {
                at: passed.map_or(before, |boundary| boundary.1),
                selects: !is_start,
            })
        });
    }
}

/// How a text field is shown, and what it sends.
pub struct TextInput<'a, M> {
    pub field: &'a Field,
    /// The words that an empty field shows.
    pub hint: &'a str,
    /// Whether the field has the focus at first.
    pub is_default: bool,
    /// The message that Enter sends. Letters may come in the same frame, so it must not depend on the text.
    pub submit: M,
}

impl<M: 'static> Ui<'_, M> {
    /// Draws a text field, which a click or the keys give the focus.
    pub fn text_input(
        &mut self,
        name: impl Hash,
        rect: Rect,
        input: TextInput<M>,
        edit: impl Fn(Edit) -> M + 'static,
    ) {
        let (id, TextInput { field, hint, is_default, submit }) = (self.id(name), input);
        let has_focus = self.part(id, edit).focusable_field(id, rect, field, hint, is_default);
        if has_focus {
            self.on_key(KeyCode::Enter, submit);
        }
    }
}
