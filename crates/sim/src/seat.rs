//! Seats, sets of seats, and teams.

use serde::{Deserialize, Deserializer, Serialize};

/// One of the six places in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Seat(u8);

impl Seat {
    /// How many seats there are.
    pub const COUNT: usize = 6;

    /// Every seat, in order.
    pub const ALL: [Self; Self::COUNT] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// Returns the seat's array index, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Returns the number that players see, from 1.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }
}

/// The error for a seat number outside 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("seats are numbered 1 to 6")]
#[non_exhaustive]
pub struct NoSuchSeat;

/// Converts from a [`Seat::number`].
impl TryFrom<u8> for Seat {
    type Error = NoSuchSeat;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        let seat = Self::ALL.into_iter().find(|seat| seat.number() == number);
        seat.ok_or(NoSuchSeat)
    }
}

/// Converts to the [`Seat::number`].
impl From<Seat> for u8 {
    fn from(seat: Seat) -> Self {
        seat.number()
    }
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatSet(#[serde(deserialize_with = "known_seats")] u8);

impl SeatSet {
    /// Returns whether `seat` is in the set.
    #[inline]
    pub fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.0 & 1 == 1
    }

    /// Returns the seats in order.
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        Seat::ALL.into_iter().filter(move |&seat| self.contains(seat))
    }

    /// Adds `seat` to the set.
    #[inline]
    pub fn insert(&mut self, seat: Seat) {
        self.0 |= 1 << seat.0;
    }

    /// Returns the union of the two sets.
    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Returns the seats that are in this set and not in `other`.
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Returns whether the set has no seats.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns the number of seats in the set.
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Creates a set from a mask in which bit `n` is the seat with index `n`. The top two bits are
    /// ignored.
    pub fn from_bits(bits: u8) -> Self {
        Self(bits & 0b11_1111)
    }

    /// Returns the mask that [`Self::from_bits`] reads.
    pub fn bits(self) -> u8 {
        self.0
    }
}

fn known_seats<'de, D: Deserializer<'de>>(source: D) -> Result<u8, D::Error> {
    u8::deserialize(source).map(|bits| SeatSet::from_bits(bits).0)
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat.0))
    }
}

/// The team that a seat plays in.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[non_exhaustive]
pub enum Team {
    /// Team A.
    A,
    /// Team B.
    B,
    /// Team C.
    C,
    /// A team of one.
    #[default]
    #[serde(rename = "free")]
    Free,
}

impl Team {
    /// Every team.
    pub const ALL: [Self; 4] = [Self::A, Self::B, Self::C, Self::Free];

    /// Returns the name used in flags and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::A => "A",
            Self::B => "B",
            Self::C => "C",
            Self::Free => "free",
        }
    }

    /// Groups seats into the sides that play each other: A, B and C, then each `Free` seat alone.
    pub fn sides(seats: impl Iterator<Item = (Seat, Team)>) -> Vec<(Team, SeatSet)> {
        let mut sides: Vec<(Team, SeatSet)> = Vec::new();
        for (seat, team) in seats {
            match sides.iter_mut().find(|side| side.0 == team && team != Self::Free) {
                Some((_, members)) => members.insert(seat),
                None => sides.push((team, SeatSet::from_iter([seat]))),
            }
        }
        tiny_sort::unstable::sort_by_key(&mut sides, |side| (side.0, side.1.0.trailing_zeros()));
        sides
    }
}
