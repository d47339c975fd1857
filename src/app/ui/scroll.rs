//! Areas whose content scrolls up and down, by finger, by wheel, and to follow the focus.

use std::ops::Range;
use std::time::Duration;

use macroquad::math::{Rect, Vec2};

use super::Id;
use crate::app::input::{Finger, InputEvent};

/// A finger that has moved this far up or down scrolls, and presses nothing.
const SLOP: f32 = 10.0;
const WHEEL_STEP: f32 = 56.0;
/// The seconds in which a glide slows to about a third.
const GLIDE_TIME: f32 = 0.3;
/// In units a second.
const SLOWEST_GLIDE: f32 = 60.0;
/// The room for the ring around a widget with the focus.
pub(super) const MARGIN: f32 = 4.0;

/// A scrolling area, as it was last drawn.
pub struct ScrollArea {
    pub id: Id,
    pub clip: Rect,
    /// How much higher the content is than the area.
    pub overflow: f32,
    /// Which of the frame's focusable widgets are inside.
    pub focusable: Range<usize>,
    pub is_enabled: bool,
}

struct Grab {
    finger: Finger,
    area: Id,
    last: (Vec2, Duration),
    is_scrolling: bool,
    velocity: f32,
}

#[derive(Default)]
pub(super) struct Scrolls {
    offsets: Vec<(Id, f32)>,
    grab: Option<Grab>,
    /// The area that moves on after a swipe, and its velocity.
    glide: Option<(Id, f32)>,
}

impl Scrolls {
    pub fn offset(&self, id: Id) -> f32 {
        self.offsets.iter().find(|it| it.0 == id).map_or(0.0, |it| it.1)
    }

    fn shift(&mut self, id: Id, by: f32) {
        self.offsets.iter_mut().filter(|it| it.0 == id).for_each(|it| it.1 += by);
    }

    /// Moves a gliding area on, keeps each within its content, and forgets those that are gone.
    pub fn settle(&mut self, areas: &[ScrollArea], elapsed: Duration) {
        if let Some((id, velocity)) = self.glide {
            let seconds = elapsed.as_secs_f32().min(0.1);
            self.shift(id, velocity * seconds);
            let slower = velocity * (-seconds / GLIDE_TIME).exp();
            self.glide = (slower.abs() > SLOWEST_GLIDE).then_some((id, slower));
        }
        let kept = |area: &ScrollArea| (area.id, self.offset(area.id).clamp(0.0, area.overflow));
        let offsets = Vec::from_iter(areas.iter().map(kept));
        let is_at_end = |id| !offsets.contains(&(id, self.offset(id)));
        self.glide = self.glide.filter(|&(id, _)| !is_at_end(id));
        self.offsets = offsets;
    }

    /// Follows a finger, and returns it if it scrolls, or has stopped a glide.
    pub fn follow(&mut self, event: &InputEvent, areas: &[ScrollArea]) -> Option<Finger> {
        match *event {
            InputEvent::FingerDown(finger @ Finger::Touch(_), at, time) => {
                let (area, is_scrolling) = (area_at(areas, at)?.id, self.glide.take().is_some());
                self.grab =
                    Some(Grab { finger, area, last: (at, time), is_scrolling, velocity: 0.0 });
                is_scrolling.then_some(finger)
            }
            InputEvent::FingerMoved(finger, at, time) => {
                let grab = self.grab.as_mut().filter(|grab| grab.finger == finger)?;
                let moved = grab.last.0 - at;
                grab.is_scrolling |= moved.y.abs() > SLOP.max(moved.x.abs());
                if !grab.is_scrolling {
                    return None;
                }
                let seconds = time.saturating_sub(grab.last.1).as_secs_f32().max(0.008);
                (grab.last, grab.velocity) =
                    ((at, time), (grab.velocity + moved.y / seconds) / 2.0);
                let area = grab.area;
                self.shift(area, moved.y);
                Some(finger)
            }
            InputEvent::FingerUp(finger, _, time) => {
                let grab = self.grab.take_if(|grab| grab.finger == finger)?;
                let is_moving = time.saturating_sub(grab.last.1) < Duration::from_millis(60);
                self.glide = (grab.is_scrolling && is_moving).then_some((grab.area, grab.velocity));
                None
            }
            _ => None,
        }
    }

    /// Lets go of the finger, which drags a widget instead.
    pub fn release(&mut self) {
        self.grab = None;
    }

    /// Scrolls the area under the pointer, and returns whether there is one.
    pub fn wheel(&mut self, turn: f32, at: Vec2, areas: &[ScrollArea]) -> bool {
        area_at(areas, at).map(|area| self.shift(area.id, -turn.signum() * WHEEL_STEP)).is_some()
    }

    /// Brings the focusable widget with this index into view.
    pub fn reveal_widget(&mut self, index: usize, rect: Rect, areas: &[ScrollArea]) {
        let area = areas.iter().find(|area| area.focusable.contains(&index));
        area.into_iter().for_each(|area| self.reveal(area.clip, rect, areas));
    }

    /// Brings `rect` into view, in the area that is cut off at `clip`.
    pub fn reveal(&mut self, clip: Rect, rect: Rect, areas: &[ScrollArea]) {
        let (above, below) = (rect.y - clip.y - MARGIN, rect.bottom() - clip.bottom() + MARGIN);
        if let Some(area) = areas.iter().rfind(|area| area.clip == clip) {
            self.shift(area.id, above.min(below.max(0.0)));
        }
    }
}

fn area_at(areas: &[ScrollArea], at: Vec2) -> Option<&ScrollArea> {
    areas.iter().find(|area| area.is_enabled && area.overflow > 0.0 && area.clip.contains(at))
}
