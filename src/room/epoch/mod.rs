//! An epoch is a stretch of a match in which fixed peers feed fixed seats. This module says what
//! an epoch is, works out the next one, and lets the peers agree on it.
//!
//! `docs/architecture.md` states the invariants and why they hold.

mod agreement;
mod ledger;

use serde::{Deserialize, Serialize};

pub(crate) use self::agreement::{Agreement, Vote, Votes};
pub(crate) use self::ledger::{Ledger, Report, Tail};
use super::Plan;
use crate::identity::{PlayerId, Ticket};
use crate::sim::{Frame, MAX_FRAMES, Seat, SeatSet, TRAVEL_FRAMES};

/// No peer's own inputs run more than this many frames past those that it holds from everyone.
pub(crate) const WINDOW: Frame = 32;

// Otherwise something could land on a board before its cause is certain.
const _: () = assert!(WINDOW < TRAVEL_FRAMES);

/// A peer that feeds inputs in an epoch, and has a vote on the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub player: PlayerId,
    /// Only the entry into the match that holds this ticket plays; the player votes with any.
    pub ticket: Ticket,
    pub seats: SeatSet,
    /// The frames for which its seats' inputs were fixed before the epoch began.
    pub frames: Frame,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Epoch {
    pub number: u32,
    /// The first one runs the bots.
    pub members: Vec<Member>,
    /// Seats whose players left on purpose. Whoever feeds them resigns.
    pub left: SeatSet,
    /// Seats whose players stalled the others, and must show a steady link to come back.
    pub benched: SeatSet,
    /// Every input from a frame that all earlier members hold, up to each member's `frames`.
    pub tail: Tail,
    /// The seats that were minded in the tail's frames before the cut.
    pub away_before: SeatSet,
}

/// What a proposer wants of the next epoch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wish {
    /// Members who play on, if their report comes in time.
    pub staying: Vec<PlayerId>,
    pub returning: Vec<(PlayerId, Ticket)>,
    pub left: SeatSet,
    pub benched: SeatSet,
}

impl Epoch {
    pub fn first(plan: &Plan) -> Self {
        let mut peers: Vec<_> = plan.people().map(|(_, id, ticket)| (id, ticket, 0)).collect();
        peers.sort_by_key(|peer| peer.0 != plan.host);
        Self { members: assign_seats(plan, peers.into_iter()), ..Self::default() }
    }

    /// The epoch after this one. `ledger` is the proposer's, and `reports` are from the members
    /// who have stopped, the proposer included.
    pub fn next(
        &self,
        plan: &Plan,
        ledger: &Ledger,
        reports: &[(PlayerId, Report)],
        wish: &Wish,
    ) -> Self {
        let mut ledger = ledger.clone();
        let mut stopped = Vec::new();
        for (index, member) in self.members.iter().enumerate() {
            let report = reports.iter().find(|report| report.0 == member.player);
            if report.is_some_and(|(_, report)| ledger.absorb(report, index)) {
                stopped.push(index);
            }
        }
        let staying = stopped.iter().map(|&index| (self.members[index], ledger.held(index)));
        let staying: Vec<_> =
            staying.filter(|(member, _)| wish.staying.contains(&member.player)).collect();
        let cut = staying.iter().map(|member| member.1).min().unwrap_or(ledger.confirmed());

        let peers = staying.iter().map(|(member, frames)| (member.player, member.ticket, *frames));
        let peers =
            peers.chain(wish.returning.iter().map(|&(player, ticket)| (player, ticket, cut)));
        let members = assign_seats(plan, peers);
        // A seat that changes hands starts afresh at the cut, which nobody who stays has confirmed.
        let kept_until = |seat: Seat| {
            let feeds = |member: &Member| member.seats.contains(seat);
            let keeper = staying.iter().find(|(old, _)| {
                feeds(old) && members.iter().any(|new| new.player == old.player && feeds(new))
            });
            keeper.map_or(cut, |keeper| keeper.1)
        };
        let end = members.iter().map(|member| member.frames).max().unwrap_or(cut);
        let tail = ledger.tail(end, kept_until);
        let present =
            members.iter().flat_map(|member| plan.seats_at(member.player).iter()).collect();
        let benched = self.benched.with(wish.benched).without(present);
        let left = self.left.with(wish.left).without(present);
        Self { number: self.number + 1, members, left, benched, tail, away_before: self.away(plan) }
    }

    /// An epoch after this one in which `peer` feeds every seat from `frame` on. It is never voted on.
    pub fn alone_from(&self, plan: &Plan, peer: (PlayerId, Ticket), frame: Frame) -> Self {
        let members = assign_seats(plan, [(peer.0, peer.1, frame)].into_iter());
        Self { number: self.number + 1, members, tail: Tail::empty(frame), ..*self }
    }

    /// The frame at which it begins. All before it is final.
    pub fn cut(&self) -> Frame {
        self.members.iter().map(|member| member.frames).min().unwrap_or(self.tail.first)
    }

    pub fn index_of(&self, player: PlayerId) -> Option<usize> {
        self.members.iter().position(|member| member.player == player)
    }

    pub fn majority(&self) -> usize {
        self.members.len() / 2 + 1
    }

    /// The seats that a bot minds for a lost player.
    pub fn away(&self, plan: &Plan) -> SeatSet {
        let lost = plan.people().filter(|person| self.index_of(person.1).is_none());
        lost.flat_map(|person| plan.seats_at(person.1).iter())
            .collect::<SeatSet>()
            .without(self.left)
    }

    /// Whether this could be an epoch of `plan`, so that playing it breaks no bound.
    pub fn is_sound(&self, plan: &Plan) -> bool {
        let peers = self.members.iter().map(|member| (member.player, member.ticket, member.frames));
        let cut = self.cut();
        (1..=Seat::COUNT).contains(&self.members.len())
            && self.number < u32::MAX / 2
            && (self.tail.first..=MAX_FRAMES + 2 * WINDOW).contains(&cut)
            && self.members == assign_seats(plan, peers)
            && self.members.iter().enumerate().all(|(index, member)| {
                plan.involves(member.player)
                    && self.index_of(member.player) == Some(index)
                    && member.frames - cut <= WINDOW
            })
            && Ledger::open(self).is_some()
    }
}

/// Each peer feeds the seats at its computer, and the first one all that are left over.
fn assign_seats(
    plan: &Plan,
    peers: impl Iterator<Item = (PlayerId, Ticket, Frame)>,
) -> Vec<Member> {
    let member =
        |(player, ticket, frames)| Member { player, ticket, seats: plan.seats_at(player), frames };
    let mut members: Vec<Member> = peers.map(member).collect();
    let spare =
        members.iter().fold(plan.setup.seats(), |spare, member| spare.without(member.seats));
    if let Some(first) = members.first_mut() {
        first.seats = first.seats.with(spare);
    }
    members
}
