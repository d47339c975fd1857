//! Recognises clicks, swipes and the starts of drags in what the mouse and fingers do.

use std::time::Duration;

use macroquad::input::MouseButton;
use macroquad::math::{Rect, Vec2};

use super::Id;
use crate::app::input::{Finger, InputEvent};

/// A finger that moves further than this is not tapping. All distances are in the stage's units.
const TAP_SLOP: f32 = 20.0;
/// A finger on a slider drags it once it has moved this far sideways.
const DRAG_SLOP: f32 = 8.0;
const SHORTEST_SWIPE: f32 = 60.0;
/// A press this soon after a click, and this close to it, is the second half of a double click.
pub const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(350);
const DOUBLE_CLICK_SLOP: f32 = 24.0;
/// A longer frame counts as this long, since a double click's second half may have waited behind it.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

/// The widget under a point.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Target {
    pub scope: Id,
    pub area: Rect,
    pub kind: TargetKind,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TargetKind {
    Button,
    /// A widget that is made for clicks in quick succession, such as the arrow of a number.
    Repeatable,
    Draggable,
}

/// A finger that is down, and may yet click, drag or swipe.
struct Touch {
    finger: Finger,
    start: Vec2,
    target: Option<Target>,
    has_moved: bool,
}

#[derive(Default)]
pub(super) struct Gestures {
    clock: Duration,
    touches: Vec<Touch>,
    /// When and where the last click that did something was, and on which widget.
    last_click: Option<(Duration, Vec2, Option<Target>)>,
}

impl Gestures {
    pub fn advance(&mut self, elapsed: Duration) {
        self.clock += elapsed.min(LONGEST_FRAME);
    }

    /// Notes that a click has done something, so that the rest of a double click does nothing.
    pub fn note_click(&mut self, at: Vec2, target: Option<Target>) {
        self.last_click = Some((self.clock, at, target));
    }

    /// Keeps a finger that is down from clicking, dragging or swiping.
    pub fn cancel(&mut self, finger: Finger) {
        self.touches.retain(|touch| touch.finger != finger);
    }

    /// Returns `event` followed by what it completes, or nothing for a double click's second half.
    pub fn recognise(
        &mut self,
        event: InputEvent,
        target_at: impl Fn(Vec2) -> Option<Target>,
    ) -> Vec<InputEvent> {
        let recognised = match event {
            InputEvent::FingerDown(_, at, _) if self.is_second_click(at, target_at(at)) => {
                return Vec::new();
            }
            InputEvent::FingerDown(finger, start, _) => {
                self.touches.push(Touch {
                    finger,
                    start,
                    target: target_at(start),
                    has_moved: false,
                });
                self.start_drag(finger, start)
            }
            InputEvent::FingerMoved(finger, at, _) => self.start_drag(finger, at),
            InputEvent::FingerUp(finger, at, _) => {
                let touch = self.touches.extract_if(.., |touch| touch.finger == finger).last();
                touch.zip(at).and_then(|(touch, at)| touch.ended(at, target_at(at)))
            }
            _ => None,
        };
        [event].into_iter().chain(recognised).collect()
    }

    fn is_second_click(&self, at: Vec2, target: Option<Target>) -> bool {
        self.last_click.is_some_and(|(time, place, clicked)| {
            let repeats =
                target == clicked && target.is_some_and(|it| it.kind != TargetKind::Button);
            self.clock < time + DOUBLE_CLICK_TIME
                && at.distance(place) < DOUBLE_CLICK_SLOP
                && !repeats
        })
    }

    /// Follows a finger to `at`, and returns the click that starts its drag, if that is due.
    fn start_drag(&mut self, finger: Finger, at: Vec2) -> Option<InputEvent> {
        let index = self.touches.iter().position(|touch| touch.finger == finger)?;
        let touch = &mut self.touches[index];
        let moved = (at - touch.start).abs();
        let is_sideways = !touch.has_moved && moved.x > DRAG_SLOP.max(moved.y);
        touch.has_moved |= moved.length() > TAP_SLOP;
        let drags =
            touch.target?.kind == TargetKind::Draggable && (finger == Finger::Mouse || is_sideways);
        drags.then(|| InputEvent::Click(MouseButton::Left, self.touches.remove(index).start))
    }
}

impl Touch {
    /// Returns what this touch amounts to, if it ends `at` a point over `target`.
    fn ended(self, at: Vec2, target: Option<Target>) -> Option<InputEvent> {
        let moved = at - self.start;
        if self.finger == Finger::Mouse || !self.has_moved && moved.length() <= TAP_SLOP {
            (target == self.target).then_some(InputEvent::Click(MouseButton::Left, at))
        } else {
            (moved.y.abs() > SHORTEST_SWIPE.max(moved.x.abs()))
                .then_some(InputEvent::Wheel(moved.y))
        }
    }
}
