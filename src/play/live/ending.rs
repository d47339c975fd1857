//! When a match is over for this peer, and when the others no longer need it.

use std::time::Duration;

use super::{Match, Peers};
use crate::play::message::{Phase, Status};
use crate::sim::Frame;

/// A match that makes no progress for this long is abandoned.
pub(super) const PATIENCE: Duration = Duration::from_secs(60);

/// Why a match is over for this peer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The log reaches the deciding frame.
    Decided,
    /// Too few players came back in time, or this one left.
    Abandoned,
    /// Two peers' states differed after this many frames.
    Desync(Frame),
}

impl Match {
    pub(super) fn find_end(&self, peers: &Peers, now: Duration) -> Option<End> {
        if self.log.is_decided() {
            return Some(End::Decided);
        }
        let of_members =
            || self.statuses(peers).filter_map(|(id, status)| self.is_member(id).then_some(status));
        let desync = of_members().find_map(|status| match status.phase {
            Phase::Desynced(frame) => Some(End::Desync(frame)),
            _ => None,
        });
        let has_quit =
            |it: &&Status| it.phase == Phase::Gone || it.leaving && it.phase != Phase::Finished;
        let all_have_quit = of_members().filter(has_quit).count() == self.epoch().members.len();
        desync.or((all_have_quit || now > self.progress_at + PATIENCE).then_some(End::Abandoned))
    }

    /// Whether nobody needs this peer any more: it has been voted out, or all have its result.
    pub(in crate::play) fn may_close(&self, peers: &Peers) -> bool {
        let is_busy = |status: &Status| {
            matches!(status.phase, Phase::Playing | Phase::Following | Phase::Returning(_))
                && !status.leaving
        };
        let mut busy = self.statuses(peers).filter_map(|(id, it)| is_busy(it).then_some(id));
        let is_in_reach = |id| peers.reachable.contains_key(&id);
        match self.end {
            _ if self.unrecorded => true,
            None if !self.is_member(self.me) => true,
            None => !busy.any(|id| self.is_member(id) && is_in_reach(id)),
            Some(End::Decided) => !busy.any(|id| self.is_member(id) || is_in_reach(id)),
            Some(End::Abandoned | End::Desync(_)) => true,
        }
    }

    /// Whether this peer follows a match that nobody within reach still plays or holds.
    pub(in crate::play) fn is_deserted(&self, peers: &Peers) -> bool {
        let is_source = |status: &Status| matches!(status.phase, Phase::Playing | Phase::Finished);
        self.session.is_none() && !self.statuses_in_reach(peers).any(|(_, it)| is_source(it))
    }

    /// Whether the others have gone on with a match that this peer gave up for lost.
    pub(in crate::play) fn went_on_without_me(&self, peers: &Peers) -> bool {
        let first_without_me = self.epoch().number + u32::from(self.is_member(self.me));
        let went_on =
            |status: &Status| status.phase == Phase::Playing && status.epoch >= first_without_me;
        self.end == Some(End::Abandoned)
            && !self.leaving
            && self.statuses_in_reach(peers).any(|(_, status)| went_on(status))
    }
}
