//! `stackmates arena`

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Args, ValueEnum};

use super::options::{self, RuleFlags};
use super::report::Report;
use crate::bot::Level;
use crate::identity::entropy;
use crate::play::{play_out, seconds_since_1970};
use crate::sim::{Entrant, Preset, Seat, Setup};
use crate::store::naming;
use crate::text::Name;

#[derive(Args)]
pub struct Options {
    /// Two to six seats as TEAM:LEVEL, like a:hard,b:easy,free:normal
    #[arg(long, value_parser = seats)]
    seats: Seats,

    /// The first match's seed; each further one adds 1 [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// How many matches to play
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    matches: u64,

    #[command(flatten)]
    rules: RuleFlags,

    /// Write the replay here; with several matches, its name gets a number
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,

    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Clone)]
struct Seats {
    entrants: Vec<Entrant>,
    bots: Vec<(Name, Level)>,
}

fn seats(list: &str) -> Result<Seats, String> {
    let (mut entrants, mut bots) = (Vec::new(), Vec::new());
    for (index, entry) in list.split(',').enumerate() {
        let seat = *Seat::ALL.get(index).ok_or("there are only six seats")?;
        let (team, level) = entry.trim().split_once(':').ok_or("a seat looks like a:hard")?;
        let level = Level::from_str(level, true);
        let level = level
            .map_err(|_| format!("the levels are easy, normal and hard, unlike in {entry:?}"))?;
        let name: Name = level.name().parse().expect("levels have names");
        entrants.push(Entrant::new(seat, options::team(team)?));
        bots.push((name.numbered(seat.number().into()), level));
    }
    Setup::new(Preset::Party.into(), 0, entrants.clone()).map_err(|error| error.to_string())?;
    Ok(Seats { entrants, bots })
}

pub fn run(options: &Options) -> Result<()> {
    let first_seed = options.seed.unwrap_or_else(|| u64::from_le_bytes(entropy()));
    for index in 0..options.matches {
        let entrants = options.seats.entrants.clone();
        let setup = Setup::new(options.rules.rules(), first_seed.wrapping_add(index), entrants)?;
        let log = play_out(setup, &options.seats.bots, seconds_since_1970());
        if let Some(path) = &options.record {
            let path = if options.matches > 1 { numbered(path, index + 1) } else { path.clone() };
            std::fs::write(&path, log.to_file()?).map_err(naming(&path))?;
        }
        Report::Ended { ending: &log.ending(), net: None }.print(options.json)?;
    }
    Ok(())
}

fn numbered(path: &Path, number: u64) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}
