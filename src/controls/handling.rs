//! How held and early keys behave: auto-repeat, the drop guard and input buffering.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Serialize, Serializer};

/// A time that players know in milliseconds. It has fractions, because other games count in frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Millis {
    pub micros: u32,
}

impl Millis {
    pub const ZERO: Self = Self::whole(0);

    pub const fn whole(milliseconds: u32) -> Self {
        Self { micros: milliseconds * 1000 }
    }

    /// Rounds to a microsecond. Returns `None` unless `milliseconds` is from 0 to `most`.
    pub fn up_to(most: u32, milliseconds: f64) -> Option<Self> {
        let micros = (milliseconds * 1000.0).round() as u32;
        (0.0..=f64::from(most)).contains(&milliseconds).then_some(Self { micros })
    }

    /// Returns the milliseconds, if they have no fraction.
    pub fn as_whole(self) -> Option<u32> {
        self.micros.is_multiple_of(1000).then_some(self.micros / 1000)
    }

    pub fn as_f64(self) -> f64 {
        f64::from(self.micros) / 1000.0
    }

    /// Returns the milliseconds to one decimal place, for a screen.
    pub fn rounded(self) -> f64 {
        f64::from((self.micros + 50) / 100) / 10.0
    }

    pub fn duration(self) -> Duration {
        Duration::from_micros(self.micros.into())
    }
}

impl Serialize for Millis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.as_whole() {
            Some(whole) => serializer.serialize_u32(whole),
            None => serializer.serialize_f64(self.as_f64()),
        }
    }
}

/// The direction of the plain turn key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    /// Counter-clockwise under `classic`, else clockwise.
    Auto,
    Clockwise,
    CounterClockwise,
}

/// How a turn or hold key that is pressed before a piece appears affects that piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Buffer {
    Off,
    /// A press at the end of the countdown acts on the first piece.
    Tap,
    /// Like `Tap`, and a key that is still down also acts on each new piece.
    Held,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Handling {
    /// Delayed auto shift: the time from a press to its first repeat.
    pub das_ms: Millis,
    /// Auto-repeat rate: the time between repeats. With 0 the piece goes straight to the wall.
    pub arr_ms: Millis,
    /// How long auto-repeat pauses after a turn or a new piece.
    pub das_cut_ms: Millis,
    /// Whether letting go of one direction makes the other, if still held, wait its delay again.
    pub cancel_das: bool,
    /// The time between the rows of a soft drop. With 0 the piece goes straight to the floor.
    pub soft_drop_ms: Millis,
    /// Unless it is 0, a soft drop multiplies gravity by this, and `soft_drop_ms` is not used.
    pub soft_drop_factor: u32,
    /// Whether a held soft drop acts before a held direction.
    pub soft_drop_first: bool,
    /// How long a drop is ignored after a piece locked by itself.
    pub drop_guard_ms: Millis,
    pub up_turns: Direction,
    pub buffer_turn: Buffer,
    pub buffer_hold: Buffer,
}

impl Handling {
    pub const MAX_DAS_MS: u32 = 1000;
    pub const MAX_OTHER_MS: u32 = 500;
    pub const SOFT_DROP_FACTOR: RangeInclusive<u32> = 0..=40;
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            das_ms: Millis::whole(160),
            arr_ms: Millis::whole(33),
            das_cut_ms: Millis::ZERO,
            cancel_das: false,
            soft_drop_ms: Millis::whole(33),
            soft_drop_factor: 0,
            soft_drop_first: false,
            drop_guard_ms: Millis::whole(150),
            up_turns: Direction::Auto,
            buffer_turn: Buffer::Tap,
            buffer_hold: Buffer::Tap,
        }
    }
}
