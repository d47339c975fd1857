//! The cost of a step and of the deepest rollback, on the inputs of recorded bot matches.
//!
//! Each figure is the median of many passes, and its unit is what the targets are stated in.

use std::hint::black_box;
use std::time::{Duration, Instant};

use ggrs::GameStateCell;
use stackmates::replay::Log;
use stackmates::sim::Game;

const MATCHES: [(&str, &[u8]); 3] = [
    ("party", include_bytes!("../replays/party.replay")),
    ("modern", include_bytes!("../replays/modern.replay")),
    ("classic", include_bytes!("../replays/classic.replay")),
];
const PASSES: usize = 1001;
const ROLLBACK_FRAMES: usize = 32;

fn median(mut measure: impl FnMut() -> Duration) -> Duration {
    let mut times: Vec<Duration> = (0..PASSES).map(|_| measure()).collect();
    times.sort();
    times[PASSES / 2]
}

/// The state before each frame, for as long as every board is in play: one that is out costs nothing.
fn states_with_six_boards(log: &Log) -> Vec<Game> {
    let mut game = Game::new(&log.header().setup);
    let states = log.entries().iter().map(|entry| {
        let before = game.clone();
        game.step(&entry.inputs, drop);
        before
    });
    states.take_while(|state| state.boards().iter().all(|board| !board.is_out())).collect()
}

fn step_nanoseconds(log: &Log, states: &[Game]) -> f64 {
    let time = median(|| {
        let (mut game, start) = (states[0].clone(), Instant::now());
        for entry in &log.entries()[..states.len()] {
            game.step(black_box(&entry.inputs), |event| _ = black_box(event));
        }
        black_box(&game);
        start.elapsed()
    });
    time.as_nanos() as f64 / (states.len() * states[0].boards().len()) as f64
}

/// A load, then a save with its checksum and a step for each frame, as ggrs asks for them.
fn rollback_microseconds(log: &Log, states: &[Game]) -> (f64, f64) {
    let cells: Vec<GameStateCell<Game>> =
        (0..ROLLBACK_FRAMES).map(|_| GameStateCell::default()).collect();
    let windows = log.entries()[..states.len()]
        .chunks_exact(ROLLBACK_FRAMES)
        .zip(states.iter().step_by(ROLLBACK_FRAMES));
    let times: Vec<f64> = windows
        .map(|(entries, saved)| {
            let time = median(|| {
                let start = Instant::now();
                let mut game = saved.clone();
                for (entry, cell) in entries.iter().zip(&cells) {
                    cell.save(
                        game.frame() as i32,
                        Some(game.clone()),
                        Some(game.checksum().into()),
                    );
                    game.step(black_box(&entry.inputs), |event| _ = black_box(event));
                }
                start.elapsed()
            });
            time.as_secs_f64() * 1e6
        })
        .collect();
    (times.iter().sum::<f64>() / times.len() as f64, times.iter().copied().fold(0.0, f64::max))
}

fn main() {
    println!(
        "| Rules | Frames | Step, ns a board and frame | 32-frame rollback, µs | Its worst window, µs |"
    );
    println!("|---|---|---|---|---|");
    for (name, file) in MATCHES {
        let log = Log::read(file).expect("the recorded matches verify");
        let states = states_with_six_boards(&log);
        let (step, (mean, worst)) =
            (step_nanoseconds(&log, &states), rollback_microseconds(&log, &states));
        println!("| `{name}` | {} | {step:.1} | {mean:.1} | {worst:.1} |", states.len());
    }
}
