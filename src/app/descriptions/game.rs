//! The translated names of teams, items, controls, presets and the like.

use stackmates_bot::Level;
use stackmates_room::{Participant, Player, Tally};
use stackmates_sim::{Frame, Handicap, Item, Preset, Team};
use stackmates_text::Name;

use crate::app::item_looks::look;
use crate::app::times::{clock_time, exact_time};
use crate::controls::Control;
use crate::locale::{Strings, Text};
use crate::modes::{Mode, Ranking};
use crate::store::{CoopRecord, Score};

impl Strings {
    pub fn team(&self, team: Team) -> String {
        if team == Team::Free {
            self.get(Text::TeamFree)
        } else {
            self.with(Text::TeamNamed, team.name())
        }
    }

    pub fn short_team(&self, team: Team) -> String {
        if team == Team::Free { self.get(Text::TeamFreeShort) } else { self.team(team) }
    }

    pub fn level(&self, level: Level) -> String {
        self.get(match level {
            Level::Easy => Text::LevelEasy,
            Level::Normal => Text::LevelNormal,
            Level::Hard => Text::LevelHard,
        })
    }

    pub fn preset(&self, preset: Preset) -> String {
        self.get(match preset {
            Preset::Modern => Text::PresetModern,
            Preset::Classic => Text::PresetClassic,
            _ => Text::PresetParty,
        })
    }

    /// Returns the name of a solo mode, with the date of a daily challenge.
    pub fn mode(&self, mode: Mode) -> String {
        let title = self.get(mode.definition.title);
        mode.day().map_or(title.clone(), |day| format!("{title} {day}"))
    }

    pub fn lines_and_time(&self, score: &Score) -> String {
        self.format(
            Text::SoloFigures,
            &[("lines", score.lines.into()), ("time", clock_time(score.frames).into())],
        )
    }

    /// Returns the value by which a solo game is ranked, or the progress of an unfinished race.
    pub fn merit(&self, mode: Mode, (score, lines, frames): (u32, u32, Frame)) -> String {
        match (mode.definition.ranking, mode.rules().line_goal) {
            (Ranking::HighestScore, _) => score.to_string(),
            (Ranking::FastestFinish, Some(goal)) if mode.rank(score, lines, frames).is_none() => {
                self.format(Text::SoloProgress, &[("lines", lines.into()), ("goal", goal.into())])
            }
            (Ranking::FastestFinish | Ranking::LongestTime, _) => exact_time(frames),
        }
    }

    pub fn coop_record(&self, record: &CoopRecord) -> String {
        self.format(
            Text::CoopRecord,
            &[("score", record.score.into()), ("wave", record.wave.into())],
        )
    }

    pub fn control(&self, control: Control) -> String {
        self.get(match control {
            Control::UseOn(number) => return self.with(Text::ControlUseOn, number),
            Control::Left => Text::ControlLeft,
            Control::Right => Text::ControlRight,
            Control::SoftDrop => Text::ControlSoftDrop,
            Control::Drop => Text::ControlDrop,
            Control::DropOneRow => Text::ControlDropOneRow,
            Control::SonicDrop => Text::ControlSonicDrop,
            Control::Turn => Text::ControlTurn,
            Control::TurnCw => Text::ControlTurnCw,
            Control::TurnCcw => Text::ControlTurnCcw,
            Control::HalfTurn => Text::ControlHalfTurn,
            Control::Hold => Text::ControlHold,
            Control::Use => Text::ControlUseItem,
            Control::Discard => Text::ControlDiscardItem,
            Control::AimNext => Text::ControlAimNext,
            Control::AimPrevious => Text::ControlAimPrevious,
            Control::Chat => Text::ControlChat,
            Control::Pause => Text::ControlPause,
            Control::Restart => Text::ControlRestart,
            Control::Menu => Text::ControlMenu,
            Control::Network => Text::ControlNetwork,
            Control::Mute => Text::ControlMute,
            Control::Fullscreen => Text::ControlFullscreen,
        })
    }

    pub fn tally(&self, Tally { wins, losses, draws }: Tally) -> String {
        self.format(
            Text::ProfileTally,
            &[("wins", wins.into()), ("losses", losses.into()), ("draws", draws.into())],
        )
    }

    /// Returns a person's win-loss record, or a bot's level.
    pub fn standing(&self, participant: &Participant) -> String {
        match participant.player {
            Player::Bot(level) => self.with(Text::SeatBot, self.level(level)),
            Player::Person(..) | Player::Companion(_) => {
                participant.tally.map(|tally| self.tally(tally)).unwrap_or_default()
            }
        }
    }

    /// Returns a name for a player who has not chosen one. `random` is any random number.
    pub fn made_up_name(&self, random: usize) -> Name {
        let words = self.get(Text::MadeUpNames);
        let words: Vec<_> = words.split(' ').collect();
        let (word, number) = (words[random % words.len()], 10 + random / words.len() % 90);
        format!("{word}{number}").parse().expect("it is not blank")
    }

    pub fn item(&self, item: Item) -> String {
        self.with(look(item.kind).name, item.rows)
    }

    /// Returns a short text for each part of a handicap that differs from the default.
    pub fn handicap(&self, handicap: Handicap) -> Vec<String> {
        let Handicap {
            start_level,
            garbage_percent,
            items_for_singles,
            extra_lives,
            rows_per_minute,
            ..
        } = handicap;
        let level = start_level.map(|level| self.with(Text::HandicapShortLevel, level));
        let garbage = (garbage_percent != 100)
            .then(|| self.with(Text::HandicapShortGarbage, garbage_percent));
        let items = items_for_singles.then(|| self.get(Text::HandicapShortItems));
        let lives = (extra_lives > 0).then(|| self.with(Text::HandicapShortLives, extra_lives));
        let rows =
            (rows_per_minute > 0).then(|| self.with(Text::HandicapShortRows, rows_per_minute));
        [level, garbage, rows, items, lives].into_iter().flatten().collect()
    }
}
