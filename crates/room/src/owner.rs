//! What a room's owner does in each tick: admitting and dropping players, seating them, starting
//! matches, and sending out the state.

use std::time::Duration;

use super::config::{Participant, Player};
use super::{
    Companion, MatchConfig, MatchId, Occupant, PlayerCard, PlayerInfo, Reachable, Room,
    RoomMessage, RoomState, SeatRequest,
};
use stackmates_identity::{Incarnation, PlayerId};
use stackmates_replay::Log;
use stackmates_sim::{Entrant, Seat, Setup};

/// How long a silent member stays in the room. A player in a match stays until the match ends.
const ABSENCE_TIMEOUT: Duration = Duration::from_secs(8);

/// A reachable player who accepts this one as the owner.
struct Follower {
    id: PlayerId,
    incarnation: Incarnation,
    player_info: PlayerInfo,
}

impl Room {
    /// Ends match `id` for the room, if this player owns it. `log` is that of a match that counts.
    pub fn end_match(&mut self, id: MatchId, log: Option<&Log>) {
        let is_mine = self.is_mine();
        let Some(state) = self.state.as_mut().filter(|_| is_mine) else { return };
        if let Some(config) = state.config.take_if(|config| config.id == id) {
            log.into_iter().for_each(|log| state.score(&config, log));
            state.clear_ready_marks();
            state.is_skipping = false;
        }
    }

    pub(super) fn tick_as_owner(&mut self, reachable: &Reachable, now: Duration) {
        let Some(mut state) = self.state.take() else { return };
        let followers = self.followers(reachable);
        if !self.leaving {
            self.drop_absent_members(&mut state, &followers, now);
            self.admit_followers(&mut state, &followers);
            if state.config.is_none() {
                self.assign_seats(&mut state, &followers);
                self.count_down(&mut state, now);
            }
            if state.waiting().is_none() && !self.is_to_step_down(&state, &followers) {
                state.config = self.build_match_config(&state, &followers);
                state.is_provisional &= state.config.is_none();
            }
            if state.config.is_some() {
                (state.series.countdown, self.second_ends_at) = (None, None);
                if !state.series.podium.is_empty() {
                    state.restart_series(state.series.first_to);
                }
            }
        }
        self.send_state(&state);
        if self.is_to_step_down(&state, &followers) {
            self.step_down_for(state.chosen_owner);
        }
        self.state = Some(state);
    }

    /// Counts the seconds to the next match of a series, and at the end gets everyone ready. It
    /// stands still while a player is out of reach or in the middle of an edit.
    fn count_down(&mut self, state: &mut RoomState, now: Duration) {
        let is_held = state.editor().is_some()
            || self.absent_since.keys().any(|&id| state.seat_of(id).is_some());
        let Some(left) = state.series.countdown.filter(|_| !is_held) else {
            return self.second_ends_at = None;
        };
        let ends_at = self.second_ends_at.get_or_insert(now + Duration::from_secs(1));
        if now >= *ends_at {
            *ends_at = now + Duration::from_secs(1);
            state.series.countdown = left.checked_sub(1).filter(|&left| left > 0);
            if state.series.countdown.is_none() {
                state.seats.iter_mut().flatten().for_each(|occupied| occupied.ready = true);
            }
        }
    }

    /// Returns whether this player only stands in for a chosen owner who can take over now.
    fn is_to_step_down(&self, state: &RoomState, followers: &[Follower]) -> bool {
        let chosen = state.chosen_owner;
        let is_back = state.member(chosen).is_some() && followers.iter().any(|it| it.id == chosen);
        chosen != self.me && is_back && state.config.is_none() && !self.has_draft
    }

    /// Returns the followers, including this player.
    fn followers(&self, reachable: &Reachable) -> Vec<Follower> {
        let own = Follower {
            id: self.me,
            incarnation: self.incarnation,
            player_info: self.player_info.clone(),
        };
        let others = reachable.iter().filter_map(|(&id, &incarnation)| {
            let presence =
                self.peers.get(&id)?.presence.as_ref().filter(|it| it.follows(self.me))?;
            Some(Follower { id, incarnation, player_info: presence.player_info.clone() })
        });
        [own].into_iter().chain(others).collect()
    }

    fn drop_absent_members(
        &mut self,
        state: &mut RoomState,
        followers: &[Follower],
        now: Duration,
    ) {
        let is_absent = |id| followers.iter().all(|follower| follower.id != id);
        let absent =
            Vec::from_iter(state.members.iter().map(|it| it.id).filter(|&id| is_absent(id)));
        self.absent_since.retain(|id, _| absent.contains(id));
        for id in absent {
            let since = *self.absent_since.entry(id).or_insert(now);
            let presence = self.peers.get(&id).and_then(|peer| peer.presence.as_ref());
            if presence.is_some_and(|presence| presence.leaving) {
                state.dismiss(id);
            } else if !state.is_playing(id) && now >= since + ABSENCE_TIMEOUT {
                state.drop_member(id);
            } else {
                // They may come back with a restarted game, which does not know that it was ready.
                state.apply_request(id, SeatRequest::Ready { ready: false, round: state.round });
            }
        }
    }

    fn admit_followers(&mut self, state: &mut RoomState, followers: &[Follower]) {
        for &Follower { id, ref player_info, .. } in followers {
            if state.member(id).is_some() {
                state.update_player_card(id, player_info);
            } else if state.refusal(id).is_none() {
                state.admit(id, player_info, &mut self.random);
            }
        }
    }

    /// Gives free seats to the members who have waited longest, and any that are left to
    /// companions.
    fn assign_seats(&mut self, state: &mut RoomState, followers: &[Follower]) {
        for index in 0..state.members.len() {
            let id = state.members[index].id;
            match followers.iter().find(|it| it.id == id).map(|it| it.player_info.wants_seat) {
                Some(true) if state.seat_of(id).is_none() => {
                    _ = state.sit(Occupant::Person(id), false)
                }
                Some(false) => state.unseat(id),
                _ => {}
            }
        }
        for Follower { id, player_info, .. } in followers {
            state.seat_companions(*id, &player_info.companions, &mut self.random);
        }
    }

    /// Builds the next match from the seats. Returns `None` if a seated member is absent, or none
    /// is seated.
    fn build_match_config(
        &mut self,
        state: &RoomState,
        followers: &[Follower],
    ) -> Option<MatchConfig> {
        let incarnation_of = |id| followers.iter().find(|it| it.id == id).map(|it| it.incarnation);
        let mut participants: [Option<Participant>; Seat::COUNT] = Default::default();
        let mut entrants = Vec::new();
        for (seat, occupied) in state.seated() {
            let player = match occupied.occupant {
                Occupant::Person(id) => Player::Person(id, incarnation_of(id)?),
                Occupant::Companion(Companion { of, .. }) => Player::Companion(of),
                Occupant::Bot(level, _) => Player::Bot(level),
            };
            let PlayerCard { name, avatar, tally, .. } = state.player_card(occupied).clone();
            participants[seat.index()] = Some(Participant { player, name, avatar, tally });
            let mut entrant = Entrant::new(seat, occupied.team);
            entrant.handicap = occupied.handicap;
            entrants.push(entrant);
        }
        // Require a seated person, since bots are always ready and would play match after match.
        let longest_seated =
            state.members.iter().find(|member| state.seat_of(member.id).is_some())?;
        let host = longest_seated.id;
        let seed = self.next_seed.take().unwrap_or_else(|| self.random.any());
        let setup = Setup::new(state.rules, seed, entrants).ok()?;
        Some(MatchConfig { id: MatchId(self.random.any()), setup, participants, host })
    }

    /// Sends each follower the state, or why they are kept out, unless they know it already.
    fn send_state(&mut self, state: &RoomState) {
        for (&id, peer) in &mut self.peers {
            let update = match state.refusal(id) {
                _ if !peer.presence.as_ref().is_some_and(|it| it.follows(self.me)) => continue,
                Some(refusal) => Err(refusal),
                None if state.member(id).is_some() => Ok(state),
                None => continue,
            };
            let sent = peer.sent_state.as_ref().map(|sent| sent.as_ref().map_err(|&it| it));
            if sent != Some(update) {
                peer.sent_state = Some(update.cloned());
                let message = match update {
                    Ok(state) => RoomMessage::State(Box::new(state.clone())),
                    Err(refusal) => RoomMessage::Refused(refusal),
                };
                self.outbox.push((id, message));
            }
        }
    }
}
