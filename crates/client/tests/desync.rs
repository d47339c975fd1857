//! The recorded matches must give the same checksums however they are played: straight, with ggrs
//! rolling back every frame, and by six peers.

mod support;

use std::collections::BTreeSet;

use ggrs::{GgrsError, GgrsRequest, SessionBuilder};
use stackmates_client::End;
use stackmates_client::testing::Conditions;
use stackmates_replay::Log;
use stackmates_room::Command;
use stackmates_sim::{
    Action, Game, GameMode, Happening, Input, Inputs, Landing, Preset, Seat, Takes,
};
use support::{World, ms, secs};

/// Returns the matches under `tests/replays`, sorted by name.
fn recorded_matches() -> Vec<(String, Log)> {
    let folder =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/replays")).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "replay"));
    paths.sort();
    assert!(!paths.is_empty());
    let read = |path: &std::path::PathBuf| {
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        (name, Log::read(std::fs::File::open(path).unwrap()).unwrap())
    };
    paths.iter().map(read).collect()
}

#[test]
fn recorded_matches_replay_straight_to_their_known_endings() {
    let endings = include_str!("../../../tests/replays/endings.jsonl").lines();
    let matches = recorded_matches();
    assert_eq!(matches.len(), endings.clone().count());
    for ((name, log), expected) in matches.iter().zip(endings) {
        let expected: serde_json::Value = serde_json::from_str(expected).unwrap();
        let ending = serde_json::to_value(log.ending()).unwrap();
        for key in ["outcome", "winner", "winner_seats", "frames", "checksum", "seats"] {
            assert_eq!(ending[key], expected[key], "{key} of {name}");
        }
    }
}

#[test]
fn recorded_matches_cover_every_preset_and_item() {
    let (mut presets, mut items) = (Vec::new(), BTreeSet::new());
    for (_, log) in recorded_matches() {
        presets.push(log.header().setup.rules().preset);
        let mut game = Game::new(&log.header().setup);
        for entry in log.entries() {
            entry.play(&mut game, |event| {
                if let Happening::ItemLanded { item, landing: Landing::Worked, .. } = event.what {
                    items.insert(item.kind);
                }
            });
        }
    }
    assert!(
        [Preset::Party, Preset::Modern, Preset::Classic]
            .iter()
            .all(|preset| presets.contains(preset))
    );
    assert_eq!(items.len(), 12, "{items:?}");
}

#[test]
fn recorded_matches_cover_every_mode_and_the_way_back_from_the_bench() {
    let (mut modes, mut has_helped, mut has_returned) = (BTreeSet::new(), false, false);
    for (_, log) in recorded_matches() {
        let mut game = Game::new(&log.header().setup);
        modes.insert(game.rules().mode.name());
        for entry in log.entries() {
            entry.play(&mut game, |event| {
                has_helped |= matches!(event.what, Happening::Helped { .. })
            });
            has_returned |= game.boards().iter().any(|it| {
                it.is_standing() && it.top_outs() >= game.rules().lives.into() && game.rules().bench
            });
        }
    }
    assert_eq!(modes, BTreeSet::from(GameMode::ALL.map(GameMode::name)));
    assert!(has_helped && has_returned);
}

struct SyncTestConfig;

impl ggrs::Config for SyncTestConfig {
    type Input = (Inputs, Takes);
    type InputPredictor = ggrs::PredictDefault;
    type State = Game;
    type Address = ();
}

/// Plays `log` in ggrs's sync test, and returns the final checksum. `modify` may change a frame's
/// inputs each time that the frame is played.
fn sync_test(log: &Log, mut modify: impl FnMut(&Game, &mut Inputs)) -> Result<u64, GgrsError> {
    let builder =
        SessionBuilder::<SyncTestConfig>::new().with_num_players(1)?.with_max_prediction_window(32);
    let mut session = builder.with_check_distance(31).start_synctest_session()?;
    let mut game = Game::new(&log.header().setup);
    for entry in log.entries() {
        session.add_local_input(0, (entry.inputs, entry.takes))?;
        for request in session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(game.clone()), Some(game.checksum().into()))
                }
                GgrsRequest::LoadGameState { cell, .. } => game = cell.load().unwrap(),
                GgrsRequest::AdvanceFrame { inputs } => {
                    let (mut inputs, takes) = inputs[0].0;
                    modify(&game, &mut inputs);
                    game.step_taking(&inputs, &takes, drop);
                }
            }
        }
    }
    Ok(game.checksum())
}

#[test]
fn recorded_matches_pass_the_sync_test_of_ggrs() {
    for (name, log) in recorded_matches() {
        assert_eq!(sync_test(&log, |_, _| {}).unwrap(), log.ending().checksum, "{name}");
    }
}

#[test]
fn the_sync_test_catches_a_frame_that_plays_differently_once() {
    let mut visits = 0;
    let result = sync_test(&recorded_matches()[0].1, |game, inputs| {
        visits += u32::from(game.frame() == 100);
        if game.frame() == 100 && visits == 5 {
            inputs[0].push(Action::Drop);
        }
    });
    assert!(matches!(result, Err(GgrsError::MismatchedChecksum { .. })));
}

/// Starts a match in which each seat of `log` is played by its own peer, who knows only that seat's
/// inputs.
fn peers_replaying(log: &Log, conditions: Conditions) -> World {
    let setup = &log.header().setup;
    let mut world = World::new(setup.seed(), conditions, *setup.rules());
    world.first_seed = Some(setup.seed());
    for (host, entrant) in setup.entrants().iter().enumerate() {
        world.admit(true);
        world.hosts[host].has_bot = false;
        world.client_mut(0).room_mut().command(Command::SetTeam(entrant.seat, entrant.team));
        world
            .client_mut(0)
            .room_mut()
            .command(Command::SetHandicap(entrant.seat, entrant.handicap));
    }
    world.start_match();
    world.run_until("all are in the match", secs(3), |w| {
        w.running().into_iter().all(|host| w.client(host).current().is_some())
    });
    for (host, seat) in world.running().into_iter().zip(Seat::ALL) {
        let script: Vec<Input> =
            log.entries().iter().map(|entry| entry.inputs[seat.index()]).collect();
        world.current_mut(host).set_autopilot(Box::new(move |game| {
            script.get(game.frame() as usize).copied().unwrap_or_default()
        }));
    }
    world
}

/// Returns a match that was played with no network, so that every delivery landed on time.
fn match_without_lag() -> Log {
    Log::read(&include_bytes!("../../../tests/replays/prompt-2.replay")[..]).unwrap()
}

#[test]
fn six_peers_whose_network_is_quick_enough_reach_the_ending_of_a_match_with_no_network() {
    let conditions =
        Conditions { round_trip: ms(100), jitter_ms: 40, loss_percent: 3, repeat_percent: 3 };
    let (log, recorded) = (match_without_lag(), match_without_lag().ending());
    let mut world = peers_replaying(&log, conditions);
    assert_eq!(world.running().len(), 6);
    let ending = world.finish();
    assert_eq!((ending.frames, ending.checksum), (recorded.frames, recorded.checksum));
    assert!((0..6).all(|host| world.current(host).net_stats().rollbacks > 100));
}

#[test]
fn a_planted_divergence_stops_every_peer_and_each_saves_its_evidence() {
    // A packet ends with its last action, no take, no change of `is_away`, and the idle frames
    // since.
    const DROP: u8 = 11;
    const TURN: u8 = 7;
    let mut world = peers_replaying(&match_without_lag(), Conditions::round_trip(60));
    world.run_for(secs(8));
    let victim = World::id(4);
    world.client_mut(1).set_tamper(Some(Box::new(move |to, packet| {
        if let (true, [.., 0..30, action @ DROP, 0, 0, _]) = (to == victim, &mut packet[..]) {
            *action = TURN;
        }
    })));
    world.run_until("all have stopped", secs(8), |world| {
        (0..6).all(|host| world.current(host).end().is_some())
    });

    let evidence = [0, 1, 2, 3, 4, 5].map(|host| {
        let Some(End::Desync(frame)) = world.current(host).end() else {
            panic!("host {host} saw no desync")
        };
        assert_eq!(world.current(host).log().ending().outcome, None);
        let (replay, dump) = world.hosts[host].storage.desync().unwrap();
        assert!(dump.contains(&format!("frame {frame}, checksum")) && dump.contains('#'));
        Log::read(&replay[..]).unwrap()
    });
    let differs = |host: usize| {
        evidence[host].entries().iter().zip(evidence[1].entries()).any(|(a, b)| a != b)
    };
    assert_eq!([0, 2, 3, 4, 5].map(differs), [false, false, false, true, false]);
}
