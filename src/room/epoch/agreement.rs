//! Single-decree Paxos among an epoch's members, on what the next epoch is.
//!
//! It promises that at most one successor is ever chosen, provided that [`Agreement::take_unsaved`]
//! is stored before anything in the outbox is sent. Messages may be lost, repeated or late.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Epoch, Report};
use crate::identity::PlayerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Ballot {
    round: u32,
    proposer: PlayerId,
}

/// What a peer must not forget, even if its game is killed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Votes {
    /// The latest epoch known to be chosen. The rest is about its successor.
    pub epoch: Epoch,
    promised: Option<Ballot>,
    accepted: Option<(Ballot, Epoch)>,
}

impl Votes {
    pub fn new(epoch: Epoch) -> Self {
        Self { epoch, promised: None, accepted: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Vote {
    Prepare(Ballot),
    /// A member that has lost its inputs has no report, and still counts.
    Promise {
        ballot: Ballot,
        accepted: Option<(Ballot, Epoch)>,
        report: Option<Report>,
    },
    Accept(Ballot, Epoch),
    Accepted(Ballot),
    /// The sender has promised this higher ballot.
    Outbid(Ballot),
}

impl Vote {
    /// The epoch in it, which must be checked before it is handled.
    pub fn value(&self) -> Option<&Epoch> {
        match self {
            Self::Promise { accepted: Some((_, value)), .. } | Self::Accept(_, value) => {
                Some(value)
            }
            _ => None,
        }
    }
}

struct Promise {
    accepted: Option<(Ballot, Epoch)>,
    report: Option<Report>,
}

enum Proposal {
    Preparing(Ballot, BTreeMap<PlayerId, Promise>),
    Accepting(Ballot, Epoch, Vec<PlayerId>),
}

pub(crate) struct Agreement {
    me: PlayerId,
    votes: Votes,
    unsaved: bool,
    highest_round: u32,
    proposal: Option<Proposal>,
    /// Messages to oneself go through here too.
    pub outbox: Vec<(PlayerId, Vote)>,
}

impl Agreement {
    pub fn new(me: PlayerId, votes: Votes) -> Self {
        let highest_round = votes.promised.map_or(0, |ballot| ballot.round);
        Self { me, votes, unsaved: false, highest_round, proposal: None, outbox: Vec::new() }
    }

    pub fn epoch(&self) -> &Epoch {
        &self.votes.epoch
    }

    /// After its first promise, a member feeds no further input in this epoch.
    pub fn has_promised(&self) -> bool {
        self.votes.promised.is_some()
    }

    pub fn is_proposing(&self) -> bool {
        self.proposal.is_some()
    }

    /// Whether a proposal has its majority of promises, and lacks none from `awaited`.
    pub fn is_prepared(&self, awaited: &[PlayerId]) -> bool {
        let Some(Proposal::Preparing(_, promises)) = &self.proposal else { return false };
        promises.len() >= self.epoch().majority()
            && awaited.iter().all(|id| promises.contains_key(id))
    }

    pub fn take_unsaved(&mut self) -> Option<&Votes> {
        std::mem::take(&mut self.unsaved).then_some(&self.votes)
    }

    /// Moves on to an epoch that is known to be chosen.
    pub fn learn(&mut self, chosen: Epoch) {
        *self = Self { unsaved: true, ..Self::new(self.me, Votes::new(chosen)) };
    }

    pub fn prepare(&mut self) {
        self.highest_round = self.highest_round.saturating_add(1);
        let ballot = Ballot { round: self.highest_round, proposer: self.me };
        self.proposal = Some(Proposal::Preparing(ballot, BTreeMap::new()));
        self.remind(|_| true);
    }

    /// Proposes the highest value that was accepted before, or else what `fresh` makes of the reports.
    pub fn propose(&mut self, fresh: impl FnOnce(&Epoch, &[(PlayerId, Report)]) -> Epoch) {
        let is_prepared = self.is_prepared(&[]);
        let Some(Proposal::Preparing(ballot, promises)) = self.proposal.take_if(|_| is_prepared)
        else {
            return;
        };
        let earlier =
            promises.values().flat_map(|it| &it.accepted).max_by_key(|(ballot, _)| ballot);
        let value = earlier.map(|(_, value)| value.clone()).unwrap_or_else(|| {
            let reports =
                promises.iter().filter_map(|(&id, promise)| Some((id, promise.report.clone()?)));
            fresh(self.epoch(), &reports.collect::<Vec<_>>())
        });
        self.proposal = Some(Proposal::Accepting(ballot, value, Vec::new()));
        self.remind(|_| true);
    }

    /// Sends the open question again to those members who have not answered it.
    pub fn remind(&mut self, is_reachable: impl Fn(PlayerId) -> bool) {
        for player in self.votes.epoch.members.iter().map(|member| member.player) {
            let question = match &self.proposal {
                _ if !is_reachable(player) => continue,
                Some(Proposal::Preparing(ballot, promises)) if !promises.contains_key(&player) => {
                    Vote::Prepare(*ballot)
                }
                Some(Proposal::Accepting(ballot, value, voters)) if !voters.contains(&player) => {
                    Vote::Accept(*ballot, value.clone())
                }
                _ => continue,
            };
            self.outbox.push((player, question));
        }
    }

    /// Handles a vote on the present epoch's successor, and returns that successor once it is chosen.
    pub fn handle(
        &mut self,
        from: PlayerId,
        vote: Vote,
        report: impl FnOnce() -> Option<Report>,
    ) -> Option<Epoch> {
        self.epoch().index_of(from).and(self.epoch().index_of(self.me))?;
        match (vote, &mut self.proposal) {
            (Vote::Prepare(ballot), _) if ballot.proposer == from => {
                let reply = self.promise(ballot).unwrap_or_else(|| Vote::Promise {
                    ballot,
                    accepted: self.votes.accepted.clone(),
                    report: report(),
                });
                self.outbox.push((from, reply));
            }
            (Vote::Accept(ballot, value), _) if ballot.proposer == from => {
                let reply = self.promise(ballot).unwrap_or_else(|| {
                    self.votes.accepted = Some((ballot, value));
                    self.unsaved = true;
                    Vote::Accepted(ballot)
                });
                self.outbox.push((from, reply));
            }
            (
                Vote::Promise { ballot, accepted, report },
                Some(Proposal::Preparing(own, promises)),
            ) if ballot == *own => {
                promises.insert(from, Promise { accepted, report });
            }
            (Vote::Accepted(ballot), Some(Proposal::Accepting(own, value, voters)))
                if ballot == *own =>
            {
                voters.retain(|&voter| voter != from);
                voters.push(from);
                return (voters.len() >= self.votes.epoch.majority()).then(|| value.clone());
            }
            (Vote::Outbid(ballot), _) => self.yield_to(ballot),
            _ => {}
        }
        None
    }

    /// Promises to accept nothing below `ballot`, or returns the refusal.
    fn promise(&mut self, ballot: Ballot) -> Option<Vote> {
        self.yield_to(ballot);
        if let Some(higher) = self.votes.promised.filter(|&promised| promised > ballot) {
            return Some(Vote::Outbid(higher));
        }
        self.unsaved |= self.votes.promised.replace(ballot) != Some(ballot);
        None
    }

    fn yield_to(&mut self, ballot: Ballot) {
        self.highest_round = self.highest_round.max(ballot.round);
        self.proposal
            .take_if(|(Proposal::Preparing(own, _) | Proposal::Accepting(own, ..))| *own < ballot);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::identity::{Identity, Ticket};
    use crate::room::epoch::Member;
    use crate::sim::{Random, SeatSet};

    /// Anyone proposes at any time, restarts from what it stored, and gets any message ever sent.
    fn chosen_in_chaos(players: &[PlayerId], random: &mut Random) -> Vec<Epoch> {
        let member =
            |&player| Member { player, ticket: Ticket(0), seats: SeatSet::default(), frames: 0 };
        let epoch = Epoch { members: players.iter().map(member).collect(), ..Epoch::default() };
        let mut stored = vec![Votes::new(epoch); players.len()];
        let mut peers: Vec<_> =
            players.iter().map(|&id| Agreement::new(id, stored[0].clone())).collect();
        let (mut sent, mut chosen) = (Vec::<(PlayerId, PlayerId, Vote)>::new(), Vec::new());
        for step in 1..1500 {
            let index = random.below(players.len());
            let peer = &mut peers[index];
            match random.below(100) {
                0 => *peer = Agreement::new(players[index], stored[index].clone()),
                1 => peer.prepare(),
                2..30 => peer.propose(|epoch, _| Epoch { number: step, ..epoch.clone() }),
                luck => {
                    let reach = if luck < 90 { 4 } else { usize::MAX };
                    let mail =
                        sent.iter().rev().filter(|mail| mail.1 == players[index]).take(reach);
                    if let Some((from, _, vote)) = random.pick(mail) {
                        chosen.extend(peer.handle(*from, vote.clone(), || None));
                    }
                }
            }
            // As in the driver, a peer hears itself before anything is stored or sent.
            while let Some(own) = peer.outbox.iter().position(|mail| mail.0 == players[index]) {
                let (from, vote) = peer.outbox.remove(own);
                chosen.extend(peer.handle(from, vote, || None));
            }
            if let Some(votes) = peer.take_unsaved() {
                stored[index] = votes.clone();
            }
            sent.extend(peer.outbox.drain(..).map(|(to, vote)| (players[index], to, vote)));
        }
        chosen
    }

    proptest! {
        #![proptest_config(crate::seeded_cases(300))]

        #[test]
        fn only_one_successor_is_ever_chosen(seed: u64, count in 2..=6u8) {
            let players: Vec<_> = (0..count).map(|index| Identity::new([index; 32]).id()).collect();
            let chosen = chosen_in_chaos(&players, &mut Random::new(seed, 0));
            prop_assume!(!chosen.is_empty());
            prop_assert!(chosen.iter().all(|epoch| *epoch == chosen[0]));
        }
    }
}
