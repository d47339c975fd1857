//! Applies the ratings to a room's seats.

use super::rating::{self, Rating, Ratings};
use super::{RoomState, handicaps};
use stackmates_replay::Log;
use stackmates_sim::{Entrant, GameMode, Seat, SeatSet, Team};

impl RoomState {
    fn ratings(&self) -> Ratings {
        let rating =
            |seat| self.seat(seat).map(|occupied| self.player_card(occupied).record.rating);
        Seat::ALL.map(|seat| rating(seat).unwrap_or_default())
    }

    /// Returns the seats as balancing would leave them. Co-op has no teams to change.
    pub fn balanced(&self, keeps_teams: bool) -> Vec<Entrant> {
        let (ratings, seats) = (self.ratings(), SeatSet::from_iter(self.seated().map(|it| it.0)));
        let (teams, is_coop) =
            (rating::balanced_teams(&ratings, seats), self.rules.mode == GameMode::Coop);
        let seated = self.seated().map(|(seat, occupied)| {
            (seat, if keeps_teams || is_coop { occupied.team } else { teams[seat.index()] })
        });
        let sides = if is_coop { vec![(Team::A, seats)] } else { Team::sides(seated.clone()) };
        let handicaps = rating::balanced_handicaps(&ratings, &sides);
        let entrant = |(seat, team): (Seat, Team)| {
            let mut entrant = Entrant::new(seat, team);
            entrant.handicap = handicaps[seat.index()];
            // The scale has no starting level, so one that the owner has set stays.
            entrant.handicap.start_level = self.seat(seat).and_then(|it| it.handicap.start_level);
            entrant
        };
        seated.map(entrant).collect()
    }

    pub(super) fn balance(&mut self, keeps_teams: bool) {
        for Entrant { seat, team, handicap, .. } in self.balanced(keeps_teams) {
            if let Some(occupied) = &mut self.seats[seat.index()] {
                (occupied.team, occupied.handicap) = (team, handicap);
            }
        }
    }

    /// Gives `seat` a beginner's handicap and rating, or takes both back.
    pub(super) fn mark_beginner(&mut self, seat: Seat, is_beginner: bool) {
        let record = self.record_mut(seat).filter(|record| record.is_beginner != is_beginner);
        let Some(record) = record else { return };
        record.is_beginner = is_beginner;
        if is_beginner {
            record.unmarked_rating = std::mem::replace(&mut record.rating, Rating::of_beginner());
        } else {
            record.rating = record.unmarked_rating;
        }
        if let Some(occupied) = &mut self.seats[seat.index()] {
            let help = is_beginner.then(|| handicaps::at_step(handicaps::BEGINNER_STEP));
            let start_level = occupied.handicap.start_level;
            occupied.handicap = help.unwrap_or_default();
            occupied.handicap.start_level = start_level;
        }
    }

    pub(super) fn rate(&mut self, log: &Log) {
        let mut ratings = self.ratings();
        rating::rate(&mut ratings, log);
        for seat in log.header().setup.seats().iter() {
            if let Some(record) = self.record_mut(seat) {
                record.rating = ratings[seat.index()];
            }
        }
        if self.adjusts_handicaps {
            self.balance(true);
        }
    }
}
