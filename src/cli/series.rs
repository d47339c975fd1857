//! Keeps the score of `arena --first-to`.

use std::collections::BTreeMap;

use super::report::Report;
use stackmates_replay::{Ending, SeatEnding};
use stackmates_sim::Team;

/// Under some rules nobody can win, such as with a time limit that allows no line.
pub const MAX_DRAWS_IN_A_ROW: u32 = 20;

pub struct SeriesScore {
    first_to: u8,
    /// The wins of each team by its letter, and of each free seat by its name.
    wins: BTreeMap<String, u8>,
    draws_in_a_row: u32,
}

fn side_of(seat: &SeatEnding) -> String {
    if seat.team == Team::Free { seat.name.clone() } else { seat.team.name().into() }
}

impl SeriesScore {
    pub fn new(first_to: u8) -> Self {
        Self { first_to, wins: BTreeMap::new(), draws_in_a_row: 0 }
    }

    pub fn count(&mut self, ending: &Ending) {
        ending.seats.iter().for_each(|seat| _ = self.wins.entry(side_of(seat)).or_default());
        self.draws_in_a_row += 1;
        if let Some(winner) = ending.winners().next() {
            *self.wins.entry(side_of(winner)).or_default() += 1;
            self.draws_in_a_row = 0;
        }
    }

    pub fn winner(&self) -> Option<&str> {
        self.wins.iter().find(|side| *side.1 >= self.first_to).map(|side| side.0.as_str())
    }

    pub fn is_over(&self) -> bool {
        self.winner().is_some() || self.draws_in_a_row >= MAX_DRAWS_IN_A_ROW
    }

    pub fn report(&self) -> Report<'_> {
        Report::Series { winner: self.winner(), wins: &self.wins }
    }
}
