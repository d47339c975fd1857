//! Co-op, the races and the timed battle.

use super::*;

fn rules(mode: GameMode) -> Rules {
    party().in_mode(mode)
}

fn win(seats: &[Seat]) -> Option<Outcome> {
    Some(Outcome::Win(seats.iter().copied().collect()))
}

#[test]
fn co_op_is_lost_with_the_teams_last_life_whoever_loses_it() {
    let mut game = Fixture::duel(rules(GameMode::Coop).with(|it| it.lives = 2));
    assert_eq!(game.board(TWO).allies().len(), 2);
    game.top_out(ONE);
    assert_eq!((game.game.team_lives(), game.game.outcome()), (1, None));
    game.top_out(TWO);
    assert_eq!(game.game.outcome(), Some(Outcome::Loss));
}

#[test]
fn co_op_is_won_by_outlasting_the_waves_and_each_adds_to_the_score() {
    let mut game = Fixture::duel(rules(GameMode::Coop).with(|it| it.time_limit_s = Some(40)));
    game.clear(ONE, 1);
    game.wait(40 * FPS);
    assert_eq!((game.game.outcome(), game.game.wave()), (win(&[ONE, TWO]), 2));
    assert_eq!(game.game.team_score(), 2100);
}

#[test]
fn waves_bring_more_rows_and_items_as_they_go_on() {
    let frames = |wave: u32| (wave - 1) * WAVE_SECONDS * FPS..wave * WAVE_SECONDS * FPS;
    let rows = |wave| frames(wave).map(waves::rows_at).sum::<u32>();
    let items = |wave| frames(wave).filter(|&clock| waves::has_item_at(clock)).count();
    assert_eq!([1, 2, 4, 8, 12].map(rows), [1, 2, 5, 12, 21]);
    assert_eq!([2, 3, 7, 11].map(items), [0, 1, 2, 3]);
}

#[test]
fn in_co_op_lines_and_items_go_to_the_highest_stack() {
    let mut game = Fixture::new(rules(GameMode::Coop), &[Team::A; 3]);
    game.set_board(TWO, &[PILLAR; 14], PieceKind::O);
    game.set_board(THREE, &[PILLAR; 9], PieceKind::O);
    game.wait(2 * FPS + TRAVEL_FRAMES);
    game.clear(ONE, 1);
    game.give(ONE, ItemKind::RemoveRows);
    game.press(ONE, &[Action::Use]);
    game.wait(TRAVEL_FRAMES);
    assert_eq!([TWO, THREE].map(|seat| game.rows(seat).len()), [11, 9]);
    (0..3).for_each(|_| game.clear(ONE, 4));
    assert!(
        game.board(ONE).items().len() > 5
            && game.board(ONE).items().iter().all(|it| it.kind.helps())
    );
    game.wait(TRAVEL_FRAMES);
    assert_eq!(game.rows(TWO).len(), 6, "a low stack keeps its rows");
}

#[test]
fn a_dig_race_has_the_same_rows_for_all_and_only_they_count() {
    let mut game = Fixture::duel(rules(GameMode::Dig).with(|it| it.line_goal = Some(12)));
    let rows = game.rows(ONE);
    assert_eq!((rows.len(), &rows), (10, &game.rows(TWO)));
    assert!(rows.windows(2).all(|pair| pair[0] != pair[1]));
    game.top_out(TWO);
    game.wait(RESPAWN_FRAMES);
    assert_eq!(game.rows(TWO), rows, "a top-out gains nothing");

    for dug in 1..=12 {
        assert_eq!(game.game.outcome(), None);
        // Keeps only the garbage, and stands an I in the hole of its top row.
        let rows = game.rows(ONE);
        let garbage =
            Vec::from_iter(rows[rows.len() - (13 - dug).min(10)..].iter().map(String::as_str));
        game.set_board(ONE, &garbage, PieceKind::I);
        game.press(ONE, &[Cw, Action::FarLeft]);
        (0..garbage[0].find('.').unwrap()).for_each(|_| game.press(ONE, &[Action::Right]));
        game.press(ONE, &[Drop]);
        assert_eq!(game.board(ONE).race_lines(), dug as u32);
    }
    assert_eq!(game.game.outcome(), win(&[ONE]));
}

#[test]
fn a_teams_lines_add_up_in_a_race_and_a_handicap_scales_a_share() {
    let mut entrants = Vec::from_iter(
        [(ONE, Team::A), (TWO, Team::A), (THREE, Team::B)].map(|it| Entrant::new(it.0, it.1)),
    );
    entrants[1].handicap.garbage_percent = 50;
    let mut game = Fixture::of(rules(GameMode::Lines).with(|it| it.line_goal = Some(6)), entrants);
    (0..2).for_each(|_| game.clear(ONE, 4));
    game.wait(TRAVEL_FRAMES);
    assert_eq!((game.game.race_of(game.board(ONE).allies()), game.game.outcome()), ((8, 9), None));
    assert_eq!((game.board(THREE).waiting_rows(), game.board(ONE).items()), (0, &[][..]));
    game.clear(TWO, 1);
    assert_eq!(game.game.outcome(), win(&[ONE, TWO]));
}

#[test]
fn a_timed_battle_is_won_by_knock_outs_and_nobody_stays_out() {
    let mut game = Fixture::new(
        rules(GameMode::Timed).with(|it| it.time_limit_s = Some(10)),
        &[Team::Free; 3],
    );
    game.clear(ONE, 2);
    (0..3).for_each(|_| game.clear(THREE, 1));
    game.wait(TRAVEL_FRAMES);
    game.top_out(TWO);
    game.wait(RESPAWN_FRAMES);
    game.top_out(TWO);
    game.clear(THREE, 4);
    game.wait(10 * FPS);
    let scored =
        [ONE, TWO, THREE].map(|seat| game.game.knock_outs_of([seat].into_iter().collect()));
    assert_eq!((scored, game.board(TWO).top_outs()), ([1, 0, 0], 2));
    assert_eq!(game.game.outcome(), win(&[ONE]));
}

#[test]
fn a_rule_out_of_range_is_named() {
    type Change = fn(&mut Rules);
    let changes: [(Change, &str); 3] = [
        (|it| it.lives = 6, "lives is 6, but must be from 1 to 5"),
        (|it| it.garbage_mess = 101, "garbage_mess is 101, but must be from 0 to 100"),
        (
            |it| it.garbage_delay_frames = 601,
            "garbage_delay_frames is 601, but must be from 0 to 600",
        ),
    ];
    for (change, message) in changes {
        assert_eq!(party().with(change).check().unwrap_err().to_string(), message);
    }
}
