//! Elects the room's owner, after the owner is lost, the network splits, or several players create
//! the room at once.
//!
//! Everyone announces whom they follow, and follows the claimant who has the most followers. If
//! there is no claimant, the seated player who has been there longest claims the room, with the
//! state that they last saw. Spectators come after all who are seated.
//!
//! An owner hands the room over by giving up their claim and naming a successor, who claims it at
//! once.

use std::cmp::Reverse;
use std::time::Duration;

use super::{Presence, Reachable, Room, RoomState};
use stackmates_identity::PlayerId;

/// How long each member waits for the previous one in line to claim the room. The first in line
/// waits this long for a silent owner.
const CLAIM_TURN: Duration = Duration::from_secs(2);

impl Room {
    /// Returns the reachable players who count in the election, each with their presence.
    fn present<'a>(
        &'a self,
        reachable: &'a Reachable,
    ) -> impl Iterator<Item = (PlayerId, &'a Presence)> + Clone {
        let peers = self.peers.iter().filter(|(id, _)| reachable.contains_key(id));
        let presences = peers
            .filter_map(|(&id, peer)| Some((id, peer.presence.as_ref().filter(|s| !s.leaving)?)));
        let counts = |id| self.state.as_ref().is_none_or(|state| state.counts_in_election(id));
        let trusted = presences.clone().filter(move |peer| counts(peer.0));
        // A stranger whom a known player follows may own the room by now.
        presences.filter(move |&(id, _)| {
            counts(id) || trusted.clone().any(|peer| peer.1.leader == Some(id))
        })
    }

    fn best_claimant(&self, reachable: &Reachable) -> Option<PlayerId> {
        let own = self.presence();
        let everyone = self.present(reachable).chain([(self.me, &own)]);
        let followers =
            |id| everyone.clone().filter(|(_, presence)| presence.leader == Some(id)).count();
        let claimants = everyone.clone().filter(|(id, presence)| presence.leader == Some(*id));
        if let Some(state) = &self.state {
            // Join another room only if this room has a claimant to compare it with, or its owner
            // has joined it. Otherwise the other room would win just by having an owner.
            let may_choose = everyone.clone().any(|(id, presence)| match presence.leader {
                Some(leader) if leader == id => presence.founding == Some(state.founding),
                leader => leader.is_some() && state.owner() == Some(id),
            });
            if !may_choose {
                return None;
            }
        }
        let best = claimants.max_by_key(|&(id, presence)| {
            (!presence.is_provisional, followers(id), presence.standing, Reverse(id))
        });
        best.map(|(id, _)| id)
    }

    pub(super) fn choose_leader(
        &mut self,
        reachable: &Reachable,
        peers_on_server: Option<usize>,
        now: Duration,
    ) {
        self.leader = self.best_claimant(reachable);
        if self.leader.is_some() {
            (self.leaderless_since, self.successor) = (None, None);
            return;
        }
        let since = *self.leaderless_since.get_or_insert(now);
        if self
            .turns_to_wait(reachable, peers_on_server)
            .is_some_and(|turns| now >= since + CLAIM_TURN * turns)
        {
            self.claim();
        }
    }

    /// Returns how many turns to wait before claiming the room, or `None` if this player may not
    /// claim it.
    fn turns_to_wait(&self, reachable: &Reachable, peers_on_server: Option<usize>) -> Option<u32> {
        let present = self.present(reachable);
        let is_out_of_reach = |leader| present.clone().all(|(id, _)| id != leader);
        let present_count = present.clone().count();
        let led_by_unreachable =
            present.clone().filter(|(_, it)| it.leader.is_some_and(is_out_of_reach)).count();
        if led_by_unreachable * 2 > present_count {
            // Most players still have an owner, whom only this player cannot reach.
            return None;
        }
        let Some(state) = &self.state else {
            let all_are_new = present_count >= peers_on_server?
                && present.clone().all(|(_, it)| it.founding.is_none());
            // Whoever can bring the most back goes first.
            let own = (Reverse(self.presence().restores_match), self.me);
            let before_me = present.filter(|&(id, it)| (Reverse(it.restores_match), id) < own);
            return all_are_new.then(|| before_me.count() as u32);
        };
        let mut successors = Vec::from_iter(state.members.iter().map(|member| member.id));
        // An owner who is still there keeps the room, with or without a seat.
        tiny_sort::stable::sort_by_key(&mut successors, |&id| {
            state.owner() != Some(id)
                && state.seated().all(|(_, occupied)| occupied.person() != Some(id))
        });
        let before_me = successors.into_iter().take_while(|&id| id != self.me);
        let is_successor = |successor| {
            present.clone().any(|(id, it)| id == successor && it.founding == Some(state.founding))
        };
        let successors_before_me = before_me.filter(|&id| is_successor(id)).count() as u32;
        let owner = state.owner().and_then(|owner| self.peers.get(&owner)?.presence.as_ref());
        if owner.is_some_and(|presence| presence.successor == Some(self.me)) {
            return Some(0);
        }
        // An owner whose game has restarted no longer has the room, so there is nothing to wait for.
        let has_given_up = owner.is_some_and(|presence| presence.leaving || presence.is_newcomer());
        let after_successor = owner.is_some_and(|presence| presence.successor.is_some());
        Some(successors_before_me + u32::from(!has_given_up) + u32::from(after_successor))
    }

    pub(super) fn step_down_for(&mut self, successor: PlayerId) {
        (self.leader, self.successor) = (None, Some(successor));
    }

    pub(super) fn claim(&mut self) {
        let mut state =
            self.state.take().or_else(|| self.take_restored_state()).unwrap_or_else(|| {
                let mut state = RoomState::new(self.random.any(), self.me, self.initial_rules);
                state.is_provisional = self.expects_friends;
                state.admit(self.me, &self.player_info, &mut self.random);
                state
            });
        // Trying a successor who does not answer again and again would leave the room without an
        // owner most of the time.
        if self.successor.take().is_some() {
            state.chosen_owner = self.me;
        }
        // Move the previous owner to the end, so that they are the newest member if they come back.
        state.members.rotate_left(1);
        tiny_sort::stable::sort_by_key(&mut state.members, |member| member.id != self.me);
        (self.state, self.leader, self.leaderless_since) = (Some(state), Some(self.me), None);
        self.absent_since.clear();
    }
}
