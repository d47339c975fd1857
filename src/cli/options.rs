//! Flags that several commands share.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use crate::bot::Level;
use crate::sim::{Preset, Rules, Team};

pub const CANNOT_PLAY: &str = "the outside bot cannot play";

#[derive(Args)]
pub struct RuleFlags {
    /// The rules of a new room or match
    #[arg(long, default_value = "party", ignore_case = true, value_parser = preset_parser())]
    rules: Preset,

    /// End the match after this long, and let the highest score win
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..=i64::from(*Rules::SECONDS.end())))]
    time_limit: Option<u32>,
}

impl RuleFlags {
    pub fn rules(&self) -> Rules {
        Rules { time_limit_s: self.time_limit, ..self.rules.into() }
    }
}

pub fn preset(name: &str) -> Option<Preset> {
    Preset::ALL.into_iter().find(|preset| preset.name().eq_ignore_ascii_case(name))
}

fn preset_parser() -> impl TypedValueParser<Value = Preset> {
    PossibleValuesParser::new(Preset::ALL.map(Preset::name))
        .try_map(|name| preset(&name).ok_or("no such rules"))
}

impl ValueEnum for Level {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(match self {
            Self::Easy => "Half a piece a second, with a beginner's mistakes",
            Self::Normal => "1.5 pieces a second, on a clean stack",
            Self::Hard => "2.7 pieces a second, with spins and back-to-back clears",
        }))
    }
}

pub fn team(name: &str) -> Result<Team, String> {
    let team = Team::ALL.into_iter().find(|team| team.name().eq_ignore_ascii_case(name));
    team.ok_or_else(|| format!("the teams are a, b, c and free, not {name:?}"))
}
