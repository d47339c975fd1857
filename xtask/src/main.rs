//! Builds what cargo alone does not. `.cargo/config.toml` makes these tasks commands of cargo's.

mod archive;
mod files;
mod fonts;
mod languages;
mod licences;
mod order;
mod package;
mod play;
mod process;
mod toolchain;
mod web;

use anyhow::Result;
use cargo_metadata::MetadataCommand;
use clap::Parser;

use crate::archive::BuildProfile;
use crate::process::run;
use crate::web::Optimise;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the browser game into target/web
    Web {
        /// Build it as `cargo play` does: sooner, but larger
        #[arg(long)]
        quick: bool,
    },
    /// Build the browser game, then run the desktop game with it inside
    Play {
        /// The arguments for the game
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Build a release archive for this platform into target/dist
    Archive {
        /// Only try it out: use the dev profile, and the browser game as it was last built
        #[arg(long)]
        debug: bool,
    },
    /// Build the crates for a registry into target/package, with the browser game inside
    Package {
        /// More arguments for `cargo package`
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

fn main() -> Result<()> {
    let (task, project) = (Task::parse(), MetadataCommand::new().exec()?);
    match task {
        Task::Web { quick: true } => web::build(&project, Optimise::BuildTime),
        Task::Web { quick: false } => web::build(&project, Optimise::Size),
        Task::Play { arguments } => play::play(&project, &arguments),
        Task::Package { arguments } => package::build(&project, &arguments),
        Task::Archive { debug: true } => archive::build(&project, BuildProfile::Dev),
        Task::Archive { debug: false } => {
            web::build(&project, Optimise::Size)?;
            archive::build(&project, BuildProfile::Release)
        }
        Task::Cross { target, command, arguments } => {
            let mut cargo = toolchain::cargo_for(&target, &project)?;
            run(cargo.args([&command, "--target", &target]).args(arguments))
        }
    }
}
