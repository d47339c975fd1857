//! `stackmates perft`

use anyhow::Result;
use clap::Args;

use super::report::print_line;
use crate::bot::perft;
use crate::sim::Kind;

/// Each piece multiplies the time by about 25, so more could never finish.
const MAX_PIECES: usize = 16;

#[derive(Args)]
pub struct Options {
    /// The pieces in order, like IOLJ
    #[arg(value_parser = queue)]
    queue: Queue,
}

#[derive(Clone)]
struct Queue(Vec<Kind>);

fn queue(letters: &str) -> Result<Queue, String> {
    let pieces = Kind::parse_queue(letters)?;
    match pieces.len() {
        1..=MAX_PIECES => Ok(Queue(pieces)),
        _ => Err(format!("a queue has 1 to {MAX_PIECES} pieces")),
    }
}

pub fn run(options: &Options) -> Result<()> {
    Ok(print_line(&perft(&options.queue.0).to_string())?)
}
