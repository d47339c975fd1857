//! Rates players by their results with the Weng-Lin method, and balances matches from the ratings.
//!
//! A result is judged against the ratings with the handicaps added. If the stronger player still
//! wins, the gap grows, and so do the next handicaps. They therefore settle where the wins are even,
//! whatever a step of the scale is really worth.

use serde::{Deserialize, Serialize};
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::handicaps::{self, BEGINNER_STEP};
use stackmates_bot::Level;
use stackmates_replay::Log;
use stackmates_sim::{Entrant, GameMode, Handicap, Seat, SeatSet, Team};

/// The points in one of the library's units. Ratings are whole numbers, so that states compare equal.
const POINTS: f64 = 25.0;
const AVERAGE: u16 = 1000;
/// The points that one step of handicap makes up for.
const STEP: i32 = 50;
/// The points that one more player is worth to a team.
const PLAYER: i32 = 250;
const FIRST_UNCERTAINTY: u8 = 208;
/// People warm up and tire in an evening, so a rating must never settle for good.
const LEAST_UNCERTAINTY: u8 = 125;

/// How well someone has played in this room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    /// The estimate, which starts at 1000 for a person.
    pub points: u16,
    uncertainty: u8,
}

impl Default for Rating {
    fn default() -> Self {
        Self::at_step(0)
    }
}

/// Each seat's rating.
pub type Ratings = [Rating; Seat::COUNT];

impl Rating {
    /// Returns the first rating of someone who needs `step` against a newcomer.
    fn at_step(step: i32) -> Self {
        Self { points: (i32::from(AVERAGE) - step * STEP) as u16, uncertainty: FIRST_UNCERTAINTY }
    }

    pub(super) fn of_beginner() -> Self {
        Self::at_step(BEGINNER_STEP)
    }

    /// Returns the first rating of a bot.
    pub fn of_bot(level: Level) -> Self {
        Self::at_step(match level {
            Level::Easy => 8,
            Level::Normal => -6,
            Level::Hard => -15,
        })
    }
}

/// Updates the ratings of those who played the decided match in `log`. Co-op has no opponents, and a
/// seat that a bot finished says nothing of its player, so such a match changes none.
pub fn rate(ratings: &mut Ratings, log: &Log) {
    let setup = &log.header().setup;
    if setup.rules().mode == GameMode::Coop || !log.away().is_empty() {
        return;
    }
    let mean = mean(ratings, setup.seats());
    let offset = |entrant: &Entrant| PLAYER - mean + STEP * handicaps::step_of(entrant.handicap);
    let members = |side: SeatSet| setup.entrants().iter().filter(move |it| side.contains(it.seat));
    let as_played = |entrant: &Entrant| {
        let Rating { points, uncertainty } = ratings[entrant.seat.index()];
        let rating = f64::from(i32::from(points) + offset(entrant)) / POINTS;
        WengLinRating { rating, uncertainty: f64::from(uncertainty) / POINTS }
    };
    let sides = Vec::from_iter(setup.sides().into_iter().map(|side| side.1));
    let teams =
        Vec::from_iter(sides.iter().map(|&side| Vec::from_iter(members(side).map(as_played))));
    let rank = |side| sides.iter().filter(|&&other| log.placing(other) > log.placing(side)).count();
    let results = teams
        .iter()
        .zip(&sides)
        .map(|(team, &side)| (&team[..], MultiTeamOutcome::new(rank(side))));
    let rated = weng_lin_multi_team(&Vec::from_iter(results), &WengLinConfig::new());
    for (entrant, new) in sides.iter().flat_map(|&side| members(side)).zip(rated.concat()) {
        ratings[entrant.seat.index()] = Rating {
            points: (new.rating * POINTS - f64::from(offset(entrant))).round() as u16,
            uncertainty: ((new.uncertainty * POINTS) as u8).max(LEAST_UNCERTAINTY),
        };
    }
}

fn total(ratings: &Ratings, seats: SeatSet) -> i32 {
    seats.iter().map(|seat| i32::from(ratings[seat.index()].points)).sum()
}

fn mean(ratings: &Ratings, seats: SeatSet) -> i32 {
    total(ratings, seats) / seats.len().max(1) as i32
}

/// Returns each seat's handicap. It brings every player to the mean, and makes up for uneven `sides`.
pub fn balanced_handicaps(ratings: &Ratings, sides: &[(Team, SeatSet)]) -> [Handicap; Seat::COUNT] {
    let seats = sides.iter().fold(SeatSet::default(), |seats, side| seats.with(side.1));
    Seat::ALL.map(|seat| {
        let Some(side) = sides.iter().find(|side| side.1.contains(seat)) else {
            return Handicap::default();
        };
        let for_size =
            PLAYER * seats.len() as i32 / (sides.len() as u32 * side.1.len()) as i32 - PLAYER;
        let points = mean(ratings, seats) - i32::from(ratings[seat.index()].points) + for_size;
        handicaps::at_step((points + points.signum() * STEP / 2) / STEP)
    })
}

/// Returns each seat's team: two teams that are as even as they can be, or none for up to three seats.
pub(super) fn balanced_teams(ratings: &Ratings, seats: SeatSet) -> [Team; Seat::COUNT] {
    let subsets = (0..1 << Seat::COUNT).map(SeatSet::from_bits);
    let halves = subsets.filter(|it| it.without(seats).is_empty() && it.len() == seats.len() / 2);
    let gap = |&half: &SeatSet| (total(ratings, seats) - 2 * total(ratings, half)).abs();
    match halves.min_by_key(gap).filter(|_| seats.len() > 3) {
        Some(half) => Seat::ALL.map(|seat| if half.contains(seat) { Team::A } else { Team::B }),
        None => [Team::Free; Seat::COUNT],
    }
}
