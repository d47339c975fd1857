//! Asking what the player did in this frame. Each event answers only the first to ask for it.

use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::Rect;

use super::Ui;
use crate::app::input::{Device, Event};
use crate::store::Control;

impl Ui {
    /// Uses up the first event that `pick` makes something of.
    pub fn take<T>(&mut self, mut pick: impl FnMut(&Event) -> Option<T>) -> Option<T> {
        let events = self.events.iter().enumerate().filter(|_| self.is_live);
        let (index, picked) = { events }.find_map(|(index, event)| Some((index, pick(event)?)))?;
        self.events.remove(index);
        Some(picked)
    }

    /// A fresh press of `key` by itself.
    pub fn pressed(&mut self, key: KeyCode) -> bool {
        self.take_if(|_, event| {
            matches!(event, Event::Down(it) if it.key == key && !it.is_repeat && !it.command)
        })
    }

    /// The same, or a repeat.
    pub fn pressed_or_held(&mut self, key: KeyCode) -> bool {
        self.take_if(|_, event| matches!(event, Event::Down(press) if press.key == key))
    }

    /// A fresh press of a key that is bound to `control`.
    pub fn asked_for(&mut self, control: Control) -> bool {
        self.take_if(|ui, event| match event {
            Event::Down(press) => !press.is_repeat && press.control(&ui.settings) == Some(control),
            _ => false,
        })
    }

    /// In a game, a gamepad's B is no Esc.
    pub fn asked_for_menu(&mut self) -> bool {
        self.asked_for(Control::Menu)
            || self.device == Device::Keyboard && self.pressed(KeyCode::Escape)
    }

    /// How far along `track` the mouse is, from a click in `area` until its button is let go.
    pub fn dragged_along(&mut self, area: Rect, track: Rect) -> Option<f32> {
        let is_clicked = self.clicked(MouseButton::Left, area);
        self.is_dragged(area, is_clicked)
            .then(|| ((self.pointer.at.x - track.x) / track.w).clamp(0.0, 1.0))
    }

    pub fn clicked(&mut self, button: MouseButton, rect: Rect) -> bool {
        self.take_if(|ui, event| match event {
            Event::Click(with, at) => with == button && rect.contains(ui.canvas.to_stage(at)),
            _ => false,
        })
    }

    /// 1 for up, -1 for down, and otherwise 0.
    pub fn wheel_turn(&mut self) -> isize {
        let turn = |event: &Event| if let Event::Wheel(turn) = *event { Some(turn) } else { None };
        self.take(turn).map_or(0, |turn| turn.signum() as isize)
    }

    pub fn is_hovered(&self, rect: Rect) -> bool {
        // A finger that has been lifted is nowhere.
        let is_pointing =
            self.device == Device::Keyboard && (!self.is_touch || self.pointer.is_down);
        self.is_live && is_pointing && rect.contains(self.pointer.at)
    }

    /// Whether the widget in `rect` is being dragged, from the frame in which it `is_clicked` on.
    pub(super) fn is_dragged(&mut self, rect: Rect, is_clicked: bool) -> bool {
        self.dragged = if is_clicked { Some(rect) } else { self.dragged };
        self.dragged == Some(rect)
    }

    /// Uses up the first event that is wanted, and says whether there was one.
    fn take_if(&mut self, is_wanted: impl Fn(&Self, Event) -> bool) -> bool {
        let index = self.events.iter().position(|&event| self.is_live && is_wanted(self, event));
        index.map(|index| self.events.remove(index)).is_some()
    }
}
