//! Lives, and the bench.

use super::*;

fn two_against_one() -> Fixture {
    Fixture::new(party().for_new_room(), &[Team::A, Team::A, Team::B])
}

#[test]
fn a_lost_life_brings_an_empty_board_that_is_safe_for_five_seconds() {
    let mut game = Fixture::duel(party().with(|it| it.lives = 2));
    game.top_out(ONE);
    assert_eq!((game.board(ONE).lives(), game.game.outcome()), (1, None));
    game.wait(RESPAWN_FRAMES);
    assert!(game.rows(ONE).is_empty() && game.board(ONE).piece().is_some());

    game.clear(TWO, 4);
    for _ in 0..2 {
        game.use_item(TWO, ItemKind::AddRows, ONE);
        game.wait(TRAVEL_FRAMES);
        assert_eq!((game.last_landing(), game.board(ONE).waiting_rows()), (Landing::Blocked, 0));
    }
    game.wait(4 * FPS);
    game.clear(TWO, 2);
    game.wait(TRAVEL_FRAMES);
    assert!(game.board(ONE).waiting_rows() > 0);
    game.top_out(ONE);
    assert_eq!(game.game.outcome(), Some(Outcome::Win([TWO].into_iter().collect())));
}

#[test]
fn resigning_gives_up_every_life() {
    let mut game = Fixture::duel(party().with(|it| it.lives = 5));
    game.press(ONE, &[Action::Resign]);
    assert!(game.board(ONE).is_out() && game.game.outcome().is_some());
}

#[test]
fn a_new_life_keeps_the_floor_of_sudden_death() {
    let sudden_death = Some(SuddenDeath { from_s: 1, every_s: 1 });
    let mut game =
        Fixture::duel(party().with(|it| (it.lives, it.sudden_death) = (2, sudden_death)));
    game.top_out(ONE);
    game.wait(4 * FPS);
    assert_eq!([ONE, TWO].map(|seat| game.board(seat).stack().floor()), [4, 4]);
}

#[test]
fn at_the_time_limit_lives_count_before_points() {
    let mut game = Fixture::duel(party().with(|it| (it.lives, it.time_limit_s) = (3, Some(5))));
    game.clear(ONE, 1);
    game.top_out(ONE);
    game.wait(5 * FPS);
    assert_eq!(game.game.outcome(), Some(Outcome::Win([TWO].into_iter().collect())));
}

#[test]
fn lines_on_the_bench_help_a_teammate_and_bring_the_player_back_at_a_rising_price() {
    let mut game = two_against_one();
    for price in [12, 24] {
        game.top_out(ONE);
        game.wait(RESPAWN_FRAMES);
        let stack = game.board(ONE).stack();
        assert_eq!((stack.width(), stack.visible_rows()), (6, 10));
        assert_eq!(game.board(ONE).lines_to_return(&party(), 0), Some(price));

        game.set_board(TWO, &[PILLAR; 16], PieceKind::O);
        game.clear(ONE, 4);
        game.wait(TRAVEL_FRAMES);
        assert_eq!((game.rows(TWO).len(), game.board(THREE).waiting_rows()), (15, 0));
        (1..price / 4).for_each(|_| game.clear(ONE, 4));
        game.wait(RESPAWN_FRAMES);
        assert!(game.board(ONE).is_standing() && game.board(ONE).stack().width() == 10);
    }
    assert_eq!((game.board(ONE).score(), game.board(ONE).items()), (0, &[][..]));
}

#[test]
fn nobody_attacks_the_bench_and_a_side_that_is_all_on_it_has_lost() {
    let mut game = two_against_one();
    game.top_out(ONE);
    game.wait(RESPAWN_FRAMES);
    game.press(THREE, &[Action::Aim(Some(ONE))]);
    assert_eq!(game.board(THREE).next_target(game.game.living()), Some(TWO));
    game.top_out(ONE);
    assert_eq!((game.board(ONE).top_outs(), game.game.outcome()), (1, None));
    game.top_out(TWO);
    assert_eq!(game.game.outcome(), Some(Outcome::Win([THREE].into_iter().collect())));
}

#[test]
fn a_swap_that_meets_a_top_out_never_puts_a_wide_stack_on_the_bench() {
    let mut game = two_against_one();
    game.set_board(THREE, &[PILLAR; 5], PieceKind::O);
    game.cut_off.insert(ONE);
    game.use_item(ONE, ItemKind::Swap, THREE);
    game.use_item(THREE, ItemKind::Swap, ONE);
    game.top_out(ONE);
    game.wait(RESPAWN_FRAMES);
    game.cut_off = SeatSet::default();
    game.wait(5);
    assert!(game.rows(ONE).is_empty());
}

#[test]
fn a_player_with_no_teammate_is_out_and_nobody_returns_in_sudden_death() {
    let mut game = two_against_one();
    game.top_out(ONE);
    assert_eq!(game.board(ONE).lines_to_return(&party(), 300 * FPS), None);
    game.top_out(THREE);
    assert!(game.board(THREE).is_out());
}
