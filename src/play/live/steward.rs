//! Decides when the members should change, and to whom. It bears only on progress: whatever it
//! decides, the agreement keeps everyone on one history.

use std::time::Duration;

use super::{Match, Peers};
use crate::identity::PlayerId;
use crate::play::message::{Phase, Status};
use crate::room::epoch::{Member, Wish};
use crate::sim::Random;

/// How long each member leaves a needed change to the one before it.
const TURN: Duration = Duration::from_millis(1500);
const REMIND_EVERY: Duration = Duration::from_millis(500);
/// A member who seems to be there, and does not answer for this long, is left out.
const STRAGGLER_LIMIT: Duration = Duration::from_secs(3);
/// How long a player's links must work before they ask for their seat back.
const STEADY: Duration = Duration::from_millis(300);
const STEADY_AFTER_STALLING: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct Steward {
    needed_since: Option<Duration>,
    /// Someone else is proposing until then.
    quiet_until: Duration,
    prepared_at: Duration,
    reminded_at: Duration,
}

impl Steward {
    /// The wait is random, so that two proposers do not keep outbidding each other.
    pub fn make_way(&mut self, random: &mut Random, now: Duration) {
        self.quiet_until = now + TURN + TURN * random.below(100) as u32 / 100;
    }
}

/// What a member is good for, as this peer sees it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Stays,
    /// It can vote, and will not feed its seats as it did.
    Votes,
    Lost,
}

impl Match {
    pub(super) fn tend_membership(&mut self, peers: &Peers, now: Duration) {
        self.blame.watch_links(&peers.answering, now);
        let (mut voters, mut staying) = (Vec::new(), Vec::new());
        for member in &self.epoch().members {
            let standing = self.standing(member, peers);
            voters.extend((standing != Standing::Lost).then_some(member.player));
            staying.extend((standing == Standing::Stays).then_some(member.player));
        }
        let wish = self.wish(staying, peers);
        self.has_majority = voters.len() >= self.epoch().majority();

        let can_propose = self.has_majority && self.session.is_some() && !self.leaving;
        if can_propose && self.needs_new_epoch(&wish) && !self.is_result_on_offer(peers) {
            self.drive_agreement(&wish, &voters, now);
        } else {
            self.steward.needed_since = None;
        }
        self.take_up_epoch();
        self.tell_of_epoch(peers, now);
    }

    fn needs_new_epoch(&self, wish: &Wish) -> bool {
        let newly_left = wish.left.without(self.epoch().left);
        self.agreement.has_promised()
            || wish.staying.len() < self.epoch().members.len()
            || !wish.returning.is_empty()
            || newly_left.iter().any(|seat| self.game.living().contains(seat))
    }

    /// Reading the finished log ends the match without a vote.
    fn is_result_on_offer(&self, peers: &Peers) -> bool {
        let mut statuses = self.statuses_in_reach(peers);
        statuses.any(|(id, status)| status.phase == Phase::Finished && self.plan.involves(id))
    }

    fn standing(&self, member: &Member, peers: &Peers) -> Standing {
        if member.player == self.me {
            return if self.session.is_some() { Standing::Stays } else { Standing::Votes };
        }
        if !peers.reachable.contains_key(&member.player) {
            return Standing::Lost;
        }
        match self.statuses(peers).find(|peer| peer.0 == member.player).map(|peer| peer.1) {
            Some(Status { phase: Phase::Gone | Phase::Desynced(_), .. }) => Standing::Lost,
            Some(Status { leaving: true, .. }) => Standing::Votes,
            // A restarted game is waited for until it has caught up, so that no bot need step in.
            Some(Status { ticket, phase, .. }) if *ticket != member.ticket => {
                let is_ready =
                    matches!(phase, Phase::Returning(linked) if linked.contains(&self.me));
                if is_ready { Standing::Votes } else { Standing::Lost }
            }
            _ if self.blame.is_culprit(member.player, self.epoch()) => Standing::Votes,
            _ => Standing::Stays,
        }
    }

    fn wish(&self, staying: Vec<PlayerId>, peers: &Peers) -> Wish {
        let (epoch, mut wish) = (self.epoch(), Wish::default());
        for (player, status) in self.statuses(peers) {
            let Some(seat) = self.plan.seat_of(player) else { continue };
            if status.leaving {
                wish.left = wish.left.with(self.plan.seats_at(player));
            } else if let Phase::Returning(linked) = &status.phase
                && status.epoch == epoch.number
                && peers.reachable.contains_key(&player)
                && !staying.contains(&player)
                // It may have begun to play since it asked, and starting afresh would drop its inputs.
                && epoch.members.iter().all(|member| member.ticket != status.ticket)
                && staying.iter().all(|member| linked.contains(member))
            {
                wish.returning.push((player, status.ticket));
            } else if epoch.index_of(player).is_some() && self.blame.is_culprit(player, epoch) {
                wish.benched.insert(seat);
            }
        }
        Wish { staying, ..wish }
    }

    fn drive_agreement(&mut self, wish: &Wish, voters: &[PlayerId], now: Duration) {
        let since = *self.steward.needed_since.get_or_insert(now);
        let turns = wish.staying.iter().take_while(|&&member| member != self.me).count() as u32;
        if !self.agreement.is_proposing() {
            if now >= since.max(self.steward.quiet_until) + TURN * turns {
                self.agreement.prepare();
                (self.steward.prepared_at, self.steward.reminded_at) = (now, now);
            }
        } else if now >= self.steward.reminded_at + REMIND_EVERY {
            self.agreement.remind(|member| voters.contains(&member));
            self.steward.reminded_at = now;
        }
        self.send_votes(now);

        let is_overdue = now >= self.steward.prepared_at + STRAGGLER_LIMIT;
        if let Some(session) = &self.session
            && self.agreement.is_prepared(if is_overdue { &[] } else { &wish.staying })
        {
            self.agreement
                .propose(|epoch, reports| epoch.next(&self.plan, &session.ledger, reports, wish));
            self.send_votes(now);
        }
    }

    /// For a player who could take their seat back: those to whom their link has been steady.
    pub(super) fn steady_links(&self, peers: &Peers, now: Duration) -> Option<Vec<PlayerId>> {
        let seat = self.pilots.own_seat.filter(|_| self.feed.is_caught_up() && !self.leaving)?;
        let proof =
            if self.epoch().benched.contains(seat) { STEADY_AFTER_STALLING } else { STEADY };
        let players = peers.answering.iter().copied().filter(|&player| self.plan.involves(player));
        Some(players.filter(|&player| self.blame.steady_for(player, now) >= proof).collect())
    }
}
