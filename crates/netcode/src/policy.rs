//! Decides which roles the next epoch should assign. A mistake here can delay a match, but cannot
//! make peers disagree about it.

use crate::{Assignment, Instance, Progress, SEATS, SeatMask, seats_in};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Availability {
    /// The member answers, and holds the match so far.
    Available(Instance),
    /// The member is silent or still catching up. It keeps its roles, and gets no new ones.
    Unsure,
    /// The member has been away for so long that it loses its roles.
    Lost,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct MemberState {
    /// The seats of the people at this member's computer.
    pub seats: SeatMask,
    pub availability: Availability,
    pub is_leaving: bool,
}

impl MemberState {
    fn available(&self) -> Option<Instance> {
        if let Availability::Available(instance) = self.availability {
            Some(instance).filter(|_| !self.is_leaving)
        } else {
            None
        }
    }
}

/// Returns the roles that should replace `current`. `members` is in the order of member indices.
pub(crate) fn wanted(
    current: &Assignment,
    members: &[MemberState],
    progress: Progress,
) -> Assignment {
    let Progress { in_play, living, .. } = progress;
    if members.iter().all(|member| member.seats & in_play == 0) {
        return Assignment { voters: Vec::new(), writers: [None; SEATS] };
    }
    let voters = voters(current, members, living);
    let member_state = |instance: &Instance| members[usize::from(instance.member)];
    let is_here = |instance: &&Instance| member_state(instance).available() == Some(**instance);
    // Without an available majority, the new voters could neither make a frame safe nor hand over
    // again.
    if voters.iter().filter(is_here).count() * 2 <= voters.len() {
        return current.clone();
    }
    let is_playing = |instance: &Instance| member_state(instance).seats & living != 0;
    let bot_host = voters.iter().filter(is_here).min_by_key(|it| !is_playing(it)).copied();
    let mut writers = current.writers;
    for seat in seats_in(in_play) {
        let owner = (0..).zip(members).find(|(_, member)| member.seats >> seat & 1 == 1);
        let may_stay = |writer: &Instance| match member_state(writer).availability {
            Availability::Available(instance) if instance != *writer => false,
            Availability::Lost => false,
            _ if owner.is_some_and(|owner| owner.0 == writer.member) => true,
            // Someone who is out may put their phone away at any moment.
            _ => {
                voters.contains(writer)
                    && (is_playing(writer) || bot_host.is_none_or(|it| !is_playing(&it)))
            }
        };
        writers[seat] = owner
            .and_then(|owner| owner.1.available())
            .or(writers[seat].filter(may_stay))
            .or(bot_host);
    }
    Assignment { voters, writers }
}

/// Returns the next voters: every member who is not out. If their number is even, one member who is
/// out is added to break ties, since the others are still a majority without that vote.
fn voters(current: &Assignment, members: &[MemberState], living: SeatMask) -> Vec<Instance> {
    let (mut voters, mut knocked_out) = (Vec::new(), Vec::new());
    for (number, member) in (0..).zip(members) {
        match member.availability {
            _ if member.seats & living == 0 => knocked_out.extend(member.available()),
            Availability::Unsure if !member.is_leaving => voters.extend(current.voter(number)),
            _ => voters.extend(member.available()),
        }
    }
    if voters.len() % 2 == 0 {
        voters.extend(knocked_out.into_iter().min_by_key(|it| !current.voters.contains(it)));
        tiny_sort::stable::sort_by_key(&mut voters, |voter| voter.member);
    }
    voters
}

#[cfg(test)]
mod tests {
    use super::*;

    fn instance(member: u8) -> Instance {
        Instance { member, incarnation: 0 }
    }

    /// Returns the next voters and each seat's writer. `people` has a letter for each person: `p`
    /// plays, `o` is out, `?` is unsure and `x` is lost. The other seats have bots, which the first
    /// person runs.
    fn after(people: &str) -> (Vec<u8>, String) {
        let count = people.len() as u8;
        let current = Assignment {
            voters: (0..count).map(instance).collect(),
            writers: std::array::from_fn(|seat| {
                Some(instance(Some(seat as u8).filter(|&it| it < count).unwrap_or(0)))
            }),
        };
        let member_state = |(member, letter)| {
            let availability = match letter {
                '?' => Availability::Unsure,
                'x' => Availability::Lost,
                _ => Availability::Available(instance(member)),
            };
            MemberState { seats: 1 << member, availability, is_leaving: false }
        };
        let out: u8 = people.match_indices('o').map(|it| 1 << it.0).sum();
        let living = 0b11_1111 & !out;
        let next = wanted(
            &current,
            &Vec::from_iter((0..).zip(people.chars()).map(member_state)),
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
