//! What is on its way from one board to another. Boards touch in no other way.

use super::checksum::Checksum;
use super::reserved::Reserved;
use super::{Cell, Frame, HIDDEN_ROWS, Input, Item, ItemKind, Landing, Rules, Seat, TRAVEL_FRAMES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cargo {
    Rows(u32),
    Item(Item),
    Swap(Swap),
}

/// A swap as it was decided in the frame of its use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Swap {
    pub(super) landing: Landing,
    /// How many of [`Post::stacks`] go to the target, and how many after those to the user.
    pub(super) cells: [usize; 2],
}

impl Swap {
    pub(super) const UNDECIDED: Self = Self { landing: Landing::NoEffect, cells: [0; 2] };
}

impl Cargo {
    pub fn item(self) -> Option<Item> {
        match self {
            Self::Rows(_) => None,
            Self::Item(item) => Some(item),
            Self::Swap(_) => Some(Item::new(ItemKind::Swap, 0)),
        }
    }

    pub(super) fn cell_count(self) -> usize {
        match self {
            Self::Swap(swap) => swap.cells.iter().sum(),
            Self::Rows(_) | Self::Item(_) => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Parcel {
    /// On the match's clock, which stands still in a pause.
    pub lands_at: Frame,
    pub from: Seat,
    pub to: Seat,
    pub cargo: Cargo,
}

#[derive(Clone, Debug)]
pub(super) struct Post {
    /// Oldest first, which is also the order of landing.
    pub parcels: Reserved<Parcel>,
    /// The stacks that swaps carry, in the order of their parcels.
    pub stacks: Reserved<Cell>,
}

impl Post {
    pub fn new(rules: &Rules, seats: usize) -> Self {
        // Each action and each frame's gravity sends at most one parcel.
        let parcels = seats * (Input::CAPACITY + 1) * (TRAVEL_FRAMES as usize + 1);
        // A seat has at most one swap under way.
        let stack = usize::from(rules.width) * (usize::from(rules.height) + HIDDEN_ROWS);
        Self { parcels: Reserved::new(parcels), stacks: Reserved::new(seats * 2 * stack) }
    }

    pub fn send(&mut self, clock: Frame, from: Seat, to: Seat, cargo: Cargo) {
        self.parcels.push(Parcel { lands_at: clock + TRAVEL_FRAMES, from, to, cargo });
    }

    /// Hands over what is due, each swap with its stacks. The sender served first changes with the
    /// clock, so that no seat has an edge.
    pub fn deliver(&mut self, clock: Frame, mut land: impl FnMut(Parcel, &[Cell])) {
        let due = self.parcels.iter().take_while(|parcel| parcel.lands_at <= clock).count();
        if due == 0 {
            return;
        }
        let mut cells_end = 0;
        for turn in 0..Seat::COUNT {
            let sender = Seat::ALL[(clock as usize + turn) % Seat::COUNT];
            cells_end = 0;
            for &parcel in &self.parcels[..due] {
                let cells_start = cells_end;
                cells_end += parcel.cargo.cell_count();
                if parcel.from == sender {
                    land(parcel, &self.stacks[cells_start..cells_end]);
                }
            }
        }
        self.parcels.drain(..due);
        self.stacks.drain(..cells_end);
    }

    pub fn sum(&self, sum: &mut Checksum) {
        sum.numbers([self.parcels.len() as u32]);
        for parcel in self.parcels.iter() {
            let (tag, amount) = match parcel.cargo {
                Cargo::Rows(rows) => (0, rows),
                Cargo::Item(item) => (1, item.code().into()),
                Cargo::Swap(swap) => (2 + swap.landing as u8, swap.cells[0] as u32),
            };
            sum.bytes(&[parcel.from.number(), parcel.to.number(), tag]);
            sum.numbers([parcel.lands_at, amount]);
        }
        sum.list(&self.stacks, Cell::code);
    }
}
