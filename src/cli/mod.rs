//! The command line: one file for each subcommand. `docs/commands.md` is its manual.

mod arena;
mod bot;
mod completions;
mod crash;
mod options;
mod perft;
mod play_out;
mod profile;
mod record;
mod replay;
mod report;
mod review;
mod scenario;
mod series;
mod settings;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser, Subcommand};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

#[cfg(any(test, fuzzing))]
pub(crate) use self::scenario::play_scenarios;
use crate::store::DataDir;
use stackmates_net::trust_authorities;

const EXAMPLES: &str = "\
Examples:
  Host a room on this network, and join it from another computer:
    stackmates host --room FRIDAY
    stackmates join FRIDAY

  Host a room with a link that works on the internet:
    stackmates host --invite

  Use a server that runs stackmates-signaling --domain example.org:
    stackmates host --room FRIDAY --server https://example.org
    stackmates join https://example.org/#FRIDAY

  Record a match between bots, and watch it:
    stackmates arena --seats a:hard,b:normal,b:normal --record bots.replay
    stackmates replay watch bots.replay

  Completions for this bash session:
    source <(stackmates completions bash)";

/// A falling-block game for up to six friends, with teams, items and chat.
///
/// With no command it opens the window at the main menu.
#[derive(Parser)]
#[command(name = "stackmates", version, after_help = EXAMPLES)]
struct Cli {
    /// Keep settings, keys and replays here instead of in the platform's folder
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,

    /// For wss:// servers, trust the certificate authorities in this PEM file too
    #[arg(long, global = true, value_name = "FILE", env = "STACKMATES_CA_FILE")]
    ca_file: Option<PathBuf>,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the window in a new room
    Host(window::Host),
    /// Open the window in a friend's room
    Join(window::Join),
    /// Play or watch one match with no window
    Bot(bot::Options),
    /// Play offline matches between bots, as fast as they run
    Arena(arena::Options),
    /// Work with recorded matches
    #[command(subcommand)]
    Replay(replay::Command),
    /// Play scripted keys on given boards
    Scenario(scenario::Options),
    /// Count the ways to place a queue of pieces
    Perft(perft::Options),
    /// Work with the settings file
    #[command(subcommand)]
    Settings(settings::Command),
    /// Carry your name, settings, record and scores to another device
    #[command(subcommand)]
    Profile(profile::Command),
    /// Print completions for a shell
    Completions(completions::Options),
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    init_logging();
    match run_command(cli) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.chain().any(report::is_closed_pipe) => ExitCode::SUCCESS,
        Err(error) => {
            report::print_error(&error);
            ExitCode::FAILURE
        }
    }
}

fn run_command(Cli { data_dir, ca_file, command }: Cli) -> Result<()> {
    let data = DataDir::new(data_dir);
    crash::report_panics(data.clone());
    if let Some(file) = ca_file {
        trust_authorities(&file).with_context(|| file.display().to_string())?;
    }
    match command {
        None => window::menu(data),
        Some(Command::Host(options)) => window::host(options, data),
        Some(Command::Join(options)) => window::join(options, data),
        Some(Command::Bot(options)) => bot::run(options, &data),
        Some(Command::Arena(options)) => arena::run(&options),
        Some(Command::Replay(command)) => replay::run(command, data),
        Some(Command::Scenario(options)) => scenario::run(&options),
        Some(Command::Perft(options)) => perft::run(&options),
        Some(Command::Settings(command)) => settings::run(command, &data),
        Some(Command::Profile(command)) => profile::run(command, &data),
        Some(Command::Completions(options)) => completions::run(&options, Cli::command()),
    }
}

fn init_logging() {
    let level = std::env::var("STACKMATES_LOG").ok().and_then(|level| level.parse().ok());
    let only_ours = Targets::new().with_target("stackmates", level.unwrap_or(LevelFilter::WARN));
    // Reporting a failed write on the same stream would panic.
    let to_stderr = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    tracing_subscriber::registry().with(to_stderr).with(only_ours).init();
}
