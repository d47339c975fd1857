//! What a running match shows of itself.

use std::time::Duration;

use serde::Serialize;

use super::ending::PATIENCE;
use super::frames::commit;
use super::{End, Match};
use crate::identity::PlayerId;
use crate::replay::Log;
use crate::room::Plan;
use crate::sim::{Board, Event, Frame, Game, Seat, SeatSet};

/// A shorter wait is not worth a word.
const NOTICEABLE: Duration = Duration::from_millis(400);

/// How the network has treated this peer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct NetStats {
    pub input_delay: Frame,
    pub rollbacks: u64,
    /// Rollbacks and changes of epoch after which this player's board differed.
    pub own_board_corrections: u64,
    /// The longest wait between two frames.
    pub longest_pause_ms: u64,
    /// From this peer's first frame to its last.
    pub frames_per_second: f32,
}

/// Why no frames are being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holdup {
    /// The people whose inputs are missing. It is empty for someone who follows the log.
    pub seats: SeatSet,
    /// Without a majority, the time until the match is abandoned.
    pub time_left: Option<Duration>,
}

impl Match {
    /// What the owner announced.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The state to show.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// A board as it is to be shown: with the presses that still wait for their frame.
    pub(crate) fn board(&self, seat: Seat) -> Option<&Board> {
        let foreseen = self.pilots.pending[seat.index()].board.as_ref();
        foreseen.filter(|_| self.is_playing()).or(self.game.board(seat))
    }

    /// The frames that are final.
    pub fn log(&self) -> &Log {
        &self.log
    }

    /// `None` while the match is on.
    pub fn end(&self) -> Option<End> {
        self.end
    }

    /// The figures so far.
    pub fn net_stats(&self) -> NetStats {
        self.stats
    }

    /// This player's seat, whoever feeds it now.
    pub fn own_seat(&self) -> Option<Seat> {
        self.pilots.own_seat
    }

    /// The seats of all the people at this computer.
    pub fn local_seats(&self) -> SeatSet {
        self.pilots.local
    }

    /// Whether this player's keys count.
    pub fn is_playing(&self) -> bool {
        self.session.is_some() && self.end.is_none()
    }

    /// Whether a frame has been played or watched.
    pub(crate) fn has_started(&self) -> bool {
        self.clock.framed_at.is_some() || self.end == Some(End::Decided)
    }

    /// Whether it has started, and its clock is not held.
    pub(crate) fn is_running(&self) -> bool {
        self.has_started() && !self.clock.is_held
    }

    pub(crate) fn is_hurried(&self) -> bool {
        self.clock.is_hurried
    }

    /// Whether this player chose to play on alone.
    pub fn is_unrecorded(&self) -> bool {
        self.unrecorded
    }

    /// How often the members have changed.
    pub fn epoch_number(&self) -> u32 {
        self.epoch().number
    }

    /// The seats that a bot minds for a lost player.
    pub fn away(&self) -> SeatSet {
        self.epoch().away(&self.plan)
    }

    /// What has happened since the last call, each thing once.
    pub fn take_events(&mut self) -> impl Iterator<Item = Event> {
        self.announcer.ready.drain(..)
    }

    /// `None` while frames flow.
    pub fn holdup(&self, now: Duration) -> Option<Holdup> {
        let since = self.clock.framed_at.unwrap_or(self.clock.starts_at + NOTICEABLE * 2);
        if self.end.is_some() || now < since + NOTICEABLE {
            return None;
        }
        let laggards = self.session.iter().flat_map(|session| {
            session
                .others()
                .filter(|&member| session.ledger.held(member) == session.ledger.confirmed())
        });
        let seats =
            laggards.filter_map(|member| self.plan.seat_of(self.epoch().members[member].player));
        let time_left =
            (!self.has_majority).then(|| (self.progress_at + PATIENCE).saturating_sub(now));
        Some(Holdup { seats: seats.collect(), time_left })
    }

    pub(crate) fn countdown(&self, now: Duration) -> Option<Duration> {
        self.clock.starts_at.checked_sub(now).filter(|_| !self.has_started() && self.end.is_none())
    }

    /// Whether this player must show a steady link before they get their seat back.
    pub(crate) fn is_benched(&self) -> bool {
        self.own_seat().is_some_and(|seat| self.epoch().benched.contains(seat))
    }

    /// Whether no other person plays.
    pub(crate) fn is_alone(&self) -> bool {
        self.unrecorded || self.plan.people().all(|person| person.1 == self.me)
    }

    pub(crate) fn is_member(&self, player: PlayerId) -> bool {
        self.epoch().index_of(player).is_some()
    }

    /// How many of `player`'s frames are being predicted, and so may be rolled back.
    pub(crate) fn rollback_depth(&self, player: PlayerId) -> Option<Frame> {
        let held = self.session.as_ref()?.ledger.held(self.epoch().index_of(player)?);
        Some(self.game.frame().saturating_sub(held))
    }

    /// All confirmed inputs, and a dump of the state that they lead to at `frame` and of the live one.
    pub(in crate::play) fn desync_evidence(&self, frame: Frame) -> (Log, String) {
        let mut log = self.log.clone();
        if let Some(session) = &self.session {
            commit(&mut session.ledger.clone(), Frame::MAX, self.away(), &mut log);
        }
        let mut replayed = Game::new(&self.plan.setup);
        for entry in log.entries().iter().take(frame as usize) {
            replayed.step(&entry.inputs, drop);
        }
        let dump = format!(
            "The checksums differed after {frame} frames.\n\n\
             == Played again from the log ==\n{}\n== Live ==\n{}",
            replayed.dump(),
            self.game.dump()
        );
        (log, dump)
    }
}

#[cfg(test)]
impl Match {
    /// Behind the log's back, so it is good only for what is shown.
    pub(crate) fn give(&mut self, seat: Seat, item: crate::sim::Item) {
        self.game.give(seat, item);
    }
}
