//! Finds the places that a quarter turn can end in, and which of those turns are T-spins.
//!
//! It works backwards from the places that are wanted, which are few, to those already reached.

use super::columns::{Columns, Rows};
use super::field::Field;
use super::geometry::{IncomingTurn, KICKS, Outline};
use super::places::{Lane, Places};
use stackmates_sim::Rotation;

/// What decides where one piece can turn.
pub(super) struct Turns<'a, C: Columns> {
    pub outlines: &'a [Outline; 4],
    pub kicks: bool,
    /// The places where the piece fits.
    pub free: &'a Places<C>,
    /// The places that it can turn from.
    pub reached: &'a Places<C>,
}

impl<C: Columns> Turns<'_, C> {
    /// Returns the places in `wanted` that a turn can reach.
    #[inline(always)]
    pub fn arrivals(&self, lane: Lane, wanted: C::Rows) -> C::Rows {
        let (turns, mut missing) = (&self.outlines[lane.state::<C>()].incoming_turns, wanted);
        for turn in turns {
            missing &= !self.kicked_into(turn, 0, lane, missing);
        }
        for turn in turns {
            if !self.kicks || !missing.any() {
                break;
            }
            for index in 1..KICKS {
                missing &= !self.kicked_into(turn, index, lane, missing);
            }
        }
        wanted ^ missing
    }

    /// Returns the places in `resting` that a T can be spun into, and a mask of the rows where such
    /// a spin is a full one.
    pub fn spins(
        &self,
        field: &Field<C>,
        rotation: Rotation,
        x: usize,
        resting: C::Rows,
    ) -> (C::Rows, C::Rows) {
        let left = x as i32 - i32::from(rotation == Rotation::Right);
        let bottom = -i32::from(rotation == Rotation::Spawn);
        let corners = [(0, 2), (2, 2), (2, 0), (0, 0)].map(|(dx, dy)| {
            let open = field.columns().get((left + dx) as usize).map_or(C::Rows::NONE, |&c| !c);
            !open.raised(-bottom - dy)
        });
        let [a, b, c, d] = corners;
        let cornered = resting & (a & b & (c | d) | c & d & (a | b));
        if !cornered.any() {
            return (cornered, cornered);
        }
        let state = rotation as usize;
        let lane = Lane::new::<C>(state, x);
        let mut full = corners[state] & corners[(state + 1) % 4];
        if self.kicks {
            for turn in &self.outlines[state].incoming_turns {
                full |= self.kicked_into(turn, KICKS - 1, lane, cornered);
            }
        }
        (self.arrivals(lane, cornered), full)
    }

    /// Returns the places in `wanted` that `turn` reaches with the kick at `index`.
    #[inline]
    fn kicked_into(
        &self,
        turn: &IncomingTurn,
        index: usize,
        lane: Lane,
        wanted: C::Rows,
    ) -> C::Rows {
        let kick = &turn.kicks[index];
        let start = lane.in_state::<C>(turn.from).shifted(kick.start.0.into());
        let mut rows = wanted & self.reached[start].raised(kick.start.1.into());
        if rows.any() {
            for &(right, down) in &kick.earlier[..index] {
                rows &= !self.free[lane.shifted(right.into())].raised(down.into());
            }
        }
        rows
    }
}
