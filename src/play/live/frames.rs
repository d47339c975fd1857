//! Turns the passing of time into frames, for a player or for a follower.

use std::time::Duration;

use super::{End, Match};
use crate::play::rollback::Session;
use crate::replay::{Entry, Log};
use crate::room::epoch::{Ledger, WINDOW};
use crate::sim::{FPS, Frame, SeatSet};

/// After a hiccup, at most this many frames are played in one go.
const MAX_OWED: f32 = 15.0;
/// The frames in each tick of a match that is being skipped.
const HURRIED: f32 = 60.0;
/// The change of pace for each frame of lead beyond the first, and its limit. Nobody feels this much.
const PACE_PER_FRAME: f32 = 0.01;
const MAX_PACE_CHANGE: f32 = 0.06;
/// A follower keeps about this many frames in hand, since the log comes in lumps.
const FOLLOWER_RESERVE: Frame = FPS / 2;
/// A follower who is further behind than this jumps to the present.
const FOLLOWER_LEAP: Frame = 3 * FPS;

#[derive(Default)]
pub(super) struct Clock {
    pub starts_at: Duration,
    ticked_at: Option<Duration>,
    /// Frames that are due and not yet played.
    owed: f32,
    /// When the player last saw a new frame.
    pub framed_at: Option<Duration>,
    first_frame: Option<(Frame, Duration)>,
    pub is_held: bool,
    pub is_hurried: bool,
}

impl Clock {
    pub fn new(starts_at: Duration) -> Self {
        Self { starts_at, ..Self::default() }
    }
}

impl Match {
    pub(super) fn run_frames(&mut self, now: Duration) {
        let elapsed = now - self.clock.ticked_at.replace(now).unwrap_or(now);
        if self.clock.is_held {
            self.clock.starts_at += elapsed;
            self.clock.framed_at = self.clock.framed_at.map(|_| now);
            return;
        }
        if self.has_begun_elsewhere() {
            self.clock.starts_at = self.clock.starts_at.min(now);
        }
        if now < self.clock.starts_at {
            return;
        }
        self.clock.owed += elapsed.as_secs_f32() * FPS as f32 * self.pace();
        self.clock.owed =
            if self.clock.is_hurried { HURRIED } else { self.clock.owed.min(MAX_OWED) };
        while self.clock.owed >= 1.0 && (self.play_frame() || self.follow_frame()) {
            self.clock.owed -= 1.0;
            self.count_frame(now);
        }
        let is_stalled = self.clock.owed >= 1.0;
        self.clock.owed = self.clock.owed.min(1.0);
        self.exchange_inputs(is_stalled, elapsed, now);
    }

    fn count_frame(&mut self, now: Duration) {
        let pause = now - self.clock.framed_at.replace(now).unwrap_or(now);
        self.stats.longest_pause_ms = self.stats.longest_pause_ms.max(pause.as_millis() as u64);
        let (first, first_at) = *self.clock.first_frame.get_or_insert((self.game.frame(), now));
        if now > first_at {
            let frames = self.game.frame().saturating_sub(first);
            self.stats.frames_per_second = frames as f32 / (now - first_at).as_secs_f32();
        }
    }

    /// Someone who came late skips the countdown.
    fn has_begun_elsewhere(&self) -> bool {
        let is_ahead = |it: &Session| it.others().any(|member| it.ledger.held(member) > WINDOW / 2);
        self.log.frames() > 0 || self.session.as_ref().is_some_and(is_ahead)
    }

    fn pace(&self) -> f32 {
        let Some(session) = &self.session else {
            let in_hand = self.log.frames().saturating_sub(self.game.frame());
            return 1.0 + in_hand.saturating_sub(FOLLOWER_RESERVE) as f32 * PACE_PER_FRAME;
        };
        let ahead = session.frames_ahead();
        let beyond_noise = ahead - ahead.clamp(-1.0, 1.0);
        1.0 - (beyond_noise * PACE_PER_FRAME).clamp(-MAX_PACE_CHANGE, MAX_PACE_CHANGE)
    }

    /// Says whether there was a frame to play.
    pub(super) fn play_frame(&mut self) -> bool {
        let is_advancing = self.is_advancing();
        let Some(session) =
            self.session.as_mut().filter(|s| is_advancing && s.can_advance(&self.game))
        else {
            return false;
        };
        let epoch = self.agreement.epoch();
        let seats = epoch.members[session.own].seats;
        let advance =
            session.advance(&mut self.game, |game| self.pilots.inputs(game, seats, epoch.left));
        self.stats.rollbacks += u64::from(advance.rolled_back_to.is_some());
        self.stats.own_board_corrections +=
            u64::from(self.pilots.local.iter().any(|seat| advance.corrected.contains(seat)));
        self.end = advance.desync.map(End::Desync);
        let confirmed = session.ledger.confirmed().min(self.game.frame());
        self.announcer.take(advance, self.game.frame(), confirmed);
        if !self.pilots.look_ahead_from(&self.game) {
            self.announcer.foretold.clear();
        }
        true
    }

    fn follow_frame(&mut self) -> bool {
        if self.session.is_some() {
            return false;
        }
        if self.log.frames() > self.game.frame() + FOLLOWER_LEAP {
            self.game = self.log.game().clone();
            return true;
        }
        let Some(entry) = self.log.entries().get(self.game.frame() as usize) else { return false };
        self.announcer.play_final(&mut self.game, &entry.inputs);
        true
    }

    fn exchange_inputs(&mut self, is_stalled: bool, elapsed: Duration, now: Duration) {
        let (label, is_advancing) = (self.packet_label(), self.is_advancing());
        let Some(session) = self.session.as_mut().filter(|_| is_advancing) else { return };
        let epoch = self.agreement.epoch();
        let packets = session.packets(label, now).into_iter();
        self.packets.extend(packets.map(|(member, packet)| (epoch.members[member].player, packet)));
        self.blame.charge(epoch, session, is_stalled, elapsed);
        // Whoever sent inputs for a frame held everyone's up to a window before it.
        let margin = if self.is_roomless { 0 } else { WINDOW };
        let held_by_all = session.ledger.confirmed().saturating_sub(margin);
        commit(&mut session.ledger, held_by_all, epoch.away(&self.plan), &mut self.log);
    }
}

/// Moves the frames before `end` from `ledger` to `log`, which may have some of them already.
pub(super) fn commit(ledger: &mut Ledger, end: Frame, away: SeatSet, log: &mut Log) {
    while let Some((frame, inputs)) = ledger.pop_before(end) {
        if frame == log.frames() {
            log.push(Entry { inputs, away });
        }
    }
}
