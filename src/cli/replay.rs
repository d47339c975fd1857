//! `stackmates replay`

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Subcommand;

use super::report::{Report, problem};
use crate::replay::{Ending, verify};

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
}

fn verify_file(path: &Path) -> Result<Ending> {
    Ok(verify(File::open(path)?)?)
}

pub fn run(command: Command) -> Result<()> {
    let Command::Verify { files, json } = command;
    let mut bad = 0;
    for path in &files {
        match verify_file(path).with_context(|| path.display().to_string()) {
            Ok(ending) => Report::Ended { ending: &ending, net: None }.print(json)?,
            Err(error) if files.len() == 1 => return Err(error),
            Err(error) => {
                problem(&error);
                bad += 1;
            }
        }
    }
    ensure!(bad == 0, "{bad} of {} replays did not verify", files.len());
    Ok(())
}
