//! Deliveries: the attacks, items and notices in flight between boards. Boards affect each other in
//! no other way.

use std::ops::Range;

use super::checksum::Checksum;
use super::reserved_vec::ReservedVec;
use super::{
    Cell, FPS, Frame, HIDDEN_ROWS, Input, Item, ItemKind, Landing, Rules, Seat, TRAVEL_FRAMES,
};

/// A delivery is dropped if it has not been taken this long after it was due.
pub(super) const EXPIRY_FRAMES: Frame = 60 * FPS;
/// The most attacks and items that a board can send in each window of [`EXPIRY_FRAMES`]. Any more
/// are dropped. Together with the expiry, this bounds the deliveries in flight.
pub(super) const MAX_SENDS_PER_WINDOW: u16 = 512;

/// The frames between two statuses of a board. Each costs its receivers a take.
pub(super) const STATUS_EVERY: Frame = 90;

/// What a board tells others of itself, so that they can pick a target without reading it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub(super) is_benched: bool,
    /// The rows of the stack and of the waiting garbage together.
    pub(super) height: u8,
    pub(super) top_outs: u8,
    pub(super) score: u32,
}

impl Status {
    pub(super) fn hash_into(self, checksum: &mut Checksum) {
        checksum.bytes(&[self.is_benched.into(), self.height, self.top_outs]);
        checksum.numbers([self.score]);
    }
}

/// The content of a [`Delivery`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Payload {
    /// An attack of this many rows.
    Rows(u32),
    /// Help, which takes this many rows from a teammate.
    Help(u32),
    /// The notice of how the sender stands.
    Status(Status),
    /// An item other than a swap.
    Item(Item),
    /// The first half of a swap, which carries the user's stack. The value is its number of cells.
    Offer(usize),
    /// The second half of a swap, which carries the target's stack. The value is its number of
    /// cells, or `None` if the offer was stopped.
    Answer(Option<usize>),
    /// The notice that the sender is out.
    Out,
    /// Both halves of a swap at once. Only fixed delivery uses this.
    Swap(Swap),
}

/// A swap under fixed delivery, which is decided in the frame in which it is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap {
    pub(super) landing: Landing,
    /// How many cells of [`DeliveryQueue::stacks`] go to the target, and how many after those go to
    /// the user.
    pub(super) cells: [usize; 2],
}

impl Swap {
    pub(super) const UNDECIDED: Self = Self { landing: Landing::NoEffect, cells: [0; 2] };
}

impl Payload {
    /// Returns whether this only informs its receiver, and so is not shown.
    pub fn is_notice(self) -> bool {
        matches!(self, Self::Out | Self::Status(_))
    }

    /// Returns the item that this payload carries. Either half of a swap counts as one, unless the
    /// offer was stopped.
    pub fn item(self) -> Option<Item> {
        match self {
            Self::Rows(_) | Self::Help(_) | Self::Status(_) | Self::Answer(None) | Self::Out => {
                None
            }
            Self::Item(item) => Some(item),
            Self::Swap(_) | Self::Offer(_) | Self::Answer(Some(_)) => {
                Some(Item::new(ItemKind::Swap, 0))
            }
        }
    }

    /// Returns the number of stack cells that travel with this payload.
    pub(super) fn cell_count(self) -> usize {
        match self {
            Self::Swap(swap) => swap.cells.iter().sum(),
            Self::Offer(cells) | Self::Answer(Some(cells)) => cells,
            Self::Rows(_) | Self::Help(_) | Self::Item(_) | Self::Answer(None) => 0,
            Self::Status(_) | Self::Out => 0,
        }
    }
}

/// An attack, an item or a notice on its way from one board to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Delivery {
    /// The first frame in which it can be taken.
    pub lands_at: Frame,
    /// The sender.
    pub from: Seat,
    /// The receiver.
    pub to: Seat,
    /// The content.
    pub payload: Payload,
    /// The sequence number among all deliveries from this sender.
    pub number: u32,
    /// How many rows of the receiver's attacks the sender had taken when it sent this.
    pub seen_rows: u32,
}

impl Delivery {
    /// Returns the frame in which this was sent.
    pub fn sent_at(&self) -> Frame {
        self.lands_at - TRAVEL_FRAMES
    }

    /// Returns whether it is too late to take this in `frame`.
    pub fn has_expired(&self, frame: Frame) -> bool {
        frame >= self.lands_at + EXPIRY_FRAMES
    }
}

/// A delivery together with the stack that it carries, independent of any queue.
#[derive(Clone, Debug)]
pub struct OwnedDelivery {
    /// The delivery itself.
    pub delivery: Delivery,
    pub(super) stack: Vec<Cell>,
}

/// The deliveries in flight, with enough capacity that sending never allocates.
#[derive(Clone, Debug)]
pub(super) struct DeliveryQueue {
    /// The deliveries, oldest first.
    pub pending: ReservedVec<Delivery>,
    /// The cells of the stacks that swaps carry, concatenated in the order of their deliveries.
    pub stacks: ReservedVec<Cell>,
}

impl DeliveryQueue {
    pub fn new(rules: &Rules, seats: usize) -> Self {
        let notices = 2 * (EXPIRY_FRAMES / STATUS_EVERY) as usize * Seat::COUNT;
        let capacity = seats
            * match rules.fixed_delivery {
                // Each action and each frame's gravity sends at most one delivery.
                true => (Input::CAPACITY + 1) * (TRAVEL_FRAMES as usize + 1),
                // A delivery's lifetime overlaps at most three rate-limit windows. Swaps and
                // notices are exempt from the limit, but there are few of them.
                false => 3 * usize::from(MAX_SENDS_PER_WINDOW) + notices,
            };
        // A seat has at most one swap in flight.
        let stack = usize::from(rules.width) * (usize::from(rules.height) + HIDDEN_ROWS);
        Self { pending: ReservedVec::new(capacity), stacks: ReservedVec::new(seats * 2 * stack) }
    }

    pub fn push(&mut self, delivery: Delivery, stack: &[Cell]) {
        self.pending.push(delivery);
        self.stacks.extend_from_slice(stack);
    }

    /// Returns the index of the delivery that `to` would take from `from` in `frame`, if one is
    /// due.
    pub fn due(&self, from: Seat, to: Seat, frame: Frame) -> Option<usize> {
        let matches = |it: &Delivery| (it.from, it.to) == (from, to) && !it.has_expired(frame);
        self.pending.iter().position(matches).filter(|&index| self.pending[index].lands_at <= frame)
    }

    fn cells_of(&self, index: usize) -> Range<usize> {
        let start =
            self.pending[..index].iter().map(|delivery| delivery.payload.cell_count()).sum();
        start..start + self.pending[index].payload.cell_count()
    }

    pub fn stack_of(&self, index: usize) -> &[Cell] {
        &self.stacks[self.cells_of(index)]
    }

    pub fn remove(&mut self, index: usize) {
        let cells = self.cells_of(index);
        self.stacks.drain(cells);
        self.pending.remove(index);
    }

    pub fn owned_copies(&self) -> impl Iterator<Item = OwnedDelivery> {
        let copy =
            |(index, &delivery)| OwnedDelivery { delivery, stack: self.stack_of(index).into() };
        self.pending.iter().enumerate().map(copy)
    }

    pub fn hash_into(&self, checksum: &mut Checksum) {
        checksum.numbers([self.pending.len() as u32]);
        for delivery in self.pending.iter() {
            let (tag, amount) = match delivery.payload {
                Payload::Rows(rows) => (0, rows),
                Payload::Item(item) => (1, item.code().into()),
                Payload::Swap(swap) => (2 + swap.landing as u8, swap.cells[0] as u32),
                Payload::Offer(cells) => (5, cells as u32),
                Payload::Answer(cells) => (6, cells.map_or(u32::MAX, |cells| cells as u32)),
                Payload::Out => (7, 0),
                Payload::Help(rows) => (8, rows),
                Payload::Status(status) => {
                    status.hash_into(checksum);
                    (9, 0)
                }
            };
            checksum.bytes(&[delivery.from.number(), delivery.to.number(), tag]);
            checksum.numbers([delivery.lands_at, amount]);
        }
        checksum.list(&self.stacks, Cell::code);
    }
}
