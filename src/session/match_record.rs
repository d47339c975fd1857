//! Builds the entries that a match adds to the player's profile.

use std::time::Duration;

use crate::store::{Figures, MatchRecord, PastGame};
use crate::verdict::Verdict;
use stackmates_client::{End, Match};

/// Returns this player's part in the match, if they have one that counts. A match that has not
/// ended is one that they are leaving.
pub(super) fn record_of(current: &Match, now: Duration) -> Option<MatchRecord> {
    let (seat, log) = (current.own_seat().filter(|_| !current.is_unrecorded())?, current.log());
    // Leaving resigns, except for a player who is cut off and so cannot tell the others.
    let is_cut_off = current.stall(now).is_some_and(|stall| stall.time_left.is_some());
    let resigns = current.end().is_none() && !is_cut_off;
    let has_begun = log.frames() > 0 || resigns && !current.is_alone();
    let board = log.game().board(seat).filter(|_| has_begun)?;
    let mut allies = board.allies().iter().filter_map(|ally| log.game().board(ally));
    let is_beaten =
        allies.all(|ally| ally.is_out() || resigns && current.local_seats().contains(ally.seat()));
    let others = current.config().setup.seats().iter().filter(|&other| other != seat);
    Some(MatchRecord {
        id: format!("{:016x}/{}", current.config().id.0, seat.number()),
        started_at: log.header().recorded_at,
        verdict: match current.end() {
            Some(End::Decided) => Verdict::of(seat, log),
            _ if is_beaten => Verdict::Loss,
            _ => Verdict::Unfinished,
        },
        preset: log.game().rules().preset,
        frames: log.game().clock(),
        score: board.score(),
        lines: board.lines(),
        items: log.stats().of(seat).items_used.iter().sum(),
        others: others
            .filter_map(|other| Some(current.config().participant(other)?.name.clone()))
            .collect(),
    })
}

/// Returns this player's point for the history, if they have played the match to its end or theirs.
pub(super) fn past_game_of(current: &Match, figures: Figures) -> Option<PastGame> {
    let board = current.board(current.own_seat().filter(|_| !current.is_unrecorded())?)?;
    let started_at = current.log().header().recorded_at;
    (current.end() == Some(End::Decided) || board.is_out()).then_some(PastGame {
        started_at,
        is_solo: false,
        figures,
    })
}
