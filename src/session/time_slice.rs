//! Lets long work share a frame with drawing.

use std::time::Duration;

use web_time::Instant;

/// Leaves most of a frame at 60 Hz for the rest, even on a phone.
const SLICE: Duration = Duration::from_millis(5);
/// A test counts steps instead, so that it repeats exactly.
const STEPS_IN_TEST: usize = 100;

/// Calls `step` until it says that the work is done, or until this frame's share of time is used.
pub fn work_for_a_slice(mut step: impl FnMut() -> bool) {
    let (began, mut steps) = (Instant::now(), 0);
    while !step() && if cfg!(test) { steps < STEPS_IN_TEST } else { began.elapsed() < SLICE } {
        steps += 1;
    }
}
