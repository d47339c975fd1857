//! Play with no network: the same driver, with nobody else to hear from.

use std::time::Duration;

use super::live::{Entrance, Peers};
use super::{Match, seconds_since_1970};
use crate::identity::{Identity, Ticket};
use crate::net::{LinkId, Transport, TransportEvent};
use crate::replay::Log;
use crate::room::{Cast, MatchId, Plan, Player};
use crate::sim::{Entrant, Rules, Seat, Setup, Team};
use crate::text::Name;

/// A room that nobody else can enter.
#[derive(Default)]
pub(crate) struct NoNetwork {
    is_entered: bool,
}

impl Transport for NoNetwork {
    fn poll(&mut self) -> Option<TransportEvent> {
        (!std::mem::replace(&mut self.is_entered, true)).then_some(TransportEvent::Company(0))
    }

    fn send(&mut self, _: LinkId, _: Vec<u8>) {}

    fn close(&mut self, _: LinkId) {}
}

/// One person's game, with no room around it and no recording.
pub(crate) struct Offline {
    pub live: Match,
}

impl Offline {
    pub const SEAT: Seat = Seat::ALL[0];

    /// `rules` have been checked. The first frame is due `now`, unless the match is held still.
    pub fn new(rules: Rules, seed: u64, player: (Name, u8), now: Duration) -> Self {
        let setup = Setup::new(rules, seed, vec![Entrant::new(Self::SEAT, Team::Free)])
            .expect("the rules have been checked");
        Self::with_setup(setup, player, now)
    }

    /// The same, from the end of `log`, which has one seat.
    pub fn resume(log: Log, player: (Name, u8), now: Duration) -> Self {
        let mut offline = Self::with_setup(log.header().setup.clone(), player, now);
        offline.live.resume_from(log);
        offline
    }

    fn with_setup(setup: Setup, (name, avatar): (Name, u8), now: Duration) -> Self {
        let (me, ticket) = (Identity::new([0; 32]).id(), Ticket(0));
        let mut cast: [Option<Cast>; Seat::COUNT] = Default::default();
        cast[Self::SEAT.index()] =
            Some(Cast { player: Player::Person(me, ticket), name, avatar, tally: None });
        let plan = Plan { id: MatchId(setup.seed()), setup, cast, host: me };
        let entrance = Entrance {
            me,
            ticket,
            votes: None,
            date: seconds_since_1970(),
            countdown: Duration::ZERO,
        };
        Self { live: Match::new(plan, entrance, now) }
    }

    pub fn tick(&mut self, now: Duration) {
        self.live.tick(&Peers::default(), &[], now);
    }
}
