//! `stackmates replay`: verifies, shows, reviews and compares replays.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::Subcommand;

use super::report::{Report, is_closed_pipe, note, print_error, print_line};
use crate::app::Start;
use crate::store::{DataDir, FileProblem, KeptReplays, Persisted, open_replay};
use stackmates_replay::{Divergence, Log, SeekableReplay, UnverifiedLog, verify};
use stackmates_sim::Seat;

#[derive(Subcommand)]
pub enum Command {
    /// Play each replay again and check its checksums
    Verify {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,

        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// Open a replay in the viewer
    Watch { file: PathBuf },
    /// Name the placements that cost each player the most, and what the bot would have played
    Review {
        file: PathBuf,

        /// Review only this seat
        #[arg(long, value_name = "1-6", value_parser = clap::value_parser!(u8).range(1..=6))]
        seat: Option<u8>,

        /// Print one JSON object for each seat, a line each
        #[arg(long)]
        json: bool,
    },
    /// Name the first frame at which two logs of a match part
    Diff {
        a: PathBuf,
        b: PathBuf,

        /// Print a JSON object
        #[arg(long)]
        json: bool,
    },
}

pub fn run(command: Command, data: DataDir) -> Result<()> {
    match command {
        Command::Verify { files, json } => verify_all(&files, json),
        Command::Watch { file } => {
            let replay = open_replay(&file, SeekableReplay::read)?;
            keep_if_prunable(&file, &data).unwrap_or_else(|problem| note(&problem.to_string()));
            super::window::open(Start::Watch(Box::new(replay)), data)
        }
        Command::Review { file, seat, json } => super::review::run(
            &open_replay(&file, Log::read)?,
            seat.map(Seat::try_from).transpose()?,
            json,
        ),
        Command::Diff { a, b, json } => diff(
            &open_replay(&a, UnverifiedLog::read)?,
            &open_replay(&b, UnverifiedLog::read)?,
            json,
        ),
    }
}

/// Protects `file` from pruning if it is in the replay folder. A player who opens a file by name
/// expects it to stay.
fn keep_if_prunable(file: &Path, data: &DataDir) -> Result<(), FileProblem> {
    let Some(name) = data.name_of_replay(file) else { return Ok(()) };
    let (mut kept, problem) = Persisted::<KeptReplays>::load(data);
    kept.change(move |kept| _ = kept.names.insert(name.clone()));
    kept.save(data).and(problem.map_or(Ok(()), Err))
}

fn verify_all(files: &[PathBuf], json: bool) -> Result<()> {
    let mut bad = 0;
    for path in files {
        match open_replay(path, verify).map_err(anyhow::Error::from) {
            Ok(ending) => match (Report::Ended { ending: &ending, net: None }).print(json) {
                // Stop at a closed pipe, but still fail for the bad replays found so far.
                Err(error) if is_closed_pipe(&error) => break,
                printed => printed?,
            },
            Err(error) if files.len() == 1 => return Err(error),
            Err(error) => {
                print_error(&error);
                bad += 1;
            }
        }
    }
    ensure!(bad == 0, "{bad} of {} replays did not verify", files.len());
    Ok(())
}

fn diff(a: &UnverifiedLog, b: &UnverifiedLog, json: bool) -> Result<()> {
    let divergence = a.divergence(b);
    let words = match &divergence {
        Divergence::Setup => {
            bail!("these are not logs of one match: their rules, seeds or seats differ")
        }
        Divergence::Inputs { frame, seats } => {
            let seats: Vec<_> =
                seats.iter().map(|seat| format!("seat {}", seat.number())).collect();
            format!("The inputs differ at frame {frame}, for {}.", seats.join(" and "))
        }
        Divergence::State { frame, agreed_at } => {
            format!(
                "The state differs at frame {frame}, with equal inputs. It last agreed at frame {agreed_at}."
            )
        }
        Divergence::Length { frame } => {
            format!("The logs agree up to frame {frame}, where one of them ends.")
        }
        Divergence::Nothing { frame } => format!("The logs agree in all their {frame} frames."),
    };
    Ok(print_line(&if json { serde_json::to_string(&divergence)? } else { words })?)
}
