//! A moment of a replay, from which the player goes on in one of its seats.

use stackmates_bot::Level;
use stackmates_replay::{Header, Log};
use stackmates_sim::{FPS, Game, Seat};

#[derive(Clone, Debug)]
pub struct Takeover {
    pub game: Game,
    pub seat: Seat,
    pub header: Header,
    /// The level of the bot that plays each other seat.
    pub levels: [Level; Seat::COUNT],
}

impl Takeover {
    /// Returns whether `seat` has anything left to play in `game`.
    pub fn is_possible(game: &Game, seat: Seat) -> bool {
        game.outcome().is_none() && game.board(seat).is_some_and(|board| !board.is_out())
    }

    /// `game` is a state that `log` passes through. Each bot gets the level whose pace is nearest
    /// to that of the player whom it replaces.
    pub fn new(log: &Log, game: &Game, seat: Seat) -> Self {
        let levels = Seat::ALL.map(|seat| {
            let stats = log.stats().of(seat);
            let frames = stats.out_at.unwrap_or(log.game().clock()).max(1);
            match u64::from(stats.pieces) * u64::from(60 * FPS) / u64::from(frames) {
                ..60 => Level::Easy,
                60..126 => Level::Normal,
                126.. => Level::Hard,
            }
        });
        Self { game: game.clone(), seat, header: log.header().clone(), levels }
    }
}
