//! Finesse: placing a piece with the fewest presses.

use crate::keys::KeySearch;
use stackmates_sim::{Action, Piece, Rules, Shape, Spin, Stack};

/// A tap, a key held to the wall and a quarter turn are one press each. The half turn is left out,
/// as in the usual tables, so that nobody is faulted for not using it.
const KEYS: [Action; 6] =
    [Action::Cw, Action::Ccw, Action::FarLeft, Action::FarRight, Action::Left, Action::Right];

/// Returns the fewest presses that bring an upright new piece over the columns of `placed`, in the
/// same shape, on an empty board. The drop is not counted. Returns `None` if no keys do that.
pub fn fewest_keys(rules: &Rules, placed: Piece) -> Option<u8> {
    let stack = &Stack::new(rules);
    let start = stack.spawned(Shape::upright(placed.shape.kind))?;
    let goal = placed.shifted(0, -placed.lowest_row());
    let search = KeySearch { stack, rules, keys: &KEYS, is_grounded: false };
    search.shortest(start, goal, Spin::None)?.len().try_into().ok()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use stackmates_sim::{BoardSandbox, Happening, PieceKind, Preset};

    /// Plays every sequence of up to `most` keys in the simulation. Returns each placement that
    /// they reach, with the length of its shortest sequence.
    fn exhaustive(rules: Rules, kind: PieceKind, most: u32) -> Vec<(Piece, u8)> {
        let mut fewest = BTreeMap::new();
        for length in 0..=most {
            for sequence in 0..KEYS.len().pow(length) {
                let mut sandbox = BoardSandbox::new(rules, 0, &[], vec![kind]);
                (0..length)
                    .for_each(|at| sandbox.press(KEYS[sequence / KEYS.len().pow(at) % KEYS.len()]));
                sandbox.press(Action::Drop);
                let Happening::Locked { piece, .. } = sandbox.events().last().unwrap().what else {
                    panic!()
                };
                fewest
                    .entry((piece.sorted_cells(), piece.shape.code()))
                    .or_insert((piece, length as u8));
            }
        }
        let shortest = |cells| fewest.iter().filter(|it| it.0.0 == cells).map(|it| it.1.1).min();
        fewest.iter().map(|(key, found)| (found.0, shortest(key.0).unwrap())).collect()
    }

    #[test]
    fn the_count_agrees_with_an_exhaustive_search_for_every_piece_turn_and_column() {
        for preset in [Preset::Modern, Preset::Party, Preset::Classic] {
            let rules = Rules::from(preset).with(|it| (it.width, it.height) = (10, 20));
            let mut distinct = std::collections::BTreeSet::new();
            for kind in PieceKind::ALL {
                for (piece, presses) in exhaustive(rules, kind, 5) {
                    assert_eq!(fewest_keys(&rules, piece), Some(presses), "{preset:?} {piece:?}");
                    assert_eq!(fewest_keys(&rules, piece.shifted(0, 7)), Some(presses));
                    distinct.insert(piece.sorted_cells());
                }
            }
            // 17 each for I, S and Z, 9 for O, and 34 each for T, J and L.
            assert_eq!(distinct.len(), 162, "{preset:?}");
        }
    }

    #[test]
    fn an_o_is_never_more_than_two_presses_away() {
        let (rules, shape) = (Preset::Modern.into(), Shape::upright(PieceKind::O));
        let counts =
            Vec::from_iter((0..9).map(|x| fewest_keys(&rules, Piece { shape, x, y: 0 }).unwrap()));
        assert_eq!(counts, [1, 2, 2, 1, 0, 1, 2, 2, 1]);
    }
}
