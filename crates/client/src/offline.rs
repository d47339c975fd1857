//! Offline play, which runs the same code as online play with no other peers.

use std::time::Duration;

use super::Match;
use super::running_match::{JoinParams, MatchPeers};
use stackmates_identity::{Identity, Incarnation};
use stackmates_net::{LinkId, Transport, TransportEvent};
use stackmates_replay::Log;
use stackmates_room::{MatchConfig, MatchId, Participant, Player};
use stackmates_sim::{Entrant, Rules, Seat, Setup, Team};
use stackmates_text::Name;

/// A transport to a room that nobody else can enter.
#[derive(Default)]
pub struct NoNetwork {
    is_entered: bool,
}

impl Transport for NoNetwork {
    fn poll(&mut self) -> Option<TransportEvent> {
        (!std::mem::replace(&mut self.is_entered, true)).then_some(TransportEvent::PeerCount(0))
    }

    fn send(&mut self, _: LinkId, _: Vec<u8>) {}

    fn close(&mut self, _: LinkId) {}
}

/// One person's game, with no room around it and no recording.
pub struct Offline {
    /// The match.
    pub current: Match,
}

impl Offline {
    /// The player's seat.
    pub const SEAT: Seat = Seat::ALL[0];

    /// Starts a game whose first frame is due `now`, unless its clock is held. Panics if `rules`
    /// are invalid.
    pub fn new(rules: Rules, seed: u64, player: (Name, u8), date: u64, now: Duration) -> Self {
        let setup = Setup::new(rules, seed, vec![Entrant::new(Self::SEAT, Team::Free)])
            .expect("the rules have been checked");
        Self::with_setup(setup, player, date, now)
    }

    /// Continues a game from the end of `log`, which must have one seat.
    pub fn resume(log: Log, player: (Name, u8), now: Duration) -> Self {
        let mut offline =
            Self::with_setup(log.header().setup.clone(), player, log.header().recorded_at, now);
        offline.current.resume_from(log);
        offline
    }

    fn with_setup(setup: Setup, (name, avatar): (Name, u8), date: u64, now: Duration) -> Self {
        let (me, incarnation) = (Identity::new([0; 32]).id(), Incarnation(0));
        let mut participants: [Option<Participant>; Seat::COUNT] = Default::default();
        participants[Self::SEAT.index()] = Some(Participant {
            player: Player::Person(me, incarnation),
            name,
            avatar,
            tally: None,
        });
        // The id names the replay, so games that share a seed must not share it.
        let config =
            MatchConfig { id: MatchId(setup.seed() ^ date), setup, participants, host: me };
        let params = JoinParams { me, incarnation, votes: None, date, countdown: Duration::ZERO };
        Self { current: Match::new(config, params, now) }
    }

    /// Plays the frames that are due at `now`.
    pub fn tick(&mut self, now: Duration) {
        self.current.tick(&MatchPeers::default(), &[], now);
    }
}
