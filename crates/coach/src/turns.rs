//! Plays a log, and yields each placement of one seat with the position that it was made from.

use stackmates_replay::Log;
use stackmates_sim::{Game, Happening, Piece, Seat, Spin};

/// One piece of a match.
pub(crate) struct Turn {
    /// The match when the piece appeared, or when the stack last changed under it.
    pub start: Game,
    /// The piece's number in the seat's match, from 1.
    pub number: u32,
    pub played: Piece,
    pub spin: Spin,
}

pub(crate) struct Turns {
    seat: Seat,
    game: Game,
    start: Game,
    pieces: u32,
}

impl Turns {
    pub fn new(log: &Log, seat: Seat) -> Self {
        let game = Game::new(&log.header().setup);
        Self { seat, start: game.clone(), game, pieces: 0 }
    }

    /// Returns how many frames have been played.
    pub fn frame(&self) -> u32 {
        self.game.frame()
    }

    pub fn is_over(&self, log: &Log) -> bool {
        self.frame() >= log.frames() || self.game.board(self.seat).is_none_or(|it| it.is_out())
    }

    /// Plays one frame, and returns the turn that it ends. Of several locks in one frame only the
    /// first has a position of its own.
    pub fn step(&mut self, log: &Log) -> Option<Turn> {
        let entry = log.entries().get(self.game.frame() as usize)?;
        let (mut lock, mut has_changed) = (None, false);
        entry.play(&mut self.game, |event| match event.what {
            _ if event.seat != self.seat => {}
            Happening::Locked { piece, clear, .. } => {
                self.pieces += 1;
                lock = lock.or((!has_changed).then_some((self.pieces, piece, clear.spin)));
                has_changed = true;
            }
            Happening::Rose(_)
            | Happening::Helped { .. }
            | Happening::ItemLanded { .. }
            | Happening::SwapReturned
            | Happening::Respawned { .. } => has_changed = true,
            _ => {}
        });
        let start = has_changed.then(|| std::mem::replace(&mut self.start, self.game.clone()))?;
        let (number, played, spin) = lock?;
        // The bench is played for lines alone, and a bot that stands in is not the player.
        let is_own = !start.board(self.seat)?.is_benched() && !entry.away.contains(self.seat);
        is_own.then_some(Turn { start, number, played, spin })
    }
}
