//! Flags that several commands share.

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::report::note;
use stackmates_bot::Level;
use stackmates_sim::{GameMode, Preset, Rules, Team};

pub const CANNOT_PLAY: &str = "the outside bot cannot play";

#[derive(Args)]
pub struct RuleFlags {
    /// The rules of a new room or match
    #[arg(long, default_value = "party", ignore_case = true, value_parser = preset_parser())]
    rules: Preset,

    /// How the match is won [default: battle]
    #[arg(long, ignore_case = true, value_parser = mode_parser())]
    mode: Option<GameMode>,

    /// Each player's lives in a battle, or the team's in co-op [default: 1, and 3 in co-op]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = lives)]
    lives: Option<u8>,

    /// End the match after this long, and let the side that is ahead win
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..=i64::from(*Rules::SECONDS.end())))]
    time_limit: Option<u32>,
}

impl RuleFlags {
    pub fn rules(&self) -> Rules {
        let mut rules = Rules::from(self.rules);
        // Without these flags, a command line keeps the results that it has always had.
        if self.mode.is_some() || self.lives.is_some() {
            rules = rules.for_new_room().in_mode(self.mode.unwrap_or_default());
        }
        rules.with(|it| {
            it.lives = self.lives.unwrap_or(it.lives);
            it.time_limit_s = self.time_limit.or(it.time_limit_s);
        })
    }

    /// Says so if a flag has no effect.
    pub fn note_unused(&self) {
        if let Some(mode) = self.mode.filter(|mode| !mode.has_lives() && self.lives.is_some()) {
            note(&format!(
                "--lives has no effect in {}, where a player always returns",
                mode.name()
            ));
        }
    }
}

fn lives(text: &str) -> Result<u8, String> {
    let (least, most) = Rules::LIVES.into_inner();
    let lives = text.parse().ok().filter(|lives| Rules::LIVES.contains(lives));
    lives.ok_or_else(|| format!("lives must be from {least} to {most}"))
}

fn mode_parser() -> impl TypedValueParser<Value = GameMode> {
    let described = |mode: GameMode| {
        PossibleValue::new(mode.name()).help(match mode {
            GameMode::Coop => "Everyone outlasts waves together, on shared lives",
            GameMode::Dig => "The first side through the same garbage wins",
            GameMode::Lines => "The first side to 40 lines a player wins",
            GameMode::Timed => "The most knock-outs in two minutes win",
            _ => "The last side with a life left wins",
        })
    };
    PossibleValuesParser::new(GameMode::ALL.map(described)).try_map(|name| {
        let mode = GameMode::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(&name));
        mode.ok_or("no such mode")
    })
}

pub fn preset(name: &str) -> Option<Preset> {
    Preset::ALL.into_iter().find(|preset| preset.name().eq_ignore_ascii_case(name))
}

fn preset_parser() -> impl TypedValueParser<Value = Preset> {
    PossibleValuesParser::new(Preset::ALL.map(Preset::name))
        .try_map(|name| preset(&name).ok_or("no such rules"))
}

pub fn level_parser() -> impl TypedValueParser<Value = Level> {
    let described = |level: Level| {
        PossibleValue::new(level.name()).help(match level {
            Level::Easy => "Half a piece a second, with a beginner's mistakes",
            Level::Normal => "1.5 pieces a second, on a clean stack",
            Level::Hard => "2.7 pieces a second, with spins and back-to-back clears",
        })
    };
    PossibleValuesParser::new(Level::ALL.map(described))
        .try_map(|name| level(&name).ok_or("no such level"))
}

pub fn level(name: &str) -> Option<Level> {
    Level::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name))
}

pub fn team(name: &str) -> Result<Team, String> {
    let team = Team::ALL.into_iter().find(|team| team.name().eq_ignore_ascii_case(name));
    team.ok_or_else(|| format!("the teams are a, b, c and free, not {name:?}"))
}
