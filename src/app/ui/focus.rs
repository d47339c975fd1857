//! Which widget the keyboard works on. A widget is known by where it is.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2};

use crate::app::input::{Event, Press};

#[derive(Default)]
pub(super) struct Focus {
    pub current: Option<Rect>,
    /// This frame's widgets, in the order of Tab.
    offered: Vec<Rect>,
    default: Option<Rect>,
}

impl Focus {
    pub fn offer(&mut self, rect: Rect, is_default: bool) -> bool {
        self.offered.push(rect);
        self.default = self.default.or(is_default.then_some(rect));
        self.current == Some(rect)
    }

    /// Moves by the keys that no widget has used.
    pub fn end_frame(&mut self, unused: &[Event]) {
        let default = self.default.take();
        self.current = self.current.filter(|rect| self.offered.contains(rect)).or(default);
        for event in unused {
            if let Event::Down(press) = event {
                self.current = self.moved(*press).or(self.current);
            }
        }
        self.offered.clear();
    }

    fn moved(&self, press: Press) -> Option<Rect> {
        let direction = match press.key {
            KeyCode::Left => Vec2::NEG_X,
            KeyCode::Right => Vec2::X,
            KeyCode::Up => Vec2::NEG_Y,
            KeyCode::Down => Vec2::Y,
            KeyCode::Tab => Vec2::ZERO,
            _ => return None,
        };
        let Some(current) = self.current else { return self.offered.first().copied() };
        if press.key == KeyCode::Tab {
            let (index, count) =
                (self.offered.iter().position(|&rect| rect == current)?, self.offered.len());
            return Some(self.offered[(index + if press.shift { count - 1 } else { 1 }) % count]);
        }
        let ahead = self.offered.iter().filter_map(|&rect| {
            let nearest =
                current.center().clamp(rect.point(), rect.point() + rect.size()) - current.center();
            let (along, aside) = (nearest.dot(direction), nearest.perp_dot(direction).abs());
            (along > (current.size() / 2.0).dot(direction).abs() - 1.0)
                .then_some((along + 2.0 * aside, rect))
        });
        let from_the_top = self.offered.first().copied().filter(|_| press.key == KeyCode::Down);
        ahead.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, rect)| rect).or(from_the_top)
    }
}
