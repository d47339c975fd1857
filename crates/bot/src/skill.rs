//! The difficulty levels, and the parameters that distinguish them.

use serde::{Deserialize, Serialize};

use super::weights::Weights;
use stackmates_sim::{Draw, FPS, Frame, Rules};

/// How well and how fast a bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// Half a piece a second, with a beginner's mistakes.
    Easy,
    /// 1.5 pieces a second, on a clean stack.
    #[default]
    Normal,
    /// 2.7 pieces a second, with spins and back-to-back clears.
    Hard,
}

/// The parameters of a bot's play. Each [`Level`] has its own set.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    pub(super) weights: Weights,
    /// The search budget for each piece. All placements of the falling and the held piece are
    /// evaluated even if that exceeds it.
    pub(super) nodes: i32,
    /// Whether a whole search runs in the frame after its piece appears. It then knows one more
    /// piece, and newer garbage, than a search that is spread over the frames before.
    pub(super) thinks_at_once: bool,
    /// The number of upcoming pieces that the bot plans for.
    pub(super) preview: usize,
    pub(super) holds: bool,
    pub(super) tucks: bool,
    pub(super) spins: bool,
    /// The upper bound of the random error in a placement's score.
    pub(super) noise: usize,
    /// The percentage of pieces that are dropped one column off.
    pub(super) misdrop_percent: usize,
    /// Whether the bot presses keys faster when gravity demands it.
    pub(super) hurries: bool,
    pub(super) frames_per_piece: Frame,
    pub(super) frames_per_key: Frame,
    /// The delay between a new piece and the first key.
    pub(super) reaction_frames: Frame,
    /// The frames between two decisions about targets and items.
    pub(super) tactics_frames: Frame,
    /// Whether the bot gives help and items to its teammates in co-op.
    pub(super) helps: bool,
}

impl Skill {
    /// The largest budget for a piece. The search's transposition table can index no more.
    pub const MAX_NODES: i32 = 2_000_000;
    /// The most nodes that a bot searches in one frame, unless the match waits for it.
    pub(super) const NODES_PER_FRAME: i32 = 500;

    const EASY: Self = Self {
        weights: Weights::NAIVE,
        nodes: 0,
        thinks_at_once: false,
        preview: 0,
        holds: false,
        tucks: false,
        spins: false,
        noise: 150,
        misdrop_percent: 7,
        hurries: false,
        frames_per_piece: 120,
        frames_per_key: 12,
        reaction_frames: 28,
        tactics_frames: 2 * FPS,
        helps: true,
    };

    const NORMAL: Self = Self {
        weights: Weights::STEADY,
        nodes: 160,
        preview: 1,
        holds: true,
        tucks: true,
        noise: 12,
        misdrop_percent: 0,
        hurries: true,
        frames_per_piece: 40,
        frames_per_key: 5,
        reaction_frames: 10,
        tactics_frames: FPS,
        ..Self::EASY
    };

    pub(super) const HARD: Self = Self {
        weights: Weights::AGGRESSIVE,
        nodes: 20 * Self::NODES_PER_FRAME,
        preview: 5,
        spins: true,
        noise: 2,
        frames_per_piece: 22,
        frames_per_key: 2,
        reaction_frames: 1,
        tactics_frames: FPS / 3,
        ..Self::NORMAL
    };

    /// The speed of `hard` with almost no search, for tests that play thousands of matches.
    pub const BRISK: Self = Self {
        weights: Weights::CAREFUL,
        nodes: 0,
        frames_per_piece: Self::HARD.frames_per_piece,
        frames_per_key: Self::HARD.frames_per_key,
        reaction_frames: 4,
        ..Self::NORMAL
    };

    /// Returns this skill for a bot that keeps all help for itself in co-op, to measure what
    /// helping is worth.
    pub fn selfish(self) -> Self {
        Self { helps: false, ..self }
    }

    /// Returns this skill for a match that waits while the bot thinks. The bot searches `nodes` for
    /// each piece, up to [`Self::MAX_NODES`], all in one frame. Its keys keep their pace.
    pub fn thinking_at_once(self, nodes: i32) -> Self {
        Self { nodes: nodes.clamp(0, Self::MAX_NODES), thinks_at_once: true, ..self }
    }

    /// Returns the most nodes to search in one frame.
    pub(super) fn nodes_per_frame(&self) -> i32 {
        // A search may overrun its budget, to finish the position that it is expanding.
        if self.thinks_at_once { 2 * Self::MAX_NODES } else { Self::NODES_PER_FRAME }
    }

    /// Returns the weights that suit `rules`. `spins` is whether the search will look for T-spins.
    pub(super) fn weights_for(&self, rules: &Rules, spins: bool) -> Weights {
        let can_wait_for_a_piece = rules.hold && rules.draw == Draw::Bag;
        match self.weights {
            // Only lines count in a race, and a well that waits for an I covers a dig's holes.
            Weights::AGGRESSIVE | Weights::STEADY if rules.mode.is_race() => Weights::CAREFUL,
            Weights::AGGRESSIVE if spins => Weights::AGGRESSIVE,
            Weights::AGGRESSIVE | Weights::STEADY if can_wait_for_a_piece => Weights::STEADY,
            // `hard` reaches the deadly levels first, so it has to win with items before then.
            Weights::AGGRESSIVE if rules.has_items() => Weights::STEADY,
            Weights::AGGRESSIVE | Weights::STEADY => Weights::CAREFUL,
            other => other,
        }
    }

    /// Returns the frame from which to time the next drop, after a drop `planned` for one frame
    /// happened `now`. The bot makes up for a late drop by at most a third of a piece's time, and
    /// does not wait longer after an early one.
    pub(super) fn drop_baseline(&self, planned: Frame, now: Frame) -> Frame {
        planned.clamp(now.saturating_sub(self.frames_per_piece / 3), now)
    }
}

impl Level {
    /// Every level, from the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Returns the name used in flags and translations.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    /// Returns the parameters of this level.
    pub fn skill(self) -> Skill {
        match self {
            Self::Easy => Skill::EASY,
            Self::Normal => Skill::NORMAL,
            Self::Hard => Skill::HARD,
        }
    }
}
