//! Enters the matches that the room announces, and reports their ends back to it.

use std::time::Duration;

use stackmates_netcode::Link;

use super::Client;
use crate::codec;
use crate::identity::{PlayerId, Ticket};
use crate::play::live::{COUNTDOWN, Entrance};
use crate::play::recording::Recording;
use crate::play::{End, Match};
use crate::room::Plan;
use crate::sim::{Outcome, SeatSet};

/// Only a merge with a stale copy of the room brings an old match back, and never one this old.
const MATCHES_REMEMBERED: usize = 16;

impl Client {
    pub(super) fn run_match(&mut self, now: Duration) {
        let announced = self.room.state().and_then(|state| state.plan.as_ref());
        if let Some(plan) = announced.filter(|plan| self.should_enter(plan)).cloned() {
            self.abandon_match();
            self.enter(plan, now);
        }
        let awaited = self.current().map_or(Vec::new(), |live| self.awaited_in(live.plan()));
        let Some((live, recording)) = &mut self.current else { return };
        live.tick(&self.peers, &awaited, now);
        let is_closed = self.room.state().is_some_and(|state| state.plan.is_none());
        if is_closed && !live.is_unrecorded() && live.is_deserted() {
            live.abandon();
        }
        recording.keep_up(live, self.room.chat(), &mut *self.vault);
        let counts = live.end() == Some(End::Decided) && !live.is_unrecorded();
        // An owner who leaves gives up only their own part in the match.
        if counts || self.left_at.is_none() && (live.end().is_some() || live.is_unrecorded()) {
            let winners = match live.log().game().outcome() {
                Some(Outcome::Win(seats)) if counts => seats,
                _ => SeatSet::default(),
            };
            self.room.conclude(live.plan().id, winners);
        }
    }

    /// The players who got ready for this match, and whose status does not name it yet. Under heavy
    /// loss a status can take seconds to come, which must not cost them their seat.
    fn awaited_in(&self, plan: &Plan) -> Vec<Link<PlayerId>> {
        let awaited = plan.people().filter(|(_, player, ticket)| {
            self.reachable.get(player) == Some(ticket)
                && self.statuses.get(player).is_none_or(|status| status.id != plan.id)
        });
        let link = |peer| Link { peer, round_trip: self.mesh.round_trip(peer), is_reachable: true };
        awaited.map(|person| link(person.1)).collect()
    }

    fn should_enter(&self, plan: &Plan) -> bool {
        match self.current() {
            _ if self.left_at.is_some() => false,
            None => true,
            Some(live) if live.plan().id == plan.id => live.went_on_without_me(&self.peers),
            Some(_) if self.entered.contains(&plan.id) => false,
            // A match that is still being played is not left for one to watch.
            Some(live) => !live.is_playing() || plan.involves(self.room.me()),
        }
    }

    /// Also writes the end of its replay.
    pub(super) fn abandon_match(&mut self) {
        if let Some((live, recording)) = &mut self.current {
            live.abandon();
            recording.keep_up(live, self.room.chat(), &mut *self.vault);
        }
    }

    fn enter(&mut self, plan: Plan, now: Duration) {
        let is_first_entry = !self.entered.contains(&plan.id);
        self.entered.insert(0, plan.id);
        self.entered.truncate(MATCHES_REMEMBERED);
        self.mesh.favour_relays(plan.people().map(|person| person.1).collect());
        let entrance = Entrance {
            me: self.room.me(),
            ticket: if is_first_entry { self.ticket } else { Ticket(self.random.any()) },
            countdown: COUNTDOWN,
            votes: self.vault.load_votes(plan.id).and_then(|bytes| codec::decode(&bytes)),
            date: self.date + now.as_secs(),
        };
        let live = Match::new(plan, entrance, now);
        let recording = Recording::start(&live, self.room.chat(), &mut *self.vault);
        self.current = Some((live, recording));
    }
}
