//! Recognises the gestures in one finger's path, from its touch to its lifting.
//!
//! A drag moves the piece while it lasts. A tap or a flick counts when the finger lifts, so a drop
//! never comes from a finger that is still deciding. Distances are in the stage's units.

use std::time::Duration;

use macroquad::math::Vec2;

use crate::controls::Control;

/// The drag that moves the piece by one column, or by one row, at the usual sensitivity.
const COLUMN: f32 = 24.0;
const ROW: f32 = 20.0;
/// The share of a column at which the piece follows. It is over half, so that a finger that trembles
/// between two columns moves nothing.
const FOLLOWS_AT: f32 = 0.65;
/// A finger that stays this near, and lifts this soon, has tapped.
const TAP_SLOP: f32 = 12.0;
const LONGEST_TAP: Duration = Duration::from_millis(400);
/// The path is judged in parts of this length, each of which goes either sideways or vertically.
const SEGMENT: f32 = 14.0;
const SHORTEST_FLICK: f32 = 36.0;
/// A flick goes at most this far sideways for each unit that it goes up or down: 27 degrees.
const FLICK_SLANT: f32 = 0.5;
/// A flick is at least this fast, in units a second, over its last moments.
const FLICK_SPEED: f32 = 480.0;
const FLICK_TIME: Duration = Duration::from_millis(90);
/// A finger that is slower than this for this long has come to rest, and a new gesture may begin.
const REST_SPEED: f32 = 150.0;
const REST_TIME: Duration = Duration::from_millis(40);

type Sample = (Vec2, Duration);

pub enum Ending {
    Tap(Vec2),
    Flick(Control),
    Nothing,
}

pub struct Stroke {
    /// How many times as far as usual the piece moves.
    gain: f32,
    start: Sample,
    /// The path since the finger last rested.
    path: Vec<Sample>,
    /// Where the current segment began.
    pivot: Vec2,
    is_vertical: bool,
    /// The travel up to the pivot that has not moved the piece yet.
    owed: Vec2,
    has_left_tap: bool,
    /// Whether the piece that this movement was meant for has locked.
    is_stale: bool,
}

impl Stroke {
    pub fn new(at: Vec2, time: Duration, sensitivity_percent: u32) -> Self {
        Self {
            gain: sensitivity_percent as f32 / 100.0,
            start: (at, time),
            path: vec![(at, time)],
            pivot: at,
            is_vertical: false,
            owed: Vec2::ZERO,
            has_left_tap: false,
            is_stale: false,
        }
    }

    /// Keeps the current movement from dropping the next piece.
    pub fn note_lock(&mut self) {
        self.is_stale = true;
    }

    /// Follows the finger, and returns the moves that the piece makes.
    pub fn extend(&mut self, at: Vec2, time: Duration) -> Vec<Control> {
        self.record(at, time);
        self.has_left_tap |= at.distance(self.start.0) > TAP_SLOP;
        let segment = at - self.pivot;
        // A thumb that goes down curves, so it takes a flatter segment to go sideways again.
        let is_steep = segment.y.abs() > segment.x.abs() * if self.is_vertical { 1.0 } else { 1.5 };
        let is_complete = segment.length() >= SEGMENT;
        if is_complete {
            self.is_vertical = is_steep;
        }
        let (mut moves, axis) = (Vec::new(), if self.is_vertical { Vec2::Y } else { Vec2::X });
        if is_steep == self.is_vertical && self.has_left_tap {
            let travel = self.owed + segment * axis * self.gain;
            let columns = (travel.x.abs() / COLUMN + 1.0 - FOLLOWS_AT).floor().copysign(travel.x);
            let rows = (travel.y / ROW).floor().max(0.0);
            self.owed -= Vec2::new(columns * COLUMN, rows * ROW);
            let sideways = if columns < 0.0 { Control::Left } else { Control::Right };
            moves.extend([sideways].repeat(columns.abs() as usize));
            moves.extend([Control::SoftDrop].repeat(if self.is_stale { 0 } else { rows as usize }));
        }
        if is_complete {
            self.owed += segment * axis * self.gain;
            (self.owed.y, self.pivot) = (self.owed.y.max(0.0), at);
        }
        moves
    }

    /// Returns what the stroke amounts to, if the finger lifts `at` this point.
    pub fn end(mut self, at: Vec2, time: Duration) -> Ending {
        self.record(at, time);
        if !self.has_left_tap && at.distance(self.start.0) <= TAP_SLOP {
            let is_brief = time.saturating_sub(self.start.1) <= LONGEST_TAP;
            return if is_brief { Ending::Tap(self.start.0) } else { Ending::Nothing };
        }
        let moved = at - self.path[0].0;
        // On a slow device only the lifting itself may lie within the last moments.
        let recent = self.path.partition_point(|it| it.1 + FLICK_TIME < time);
        let from = self.path[recent.min(self.path.len().saturating_sub(3))];
        let speed = (at.y - from.0.y) * moved.y.signum() / seconds_between(from.1, time);
        let is_straight = moved.x.abs() <= FLICK_SLANT * moved.y.abs();
        match moved.y.abs() >= SHORTEST_FLICK
            && is_straight
            && speed >= FLICK_SPEED
            && !self.is_stale
        {
            true => Ending::Flick(if moved.y > 0.0 { Control::Drop } else { Control::Hold }),
            false => Ending::Nothing,
        }
    }

    fn record(&mut self, at: Vec2, time: Duration) {
        let earlier = self.path.iter().rfind(|it| it.1 + REST_TIME <= time);
        if earlier.is_some_and(|it| it.0.distance(at) < REST_SPEED * seconds_between(it.1, time)) {
            (self.path, self.is_stale) = (Vec::new(), false);
        }
        self.path.push((at, time));
    }
}

fn seconds_between(earlier: Duration, later: Duration) -> f32 {
    later.saturating_sub(earlier).as_secs_f32().max(0.001)
}

#[cfg(test)]
mod tests {
    use macroquad::math::vec2;
    use proptest::prelude::*;

    use super::*;
    use Control::{Drop, Hold, Left, Right, SoftDrop, Turn};

    /// Plays legs of a path, each with its offset and its milliseconds, at 60 samples a second. A tap
    /// gives `Turn`.
    fn play(sensitivity: u32, legs: &[((f32, f32), u32)]) -> Vec<Control> {
        let (mut at, mut time) = (Vec2::ZERO, Duration::ZERO);
        let (mut stroke, mut controls) = (Stroke::new(at, time, sensitivity), Vec::new());
        for &(offset, milliseconds) in legs {
            let steps = milliseconds.div_ceil(16);
            for _ in 0..steps {
                at += Vec2::from(offset) / steps as f32;
                time += Duration::from_millis(milliseconds.into()) / steps;
                // A finger that stands still sends nothing.
                if offset != (0.0, 0.0) {
                    controls.extend(stroke.extend(at, time));
                }
            }
        }
        match stroke.end(at, time + Duration::from_millis(8)) {
            Ending::Tap(_) => controls.push(Turn),
            Ending::Flick(control) => controls.push(control),
            Ending::Nothing => {}
        }
        controls
    }

    const PAUSE: ((f32, f32), u32) = ((0.0, 0.0), 120);

    #[test]
    fn each_gesture_does_its_one_thing() {
        assert_eq!(play(100, &[((5.0, -6.0), 80)]), [Turn]);
        assert_eq!(play(100, &[((0.0, 0.0), 900)]), []);
        assert_eq!(play(100, &[((-72.0, 10.0), 200)]), [Left; 3]);
        assert_eq!(play(100, &[((48.0, 0.0), 200), ((-24.0, 0.0), 200)]), [Right, Right, Left]);
        assert_eq!(play(100, &[((8.0, 65.0), 400)]), [SoftDrop; 3]);
        assert_eq!(play(100, &[((15.0, 50.0), 60)]), [SoftDrop, SoftDrop, Drop]);
        assert_eq!(play(100, &[((-10.0, -60.0), 70)]), [Hold]);
    }

    #[test]
    fn sensitivity_scales_the_drag_and_leaves_the_tap() {
        assert_eq!(play(200, &[((48.0, 0.0), 200)]), [Right; 4]);
        assert_eq!(play(50, &[((48.0, 0.0), 200)]), [Right]);
        assert_eq!(play(200, &[((10.0, 0.0), 80)]), [Turn]);
    }

    #[test]
    fn a_drag_may_end_in_a_flick_but_a_fast_drag_that_stops_does_not_drop() {
        let both = play(100, &[((96.0, 0.0), 250), PAUSE, ((12.0, 55.0), 60)]);
        assert_eq!(both, [Right, Right, Right, Right, SoftDrop, SoftDrop, Drop]);
        assert_eq!(play(100, &[((0.0, 105.0), 80), PAUSE]), [SoftDrop; 5]);
    }

    #[test]
    fn a_flick_for_a_piece_that_has_locked_spares_the_next() {
        let ms = Duration::from_millis;
        let mut stroke = Stroke::new(Vec2::ZERO, ms(0), 100);
        stroke.extend(vec2(0.0, 30.0), ms(20));
        stroke.note_lock();
        assert_eq!(stroke.extend(vec2(0.0, 90.0), ms(50)), []);
        assert!(matches!(stroke.end(vec2(0.0, 90.0), ms(55)), Ending::Nothing));
    }

    proptest! {
        #[test]
        fn a_diagonal_never_drops_however_it_bends(
            degrees in 30.0..90f32, bend in -35.0..35f32, length in 20.0..300f32,
            milliseconds in 20..200u32, side in prop::sample::select(&[-1.0f32, 1.0][..]),
        ) {
            let leg = |degrees: f32| {
                let (across, down) = degrees.to_radians().sin_cos();
                ((side * across * length / 2.0, down * length / 2.0), milliseconds)
            };
            // A leg that is as slow as a resting finger may be followed by a flick of its own.
            prop_assume!(length / 2.0 / milliseconds as f32 * 1000.0 > 1.3 * REST_SPEED);
            prop_assert!(!play(100, &[leg(degrees + bend), leg(degrees - bend)]).contains(&Drop));
        }
    }
}
