//! Creates and updates the player cards, and keeps their names unique in the room.

use super::{Companion, Occupant, PlayerCard, PlayerInfo, Record, RoomState};
use crate::{AVATAR_COLOURS, AVATARS};
use stackmates_identity::PlayerId;
use stackmates_sim::{Random, Seat};
use stackmates_text::Name;

impl RoomState {
    /// Creates a card for a bot or a companion.
    pub(super) fn new_player_card(&self, name: &Name, random: &mut Random) -> PlayerCard {
        let (name, avatar) = (self.unused_name(name, None), self.distinct_avatar(None, random));
        PlayerCard { name, avatar, record: Record::default(), tally: None }
    }

    /// Returns an avatar that nobody has, in one of the least used colours. That is `preferred` if
    /// it qualifies.
    pub(super) fn distinct_avatar(&self, preferred: Option<u8>, random: &mut Random) -> u8 {
        let clashes = |&avatar: &u8| {
            let worn = || self.player_cards().map(|player_card| player_card.avatar);
            let of_its_colour = worn().filter(|it| it % AVATAR_COLOURS == avatar % AVATAR_COLOURS);
            (worn().any(|it| it == avatar), of_its_colour.count())
        };
        let fewest = (0..AVATARS).map(|avatar| clashes(&avatar)).min();
        let best = Vec::from_iter((0..AVATARS).filter(|avatar| Some(clashes(avatar)) == fewest));
        preferred.filter(|it| best.contains(it)).unwrap_or_else(|| best[random.below(best.len())])
    }

    /// Copies `player_info` to a member's card. A new name takes effect only between matches.
    pub(super) fn update_player_card(&mut self, id: PlayerId, player_info: &PlayerInfo) {
        let Some(index) = self.members.iter().position(|member| member.id == id) else { return };
        if self.config.is_none() && self.members[index].requested_name != player_info.name {
            let name = self.unused_name(&player_info.name, Some(&self.members[index].player_card));
            self.members[index].player_card.name = name;
            self.members[index].requested_name = player_info.name.clone();
        }
        let member = &mut self.members[index];
        (member.wants_seat, member.is_editing) = (player_info.wants_seat, player_info.is_editing);
        member.player_card.tally = Some(player_info.tally);
        if !player_info.avatar_is_made_up {
            member.player_card.avatar = player_info.avatar;
        }
    }

    pub(super) fn record_mut(&mut self, seat: Seat) -> Option<&mut Record> {
        let player_card = match &mut self.seats[seat.index()].as_mut()?.occupant {
            Occupant::Person(id) => &mut self.members.iter_mut().find(|m| m.id == *id)?.player_card,
            Occupant::Companion(Companion { player_card, .. }) | Occupant::Bot(_, player_card) => {
                player_card
            }
        };
        Some(&mut player_card.record)
    }

    /// Returns every record, including those of the people who have gone.
    pub(super) fn records_mut(&mut self) -> impl Iterator<Item = &mut Record> {
        let of_seats = self.seats.iter_mut().flatten().filter_map(|it| match &mut it.occupant {
            Occupant::Person(_) => None,
            Occupant::Companion(Companion { player_card, .. }) | Occupant::Bot(_, player_card) => {
                Some(&mut player_card.record)
            }
        });
        of_seats
            .chain(self.members.iter_mut().map(|member| &mut member.player_card.record))
            .chain(self.former.iter_mut().map(|former| &mut former.1))
            .chain(self.vacated.iter_mut().map(|vacated| &mut vacated.record))
    }

    fn player_cards(&self) -> impl Iterator<Item = &PlayerCard> {
        let of_members = self.members.iter().map(|member| &member.player_card);
        let others = self.seated().filter(|(_, occupied)| occupied.person().is_none());
        of_members.chain(others.map(|(_, occupied)| self.player_card(occupied)))
    }

    /// Returns `requested_name`, with a number added if any card but `own_card` has that name.
    pub(super) fn unused_name(&self, requested_name: &Name, own_card: Option<&PlayerCard>) -> Name {
        let player_cards = self.player_cards().filter(|&player_card| Some(player_card) != own_card);
        let taken: Vec<String> =
            player_cards.map(|player_card| player_card.name.as_str().to_lowercase()).collect();
        let mut names = [requested_name.clone()]
            .into_iter()
            .chain((2..).map(|number| requested_name.numbered(number)));
        names
            .find(|name| !taken.contains(&name.as_str().to_lowercase()))
            .expect("numbers never run out")
    }
}

#[cfg(feature = "testing")]
impl super::Room {
    /// Gives every bot the same name, for tests of the layout.
    pub fn rename_bots(&mut self, name: &Name) {
        for occupied in self.state.iter_mut().flat_map(|state| state.seats.iter_mut().flatten()) {
            if let Occupant::Bot(_, player_card) = &mut occupied.occupant {
                player_card.name = name.clone();
            }
        }
    }
}
