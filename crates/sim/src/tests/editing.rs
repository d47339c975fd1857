//! Edits between frames, which no rule foresees.

use crate::{
    Action, Cell, Entrant, Game, GameMode, Inputs, Item, ItemKind, PieceKind, Preset, Random,
    Rules, Seat, Setup, Team,
};

#[test]
fn no_run_of_edits_breaks_a_match_or_counts_rows_that_were_never_dug() {
    let modes = [GameMode::Battle, GameMode::Coop, GameMode::Dig, GameMode::Lines, GameMode::Timed];
    for seed in 0..200 {
        let mut random = Random::new(seed, 0);
        let size = [(4, 8), (10, 20), (30, 10)][random.below(3)];
        let rules = Rules::from(Preset::Party).in_mode(modes[seed as usize % modes.len()]);
        let rules = rules.with(|it| ((it.width, it.height), it.bench) = (size, true));
        let entrants = Seat::ALL.into_iter().zip([Team::A, Team::A, Team::B]);
        let setup = Setup::new(rules, seed, entrants.map(|it| Entrant::new(it.0, it.1)).collect());
        let (mut game, mut ignore) = (Game::new(&setup.unwrap()), drop);
        for _ in 0..300 {
            let mut editor = game.edit(Seat::ALL[0], &mut ignore);
            match random.below(12) {
                0 => editor.add_garbage(1 + random.below(4) as u32),
                1 => editor.land(Item::new(ItemKind::ALL[random.below(ItemKind::COUNT)], 2)),
                2 => editor.paint((random.below(32), random.below(22)), Cell::GARBAGE),
                3 => editor.set_pieces(None, &mut [PieceKind::I; 3].into_iter()),
                key => {
                    editor.press([Action::Drop, Action::FarLeft, Action::Cw, Action::Hold][key % 4])
                }
            }
            editor.deal(&mut std::iter::empty());
            (0..10).for_each(|_| game.step(&Inputs::default(), drop));
            assert!(game.boards()[0].race_lines() < 1000, "seed {seed}");
        }
    }
}
