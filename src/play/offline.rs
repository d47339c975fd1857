//! Play with no network: the same driver, with nobody else to hear from.

use std::time::Duration;

use super::live::{COUNTDOWN, Entrance, Peers};
use super::{Match, Tuning, seconds_since_1970};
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

/// A match between `people` at this computer, each a name and an avatar, in the order of the seats.
/// Its clock starts at zero.
pub(super) fn roomless_match(
    setup: Setup,
    people: impl IntoIterator<Item = (Name, u8)>,
    date: u64,
) -> Match {
    let (me, ticket, seed) = (Identity::new([0; 32]).id(), Ticket(0), setup.seed());
    let mut cast: [Option<Cast>; Seat::COUNT] = Default::default();
    for (index, (seat, (name, avatar))) in setup.seats().iter().zip(people).enumerate() {
        let player = if index == 0 { Player::Person(me, ticket) } else { Player::Companion(me) };
        cast[seat.index()] = Some(Cast { player, name, avatar, tally: None });
    }
    let plan = Plan { id: MatchId(seed), setup, cast, host: me };
    Match::new(
        plan,
        Entrance { me, ticket, tuning: Tuning::IMMEDIATE, seed, votes: None, date },
        Duration::ZERO,
    )
}

/// One person's game, with no room around it and no recording.
pub(crate) struct Offline {
    pub live: Match,
    began_at: Duration,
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

    fn with_setup(setup: Setup, player: (Name, u8), now: Duration) -> Self {
        let mut live = roomless_match(setup, [player], seconds_since_1970());
        live.is_roomless = true;
        Self { live, began_at: now }
    }

    pub fn tick(&mut self, now: Duration) {
        self.live.tick(&Peers::default(), now - self.began_at + COUNTDOWN);
    }
}
