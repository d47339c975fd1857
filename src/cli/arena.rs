//! `stackmates arena`: plays offline matches between bots.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use clap::Args;

use super::options::{self, RuleFlags};
use super::play_out::play_out;
use super::record;
use super::report::{PROGRESS_EVERY, Report, SeatTotals, minutes_and_seconds, note};
use super::series::{MAX_DRAWS_IN_A_ROW, SeriesScore};
use crate::session::{RecordTo, seconds_since_1970};
use crate::store::files::{unused_path, with_path};
use stackmates_bot::tbp::{CommandLine, OutsideBot, Timing};
use stackmates_bot::{Bot, Level, Skill};
use stackmates_identity::entropy;
use stackmates_replay::Log;
use stackmates_room::{Rating, balanced_handicaps, rate};
use stackmates_sim::{Entrant, Frame, Game, Input, Inputs, Seat, Setup};
use stackmates_text::Name;

#[derive(Args)]
pub struct Options {
    /// Up to six seats as TEAM:LEVEL, like a:hard,b:easy,free:normal; the level tbp is an outside bot
    #[arg(long, value_parser = seats)]
    seats: Seats,

    /// The first match's seed; each further one adds 1 [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// How many matches to play
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    matches: u64,

    /// Play a series, until one side has won this many matches
    #[arg(long, value_name = "N", conflicts_with = "matches", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..))]
    first_to: Option<u8>,

    /// Rate the seats, and adjust their handicaps between the matches
    #[arg(long)]
    balance: bool,

    #[command(flatten)]
    rules: RuleFlags,

    /// Write the replay here; with several matches, its name gets a number
    #[arg(long, value_name = "FILE_OR_DIR")]
    record: Option<PathBuf>,

    /// Let the hard seats search this many positions for each piece, while the match waits
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(i32).range(1..=i64::from(Skill::MAX_NODES)))]
    hard_nodes: Option<i32>,

    /// The program for the tbp seats, which speaks the Tetris Bot Protocol
    #[arg(long, value_name = "COMMAND")]
    tbp: Option<CommandLine>,

    /// How long it thinks about each piece
    #[arg(long, value_name = "MS", default_value_t = 5, requires = "tbp")]
    tbp_think: u16,

    /// Finish with each seat's wins, pieces and attack
    #[arg(long)]
    totals: bool,

    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Clone)]
struct Seats {
    entrants: Vec<Entrant>,
    names: Vec<Name>,
    /// The level of each seat's bot, or `None` for an outside bot.
    levels: Vec<Option<Level>>,
}

fn seats(list: &str) -> Result<Seats, String> {
    let (mut entrants, mut names, mut levels) = (Vec::new(), Vec::new(), Vec::new());
    for (index, entry) in list.split(',').enumerate() {
        let seat = *Seat::ALL.get(index).ok_or("there are only six seats")?;
        let (team, level) = entry.trim().split_once(':').ok_or("a seat looks like a:hard")?;
        let level = (!level.eq_ignore_ascii_case("tbp")).then(|| options::level(level).ok_or(()));
        let level = level.transpose().map_err(|_| {
            format!("the levels are easy, normal, hard and tbp, unlike in {entry:?}")
        })?;
        let name: Name = level.map_or("tbp", Level::name).parse().expect("levels have names");
        entrants.push(Entrant::new(seat, options::team(team)?));
        names.push(name.numbered(seat.number().into()));
        levels.push(level);
    }
    Ok(Seats { entrants, names, levels })
}

/// Returns what is wrong with a combination of flags that are each in order.
fn conflict(options: &Options) -> Option<String> {
    let Seats { entrants, levels, .. } = &options.seats;
    match Setup::new(options.rules.rules(), 0, entrants.clone()) {
        Err(error) => Some(format!("invalid value for '--seats <SEATS>': {error}")),
        Ok(_) if levels.contains(&None) != options.tbp.is_some() => {
            Some("a seat like b:tbp and --tbp COMMAND need each other".into())
        }
        Ok(_) if options.hard_nodes.is_some() && !levels.contains(&Some(Level::Hard)) => {
            Some("--hard-nodes needs a seat like a:hard".into())
        }
        Ok(setup) => (options.first_to.is_some() && setup.sides().len() < 2)
            .then(|| "--first-to needs two sides, which co-op and a lone seat do not have".into()),
    }
}

pub fn run(options: &Options) -> Result<()> {
    let Seats { entrants, names, levels } = &options.seats;
    if let Some(message) = conflict(options) {
        clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, message + "\n").exit();
    }
    options.rules.note_unused();
    // Catch interrupts, because an outside bot must be told to quit before this process exits.
    let interrupted = match options.tbp {
        Some(_) => crate::interrupts::catch(|| {})?,
        None => Default::default(),
    };
    let mut rules = options.rules.rules();
    // Sudden death exists to force a winner, so a match with one seat does not need it.
    rules.sudden_death = rules.sudden_death.filter(|_| entrants.len() > 1);
    let totals = entrants.iter().zip(names).map(|(entrant, name)| {
        let (seat, name) = (entrant.seat, name.to_string());
        SeatTotals { seat, name, wins: 0, frames: 0, pieces: 0, attack: 0 }
    });
    let mut run = Run { options, totals: totals.collect(), shown_at: Instant::now() };

    let record_to = options.record.as_deref().map(record::target).transpose()?;
    let first_seed = options.seed.unwrap_or_else(|| u64::from_le_bytes(entropy()));
    let (mut entrants, mut series) = (entrants.clone(), options.first_to.map(SeriesScore::new));
    let level = |seat: Seat| levels.get(seat.index()).copied().flatten().unwrap_or(Level::Hard);
    let mut ratings = Seat::ALL.map(|seat| Rating::of_bot(level(seat)));
    let matches = if series.is_some() { u64::MAX } else { options.matches };
    for number in 1..=matches {
        let setup = Setup::new(rules, first_seed.wrapping_add(number - 1), entrants.clone())?;
        let log = run.play(setup, number, &interrupted)?;
        if let Some(target) = &record_to {
            let path = match target {
                RecordTo::File(path) if matches > 1 => numbered(path, number),
                RecordTo::File(path) => path.clone(),
                RecordTo::Folder(folder) => {
                    unused_path(folder, &format!("seed-{}", log.header().setup.seed()), "replay")
                }
            };
            std::fs::write(&path, log.to_bytes()?).map_err(with_path(&path))?;
        }
        Report::Ended { ending: &log.ending(), net: None }.print(options.json)?;
        run.count(&log);
        if interrupted.load(Ordering::Relaxed) {
            bail!("interrupted in match {number}");
        }
        if options.balance {
            rate(&mut ratings, &log);
            let handicaps = balanced_handicaps(&ratings, &log.header().setup.sides());
            entrants
                .iter_mut()
                .for_each(|entrant| entrant.handicap = handicaps[entrant.seat.index()]);
            tracing::info!(?ratings, ?handicaps, "balanced");
        }
        series.iter_mut().for_each(|series| series.count(&log.ending()));
        if let Some(series) = series.as_ref().filter(|series| series.is_over()) {
            series.report().print(options.json)?;
            break;
        }
    }
    if options.totals {
        Report::Totals { seats: &run.totals }.print(options.json)?;
    }
    if series.is_some_and(|series| series.winner().is_none()) {
        bail!("the series was broken off after {MAX_DRAWS_IN_A_ROW} draws in a row");
    }
    Ok(())
}

enum InputSource {
    BuiltIn(Box<Bot>),
    Outside(Box<OutsideBot>),
}

impl InputSource {
    fn input(&mut self, game: &Game, seat: Seat) -> Input {
        match self {
            Self::BuiltIn(bot) => bot.input(game),
            Self::Outside(bot) => bot.input(game, seat),
        }
    }
}

struct Run<'a> {
    options: &'a Options,
    totals: Vec<SeatTotals>,
    /// When progress was last shown.
    shown_at: Instant,
}

impl Run<'_> {
    fn play(&mut self, setup: Setup, number: u64, interrupted: &AtomicBool) -> Result<Log> {
        let Seats { names, levels, .. } = &self.options.seats;
        let input_sources =
            Seat::ALL.into_iter().zip(levels).map(|it| self.input_source(it.0, *it.1, &setup));
        let mut input_sources = input_sources.collect::<Result<Vec<_>>>()?;
        let log = play_out(setup, names, seconds_since_1970(), |game| {
            self.show_progress(number, game.frame());
            let mut inputs = Inputs::default();
            for (seat, source) in Seat::ALL.into_iter().zip(&mut input_sources) {
                inputs[seat.index()] = source.input(game, seat);
            }
            (!interrupted.load(Ordering::Relaxed)).then_some(inputs)
        });
        for (source, name) in input_sources.iter().zip(names) {
            if let InputSource::Outside(bot) = source
                && let Some(fault) = bot.fault()
            {
                note(&format!("{name} lost its seat in match {number}: {fault}"));
            }
        }
        Ok(log)
    }

    fn input_source(&self, seat: Seat, level: Option<Level>, setup: &Setup) -> Result<InputSource> {
        if let Some(level) = level {
            let nodes = self.options.hard_nodes.filter(|_| level == Level::Hard);
            let skill = nodes.map_or(level.skill(), |nodes| level.skill().thinking_at_once(nodes));
            return Ok(InputSource::BuiltIn(Bot::with_skill(seat, skill, setup.seed()).into()));
        }
        let command = self.options.tbp.as_ref().expect("a tbp seat comes with its command");
        let thinking = Duration::from_millis(self.options.tbp_think.into());
        let bot = OutsideBot::start(command, setup.rules(), Timing { thinking, waits: true });
        Ok(InputSource::Outside(bot.context(options::CANNOT_PLAY)?.into()))
    }

    fn show_progress(&mut self, number: u64, frame: Frame) {
        if self.shown_at.elapsed() < PROGRESS_EVERY {
            return;
        }
        self.shown_at = Instant::now();
        let wins: Vec<_> = self.totals.iter().map(|seat| seat.wins.to_string()).collect();
        let (time, wins) = (minutes_and_seconds(frame), wins.join(", "));
        let of =
            self.options.first_to.map_or(self.options.matches.to_string(), |_| "the series".into());
        note(&format!("match {number} of {of} is at {time}; wins by seat: {wins}"));
    }

    fn count(&mut self, log: &Log) {
        let ending = log.ending();
        for totals in &mut self.totals {
            let stats = log.stats().of(totals.seat);
            totals.wins += u64::from(ending.winners().any(|winner| winner.seat == totals.seat));
            totals.frames += u64::from(stats.out_at.unwrap_or(ending.frames));
            totals.pieces += u64::from(stats.pieces);
            totals.attack += u64::from(stats.attack);
        }
    }
}

fn numbered(path: &Path, number: u64) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}
