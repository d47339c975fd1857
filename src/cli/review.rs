//! `stackmates replay review`: prints the costliest placements of a recorded match.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};
use serde::Serialize;

use super::report::{minutes_and_seconds, print_line};
use stackmates_coach::{Mistake, Review};
use stackmates_replay::Log;
use stackmates_sim::{Action, Frame, Piece, Seat};

const BAR_WIDTH: usize = 25;

#[derive(Serialize)]
struct SeatReview<'a> {
    seat: Seat,
    name: &'a str,
    pieces: u32,
    mistakes: Vec<Marked>,
}

#[derive(Serialize)]
struct Marked {
    frame: Frame,
    number: u32,
    cost: u32,
    played: Placed,
    best: Placed,
    keys: String,
}

#[derive(Serialize)]
struct Placed {
    piece: String,
    cells: [(i32, i32); 4],
}

/// Reviews `only` that seat, or else every one.
pub fn run(log: &Log, only: Option<Seat>, json: bool) -> Result<()> {
    let seats = log.header().setup.seats();
    if let Some(seat) = only {
        let numbers = Vec::from_iter(seats.iter().map(|it| it.number().to_string())).join(", ");
        ensure!(
            seats.contains(seat),
            "seat {} is empty in this match, whose seats are {numbers}",
            seat.number()
        );
    }
    for seat in seats.iter().filter(|&seat| only.is_none_or(|only| only == seat)) {
        let (mistakes, name) = (review(log, seat), log.header().name(seat));
        if json {
            let (pieces, mistakes) =
                (log.stats().of(seat).pieces, mistakes.iter().map(marked).collect());
            print_line(&serde_json::to_string(&SeatReview { seat, name, pieces, mistakes })?)?;
            continue;
        }
        let none = if mistakes.is_empty() { " no placement cost much" } else { "" };
        print_line(&format!("Seat {}, {name}:{none}", seat.number()))?;
        mistakes.iter().try_for_each(|mistake| print_line(&sentence(mistake)))?;
    }
    Ok(())
}

/// Shows a progress bar meanwhile, if someone is looking at standard error.
fn review(log: &Log, seat: Seat) -> Vec<Mistake> {
    let (mut review, mut shown, is_watched) =
        (Review::new(log, seat), None, io::stderr().is_terminal());
    while !review.step(log) {
        let filled = review.percent(log) as usize * BAR_WIDTH / 100;
        if is_watched && shown.replace(filled) != Some(filled) {
            write!(io::stderr(), "\rSeat {} [{:BAR_WIDTH$}]", seat.number(), "#".repeat(filled))
                .ok();
        }
    }
    if shown.is_some() {
        write!(io::stderr(), "\r{:1$}\r", "", BAR_WIDTH + 10).ok();
    }
    review.mistakes().unwrap_or_default().to_vec()
}

fn marked(mistake: &Mistake) -> Marked {
    let placed = |piece: Piece| Placed {
        piece: format!("{:?}", piece.shape.kind),
        cells: piece.sorted_cells(),
    };
    let Mistake { frame, number, cost, played, best, .. } = *mistake;
    Marked { frame, number, cost, played: placed(played), best: placed(best), keys: keys(mistake) }
}

fn sentence(mistake: &Mistake) -> String {
    let place = |piece: Piece| {
        let [(left, _), .., (right, _)] = piece.sorted_cells();
        let columns = if left == right {
            format!("column {}", left + 1)
        } else {
            format!("columns {}-{}", left + 1, right + 1)
        };
        format!("{:?} in {columns}, row {}", piece.shape.kind, piece.lowest_row() + 1)
    };
    format!(
        "  {}  piece {}: {} cost about {} rows. The bot plays {}.",
        minutes_and_seconds(mistake.frame),
        mistake.number,
        place(mistake.played),
        mistake.rows(),
        place(mistake.best)
    )
}

fn keys(mistake: &Mistake) -> String {
    let name = |key: &Action| match key {
        Action::FarLeft => "far-left".into(),
        Action::FarRight => "far-right".into(),
        other => format!("{other:?}").to_lowercase(),
    };
    Vec::from_iter(mistake.keys.iter().map(name)).join(" ")
}
