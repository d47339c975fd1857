//! The state of a room that all its members share.

use serde::{Deserialize, Serialize};

use super::{MatchConfig, Rating, Series, Tally};
use stackmates_bot::Level;
use stackmates_identity::PlayerId;
use stackmates_sim::{GameMode, Handicap, Rules, Seat, SeatSet, Team};
use stackmates_text::Name;

/// Enough for six players and ten spectators.
pub(super) const MAX_MEMBERS: usize = 16;
/// How many removed players, former members and vacated seats a room remembers.
pub(super) const MAX_REMEMBERED: usize = 32;

/// What a room remembers of someone's matches in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The matches won.
    pub wins: u32,
    /// The matches that their side has won in the current series.
    pub series_wins: u8,
    /// How well they have played.
    pub rating: Rating,
    /// Whether the owner has marked them as a beginner.
    pub is_beginner: bool,
    /// Their rating before they were marked, which taking the mark back restores.
    pub unmarked_rating: Rating,
}

/// What is shown of a person or a bot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerCard {
    /// The name, which is unique in the room.
    pub name: Name,
    /// The avatar's number, below [`AVATARS`](crate::AVATARS).
    pub avatar: u8,
    /// The results in this room.
    pub record: Record,
    /// A member's results over all their matches, as they report them. Bots and companions have
    /// none.
    pub tally: Option<Tally>,
}

/// A player who has been admitted to the room, with or without a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// The member's id.
    pub id: PlayerId,
    /// What is shown of the member.
    pub player_card: PlayerCard,
    /// The name that the member asked for. The player card adds a number if that name was taken.
    pub requested_name: Name,
    /// Whether the member wants to play rather than watch.
    pub wants_seat: bool,
    /// Whether the member is in the middle of an edit.
    pub is_editing: bool,
}

/// A seat that a person has vacated, as they get it back when they return.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct VacatedSeat {
    /// The member, and the companion's number if it was a companion's seat.
    pub person: (PlayerId, Option<u8>),
    pub seat: Seat,
    pub team: Team,
    pub handicap: Handicap,
    /// A companion's record. A member's stays with the member.
    pub record: Record,
}

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occupant {
    /// A member of the room.
    Person(PlayerId),
    /// Another person at a member's computer.
    Companion(Companion),
    /// A bot of this level.
    Bot(Level, PlayerCard),
}

/// Another person at a member's computer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Companion {
    /// The member whose computer the companion uses.
    pub of: PlayerId,
    /// The companion's number in that member's [`PlayerInfo`](crate::PlayerInfo).
    pub number: u8,
    /// The name that the companion asked for.
    pub requested_name: Name,
    /// What is shown of the companion.
    pub player_card: PlayerCard,
}

/// A seat that is taken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OccupiedSeat {
    /// Who sits in the seat.
    pub occupant: Occupant,
    /// The seat's team.
    pub team: Team,
    /// The handicap that the owner has set for the seat.
    pub handicap: Handicap,
    /// Whether the occupant is ready for the next match. Bots always are.
    pub ready: bool,
}

impl OccupiedSeat {
    /// Returns the member who sits here, or `None` for a companion or a bot.
    pub fn person(&self) -> Option<PlayerId> {
        match self.occupant {
            Occupant::Person(id) => Some(id),
            Occupant::Companion(_) | Occupant::Bot(..) => None,
        }
    }

    /// Returns the companion who sits here, if the occupant is one.
    pub fn companion(&self) -> Option<&Companion> {
        if let Occupant::Companion(companion) = &self.occupant { Some(companion) } else { None }
    }

    /// Returns the member whose computer the occupant uses, or `None` for a bot.
    pub fn computer(&self) -> Option<PlayerId> {
        self.person().or(self.companion().map(|companion| companion.of))
    }
}

/// What keeps the next match from starting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    /// The previous match is still running.
    ForTheMatch,
    /// There are fewer than two sides, or in co-op fewer than two players.
    ForASecondTeam,
    /// These seats are not ready.
    ForReady(SeatSet),
    /// Everyone is ready, and this member is in the middle of an edit.
    ForEdit(PlayerId),
}

/// A room, as its owner last announced it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomState {
    /// A random id, drawn when the room is created. It tells this room from another with the same
    /// code, such as one created after a server restart.
    pub(super) founding: u64,
    /// The members: the owner first, and then the others in the order in which they joined.
    pub members: Vec<Member>,
    /// Each seat's occupant, or `None` where the seat is free.
    pub seats: [Option<OccupiedSeat>; Seat::COUNT],
    /// The rules of the next match.
    pub rules: Rules,
    /// The series that the matches count towards.
    pub series: Series,
    /// Whether the handicaps follow the ratings after each match.
    pub adjusts_handicaps: bool,
    /// A counter that rises whenever the ready marks are cleared, so that a late mark is ignored.
    pub round: u32,
    /// Whether new players are refused.
    pub locked: bool,
    /// The players whom the owner has removed, and who may not come back.
    pub removed: Vec<(PlayerId, Name)>,
    /// The former members, each with their record. They may come back even if the room is locked.
    pub(super) former: Vec<(PlayerId, Record)>,
    pub(super) vacated: Vec<VacatedSeat>,
    /// The player who created the room or was handed it. While they are away another member owns
    /// it, and gives it back on their return.
    pub(super) chosen_owner: PlayerId,
    /// Whether the room exists only because a link found none, and nothing has been set up in it.
    /// It then gives way to any other room with its code.
    pub(super) is_provisional: bool,
    /// Whether the owner has asked to skip to the result of the running match.
    pub is_skipping: bool,
    /// The running match, if there is one.
    pub config: Option<MatchConfig>,
}

impl RoomState {
    pub(super) fn new(founding: u64, founder: PlayerId, rules: Rules) -> Self {
        Self {
            founding,
            members: Vec::new(),
            seats: Default::default(),
            rules,
            series: Series::new(1),
            adjusts_handicaps: false,
            round: 0,
            locked: false,
            removed: Vec::new(),
            former: Vec::new(),
            vacated: Vec::new(),
            chosen_owner: founder,
            is_provisional: false,
            is_skipping: false,
            config: None,
        }
    }

    /// Returns the occupied seats, in order.
    pub fn seated(&self) -> impl Iterator<Item = (Seat, &OccupiedSeat)> + Clone {
        Seat::ALL.into_iter().filter_map(|seat| Some((seat, self.seat(seat)?)))
    }

    /// Returns the name, avatar and wins of a seat's occupant.
    pub fn player_card<'a>(&'a self, occupied: &'a OccupiedSeat) -> &'a PlayerCard {
        match &occupied.occupant {
            Occupant::Person(id) => {
                &self.member(*id).expect("seated people are members").player_card
            }
            Occupant::Companion(Companion { player_card, .. }) | Occupant::Bot(_, player_card) => {
                player_card
            }
        }
    }

    /// Returns what keeps the next match from starting, or `None` if it can start.
    pub fn waiting(&self) -> Option<Waiting> {
        let unready: SeatSet =
            self.seated().filter(|(_, occupied)| !occupied.ready).map(|p| p.0).collect();
        let teams = self.seated().map(|(seat, occupied)| (seat, occupied.team));
        let is_coop = self.rules.mode == GameMode::Coop;
        if self.config.is_some() {
            Some(Waiting::ForTheMatch)
        } else if (if is_coop { teams.count() } else { Team::sides(teams).len() }) < 2 {
            Some(Waiting::ForASecondTeam)
        } else if !unready.is_empty() {
            Some(Waiting::ForReady(unready))
        } else {
            self.editor().map(Waiting::ForEdit)
        }
    }

    /// Returns the team on which a seat of `team` would play. Co-op puts everyone on one.
    pub fn team_in_play(&self, team: Team) -> Team {
        if self.rules.mode == GameMode::Coop { Team::A } else { team }
    }

    /// Returns a member for whose edit the next match has to wait.
    pub fn editor(&self) -> Option<PlayerId> {
        let takes_part = |id| self.seat_of(id).is_some() || self.owner() == Some(id);
        self.members.iter().find(|it| it.is_editing && takes_part(it.id)).map(|member| member.id)
    }

    /// Returns the room's owner.
    pub fn owner(&self) -> Option<PlayerId> {
        self.members.first().map(|member| member.id)
    }

    /// Returns the occupant of `seat` with their settings, or `None` if the seat is free.
    pub fn seat(&self, seat: Seat) -> Option<&OccupiedSeat> {
        self.seats[seat.index()].as_ref()
    }

    /// Returns the seat of `player`, or `None` if they have none.
    pub fn seat_of(&self, player: PlayerId) -> Option<(Seat, &OccupiedSeat)> {
        self.seated().find(|(_, occupied)| occupied.person() == Some(player))
    }

    /// Returns the member with the id `player`.
    pub fn member(&self, player: PlayerId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == player)
    }

    /// Returns whether `player` has a seat in the running match.
    pub(super) fn is_playing(&self, player: PlayerId) -> bool {
        self.config.as_ref().is_some_and(|config| config.involves(player))
    }

    /// Returns the members who have no seat.
    pub fn spectators(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| self.seat_of(member.id).is_none())
    }

    /// Returns the spectators who want a seat, the one who has waited longest first.
    pub fn waiting_for_seats(&self) -> impl Iterator<Item = &Member> {
        self.spectators().filter(|member| member.wants_seat)
    }

    /// Returns whether a link has opened this room by finding none, and nobody else has come yet.
    pub fn is_unexpectedly_empty(&self) -> bool {
        self.is_provisional && self.known_players().count() == 1 && self.seated().count() <= 1
    }

    pub(super) fn is_removed(&self, player: PlayerId) -> bool {
        self.removed.iter().any(|removed| removed.0 == player)
    }

    /// Returns the members, and the remembered former members who were not removed.
    pub fn known_players(&self) -> impl Iterator<Item = PlayerId> {
        let former = self.former.iter().map(|former| former.0).filter(|&id| !self.is_removed(id));
        self.members.iter().map(|member| member.id).chain(former)
    }

    /// Returns whether `player` counts in the election of an owner. A stranger counts too, since
    /// they may come from a room that should merge with this one, but not while this room is locked
    /// or playing.
    pub(super) fn counts_in_election(&self, player: PlayerId) -> bool {
        let is_open = !self.locked && self.config.is_none() && !self.is_removed(player);
        is_open || self.known_players().any(|known| known == player)
    }

    /// Returns the key that breaks a tie between two rooms with equally many followers. A room with
    /// a running match wins, then the one that knows more players, and then one with its chosen owner.
    pub(super) fn standing(&self) -> (bool, usize, bool) {
        (self.config.is_some(), self.known_players().count(), self.has_chosen_owner())
    }

    /// Returns whether the owner is the one who created the room or was handed it, and no stand-in.
    pub fn has_chosen_owner(&self) -> bool {
        self.owner() == Some(self.chosen_owner)
    }

    /// Returns whether an honest `owner` could have sent this state to `member`.
    pub(super) fn is_valid(&self, owner: PlayerId, member: PlayerId) -> bool {
        let holds_only =
            |seat, id| self.member(id).is_some() && self.seat_of(id).is_some_and(|p| p.0 == seat);
        let is_listed_once = |id| self.members.iter().filter(|other| other.id == id).count() == 1;
        self.members.len() <= MAX_MEMBERS
            && self.removed.len().max(self.former.len()).max(self.vacated.len()) <= MAX_REMEMBERED
            && self.vacated.iter().all(|vacated| vacated.handicap.check().is_ok())
            && self.owner() == Some(owner)
            && self.member(member).is_some()
            && self.members.iter().all(|member| is_listed_once(member.id))
            && self.rules.check().is_ok()
            && self.series.is_valid()
            && self.config.as_ref().is_none_or(MatchConfig::is_valid)
            && self.seated().all(|(seat, occupied)| {
                occupied.handicap.check().is_ok()
                    && occupied.person().is_none_or(|id| holds_only(seat, id))
                    && occupied.computer().is_none_or(|id| self.seat_of(id).is_some())
            })
    }
}
