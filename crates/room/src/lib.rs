//! A room's seats, teams, ready marks and chat, and the agreement on who is in a match. This crate
//! does no IO, and takes the time as an argument.
//!
//! The room's owner holds its [`RoomState`] and sends it to the players who follow them, which
//! means those who accept them as the owner. Everyone else asks the owner for changes. The
//! `leadership` module elects the owner.

mod balancing;
mod chat;
mod checkpoint;
mod commands;
mod config;
mod handicaps;
mod leadership;
mod message;
mod news;
mod owner;
mod player_cards;
mod rating;
mod scoring;
mod seating;
mod series;
mod state;
mod tally;

use std::collections::BTreeMap;
use std::time::Duration;

pub use self::chat::{Chat, ChatMessage, Line, TooFast};
pub use self::checkpoint::Checkpoint;
pub use self::config::{MatchConfig, MatchId, Participant, Player};
pub use self::message::{Command, PlayerInfo, Presence, Refusal, RoomMessage, SeatRequest};
pub use self::news::News;
pub use self::rating::{Rating, Ratings, balanced_handicaps, rate};
pub use self::series::{Award, Series, Standing};
pub use self::state::{
    Companion, Member, Occupant, OccupiedSeat, PlayerCard, Record, RoomState, Waiting,
};
pub use self::tally::Tally;
use stackmates_identity::{Incarnation, PlayerId};
use stackmates_sim::{Random, Rules, Seat, Team};
use stackmates_text::ChatText;

/// How many avatars there are. They are numbered from 0.
pub const AVATARS: u8 = 24;
/// How many colours the avatars have. The numbers go through the colours in turn.
pub const AVATAR_COLOURS: u8 = 7;

/// The other players who can be reached now, with the incarnation of each one's running game.
pub type Reachable = BTreeMap<PlayerId, Incarnation>;

/// One player's view of a room.
pub struct Room {
    me: PlayerId,
    incarnation: Incarnation,
    player_info: PlayerInfo,
    /// The rules to use if this player finds no room and creates one.
    initial_rules: Rules,
    /// The seed of the next match that this player starts, or `None` for a random one.
    pub next_seed: Option<u64>,
    /// Whether this player followed a link, so that a room that they create is provisional.
    pub expects_friends: bool,
    /// Whether this player has edits that only an owner can apply. A stand-in keeps the room meanwhile.
    pub has_draft: bool,
    random: Random,
    state: Option<RoomState>,
    /// The state up to which changes have been announced in the chat.
    announced: Option<RoomState>,
    /// The state from a checkpoint, until this player is in a room.
    restorable: Option<RoomState>,
    restored_match: Option<MatchId>,
    /// The member for whom this player has just stepped down.
    successor: Option<PlayerId>,
    /// The player whom this one accepts as the owner.
    leader: Option<PlayerId>,
    leaderless_since: Option<Duration>,
    leaving: bool,
    refusal: Option<Refusal>,
    peers: BTreeMap<PlayerId, RoomPeer>,
    /// When each absent member was first missed. Only the owner tracks this.
    absent_since: BTreeMap<PlayerId, Duration>,
    /// When the series' countdown next goes down. Only the owner tracks this.
    second_ends_at: Option<Duration>,
    chat: Chat,
    /// The messages to send, each with its receiver. The caller drains it, and must deliver them in
    /// order.
    pub outbox: Vec<(PlayerId, RoomMessage)>,
}

/// What another player last announced, and what was last sent to them.
#[derive(Default)]
struct RoomPeer {
    presence: Option<Presence>,
    sent_presence: Option<Presence>,
    sent_state: Option<Result<RoomState, Refusal>>,
}

impl Room {
    /// Creates the view of a player who is not in the room yet. `rules` apply only if this player
    /// ends up creating the room.
    pub fn new(
        me: PlayerId,
        incarnation: Incarnation,
        player_info: PlayerInfo,
        rules: Rules,
        seed: u64,
    ) -> Self {
        Self {
            me,
            incarnation,
            player_info,
            initial_rules: rules,
            next_seed: None,
            random: Random::new(seed, 0),
            expects_friends: false,
            has_draft: false,
            state: None,
            announced: None,
            restorable: None,
            restored_match: None,
            successor: None,
            leader: None,
            leaderless_since: None,
            leaving: false,
            refusal: None,
            peers: BTreeMap::new(),
            absent_since: BTreeMap::new(),
            second_ends_at: None,
            chat: Chat::default(),
            outbox: Vec::new(),
        }
    }

    /// Returns this player's id.
    pub fn me(&self) -> PlayerId {
        self.me
    }

    /// Returns the latest known state of the room, or `None` until this player has been admitted.
    pub fn state(&self) -> Option<&RoomState> {
        self.state.as_ref()
    }

    /// Returns whether this player owns the room.
    pub fn is_mine(&self) -> bool {
        self.leader == Some(self.me)
    }

    /// Returns this player's seat, or `None` if they have none.
    pub fn my_seat(&self) -> Option<(Seat, &OccupiedSeat)> {
        self.state.as_ref()?.seat_of(self.me)
    }

    /// Returns the chat history, which also announces the changes to the room.
    pub fn chat(&self) -> &Chat {
        &self.chat
    }

    /// Returns why the owner has refused this player, if they have.
    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }

    /// Asks the owner for a change to a seat at this computer.
    pub fn request(&mut self, request: SeatRequest) {
        match (self.leader, &mut self.state) {
            (Some(owner), Some(state)) if owner == self.me => state.apply_request(owner, request),
            (Some(owner), _) => self.outbox.push((owner, RoomMessage::SeatRequest(request))),
            (None, _) => {}
        }
    }

    /// Moves this player, if they are seated, to `team`.
    pub fn set_team(&mut self, team: Team) {
        if let Some((seat, _)) = self.my_seat() {
            self.request(SeatRequest::Team(seat, team));
        }
    }

    /// Marks this player ready, or not, for the rules that they now see.
    pub fn set_ready(&mut self, ready: bool) {
        if let Some(state) = &self.state {
            self.request(SeatRequest::Ready { ready, round: state.round });
        }
    }

    /// Sets whether this player takes a seat when one is free, or gives their seat up to watch.
    pub fn want_seat(&mut self, wants_seat: bool) {
        self.player_info.wants_seat = wants_seat;
    }

    /// Returns what the others see of this player, for changing it. A new name takes effect only
    /// between matches.
    pub fn player_info_mut(&mut self) -> &mut PlayerInfo {
        &mut self.player_info
    }

    /// Returns whether this player wants to play rather than watch.
    pub fn wants_seat(&self) -> bool {
        self.player_info.wants_seat
    }

    /// Returns whether [`Self::say`] would accept a message at `now`.
    pub fn may_say(&self, now: Duration) -> bool {
        self.chat.after_one_more((self.me, true), now).is_ok()
    }

    /// Returns whether a message to this player's team would reach anyone.
    pub fn has_team_audience(&self) -> bool {
        self.state.as_ref().is_some_and(|state| {
            state.members.iter().any(|it| it.id != self.me && are_teammates(state, self.me, it.id))
        })
    }

    /// Sends a message to everyone, or to this player's team.
    pub fn say(&mut self, text: ChatText, team_only: bool, now: Duration) -> Result<(), TooFast> {
        let Some(state) = &self.state else { return Ok(()) };
        self.chat.add(state, (self.me, true), text.clone(), team_only, now)?;
        let others = state.members.iter().map(|member| member.id).filter(|&id| id != self.me);
        let recipients = others.filter(|&id| !team_only || are_teammates(state, self.me, id));
        self.outbox
            .extend(recipients.map(|id| (id, RoomMessage::Chat { text: text.clone(), team_only })));
        Ok(())
    }

    /// Announces in the next tick that this player is leaving.
    pub fn leave(&mut self) {
        self.leaving = true;
    }

    /// Registers a newly connected or reconnected `player`, who is then sent everything again. If
    /// they `restarted`, what they announced earlier is dropped too.
    pub fn add_peer(&mut self, player: PlayerId, restarted: bool) {
        let presence =
            self.peers.remove(&player).and_then(|peer| peer.presence).filter(|_| !restarted);
        self.peers.insert(player, RoomPeer { presence, ..RoomPeer::default() });
    }

    /// Drops what is known about the connection to `player`.
    pub fn remove_peer(&mut self, player: PlayerId) {
        self.peers.remove(&player);
        self.chat.remove_peer(player);
    }

    /// Handles a message, unless `from` has no right to send it.
    pub fn receive(&mut self, from: PlayerId, message: RoomMessage, now: Duration) {
        let presence = self.peers.get(&from).and_then(|peer| peer.presence.as_ref());
        let is_claimant = presence.is_some_and(|presence| presence.leader == Some(from));
        // A newcomer's first state arrives right after the owner's presence, before a tick could
        // choose that owner as the leader.
        let from_leader = self.leader == Some(from) || is_claimant && self.presence().is_newcomer();
        match message {
            RoomMessage::Presence(presence) => {
                let Some(peer) = self.peers.get_mut(&from) else { return };
                // The sender may have ignored the last state while following someone else.
                if presence.leader != Some(self.me)
                    || peer.presence.as_ref().is_some_and(Presence::is_newcomer)
                {
                    peer.sent_state = None;
                }
                peer.presence = Some(presence);
            }
            RoomMessage::State(state) if from_leader && state.is_valid(from, self.me) => {
                if state.is_provisional
                    && self.restorable.as_ref().is_some_and(|it| !it.is_provisional)
                {
                    self.claim();
                } else {
                    (self.state, self.restorable) = (Some(*state), None);
                }
                self.announce_changes();
            }
            RoomMessage::Refused(refusal) if from_leader => self.refusal = Some(refusal),
            RoomMessage::SeatRequest(request) if self.is_mine() => {
                if let Some(state) = &mut self.state {
                    state.apply_request(from, request);
                }
            }
            RoomMessage::Chat { text, team_only } => {
                if let Some(state) = &self.state
                    && (!team_only || are_teammates(state, from, self.me))
                {
                    self.chat.add(state, (from, false), text, team_only, now).ok();
                }
            }
            RoomMessage::State(_) | RoomMessage::Refused(_) | RoomMessage::SeatRequest(_) => {}
        }
    }

    /// Elects the owner, queues the messages that are due, and runs the room if this player owns
    /// it. `peers_on_server` is how many other players the server has in the room, or `None` while
    /// the server cannot be reached.
    pub fn tick(&mut self, reachable: &Reachable, peers_on_server: Option<usize>, now: Duration) {
        if !self.leaving {
            self.choose_leader(reachable, peers_on_server, now);
        }
        let presence = self.presence();
        for (&player, peer) in &mut self.peers {
            if peer.sent_presence.as_ref() != Some(&presence) {
                peer.sent_presence = Some(presence.clone());
                self.outbox.push((player, RoomMessage::Presence(presence.clone())));
            }
        }
        if self.is_mine() {
            self.tick_as_owner(reachable, now);
        }
        self.announce_changes();
    }

    fn announce_changes(&mut self) {
        if self.announced != self.state {
            if let Some((before, after)) = self.announced.as_ref().zip(self.state.as_ref()) {
                News::between(before, after).into_iter().for_each(|news| self.chat.announce(news));
            }
            self.announced.clone_from(&self.state);
        }
    }

    fn presence(&self) -> Presence {
        let owned = self.state.as_ref().filter(|_| self.is_mine());
        Presence {
            leader: self.leader,
            standing: owned.map(RoomState::standing).unwrap_or_default(),
            is_provisional: self.state.as_ref().is_some_and(|state| state.is_provisional),
            successor: self.successor,
            restores_match: self
                .restorable
                .as_ref()
                .map(|state| state.match_held_only_by(self.me).is_some()),
            founding: self.state.as_ref().map(|state| state.founding),
            player_info: self.player_info.clone(),
            leaving: self.leaving,
        }
    }
}

/// Returns whether a team message from `a` may be shown at the computer of `b`.
fn are_teammates(state: &RoomState, a: PlayerId, b: PlayerId) -> bool {
    let team = |player| state.seat_of(player).map(|(_, occupied)| occupied.team);
    let is_teammate_at_b =
        |occupied: &OccupiedSeat| occupied.computer() == Some(b) && Some(occupied.team) == team(a);
    // The spectators count as one team.
    (team(a) == team(b) || state.seated().any(|(_, occupied)| is_teammate_at_b(occupied)))
        && team(a) != Some(Team::Free)
}

#[cfg(test)]
mod tests;
