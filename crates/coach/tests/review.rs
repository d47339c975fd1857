//! The review and the hint, on matches between bots. `benches/review.rs` is the long run.

mod support;

use stackmates_bot::Level;
use stackmates_coach::{Hint, Review};
use stackmates_sim::{Entrant, FPS, Game, Happening, Preset, Rules, Setup, Team};
use support::{SEAT, review, with_blunder};

#[test]
fn a_planted_blunder_is_named_with_a_better_placement_whose_keys_reach_it() {
    for (preset, level, seed) in [
        (Preset::Modern, Level::Hard, 1),
        (Preset::Party, Level::Normal, 2),
        (Preset::Classic, Level::Normal, 3),
    ] {
        let (log, planted) = with_blunder(preset, level, seed, 40 * FPS).unwrap();
        let mistakes = review(&log);
        assert!(mistakes.len() <= Review::MAX_MISTAKES && mistakes.is_sorted_by_key(|it| it.frame));
        assert!(
            mistakes.iter().any(|it| it.number == planted),
            "{preset:?}: {planted} {mistakes:?}"
        );
        for mistake in mistakes {
            let mut game = Game::new(&log.header().setup);
            log.entries()[..mistake.frame as usize].iter().for_each(|it| it.play(&mut game, drop));
            assert_eq!(locked_by(&mut game, &mistake.keys).0, mistake.best.sorted_cells());
            assert_ne!(mistake.best.sorted_cells(), mistake.played.sorted_cells());
        }
    }
}

#[test]
fn the_progress_only_grows_and_ends_at_100() {
    let (log, _) = with_blunder(Preset::Modern, Level::Normal, 4, 40 * FPS).unwrap();
    let (mut review, mut percents) = (Review::new(&log, SEAT), Vec::new());
    while !review.step(&log) {
        percents.push(review.percent(&log));
    }
    assert!(percents.is_sorted() && percents[0] < 5 && percents.len() > 100);
    assert_eq!(review.percent(&log), 100);
}

#[test]
fn a_player_who_presses_the_hints_keys_gets_its_placements_and_its_spins() {
    for (width, pieces, least_attack) in [(10, 40, 15), (4, 10, 0), (100, 10, 0)] {
        let rules =
            Rules::from(Preset::Modern).with(|it| (it.width, it.height) = (width, width.max(20)));
        let mut game =
            Game::new(&Setup::new(rules, 5, vec![Entrant::new(SEAT, Team::Free)]).unwrap());
        let mut attack = 0;
        for _ in 0..pieces {
            let mut hint = Hint::default();
            while !hint.step(&game, SEAT) {}
            let (piece, keys) = hint.get().map(|it| (it.0, it.1.to_vec())).unwrap();
            for (index, &key) in keys[..keys.len() - 1].iter().enumerate() {
                game.edit(SEAT, &mut drop).press(key);
                while !hint.step(&game, SEAT) {}
                assert_eq!(
                    hint.get().map(|it| (it.0, it.1.len())),
                    Some((piece, keys.len() - index - 1))
                );
            }
            let (cells, sent) = locked_by(&mut game, &keys[keys.len() - 1..]);
            assert_eq!(cells, piece.sorted_cells());
            attack += u32::from(sent);
        }
        assert!(attack >= least_attack, "{attack}");
    }
}

/// Presses `keys`, and returns the cells and the attack of the piece that they lock.
fn locked_by(game: &mut Game, keys: &[stackmates_sim::Action]) -> ([(i32, i32); 4], u8) {
    let mut locked = None;
    let mut report = |event: stackmates_sim::Event| {
        if let Happening::Locked { piece, clear, .. } = event.what {
            locked = Some((piece.sorted_cells(), clear.attack));
        }
    };
    keys.iter().for_each(|&key| game.edit(SEAT, &mut report).press(key));
    locked.unwrap()
}
