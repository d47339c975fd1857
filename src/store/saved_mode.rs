//! Serializes a [`Mode`] for `scores.json`, as its name, its day and the options that the player can set.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use stackmates_sim::{Draw, Scoring};

use crate::day::Day;
use crate::modes::{Mode, ModeOption};

#[derive(Default, Serialize, Deserialize)]
struct SavedMode {
    mode: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    width: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    height: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    draw: Option<Draw>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scoring: Option<Scoring>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rows: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    day: Option<Day>,
}

pub fn serialize<S: Serializer>(mode: &Mode, serializer: S) -> Result<S::Ok, S::Error> {
    let (mut saved, rules) = (SavedMode::default(), mode.rules());
    (saved.mode, saved.day) = (mode.definition.name.into(), mode.day());
    for option in mode.definition.options {
        match option {
            ModeOption::StartLevel | ModeOption::Speed => saved.level = Some(rules.start_level),
            ModeOption::BoardSize => {
                (saved.width, saved.height) = (Some(rules.width), Some(rules.height))
            }
            ModeOption::Draw => saved.draw = Some(rules.draw),
            ModeOption::Scoring => saved.scoring = Some(rules.scoring),
            ModeOption::Rows => saved.rows = rules.line_goal,
        }
    }
    saved.serialize(serializer)
}

/// Reads a mode. A missing option takes its default, so a mode can gain options later.
pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Mode, D::Error> {
    let saved = SavedMode::deserialize(deserializer)?;
    let unknown = || serde::de::Error::custom(format!("unknown mode `{}`", saved.mode));
    let mode = Mode::named(&saved.mode).ok_or_else(unknown)?;
    let mode = saved.day.map_or(mode, |day| mode.on(day));
    Ok(mode.with_options_of(&mode.rules().with(|rules| {
        rules.start_level = saved.level.unwrap_or(rules.start_level);
        rules.width = saved.width.unwrap_or(rules.width);
        rules.height = saved.height.unwrap_or(rules.height);
        rules.draw = saved.draw.unwrap_or(rules.draw);
        rules.scoring = saved.scoring.unwrap_or(rules.scoring);
        rules.line_goal = saved.rows;
    })))
}
