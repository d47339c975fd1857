//! Plays a match between programs as fast as they run, on the same driver as any other.

use std::time::Duration;

use super::live::{COUNTDOWN, Peers};
use super::offline::roomless_match;
use crate::replay::Log;
use crate::sim::{Game, Inputs, Setup};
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
    let seats = setup.seats();
    // To the driver they are people at one computer, who press keys between frames.
    let mut live = roomless_match(setup, names.iter().map(|name| (name.clone(), 0)), date);
    let mut now = COUNTDOWN;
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
