//! Runs rooms through storms, which are sequences of random faults. Whatever happens, there is one
//! result, no delivery that a board took is undone, a majority that the faults spare misses no
//! frame, and play goes on once the network has healed.
//!
//! `CHAOS_SEEDS=FIRST..END` picks the runs.

mod support;

use std::collections::BTreeSet;
use std::panic::{RefUnwindSafe, catch_unwind};
use std::sync::Mutex;
use std::time::Duration;

use stackmates_bot::Level;
use stackmates_client::testing::Conditions;
use stackmates_client::testing::TestRng;
use stackmates_client::{Client, End, Match};
use stackmates_replay::Log;
use stackmates_room::{Command, MatchId, Occupant};
use stackmates_sim::{Action, GameMode, Rules, Seat, Targeting, Team};
use support::{World, ms, secs, timed};

#[derive(Clone, Copy, Debug)]
enum Fault {
    OneWayCut,
    PairCut,
    Isolate,
    Split,
    Freeze,
    /// The player resigns, and their device is suspended soon after.
    Sleep,
    ExtraDelay,
    Crash,
    Restart,
    Leave,
    Spectator,
    ServerDown,
    RestartWithServer,
    Pause,
    PlayOnAlone,
    Heal,
}

const FAULTS: [Fault; 24] = {
    use Fault::*;
    [
        OneWayCut,
        OneWayCut,
        PairCut,
        PairCut,
        Isolate,
        Isolate,
        Split,
        Split,
        Freeze,
        Freeze,
        Sleep,
        ExtraDelay,
        Crash,
        Crash,
        Restart,
        Restart,
        Leave,
        Spectator,
        ServerDown,
        RestartWithServer,
        Pause,
        PlayOnAlone,
        Heal,
        Heal,
    ]
};

struct ChaosRun {
    world: World,
    rng: TestRng,
    players: usize,
    /// The players who crashed, restarted, left or played on alone. If there are none, the match
    /// must reach a result.
    quitters: BTreeSet<usize>,
    /// Whether the only fault is that players resign and put their phones away.
    is_quiet: bool,
    /// How many hosts, from the first on, meet no fault. Unless the run is quiet, they are none or
    /// a majority.
    spared: usize,
    /// The faults so far, which are printed if the run fails.
    history: String,
}

impl ChaosRun {
    /// `rules` returns the rules for a match of some seconds.
    fn new(seed: u64, rules: impl Fn(u32) -> Rules) -> Self {
        let mut rng = TestRng::new(seed, 0);
        let conditions = Conditions {
            round_trip: ms(rng.pick(&[0, 20, 60, 60, 150, 400])),
            jitter_ms: rng.pick(&[0, 20, 80]),
            loss_percent: rng.pick(&[0, 2, 10, 20]),
            repeat_percent: rng.pick(&[0, 5]),
        };
        let longest = rng.pick(&[5, 5, 22]);
        let is_quiet = rng.percent(2);
        let seconds = if is_quiet { 20 } else { 2 + rng.below(longest) as u32 };
        let mut world = World::new(seed, conditions, rules(seconds));
        world.network.state().relays = seed % 2 == 1;
        let players = 2 + rng.below(5) as usize;
        for _ in 0..players {
            let host = world.add(true);
            world.hosts[host].tick_every = ms(rng.pick(&[10, 20, 20, 30, 50]));
            world.hosts[host].clock_rate = rng.pick(&[980, 999, 1000, 1000, 1001, 1020]);
        }
        world.run_until("all are seated", secs(30), |world| is_one_room(world, players));
        let owner = (0..players).find(|&host| world.client(host).room().is_mine()).unwrap();
        for _ in 0..rng.below(7 - players as u64) {
            world.client_mut(owner).room_mut().command(Command::AddBot(Level::Normal));
        }
        if rng.percent(30) {
            let host = rng.below(players as u64) as usize;
            world.client_mut(host).room_mut().player_info_mut().companions =
                vec![(0, "Kid".parse().unwrap())];
        }
        for host in 1..players {
            world.client_mut(host).room_mut().set_team(rng.pick(&[Team::A, Team::B, Team::Free]));
        }
        world.start_match();
        let mut spared = match players {
            _ if is_quiet => 1 + rng.below(players as u64 - 1) as usize,
            3.. if rng.percent(50) => players / 2 + 1,
            _ => 0,
        };
        let wait = world.run_until("the spared are in the match", secs(30), |world| {
            (0..spared).all(|host| world.client(host).current().is_some())
        });
        // Heavy loss can keep the announcement from a player for the whole countdown.
        if wait > ms(2500) {
            spared = 0;
        }
        let history = format!("seed {seed}: {players} players, {spared} spared, {conditions:?}\n");
        Self { world, rng, players, quitters: BTreeSet::new(), is_quiet, spared, history }
    }

    /// Returns five players who are some seconds into a match, in which host 3 is everyone's only
    /// opponent.
    fn of_five(seed: u64) -> Self {
        let mut rng = TestRng::new(seed, 0);
        let conditions = Conditions::round_trip(rng.pick(&[20, 60, 150]));
        let (mut world, players) = (World::new(seed, conditions, timed(20)), 5);
        for host in 0..players {
            world.admit(true);
            world.client_mut(host).room_mut().set_team(if host == 3 { Team::B } else { Team::A });
        }
        world.start_match();
        world.run_for(ms(4000 + rng.below(2000)));
        let history = format!("aimed seed {seed}: {conditions:?}\n");
        Self { world, rng, players, quitters: BTreeSet::new(), is_quiet: false, spared: 0, history }
    }

    /// Lets host 4 attack host 3 where no majority sees it, and then restarts host 4 so that it
    /// forgets those frames. The handover that cuts them passes without host 3, who keeps the seat.
    fn lose_an_attacker(&mut self) {
        let world = &mut self.world;
        world.network.split(&[3, 4]);
        world.run_for(secs(4));
        world.network.heal();
        world.network.split(&[3]);
        world.launch(4);
        world.run_for(ms(2500));
    }

    /// Lets three players resign while the other two hear nothing. The three vanish as soon as the
    /// two can go on without their votes.
    fn lose_the_old_voters(&mut self) {
        let world = &mut self.world;
        world.network.split(&[3, 4]);
        (0..3).for_each(|host| world.current_mut(host).press(Action::Resign));
        world.run_for(ms(500 + self.rng.below(1500)));
        world.network.heal();
        world.run_until("there are fewer voters", secs(10), |world| {
            !world.current(3).describe_replication().contains("voters [0, 1, 2, 3, 4]")
        });
        (0..3).for_each(|host| world.kill(host));
        self.quitters.extend(0..3);
        world.run_until("the two have a result", secs(40), |world| {
            (3..5).all(|host| world.current(host).end() == Some(End::Decided))
        });
    }

    fn inject(&mut self, fault: Fault) {
        let (world, rng) = (&mut self.world, &mut self.rng);
        let exposed = self.spared..world.hosts.len();
        let a = exposed.start + rng.below(exposed.len() as u64) as usize;
        let b = rng.below(exposed.end as u64) as usize;
        let (now, clock) = (world.now, world.hosts[a].clock(world.now));
        self.history += &format!("{now:?}: {fault:?} {a} {b}\n");
        let current = world.hosts[a].client.as_mut().and_then(|client| client.current_mut());
        match fault {
            Fault::OneWayCut => _ = world.network.state().cuts.insert(rng.pick(&[(a, b), (b, a)])),
            Fault::PairCut => world.network.cut(a, b),
            Fault::Isolate => world.network.split(&[a]),
            Fault::Split => {
                world.network.split(&Vec::from_iter(exposed.filter(|_| rng.percent(50))))
            }
            Fault::Freeze => world.hosts[a].frozen_until = now + ms(rng.below(12_000)),
            Fault::Sleep => {
                current.into_iter().for_each(|current| current.press(Action::Resign));
                world.run_for(ms(rng.below(1500)));
                world.hosts[a].frozen_until = world.now + secs(12);
            }
            Fault::ExtraDelay => {
                _ = world.network.state().extra_delays.insert(a, ms(rng.below(800)))
            }
            Fault::Crash => world.kill(a),
            Fault::Restart => world.launch(a),
            Fault::Leave => world.leave(a),
            Fault::Spectator => _ = world.add(false),
            Fault::ServerDown => world.network.state().off_server.extend(0..20),
            Fault::RestartWithServer => world.restart_with_server(a, ms(rng.below(1500))),
            Fault::Pause => current.into_iter().for_each(|current| current.press(Action::Pause)),
            Fault::PlayOnAlone => {
                match current
                    .filter(|current| current.stall(clock).is_some_and(|h| h.time_left.is_some()))
                {
                    Some(current) => current.play_on_unrecorded(),
                    None => return,
                }
            }
            Fault::Heal => world.network.heal(),
        }
        if matches!(
            fault,
            Fault::Crash
                | Fault::Restart
                | Fault::RestartWithServer
                | Fault::Leave
                | Fault::PlayOnAlone
        ) && a < self.players
        {
            self.quitters.insert(a);
        }
    }

    /// Injects random faults in bursts, so that many hit a handover that the previous fault
    /// started.
    fn storm(&mut self) {
        for _ in 0..1 + self.rng.below(10) {
            let epochs = |world: &World| -> Vec<_> {
                world
                    .hosts
                    .iter()
                    .map(|host| {
                        host.client.as_ref()?.current().map(|current| current.epoch_number())
                    })
                    .collect()
            };
            let (before, stop_at_a_change) = (epochs(&self.world), self.rng.percent(30));
            let gap = self.rng.pick(&[(0, 300), (0, 300), (0, 1000), (0, 4000), (7700, 900)]);
            let end = self.world.now + ms(gap.0 + self.rng.below(gap.1));
            while self.world.now < end && !(stop_at_a_change && epochs(&self.world) != before) {
                self.world.tick();
            }
            let fault = self.rng.pick(&FAULTS);
            self.inject(fault);
        }
        self.world.run_for(ms(self.rng.below(5000)));
    }

    fn put_phones_away(&mut self) {
        let (world, sleepers) = (&mut self.world, self.spared..self.players);
        let has_begun = |client: &Client| client.current().is_some_and(|it| it.game().frame() > 0);
        world.run_until("all play", secs(30), |world| {
            sleepers.clone().all(|host| has_begun(world.client(host)))
        });
        for host in sleepers.clone() {
            let current = world.current_mut(host);
            current.local_seats().iter().for_each(|seat| current.press_for(seat, Action::Resign));
        }
        let round_trip = world.network.state().conditions.round_trip;
        world.run_for(secs(3) + 12 * round_trip);
        sleepers.for_each(|host| world.hosts[host].frozen_until = world.now + secs(12));
    }

    fn heal(&mut self) {
        let world = &mut self.world;
        world.network.heal();
        self.history += &format!("{:?}: healed\n", world.now);
        let (hosts, deadline) = (world.hosts.len(), world.now + secs(180));
        loop {
            for host in 0..hosts {
                match &mut world.hosts[host].client {
                    Some(client) if client.failure().is_none() => {
                        if let Some(current) = client.current_mut() {
                            current.press(Action::Resume);
                        }
                    }
                    _ => world.launch(host),
                }
            }
            let is_idle = |host: usize| {
                world.now > world.hosts[host].frozen_until + ms(500)
                    && world.client(host).progress() == Some((hosts - 1, hosts - 1))
                    && world.client(host).current().is_none_or(|current| current.end().is_some())
                    && world.client(host).room().state().is_some_and(|state| state.config.is_none())
            };
            if world.running().len() == hosts
                && (0..hosts).all(is_idle)
                && is_one_room(world, self.players)
                && (0..hosts).any(|host| world.client(host).room().is_mine())
            {
                return;
            }
            assert!(world.now < deadline, "the room did not recover");
            world.run_for(ms(500));
        }
    }

    /// Asserts the invariants of match `id`, and returns whether it was decided.
    fn check(&self, id: MatchId) -> bool {
        let mut decided = None;
        // An owner who is cut off as they announce a match is replaced, and for the rest it never began.
        let players = self.world.hosts[..self.players].iter();
        let entered = players.filter(|host| host.endings.iter().any(|ending| ending.0 == id));
        let can_finish = self.quitters.is_empty() && entered.count() * 2 > self.players;
        for (index, host) in self.world.hosts.iter().enumerate() {
            assert_eq!(host.own_board_corrections, 0, "host {index} saw its own board change");
            assert!(host.storage.desync().is_none(), "host {index} saw a desync");
            let endings =
                host.endings.iter().filter(|(of, ending)| *of == id && ending.outcome.is_some());
            for (_, ending) in endings {
                assert_eq!(
                    ending,
                    *decided.get_or_insert(ending),
                    "host {index} has another result"
                );
            }
            let current = host.client.as_ref().and_then(|client| client.current());
            if let Some(current) =
                current.filter(|current| current.config().id == id && !current.is_unrecorded())
            {
                assert_eq!(
                    self.world.replayed(index, id),
                    current.log().ending(),
                    "host {index}'s replay differs"
                );
                let must_finish = can_finish && index < self.players;
                assert!(
                    current.end() == Some(End::Decided) || !must_finish,
                    "host {index} has no result"
                );
            }
        }
        self.check_logs_agree(id);
        self.check_the_spared(id);
        decided.is_some()
    }

    fn check_the_spared(&self, id: MatchId) {
        let matches = (0..self.spared).map(|host| (host, self.world.current(host)));
        let matches = Vec::from_iter(matches.filter(|(_, current)| current.config().id == id));
        // Someone who is out does not vote, so the rest of the spared may be no majority.
        let is_out = |current: &Match| {
            current
                .local_seats()
                .iter()
                .all(|seat| current.log().game().board(seat).unwrap().is_out())
        };
        for (host, current) in matches.iter().filter(|_| !matches.iter().any(|it| is_out(it.1))) {
            let (net, tick) = (current.net_stats(), self.world.hosts[*host].tick_every);
            let losses = (net.own_board_corrections, net.frames_not_in_control);
            assert!(
                losses == (0, 0) && ms(net.longest_pause_ms) <= tick + ms(22),
                "host {host} missed a frame: {net:?}"
            );
            assert_eq!(current.end(), Some(End::Decided), "spared host {host}");
        }
    }

    /// Asserts that every log is a prefix of the longest, even in a match that nobody finished.
    fn check_logs_agree(&self, id: MatchId) {
        let matches = self.world.hosts.iter().filter_map(|host| host.client.as_ref()?.current());
        let matches =
            matches.filter(|current| current.config().id == id && !current.is_unrecorded());
        let logs: Vec<_> = matches.map(|current| current.log().entries()).collect();
        let longest = logs.iter().max_by_key(|log| log.len());
        assert!(logs.iter().all(|log| longest.unwrap().starts_with(log)), "two logs differ");
    }
}

impl Drop for ChaosRun {
    fn drop(&mut self) {
        if std::thread::panicking() {
            println!("{}{}", self.history, self.world.describe());
        }
    }
}

fn is_one_room(world: &World, seated: usize) -> bool {
    let states: Vec<_> =
        world.running().into_iter().map(|host| world.client(host).room().state()).collect();
    let count = |picks: fn(&Occupant) -> bool| {
        states[0].map_or(0, |state| {
            state.seated().filter(|(_, occupied)| picks(&occupied.occupant)).count()
        })
    };
    let people = count(|occupant| matches!(occupant, Occupant::Person(_)));
    // In a full room, a companion who was waiting takes the seat of a player who is long gone.
    let displaced = match count(|_| true) {
        Seat::COUNT => count(|occupant| matches!(occupant, Occupant::Companion(_))),
        _ => 0,
    };
    (people..=people + displaced).contains(&seated)
        && states.iter().all(|state| *state == states[0])
}

/// Runs one storm and a rematch. Returns whether the first match was decided, and a fingerprint of
/// the whole run.
fn run(seed: u64) -> (bool, (Duration, u64)) {
    run_to_the_rematch(ChaosRun::new(seed, timed), |_| {})
}

/// Returns rules under which a short match has top-outs, returns and help.
fn hectic(mode: GameMode, seconds: u32) -> Rules {
    Rules::default().in_mode(mode).with(|it| {
        (it.width, it.height, it.strict_top) = (7, 4, true);
        (it.time_limit_s, it.targeting) = (Some(10 + seconds), Targeting::Leader);
        (it.garbage_mess, it.garbage_delay_frames) = (50, 30);
        it.lives = if mode == GameMode::Coop { 5 } else { 1 + (seconds % 2) as u8 };
        it.line_goal = it.line_goal.map(|_| 10);
    })
}

/// `inspect` gets each host's log of the stormy match.
fn run_to_the_rematch(mut run: ChaosRun, inspect: impl Fn(&Log)) -> (bool, (Duration, u64)) {
    let first = run.world.hosts.iter().find_map(|host| host.client.as_ref()?.current());
    let id = first.unwrap().config().id;
    if run.is_quiet {
        run.put_phones_away()
    } else {
        run.storm()
    }
    run.heal();
    let decided = run.check(id);
    let matches = run.world.hosts.iter().filter_map(|host| host.client.as_ref()?.current());
    matches.for_each(|current| inspect(current.log()));

    let world = &mut run.world;
    let owner =
        world.running().into_iter().find(|&host| world.client(host).room().is_mine()).unwrap();
    world.client_mut(owner).room_mut().command(Command::SetRules(timed(2)));
    world.client_mut(owner).room_mut().command(Command::ShuffleTeams);
    world.start_match();
    world.run_for(secs(5));
    let rematch = world.finish();
    assert!(rematch.outcome.is_some(), "the rematch was abandoned");
    (decided, (world.now, rematch.checksum))
}

/// Runs one of two fault sequences that random storms hardly ever produce. Returns whether the
/// match was decided.
fn run_aimed(seed: u64) -> bool {
    let mut run = ChaosRun::of_five(seed);
    let id = run.world.current(0).config().id;
    if seed.is_multiple_of(2) {
        run.lose_an_attacker()
    } else {
        run.lose_the_old_voters()
    }
    run.heal();
    run.check(id)
}

fn run_seeds(usual: &str, run: impl Fn(u64) -> bool + Sync + RefUnwindSafe) {
    let range = std::env::var("CHAOS_SEEDS").unwrap_or(usual.into());
    let (first, end) = range.split_once("..").expect("CHAOS_SEEDS looks like 0..300");
    let seeds: Vec<u64> = (first.parse().unwrap()..end.parse().unwrap()).collect();
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let results: Vec<(u64, Option<bool>)> = std::thread::scope(|scope| {
        let work = |seeds: &[u64]| -> Vec<_> {
            seeds.iter().map(|&seed| (seed, catch_unwind(|| run(seed)).ok())).collect()
        };
        let shares = seeds.chunks(seeds.len().div_ceil(threads));
        let workers: Vec<_> = shares.map(|share| scope.spawn(move || work(share))).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    let decided = results.iter().filter(|result| result.1 == Some(true)).count();
    println!("{decided} of {} stormy matches reached a result", seeds.len());
    let failed: Vec<u64> =
        results.iter().filter(|result| result.1.is_none()).map(|result| result.0).collect();
    assert!(failed.is_empty(), "{} seeds failed: {failed:?}", failed.len());
}

#[test]
fn every_storm_leaves_one_result_and_a_room_that_plays_on() {
    run_seeds("0..300", |seed| run(seed).0);
}

#[test]
fn every_mode_comes_through_storms_with_top_outs_and_the_bench() {
    let seen = Mutex::new(BTreeSet::new());
    run_seeds("0..60", |seed| {
        let mode = GameMode::ALL[seed as usize % GameMode::ALL.len()];
        let note = |log: &Log| {
            let (mut seen, boards) = (seen.lock().unwrap(), log.game().boards());
            let was_benched =
                boards.iter().any(|it| log.stats().of(it.seat()).benched_at.is_some());
            seen.extend(
                (log.is_decided() && boards.iter().any(|it| it.top_outs() > 0))
                    .then_some(mode.name()),
            );
            seen.extend(was_benched.then_some("bench"));
        };
        run_to_the_rematch(ChaosRun::new(seed, |seconds| hectic(mode, seconds)), note).0
    });
    assert_eq!(
        Vec::from_iter(seen.into_inner().unwrap()),
        ["battle", "bench", "coop", "dig", "lines", "timed"]
    );
}

#[test]
fn aimed_storms_undo_no_delivery_and_lose_no_safe_frame() {
    run_seeds("0..20", run_aimed);
}

#[test]
fn rare_storms_that_the_long_run_found_pass_too() {
    for seed in [135, 784, 1036, 3970, 4514, 7106, 7137, 29805, 30831] {
        run(seed);
    }
}

#[test]
fn a_seed_repeats_its_run() {
    assert_eq!(run(7), run(7));
    assert_ne!(run(7), run(8));
}
