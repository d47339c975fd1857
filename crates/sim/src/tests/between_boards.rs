//! Tests of attacks, targeting and the outcome.

use super::Action::*;
use super::*;

fn targets(fixture: &Fixture) -> Vec<u8> {
    let target = |event: &Event| {
        if let Happening::AttackSent { to, .. } = event.what { Some(to.number()) } else { None }
    };
    fixture.events.iter().filter_map(target).collect()
}

fn seats(numbers: &[u8]) -> SeatSet {
    numbers.iter().map(|&number| Seat::try_from(number).unwrap()).collect()
}

#[test]
fn an_attack_lands_36_frames_later_and_rises_with_one_hole_column_up_to_eight_at_a_time() {
    let mut fixture = Fixture::duel(party());
    fixture.clear(ONE, 4);
    fixture.clear(ONE, 4);
    fixture.wait(34);
    assert_eq!(fixture.board(TWO).waiting_rows(), 0);
    fixture.wait(1);
    assert_eq!(fixture.board(TWO).waiting_rows(), 4);
    fixture.wait(1);
    fixture.press(TWO, &[Drop]);
    assert_eq!(fixture.board(TWO).waiting_rows(), 1);
    let rows = fixture.rows(TWO);
    for attack in rows[rows.len() - 8..].chunks(4) {
        assert!(attack.iter().all(|row| *row == attack[0] && row.matches('.').count() == 1));
    }
}

#[test]
fn an_attack_first_cancels_its_own_garbage_and_a_clear_lets_nothing_rise() {
    let mut fixture = Fixture::duel(party());
    fixture.clear(TWO, 3);
    fixture.wait(36);
    fixture.clear(ONE, 1);
    assert_eq!((fixture.board(ONE).waiting_rows(), fixture.rows(ONE).len()), (2, 3));
    fixture.clear(ONE, 4);
    fixture.wait(36);
    assert_eq!([ONE, TWO].map(|seat| fixture.board(seat).waiting_rows()), [0, 2]);
}

#[test]
fn an_attack_on_a_teammate_cancels_and_never_adds() {
    let mut fixture = Fixture::new(party(), &[Team::A, Team::A, Team::B]);
    fixture.frame(&[(ONE, Aim(Some(TWO))), (THREE, Aim(Some(TWO)))]);
    fixture.clear(THREE, 3);
    fixture.clear(ONE, 4);
    fixture.wait(35);
    assert_eq!(fixture.board(TWO).waiting_rows(), 2);
    fixture.wait(1);
    assert_eq!(fixture.board(TWO).waiting_rows(), 0);
}

#[test]
fn automatic_aim_takes_opponents_in_turn_until_a_knock_out_notice_arrives() {
    let mut fixture = Fixture::new(party(), &[Team::A, Team::B, Team::A, Team::Free, Team::C]);
    fixture.press(Seat::ALL[3], &[Resign]);
    for _ in 0..4 {
        fixture.clear(ONE, 2);
        fixture.give(ONE, ItemKind::Quake);
        fixture.press(ONE, &[Use]);
    }
    fixture.wait(36);
    fixture.press(ONE, &[Aim(Some(Seat::ALL[3]))]);
    (0..3).for_each(|_| fixture.clear(ONE, 2));
    assert_eq!(targets(&fixture), [2, 4, 5, 2, 5, 2, 5]);
    assert_eq!(fixture.board(Seat::ALL[3]).waiting_rows(), 0);
}

#[test]
fn a_smaller_team_is_boosted_and_a_handicap_softens_attacks() {
    let mut entrants = [Team::A, Team::A, Team::B, Team::B, Team::B]
        .into_iter()
        .zip(Seat::ALL)
        .map(|(team, seat)| Entrant::new(seat, team))
        .collect::<Vec<_>>();
    entrants[3].handicap = Handicap {
        start_level: Some(7),
        garbage_percent: 50,
        items_for_singles: true,
        ..Handicap::default()
    };
    let (mut fixture, gentle) =
        (Fixture::of(Rules { balance_teams: true, ..party() }, entrants), Seat::ALL[3]);
    fixture.frame(&[(ONE, Aim(Some(THREE))), (TWO, Aim(Some(gentle)))]);
    for seat in [ONE, ONE, TWO] {
        fixture.clear(seat, if seat == ONE { 2 } else { 4 });
    }
    fixture.wait(36);
    assert_eq!([THREE, gentle].map(|seat| fixture.board(seat).waiting_rows()), [3, 3]);
    fixture.clear(gentle, 1);
    fixture.clear(THREE, 1);
    assert_eq!(
        [gentle, THREE]
            .map(|seat| (fixture.board(seat).level(), fixture.board(seat).items().len())),
        [(7, 1), (1, 0)]
    );
}

#[test]
fn a_handicap_softens_added_rows_unless_the_replay_is_from_before_that_rule() {
    for (handicap_scales_items, risen) in [(true, 5), (false, 10)] {
        let mut entrants = vec![Entrant::new(ONE, Team::A), Entrant::new(TWO, Team::B)];
        entrants[1].handicap.garbage_percent = 50;
        let mut fixture = Fixture::of(Rules { handicap_scales_items, ..party() }, entrants);
        for rows in [2, 3, 2, 3] {
            fixture.game.give(ONE, Item::new(ItemKind::AddRows, rows));
            fixture.press(ONE, &[Use]);
        }
        fixture.wait(36);
        assert_eq!(fixture.board(TWO).stack().height(), risen);
    }
}

#[test]
fn the_last_team_wins_with_its_knocked_out_members_and_boards_stop_when_the_result_arrives() {
    let mut fixture = Fixture::new(party(), &[Team::A, Team::A, Team::B]);
    fixture.press(ONE, &[Resign]);
    assert_eq!(fixture.game.outcome(), None);
    fixture.press(THREE, &[Resign]);
    assert_eq!(fixture.game.outcome(), Some(Outcome::Win(seats(&[1, 2]))));
    fixture.wait(34);
    fixture.press(TWO, &[Drop]);
    fixture.press(TWO, &[Drop, Resign]);
    assert_eq!(
        (fixture.clears().len(), fixture.game.outcome()),
        (1, Some(Outcome::Win(seats(&[1, 2]))))
    );
}

#[test]
fn the_last_teams_going_out_in_one_frame_draw() {
    let mut fixture = Fixture::duel(party());
    [ONE, TWO]
        .into_iter()
        .for_each(|seat| fixture.set_board(seat, &["#####....."; 20], PieceKind::O));
    fixture.frame(&[(ONE, Drop), (TWO, Drop)]);
    assert_eq!(fixture.game.outcome(), Some(Outcome::Draw));
}

#[test]
fn the_first_team_with_a_player_at_the_line_goal_wins() {
    let mut fixture =
        Fixture::new(Rules { line_goal: Some(3), ..party() }, &[Team::A, Team::A, Team::B]);
    Seat::ALL.into_iter().take(3).for_each(|seat| fixture.clear(seat, 2));
    assert_eq!(fixture.game.outcome(), None);
    fixture.clear(TWO, 1);
    assert_eq!(fixture.game.outcome(), Some(Outcome::Win(seats(&[1, 2]))));
}

#[test]
fn at_the_time_limit_the_living_team_with_the_highest_total_wins() {
    let outcome = |clears: [usize; 4]| {
        let mut fixture = Fixture::new(
            Rules { time_limit_s: Some(1), ..party() },
            &[Team::A, Team::A, Team::B, Team::C],
        );
        Seat::ALL.into_iter().zip(clears).for_each(|(seat, lines)| fixture.clear(seat, lines));
        fixture.frame(&[(ONE, Resign), (Seat::ALL[3], Resign)]);
        fixture.wait(54);
        assert_eq!(fixture.game.outcome(), None);
        fixture.wait(1);
        fixture.game.outcome().unwrap()
    };
    assert_eq!(outcome([2, 1, 2, 4]), Outcome::Win(seats(&[1, 2])));
    assert_eq!(outcome([2, 0, 2, 4]), Outcome::Draw);
}

#[test]
fn under_fixed_delivery_a_pause_travels_and_stops_boards_attacks_and_the_clock() {
    let mut fixture = Fixture::duel(Rules { fixed_delivery: true, ..party() });
    fixture.press(TWO, &[Resume, Pause]);
    fixture.wait(34);
    fixture.clear(ONE, 4);
    let before = fixture.board(TWO).checksum();
    fixture.press(TWO, &[Drop]);
    fixture.wait(100);
    fixture.press(ONE, &[Pause, Resume]);
    fixture.wait(35);
    assert_eq!((fixture.board(TWO).checksum(), fixture.game.clock()), (before, 36));
    fixture.wait(36);
    assert_eq!(fixture.board(TWO).waiting_rows(), 4);
}
