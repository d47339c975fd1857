//! Messy and delayed garbage, automatic aim, spins for all pieces, and a handicap's rows.

use super::*;

#[test]
fn messy_garbage_moves_its_hole() {
    for (mess, moves) in [(0, 0), (100, 3)] {
        let mut game = Fixture::duel(party().with(|it| it.garbage_mess = mess));
        game.clear(ONE, 4);
        game.wait(TRAVEL_FRAMES);
        game.press(TWO, &[Drop]);
        let rows = game.rows(TWO);
        assert_eq!(rows[rows.len() - 4..].windows(2).filter(|it| it[0] != it[1]).count(), moves);
    }
}

#[test]
fn delayed_garbage_waits_through_a_lock() {
    let mut game = Fixture::duel(party().with(|it| it.garbage_delay_frames = 60));
    game.clear(ONE, 4);
    game.wait(TRAVEL_FRAMES + 58);
    game.press(TWO, &[Drop]);
    assert_eq!(game.board(TWO).waiting_rows(), 4);
    game.press(TWO, &[Drop]);
    assert_eq!(game.board(TWO).waiting_rows(), 0);
}

#[test]
fn automatic_aim_goes_to_the_attacker_or_the_leader() {
    for (targeting, expected) in
        [(Targeting::InTurn, TWO), (Targeting::Attacker, FOUR), (Targeting::Leader, THREE)]
    {
        let mut game = Fixture::new(party().with(|it| it.targeting = targeting), &[Team::Free; 4]);
        game.frame(&[(FOUR, Action::Aim(Some(ONE))), (THREE, Action::Aim(Some(TWO)))]);
        game.clear(FOUR, 2);
        game.clear(THREE, 4);
        game.wait(2 * FPS + TRAVEL_FRAMES);
        assert_eq!(game.board(ONE).next_target(game.game.living()), Some(expected));
    }
}

#[test]
fn another_piece_spins_only_if_the_rules_say_so() {
    for (all_spins, expected) in [(false, (Spin::None, 1)), (true, (Spin::Full, 4))] {
        let mut game = Fixture::duel(party().with(|it| it.all_spins = all_spins));
        game.set_board(ONE, &["#.........", "####..####", "###..#####"], PieceKind::S);
        game.press(ONE, &[Cw, Action::Left, Action::Floor, Cw, Drop]);
        let clear = game.clears()[0];
        assert_eq!((clear.lines, (clear.spin, clear.attack)), (2, expected));
    }
}

#[test]
fn a_handicaps_rows_come_evenly_by_themselves() {
    let mut entrants = vec![Entrant::new(ONE, Team::A), Entrant::new(TWO, Team::B)];
    entrants[0].handicap.rows_per_minute = 20;
    let mut game = Fixture::of(party(), entrants);
    game.wait(15 * FPS);
    assert_eq!([ONE, TWO].map(|seat| game.board(seat).waiting_rows()), [5, 0]);
}
