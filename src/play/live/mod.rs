//! A match as one peer lives it: playing in a ggrs session while it is a member of the epoch, and
//! following the log while it is not. No IO; time is an argument.

mod announcer;
mod blame;
mod epochs;
mod frames;
mod log_feed;
mod pilots;
mod steward;
mod view;

use std::collections::BTreeMap;
use std::time::Duration;

use self::announcer::Announcer;
use self::blame::Blame;
use self::log_feed::LogFeed;
pub use self::pilots::Autopilot;
use self::pilots::Pilots;
use self::steward::Steward;
pub use self::view::{Holdup, NetStats};
use super::message::{InputPacket, MatchMessage, Phase, Status};
use super::rollback::{Session, Tuning};
use crate::identity::{PlayerId, Ticket};
use crate::replay::Log;
use crate::room::epoch::{Agreement, Epoch, Votes};
use crate::room::{Plan, Reachable};
use crate::sim::{Action, Frame, Game, Random, Seat};

pub(crate) const COUNTDOWN: Duration = Duration::from_secs(3);
/// A match that makes no progress for this long is abandoned.
const PATIENCE: Duration = Duration::from_secs(60);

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

/// What a match knows of the other peers in one tick.
#[derive(Default)]
pub(super) struct Peers {
    pub reachable: Reachable,
    /// Those to whom a path works at this very moment.
    pub answering: Vec<PlayerId>,
    /// The latest from each, which may be about another match.
    pub statuses: BTreeMap<PlayerId, Status>,
}

/// One peer's part in one match.
pub struct Match {
    plan: Plan,
    me: PlayerId,
    ticket: Ticket,
    tuning: Tuning,
    random: Random,
    log: Log,
    /// What the player sees: ahead of the log in a session, and a little behind it otherwise.
    game: Game,
    session: Option<Session>,
    agreement: Agreement,
    steward: Steward,
    blame: Blame,
    feed: LogFeed,
    pilots: Pilots,
    announcer: Announcer,
    clock: frames::Clock,
    stats: NetStats,
    /// When the log last grew.
    progress_at: Duration,
    /// When the peers in an older epoch were last told of this one.
    told_at: Option<Duration>,
    /// Whether a majority was there in the last tick.
    has_majority: bool,
    leaving: bool,
    unrecorded: bool,
    end: Option<End>,
    pub(super) outbox: Vec<(PlayerId, MatchMessage)>,
    pub(super) packets: Vec<(PlayerId, InputPacket)>,
}

/// How one peer enters a match.
pub(super) struct Entrance {
    pub me: PlayerId,
    pub ticket: Ticket,
    pub tuning: Tuning,
    pub seed: u64,
    /// From an earlier entry into the same match.
    pub votes: Option<Votes>,
    /// Seconds since 1970.
    pub date: u64,
}

impl Match {
    pub(super) fn new(plan: Plan, entrance: Entrance, now: Duration) -> Self {
        let Entrance { me, ticket, tuning, seed, votes, date } = entrance;
        let votes = votes.filter(|votes| votes.epoch.is_sound(&plan));
        let (log, mut random) = (Log::new(plan.header(date)), Random::new(seed, 0));
        let mut live = Self {
            me,
            ticket,
            tuning,
            game: log.game().clone(),
            log,
            session: None,
            agreement: Agreement::new(me, votes.unwrap_or_else(|| Votes::new(Epoch::first(&plan)))),
            steward: Steward::default(),
            blame: Blame::default(),
            feed: LogFeed::new(random.below(usize::from(u8::MAX))),
            pilots: Pilots::new(&plan, me),
            announcer: Announcer::new(plan.seats_at(me)),
            clock: frames::Clock::new(now + COUNTDOWN),
            stats: NetStats { input_delay: tuning.input_delay, ..NetStats::default() },
            progress_at: now + COUNTDOWN,
            told_at: None,
            has_majority: true,
            leaving: false,
            unrecorded: false,
            end: None,
            outbox: Vec::new(),
            packets: Vec::new(),
            random,
            plan,
        };
        live.take_up_epoch();
        live
    }

    /// Queues an action of this player's for the next frame. Outside play it is dropped.
    pub fn press(&mut self, action: Action) {
        self.own_seat().into_iter().for_each(|seat| self.press_for(seat, action));
    }

    /// The same for any person at this computer. Its events and its board are there at once.
    pub fn press_for(&mut self, seat: Seat, action: Action) {
        let is_taken = self.is_running() || self.has_started() && action == Action::Resign;
        if is_taken && self.is_playing() && self.pilots.local.contains(seat) {
            self.pilots
                .press(seat, action, &self.game, &mut |event| self.announcer.foretell(event));
        }
    }

    /// Whether earlier presses still wait for their frame.
    pub(crate) fn has_queued_presses(&self, seat: Seat) -> bool {
        !self.pilots.pending[seat.index()].actions.is_empty()
    }

    /// Lets a program play this player's seat.
    pub fn set_autopilot(&mut self, autopilot: Autopilot) {
        self.pilots.autopilot = Some(autopilot);
    }

    /// Stops the clock, where no other person would have to wait.
    pub(crate) fn hold_still(&mut self, still: bool) {
        self.clock.is_held = still && self.is_alone();
    }

    /// Plays the rest as fast as it goes, where no other person plays.
    pub(crate) fn hurry(&mut self) {
        self.clock.is_hurried = self.is_alone();
    }

    /// The others vote this peer out and resign its seat; [`Self::may_close`] says when that is done.
    pub(super) fn leave(&mut self) {
        self.leaving = true;
    }

    pub(super) fn abandon(&mut self) {
        self.end.get_or_insert(End::Abandoned);
    }

    pub(super) fn status(&self, peers: &Peers, now: Duration) -> Status {
        let phase = match self.end {
            _ if self.unrecorded => Phase::Gone,
            Some(End::Decided) => Phase::Finished,
            Some(End::Desync(frame)) if self.session.is_some() => Phase::Desynced(frame),
            Some(End::Desync(_) | End::Abandoned) => Phase::Gone,
            None if self.session.is_some() => Phase::Playing,
            None => self.steady_links(peers, now).map_or(Phase::Following, Phase::Returning),
        };
        let (id, epoch) = (self.plan.id, self.epoch().number);
        Status { id, epoch, ticket: self.ticket, phase, leaving: self.leaving }
    }

    pub(super) fn receive(&mut self, from: PlayerId, message: MatchMessage, now: Duration) {
        match message {
            _ if self.unrecorded => {}
            MatchMessage::WantLog { from: frame } => self.feed.note_request(from, frame),
            _ if self.end.is_some() || !self.plan.involves(from) => {}
            MatchMessage::Vote(epoch, vote) => self.hear_vote(from, epoch, vote, now),
            MatchMessage::Chosen(epoch)
                if epoch.number > self.epoch().number && epoch.is_sound(&self.plan) =>
            {
                self.enter_epoch(epoch);
                // Its proposer has just told everyone.
                self.told_at = Some(now);
            }
            MatchMessage::Chosen(_) => {}
            MatchMessage::Log { stretch, rest } => {
                if let Err(frame) = self.feed.take(from, &stretch, rest, &mut self.log) {
                    self.end = Some(End::Desync(frame));
                }
                self.take_up_epoch();
            }
        }
    }

    pub(super) fn receive_packet(&mut self, from: PlayerId, packet: &InputPacket) {
        let is_current = (packet.tag, packet.epoch) == self.packet_label() && self.is_advancing();
        if let Some(member) = self.epoch().index_of(from).filter(|_| is_current && from != self.me)
            && let Some(session) = &mut self.session
        {
            session.receive(member, packet);
        }
    }

    pub(super) fn tick(&mut self, peers: &Peers, now: Duration) {
        if self.end.is_none() {
            let logged = self.clock.logged_frames;
            self.run_frames(now);
            if !self.unrecorded {
                self.tend_membership(peers, now);
                self.read_log(peers, now);
            }
            self.clock.logged_frames = self.log.frames();
            if self.log.frames() > logged || self.clock.is_held {
                self.progress_at = now;
            }
            self.end = self.end.or(self.find_end(peers, now));
        }
        if !self.unrecorded && matches!(self.end, None | Some(End::Decided)) {
            self.feed.serve(&self.log, &mut self.outbox, now);
        }
    }

    /// Whether nobody needs this peer any more: it has been voted out, or all have its result.
    pub(super) fn may_close(&self, peers: &Peers) -> bool {
        let is_busy = |status: &Status| {
            matches!(status.phase, Phase::Playing | Phase::Following | Phase::Returning(_))
                && !status.leaving
        };
        let mut busy =
            self.statuses(peers).filter(|(_, status)| is_busy(status)).map(|peer| peer.0);
        let is_member = |player| self.is_member(player);
        match self.end {
            _ if self.unrecorded => true,
            None => {
                !is_member(self.me)
                    || !busy.any(|id| is_member(id) && peers.reachable.contains_key(&id))
            }
            Some(End::Decided) => {
                !busy.any(|id| is_member(id) || peers.reachable.contains_key(&id))
            }
            Some(End::Abandoned | End::Desync(_)) => true,
        }
    }

    /// Whether this peer follows a match that nobody within reach still plays or holds.
    pub(super) fn is_deserted(&self, peers: &Peers) -> bool {
        let is_source = |status: &Status| matches!(status.phase, Phase::Playing | Phase::Finished);
        self.session.is_none()
            && !self
                .statuses(peers)
                .any(|(id, status)| peers.reachable.contains_key(&id) && is_source(status))
    }

    /// Whether the others have gone on with a match that this peer gave up for lost.
    pub(super) fn went_on_without_me(&self, peers: &Peers) -> bool {
        let first_without_me = self.epoch().number + u32::from(self.is_member(self.me));
        let went_on =
            |status: &Status| status.phase == Phase::Playing && status.epoch >= first_without_me;
        self.end == Some(End::Abandoned)
            && !self.leaving
            && self
                .statuses(peers)
                .any(|(id, status)| peers.reachable.contains_key(&id) && went_on(status))
    }

    fn find_end(&self, peers: &Peers, now: Duration) -> Option<End> {
        if self.log.is_decided() {
            return Some(End::Decided);
        }
        let of_members =
            || self.statuses(peers).filter(|peer| self.epoch().index_of(peer.0).is_some());
        let desync = of_members().find_map(|(_, status)| match status.phase {
            Phase::Desynced(frame) => Some(End::Desync(frame)),
            _ => None,
        });
        let has_quit =
            |s: &Status| s.phase == Phase::Gone || s.leaving && s.phase != Phase::Finished;
        let all_have_quit =
            of_members().filter(|peer| has_quit(peer.1)).count() == self.epoch().members.len();
        desync.or((all_have_quit || now > self.progress_at + PATIENCE).then_some(End::Abandoned))
    }

    /// The other peers' statuses in this match.
    fn statuses<'a>(
        &self,
        peers: &'a Peers,
    ) -> impl Iterator<Item = (PlayerId, &'a Status)> + Clone + use<'a> {
        let id = self.plan.id;
        peers
            .statuses
            .iter()
            .filter(move |(_, status)| status.id == id)
            .map(|(&id, status)| (id, status))
    }

    fn epoch(&self) -> &Epoch {
        self.agreement.epoch()
    }

    fn packet_label(&self) -> ([u8; 2], u32) {
        ((self.plan.id.0 as u16).to_le_bytes(), self.epoch().number)
    }

    /// A member stops for good in an epoch with its first promise.
    fn is_advancing(&self) -> bool {
        self.is_playing() && !self.agreement.has_promised()
    }
}
