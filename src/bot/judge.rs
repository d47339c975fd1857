//! How good a stack is to play on.

use super::field::Field;

const HOLE: i32 = -620;
const CELL_OVER_HOLE: i32 = -35;
const STEP: i32 = -22;
const STEP_SQUARED: i32 = -7;
const ROW_BREAK: i32 = -10;
const ROW_IN_DANGER: i32 = -30;
/// For each of up to four rows that lack only their cell in the lowest column.
const READY_ROW: i32 = 45;
const WELL_AT_WALL: i32 = 70;
/// By lines cleared. While there is room, a single is a waste: it earns no item and no attack.
const PATIENT_CLEARS: [i32; 5] = [0, -170, 60, 200, 520];
const URGENT_CLEARS: [i32; 5] = [0, -90, 260, 420, 700];

fn height(column: u128) -> i32 {
    (u128::BITS - column.leading_zeros()) as i32
}

fn holes(column: u128) -> u128 {
    !column & ((1 << height(column)) - 1)
}

/// Rows by which the stack is past the middle of the board.
fn danger(field: &Field, visible_rows: i32) -> i32 {
    let top = field.columns.iter().copied().map(height).max().unwrap_or(0);
    (top - (visible_rows - field.floor) / 2).max(0)
}

/// Whether there is time to build for a larger clear.
pub(super) fn is_calm(field: &Field, visible_rows: i32) -> bool {
    danger(field, visible_rows) == 0 && field.columns.iter().all(|&column| holes(column) == 0)
}

/// Higher is better. `lines` were cleared on the way to `field`.
pub(super) fn value(field: &Field, lines: u32, calm: bool, visible_rows: i32) -> i32 {
    let columns = &field.columns;
    let mut value = ROW_IN_DANGER * danger(field, visible_rows).pow(2);
    value += if calm { PATIENT_CLEARS } else { URGENT_CLEARS }[lines.min(4) as usize];

    for &column in columns {
        let holes = holes(column);
        value += HOLE * holes.count_ones() as i32;
        if let Some(top_hole) = holes.checked_ilog2() {
            value += CELL_OVER_HOLE * (column >> top_hole).count_ones().min(6) as i32;
        }
    }
    value += ROW_BREAK
        * columns.windows(2).map(|two| (two[0] ^ two[1]).count_ones() as i32).sum::<i32>();

    // One column may stay low without counting as uneven: the large clears happen there.
    let well = (0..columns.len()).min_by_key(|&x| height(columns[x])).unwrap_or(0);
    let beside_well = || (0..columns.len()).filter(|&x| x != well).map(|x| columns[x]);
    for (left, right) in beside_well().zip(beside_well().skip(1)) {
        let step = (height(left) - height(right)).abs();
        value += STEP * step + STEP_SQUARED * step * step;
    }
    if calm {
        let ready =
            beside_well().fold(u128::MAX, |all, column| all & column) >> height(columns[well]);
        value += READY_ROW * ready.trailing_ones().min(4) as i32;
        value += WELL_AT_WALL * i32::from(well == 0 || well + 1 == columns.len());
    }
    value
}
