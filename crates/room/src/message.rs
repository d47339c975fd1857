//! The messages that players exchange about their room, and the owner's commands.

use serde::{Deserialize, Serialize};

use super::RoomState;
use crate::Tally;
use stackmates_bot::Level;
use stackmates_identity::PlayerId;
use stackmates_sim::{Handicap, Rules, Seat, Team};
use stackmates_text::{ChatText, Name};

/// How a player presents themselves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerInfo {
    /// The name that the player asks for.
    pub name: Name,
    /// The avatar's number, below [`AVATARS`](crate::AVATARS).
    pub avatar: u8,
    /// Whether the game picked the avatar, so that the owner may swap it for one of another colour.
    pub avatar_is_made_up: bool,
    /// The player's results over all their matches.
    pub tally: Tally,
    /// The other people at this computer, each with a unique number. They have seats only while
    /// this player has one.
    pub companions: Vec<(u8, Name)>,
    /// Whether the player wants to play rather than watch.
    pub wants_seat: bool,
    /// Whether the player is in the middle of an edit, which the start of a match would discard.
    pub is_editing: bool,
}

impl PlayerInfo {
    /// Returns a player who wants a seat, and has no companions and no record.
    pub fn new(name: Name, avatar: u8) -> Self {
        Self {
            name,
            avatar,
            avatar_is_made_up: false,
            tally: Tally::default(),
            companions: Vec::new(),
            wants_seat: true,
            is_editing: false,
        }
    }
}

/// What each player announces to all others. A player asks to be admitted by following the owner.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    /// The player whom the sender follows. A sender who names themselves claims the room.
    pub(crate) leader: Option<PlayerId>,
    /// The [`RoomState::standing`] of the room, if the sender claims it.
    pub(crate) standing: (bool, usize, bool),
    /// The [`RoomState::is_provisional`] of the room that the player knows.
    pub(crate) is_provisional: bool,
    /// The member to whom the sender has just given up the room.
    pub(crate) successor: Option<PlayerId>,
    /// If the sender could restore the room from a checkpoint, whether a match would go on with it.
    pub(crate) restores_match: Option<bool>,
    /// The [`RoomState::founding`] of the room that the player knows.
    pub(crate) founding: Option<u64>,
    pub(crate) player_info: PlayerInfo,
    pub(crate) leaving: bool,
}

impl Presence {
    /// Returns whether the sender has seen no room yet. Any owner admits such a player without
    /// waiting to be followed, which saves a round trip.
    pub(super) fn is_newcomer(&self) -> bool {
        self.leader.is_none() && self.founding.is_none()
    }

    pub(super) fn follows(&self, owner: PlayerId) -> bool {
        (self.leader == Some(owner) || self.is_newcomer()) && !self.leaving
    }
}

/// A change that any seated player may ask for, to the seats at their own computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SeatRequest {
    /// Moves a seat to a team.
    Team(Seat, Team),
    /// Marks all seats at the sender's computer as ready, or as not ready.
    Ready {
        /// The new mark.
        ready: bool,
        /// The request is ignored unless [`RoomState::round`] still has this value.
        round: u32,
    },
    /// Stops the countdown to the next match of a series, which then waits for the ready marks.
    Break,
}

/// A change that only the owner may make. Commands never cross the network, so nobody else can send
/// one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Changes the rules, and clears the ready marks.
    SetRules(Rules),
    /// Changes a seat's handicap, and clears the ready marks.
    SetHandicap(Seat, Handicap),
    /// Puts a bot in the lowest free seat.
    AddBot(Level),
    /// Changes the level of the bot in a seat.
    SetBotLevel(Seat, Level),
    /// Moves any seat to a team.
    SetTeam(Seat, Team),
    /// Frees a seat that a bot occupies.
    RemoveBot(Seat),
    /// Gives a bot's seat, with its team, to the spectator who has waited longest for one.
    GiveSeat(Seat),
    /// Removes a member, who may not come back.
    Remove(PlayerId),
    /// Lets a player who was removed come back.
    AllowBack(PlayerId),
    /// Makes a member the owner, as soon as no match is running.
    HandOver(PlayerId),
    /// Fast-forwards the running match for as long as no person is playing in it.
    SkipMatch,
    /// Deals the seats evenly into random teams, and clears the ready marks.
    ShuffleTeams,
    /// Sets the wins that take a series.
    SetFirstTo(u8),
    /// Sets every side's wins in the series back to none.
    RestartSeries,
    /// Gives the seats what [`RoomState::balanced`] proposes, and clears the ready marks.
    Balance {
        /// Whether only the handicaps change.
        keeps_teams: bool,
    },
    /// Sets whether the handicaps follow the ratings after each match.
    AdjustHandicaps(bool),
    /// Marks a seat as a beginner's or takes that back, and clears the ready marks.
    MarkBeginner(Seat, bool),
    /// Locks or unlocks the room.
    Lock(bool),
}

/// Why an owner keeps a player out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The room is locked, and the player has not been in it before.
    Locked,
    /// The owner has removed the player.
    Removed,
    /// The room has as many members as it can hold.
    Full,
}

/// A message from one player's [`Room`](crate::Room) to another's.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum RoomMessage {
    /// The sender's presence, which is sent to everyone whenever it changes.
    Presence(Presence),
    /// The room's new state, from the owner.
    State(Box<RoomState>),
    /// The owner's refusal to admit the receiver.
    Refused(Refusal),
    /// A request to the owner.
    SeatRequest(SeatRequest),
    /// A chat message.
    Chat {
        /// The message.
        text: ChatText,
        /// Whether it is only for the sender's team.
        team_only: bool,
    },
}
