//! Which roles the next epoch should give out. A mistake here can delay a match, but never split it.

use crate::{Assignment, Instance, Progress, SEATS, SeatMask, seats_in};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    /// It answers, and holds the match so far.
    Here(Instance),
    /// It keeps what it has, and is given nothing new.
    Unsure,
    Lost,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Standing {
    /// Those of the people at this member's computer.
    pub seats: SeatMask,
    pub presence: Presence,
    pub is_leaving: bool,
}

impl Standing {
    fn here(&self) -> Option<Instance> {
        if let Presence::Here(instance) = self.presence {
            Some(instance).filter(|_| !self.is_leaving)
        } else {
            None
        }
    }
}

/// `members` are by their numbers.
pub(crate) fn wanted(now: &Assignment, members: &[Standing], progress: Progress) -> Assignment {
    let Progress { in_play, living, .. } = progress;
    if members.iter().all(|member| member.seats & in_play == 0) {
        return Assignment { voters: Vec::new(), writers: [None; SEATS] };
    }
    let voters = voters(now, members, living);
    let standing = |instance: &Instance| members[usize::from(instance.member)];
    let is_here = |instance: &&Instance| standing(instance).here() == Some(**instance);
    // Roles that cannot make a frame safe would be the last that the match ever got.
    if voters.iter().filter(is_here).count() * 2 <= voters.len() {
        return now.clone();
    }
    let is_playing = |instance: &Instance| standing(instance).seats & living != 0;
    let bot_host = voters.iter().filter(is_here).min_by_key(|it| !is_playing(it)).copied();
    let mut writers = now.writers;
    for seat in seats_in(in_play) {
        let owner = (0..).zip(members).find(|(_, member)| member.seats >> seat & 1 == 1);
        let may_stay = |writer: &Instance| match standing(writer).presence {
            Presence::Here(instance) if instance != *writer => false,
            Presence::Lost => false,
            _ if owner.is_some_and(|owner| owner.0 == writer.member) => true,
            // Someone who is out may put their phone away at any moment.
            _ => {
                voters.contains(writer)
                    && (is_playing(writer) || bot_host.is_none_or(|it| !is_playing(&it)))
            }
        };
        writers[seat] =
            owner.and_then(|owner| owner.1.here()).or(writers[seat].filter(may_stay)).or(bot_host);
    }
    Assignment { voters, writers }
}

/// Everyone who is not out votes. One who is out may break a tie, since the others are then still a
/// majority without them.
fn voters(now: &Assignment, members: &[Standing], living: SeatMask) -> Vec<Instance> {
    let (mut voters, mut knocked_out) = (Vec::new(), Vec::new());
    for (number, member) in (0..).zip(members) {
        match member.presence {
            _ if member.seats & living == 0 => knocked_out.extend(member.here()),
            Presence::Unsure if !member.is_leaving => voters.extend(now.voter(number)),
            _ => voters.extend(member.here()),
        }
    }
    if voters.len() % 2 == 0 {
        voters.extend(knocked_out.into_iter().min_by_key(|it| !now.voters.contains(it)));
        voters.sort_by_key(|voter| voter.member);
    }
    voters
}

#[cfg(test)]
mod tests {
    use super::*;

    fn instance(member: u8) -> Instance {
        Instance { member, incarnation: 0 }
    }

    /// A letter for each person: `p` plays, `o` is out, `?` is unsure and `x` is lost. The other
    /// seats have bots, which the first person runs. It gives the voters and each seat's writer.
    fn after(people: &str) -> (Vec<u8>, String) {
        let count = people.len() as u8;
        let now = Assignment {
            voters: (0..count).map(instance).collect(),
            writers: std::array::from_fn(|seat| {
                Some(instance(Some(seat as u8).filter(|&it| it < count).unwrap_or(0)))
            }),
        };
        let standing = |(member, letter)| {
            let presence = match letter {
                '?' => Presence::Unsure,
                'x' => Presence::Lost,
                _ => Presence::Here(instance(member)),
            };
            Standing { seats: 1 << member, presence, is_leaving: false }
        };
        let out: u8 = people.match_indices('o').map(|it| 1 << it.0).sum();
        let living = 0b11_1111 & !out;
        let next = wanted(
            &now,
            &Vec::from_iter((0..).zip(people.chars()).map(standing)),
            Progress { in_play: living, living, is_ending: false, is_over: false },
        );
        let writers =
            next.writers.iter().map(|it| it.map_or('-', |it| char::from(b'0' + it.member)));
        (next.voters.iter().map(|voter| voter.member).collect(), writers.collect())
    }

    #[test]
    fn a_short_absence_changes_nothing_and_a_long_one_hands_seats_to_a_bot() {
        assert_eq!(after("?pp"), (vec![0, 1, 2], "012000".into()));
        assert_eq!(after("xpp"), (vec![1, 2], "112111".into()));
    }

    #[test]
    fn those_who_are_out_run_no_bot_and_are_never_needed_for_a_majority() {
        assert_eq!(after("op"), (vec![1], "011111".into()));
        assert_eq!(after("oooopp"), (vec![0, 4, 5], "012345".into()));
        assert_eq!(after("oo"), (vec![], "------".into()));
    }

    #[test]
    fn the_match_is_never_left_to_someone_who_is_not_there() {
        assert_eq!(after("oo?"), (vec![0, 1, 2], "012000".into()));
    }
}
