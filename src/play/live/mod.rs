//! A match as one peer lives it: playing in a ggrs session while it is a member of the epoch, and
//! following the log while it is not. No IO; time is an argument.

mod announcer;
mod blame;
mod ending;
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
pub use self::ending::End;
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
    /// The log's length in the last tick, and when it last grew.
    progress: Frame,
    progress_at: Duration,
    /// When the peers in an older epoch were last told of this one.
    told_at: Option<Duration>,
    /// Whether a majority was there in the last tick.
    has_majority: bool,
    leaving: bool,
    unrecorded: bool,
    /// No other peer can ever take part, so each frame is final at once.
    pub(super) is_roomless: bool,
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
            progress: 0,
            progress_at: now + COUNTDOWN,
            told_at: None,
            has_majority: true,
            leaving: false,
            unrecorded: false,
            is_roomless: false,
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
        if let Some(seat) = self.own_seat() {
            self.press_for(seat, action);
        }
    }

    /// The same for any person at this computer. Its events and its board are there at once.
    pub fn press_for(&mut self, seat: Seat, action: Action) {
        let is_taken = match action {
            // Giving up is never lost: not in a menu that holds the clock, nor behind a full queue.
            Action::Resign => self.has_started(),
            _ => self.is_running() && self.pilots.has_room(seat),
        };
        if is_taken && self.is_playing() && self.pilots.local.contains(seat) {
            let report = &mut |event| self.announcer.foretell(event);
            self.pilots.press(seat, action, &self.game, report);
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
            self.run_frames(now);
            if !self.unrecorded {
                self.tend_membership(peers, now);
                self.read_log(peers, now);
            }
            if self.log.frames() > self.progress || self.clock.is_held {
                (self.progress, self.progress_at) = (self.log.frames(), now);
            }
            self.end = self.end.or(self.find_end(peers, now));
        }
        if !self.unrecorded && matches!(self.end, None | Some(End::Decided)) {
            self.feed.serve(&self.log, &mut self.outbox, now);
        }
    }

    /// The other peers' statuses in this match.
    fn statuses<'a>(
        &self,
        peers: &'a Peers,
    ) -> impl Iterator<Item = (PlayerId, &'a Status)> + use<'a> {
        let id = self.plan.id;
        let all = peers.statuses.iter().map(|(&player, status)| (player, status));
        all.filter(move |(_, status)| status.id == id)
    }

    /// The same for those who can be reached now.
    fn statuses_in_reach<'a>(
        &self,
        peers: &'a Peers,
    ) -> impl Iterator<Item = (PlayerId, &'a Status)> + use<'a> {
        self.statuses(peers).filter(|(player, _)| peers.reachable.contains_key(player))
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
