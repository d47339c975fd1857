//! Going from one epoch to the next: voting, learning the outcome, and starting a new session.

use std::time::Duration;

use super::frames::commit;
use super::{Match, Peers};
use crate::identity::{PlayerId, Ticket};
use crate::play::message::MatchMessage;
use crate::play::rollback::{Session, differing_boards};
use crate::replay::Log;
use crate::room::epoch::{Epoch, Ledger, Vote, Votes, Wish};

const REPEAT_EPOCH: Duration = Duration::from_millis(500);

impl Match {
    /// They must be stored before the outbox is sent.
    pub(in crate::play) fn take_unsaved_votes(&mut self) -> Option<&Votes> {
        let has_a_vote = self.plan.involves(self.me) && !self.unrecorded;
        self.agreement.take_unsaved().filter(|_| has_a_vote)
    }

    /// Goes on alone, with bots in all other seats. From here on nothing is recorded or counted.
    pub fn play_on_unrecorded(&mut self) {
        if self.end.is_some() || !self.plan.involves(self.me) {
            return;
        }
        self.unrecorded = true;
        let alone = match &self.session {
            Some(session) => {
                let wish = Wish { staying: vec![self.me], ..Wish::default() };
                let reports = [(self.me, session.ledger.report())];
                self.epoch().next(&self.plan, &session.ledger, &reports, &wish)
            }
            None => self.epoch().alone_from(&self.plan, (self.me, self.ticket), self.log.frames()),
        };
        self.enter_epoch(alone);
    }

    /// Goes on from the end of `log`, in a match that has no other peer and has not begun.
    pub(in crate::play) fn resume_from(&mut self, log: Log) {
        (self.session, self.game, self.log) = (None, log.game().clone(), log);
        self.enter_epoch(self.epoch().alone_from(
            &self.plan,
            (self.me, self.ticket),
            self.log.frames(),
        ));
        self.clock.framed_at = Some(Duration::ZERO);
    }

    pub(super) fn hear_vote(&mut self, from: PlayerId, epoch: u32, vote: Vote, now: Duration) {
        let is_next = |value: &Epoch| value.number == epoch + 1 && value.is_sound(&self.plan);
        if epoch != self.epoch().number || !vote.value().is_none_or(is_next) {
            return;
        }
        if from != self.me && matches!(vote, Vote::Prepare(_) | Vote::Accept(..) | Vote::Outbid(_))
        {
            self.steward.make_way(&mut self.random, now);
        }
        let report = || self.session.as_ref().map(|session| session.ledger.report());
        if let Some(chosen) = self.agreement.handle(from, vote, report) {
            self.enter_epoch(chosen);
        }
        self.send_votes(now);
    }

    pub(super) fn send_votes(&mut self, now: Duration) {
        let epoch = self.epoch().number;
        for (to, vote) in std::mem::take(&mut self.agreement.outbox) {
            match to == self.me {
                true => self.hear_vote(to, epoch, vote, now),
                false => self.outbox.push((to, MatchMessage::Vote(epoch, vote))),
            }
        }
    }

    pub(super) fn tell_of_epoch(&mut self, peers: &Peers, now: Duration) {
        if self.plan.involves(self.me)
            && self.told_at.is_none_or(|told_at| now >= told_at + REPEAT_EPOCH)
        {
            self.told_at = Some(now);
            for (player, status) in self.statuses_in_reach(peers) {
                if status.epoch < self.epoch().number {
                    self.outbox.push((player, MatchMessage::Chosen(self.epoch().clone())));
                }
            }
        }
    }

    pub(super) fn enter_epoch(&mut self, next: Epoch) {
        let was_predicting = self.session.is_some();
        let previous = self.session.take().filter(|_| next.number == self.epoch().number + 1);
        // A state from before the cut is played on to it, so it is bound to differ.
        let is_comparable = previous.is_some()
            && self.own_index(&next).is_some()
            && self.game.frame() >= next.cut();
        let seen = self.game.clone();
        if was_predicting {
            self.game = self.log.game().clone();
        }
        if let Some(mut session) = previous {
            commit(&mut session.ledger, next.tail.first, next.away_before, &mut self.log);
        }
        self.blame.pardon_the_absent(&next);
        self.agreement.learn(next);
        (self.steward, self.told_at) = Default::default();
        self.take_up_epoch();
        if is_comparable && !self.log.is_decided() {
            let changed = differing_boards(&seen, &self.game);
            let was_corrected = changed.iter().any(|seat| self.pilots.local.contains(seat));
            self.stats.own_board_corrections += u64::from(was_corrected);
        }
    }

    /// Starts the epoch's session, if this peer is a member and its log has reached the epoch's tail.
    pub(super) fn take_up_epoch(&mut self) {
        let epoch = self.agreement.epoch();
        let Some(own) = self.own_index(epoch).filter(|_| self.session.is_none()) else { return };
        if self.agreement.has_promised() || self.log.frames() > epoch.cut() {
            // Too late for this epoch. A new ticket tells the others not to wait for it.
            self.ticket = Ticket(self.random.any());
            return;
        }
        let Some(mut ledger) = Ledger::open(epoch) else { return };
        commit(&mut ledger, epoch.cut(), epoch.away_before, &mut self.log);
        if self.log.frames() < epoch.cut() {
            return;
        }
        self.session = Some(Session::new(epoch, own, ledger, self.tuning));
        self.announcer.forget_predictions();
        for entry in &self.log.entries()[self.game.frame() as usize..] {
            self.announcer.play_final(&mut self.game, &entry.inputs);
        }
        // Its own inputs from past the cut are played again, back to where it was.
        while self.session.as_ref().is_some_and(|s| s.is_behind_itself(&self.game))
            && self.play_frame()
        {}
    }

    fn own_index(&self, epoch: &Epoch) -> Option<usize> {
        epoch.index_of(self.me).filter(|&index| epoch.members[index].ticket == self.ticket)
    }
}
