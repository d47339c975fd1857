//! The few widgets that every screen is made of. They are drawn and asked in one call, and work by
//! mouse and by keyboard: arrows and Tab move the focus, Space and Enter press.

mod badges;
mod field;
mod focus;
mod widgets;

use std::time::Duration;

pub use badges::KeyHint;
pub use field::Field;
use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Rect, Vec2};
pub use widgets::Button;

use self::focus::Focus;
use super::Strings;
use super::input::{Event, Press};
use super::paint::Canvas;

/// What the window's surroundings are asked to do after a frame.
#[derive(Default)]
pub struct Requests {
    pub copy: Option<String>,
    /// Where text is being typed, for the input method's own window.
    pub caret: Option<Vec2>,
}

pub struct Ui {
    pub canvas: Canvas,
    pub strings: Strings,
    pub now: Duration,
    /// This frame's events that nothing has used yet.
    pub events: Vec<Event>,
    pub requests: Requests,
    pub read_clipboard: fn() -> Option<String>,
    /// False while drawing what lies under a dialog.
    pub is_live: bool,
    pointer: Vec2,
    focus: Focus,
}

pub fn inset(rect: Rect, x: f32, y: f32) -> Rect {
    Rect::new(rect.x + x, rect.y + y, rect.w - 2.0 * x, rect.h - 2.0 * y)
}

/// `rect` without its first `x` units.
pub fn after(rect: Rect, x: f32) -> Rect {
    Rect { x: rect.x + x, w: rect.w - x, ..rect }
}

impl Ui {
    pub fn new(strings: Strings, read_clipboard: fn() -> Option<String>) -> Self {
        let (now, events, requests, pointer, focus) = Default::default();
        Self {
            canvas: Canvas::new(),
            strings,
            now,
            events,
            requests,
            read_clipboard,
            is_live: true,
            pointer,
            focus,
        }
    }

    /// `pointer` is a pixel of the window.
    pub fn begin_frame(&mut self, events: Vec<Event>, pointer: Vec2, now: Duration) {
        (self.events, self.pointer, self.now) = (events, self.canvas.to_stage(pointer), now);
        (self.requests, self.is_live) = (Requests::default(), true);
    }

    pub fn end_frame(&mut self) {
        self.focus.end_frame(&self.events);
    }

    pub fn tr(&self, key: &str) -> String {
        self.strings.get(key, &[])
    }

    /// Uses up the first event that `pick` makes something of.
    pub fn take<T>(&mut self, mut pick: impl FnMut(&Event) -> Option<T>) -> Option<T> {
        let events = self.events.iter().enumerate().filter(|_| self.is_live);
        let (index, picked) = { events }.find_map(|(index, event)| Some((index, pick(event)?)))?;
        self.events.remove(index);
        Some(picked)
    }

    /// A fresh press of `key` by itself.
    pub fn pressed(&mut self, key: KeyCode) -> bool {
        let is_it = |press: &Press| press.key == key && !press.is_repeat && !press.command;
        self.take(|event| matches!(event, Event::Down(press) if is_it(press)).then_some(()))
            .is_some()
    }

    /// The same, or a repeat.
    pub fn pressed_or_held(&mut self, key: KeyCode) -> bool {
        self.take(|event| matches!(event, Event::Down(press) if press.key == key).then_some(()))
            .is_some()
    }

    pub fn clicked(&mut self, button: MouseButton, rect: Rect) -> bool {
        let is_inside = |pixel| rect.contains(self.canvas.to_stage(pixel));
        let click =
            self.events.iter().copied().find(
                |event| matches!(*event, Event::Click(b, at) if b == button && is_inside(at)),
            );
        click.is_some_and(|click| self.take(|event| (*event == click).then_some(())).is_some())
    }

    pub fn is_hovered(&self, rect: Rect) -> bool {
        self.is_live && rect.contains(self.pointer)
    }

    /// Moves the focus to the widget in `rect`, or with `None` to the screen's main one.
    pub fn focus(&mut self, rect: Option<Rect>) {
        self.focus.current = rect;
    }

    /// Lets the widget in `rect` take the focus, and says whether it has it.
    fn offer_focus(&mut self, rect: Rect, is_default: bool) -> bool {
        self.is_live && self.focus.offer(rect, is_default)
    }
}
