//! Play with no network: the same driver, with nobody else to hear from.

use std::time::Duration;

use super::live::{Entrance, Peers};
use super::{Match, Tuning};
use crate::bot::{Bot, Level};
use crate::identity::{Identity, Ticket};
use crate::net::{LinkId, Transport, TransportEvent};
use crate::replay::Log;
use crate::room::{Cast, MatchId, Plan, Player};
use crate::sim::{Seat, Setup};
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

/// Plays a match between bots as fast as it runs. `bots` are in the order of the entrants.
pub(crate) fn play_out(setup: Setup, bots: &[(Name, Level)], date: u64) -> Log {
    let (me, ticket, seed) = (Identity::new([0; 32]).id(), Ticket(0), setup.seed());
    let mut cast: [Option<Cast>; Seat::COUNT] = Default::default();
    for (index, (seat, (name, level))) in setup.seats().iter().zip(bots).enumerate() {
        // A match is always run by someone who has a seat in it.
        let player = if index == 0 { Player::Person(me, ticket) } else { Player::Bot(*level) };
        cast[seat.index()] = Some(Cast { player, name: name.clone(), avatar: 0 });
    }
    let mut own_bot = Bot::new(setup.entrants()[0].seat, bots[0].1, seed);
    let plan = Plan { id: MatchId(seed), setup, cast, host: me };
    let entrance = Entrance { me, ticket, tuning: Tuning::IMMEDIATE, seed, votes: None, date };
    let (nobody, mut now) = (Peers::default(), Duration::ZERO);
    let mut live = Match::new(plan, entrance, now);
    live.set_autopilot(Box::new(move |game| own_bot.input(game)));
    while live.end().is_none() {
        now += Duration::from_millis(200);
        live.tick(&nobody, now);
    }
    live.log().clone()
}
