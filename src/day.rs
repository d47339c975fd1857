//! The days of the daily challenge. They are days of UTC, so that all friends are in the same one.

use std::fmt;

use serde::{Deserialize, Serialize};

const SECONDS: u64 = 24 * 3600;
/// The upper half of every day's seed. If it changed, friends with different releases would get
/// different games.
const SEED_TAG: u64 = 0xda11_7c4a;

/// A number of days since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Day(u32);

impl Day {
    /// Returns the day of a Unix time.
    pub fn at(seconds: u64) -> Self {
        Self((seconds / SECONDS) as u32)
    }

    /// Returns the minutes from a Unix time to the next day, rounded up.
    pub fn minutes_left(seconds: u64) -> u64 {
        (SECONDS - seconds % SECONDS).div_ceil(60)
    }

    pub fn seed(self) -> u64 {
        SEED_TAG << 32 | u64::from(self.0)
    }

    /// Returns the day that has this seed, if any has. That is how a replay tells its day.
    pub fn of_seed(seed: u64) -> Option<Self> {
        (seed >> 32 == SEED_TAG).then_some(Self(seed as u32))
    }
}

/// Writes the date as `2027-01-31`.
impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Years are counted from 1 March of the year 0, which puts each leap day at a year's end.
        let quarter_days = 4 * (u64::from(self.0) + 719_468) + 3;
        let (century, rest) = (quarter_days / 146_097, (quarter_days % 146_097) | 3);
        let (year, day_of_year) = (100 * century + rest / 1461, rest % 1461 / 4);
        // From March on, every five months have 153 days.
        let (month, day) = ((5 * day_of_year + 2) / 153 + 2, (5 * day_of_year + 2) % 153 / 5 + 1);
        write!(out, "{}-{:02}-{day:02}", year + month / 12, month % 12 + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_date_of_two_centuries_is_the_calendars() {
        let dates = jiff::civil::date(1970, 1, 1).series(jiff::Span::new().days(1));
        for (day, date) in (0..73_000).zip(dates) {
            assert_eq!(Day(day).to_string(), date.to_string());
        }
    }

    #[test]
    fn a_day_lasts_until_midnight_utc_and_has_the_same_seed_in_every_release() {
        let midnight = 1_798_761_600;
        assert_eq!(Day::at(midnight - 1).to_string(), "2026-12-31");
        assert_eq!([midnight - 1, midnight].map(Day::minutes_left), [1, 24 * 60]);
        assert_eq!(Day::at(midnight).seed(), 0xda11_7c4a_0000_5153);
        assert_eq!(Day::of_seed(Day::at(midnight).seed()), Some(Day::at(midnight)));
        assert_eq!(Day::of_seed(0x5153), None);
    }
}
