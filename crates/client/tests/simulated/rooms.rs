//! Joining, seats, ownership and chat in a room.

use stackmates_bot::Level;
use stackmates_client::Failure;
use stackmates_room::{Command, Line, Refusal, RoomState, Waiting};
use stackmates_sim::{Outcome, Preset, Rules, Seat, SeatSet, Team};

use crate::support::{World, ms, secs, timed};
use stackmates_client::testing::{Conditions, SentPacket};

fn state(world: &World, host: usize) -> &RoomState {
    world.client(host).room().state().unwrap()
}

fn names(world: &World, host: usize) -> Vec<(u8, String)> {
    let state = state(world, host);
    state
        .seated()
        .map(|(seat, occupied)| (seat.number(), state.player_card(occupied).name.to_string()))
        .collect()
}

fn command(world: &mut World, host: usize, command: Command) {
    world.client_mut(host).room_mut().command(command);
    world.run_for(ms(300));
}

fn heard(world: &World, host: usize) -> Vec<String> {
    let said = |line: &Line| {
        if let Line::Message(said) = line { Some(said.text.to_string()) } else { None }
    };
    world.client(host).room().chat().since(0).filter_map(said).collect()
}

#[test]
fn a_joiner_takes_the_lowest_free_seat_and_a_seventh_waits_for_one() {
    let mut world = World::room(7, timed(5));
    assert!(world.client(6).room().my_seat().is_none());
    world.leave(2);
    world.leave(1);
    world.run_for(ms(500));
    assert_eq!(names(&world, 5)[..3], [(1, "P0".into()), (2, "P6".into()), (4, "P3".into())]);
}

#[test]
fn the_start_waits_for_two_teams_and_for_everyone() {
    let mut world = World::room(2, timed(5));
    for host in [0, 1] {
        world.client_mut(host).room_mut().set_team(Team::A);
    }
    world.client_mut(1).room_mut().set_ready(true);
    world.run_for(ms(300));
    assert_eq!(state(&world, 1).waiting(), Some(Waiting::ForASecondTeam));
    command(&mut world, 0, Command::AddBot(Level::Easy));
    assert_eq!(
        state(&world, 1).waiting(),
        Some(Waiting::ForReady(SeatSet::from_iter([Seat::ALL[0]])))
    );
    world.client_mut(0).room_mut().set_ready(true);
    world.run_for(ms(300));
    assert_eq!(state(&world, 1).waiting(), Some(Waiting::ForTheMatch));
}

#[test]
fn rules_that_change_while_someone_joins_or_readies_are_the_same_for_all() {
    let mut classic = Rules::from(Preset::Classic);
    classic.time_limit_s = Some(3);
    let mut world = World::room(2, timed(5));
    world.add(true);
    world.client_mut(1).room_mut().set_ready(true);
    world.client_mut(0).room_mut().command(Command::SetRules(classic));
    world.client_mut(0).room_mut().set_ready(true);
    world.run_for(secs(2));
    assert!(state(&world, 0).config.is_none(), "a mark given for the old rules started the match");
    world.start_match();
    world.finish();
    assert!((0..3).all(|host| *world.current(host).log().header().setup.rules() == classic));
}

#[test]
fn wins_add_up_over_rematches_and_outlast_the_creator() {
    let mut world = World::room(4, timed(10));
    command(&mut world, 0, Command::ShuffleTeams);
    let teams: Vec<_> = state(&world, 3).seated().map(|(_, occupied)| occupied.team).collect();
    assert_eq!(
        [Team::A, Team::B].map(|team| teams.iter().filter(|&&other| other == team).count()),
        [2, 2]
    );
    let mut expected = [0; 4];
    for round in 0..3 {
        world.start_match();
        world.run_for(secs(1));
        if let Some(Outcome::Win(seats)) = world.finish().outcome {
            seats.iter().for_each(|seat| expected[seat.index()] += 1);
        }
        if round == 0 {
            world.leave(0);
        }
        world.run_for(secs(1));
        assert!(state(&world, 2).seated().all(|(_, occupied)| !occupied.ready));
    }
    let state = state(&world, 3);
    assert_eq!(state.owner(), Some(World::id(1)));
    assert_eq!(
        state
            .seated()
            .map(|(_, occupied)| state.player_card(occupied).record.wins)
            .collect::<Vec<_>>(),
        expected[1..]
    );
    assert!(expected[1..].iter().sum::<u32>() > 0);
}

#[test]
fn the_longest_present_takes_over_from_a_silent_owner_and_gives_the_room_back() {
    let mut world = World::room(4, timed(5));
    world.network.split(&[0]);
    world.run_for(secs(15));
    assert_eq!((state(&world, 3).owner(), names(&world, 3).len()), (Some(World::id(1)), 3));
    world.network.heal();
    world.run_for(secs(10));
    assert_eq!((state(&world, 0).owner(), names(&world, 0).len()), (Some(World::id(0)), 4));
}

#[test]
fn a_removed_player_stays_out_and_a_locked_room_lets_only_its_own_back_in() {
    let mut world = World::room(3, timed(5));
    command(&mut world, 0, Command::Remove(World::id(1)));
    assert_eq!(world.client(1).failure(), Some(&Failure::Refused(Refusal::Removed)));
    world.launch_as(1, "Somebody else");
    world.run_for(secs(2));
    assert_eq!(world.client(1).failure(), Some(&Failure::Refused(Refusal::Removed)));

    command(&mut world, 0, Command::Lock(true));
    world.kill(2);
    world.run_for(secs(15));
    world.launch(2);
    let stranger = world.add(true);
    world.run_for(secs(2));
    assert_eq!(world.client(stranger).failure(), Some(&Failure::Refused(Refusal::Locked)));
    assert_eq!(names(&world, 2), [(1, "P0".into()), (3, "P2".into())]);
}

#[test]
fn team_chat_reaches_only_the_team_and_only_their_replays() {
    let mut world = World::room(3, timed(5));
    for (seat, team) in Seat::ALL.into_iter().zip([Team::A, Team::A, Team::B]) {
        command(&mut world, 0, Command::SetTeam(seat, team));
    }
    world.admit(false);
    world.start_match();
    world.run_for(secs(4));
    for (text, team_only) in [("大家好", false), ("secret", true)] {
        let now = world.now;
        world.client_mut(0).room_mut().say(text.parse().unwrap(), team_only, now).unwrap();
    }
    world.finish();
    for (host, expected) in
        [&["大家好", "secret"][..], &["大家好", "secret"], &["大家好"], &["大家好"]]
            .into_iter()
            .enumerate()
    {
        assert_eq!(heard(&world, host), expected);
        let replay = String::from_utf8_lossy(
            &world.hosts[host].storage.replay(world.current(host).config().id),
        )
        .into_owned();
        assert_eq!(
            (replay.contains("大家好"), replay.contains("secret")),
            (true, expected.len() == 2)
        );
    }
}

#[test]
fn a_player_of_another_version_is_told_so_within_seconds_and_disturbs_nobody() {
    let mut world = World::room(2, timed(5));
    world.network.state().tamper =
        Some(Box::new(|SentPacket { direction: (from, to), .. }, packet| {
            if (from == 2 || to == 2) && packet[0] == 0 {
                packet[1] = 9;
            }
        }));
    world.add(true);
    world.run_until("it is told", secs(4), |world| world.client(2).failure().is_some());
    assert_eq!(world.client(2).failure(), Some(&Failure::OtherVersion(9)));
    assert_eq!((world.client(0).failure(), names(&world, 0).len()), (None, 2));
}

#[test]
fn sixteen_who_come_at_once_form_one_room_and_play() {
    let mut world = World::new(
        3,
        Conditions { jitter_ms: 30, loss_percent: 5, ..Conditions::round_trip(100) },
        timed(3),
    );
    (0..16).for_each(|host| assert_eq!(world.add(host < 6), host));
    world.run_for(secs(8));
    assert!((0..16).all(|host| state(&world, host) == state(&world, 0)));
    world.start_match();
    assert_eq!(world.finish().frames, 180);
}
