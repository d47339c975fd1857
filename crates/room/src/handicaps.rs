//! The scale of handicaps that balancing chooses from. A positive step helps, and a negative one
//! makes the match harder.

use stackmates_sim::Handicap;

/// The step that a beginner gets.
pub(super) const BEGINNER_STEP: i32 = 5;

/// For each step up, the percentage of garbage and the extra lives.
const HELP: [(u8, u8); 10] =
    [(85, 0), (70, 0), (60, 0), (50, 0), (40, 1), (35, 1), (30, 1), (25, 1), (20, 2), (15, 2)];
/// For each step down, the percentage of garbage and the rows a minute. A beginner sends too little
/// for any percentage to trouble an expert, so the rows have to come by themselves.
const BURDEN: [(u8, u8); 14] = [
    (115, 0),
    (130, 0),
    (145, 4),
    (160, 8),
    (175, 12),
    (190, 16),
    (200, 20),
    (200, 25),
    (200, 30),
    (200, 35),
    (200, 40),
    (200, 48),
    (200, 56),
    (200, 66),
];
/// The first step at which single lines earn items.
const ITEMS_STEP: i32 = 3;

/// Returns the handicap at `step`, or at the nearer end of the scale.
pub(super) fn at_step(step: i32) -> Handicap {
    let mut handicap = Handicap::default();
    let entry = |table: &[(u8, u8)]| table[table.len().min(step.unsigned_abs() as usize) - 1];
    match step {
        1.. => (handicap.garbage_percent, handicap.extra_lives) = entry(&HELP),
        0 => {}
        ..0 => (handicap.garbage_percent, handicap.rows_per_minute) = entry(&BURDEN),
    }
    handicap.items_for_singles = step >= ITEMS_STEP;
    handicap
}

/// Returns the step that is nearest to `handicap`, which the owner may have set by hand.
pub(super) fn step_of(handicap: Handicap) -> i32 {
    let distance = |&step: &i32| {
        let other = at_step(step);
        u32::from(other.garbage_percent.abs_diff(handicap.garbage_percent))
            + 4 * u32::from(other.rows_per_minute.abs_diff(handicap.rows_per_minute))
            + 30 * u32::from(other.extra_lives.abs_diff(handicap.extra_lives))
    };
    (-(BURDEN.len() as i32)..=HELP.len() as i32).min_by_key(distance).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_step_is_a_valid_handicap_of_its_own() {
        for step in -(BURDEN.len() as i32)..=HELP.len() as i32 {
            assert_eq!((at_step(step).check(), step_of(at_step(step))), (Ok(()), step));
        }
        assert_eq!(at_step(99), at_step(HELP.len() as i32));
        assert_eq!(at_step(i32::MIN), at_step(-(BURDEN.len() as i32)));
    }
}
