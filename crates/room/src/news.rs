//! Works out the changes between two states of a room that its members should be told of.

use serde::{Deserialize, Serialize};

use super::{Member, Occupant, OccupiedSeat, RoomState};
use stackmates_bot::Level;
use stackmates_sim::{Handicap, Rules, Seat, Team};
use stackmates_text::Name;

/// A change to the room, which the chat announces.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum News {
    /// Someone joined the room.
    Joined(Name),
    /// Someone left the room.
    Left(Name),
    /// The owner removed someone.
    Removed(Name),
    /// Someone became the owner.
    NewOwner(Name),
    /// Someone changed their name from the first to the second.
    Renamed(Name, Name),
    /// Someone gave up their seat to watch.
    Watches(Name),
    /// Someone wants a seat, and none is free.
    WaitsForSeat(Name),
    /// A spectator or a companion took a seat.
    Seated(Name),
    /// Someone is now on this team.
    Team(Name, Team),
    /// Someone now has this handicap.
    Handicap(Name, Handicap),
    /// A bot was added, or now has this level.
    Bot(Name, Level),
    /// The rules changed from the first to the second.
    Rules(Box<[Rules; 2]>),
    /// A series now takes this many wins.
    FirstTo(u8),
    /// The handicaps now follow the ratings, or no longer do.
    Adjusting(bool),
    /// The room was locked or unlocked.
    Locked(bool),
}

impl News {
    /// Returns whether this makes `earlier` pointless, as when someone steps through the teams.
    pub(super) fn supersedes(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Team(name, _), Self::Team(other, _))
            | (Self::Handicap(name, _), Self::Handicap(other, _))
            | (Self::Bot(name, _), Self::Bot(other, _)) => name == other,
            (Self::NewOwner(_), Self::NewOwner(_))
            | (Self::Locked(_), Self::Locked(_))
            | (Self::FirstTo(_), Self::FirstTo(_))
            | (Self::Adjusting(_), Self::Adjusting(_)) => true,
            _ => false,
        }
    }

    /// Returns what has changed from `before` to `after`. A member who is alone made every change
    /// themselves, and is told of none.
    pub(super) fn between(before: &RoomState, after: &RoomState) -> Vec<Self> {
        let mut news = Vec::new();
        if before.members.len().max(after.members.len()) < 2 {
            return news;
        }
        for member in before.members.iter().filter(|member| after.member(member.id).is_none()) {
            let gone = if after.is_removed(member.id) { Self::Removed } else { Self::Left };
            news.push(gone(member.player_card.name.clone()));
        }
        news.extend(after.members.iter().flat_map(|member| of_member(member, before, after)));
        news.extend(Seat::ALL.into_iter().flat_map(|seat| of_seat(seat, before, after)));
        let new_owner = after.members.first().filter(|owner| before.owner() != Some(owner.id));
        news.extend(new_owner.map(|owner| Self::NewOwner(owner.player_card.name.clone())));
        if before.rules != after.rules {
            news.push(Self::Rules([before.rules, after.rules].into()));
        }
        let (first_to, adjusts) = (after.series.first_to, after.adjusts_handicaps);
        news.extend((before.series.first_to != first_to).then_some(Self::FirstTo(first_to)));
        news.extend((before.adjusts_handicaps != adjusts).then_some(Self::Adjusting(adjusts)));
        news.extend((before.locked != after.locked).then_some(Self::Locked(after.locked)));
        news
    }
}

fn of_member(member: &Member, before: &RoomState, after: &RoomState) -> Vec<News> {
    let (name, earlier) = (|| member.player_card.name.clone(), before.member(member.id));
    let mut news = Vec::from_iter(match earlier.map(|earlier| &earlier.player_card.name) {
        None => Some(News::Joined(name())),
        Some(old) => (*old != name()).then(|| News::Renamed(old.clone(), name())),
    });
    let waits = |state: &RoomState| state.waiting_for_seats().any(|it| it.id == member.id);
    let [sat, sits] = [before, after].map(|state| state.seat_of(member.id).is_some());
    if waits(after) && !waits(before) && after.config.is_none() {
        news.push(News::WaitsForSeat(name()));
    } else if earlier.is_some() && sat != sits {
        news.push(if sits { News::Seated(name()) } else { News::Watches(name()) });
    }
    news
}

fn of_seat(seat: Seat, before: &RoomState, after: &RoomState) -> Vec<News> {
    let name = |state: &RoomState, occupied| state.player_card(occupied).name.clone();
    let (old, new) = (before.seat(seat), after.seat(seat));
    let Some((old, new)) = old.zip(new).filter(|(old, new)| has_same_occupant(old, new)) else {
        // A member's coming and going is announced whether or not they have a seat.
        let gone =
            old.filter(|old| old.person().is_none()).map(|old| News::Left(name(before, old)));
        let come = new.and_then(|new| match new.occupant {
            Occupant::Person(_) => None,
            Occupant::Companion(_) => Some(News::Seated(name(after, new))),
            Occupant::Bot(level, _) => Some(News::Bot(name(after, new), level)),
        });
        return gone.into_iter().chain(come).collect();
    };
    let (old_name, name) = (name(before, old), name(after, new));
    let of_occupant = match (&old.occupant, &new.occupant) {
        (Occupant::Bot(old, _), Occupant::Bot(new, _)) if old != new => {
            Some(News::Bot(name.clone(), *new))
        }
        (Occupant::Companion(_), _) if old_name != name => {
            Some(News::Renamed(old_name, name.clone()))
        }
        _ => None,
    };
    let team = (old.team != new.team).then(|| News::Team(name.clone(), new.team));
    let handicap = (old.handicap != new.handicap).then_some(News::Handicap(name, new.handicap));
    [of_occupant, team, handicap].into_iter().flatten().collect()
}

fn has_same_occupant(a: &OccupiedSeat, b: &OccupiedSeat) -> bool {
    let key = |it: &OccupiedSeat| (it.computer(), it.companion().map(|companion| companion.number));
    key(a) == key(b)
}
