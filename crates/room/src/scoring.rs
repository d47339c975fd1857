//! Counts a finished match towards the room's wins and its series.

use std::cmp::Reverse;

use super::{Award, MatchConfig, Record, RoomState, Series, Standing};
use stackmates_replay::Log;
use stackmates_sim::{GameMode, Outcome, SeatSet, Team};

impl RoomState {
    /// Returns whether matches count towards a series. Co-op has no sides to rank.
    pub fn plays_series(&self) -> bool {
        self.series.first_to > 1 && self.rules.mode != GameMode::Coop
    }

    /// Returns the sides as they are seated now, the one with the most wins in the series first.
    pub fn standings(&self) -> Vec<Standing> {
        let mut sides = Team::sides(self.seated().map(|(seat, occupied)| (seat, occupied.team)));
        tiny_sort::unstable::sort_by_key(&mut sides, |&(team, seats)| {
            (Reverse(self.series_wins(seats)), team, seats.bits())
        });
        let standing = |(team, seats): (Team, SeatSet)| {
            let cards = seats.iter().filter_map(|seat| Some(self.player_card(self.seat(seat)?)));
            let players = cards.map(|card| (card.name.clone(), card.avatar)).collect();
            Standing { team, players, wins: self.series_wins(seats) }
        };
        sides.into_iter().map(standing).collect()
    }

    fn series_wins(&self, seats: SeatSet) -> u8 {
        let cards = seats.iter().filter_map(|seat| Some(self.player_card(self.seat(seat)?)));
        cards.map(|card| card.record.series_wins).max().unwrap_or(0)
    }

    /// Starts a series, in which not even those who are away have a win.
    pub(super) fn restart_series(&mut self, first_to: u8) {
        self.series = Series::new(first_to);
        self.records_mut().for_each(|record| record.series_wins = 0);
    }

    /// Changes the length of the series. Its wins stay, unless they would already decide it.
    pub(super) fn set_first_to(&mut self, first_to: u8) {
        let is_reached = self.records_mut().any(|record| record.series_wins >= first_to);
        if is_reached || first_to == 1 || !self.series.podium.is_empty() {
            self.restart_series(first_to);
        }
        self.series.first_to = first_to;
    }

    /// Counts the decided match in `log`, which `config` announced.
    pub(super) fn score(&mut self, config: &MatchConfig, log: &Log) {
        let winners = match log.game().outcome() {
            Some(Outcome::Win(seats)) => seats,
            _ => SeatSet::default(),
        };
        let (is_series, series_wins) =
            (self.plays_series(), self.series_wins(winners).saturating_add(1));
        for seat in winners.iter() {
            if let Some(Record { wins, series_wins: own, .. }) = self.record_mut(seat) {
                *wins = wins.saturating_add(1);
                *own = if is_series { series_wins } else { *own };
            }
        }
        self.rate(log);
        if !is_series {
            return;
        }
        self.series.matches = self.series.matches.saturating_add(1);
        self.update_awards(config, log);
        if self.series_wins(winners) >= self.series.first_to {
            self.series.podium = self.standings();
        } else if config.people().all(|person| self.seat_of(person.1).is_some()) {
            self.series.countdown = Some(Series::COUNTDOWN_SECONDS);
        }
    }

    fn update_awards(&mut self, config: &MatchConfig, log: &Log) {
        let name = |seat| Some(config.participant(seat)?.name.clone());
        for (award, best) in self.series.awards.iter_mut().zip(log.highlights()) {
            if let Some(best) =
                best.filter(|it| award.as_ref().is_none_or(|old| it.rows > old.rows))
                && let Some((name, board)) = name(best.seat).zip(name(best.board))
            {
                *award = Some(Award { name, board, rows: best.rows });
            }
        }
    }
}
