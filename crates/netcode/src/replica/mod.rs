//! One peer's copy of every stream, with all that it knows about the other copies.

mod exchange;
mod membership;
mod timing;

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use crate::clock::{Clock, Pause, frames_in};
use crate::handover::{Ballot, Handover};
use crate::peer::PeerState;
use crate::stream::Stream;
use crate::{
    Assignment, Epoch, Frame, Instance, Lengths, MAX_UNSAFE_FRAMES, MemberIndex, Progress, SEATS,
    SeatInput, SeatMask, Votes, covers, longest,
};

/// A computer at which people play, as it is when the match starts.
#[derive(Clone, Copy, Debug)]
pub struct Player<P> {
    /// The computer's address.
    pub peer: P,
    /// The incarnation of the game in which its people got ready.
    pub incarnation: u32,
    /// The seats of its people.
    pub seats: SeatMask,
    /// The seats of the bots that it runs at first.
    pub bots: SeatMask,
}

/// A peer that is in the match, as a player or as a spectator.
#[derive(Clone, Copy, Debug)]
pub struct Link<P> {
    /// The peer's address.
    pub peer: P,
    /// The last measured round-trip time.
    pub round_trip: Duration,
    /// Whether a path works in both directions.
    pub is_reachable: bool,
}

/// One peer's copy of a match's streams, and its part in replicating them. `P` is the type of a
/// peer's address.
pub struct Replica<P> {
    players: Vec<Player<P>>,
    /// This peer's instance, or `None` for a spectator.
    me: Option<Instance>,
    incarnation: u32,
    handover: Handover,
    /// The votes as they were last handed out to be stored.
    stored: Votes,
    streams: [Stream; SEATS],
    safe: Lengths,
    /// The shortest length that each stream has been cut to since the last [`Self::take_cut`].
    cuts: [Option<Frame>; SEATS],
    peers: BTreeMap<P, PeerState>,
    clock: Clock,
    timers: MembershipTimers,
    is_leaving: bool,
    is_overruled: bool,
    now: Duration,
}

/// The timers that decide when to start a handover.
struct MembershipTimers {
    /// How long each member has been away while a majority was present to notice.
    absent_for: Vec<Duration>,
    /// The last ballot that this peer promised, and when it did so.
    ballot: Option<(Ballot, Duration)>,
}

impl<P: Copy + Ord> Replica<P> {
    /// Creates the replica of a match that starts after `countdown`. `votes` are those that an
    /// earlier instance stored in this match, if any.
    pub fn new(
        players: Vec<Player<P>>,
        (me, incarnation): (P, u32),
        votes: Option<Votes>,
        countdown: Duration,
        now: Duration,
    ) -> Self {
        let instances = (0..)
            .zip(&players)
            .map(|(member, it)| (Instance { member, incarnation: it.incarnation }, it));
        let writer = |seat| {
            instances.clone().find(|(_, it)| (it.seats | it.bots) >> seat & 1 == 1).map(|it| it.0)
        };
        let roles = Assignment {
            voters: instances.clone().map(|it| it.0).collect(),
            writers: std::array::from_fn(writer),
        };
        let me =
            instances.clone().find(|it| it.1.peer == me).map(|it| Instance { incarnation, ..it.0 });
        let votes = votes.filter(|votes| votes.epoch.is_valid(players.len()));
        let votes = votes.unwrap_or_else(|| Votes::new(Epoch::first(roles)));
        Self {
            timers: MembershipTimers {
                absent_for: vec![Duration::ZERO; players.len()],
                ballot: None,
            },
            players,
            me,
            incarnation,
            safe: votes.epoch.floors,
            stored: votes.clone(),
            handover: Handover::new(me, votes),
            streams: Default::default(),
            cuts: [None; SEATS],
            peers: BTreeMap::new(),
            clock: Clock::new(-frames_in(countdown)),
            is_leaving: false,
            is_overruled: false,
            now,
        }
    }

    /// Advances the clock, and starts a handover if the roles should change. `links` lists every
    /// peer that should get packets.
    pub fn tick(&mut self, links: &[Link<P>], progress: Progress, now: Duration) {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        self.peers.retain(|peer, _| links.iter().any(|link| link.peer == *peer));
        for link in links {
            let peer = self.peers.entry(link.peer).or_default();
            (peer.round_trip, peer.is_reachable) = (link.round_trip, link.is_reachable);
        }
        if !progress.is_over {
            self.update_roles(progress, elapsed);
        }
        self.count_acknowledgements();
        self.advance_clock(frames_in(elapsed));
    }

    /// Raises `safe` to the lengths that a majority of the voters has acknowledged.
    fn count_acknowledgements(&mut self) {
        let (epoch, held) = (self.epoch(), self.held());
        let of_others = self.other_members().filter(|(member, peer)| {
            peer.epoch == epoch.number
                && epoch.roles.voter(*member).map(|it| it.incarnation) == peer.incarnation
                && peer.incarnation.is_some()
        });
        let mut all = Vec::from_iter(
            of_others.map(|(_, peer)| peer.acknowledged).chain(self.handover.acknowledged(&held)),
        );
        let majority = epoch.roles.majority();
        let by_majority = std::array::from_fn(|seat| {
            tiny_sort::stable::sort_by_key(&mut all, |lengths| std::cmp::Reverse(lengths[seat]));
            all.get(majority - 1).map_or(0, |lengths| lengths[seat])
        });
        self.safe = longest(self.safe, if self.has_only_bots() { held } else { by_majority });
    }

    /// Switches to a later epoch, and cuts each stream whose writer has changed.
    fn enter_epoch(&mut self, epoch: Epoch) {
        if epoch.recovered_in > self.epoch().number {
            let is_next = epoch.number == self.epoch().number + 1;
            let certain = if is_next { epoch.floors } else { self.epoch().floors };
            self.is_overruled |= !covers(&certain, &self.held());
            self.safe = certain;
            // A lone player has resumed from a recording, with a clock and a pause of their own.
            if self.players.len() == 1 && self.me.is_none() {
                self.is_overruled |= self.held() != Lengths::default();
                self.clock.pause = Pause::default();
            }
        }
        for (seat, stream) in self.streams.iter_mut().enumerate() {
            let Some(cut) = epoch.cut(seat, self.handover.epoch().number, self.safe[seat]) else {
                continue;
            };
            stream.0.truncate(cut as usize);
            self.cuts[seat] = Some(self.cuts[seat].map_or(cut, |earlier| earlier.min(cut)));
            self.peers.values_mut().for_each(|peer| peer.held[seat] = peer.held[seat].min(cut));
        }
        self.safe = longest(self.safe, epoch.floors);
        self.handover.learn(epoch);
        self.mark_all_urgent();
    }

    fn mark_all_urgent(&mut self) {
        self.peers.values_mut().for_each(|peer| peer.has_urgent_data = true);
    }

    fn member_at(&self, peer: P) -> Option<MemberIndex> {
        (0..).zip(&self.players).find(|it| it.1.peer == peer).map(|it| it.0)
    }

    fn other_members(&self) -> impl Iterator<Item = (MemberIndex, &PeerState)> + Clone {
        (0..)
            .zip(&self.players)
            .filter_map(|(member, player)| Some((member, self.peers.get(&player.peer)?)))
    }

    /// Returns the latest epoch that this peer knows of.
    pub fn epoch(&self) -> &Epoch {
        self.handover.epoch()
    }

    /// Returns whether every person is out. Each peer then writes the rest of every stream itself,
    /// since bots play the same everywhere, and needs no other peer.
    pub fn has_only_bots(&self) -> bool {
        self.epoch().roles.voters.is_empty()
    }

    /// Returns whether a restarted sole voter has continued without frames that this replica holds.
    /// The replica must then be discarded.
    pub fn is_overruled(&self) -> bool {
        self.is_overruled
    }

    /// Returns whether this peer has promised in a handover that has not finished yet.
    pub fn is_voting(&self) -> bool {
        self.handover.ballot().is_some()
    }

    /// Returns whether `peer` votes in this epoch.
    pub fn is_voter(&self, peer: P) -> bool {
        self.member_at(peer).is_some_and(|member| self.epoch().roles.voter(member).is_some())
    }

    /// Returns whether this peer is the writer of `seat`.
    pub fn writes(&self, seat: usize) -> bool {
        self.me.is_some() && self.epoch().roles.writers[seat] == self.me
    }

    /// Returns the peer that writes the stream of `seat`.
    pub fn writer(&self, seat: usize) -> Option<P> {
        Some(self.players[usize::from(self.epoch().roles.writers[seat]?.member)].peer)
    }

    /// Returns the length of this peer's copy of each stream.
    pub fn held(&self) -> Lengths {
        self.streams.each_ref().map(Stream::len)
    }

    /// Returns how many frames of `seat` this peer holds that can never be cut.
    pub fn safe(&self, seat: usize) -> Frame {
        self.safe[seat].min(self.streams[seat].len())
    }

    /// Returns the input of `seat` in `frame`, or `None` if this peer does not hold that frame.
    pub fn input(&self, seat: usize, frame: Frame) -> Option<SeatInput> {
        self.streams[seat].0.get(frame as usize).copied()
    }

    /// Returns whether this peer may write the next frame of `seat`, which must not be too far past
    /// the last safe one.
    pub fn can_write(&self, seat: usize) -> bool {
        let length = self.streams[seat].len();
        (self.writes(seat) || self.has_only_bots())
            && length >= self.epoch().starts[seat].1
            && length < self.safe[seat].saturating_add(MAX_UNSAFE_FRAMES)
    }

    /// Appends the next frame of `seat`. The key presses of a person at this computer are sent at
    /// once.
    pub fn write(&mut self, seat: usize, input: SeatInput) {
        self.streams[seat].0.push(input);
        let own_seats = self.me.map_or(0, |me| self.players[usize::from(me.member)].seats);
        if input.keys != 0 && own_seats >> seat & 1 == 1 {
            self.mark_all_urgent();
        }
        if self.epoch().roles.voters.len() <= 1 {
            self.count_acknowledgements();
        }
    }

    /// Returns the length to which `seat` has been cut since the last call, if it has a new writer.
    pub fn take_cut(&mut self, seat: usize) -> Option<Frame> {
        self.cuts[seat].take()
    }

    /// Returns whether [`Self::seal`] would succeed.
    pub fn can_seal(&self) -> bool {
        self.handover.can_seal()
    }

    /// Makes every frame that this peer holds safe, if no handover could pass without its vote.
    /// Call it only when those frames decide the match, since no writer can be replaced afterwards.
    pub fn seal(&mut self) {
        if self.handover.seal() {
            self.safe = longest(self.safe, self.held());
            self.mark_all_urgent();
        }
    }

    /// Returns the votes if they have changed. They must be stored before the next packet is sent.
    pub fn take_unsaved_votes(&mut self) -> Option<&Votes> {
        let votes = self.handover.votes();
        let must_save = *votes != self.stored && self.me.is_some();
        must_save.then(|| {
            self.stored.clone_from(votes);
            votes
        })
    }

    /// Asks the others to take this peer's roles.
    pub fn leave(&mut self) {
        self.is_leaving = true;
        self.mark_all_urgent();
    }

    /// Returns the seats of the people who have announced that they are leaving.
    pub fn leavers(&self) -> SeatMask {
        let others = self.other_members().filter(|it| it.1.is_leaving).map(|it| it.0);
        let leavers = others.chain(self.me.filter(|_| self.is_leaving).map(|me| me.member));
        leavers.fold(0, |seats, member| seats | self.players[usize::from(member)].seats)
    }

    /// Continues a match that has only one member left from `streams`, which that member had
    /// recorded before its game restarted. A spectator is overruled, and gets the streams anew.
    pub fn resume(&mut self, streams: [Vec<SeatInput>; SEATS]) {
        let Some(me) = self.me else { return };
        let seats = self.players.iter().fold(0, |all, player| all | player.seats | player.bots);
        self.streams = streams.map(Stream);
        let writers = std::array::from_fn(|seat| (seats >> seat & 1 == 1).then_some(me));
        let next = self.epoch().next(Assignment { voters: vec![me], writers }, self.held());
        self.handover.learn(Epoch { recovered_in: next.number, ..next });
        self.safe = self.held();
        if let Some(frames @ 1..) = self.held().into_iter().max() {
            self.clock = Clock::new(frames.into());
        }
    }

    /// Makes this peer the only voter and writer, without a handover. No packet may be exchanged
    /// with the others afterwards.
    pub fn take_all_roles(&mut self) {
        let Some(me) = self.me else { return };
        let writers = self.epoch().roles.writers.map(|writer| writer.and(self.me));
        (self.safe, self.peers) = (self.held(), BTreeMap::new());
        self.clock.pause.at = None;
        self.enter_epoch(self.epoch().next(Assignment { voters: vec![me], writers }, self.held()));
    }
}

impl<P: Copy + Ord> fmt::Display for Replica<P> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Epoch { number, roles, floors, .. } = self.epoch();
        let voters = Vec::from_iter(roles.voters.iter().map(|voter| voter.member));
        let writers = roles.writers.map(|writer| writer.map_or(-1, |it| i16::from(it.member)));
        write!(out, "epoch {number}, voters {voters:?}, writers {writers:?}, floors {floors:?}, ")?;
        write!(out, "held {:?}, safe {:?}, {:?}", self.held(), self.safe, self.handover.ballot())
    }
}
