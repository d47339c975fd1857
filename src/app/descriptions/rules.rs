//! The rules that a room's owner can change: each one's name, how its value reads, and how it steps.

use stackmates_sim::{
    Draw, FPS, GameMode, Item, ItemKind, Preset, Rules, Scoring, Targeting, WAVE_SECONDS,
};

use super::modes::mode_look;
use crate::app::times::clock_time;
use crate::app::ui::cycled;
use crate::locale::{Strings, Text};

const TIMES_S: [Option<u32>; 11] = [
    None,
    Some(30),
    Some(60),
    Some(120),
    Some(180),
    Some(240),
    Some(300),
    Some(420),
    Some(600),
    Some(900),
    Some(1800),
];

const GOALS: [u16; 8] = [5, 10, 18, 25, 40, 60, 100, 200];
const WAVES: [u32; 7] = [3, 6, 9, 12, 15, 20, 30];
const MESSES: [u8; 5] = [0, 25, 50, 75, 100];
const DELAYS: [u16; 6] = [0, 30, 60, 120, 180, 300];

pub struct Rule {
    pub label: Text,
    /// Returns the value in words, given the rules as they are played.
    pub shown: fn(&Strings, &Rules) -> String,
    /// Changes the rule by a step of -1 or 1.
    pub step: fn(&mut Rules, i32),
    /// Whether the rule has only two values.
    pub is_switch: bool,
}

macro_rules! number {
    ($label:ident, $field:ident, $range:expr) => {
        Rule {
            label: Text::$label,
            shown: |_, rules| rules.$field.to_string(),
            step: |rules, step| {
                let stepped = rules.$field.saturating_add_signed(step as i8);
                rules.$field = stepped.clamp(*$range.start(), *$range.end());
            },
            is_switch: false,
        }
    };
}

macro_rules! choice {
    ($label:ident, $field:ident, $($value:expr => $text:ident),+) => {
        Rule {
            label: Text::$label,
            shown: |strings, rules| {
                let chosen = [$(($value, Text::$text)),+].into_iter().find(|it| it.0 == rules.$field);
                chosen.map(|chosen| strings.get(chosen.1)).unwrap_or_default()
            },
            step: |rules, step| rules.$field = cycled(&[$($value),+], rules.$field, step),
            is_switch: [$(Text::$text),+].len() == 2,
        }
    };
}

macro_rules! switch {
    ($label:ident, $field:ident) => {
        choice!($label, $field, false => ValueOff, true => ValueOn)
    };
}

const LIVES: Rule = number!(RuleLives, lives, Rules::LIVES);
const TIME_LIMIT: Rule = Rule {
    label: Text::RuleTimeLimit,
    shown: |strings, rules| strings.time_or_off(rules.time_limit_s),
    step: |rules, step| rules.time_limit_s = cycled(&TIMES_S, rules.time_limit_s, step),
    is_switch: false,
};
const GOAL: Rule = Rule {
    label: Text::RuleGoal,
    shown: |_, rules| rules.line_goal.unwrap_or(0).to_string(),
    step: |rules, step| rules.line_goal = Some(cycled(&GOALS, rules.line_goal.unwrap_or(0), step)),
    is_switch: false,
};

/// Returns the rules that are shown beside the card of `mode`.
pub fn rules_of(mode: GameMode) -> &'static [Rule] {
    const BATTLE: &[Rule] = &[LIVES, switch!(RuleBench, bench)];
    const COOP: &[Rule] = &[
        Rule { label: Text::RuleTeamLives, ..LIVES },
        Rule {
            label: Text::RuleWaves,
            shown: |_, rules| waves(rules).to_string(),
            step: |rules, step| {
                rules.time_limit_s = Some(cycled(&WAVES, waves(rules), step) * WAVE_SECONDS)
            },
            is_switch: false,
        },
    ];
    const TIMED: &[Rule] = &[Rule {
        label: Text::RuleDuration,
        step: |rules, step| rules.time_limit_s = cycled(&TIMES_S[1..], rules.time_limit_s, step),
        ..TIME_LIMIT
    }];
    match mode {
        GameMode::Coop => COOP,
        GameMode::Dig | GameMode::Lines => &[GOAL],
        GameMode::Timed => TIMED,
        _ => BATTLE,
    }
}

/// Returns how many waves co-op has under `rules`.
pub fn waves(rules: &Rules) -> u32 {
    rules.as_played().time_limit_s.unwrap_or(0).div_ceil(WAVE_SECONDS)
}

pub const GENERAL: &[Rule] = &[
    Rule {
        label: Text::RulePreset,
        shown: |strings, rules| strings.preset(rules.preset),
        step: |rules, step| {
            *rules = with_format_of(cycled(&Preset::ALL, rules.preset, step).into(), rules)
        },
        is_switch: false,
    },
    number!(RuleWidth, width, Rules::SIDES),
    number!(RuleHeight, height, Rules::SIDES),
    number!(RuleStartLevel, start_level, Rules::LEVELS),
    TIME_LIMIT,
    Rule {
        label: Text::RuleSuddenDeath,
        shown: |strings, rules| strings.time_or_off(rules.sudden_death.map(|it| it.from_s)),
        step: |rules, step| match cycled(&TIMES_S, rules.sudden_death.map(|it| it.from_s), step) {
            Some(from_s) => rules.sudden_death.get_or_insert_default().from_s = from_s,
            None => rules.sudden_death = None,
        },
        is_switch: false,
    },
];

pub const ATTACKS: &[Rule] = &[
    switch!(RuleGarbage, garbage),
    number!(RuleRiseLimit, rise_limit, 1..=20),
    switch!(RuleBalanceTeams, balance_teams),
    Rule {
        label: Text::RuleMess,
        shown: |_, rules| format!("{}%", rules.garbage_mess),
        step: |rules, step| rules.garbage_mess = cycled(&MESSES, rules.garbage_mess, step),
        is_switch: false,
    },
    Rule {
        label: Text::RuleDelay,
        shown: |strings, rules| match rules.garbage_delay_frames {
            0 => strings.get(Text::ValueOff),
            frames => strings.with(Text::StatSeconds, f32::from(frames) / FPS as f32),
        },
        step: |rules, step| {
            rules.garbage_delay_frames =
                cycled(&DELAYS, rules.as_played().garbage_delay_frames, step)
        },
        is_switch: false,
    },
    choice!(RuleTargeting, targeting, Targeting::InTurn => TargetingInTurn, Targeting::Attacker => TargetingAttacker, Targeting::Leader => TargetingLeader),
];

pub const PIECES: &[Rule] = &[
    choice!(RuleDraw, draw, Draw::Bag => DrawBag, Draw::Uniform => DrawUniform, Draw::TurnedShapes => DrawTurned),
    number!(RulePreview, preview, 0..=5),
    switch!(RuleHold, hold),
    switch!(RuleGhost, ghost),
    switch!(RuleKicks, kicks),
    switch!(RuleHalfTurn, half_turn),
    Rule {
        label: Text::RuleSpins,
        shown: |strings, rules| match (rules.spins, rules.all_spins) {
            (false, _) => strings.get(Text::ValueOff),
            (true, all) => strings.get(if all { Text::SpinsAll } else { Text::SpinsT }),
        },
        step: |rules, step| {
            let choices = [(false, false), (true, false), (true, true)];
            (rules.spins, rules.all_spins) = cycled(&choices, (rules.spins, rules.all_spins), step);
        },
        is_switch: false,
    },
    choice!(RuleLock, lock, Rules::from(Preset::Modern).lock => LockTimed, Rules::from(Preset::Classic).lock => LockGravity),
];

pub const EARNING: &[Rule] = &[
    switch!(RuleStrictTop, strict_top),
    choice!(RuleScoring, scoring, Scoring::Squared => ScoringSquared, Scoring::PerLine => ScoringPerLine),
    number!(RuleItemLines, item_min_lines, 1..=4),
    number!(RuleItemSlots, item_slots, 1..=Rules::MAX_ITEM_SLOTS),
];

/// Returns `rules` with the mode, the size and the times of `other`, which no preset sets apart.
pub fn with_format_of(rules: Rules, other: &Rules) -> Rules {
    rules.with(|it| {
        (it.mode, it.lives, it.bench) = (other.mode, other.lives, other.bench);
        it.line_goal = other.line_goal;
        (it.width, it.height) = (other.width, other.height);
        (it.time_limit_s, it.sudden_death) = (other.time_limit_s, other.sudden_death);
    })
}

impl Strings {
    /// Returns the name and the value of every rule.
    pub fn rule_values(&self, rules: &Rules) -> Vec<[String; 2]> {
        let rules = &rules.as_played();
        let listed =
            [rules_of(rules.mode), GENERAL, ATTACKS, PIECES, EARNING].into_iter().flatten();
        let weights =
            ItemKind::ALL.map(|kind| [self.item(Item::new(kind, 0)), self.weight(rules, kind)]);
        listed
            .map(|rule| [self.get(rule.label), (rule.shown)(self, rules)])
            .chain(weights)
            .collect()
    }

    pub fn weight(&self, rules: &Rules, kind: ItemKind) -> String {
        match rules.item_weights.get(kind) {
            0 => self.get(Text::ValueOff),
            weight => weight.to_string(),
        }
    }

    /// Returns the mode, the preset and the few rules that matter most, in one line.
    pub fn rules_summary(&self, chosen: &Rules) -> String {
        let (rules, preset) = (chosen.as_played(), self.preset(chosen.preset));
        let is_changed = with_format_of(chosen.preset.into(), chosen) != *chosen;
        let kinds =
            ItemKind::ALL.into_iter().filter(|&kind| rules.item_weights.get(kind) > 0).count();
        let (is_battle, is_coop) = (rules.mode == GameMode::Battle, rules.mode == GameMode::Coop);
        let time_limit = rules.time_limit_s.filter(|_| !is_coop);
        let parts = [
            Some(self.get(mode_look(rules.mode).name)),
            (rules.mode.has_lives() && rules.lives > 1)
                .then(|| self.with(Text::SummaryLives, rules.lives)),
            is_coop.then(|| self.with(Text::SummaryWaves, waves(&rules))),
            rules.line_goal.map(|goal| self.with(Text::SummaryGoal, goal)),
            Some(if is_changed { self.with(Text::SummaryChanged, preset) } else { preset }),
            Some(format!("{}×{}", rules.width, rules.height)),
            is_battle.then(|| self.with(Text::SummaryItems, kinds)),
            time_limit.map(|limit| self.with(Text::SummaryTimeLimit, clock_time(limit * FPS))),
            rules
                .sudden_death
                .filter(|rule| rules.time_limit_s.is_none_or(|limit| rule.from_s < limit))
                .map(|rule| self.with(Text::SummarySuddenDeath, clock_time(rule.from_s * FPS))),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub fn series_length(&self, first_to: u8) -> String {
        if first_to > 1 {
            self.with(Text::SummaryFirstTo, first_to)
        } else {
            self.get(Text::SeriesOff)
        }
    }

    fn time_or_off(&self, seconds: Option<u32>) -> String {
        seconds.map_or(self.get(Text::ValueOff), |seconds| clock_time(seconds * FPS))
    }
}
