//! Plays a match between programs as fast as they run, on the same driver as any other.

use std::time::Duration;

use super::live::{COUNTDOWN, Entrance, Peers};
use super::{Match, Tuning};
use crate::identity::{Identity, Ticket};
use crate::replay::Log;
use crate::room::{Cast, MatchId, Plan, Player};
use crate::sim::{Game, Inputs, Seat, Setup};
use crate::text::Name;

/// Less than a frame, so that no tick plays two.
const TICK: Duration = Duration::from_millis(16);

/// `names` are in the order of the entrants. The match is abandoned when `inputs` has none.
pub(crate) fn play_out(
    setup: Setup,
    names: &[Name],
    date: u64,
    mut inputs: impl FnMut(&Game) -> Option<Inputs>,
) -> Log {
    let (me, ticket, seed) = (Identity::new([0; 32]).id(), Ticket(0), setup.seed());
    let (seats, mut cast) = (setup.seats(), <[Option<Cast>; Seat::COUNT]>::default());
    for (index, (seat, name)) in seats.iter().zip(names).enumerate() {
        // To the driver they are people at one computer, who press keys between frames.
        let player = if index == 0 { Player::Person(me, ticket) } else { Player::Companion(me) };
        cast[seat.index()] = Some(Cast { player, name: name.clone(), avatar: 0, tally: None });
    }
    let plan = Plan { id: MatchId(seed), setup, cast, host: me };
    let entrance = Entrance { me, ticket, tuning: Tuning::IMMEDIATE, seed, votes: None, date };
    let (mut live, mut now) = (Match::new(plan, entrance, Duration::ZERO), COUNTDOWN);

    while live.end().is_none() {
        let frame = live.game().frame();
        while live.end().is_none() && live.game().frame() == frame {
            now += TICK;
            live.tick(&Peers::default(), now);
        }
        let Some(inputs) = inputs(live.game()) else { break };
        for seat in seats.iter() {
            inputs[seat.index()].actions().for_each(|action| live.press_for(seat, action));
        }
    }
    live.log().clone()
}
