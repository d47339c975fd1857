//! The schedule of co-op's waves, which is the same for every board.

use super::{FPS, Frame};

/// The length of a wave, in seconds.
pub const WAVE_SECONDS: u32 = 20;

const WAVE_FRAMES: Frame = WAVE_SECONDS * FPS;
/// A wave's rows come in this many bursts, and its end is quiet.
const BURSTS: u32 = 3;
const BURST_GAP: Frame = 5 * FPS;
/// The waves from which each brings one more harmful item.
const ITEM_WAVES: [u32; 3] = [3, 7, 11];

/// Returns the wave that is on once `clock` frames have been played, counted from 1.
pub fn wave_at(clock: Frame) -> u32 {
    clock / WAVE_FRAMES + 1
}

/// Returns the rows that the frame `clock` sends to each board.
pub(super) fn rows_at(clock: Frame) -> u32 {
    let (wave, within) = (wave_at(clock), clock % WAVE_FRAMES);
    let rows = wave + wave * wave / 16;
    match within / BURST_GAP {
        burst @ 1.. if within.is_multiple_of(BURST_GAP) => (rows + BURSTS - burst) / BURSTS,
        _ => 0,
    }
}

/// Returns whether the frame `clock` sends a harmful item to each board. It comes between bursts.
pub(super) fn has_item_at(clock: Frame) -> bool {
    let within = clock % WAVE_FRAMES;
    let first_wave = ITEM_WAVES.get((within / BURST_GAP) as usize);
    within % BURST_GAP == BURST_GAP / 2 && first_wave.is_some_and(|&first| wave_at(clock) >= first)
}
