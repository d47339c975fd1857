//! Counts placement sequences, to check and to time the move generator.
//!
//! The last piece's placements are found like any others, but counted in bulk and not played.

use super::columns::StandardSize;
use super::field::Field;
use super::movegen::{Mobility, MoveGenerator};
use stackmates_sim::{Piece, PieceKind, Preset, Rules, Shape};

/// The last this many pieces are counted without progress reports, which takes milliseconds.
const PIECES_BETWEEN_REPORTS: usize = 4;

/// Returns the number of ways to place `queue` on an empty board, without hold or half turns.
///
/// A piece whose first spawn position is blocked has no placements, as in other programs' published
/// counts. `report` receives the fraction done, estimated as if all placements of a piece were
/// equal work.
pub fn perft(queue: &[PieceKind], report: &mut dyn FnMut(f64)) -> u64 {
    let rules = Rules::from(Preset::Modern);
    let (width, mobility) = (rules.width.into(), Mobility { spins: false, ..Mobility::of(&rules) });
    let spawn = |&kind| Piece::spawning(Shape::upright(kind), &rules);
    let starts: Vec<_> = queue.iter().map(spawn).collect();
    let mut generators = vec![MoveGenerator::new(width); queue.len()];
    count_reporting(&Field::empty(width), &starts, mobility, &mut generators, report)
}

fn count_reporting(
    field: &Field<StandardSize>,
    starts: &[Piece],
    mobility: Mobility,
    generators: &mut [MoveGenerator<StandardSize>],
    report: &mut dyn FnMut(f64),
) -> u64 {
    if starts.len() <= PIECES_BETWEEN_REPORTS {
        return count(field, starts, mobility, generators);
    }
    let (mut placements, mut total) = (Vec::new(), 0);
    generators[0].generate(field, starts[0], mobility, |placement| placements.push(placement));
    for (done, &placement) in placements.iter().enumerate() {
        let mut report_part = |part| report((done as f64 + part) / placements.len() as f64);
        let mut after = field.clone();
        after.place(placement);
        total +=
            count_reporting(&after, &starts[1..], mobility, &mut generators[1..], &mut report_part);
        report_part(1.0);
    }
    total
}

fn count(
    field: &Field<StandardSize>,
    starts: &[Piece],
    mobility: Mobility,
    generators: &mut [MoveGenerator<StandardSize>],
) -> u64 {
    let ([start, later @ ..], [generator, generators @ ..]) = (starts, generators) else {
        return 1;
    };
    if later.is_empty() {
        return generator.count(field, *start, mobility).into();
    }
    let mut total = 0;
    generator.generate(field, *start, mobility, |placement| {
        let mut after = field.clone();
        after.place(placement);
        total += match (later, &mut *generators) {
            // Nearly all calls are for the last piece, so they skip the cost of recursing.
            ([last], [generator]) => generator.count(&after, *last, mobility).into(),
            _ => count(&after, later, mobility, generators),
        };
    });
    total
}
