//! Takes the splits of a sprint, and plays the replay of the best one beside it.

use stackmates_replay::Log;
use stackmates_sim::{Frame, Game};

use crate::modes::Mode;
use crate::store::{DataDir, Score, open_replay};

/// The lines from one split to the next.
const SPLIT_LINES: u32 = 10;

/// Plays a log, and notes when it passes each split.
struct Run {
    game: Game,
    splits: Vec<Frame>,
}

impl Run {
    fn new(log: &Log) -> Self {
        Self { game: Game::new(&log.header().setup), splits: Vec::new() }
    }

    /// Plays on until `frames` have been played, or `log` ends.
    fn follow(&mut self, log: &Log, frames: Frame) {
        for entry in log.entries().iter().take(frames as usize).skip(self.game.frame() as usize) {
            entry.play(&mut self.game, drop);
            let passed = self.game.boards()[0].lines() / SPLIT_LINES;
            self.splits.resize(passed as usize, self.game.clock());
        }
    }
}

/// An earlier run, played in step with the game that is on.
struct Ghost {
    log: Log,
    run: Run,
    /// The splits of the whole run, since a player who is ahead needs them early.
    splits: Vec<Frame>,
}

impl Ghost {
    fn load(score: &Score, mode: Mode, data: &DataDir) -> Option<Self> {
        let log = open_replay(&data.replay(score.replay.as_ref()?), Log::read);
        let log = log.inspect_err(|error| tracing::warn!("a run cannot be raced: {error}")).ok()?;
        // A file that was cut short or replaced still reads.
        if Mode::of_game(&log.header().setup) != Some(mode) || log.game().clock() != score.frames {
            return None;
        }
        let mut whole = Run::new(&log);
        whole.follow(&log, log.frames());
        Some(Self { run: Run::new(&log), splits: whole.splits, log })
    }
}

pub struct Race {
    own: Run,
    ghost: Option<Ghost>,
    is_best_missing: bool,
}

/// The times at which two runs passed one count of lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub lines: u32,
    pub own: Option<Frame>,
    pub ghost: Option<Frame>,
}

impl Split {
    /// Returns by how many frames the player was behind, which is negative if they were ahead.
    pub fn gap(self) -> Option<i32> {
        Some(self.own? as i32 - self.ghost? as i32)
    }
}

pub struct RaceSnapshot {
    /// Every split up to the goal, whether or not it has been reached.
    pub splits: Vec<Split>,
    /// The raced run as it was at this time, and its final time.
    pub ghost: Option<(Game, Frame)>,
    /// Whether the best run was to be raced, but its replay is gone or unreadable.
    pub is_best_missing: bool,
}

impl Race {
    /// Starts the race of the game in `log` against the first of `rivals` whose replay plays.
    pub fn new(log: &Log, mode: Mode, rivals: &[Score], data: &DataDir) -> Self {
        let mut ghosts = rivals.iter().map(|score| Ghost::load(score, mode, data));
        let best = ghosts.next();
        let is_best_missing = matches!(best, Some(None));
        let ghost = best.into_iter().chain(ghosts).flatten().next();
        Self { own: Run::new(log), ghost, is_best_missing }
    }

    /// Catches up with `log`, the game that is on. The splits are taken from it, so that they are
    /// exact, and a resumed game has its earlier ones.
    pub fn advance(&mut self, log: &Log) -> RaceSnapshot {
        self.own.follow(log, log.frames());
        if let Some(ghost) = &mut self.ghost {
            ghost.run.follow(&ghost.log, log.frames());
        }
        let (ghost, goal) = (self.ghost.as_ref(), log.game().rules().line_goal.unwrap_or(0));
        let split = |index: u32| Split {
            lines: (index + 1) * SPLIT_LINES,
            own: self.own.splits.get(index as usize).copied(),
            ghost: ghost.and_then(|it| it.splits.get(index as usize).copied()),
        };
        RaceSnapshot {
            splits: (0..u32::from(goal) / SPLIT_LINES).map(split).collect(),
            ghost: ghost.map(|it| (it.run.game.clone(), it.log.game().clock())),
            is_best_missing: self.is_best_missing,
        }
    }
}
