//! Finds the best feat of each kind in a match, for the awards of a series.

use serde::{Deserialize, Serialize};

use super::Log;
use stackmates_sim::{Board, Game, Happening, Landing, Seat};

/// A kind of feat. Each is measured in rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Feat {
    /// The rows that one piece of help took from a teammate in danger.
    Rescue,
    /// The rows that one piece sent.
    Attack,
    /// The rows by which a board came down from danger to safety, within one life.
    Comeback,
}

impl Feat {
    /// Every kind, in the order of the enum.
    pub const ALL: [Self; 3] = [Self::Rescue, Self::Attack, Self::Comeback];
}

/// The best feat of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Highlight {
    /// Who achieved it.
    pub seat: Seat,
    /// The board that it was done to: the rescued one, or else the player's own.
    pub board: Seat,
    /// Its size.
    pub rows: u32,
}

/// Returns the rows of the stack and of the waiting garbage, or `None` while no main board is played.
fn height(board: &Board) -> Option<u32> {
    let is_played = board.is_standing() && board.respawn_frames() == 0;
    is_played.then(|| board.stack().height() as u32 + board.waiting_rows())
}

impl Log {
    /// Plays the match again, and returns its best feats in the order of [`Feat::ALL`]. Of two that
    /// are equal, the first counts.
    pub fn highlights(&self) -> [Option<Highlight>; 3] {
        let (mut game, mut best) = (Game::new(&self.header().setup), [None::<Highlight>; 3]);
        let mut note = |feat: Feat, seat, board, rows| {
            if rows > best[feat as usize].map_or(0, |it| it.rows) {
                best[feat as usize] = Some(Highlight { seat, board, rows });
            }
        };
        let rows = u32::from(game.rules().height);
        let (is_in_danger, is_safe) = (|it: u32| it * 3 >= rows * 2, |it: u32| it * 3 <= rows);
        let (mut heights, mut peaks) = ([None; Seat::COUNT], [0; Seat::COUNT]);
        for entry in self.entries() {
            let mut helpers = [None; Seat::COUNT];
            entry.play(&mut game, |event| match event.what {
                Happening::Locked { clear, .. } => {
                    note(Feat::Attack, event.seat, event.seat, clear.attack.into())
                }
                Happening::Cancelled { by, .. } | Happening::Helped { by, .. }
                    if by != event.seat =>
                {
                    helpers[event.seat.index()] = Some(by)
                }
                Happening::ItemLanded { item, from, landing: Landing::Worked, .. }
                    if item.kind.helps() && from != event.seat =>
                {
                    helpers[event.seat.index()] = Some(from)
                }
                _ => {}
            });
            for board in game.boards() {
                let (seat, index) = (board.seat(), board.seat().index());
                let before = std::mem::replace(&mut heights[index], height(board));
                let Some((before, now)) = before.zip(heights[index]) else {
                    peaks[index] = 0;
                    continue;
                };
                let helper = helpers[index].filter(|&by| board.allies().contains(by));
                if let Some(by) = helper.filter(|_| is_in_danger(before)) {
                    note(Feat::Rescue, by, seat, before.saturating_sub(now));
                }
                let stack = board.stack().height() as u32;
                peaks[index] = peaks[index].max(stack);
                if is_in_danger(peaks[index]) && is_safe(stack) {
                    note(Feat::Comeback, seat, seat, peaks[index] - stack);
                }
            }
        }
        best
    }
}
