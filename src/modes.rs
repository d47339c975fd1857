//! The solo modes. Each is one entry of [`MODES`], and the rest of the game reads that entry.

use std::cmp::Reverse;

use stackmates_sim::{Frame, GameMode, ItemWeights, Preset, Rules, Setup};

use crate::day::Day;
use crate::locale::Text;

/// The modes, in the order of their tabs.
pub static MODES: &[ModeDefinition] = &[
    ModeDefinition {
        name: "marathon",
        title: Text::ModeMarathon,
        about: Text::ModeMarathonAbout,
        rules: || alone(Preset::Modern),
        goal: Goal::Survive,
        ranking: Ranking::HighestScore,
        options: &[ModeOption::StartLevel],
    },
    ModeDefinition {
        name: "sprint",
        title: Text::ModeSprint,
        about: Text::ModeSprintAbout,
        rules: || alone(Preset::Modern).with(|rules| rules.lines_per_level = u8::MAX),
        goal: Goal::Lines(40),
        ranking: Ranking::FastestFinish,
        options: &[],
    },
    ModeDefinition {
        name: "score-attack",
        title: Text::ModeScoreAttack,
        about: Text::ModeScoreAttackAbout,
        rules: || alone(Preset::Modern),
        goal: Goal::Seconds(120),
        ranking: Ranking::HighestScore,
        options: &[],
    },
    ModeDefinition {
        name: "classic",
        title: Text::PresetClassic,
        about: Text::ModeClassicAbout,
        rules: || alone(Preset::Classic).with(|rules| rules.strict_top = true),
        goal: Goal::Survive,
        ranking: Ranking::HighestScore,
        options: &[ModeOption::Speed, ModeOption::BoardSize, ModeOption::Draw, ModeOption::Scoring],
    },
    ModeDefinition {
        name: "dig",
        title: Text::ModeDig,
        about: Text::ModeDigAbout,
        rules: || steady(GameMode::Dig, 1),
        goal: Goal::Rows(18),
        ranking: Ranking::FastestFinish,
        options: &[ModeOption::Rows],
    },
    ModeDefinition {
        name: "survival",
        title: Text::ModeSurvival,
        about: Text::ModeSurvivalAbout,
        // Rows rise only when a piece locks, so slow pieces would reward doing nothing.
        rules: || steady(GameMode::Coop, 5),
        // Without a limit, the waves would end after the twelfth.
        goal: Goal::Seconds(*Rules::SECONDS.end()),
        ranking: Ranking::LongestTime,
        options: &[],
    },
    ModeDefinition {
        name: DAILY,
        title: Text::ModeDaily,
        about: Text::ModeDailyAbout,
        rules: || steady(GameMode::Coop, 3),
        goal: Goal::Seconds(180),
        ranking: Ranking::HighestScore,
        options: &[],
    },
];

/// The name of the mode whose seed comes from the date.
const DAILY: &str = "daily";

/// Returns the rules of `preset` without what only makes sense against opponents.
fn alone(preset: Preset) -> Rules {
    Rules::from(preset).with(|rules| {
        (rules.garbage, rules.sudden_death) = (false, None);
        rules.item_weights = ItemWeights::default();
    })
}

/// Returns the rules of a room's `mode` for one player, with one life and a speed that stays.
fn steady(mode: GameMode, level: u8) -> Rules {
    alone(Preset::Modern)
        .in_mode(mode)
        .with(|rules| (rules.lives, rules.start_level, rules.lines_per_level) = (1, level, u8::MAX))
}

pub struct ModeDefinition {
    /// The mode's name in `scores.json`. It must never change.
    pub name: &'static str,
    pub title: Text,
    /// The sentence under the mode's tab.
    pub about: Text,
    /// Returns the rules before the goal and the player's options are applied. A replay is matched
    /// to its mode by its rules, so no two modes may end up with the same.
    rules: fn() -> Rules,
    goal: Goal,
    pub ranking: Ranking,
    /// What the player may choose. Each combination has best scores of its own.
    pub options: &'static [ModeOption],
}

/// What ends a game, apart from reaching the top.
#[derive(Clone, Copy)]
enum Goal {
    Survive,
    Lines(u16),
    /// The garbage rows to dig through.
    Rows(u16),
    Seconds(u32),
}

/// What makes one game better than another.
#[derive(Clone, Copy)]
pub enum Ranking {
    HighestScore,
    /// Only a game that reaches its goal of lines counts.
    FastestFinish,
    /// Only a game that clears a line counts.
    LongestTime,
}

/// A choice that a mode leaves to the player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ModeOption {
    StartLevel,
    /// The starting level, as one of five speeds.
    Speed,
    BoardSize,
    Draw,
    Scoring,
    /// The garbage rows to dig through.
    Rows,
}

/// A mode together with the options that the player has chosen for it.
#[derive(Clone, Copy)]
pub struct Mode {
    pub definition: &'static ModeDefinition,
    rules: Rules,
    day: Option<Day>,
}

impl Mode {
    /// Returns the mode with its default options.
    pub fn new(definition: &'static ModeDefinition) -> Self {
        let rules = (definition.rules)().with(|rules| match definition.goal {
            Goal::Survive => {}
            Goal::Lines(lines) | Goal::Rows(lines) => rules.line_goal = Some(lines),
            Goal::Seconds(seconds) => rules.time_limit_s = Some(seconds),
        });
        Self { definition, rules: rules.as_played(), day: None }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        MODES.iter().map(Self::new)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|mode| mode.definition.name == name)
    }

    /// Returns the mode that has these rules, even if they are from an earlier release.
    pub fn of(rules: &Rules) -> Option<Self> {
        let mut candidates = Self::all().map(|mode| mode.with_options_of(rules));
        candidates.find(|mode| mode.rules == rules.upgraded())
    }

    /// Returns the mode that a game was played in, with its day if it was a daily challenge.
    pub fn of_game(setup: &Setup) -> Option<Self> {
        let mode = Self::of(setup.rules()).filter(|_| setup.entrants().len() == 1)?;
        if mode.is_daily() { Some(mode.on(Day::of_seed(setup.seed())?)) } else { Some(mode) }
    }

    /// Returns this mode as it is on `day`. Only the daily challenge depends on that.
    pub fn on(self, day: Day) -> Self {
        Self { day: self.is_daily().then_some(day), ..self }
    }

    /// Returns the day of a daily challenge, once [`Self::on`] has set it.
    pub fn day(&self) -> Option<Day> {
        self.day
    }

    pub fn is_daily(&self) -> bool {
        self.definition.name == DAILY
    }

    /// Returns whether a game has splits, and can be raced against the best one.
    pub fn has_splits(&self) -> bool {
        matches!(self.definition.goal, Goal::Lines(_))
    }

    /// Returns this mode with those values of `chosen` that it leaves to the player.
    pub fn with_options_of(mut self, chosen: &Rules) -> Self {
        let rules = &mut self.rules;
        for option in self.definition.options {
            match option {
                ModeOption::StartLevel | ModeOption::Speed => {
                    rules.start_level = chosen.start_level
                }
                ModeOption::BoardSize => {
                    (rules.width, rules.height) = (chosen.width, chosen.height)
                }
                ModeOption::Draw => rules.draw = chosen.draw,
                ModeOption::Scoring => rules.scoring = chosen.scoring,
                ModeOption::Rows => rules.line_goal = chosen.line_goal.or(rules.line_goal),
            }
        }
        self
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Returns a key that is higher for a better game, or `None` for a game that does not count.
    pub fn rank(&self, score: u32, lines: u32, frames: Frame) -> Option<(u32, Reverse<Frame>)> {
        match self.definition.ranking {
            Ranking::HighestScore => (score > 0).then_some((score, Reverse(0))),
            Ranking::FastestFinish => {
                (lines >= self.rules.line_goal?.into()).then_some((0, Reverse(frames)))
            }
            Ranking::LongestTime => (lines > 0).then_some((frames, Reverse(0))),
        }
    }
}

impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        (self.definition.name, self.day, &self.rules)
            == (other.definition.name, other.day, &other.rules)
    }
}

impl Eq for Mode {}

impl std::fmt::Debug for Mode {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.definition.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mode_has_its_own_name_and_rules_and_can_be_ranked() {
        for mode in Mode::all() {
            assert_eq!(mode.rules().check(), Ok(()), "{mode:?}");
            assert_eq!(Mode::named(mode.definition.name), Some(mode), "two modes share a name");
            assert_eq!(Mode::of(&mode.rules()), Some(mode), "two modes share their rules");
            assert!(mode.rank(1, u32::MAX, 1).is_some(), "{mode:?} needs a goal of lines");
        }
    }

    #[test]
    fn a_replay_from_before_a_rule_was_added_is_still_of_its_mode() {
        let sprint = Mode::named("sprint").unwrap();
        let older = sprint.rules().with(|rules| rules.rest_restarts_gravity = false);
        assert_eq!(Mode::of(&older), Some(sprint));
    }
}
