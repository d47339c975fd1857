//! Which widget the keyboard works on. A widget is known by where it is.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2};

use crate::app::input::{Event, Press};

const TRAIL_LENGTH: usize = 8;

#[derive(Default)]
pub(super) struct Focus {
    pub current: Option<Rect>,
    /// This frame's widgets, in the order of Tab.
    offered: Vec<Rect>,
    default: Option<Rect>,
    /// Where it was before each dialog took it, to go back to.
    trail: Vec<Rect>,
}

impl Focus {
    pub fn offer(&mut self, rect: Rect, is_default: bool) -> bool {
        self.offered.push(rect);
        self.default = self.default.or(is_default.then_some(rect));
        self.current == Some(rect)
    }

    /// Moves by the keys that no widget has used, and says whether it did.
    pub fn end_frame(&mut self, unused: &[Event]) -> bool {
        let default = self.default.take();
        if !self.current.is_some_and(|rect| self.offered.contains(&rect)) {
            let earlier = self.trail.iter().rposition(|rect| self.offered.contains(rect));
            let left = std::mem::replace(
                &mut self.current,
                earlier.map(|index| self.trail[index]).or(default),
            );
            match earlier {
                Some(index) => self.trail.truncate(index),
                None => self.trail.extend(left.filter(|_| default.is_some())),
            }
            self.trail.drain(..self.trail.len().saturating_sub(TRAIL_LENGTH));
        }
        let before = self.current;
        for event in unused {
            if let Event::Down(press) = event {
                self.current = self.moved(*press).or(self.current);
            }
        }
        self.offered.clear();
        self.current != before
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
