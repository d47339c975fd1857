//! `stackmates completions`

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Cli;

#[derive(Args)]
pub struct Options {
    shell: Shell,
}

pub fn run(&Options { shell }: &Options) -> Result<()> {
    // Writing straight to a closed pipe would panic.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "stackmates", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
