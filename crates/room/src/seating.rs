//! Admits and removes members, and seats them and their companions.

use super::state::{MAX_MEMBERS, MAX_REMEMBERED, Member, VacatedSeat};
use super::{Companion, Occupant, OccupiedSeat, PlayerCard, PlayerInfo, Refusal, RoomState};
use stackmates_identity::PlayerId;
use stackmates_sim::{Handicap, Random, Seat, Team};
use stackmates_text::Name;

impl RoomState {
    /// Returns why `player` may not join, or `None` if they may.
    pub(super) fn refusal(&self, player: PlayerId) -> Option<Refusal> {
        if self.member(player).is_some() {
            None
        } else if self.is_removed(player) {
            Some(Refusal::Removed)
        } else if self.locked && self.former.iter().all(|former| former.0 != player) {
            Some(Refusal::Locked)
        } else {
            (self.members.len() >= MAX_MEMBERS).then_some(Refusal::Full)
        }
    }

    /// Adds a member. One who has been here before gets their record back.
    pub(super) fn admit(&mut self, id: PlayerId, player_info: &PlayerInfo, random: &mut Random) {
        let PlayerInfo { name: requested_name, mut avatar, tally, wants_seat, is_editing, .. } =
            player_info.clone();
        if player_info.avatar_is_made_up {
            avatar = self.distinct_avatar(Some(avatar), random);
        }
        let former = self.former.extract_if(.., |former| former.0 == id).last();
        let record = former.map(|it| it.1).unwrap_or_default();
        let name = self.unused_name(&requested_name, None);
        let player_card = PlayerCard { name, avatar, record, tally: Some(tally) };
        self.members.push(Member { id, player_card, requested_name, wants_seat, is_editing });
    }

    /// Removes a member who may come back, even if the room is locked.
    pub(super) fn drop_member(&mut self, player: PlayerId) {
        self.unseat(player);
        for member in self.members.extract_if(.., |member| member.id == player) {
            remember(&mut self.former, (player, member.player_card.record));
        }
    }

    /// Removes a member who has left on purpose or is sent away, and so gives up any claim to own
    /// the room.
    pub(super) fn dismiss(&mut self, player: PlayerId) {
        self.drop_member(player);
        if let Some(owner) = self.owner().filter(|_| self.chosen_owner == player) {
            self.chosen_owner = owner;
        }
    }

    /// Removes a member who may not come back.
    pub(super) fn ban(&mut self, player: PlayerId) {
        if let Some(name) = self.member(player).map(|member| member.player_card.name.clone()) {
            self.dismiss(player);
            remember(&mut self.removed, (player, name));
        }
    }

    /// Puts `occupant` in the lowest free seat, if there is one, and returns that seat. A person
    /// who has had a seat gets it back if it is free, and in any case their team and handicap.
    pub(super) fn sit(&mut self, occupant: Occupant, ready: bool) -> Option<&mut OccupiedSeat> {
        let lowest = Seat::ALL.into_iter().find(|&seat| self.seat(seat).is_none())?;
        let mut occupied =
            OccupiedSeat { occupant, team: Team::Free, handicap: Handicap::default(), ready };
        // A newcomer must have the time to pick a team.
        self.series.countdown = None;
        let person = person_in(&occupied);
        let earlier = self.vacated.extract_if(.., |it| Some(it.person) == person).last();
        if let Some(VacatedSeat { team, handicap, record, .. }) = earlier {
            (occupied.team, occupied.handicap) = (team, handicap);
            if let Occupant::Companion(companion) = &mut occupied.occupant {
                companion.player_card.record = record;
            }
        }
        let seat = earlier.map(|it| it.seat).filter(|&seat| self.seat(seat).is_none());
        Some(self.seats[seat.unwrap_or(lowest).index()].insert(occupied))
    }

    /// Frees the seats of `player` and their companions.
    pub(super) fn unseat(&mut self, player: PlayerId) {
        for (seat, place) in Seat::ALL.into_iter().zip(&mut self.seats) {
            if let Some(occupied) = place.take_if(|occupied| occupied.computer() == Some(player))
                && let Some(person) = person_in(&occupied)
            {
                let OccupiedSeat { team, handicap, .. } = occupied;
                let record =
                    occupied.companion().map(|it| it.player_card.record).unwrap_or_default();
                // The series must not go on without someone who may be about to come back.
                self.series.countdown = None;
                remember(&mut self.vacated, VacatedSeat { person, seat, team, handicap, record });
            }
        }
    }

    /// Replaces the bot in `seat` with the spectator who has waited longest, on the bot's team.
    pub(super) fn give_seat(&mut self, seat: Seat) {
        let Some(id) = self.waiting_for_seats().next().map(|member| member.id) else { return };
        if let Some(bot) = self.seats[seat.index()].take_if(|it| it.computer().is_none())
            && let Some(occupied) = self.sit(Occupant::Person(id), false)
        {
            occupied.team = bot.team;
        }
    }

    /// Seats, renames and removes `player`'s companions to match `names`, as far as seats are free.
    pub(super) fn seat_companions(
        &mut self,
        player: PlayerId,
        names: &[(u8, Name)],
        random: &mut Random,
    ) {
        let Some(ready) = self.seat_of(player).map(|(_, occupied)| occupied.ready) else { return };
        let has_gone =
            |it: &Companion| it.of == player && names.iter().all(|named| named.0 != it.number);
        for occupied in &mut self.seats {
            if occupied.take_if(|occupied| occupied.companion().is_some_and(has_gone)).is_some() {
                self.series.countdown = None;
            }
        }
        for &(number, ref requested_name) in names.iter().take(Seat::COUNT - 1) {
            let occupant = |player_card| {
                Occupant::Companion(Companion {
                    of: player,
                    number,
                    requested_name: requested_name.clone(),
                    player_card,
                })
            };
            match self.companion(player, number) {
                Some((seat, it)) if it.requested_name != *requested_name => {
                    let player_card = PlayerCard {
                        name: self.unused_name(requested_name, Some(&it.player_card)),
                        ..it.player_card
                    };
                    if let Some(occupied) = &mut self.seats[seat.index()] {
                        occupied.occupant = occupant(player_card);
                    }
                }
                Some(_) => {}
                None if self.seats.contains(&None) => {
                    let player_card = self.new_player_card(requested_name, random);
                    self.sit(occupant(player_card), ready);
                }
                None => return,
            }
        }
    }

    fn companion(&self, of: PlayerId, number: u8) -> Option<(Seat, &Companion)> {
        let mut companions = self.seated().filter_map(|(seat, it)| Some((seat, it.companion()?)));
        companions.find(|(_, it)| (it.of, it.number) == (of, number))
    }
}

/// Returns the [`VacatedSeat::person`] of a seat's occupant, or `None` for a bot.
fn person_in(occupied: &OccupiedSeat) -> Option<(PlayerId, Option<u8>)> {
    Some((occupied.computer()?, occupied.companion().map(|companion| companion.number)))
}

fn remember<T>(list: &mut Vec<T>, entry: T) {
    list.insert(0, entry);
    list.truncate(MAX_REMEMBERED);
}
