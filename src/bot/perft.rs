//! Counts placement sequences, to check and to time the move generator.

use super::columns::Usual;
use super::field::Field;
use super::geometry::Placement;
use super::movegen::{Generator, Mobility};
use crate::sim::{Kind, Piece, Preset, Rules, Shape};

/// The number of ways to place `queue` on an empty board, without hold or half turns.
/// A piece whose first spawn place is blocked has none, as in other programs' published counts.
pub(crate) fn perft(queue: &[Kind]) -> u64 {
    let rules = Rules::from(Preset::Modern);
    let (width, mobility) = (rules.width.into(), Mobility { spins: false, ..Mobility::of(&rules) });
    let spawn = |&kind| Piece::spawning(Shape::upright(kind), &rules);
    let starts: Vec<_> = queue.iter().map(spawn).collect();
    count(&Field::empty(width), &starts, mobility, &mut vec![Generator::new(width); queue.len()])
}

fn count(
    field: &Field<Usual>,
    starts: &[Piece],
    mobility: Mobility,
    generators: &mut [Generator<Usual>],
) -> u64 {
    let ([start, later @ ..], [generator, generators @ ..]) = (starts, generators) else {
        return 1;
    };
    let mut total = 0;
    if later.is_empty() {
        generator.generate(field, *start, mobility, |_| total += 1);
    } else {
        generator.generate(field, *start, mobility, |placement: Placement| {
            let mut after = field.clone();
            after.place(placement);
            total += count(&after, later, mobility, generators);
        });
    }
    total
}
