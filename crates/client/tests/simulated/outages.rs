//! What a lost or slow connection does to a match, and what it costs the other players.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use stackmates_bot::Level;
use stackmates_client::End;
use stackmates_room::Command;
use stackmates_sim::Action;

use crate::helpers::{
    assert_undisturbed, away_seats, calm, count_actions, cut_off, playing, seats,
};
use crate::support::{TICK, World, ms, secs};
use stackmates_client::testing::Conditions;

#[test]
fn a_silent_drop_is_marked_as_late_pauses_nobody_and_leaves_bots_playing() {
    let mut world = World::room(4, calm(25));
    world.client_mut(0).room_mut().command(Command::AddBot(Level::Normal));
    world.start_match();
    world.run_for(secs(6));
    world.kill(0);
    world.run_for(ms(1500));
    assert_eq!(world.current(2).stall(world.now), None);
    assert_eq!((world.current(2).late(), world.current(2).away()), (seats(&[0, 4]), seats(&[])));
    let lines = |world: &World| [0, 4].map(|seat| world.current(1).game().boards()[seat].lines());
    let before = lines(&world);
    world.run_for(secs(12));
    assert_eq!((world.current(2).late(), world.current(2).away()), (seats(&[]), seats(&[0])));
    assert_eq!(away_seats(&world.finish()), [1]);
    assert_undisturbed(&world, 1..4);
    assert!(lines(&world).into_iter().zip(before).all(|(after, before)| after > before));
}

#[test]
fn the_proposer_may_vanish_at_any_point_of_a_handover() {
    for after_ms in (7900..8500).step_by(20) {
        let mut world = playing(5, 24);
        world.kill(0);
        world.run_for(ms(after_ms));
        world.kill(1);
        assert_eq!(away_seats(&world.finish()), [1, 2], "{after_ms} ms");
        assert_undisturbed(&world, 2..5);
    }
}

#[test]
fn five_seconds_without_a_network_cost_nobody_a_frame_a_move_or_a_seat() {
    for (players, round_trip) in [(2, 60), (3, 60), (6, 60), (2, 600), (6, 600)] {
        let mut world = World::new(1, Conditions::round_trip(round_trip), calm(40));
        (0..players).for_each(|_| world.admit(true));
        world.start_match();
        for _ in 0..3 {
            world.run_for(secs(7));
            world.current_mut(0).press(Action::Discard);
            cut_off(&mut world, 0, secs(5));
        }
        world.finish();
        assert_undisturbed(&world, 0..players);
        assert_eq!(world.current(0).epoch_number(), 0);
        assert_eq!(count_actions(&world, 0, Action::Discard), 3);
    }
}

#[test]
fn a_late_board_is_marked_and_catches_up_frame_by_frame() {
    let mut world = playing(3, 20);
    cut_off(&mut world, 0, secs(3));
    assert_eq!(world.current(1).late(), seats(&[0]));
    let time = world.run_until("it is on time", secs(3), |it| it.current(1).late() == seats(&[]));
    // Of the 180 frames, 32 were predicted and 30 count as on time. A tick plays at most four.
    assert!(time >= TICK * (180 - 32 - 30) / 4, "{time:?}");
}

#[test]
fn a_device_that_keeps_stopping_or_is_far_away_pauses_nobody_and_keeps_its_seat() {
    let mut world = playing(6, 30);
    world.network.state().extra_delays.insert(1, ms(700));
    for _ in 0..8 {
        world.hosts[0].frozen_until = world.now + ms(800);
        world.run_for(secs(3));
    }
    world.finish();
    assert_undisturbed(&world, 2..6);
    assert_eq!(world.current(0).epoch_number(), 0);
    let [stopping, far] = [0, 1].map(|host| world.current(host).net_stats());
    assert!((800..=820).contains(&stopping.longest_pause_ms), "{stopping:?}");
    assert!((6400..=6600).contains(&stopping.stalled_ms), "{stopping:?}");
    assert!((370..=400).contains(&stopping.frames_not_in_control), "{stopping:?}");
    assert!(stopping.frames_per_second < 48.0 && far.longest_pause_ms <= 20, "{far:?}");
}

#[test]
fn a_duel_waits_for_a_return_with_no_bot_stepping_in() {
    for restarts in [false, true] {
        let mut world = playing(2, 20);
        world.network.split(&[0]);
        world.run_for(secs(40));
        assert!(world.current(1).stall(world.now).unwrap().time_left.is_some());
        if restarts {
            world.launch(0);
        }
        world.network.heal();
        world.run_for(secs(8));
        assert_eq!(world.finish().frames, 20 * 60);
        assert!(world.current(1).log().entries().iter().all(|entry| entry.away == seats(&[])));
    }
}

#[test]
fn an_even_split_records_no_win_and_either_side_may_play_on_unrecorded() {
    let mut world = playing(4, 20);
    world.network.split(&[0, 1]);
    world.run_for(secs(10));
    world.current_mut(0).play_on_unrecorded();
    world.run_for(secs(61));
    assert_eq!(
        [0, 1, 2, 3].map(|host| world.current(host).end().unwrap()),
        [End::Decided, End::Abandoned, End::Abandoned, End::Abandoned]
    );
    assert!(
        (0..4).all(|host| world.replayed(host, world.current(host).config().id).outcome.is_none())
    );
    let state = world.client(0).room().state().unwrap();
    assert!(state.seated().all(|(_, occupied)| state.player_card(occupied).record.wins == 0));
}

#[test]
fn a_player_who_was_gone_for_minutes_comes_back_by_themselves() {
    let mut world = playing(3, 200);
    world.network.split(&[0]);
    world.run_for(secs(150));
    assert_eq!(world.current(0).end(), Some(End::Abandoned));
    world.network.heal();
    world.run_until("it plays", secs(10), |world| world.current(0).is_playing());
    assert_eq!(away_seats(&world.finish()), [0; 0]);
}

#[test]
fn a_player_whose_match_status_is_lost_keeps_the_seat() {
    let mut world = World::room(3, calm(12));
    world.start_match();
    let (id, lost) = (world.current(0).config().id.0.to_le_bytes(), Arc::new(AtomicUsize::new(0)));
    let counter = lost.clone();
    world.client_mut(2).set_tamper(Some(Box::new(move |_, packet| {
        if packet.windows(id.len()).any(|bytes| bytes == id) {
            counter.fetch_add(1, Relaxed);
            packet.clear();
        }
    })));
    world.run_for(secs(12));
    world.client_mut(2).set_tamper(None);
    assert!(lost.load(Relaxed) > 10);
    assert_eq!(away_seats(&world.finish()), [0; 0]);
    assert_undisturbed(&world, 0..3);
}

#[test]
fn a_slow_display_and_a_late_start_are_evened_out_without_a_skip() {
    let mut world = World::room(3, calm(20));
    world.hosts[1].tick_every = ms(100);
    world.start_match();
    world.hosts[2].frozen_until = world.now + ms(250);
    world.run_for(secs(12));
    assert!(world.current(0).game().frame().abs_diff(world.current(2).game().frame()) <= 3);
    world.finish();
    assert_undisturbed(&world, [0, 2]);
}
