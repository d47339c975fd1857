//! Keeps the names in a room unique, and the badges up with their wearers.

use super::{Badge, Companion, Holder, Profile, RoomState};
use crate::identity::PlayerId;
use crate::sim::{Random, Seat};
use crate::store::Settings;
use crate::text::Name;

impl RoomState {
    /// With an avatar that nobody wears.
    pub(super) fn new_badge(&self, name: &Name, random: &mut Random) -> Badge {
        let is_unworn = |&avatar: &u8| self.badges().all(|badge| badge.avatar != avatar);
        let unworn: Vec<u8> = (0..Settings::AVATARS).filter(is_unworn).collect();
        Badge {
            name: self.unused_name(name, None),
            avatar: unworn[random.below(unworn.len())],
            wins: 0,
            tally: None,
        }
    }

    /// A new name waits for the match to end.
    pub(super) fn update_badge(&mut self, id: PlayerId, profile: &Profile) {
        let Some(index) = self.members.iter().position(|member| member.id == id) else { return };
        if self.plan.is_none() && self.members[index].wish != profile.name {
            let name = self.unused_name(&profile.name, Some(&self.members[index].badge));
            self.members[index].badge.name = name;
            self.members[index].wish = profile.name.clone();
        }
        let badge = &mut self.members[index].badge;
        (badge.avatar, badge.tally) = (profile.avatar, Some(profile.tally));
    }

    pub(super) fn badge_mut(&mut self, seat: Seat) -> Option<&mut Badge> {
        match &mut self.places[seat.index()].as_mut()?.holder {
            Holder::Person(id) => {
                self.members.iter_mut().find(|m| m.id == *id).map(|m| &mut m.badge)
            }
            Holder::Companion(Companion { badge, .. }) | Holder::Bot(_, badge) => Some(badge),
        }
    }

    fn badges(&self) -> impl Iterator<Item = &Badge> {
        let of_members = self.members.iter().map(|member| &member.badge);
        of_members.chain(self.seated().map(|(_, place)| self.badge(place)))
    }

    /// `wish`, with a number if anyone but its `wearer` has that name.
    pub(super) fn unused_name(&self, wish: &Name, wearer: Option<&Badge>) -> Name {
        let badges = self.badges().filter(|&badge| Some(badge) != wearer);
        let taken: Vec<String> = badges.map(|badge| badge.name.as_str().to_lowercase()).collect();
        let mut names = [wish.clone()].into_iter().chain((2..).map(|number| wish.numbered(number)));
        names
            .find(|name| !taken.contains(&name.as_str().to_lowercase()))
            .expect("numbers never run out")
    }
}

#[cfg(test)]
impl super::Room {
    pub(crate) fn rename_bots(&mut self, name: &Name) {
        for place in self.state.iter_mut().flat_map(|state| state.places.iter_mut().flatten()) {
            if let Holder::Bot(_, badge) = &mut place.holder {
                badge.name = name.clone();
            }
        }
    }
}
