//! What a room's owner does: letting players in and out, seating them, and starting matches.

use std::time::Duration;

use super::plan::{Cast, Player};
use super::state::{MAX_MEMBERS, MAX_REMEMBERED, Member};
use super::{
    Badge, Command, Companion, Holder, MatchId, Message, Place, Plan, Profile, Reachable, Refusal,
    Room, RoomState,
};
use crate::bot::Level;
use crate::identity::{PlayerId, Ticket};
use crate::sim::{Entrant, Handicap, Random, Seat, SeatSet, Setup, Team};
use crate::store::Settings;
use crate::text::Name;

/// How long a silent member keeps their place. A seat in a match is kept until the match ends.
const ABSENCE_LIMIT: Duration = Duration::from_secs(8);
const BOT_NAMES: [&str; Seat::COUNT] = ["Pip", "Momo", "Koko", "Bibi", "Juju", "Tata"];

impl Room {
    /// Does nothing unless this player owns the room. During a match only spectators can be
    /// removed, and the room locked.
    pub fn command(&mut self, command: Command) {
        let is_mine = self.is_mine();
        if let Some(state) = self.state.as_mut().filter(|_| is_mine) {
            let before = state.clone();
            state.obey(command, &mut self.random);
            self.chat.note_changes(Some(&before), state);
        }
    }

    /// Ends match `id` for the room, if this player owns it, and counts a win for `winners`.
    pub(crate) fn conclude(&mut self, id: MatchId, winners: SeatSet) {
        let is_mine = self.is_mine();
        let Some(state) = self.state.as_mut().filter(|_| is_mine) else { return };
        if state.plan.take_if(|plan| plan.id == id).is_some() {
            for seat in winners.iter() {
                state
                    .badge_mut(seat)
                    .into_iter()
                    .for_each(|badge| badge.wins = badge.wins.saturating_add(1));
            }
            state.clear_ready_marks();
        }
    }

    pub(super) fn run_room(&mut self, reachable: &Reachable, now: Duration) {
        let Some(mut state) = self.state.clone() else { return };
        if !self.leaving {
            let followers = self.followers(reachable);
            self.drop_the_absent(&mut state, &followers, now);
            for (id, _, profile) in &followers {
                if state.member(*id).is_none() && state.refusal(*id).is_none() {
                    state.admit(*id, profile);
                }
                state.update_badge(*id, profile);
            }
            state.reseat(&followers);
            for (id, _, profile) in
                followers.iter().filter(|_| state.plan.is_none()).collect::<Vec<_>>()
            {
                state.seat_companions(*id, &profile.companions, &mut self.random);
            }
            if state.waiting().is_none() {
                state.plan = self.draw_up_plan(&state, &followers);
            }
            self.chat.note_changes(self.state.as_ref(), &state);
        }
        for (&id, peer) in &mut self.peers {
            let follows =
                peer.stance.as_ref().is_some_and(|s| s.leader == Some(self.me) && !s.leaving);
            let news = match state.refusal(id) {
                Some(refusal) if follows => Err(refusal),
                None if follows && state.member(id).is_some() => Ok(&state),
                _ => continue,
            };
            if peer.told_state.as_ref().map(|told| told.as_ref().map_err(|&refusal| refusal))
                != Some(news)
            {
                peer.told_state = Some(news.cloned());
                let message =
                    news.map_or_else(Message::Refused, |s| Message::State(Box::new(s.clone())));
                self.outbox.push((id, message));
            }
        }
        self.state = Some(state);
    }

    /// This player too.
    fn followers(&self, reachable: &Reachable) -> Vec<Follower> {
        let others = reachable.iter().filter_map(|(&id, &ticket)| {
            let stance = self.peers.get(&id)?.stance.as_ref()?;
            (stance.leader == Some(self.me) && !stance.leaving)
                .then(|| (id, ticket, stance.profile.clone()))
        });
        [(self.me, self.ticket, self.profile.clone())].into_iter().chain(others).collect()
    }

    fn drop_the_absent(&mut self, state: &mut RoomState, followers: &[Follower], now: Duration) {
        let members = state.members.iter().map(|member| member.id);
        let absent: Vec<_> = members.filter(|&id| followers.iter().all(|f| f.0 != id)).collect();
        self.absent_since.retain(|id, _| absent.contains(id));
        for id in absent {
            let since = *self.absent_since.entry(id).or_insert(now);
            let stance = self.peers.get(&id).and_then(|peer| peer.stance.as_ref());
            let is_playing = state.plan.as_ref().is_some_and(|plan| plan.involves(id));
            if stance.is_some_and(|s| s.leaving) || !is_playing && now >= since + ABSENCE_LIMIT {
                state.dismiss(id);
                remember(&mut state.guests, id);
            } else if !is_playing {
                // They may come back with a game that knows nothing of being ready.
                state.grant(id, super::Ask::Ready { ready: false, round: state.round });
            }
        }
    }

    fn draw_up_plan(&mut self, state: &RoomState, followers: &[Follower]) -> Option<Plan> {
        let ticket_of = |id| followers.iter().find(|follower| follower.0 == id).map(|f| f.1);
        let mut cast: [Option<Cast>; Seat::COUNT] = Default::default();
        let mut entrants = Vec::new();
        for (seat, place) in state.seated() {
            let player = match place.holder {
                Holder::Person(id) => Player::Person(id, ticket_of(id)?),
                Holder::Companion(Companion { of, .. }) => Player::Companion(of),
                Holder::Bot(level, _) => Player::Bot(level),
            };
            let Badge { name, avatar, tally, .. } = state.badge(place).clone();
            cast[seat.index()] = Some(Cast { player, name, avatar, tally });
            entrants.push(Entrant { seat, team: place.team, handicap: place.handicap });
        }
        // A table of bots is always ready, and would play match after match by itself.
        let longest_seated =
            state.members.iter().find(|member| state.place_of(member.id).is_some())?;
        let host = longest_seated.id;
        let seed = self.next_seed.take().unwrap_or_else(|| self.random.any());
        let setup = Setup::new(state.rules, seed, entrants).ok()?;
        Some(Plan { id: MatchId(self.random.any()), setup, cast, host })
    }
}

type Follower = (PlayerId, Ticket, Profile);

fn remember(list: &mut Vec<PlayerId>, player: PlayerId) {
    list.retain(|&other| other != player);
    list.insert(0, player);
    list.truncate(MAX_REMEMBERED);
}

impl RoomState {
    fn refusal(&self, player: PlayerId) -> Option<Refusal> {
        if self.member(player).is_some() {
            None
        } else if self.removed.contains(&player) {
            Some(Refusal::Removed)
        } else if self.locked && !self.guests.contains(&player) {
            Some(Refusal::Locked)
        } else {
            (self.members.len() >= MAX_MEMBERS).then_some(Refusal::Full)
        }
    }

    pub(super) fn admit(&mut self, id: PlayerId, profile: &Profile) {
        let Profile { name, avatar, tally, .. } = profile.clone();
        let badge = Badge { name: self.unused(&name, None), avatar, wins: 0, tally: Some(tally) };
        self.members.push(Member { id, badge, wish: name });
    }

    fn update_badge(&mut self, id: PlayerId, profile: &Profile) {
        let Some(index) = self.members.iter().position(|member| member.id == id) else { return };
        if self.plan.is_none() && self.members[index].wish != profile.name {
            let name = self.unused(&profile.name, Some(&self.members[index].badge));
            (self.members[index].badge.name, self.members[index].wish) =
                (name, profile.name.clone());
        }
        let badge = &mut self.members[index].badge;
        (badge.avatar, badge.tally) = (profile.avatar, Some(profile.tally));
    }

    fn badges(&self) -> impl Iterator<Item = &Badge> {
        let of_members = self.members.iter().map(|member| &member.badge);
        of_members.chain(self.seated().map(|(_, place)| self.badge(place)))
    }

    /// `wish`, with a number if anyone but its `wearer` has that name.
    pub(super) fn unused(&self, wish: &Name, wearer: Option<&Badge>) -> Name {
        let badges = self.badges().filter(|&badge| Some(badge) != wearer);
        let taken: Vec<String> = badges.map(|badge| badge.name.as_str().to_lowercase()).collect();
        let mut names = [wish.clone()].into_iter().chain((2..).map(|number| wish.numbered(number)));
        names
            .find(|name| !taken.contains(&name.as_str().to_lowercase()))
            .expect("numbers never run out")
    }

    fn dismiss(&mut self, player: PlayerId) {
        self.unseat(player);
        self.members.retain(|member| member.id != player);
    }

    fn unseat(&mut self, player: PlayerId) {
        for place in &mut self.places {
            place.take_if(|place| place.computer() == Some(player));
        }
    }

    /// In the lowest free seat, if there is one.
    pub(super) fn sit(&mut self, holder: Holder, ready: bool) {
        if let Some(free) = self.places.iter_mut().find(|place| place.is_none()) {
            *free = Some(Place { holder, team: Team::Free, handicap: Handicap::default(), ready });
        }
    }

    /// Between matches, whoever has waited longest gets a free seat.
    fn reseat(&mut self, followers: &[Follower]) {
        if self.plan.is_some() {
            return;
        }
        for id in self.members.iter().map(|member| member.id).collect::<Vec<_>>() {
            match followers.iter().find(|follower| follower.0 == id).map(|f| f.2.wants_seat) {
                Some(true) if self.place_of(id).is_none() => self.sit(Holder::Person(id), false),
                Some(false) => self.unseat(id),
                _ => {}
            }
        }
    }

    fn badge_mut(&mut self, seat: Seat) -> Option<&mut Badge> {
        match &mut self.places[seat.index()].as_mut()?.holder {
            Holder::Person(id) => {
                self.members.iter_mut().find(|m| m.id == *id).map(|m| &mut m.badge)
            }
            Holder::Companion(Companion { badge, .. }) | Holder::Bot(_, badge) => Some(badge),
        }
    }

    fn clear_ready_marks(&mut self) {
        self.round = self.round.wrapping_add(1);
        self.places.iter_mut().flatten().for_each(|place| place.ready = place.computer().is_none());
    }

    fn obey(&mut self, command: Command, random: &mut Random) {
        let is_playing = |id| self.plan.as_ref().is_some_and(|plan| plan.involves(id));
        match command {
            Command::Lock(locked) => self.locked = locked,
            Command::Remove(player) if self.owner() != Some(player) && !is_playing(player) => {
                self.dismiss(player);
                remember(&mut self.removed, player);
            }
            _ if self.plan.is_some() => {}
            Command::SetRules(rules) if rules != self.rules && rules.check().is_ok() => {
                self.rules = rules;
                self.clear_ready_marks();
            }
            Command::SetHandicap(seat, handicap) if handicap.check().is_ok() => {
                self.places[seat.index()].iter_mut().for_each(|place| place.handicap = handicap);
                self.clear_ready_marks();
            }
            Command::AddBot(level) => self.add_bot(level, random),
            Command::SetBotLevel(seat, new) => {
                if let Some(Place { holder: Holder::Bot(level, _), .. }) =
                    &mut self.places[seat.index()]
                {
                    *level = new;
                }
            }
            Command::SetTeam(seat, team) => {
                self.places[seat.index()].iter_mut().for_each(|place| place.team = team);
            }
            Command::RemoveBot(seat) => {
                drop(self.places[seat.index()].take_if(|p| p.computer().is_none()))
            }
            Command::ShuffleTeams => self.shuffle_teams(random),
            Command::Remove(_) | Command::SetRules(_) | Command::SetHandicap(..) => {}
        }
    }

    fn add_bot(&mut self, level: Level, random: &mut Random) {
        let Some(free) = self.places.iter().position(Option::is_none) else { return };
        let badge =
            self.new_badge(&BOT_NAMES[free].parse().expect("bots' names are not blank"), random);
        self.sit(Holder::Bot(level, badge), true);
    }

    /// With an avatar that nobody wears.
    pub(super) fn new_badge(&self, name: &Name, random: &mut Random) -> Badge {
        let is_unworn = |&avatar: &u8| self.badges().all(|badge| badge.avatar != avatar);
        let unworn: Vec<u8> = (0..Settings::AVATARS).filter(is_unworn).collect();
        Badge {
            name: self.unused(name, None),
            avatar: unworn[random.below(unworn.len())],
            wins: 0,
            tally: None,
        }
    }

    /// Deals everyone evenly into A and B, and into C too if it is in use.
    fn shuffle_teams(&mut self, random: &mut Random) {
        let uses_c = self.seated().any(|(_, place)| place.team == Team::C);
        let teams = &Team::ALL[..if uses_c { 3 } else { 2 }];
        let mut places: Vec<&mut Place> = self.places.iter_mut().flatten().collect();
        random.shuffle(&mut places);
        places.into_iter().zip(teams.iter().cycle()).for_each(|(place, &team)| place.team = team);
        self.clear_ready_marks();
    }
}

#[cfg(test)]
impl Room {
    pub(crate) fn rename_bots(&mut self, name: &Name) {
        for place in self.state.iter_mut().flat_map(|state| state.places.iter_mut().flatten()) {
            if let Holder::Bot(_, badge) = &mut place.holder {
                badge.name = name.clone();
            }
        }
    }
}
