//! What a step reports, for drawing, sound and statistics.

use super::{Clear, Item, Piece, Seat};

/// Something that happened on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// The seat of that board.
    pub seat: Seat,
    /// What happened.
    pub what: Happening,
}

/// The kinds of [`Event`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Happening {
    /// The player moved the piece sideways or down.
    Moved,
    /// The player turned the piece.
    Turned,
    /// The player held the piece.
    Held,
    /// A piece became part of the stack.
    #[non_exhaustive]
    Locked {
        /// The piece, where it locked.
        piece: Piece,
        /// How far the player dropped it, or `None` if it locked by itself.
        dropped_rows: Option<u8>,
        /// The rows that it cleared: bit `y` for row `y`.
        cleared_rows: u128,
        /// The lines, spin and attack that it earned.
        clear: Clear,
    },
    /// An attack was sent to another board.
    #[non_exhaustive]
    AttackSent {
        /// The target.
        to: Seat,
        /// The rows of attack.
        rows: u32,
    },
    /// An opponent's attack joined the waiting garbage.
    #[non_exhaustive]
    AttackLanded {
        /// The sender.
        from: Seat,
        /// The rows that were added.
        rows: u32,
    },
    /// Garbage rows were cancelled before they rose.
    #[non_exhaustive]
    Cancelled {
        /// The seat whose attack cancelled them: this one or a teammate.
        by: Seat,
        /// The number of rows cancelled.
        rows: u32,
    },
    /// A teammate took rows from the waiting garbage, or from under the stack.
    #[non_exhaustive]
    Helped {
        /// The teammate. In co-op it may be this seat.
        by: Seat,
        /// The number of rows.
        rows: u32,
    },
    /// A wave or a handicap added this many rows to the waiting garbage.
    RowsQueued(u32),
    /// This many rows rose under the stack.
    Rose(u32),
    /// A clear earned an item.
    ItemEarned(Item),
    /// An item was thrown away.
    ItemDiscarded(Item),
    /// An item could not be used: its target is known to be out, or a swap is still in flight.
    ItemKept(Item),
    /// An item was used.
    #[non_exhaustive]
    ItemUsed {
        /// The item.
        item: Item,
        /// The target.
        to: Seat,
    },
    /// An item reached this board.
    #[non_exhaustive]
    ItemLanded {
        /// The item.
        item: Item,
        /// The seat that used it, or this seat if a wave brought it.
        from: Seat,
        /// The result.
        landing: Landing,
    },
    /// The target's stack reached the user of a swap.
    SwapReturned,
    /// The stack reached the top, and the player will go on with another board.
    #[non_exhaustive]
    ToppedOut {
        /// The opponent who hit the board last.
        by: Option<Seat>,
        /// Whether that was the last life, so that the next board is the bench.
        is_benched: bool,
    },
    /// An empty board started.
    #[non_exhaustive]
    Respawned {
        /// Whether it is the bench.
        is_benched: bool,
    },
    /// The player is out.
    Out,
}

/// The result of an item reaching a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Landing {
    /// The item changed the board.
    Worked,
    /// There was nothing for the item to change.
    NoEffect,
    /// A shield stopped the item.
    Blocked,
}
