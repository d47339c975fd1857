//! Says in a few words how a match ended, for the match, the results and the replays alike.

use macroquad::color::Color;
use stackmates_client::End;
use stackmates_replay::{CoopEnding, Ending, Header, Log};
use stackmates_sim::{EndReason, Frame, Game, GameMode, SeatSet, Team};

use crate::app::paint::theme;
use crate::app::ui::Ui;
use crate::locale::Text;
use crate::modes::{Mode, Ranking};
use crate::verdict::Verdict;

/// Returns the words for a recording, and their colour. `clock` is how long it lasted.
pub fn headline(ui: &Ui, header: &Header, ending: &Ending, clock: Frame) -> (String, Color) {
    let (strings, mode) = (ui.strings, Mode::of_game(&header.setup));
    let (text, color) = match (&ending.seats[..], winner(ui, ending)) {
        _ if ending.outcome.is_some() && ending.coop.is_some() && mode.is_none() => {
            let is_won = ending.winners().next().is_some();
            (coop_result(ui, ending), if is_won { theme::ACCENT } else { theme::TEXT })
        }
        ([alone], _) => match mode {
            Some(mode) if !matches!(mode.definition.ranking, Ranking::HighestScore) => {
                let lines = alone.dug.unwrap_or(alone.lines);
                (strings.merit(mode, (alone.score, lines, clock)), theme::TEXT)
            }
            _ => (strings.with(Text::EndSolo, alone.score), theme::TEXT),
        },
        (_, Some((name, color))) => (strings.with(Text::EndWin, name), color),
        _ if ending.outcome.is_none() => return (ui.tr(Text::EndCutShort), theme::DIM),
        _ => (ui.tr(Text::EndDraw), theme::TEXT),
    };
    match ending.outcome {
        Some(_) => (text, color),
        None => (format!("{} · {text}", ui.tr(Text::EndCutShort)), theme::DIM),
    }
}

/// How a match that has just been played ended for the people at this computer.
pub struct Conclusion {
    pub title: String,
    pub color: Color,
    pub reason: String,
}

impl Conclusion {
    pub fn new(ui: &Ui, end: End, log: &Log, local_seats: SeatSet) -> Self {
        let (title, color, reason) = match end {
            End::Desync(_) => (Text::EndDesync, theme::HARM, Text::EndWhyDesync),
            End::Abandoned => (Text::EndAbandoned, theme::DIM, Text::EndWhyAbandoned),
            End::Decided => return Self::of_decided(ui, log, local_seats),
        };
        Self { title: ui.tr(title), color, reason: ui.tr(reason) }
    }

    fn of_decided(ui: &Ui, log: &Log, local_seats: SeatSet) -> Self {
        let (game, ending) = (log.game(), log.ending());
        let all_have = |verdict| {
            !local_seats.is_empty()
                && local_seats.iter().all(|seat| Verdict::of(seat, log) == verdict)
        };
        let (title, color) = if all_have(Verdict::Win) {
            (ui.tr(Text::EndYouWin), theme::ACCENT)
        } else if all_have(Verdict::Loss) {
            (ui.tr(Text::EndYouLose), theme::HARM)
        } else {
            headline(ui, log.header(), &ending, game.clock())
        };
        let tied_seats = log.tied_seats();
        let reason = match (winner(ui, &ending), game.end_reason()) {
            _ if ending.coop.is_some() && local_seats.is_empty() => ui.tr(Text::GameCoop),
            _ if ending.coop.is_some() => coop_result(ui, &ending),
            (Some((name, _)), Some(EndReason::TimeUp)) if !is_won_on_points(game) => {
                ui.strings.with(Text::EndWhyAhead, name)
            }
            (Some((name, _)), Some(EndReason::TimeUp)) => ui.strings.with(Text::EndWhyTime, name),
            (Some((name, _)), Some(EndReason::LineGoal)) => {
                ui.strings.with(Text::EndWhyLines, name)
            }
            (Some((name, _)), _) => ui.strings.with(Text::EndWhyLast, name),
            (None, _) if tied_seats != log.header().setup.seats() => {
                let tied = log.header().setup.sides().into_iter().filter_map(|(team, seats)| {
                    let seat = seats.iter().find(|&seat| tied_seats.contains(seat))?;
                    Some(name_of_side(ui, team, log.header().name(seat)))
                });
                let names = Vec::from_iter(tied);
                ui.strings.with(Text::EndWhyTie, ui.strings.list(names.iter().map(String::as_str)))
            }
            (None, Some(EndReason::TimeUp)) => ui.tr(Text::EndWhyTimeDraw),
            (None, _) => ui.tr(Text::EndWhyDraw),
        };
        Self { title, color, reason }
    }
}

fn coop_result(ui: &Ui, ending: &Ending) -> String {
    let Some(CoopEnding { wave, score }) = ending.coop else { return String::new() };
    let text = if ending.winners().next().is_some() { Text::EndCoopWon } else { Text::EndCoopLost };
    ui.strings.format(text, &[("wave", wave.into()), ("score", score.into())])
}

/// Returns whether the score alone decides when the time is up.
fn is_won_on_points(game: &Game) -> bool {
    game.rules().mode == GameMode::Battle && game.rules().lives == 1
}

/// Returns the name and the colour of the winning team or free agent.
fn winner(ui: &Ui, ending: &Ending) -> Option<(String, Color)> {
    let winner = ending.winners().next()?;
    Some((name_of_side(ui, winner.team, &winner.name), ui.palette.team(winner.team)))
}

fn name_of_side(ui: &Ui, team: Team, member: &str) -> String {
    if team == Team::Free { member.into() } else { ui.strings.team(team) }
}
