//! Builds what cargo alone does not. `.cargo/config.toml` makes these commands of cargo's.

mod first_font;
mod toolchain;
mod web;

use std::process::Command;

use anyhow::{Context, Result, ensure};
use cargo_metadata::MetadataCommand;
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the browser game into target/web
    Web,
    /// Build the browser game, then run the desktop game with it inside
    Play {
        /// For the game
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Run a cargo command for another target, with a toolchain that has it
    Cross {
        target: String,
        command: String,
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("{program} could not be started"))?;
    ensure!(status.success(), "{program} failed, with {status}");
    Ok(())
}

fn main() -> Result<()> {
    let (task, project) = (Task::parse(), MetadataCommand::new().exec()?);
    match task {
        Task::Web => web::build(&project),
        Task::Play { arguments } => {
            web::build(&project)?;
            run(toolchain::cargo().args(["run", "--release", "--"]).args(arguments))
        }
        Task::Cross { target, command, arguments } => {
            let mut cargo = toolchain::cargo_for(&target, &project)?;
            run(cargo.args([&command, "--target", &target]).args(arguments))
        }
    }
}
