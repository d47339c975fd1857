//! A series, and the balancing that goes with it.

use stackmates_bot::Level;
use stackmates_room::{Command, RoomState};
use stackmates_sim::{Action, Handicap, Rules, Seat, Team};

use crate::support::{World, secs};

fn state(world: &World, host: usize) -> &RoomState {
    world.client(host).room().state().unwrap()
}

fn standings(world: &World, host: usize) -> Vec<(String, u8)> {
    let sides = state(world, host).standings().into_iter();
    sides.map(|side| (side.players[0].0.to_string(), side.wins)).collect()
}

fn series_of(players: usize, first_to: u8) -> World {
    let mut world = World::room(players, Rules::default());
    world.client_mut(0).room_mut().command(Command::SetFirstTo(first_to));
    world.start_match();
    world
}

/// Lets the others resign one by one, and waits until the room has counted the match.
fn let_win(world: &mut World, winner: usize) {
    world.run_for(secs(4));
    for host in world.running().into_iter().filter(|&host| host != winner) {
        world.current_mut(host).press(Action::Resign);
        world.run_for(secs(1));
    }
    world.finish();
    world.run_for(secs(1));
}

#[test]
fn the_next_match_starts_by_itself_until_the_series_is_won() {
    let mut world = series_of(2, 2);
    for winner in [1, 0] {
        let_win(&mut world, winner);
        let waited =
            world.run_until("the next match", secs(21), |it| state(it, 1).config.is_some());
        assert!(waited > secs(16));
    }
    let_win(&mut world, 1);
    world.run_for(secs(30));
    let series = &state(&world, 1).series;
    assert_eq!(Vec::from_iter(series.podium.iter().map(|side| side.wins)), [2, 1]);
    assert_eq!((series.matches, &state(&world, 1).config), (3, &None));

    world.start_match();
    assert_eq!((state(&world, 0).series.matches, standings(&world, 0)[0].1), (0, 0));
}

#[test]
fn a_series_outlasts_its_owner_and_a_player_who_comes_back() {
    let mut world = series_of(3, 2);
    let_win(&mut world, 2);
    world.leave(0);
    world.kill(2);
    world.run_for(secs(40));
    assert!(world.client(1).room().is_mine() && state(&world, 1).config.is_none());
    world.launch(2);
    world.run_for(secs(3));
    assert_eq!(standings(&world, 2), [("P2".into(), 1), ("P1".into(), 0)]);

    world.start_match();
    let_win(&mut world, 2);
    assert_eq!(state(&world, 2).series.podium[0].players[0].0.as_str(), "P2");
}

#[test]
fn the_countdown_waits_for_a_reload_and_the_match_counts_when_its_owner_leaves_in_it() {
    let mut world = series_of(3, 3);
    let_win(&mut world, 1);
    world.run_for(secs(12));
    world.reload(2, secs(7));
    world.run_until("the next match", secs(20), |it| state(it, 1).config.is_some());
    assert_eq!(state(&world, 1).config.as_ref().unwrap().people().count(), 3);
    world.run_for(secs(4));
    world.leave(0);
    let_win(&mut world, 1);
    world.run_for(secs(3));
    assert_eq!(standings(&world, 2)[0], ("P1".into(), 2));
}

#[test]
fn someone_who_arrives_late_stops_the_countdown() {
    let mut world = series_of(2, 2);
    let_win(&mut world, 0);
    world.admit(true);
    world.run_for(secs(30));
    assert_eq!((&state(&world, 2).config, standings(&world, 2).len()), (&None, 3));
}

#[test]
fn adjusting_handicaps_move_towards_the_loser_only_if_the_owner_wants() {
    let mut world = series_of(2, 1);
    let percents = |world: &World| {
        Vec::from_iter(state(world, 1).seated().map(|it| it.1.handicap.garbage_percent))
    };
    let_win(&mut world, 0);
    assert_eq!(percents(&world), [100, 100]);
    world.client_mut(0).room_mut().command(Command::AdjustHandicaps(true));
    let mut seen = Vec::new();
    for winner in [0, 0, 1, 1] {
        world.start_match();
        let_win(&mut world, winner);
        seen.push(percents(&world));
    }
    assert_eq!(seen, [[130, 70], [145, 60], [130, 70], [115, 85]]);
}

#[test]
fn balancing_splits_the_strong_and_makes_up_for_a_smaller_team() {
    let mut world = World::room(1, Rules::default());
    let room = world.client_mut(0).room_mut();
    for level in [Level::Hard, Level::Hard, Level::Easy] {
        room.command(Command::AddBot(level));
    }
    room.command(Command::Balance { keeps_teams: false });
    let seats = Vec::from_iter(room.state().unwrap().seated().map(|it| it.1.clone()));
    assert!(seats[1].team != seats[2].team && seats[0].team != seats[3].team);
    assert!(seats[1].handicap.rows_per_minute > 0 && seats[3].handicap.extra_lives > 0);

    for (seat, team) in Seat::ALL.into_iter().zip([Team::A, Team::B, Team::B, Team::B]) {
        room.command(Command::SetBotLevel(seat, Level::Easy));
        room.command(Command::SetTeam(seat, team));
    }
    room.command(Command::RemoveBot(Seat::ALL[3]));
    room.want_seat(false);
    room.command(Command::AddBot(Level::Easy));
    room.command(Command::SetTeam(Seat::ALL[3], Team::A));
    world.run_for(secs(1));
    let handicaps = Vec::from_iter(state(&world, 0).balanced(true).iter().map(|it| it.handicap));
    let even = Handicap::default().garbage_percent;
    assert!(handicaps[0].garbage_percent > even && handicaps[2].garbage_percent < even);
}

#[test]
fn removing_a_bot_stops_the_countdown() {
    let mut world = series_of(2, 2);
    let_win(&mut world, 0);
    world.client_mut(0).room_mut().command(Command::AddBot(Level::Easy));
    world.start_match();
    world.run_for(secs(4));
    (0..2).for_each(|host| world.current_mut(host).press(Action::Resign));
    world.finish();
    world.run_for(secs(1));
    assert!(state(&world, 1).series.countdown.is_some());
    world.client_mut(0).room_mut().command(Command::RemoveBot(Seat::ALL[2]));
    world.run_for(secs(30));
    assert_eq!(state(&world, 1).config, None);
}

#[test]
fn taking_a_beginners_mark_back_restores_the_rating() {
    let mut world = series_of(2, 2);
    let_win(&mut world, 0);
    let rating = |world: &World| {
        let state = state(world, 1);
        state.player_card(state.seat(Seat::ALL[0]).unwrap()).record.rating
    };
    let earned = rating(&world);
    let ratings = [true, true, false].map(|is_beginner| {
        world.client_mut(0).room_mut().command(Command::MarkBeginner(Seat::ALL[0], is_beginner));
        world.run_for(secs(1));
        rating(&world)
    });
    assert!(earned != Default::default() && ratings[1] != earned && ratings[2] == earned);
}
