//! What headless commands print: JSON lines for scripts, or sentences for people.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;

use stackmates_client::NetStats;
use stackmates_replay::{CoopEnding, Ending};
use stackmates_sim::{FPS, Frame, Outcome, Seat, Team};

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Report<'a> {
    Room {
        members: &'a [String],
    },
    Started,
    Ended {
        #[serde(flatten)]
        ending: &'a Ending,
        #[serde(skip_serializing_if = "Option::is_none")]
        net: Option<NetStats>,
    },
    Series {
        /// The side that has taken the series, or `None` if it was broken off.
        winner: Option<&'a str>,
        wins: &'a BTreeMap<String, u8>,
    },
    Totals {
        seats: &'a [SeatTotals],
    },
}

/// The totals of one seat over all the matches of a run.
#[derive(Serialize)]
pub struct SeatTotals {
    pub seat: Seat,
    pub name: String,
    pub wins: u64,
    /// The frames for which the seat was in play.
    pub frames: u64,
    pub pieces: u64,
    /// The rows of attack, before any were cancelled.
    pub attack: u64,
}

impl SeatTotals {
    fn summary(&self) -> String {
        let Self { name, wins, frames, pieces, attack, .. } = self;
        let pace = (pieces * u64::from(FPS)) as f64 / *frames.max(&1) as f64;
        let rows = *attack as f64 / *pieces.max(&1) as f64;
        format!("{name}: won {wins}, {pieces} pieces, {pace:.2} a second, {rows:.3} rows a piece")
    }
}

impl Report<'_> {
    pub fn print(&self, json: bool) -> io::Result<()> {
        match self {
            _ if json => print_line(&serde_json::to_string(self)?),
            Self::Room { members } => print_line(&format!("In the room: {}", members.join(", "))),
            Self::Started => print_line("The match has started."),
            Self::Ended { ending, .. } => print_line(&summary(ending)),
            Self::Series { winner, wins } => {
                let wins =
                    Vec::from_iter(wins.iter().map(|(side, wins)| format!("{side}: {wins}")));
                let winner = winner.unwrap_or("Nobody");
                print_line(&format!("{winner} takes the series ({})", wins.join(", ")))
            }
            Self::Totals { seats } => seats.iter().try_for_each(|seat| print_line(&seat.summary())),
        }
    }
}

fn summary(ending: &Ending) -> String {
    let result = match (ending.outcome.zip(ending.coop), ending.winners().next()) {
        (Some((outcome, CoopEnding { wave, score })), _) => {
            let verb = if outcome == Outcome::Loss { "falls in" } else { "outlasts" };
            format!("The team {verb} wave {wave} with {score} points")
        }
        (_, Some(winner)) if winner.team == Team::Free => format!("{} wins", winner.name),
        (_, Some(winner)) => format!("Team {} wins", winner.team.name()),
        (_, None) if ending.outcome.is_some() => "Draw".into(),
        (_, None) => "Abandoned".into(),
    };
    let scores: Vec<_> =
        ending.seats.iter().map(|seat| format!("{} {}", seat.name, seat.score)).collect();
    let (time, scores) = (minutes_and_seconds(ending.frames), scores.join(", "));
    format!("{result} after {time} ({scores}), checksum {:016x}", ending.checksum)
}

/// How often a long command reports its progress.
pub const PROGRESS_EVERY: Duration = Duration::from_secs(2);

pub fn minutes_and_seconds(frames: Frame) -> String {
    format!("{}:{:02}", frames / FPS / 60, frames / FPS % 60)
}

/// Prints a line on standard output. Unlike `println!`, it returns an error for a closed pipe
/// instead of panicking.
pub fn print_line(line: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{line}")?;
    out.flush()
}

/// Returns whether the reader of standard output has closed the pipe, as `head` does. An error from
/// a file never matches, because adding the path to it drops the OS error code.
pub fn is_closed_pipe(error: &(dyn std::error::Error + 'static)) -> bool {
    let error = error.downcast_ref::<io::Error>();
    error.is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe && it.raw_os_error().is_some())
}

/// Prints a message on standard error, without unsafe characters.
pub fn note(message: &str) {
    let sanitized: String = message.chars().filter_map(stackmates_text::sanitize_char).collect();
    writeln!(io::stderr(), "stackmates: {sanitized}").ok();
}

pub fn print_error(error: &anyhow::Error) {
    note(&format!("{error:#}"));
}
