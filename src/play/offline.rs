//! Play with no network: the same driver, with nobody else to hear from.

use std::time::Duration;

use super::live::{COUNTDOWN, Entrance, Peers};
use super::{Match, Tuning};
use crate::bot::Level;
use crate::identity::{Identity, Ticket};
use crate::net::{LinkId, Transport, TransportEvent};
use crate::room::{Cast, MatchId, Plan, Player};
use crate::sim::{Board, Seat, Setup};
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

/// A match with no room around it and no recording.
pub(crate) struct Offline {
    pub live: Match,
    began_at: Duration,
    /// How far the match's clock is ahead.
    lead: Duration,
}

impl Offline {
    /// `players` are in the order of the entrants. The first seat is this computer's own, whatever
    /// its level says.
    pub fn new(setup: Setup, players: &[(Name, Level)], date: u64, now: Duration) -> Self {
        Self::wearing(0, setup, players, date, now)
    }

    pub fn wearing(
        avatar: u8,
        setup: Setup,
        players: &[(Name, Level)],
        date: u64,
        now: Duration,
    ) -> Self {
        let (me, ticket, seed) = (Identity::new([0; 32]).id(), Ticket(0), setup.seed());
        let mut cast: [Option<Cast>; Seat::COUNT] = Default::default();
        for (index, (seat, (name, level))) in setup.seats().iter().zip(players).enumerate() {
            // A match is always run by someone who has a seat in it.
            let player = if index == 0 { Player::Person(me, ticket) } else { Player::Bot(*level) };
            cast[seat.index()] = Some(Cast { player, name: name.clone(), avatar, tally: None });
        }
        let plan = Plan { id: MatchId(seed), setup, cast, host: me };
        let entrance = Entrance { me, ticket, tuning: Tuning::IMMEDIATE, seed, votes: None, date };
        Self { live: Match::new(plan, entrance, Duration::ZERO), began_at: now, lead: COUNTDOWN }
    }

    /// There is no countdown.
    pub fn tick(&mut self, now: Duration) {
        self.live.tick(&Peers::default(), now - self.began_at + self.lead);
    }

    /// Once a game alone is decided, plays at once the frames that would commit that.
    pub fn hurry_to_the_end(&mut self, now: Duration) {
        let is_decided = |live: &Match| {
            live.game().outcome().is_some()
                || live.local_seats().iter().all(|seat| live.board(seat).is_some_and(Board::is_out))
        };
        while is_decided(&self.live) && self.live.end().is_none() {
            self.live.hold_still(false);
            self.lead += Duration::from_millis(200);
            self.tick(now);
        }
    }
}
