//! How often the review names a planted blunder, and how long it takes.

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

use stackmates_bot::Level;
use stackmates_sim::{FPS, Frame, Preset};
use support::{review, with_blunder};

const MATCHES: usize = 100;
const THREE_MINUTES: Frame = 180 * FPS;

fn main() {
    let first_seed = std::env::args().find_map(|it| it.parse().ok()).unwrap_or(1);
    println!("| Bots | Rules | Marked | As the costliest | Slowest review, s | Its frames |");
    for (level, preset) in [(Level::Hard, Preset::Modern), (Level::Normal, Preset::Party)] {
        let (mut named, mut first, mut slowest) = (0, 0, (Duration::ZERO, 0));
        let matches =
            (first_seed..).filter_map(|seed| with_blunder(preset, level, seed, THREE_MINUTES));
        for (log, planted) in matches.take(MATCHES) {
            let began = Instant::now();
            let mistakes = review(&log);
            slowest = slowest.max((began.elapsed(), log.frames()));
            named += usize::from(mistakes.iter().any(|it| it.number == planted));
            let costliest = mistakes.iter().max_by_key(|it| it.cost);
            first += usize::from(costliest.is_some_and(|it| it.number == planted));
        }
        let (level, preset, seconds) = (level.name(), preset.name(), slowest.0.as_secs_f32());
        println!("| `{level}` | `{preset}` | {named} | {first} | {seconds:.2} | {} |", slowest.1);
    }
}
