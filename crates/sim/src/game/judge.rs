//! How the sides stand, when a match is over, and who has won it.

use super::Game;
use crate::{Board, EndReason, GameMode, Outcome, SeatSet, wave_at};

/// What each wave that a co-op team outlasts adds to its score.
const WAVE_POINTS: u64 = 1000;

impl Game {
    fn boards_of(&self, seats: SeatSet) -> impl Iterator<Item = &Board> {
        self.boards.iter().filter(move |board| seats.contains(board.seat()))
    }

    /// Returns the total score of `seats`.
    pub fn score_of(&self, seats: SeatSet) -> u64 {
        self.boards_of(seats).map(|board| u64::from(board.score())).sum()
    }

    /// Returns how often `seats` have topped out an opponent who then played on.
    pub fn knock_outs_of(&self, seats: SeatSet) -> u32 {
        let caused =
            |board: &Board| seats.iter().map(|by| board.top_outs_caused_by(by)).sum::<u32>();
        self.boards.iter().map(caused).sum()
    }

    /// Returns the lines that `seats` have cleared in a race, and their goal.
    pub fn race_of(&self, seats: SeatSet) -> (u32, u32) {
        self.boards_of(seats).fold((0, 0), |(lines, goal), board| {
            (lines + board.race_lines(), goal + self.rules.race_share(board.entrant().handicap))
        })
    }

    /// Returns the lives that a co-op team has left. A handicap's extra lives are used first.
    pub fn team_lives(&self) -> u32 {
        let lost = |board: &Board| {
            board.top_outs().saturating_sub(board.entrant().handicap.extra_lives.into())
        };
        u32::from(self.rules.lives).saturating_sub(self.boards.iter().map(lost).sum())
    }

    /// Returns the wave of co-op that is on, or was when the time ran out.
    pub fn wave(&self) -> u32 {
        wave_at(self.clock.min(self.rules.frame_limit() - 1))
    }

    /// Returns a co-op team's shared score.
    pub fn team_score(&self) -> u64 {
        self.score_of(self.seats) + WAVE_POINTS * u64::from(wave_at(self.clock) - 1)
    }

    /// Returns the key by which sides are ranked when the time is up. The highest wins.
    pub fn merit_of(&self, side: SeatSet) -> [i64; 3] {
        let score = self.score_of(side) as i64;
        let lives = self.boards_of(side).map(|board| i64::from(board.lives())).sum();
        let top_outs: i64 = self.boards_of(side).map(|board| i64::from(board.top_outs())).sum();
        match self.rules.mode {
            GameMode::Battle if self.rules.lives > 1 => [lives, score, 0],
            GameMode::Battle | GameMode::Coop => [score, 0, 0],
            GameMode::Timed => [self.knock_outs_of(side).into(), -top_outs, score],
            GameMode::Dig | GameMode::Lines => {
                let (lines, goal) = self.race_of(side);
                [(i64::from(lines) << 32) / i64::from(goal.max(1)), 0, 0]
            }
        }
    }

    /// Returns whether `board` or its side has reached the goal of lines, if there is one.
    pub fn has_reached_goal(&self, board: &Board) -> bool {
        match self.rules.line_goal {
            None => false,
            Some(goal) if !self.rules.mode.is_race() => board.lines() >= goal.into(),
            Some(_) => matches!(self.race_of(board.allies()), (lines, goal) if lines >= goal),
        }
    }

    /// Returns the outcome and its reason, or `None` while the match goes on.
    pub(super) fn judge(&self) -> Option<(Outcome, EndReason)> {
        let finished = self.boards.iter().filter(|board| self.has_reached_goal(board));
        if let Some(outcome) = sole_winner(finished.map(Board::allies)) {
            return Some((outcome, EndReason::LineGoal));
        }
        let is_time_up = self.is_time_up();
        let standing = self.boards.iter().filter(|board| board.is_standing()).map(Board::allies);
        if self.rules.mode == GameMode::Coop {
            return match self.team_lives() == 0 || standing.count() == 0 {
                true => Some((Outcome::Loss, EndReason::KnockOut)),
                false => is_time_up.then_some((Outcome::Win(self.seats), EndReason::TimeUp)),
            };
        }
        let is_anyone_down = !self.boards.iter().all(Board::is_standing);
        // Without this check, a seat that plays alone would win at once as the last side standing.
        if !is_time_up && !is_anyone_down {
            return None;
        }
        match sole_winner(standing.clone()) {
            None => Some((Outcome::Draw, EndReason::KnockOut)),
            Some(Outcome::Win(side)) if is_anyone_down => {
                Some((Outcome::Win(side), EndReason::KnockOut))
            }
            Some(_) if is_time_up => {
                let best = standing.clone().map(|side| self.merit_of(side)).max()?;
                let outcome = sole_winner(standing.filter(|&side| self.merit_of(side) == best))?;
                Some((outcome, EndReason::TimeUp))
            }
            Some(_) => None,
        }
    }
}

/// Returns a win if `sides` are all the same, a draw if they differ, and `None` if there are none.
fn sole_winner(mut sides: impl Iterator<Item = SeatSet>) -> Option<Outcome> {
    let first = sides.next()?;
    Some(if sides.all(|side| side == first) { Outcome::Win(first) } else { Outcome::Draw })
}
