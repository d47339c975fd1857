//! Applies the changes that people make to a room: the owner's commands and the others' requests.

use super::{Command, Occupant, OccupiedSeat, Rating, Room, RoomState, SeatRequest, Series};
use stackmates_bot::Level;
use stackmates_identity::PlayerId;
use stackmates_sim::{Random, Seat, Team};

const BOT_NAMES: [&str; Seat::COUNT] = ["Pip", "Momo", "Koko", "Bibi", "Juju", "Tata"];

impl Room {
    /// Applies `command` if this player owns the room. During a match, nothing about its seats and
    /// rules can be changed.
    pub fn command(&mut self, command: Command) {
        let is_mine = self.is_mine();
        if let Some(state) = self.state.as_mut().filter(|_| is_mine) {
            state.is_provisional = false;
            state.apply_command(command, &mut self.random);
            self.announce_changes();
        }
    }
}

impl RoomState {
    /// Applies `request` to the seats at `player`'s computer. Does nothing during a match.
    pub(super) fn apply_request(&mut self, player: PlayerId, request: SeatRequest) {
        if self.config.is_some() {
            return;
        }
        for (seat, occupied) in Seat::ALL.into_iter().zip(&mut self.seats) {
            let Some(occupied) = occupied.as_mut().filter(|it| it.computer() == Some(player))
            else {
                continue;
            };
            match request {
                SeatRequest::Team(asked, team) if asked == seat => occupied.team = team,
                SeatRequest::Ready { ready, round } if round == self.round => {
                    occupied.ready = ready
                }
                SeatRequest::Break => self.series.countdown = None,
                _ => {}
            }
        }
    }

    pub(super) fn clear_ready_marks(&mut self) {
        self.round = self.round.wrapping_add(1);
        self.seats
            .iter_mut()
            .flatten()
            .for_each(|occupied| occupied.ready = occupied.computer().is_none());
    }

    fn apply_command(&mut self, command: Command, random: &mut Random) {
        match command {
            Command::Lock(locked) => self.locked = locked,
            Command::Remove(player) if self.owner() != Some(player) && !self.is_playing(player) => {
                self.ban(player);
            }
            Command::AllowBack(player) => self.removed.retain(|removed| removed.0 != player),
            Command::HandOver(player) if self.member(player).is_some() => {
                self.chosen_owner = player
            }
            Command::SkipMatch => self.is_skipping = self.config.is_some(),
            _ if self.config.is_some() => {}
            Command::SetRules(rules) if rules != self.rules && rules.check().is_ok() => {
                // Nobody may be put into a match under rules that they have not agreed to.
                (self.rules, self.series.countdown) = (rules, None);
                self.clear_ready_marks();
            }
            Command::SetHandicap(seat, handicap) if handicap.check().is_ok() => {
                if let Some(occupied) = &mut self.seats[seat.index()] {
                    occupied.handicap = handicap;
                }
                self.clear_ready_marks();
            }
            Command::AddBot(level) => self.add_bot(level, random),
            Command::SetBotLevel(seat, new) => {
                let occupant =
                    self.seats[seat.index()].as_mut().map(|occupied| &mut occupied.occupant);
                if let Some(Occupant::Bot(level, player_card)) = occupant
                    && *level != new
                {
                    (*level, player_card.record.rating) = (new, Rating::of_bot(new));
                }
            }
            Command::SetTeam(seat, team) => {
                if let Some(occupied) = &mut self.seats[seat.index()] {
                    occupied.team = team;
                }
            }
            Command::RemoveBot(seat) => {
                if self.seats[seat.index()].take_if(|it| it.computer().is_none()).is_some() {
                    self.series.countdown = None;
                }
            }
            Command::GiveSeat(seat) => self.give_seat(seat),
            Command::ShuffleTeams => self.shuffle_teams(random),
            Command::SetFirstTo(wins) if Series::LENGTHS.contains(&wins) => self.set_first_to(wins),
            Command::RestartSeries => self.restart_series(self.series.first_to),
            Command::Balance { keeps_teams } => {
                self.balance(keeps_teams);
                self.clear_ready_marks();
            }
            Command::AdjustHandicaps(adjusts) => self.adjusts_handicaps = adjusts,
            Command::MarkBeginner(seat, is_beginner) => {
                self.mark_beginner(seat, is_beginner);
                self.clear_ready_marks();
            }
            Command::Remove(_)
            | Command::SetFirstTo(_)
            | Command::HandOver(_)
            | Command::SetRules(_)
            | Command::SetHandicap(..) => {}
        }
    }

    fn add_bot(&mut self, level: Level, random: &mut Random) {
        let Some(free) = self.seats.iter().position(Option::is_none) else { return };
        let name = BOT_NAMES[free].parse().expect("bots' names are not blank");
        let mut player_card = self.new_player_card(&name, random);
        player_card.record.rating = Rating::of_bot(level);
        self.sit(Occupant::Bot(level, player_card), true);
    }

    /// Deals everyone evenly into A and B, and into C too if it is in use.
    fn shuffle_teams(&mut self, random: &mut Random) {
        let uses_c = self.seated().any(|(_, occupied)| occupied.team == Team::C);
        let teams = &Team::ALL[..if uses_c { 3 } else { 2 }];
        let mut seats: Vec<&mut OccupiedSeat> = self.seats.iter_mut().flatten().collect();
        random.shuffle(&mut seats);
        seats
            .into_iter()
            .zip(teams.iter().cycle())
            .for_each(|(occupied, &team)| occupied.team = team);
        self.clear_ready_marks();
    }
}
