//! `stackmates settings`: prints the settings, and imports those of another game.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Subcommand;

use super::report::{note, print_line};
use crate::controls::Key;
use crate::store::{DataDir, MovedKey, Settings, TetrioConfig};

#[derive(Clone, Subcommand)]
pub enum Command {
    /// Print the settings in force as JSON, and problems with the file on standard error
    Show,
    /// Take the handling, keys and volume from TETR.IO, and print what changed
    Import {
        /// The config.ttc that TETR.IO exported
        file: PathBuf,
    },
}

pub fn run(command: Command, data: &DataDir) -> Result<()> {
    let (settings, problems) = Settings::load(data);
    problems.iter().for_each(|problem| note(&problem.to_string()));
    match command {
        Command::Show => Ok(print_line(&serde_json::to_string(&settings)?)?),
        Command::Import { file } => import(&file, &settings, data).context("nothing was imported"),
    }
}

fn import(file: &Path, own: &Settings, data: &DataDir) -> Result<()> {
    let imported = TetrioConfig::read(file)?.applied_to(own);
    imported.settings.save_changes(own, data)?;
    let names = |keys: &[Key]| Vec::from_iter(keys.iter().map(|key| key.name())).join(", ");
    let moved = imported.moved.iter().map(|MovedKey { control, from, to }| {
        format!("keys.{} gave up {}, and is on {}", control.name(), names(from), names(to))
    });
    for (title, lines) in [
        ("Taken:", imported.taken_lines()),
        ("Moved out of the way:", moved.collect()),
        ("No counterpart here:", imported.left_out.clone()),
    ] {
        if !lines.is_empty() {
            print_line(&format!("{title}\n  {}", lines.join("\n  ")))?;
        }
    }
    Ok(())
}
