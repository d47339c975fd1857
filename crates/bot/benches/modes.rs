//! Measures what the modes promise a mixed group, by letting bots play them. The results depend only
//! on the seeds. `MATCHES` sets how many are played for each line.

use stackmates_bot::{Bot, Level, Skill};
use stackmates_sim::{
    Entrant, FPS, Game, GameMode, Inputs, Preset, Rules, Seat, Setup, Team, WAVE_SECONDS,
};

struct Played {
    seconds: u32,
    /// The largest percentage of the match for which one seat had no piece to play.
    idle_percent: f64,
}

fn play(rules: Rules, seats: &[(Team, Skill)], seed: u64) -> Played {
    let seats = Seat::ALL.into_iter().zip(seats);
    let entrants = seats.clone().map(|(seat, it)| Entrant::new(seat, it.0)).collect();
    let mut game = Game::new(&Setup::new(rules, seed, entrants).expect("the rules are sound"));
    let mut bots = Vec::from_iter(seats.map(|(seat, it)| Bot::with_skill(seat, it.1, seed)));
    let mut idle_frames = [0; Seat::COUNT];
    while game.outcome().is_none() {
        let mut inputs = Inputs::default();
        inputs.iter_mut().zip(&mut bots).for_each(|(input, bot)| *input = bot.input(&game));
        game.step(&inputs, drop);
        for (frames, board) in idle_frames.iter_mut().zip(game.boards()) {
            *frames += u32::from(board.piece().is_none());
        }
    }
    let idle = idle_frames.into_iter().max().unwrap_or(0);
    Played {
        seconds: game.clock() / FPS,
        idle_percent: 100.0 * f64::from(idle) / f64::from(game.clock()),
    }
}

/// Plays the matches, prints their figures, and returns how long each lasted.
fn report(name: &str, rules: Rules, seats: &[(Team, Skill)]) -> Vec<u32> {
    let usual = if rules.mode == GameMode::Coop { 20 } else { 100 };
    let count = std::env::var("MATCHES").map_or(usual, |it| it.parse().expect("it is a number"));
    let played = Vec::from_iter((1..=count).map(|seed| play(rules, seats, seed)));
    let seconds = Vec::from_iter(played.iter().map(|it| it.seconds));
    let mut sorted = seconds.clone();
    sorted.sort_unstable();
    let [low, median, high] = [1, 5, 9].map(|tenths| sorted[sorted.len() * tenths / 10]);
    let idle = played.iter().map(|it| it.idle_percent).fold(0.0, f64::max);
    println!("{name}: median {median} s (tenths {low} and {high}), idle at most {idle:.1}%");
    seconds
}

fn main() {
    let [easy, normal, hard] = Level::ALL.map(Level::skill);
    let rules = Rules::from(Preset::Party);
    let mixed = [Team::A, Team::B].map(|team| [easy, normal, hard].map(|it| (team, it))).concat();
    report("3 against 3, with the bench", rules.for_new_room(), &mixed);
    report("3 against 3, without it", rules, &mixed);

    // With 30 waves every team falls, so that each match has a length to compare.
    let coop = rules.in_mode(GameMode::Coop).with(|it| it.time_limit_s = Some(30 * WAVE_SECONDS));
    for (name, team) in [
        ("hard and 3 easy", &[hard, easy, easy, easy][..]),
        ("hard, normal and easy", &[hard, normal, easy]),
        ("3 normal", &[normal; 3]),
    ] {
        let seats = |change: fn(Skill) -> Skill| {
            Vec::from_iter(team.iter().map(|&it| (Team::A, change(it))))
        };
        let helping = report(&format!("co-op, {name}, helping"), coop, &seats(|skill| skill));
        let selfish = report(&format!("co-op, {name}, selfish"), coop, &seats(Skill::selfish));
        let longer = helping.iter().zip(&selfish).filter(|(with, without)| with > without).count();
        println!("  helping lasted longer with {longer} of the {} seeds", helping.len());
    }
}
