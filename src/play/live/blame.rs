//! Who keeps stalling the match, and whose link has been steady.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::identity::PlayerId;
use crate::play::rollback::Session;
use crate::room::epoch::{Epoch, WINDOW};

/// More than any one outage causes before its player counts as lost.
const LIMIT: Duration = Duration::from_secs(3);
/// Blame fades by one part in this many of the time that passes.
const FADING: u32 = 10;
/// On a network that is bad for all, nobody stands out by this factor.
const STANDS_OUT: u32 = 3;

#[derive(Default)]
pub(super) struct Blame {
    stalled: BTreeMap<PlayerId, Duration>,
    steady_since: BTreeMap<PlayerId, Duration>,
}

impl Blame {
    /// Charges a stall to those who lag far behind, unless that is most: then the fault lies here.
    pub fn charge(
        &mut self,
        epoch: &Epoch,
        session: &Session,
        is_stalled: bool,
        elapsed: Duration,
    ) {
        // A long gap between ticks is this peer's own.
        let elapsed = elapsed.min(LIMIT / 10);
        self.stalled.values_mut().for_each(|blame| *blame = blame.saturating_sub(elapsed / FADING));
        let ledger = &session.ledger;
        let laggards = || {
            session.others().filter(|&member| ledger.held(member) < ledger.confirmed() + WINDOW / 4)
        };
        if is_stalled && epoch.members.len() - laggards().count() >= epoch.majority() {
            for member in laggards() {
                *self.stalled.entry(epoch.members[member].player).or_default() += elapsed;
            }
        }
    }

    pub fn is_culprit(&self, player: PlayerId, epoch: &Epoch) -> bool {
        let of = |player| self.stalled.get(&player).copied().unwrap_or_default();
        let far_better = |other: PlayerId| of(other) * STANDS_OUT < of(player);
        of(player) >= LIMIT
            && epoch.members.iter().filter(|m| far_better(m.player)).count() >= epoch.majority()
    }

    /// Whoever is out of the epoch comes back with half of the limit at most.
    pub fn pardon_the_absent(&mut self, epoch: &Epoch) {
        for (&player, blame) in &mut self.stalled {
            if epoch.index_of(player).is_none() {
                *blame = (LIMIT / 2).min(*blame);
            }
        }
    }

    pub fn watch_links(&mut self, answering: &[PlayerId], now: Duration) {
        self.steady_since.retain(|player, _| answering.contains(player));
        for &player in answering {
            self.steady_since.entry(player).or_insert(now);
        }
    }

    pub fn steady_for(&self, player: PlayerId, now: Duration) -> Duration {
        self.steady_since.get(&player).map_or(Duration::ZERO, |&since| now - since)
    }
}
