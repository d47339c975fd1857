//! The figures of a player's latest games, which are saved in the profile.

use serde::{Deserialize, Serialize};
use stackmates_sim::{FPS, Frame};

const KEPT: usize = 200;
/// The rates of a shorter game would be noise.
const FEWEST_PIECES: u32 = 10;

/// What one player did in one game. Each rate is in hundredths, and `None` while it has no basis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Figures {
    /// The time that the player was in play.
    pub frames: Frame,
    pub pieces: u32,
    pub attack: u32,
    /// The presses that the `keyed_pieces` took.
    pub keys: u32,
    /// The pieces that no gesture moved.
    pub keyed_pieces: u32,
    pub faults: u32,
    /// The pieces that could have been a finesse fault.
    pub judged_pieces: u32,
}

fn hundredths(count: u32, factor: u32, basis: u32) -> Option<u64> {
    let (scaled, basis) = (100 * u64::from(count) * u64::from(factor), u64::from(basis));
    (scaled + basis / 2).checked_div(basis)
}

impl Figures {
    pub fn pieces_a_second(&self) -> Option<u64> {
        hundredths(self.pieces, FPS, self.frames)
    }

    pub fn attack_a_minute(&self) -> Option<u64> {
        hundredths(self.attack, 60 * FPS, self.frames)
    }

    pub fn keys_a_piece(&self) -> Option<u64> {
        hundredths(self.keys, 1, self.keyed_pieces)
    }

    pub fn fault_percent(&self) -> Option<u64> {
        hundredths(self.faults, 100, self.judged_pieces)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PastGame {
    /// Seconds since 1970.
    pub started_at: u64,
    pub is_solo: bool,
    pub figures: Figures,
}

/// The latest games, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct History(Vec<PastGame>);

impl History {
    pub fn games(&self) -> &[PastGame] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds `game` in order, unless it is too short or is there already.
    pub fn add(&mut self, game: PastGame) {
        if game.figures.pieces >= FEWEST_PIECES && !self.0.contains(&game) {
            self.0.insert(self.0.partition_point(|it| it.started_at <= game.started_at), game);
            self.0.drain(..self.0.len().saturating_sub(KEPT));
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|&game| self.add(game));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn merged_histories_hold_the_latest_games_once_each_and_in_order() {
        let mut histories = [History::default(), History::default()];
        for started_at in 0..=300 {
            let pieces = if started_at == 300 { FEWEST_PIECES - 1 } else { FEWEST_PIECES };
            let figures = Figures { pieces, ..Figures::default() };
            histories[started_at as usize % 2].add(PastGame { started_at, is_solo: true, figures });
        }
        let [mut here, there] = histories;
        (0..2).for_each(|_| here.merge(&there));
        assert!(here.games().iter().map(|game| game.started_at).eq(100..300));
    }
}
