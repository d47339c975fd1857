//! The rules of a match, as data. A preset is only a set of values.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{FPS, Frame, GameMode, ItemKind, MAX_FRAMES, Targeting};

/// The most pieces that a preview shows.
pub(super) const MAX_PREVIEW: usize = 5;

/// A named set of default values for [`Rules`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Preset {
    /// Kicks, hold, garbage and every item.
    #[default]
    Party,
    /// Like `Party`, but without items.
    Modern,
    /// No kicks, hold or garbage, and five items.
    Classic,
}

impl Preset {
    /// Every preset.
    pub const ALL: [Self; 3] = [Self::Party, Self::Modern, Self::Classic];

    /// Returns the name used in flags, files and translations.
    pub fn name(self) -> &'static str {
        match self {
            Self::Party => "party",
            Self::Modern => "modern",
            Self::Classic => "classic",
        }
    }
}

/// The randomizer that picks pieces. Every board gets the same sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Draw {
    /// Shuffled bags that each hold the seven pieces once.
    Bag,
    /// Any of the seven pieces, with equal probability.
    Uniform,
    /// Any of the 19 distinct rotated shapes, with equal probability.
    TurnedShapes,
}

/// When a resting piece locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Lock {
    /// After a delay, which moving the piece restarts.
    Timed {
        /// The length of the delay.
        frames: u8,
        /// How often it restarts before the piece must reach a new lowest row.
        resets: u8,
    },
    /// When gravity cannot move it.
    Gravity,
}

/// The points for clearing x lines at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Scoring {
    /// 100·x².
    Squared,
    /// 100·x.
    PerLine,
}

/// The timing of sudden death: rows that cannot be cleared, which rise on every board late in a
/// match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SuddenDeath {
    /// The seconds until the first row rises.
    pub from_s: u32,
    /// The seconds between two rows.
    pub every_s: u32,
}

impl Default for SuddenDeath {
    fn default() -> Self {
        Self { from_s: 300, every_s: 10 }
    }
}

/// How often each item is drawn, relative to the others.
// Stored by name, so that old replays open when there are more kinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<ItemKind, u8>", into = "BTreeMap<ItemKind, u8>")]
pub struct ItemWeights([u8; ItemKind::COUNT]);

impl ItemWeights {
    /// Returns the weight of `kind`. A kind with weight 0 is never drawn.
    pub fn get(&self, kind: ItemKind) -> u8 {
        self.0[kind as usize]
    }

    /// Changes the weight of `kind`.
    pub fn set(&mut self, kind: ItemKind, weight: u8) {
        self.0[kind as usize] = weight;
    }

    /// Returns these weights with 0 for each kind that `keeps` rejects.
    pub(super) fn only(&self, keeps: impl Fn(ItemKind) -> bool) -> Self {
        Self(ItemKind::ALL.map(|kind| if keeps(kind) { self.get(kind) } else { 0 }))
    }

    /// Returns the sum of all weights.
    pub(crate) fn total(&self) -> usize {
        self.0.iter().copied().map(usize::from).sum()
    }

    /// Returns the kind that `roll` selects, where each kind covers as many values as its weight.
    /// Returns `None` if `roll` is not below the total.
    pub(super) fn kind_for(&self, roll: usize) -> Option<ItemKind> {
        let mut passed = 0;
        ItemKind::ALL.into_iter().find(|&kind| {
            passed += usize::from(self.get(kind));
            roll < passed
        })
    }
}

impl From<BTreeMap<ItemKind, u8>> for ItemWeights {
    fn from(weights: BTreeMap<ItemKind, u8>) -> Self {
        Self(ItemKind::ALL.map(|kind| weights.get(&kind).copied().unwrap_or(0)))
    }
}

impl From<ItemWeights> for BTreeMap<ItemKind, u8> {
    fn from(weights: ItemWeights) -> Self {
        ItemKind::ALL.into_iter().zip(weights.0).filter(|entry| entry.1 > 0).collect()
    }
}

/// Everything about a match that the room's owner can choose. Start from a [`Preset`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rules {
    /// The preset that these values started from. The simulation does not read it.
    pub preset: Preset,
    /// How the match is won. [`Self::in_mode`] also sets what usually goes with a mode.
    #[serde(default)]
    pub mode: GameMode,
    /// Each player's lives in a battle, or the whole team's in co-op, 1 to 5.
    #[serde(default = "one_life")]
    pub lives: u8,
    /// Whether a player with teammates plays on a small board once their lives are gone.
    #[serde(default)]
    pub bench: bool,
    /// The number of columns, 4 to 100.
    pub width: u8,
    /// The number of visible rows, 4 to 100.
    pub height: u8,
    /// Whether a blocked turn tries wall kicks.
    pub kicks: bool,
    /// Whether there is a half turn.
    pub half_turn: bool,
    /// How pieces are drawn.
    pub draw: Draw,
    /// The number of upcoming pieces shown, up to 5.
    pub preview: u8,
    /// Whether a piece can be held.
    pub hold: bool,
    /// Whether a ghost piece shows where the piece would land.
    pub ghost: bool,
    /// When a resting piece locks.
    pub lock: Lock,
    /// Whether a piece that slides off a ledge waits a whole gravity tick before it falls, under a
    /// timed lock. A replay that lacks this field was played with the rule off.
    #[serde(default)]
    pub rest_restarts_gravity: bool,
    /// The level at the start, 1 to 20.
    pub start_level: u8,
    /// The number of lines from one level to the next.
    pub lines_per_level: u8,
    /// What a clear scores.
    pub scoring: Scoring,
    /// Whether clears send garbage.
    pub garbage: bool,
    /// Whether T-spins count.
    pub spins: bool,
    /// Whether the other pieces can spin too, while `spins` is on.
    #[serde(default)]
    pub all_spins: bool,
    /// The chance in percent that the hole moves after each row of garbage.
    #[serde(default)]
    pub garbage_mess: u8,
    /// How long garbage waits before it can rise, up to 600 frames.
    #[serde(default)]
    pub garbage_delay_frames: u16,
    /// Whom a player attacks who has chosen no target.
    #[serde(default)]
    pub targeting: Targeting,
    /// The most waiting rows that rise after one piece.
    pub rise_limit: u8,
    /// Whether a smaller team's attack is scaled up by the ratio of team sizes.
    pub balance_teams: bool,
    /// Whether a seat's share of garbage also applies to the rows of an opponent's `add-rows`. A
    /// replay that lacks this field was played with the rule off.
    #[serde(default)]
    pub handicap_scales_items: bool,
    /// Whether a player is out as soon as a cell rests above the visible rows.
    pub strict_top: bool,
    /// The seconds after which the highest score wins.
    pub time_limit_s: Option<u32>,
    /// The lines of a race, for each player of a side. In a battle, the first team with a player
    /// who has cleared this many wins.
    #[serde(default)]
    pub line_goal: Option<u16>,
    /// When the floor starts to rise.
    pub sudden_death: Option<SuddenDeath>,
    /// How often each item is drawn.
    pub item_weights: ItemWeights,
    /// The smallest clear that earns an item. Each further line earns another.
    pub item_min_lines: u8,
    /// The most items held, up to 16.
    pub item_slots: u8,
    /// The seconds that `speed-up` and `slow-down` last.
    pub pace_s: u8,
    /// The levels that `speed-up` adds.
    pub speed_up_levels: u8,
    /// What `slow-down` divides the speed by.
    pub slow_down_divisor: u8,
    /// The most cells that `scatter` removes.
    pub scatter_cells: u8,
    /// The seconds that a shield lasts.
    pub shield_s: u8,
    /// Whether everything lands exactly 36 frames after it was sent, as in replays of format 1.
    #[serde(default = "as_in_format_1")]
    pub(crate) fixed_delivery: bool,
}

fn one_life() -> u8 {
    1
}

fn as_in_format_1() -> bool {
    true
}

impl From<Preset> for Rules {
    fn from(preset: Preset) -> Self {
        let party = Self {
            preset,
            mode: GameMode::Battle,
            lives: 1,
            bench: false,
            width: 10,
            height: 20,
            kicks: true,
            half_turn: true,
            draw: Draw::Bag,
            preview: 5,
            hold: true,
            ghost: true,
            lock: Lock::Timed { frames: 30, resets: 15 },
            rest_restarts_gravity: true,
            start_level: 1,
            lines_per_level: 10,
            scoring: Scoring::Squared,
            garbage: true,
            spins: true,
            all_spins: false,
            garbage_mess: 0,
            garbage_delay_frames: 0,
            targeting: Targeting::InTurn,
            rise_limit: 8,
            balance_teams: false,
            handicap_scales_items: true,
            strict_top: false,
            time_limit_s: None,
            line_goal: None,
            sudden_death: Some(SuddenDeath::default()),
            item_weights: ItemWeights(ItemKind::ALL.map(|kind| kind.definition().party_weight)),
            item_min_lines: 2,
            item_slots: 8,
            pace_s: 15,
            speed_up_levels: 8,
            slow_down_divisor: 4,
            scatter_cells: 10,
            shield_s: 20,
            fixed_delivery: false,
        };
        match preset {
            Preset::Party => party,
            Preset::Modern => Self { item_weights: ItemWeights::default(), ..party },
            Preset::Classic => Self {
                kicks: false,
                half_turn: false,
                draw: Draw::Uniform,
                preview: 1,
                hold: false,
                ghost: false,
                lock: Lock::Gravity,
                garbage: false,
                spins: false,
                item_weights: ItemWeights(
                    ItemKind::ALL.map(|kind| kind.definition().classic_weight),
                ),
                ..party
            },
        }
    }
}

/// A rule with a value outside its range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{rule} is {value}, but must be from {} to {}", .range.start(), .range.end())]
pub struct RulesError {
    rule: &'static str,
    value: u32,
    range: RangeInclusive<u32>,
}

pub(super) fn check_range<T: Into<u32> + Copy>(
    rule: &'static str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), RulesError> {
    let (value, range) = (value.into(), (*range.start()).into()..=(*range.end()).into());
    if range.contains(&value) { Ok(()) } else { Err(RulesError { rule, value, range }) }
}

impl Rules {
    /// Returns these rules after `change`. Other crates cannot use `..` to update this struct.
    pub fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    /// Returns whether these rules are from a replay of format 1, in which deliveries land on fixed frames.
    pub fn has_fixed_delivery(&self) -> bool {
        self.fixed_delivery
    }

    /// Returns the rules that this release gives for the same choices, which an old replay may lack.
    pub fn upgraded(&self) -> Self {
        Self {
            rest_restarts_gravity: true,
            handicap_scales_items: true,
            fixed_delivery: false,
            ..*self
        }
    }

    /// The allowed values of `width` and `height`.
    pub const SIDES: RangeInclusive<u8> = 4..=100;
    /// The allowed values of `lives`.
    pub const LIVES: RangeInclusive<u8> = 1..=5;
    /// The allowed levels.
    pub const LEVELS: RangeInclusive<u8> = 1..=20;
    /// The allowed values of the time limit and of the sudden-death times.
    pub const SECONDS: RangeInclusive<u32> = 1..=MAX_FRAMES / FPS;
    /// The largest allowed value of `item_slots`.
    pub const MAX_ITEM_SLOTS: u8 = 16;

    /// Returns an error for the first rule whose value is out of range.
    pub fn check(&self) -> Result<(), RulesError> {
        check_range("width", self.width, Self::SIDES)?;
        check_range("height", self.height, Self::SIDES)?;
        check_range("lives", self.lives, Self::LIVES)?;
        check_range("garbage_mess", self.garbage_mess, 0..=100)?;
        check_range("garbage_delay_frames", self.garbage_delay_frames, 0..=600)?;
        check_range("preview", self.preview, 0..=MAX_PREVIEW as u8)?;
        check_range("start_level", self.start_level, Self::LEVELS)?;
        check_range("item_min_lines", self.item_min_lines, 1..=4)?;
        check_range("item_slots", self.item_slots, 1..=Self::MAX_ITEM_SLOTS)?;
        for (rule, value) in [
            ("lines_per_level", self.lines_per_level),
            ("rise_limit", self.rise_limit),
            ("pace_s", self.pace_s),
            ("slow_down_divisor", self.slow_down_divisor),
            ("shield_s", self.shield_s),
        ] {
            check_range(rule, value, 1..=u8::MAX)?;
        }
        check_range("line_goal", self.line_goal.unwrap_or(1), 1..=u16::MAX)?;
        if let Some(limit) = self.time_limit_s {
            check_range("time_limit_s", limit, Self::SECONDS)?;
        }
        if let Some(SuddenDeath { from_s, every_s }) = self.sudden_death {
            check_range("sudden_death.from_s", from_s, Self::SECONDS)?;
            check_range("sudden_death.every_s", every_s, Self::SECONDS)?;
        }
        Ok(())
    }

    /// Returns whether any item can be drawn.
    pub fn has_items(&self) -> bool {
        self.item_weights.total() > 0
    }

    /// Returns the most frames that a board can play under these rules.
    pub fn frame_limit(&self) -> Frame {
        self.time_limit_s.map_or(MAX_FRAMES, |limit| limit * FPS)
    }

    /// Returns whether a sudden-death row rises once `clock` frames have been played.
    #[inline]
    pub(crate) fn floor_rises(&self, clock: Frame) -> bool {
        self.sudden_death.is_some_and(|rule| {
            let since = clock.checked_sub(rule.from_s * FPS);
            since.is_some_and(|since| since.is_multiple_of(rule.every_s * FPS))
        })
    }
}
