//! What a match adds to the player's record.

use super::results::verdict;
use crate::play::Match;
use crate::sim::Board;
use crate::store::{Played, Verdict};

/// This player's part in the match, if they have one that counts.
pub(super) fn played(live: &Match) -> Option<Played> {
    let (seat, log) = (live.own_seat().filter(|_| !live.is_unrecorded())?, live.log());
    let board = log.game().board(seat).filter(|_| log.frames() > 0)?;
    let is_beaten =
        board.allies().iter().filter_map(|ally| log.game().board(ally)).all(Board::is_out);
    let others = live.plan().setup.seats().iter().filter(|&other| other != seat);
    Some(Played {
        id: format!("{:016x}/{}", live.plan().id.0, seat.number()),
        started_at: log.header().recorded_at,
        verdict: match verdict(live, seat) {
            Verdict::Unfinished if is_beaten => Verdict::Loss,
            verdict => verdict,
        },
        preset: log.game().rules().preset,
        frames: log.game().clock(),
        score: board.score(),
        lines: board.lines(),
        items: log.stats().of(seat).items_used.iter().sum(),
        others: others.filter_map(|other| Some(live.plan().cast(other)?.name.clone())).collect(),
    })
}
