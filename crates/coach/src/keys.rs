//! A breadth-first search for the fewest keys that take a piece to a placement.

use stackmates_sim::{Action, HIDDEN_ROWS, Piece, Rules, Spin, Stack};

/// How far a piece's box can stick out past the left wall or the floor.
const MARGIN: i32 = 2;
/// The most places that one search looks on from. A standard board has fewer, and on a huge one more
/// would hold up a frame.
const MAX_PLACES: usize = 2000;

pub(crate) struct KeySearch<'a> {
    pub stack: &'a Stack,
    pub rules: &'a Rules,
    /// The keys that may be pressed. Of equally short ways, the one with the earlier keys wins.
    pub keys: &'a [Action],
    /// Whether the piece lands before each key.
    pub is_grounded: bool,
}

impl KeySearch<'_> {
    /// Returns the fewest keys after which a drop locks the piece over the cells of `goal`. Unless
    /// `spin` is `Spin::None`, the last key must be a turn that earns it.
    pub fn shortest(&self, start: Piece, goal: Piece, spin: Spin) -> Option<Vec<Action>> {
        let arrives = |piece, earned| {
            (spin == Spin::None || earned == spin)
                && covers_same_cells(self.stack.landing(piece), goal)
        };
        if arrives(start, Spin::None) {
            return Some(Vec::new());
        }
        let rows = self.stack.visible_rows() + HIDDEN_ROWS + MARGIN as usize;
        let mut is_seen = vec![[false; 4]; rows * (self.stack.width() + MARGIN as usize)];
        // Each place has the index of the place before it, and the key that was pressed there.
        let mut places = vec![(start, None)];
        for index in 0..MAX_PLACES {
            let (from, _) = *places.get(index)?;
            let from = if self.is_grounded { self.stack.landing(from) } else { from };
            for &key in self.keys {
                let Some((piece, earned)) = self.stack.moved(from, key, self.rules) else {
                    continue;
                };
                if arrives(piece, earned) {
                    let back = std::iter::successors(Some((index, key)), |by| places[by.0].1);
                    let mut keys = Vec::from_iter(back.map(|by| by.1));
                    keys.reverse();
                    return Some(keys);
                }
                let place = (piece.x + MARGIN) as usize * rows + (piece.y + MARGIN) as usize;
                if !std::mem::replace(&mut is_seen[place][piece.shape.rotation as usize], true) {
                    places.push((piece, Some((index, key))));
                }
            }
        }
        None
    }
}

pub(crate) fn covers_same_cells(a: Piece, b: Piece) -> bool {
    let others = b.cells();
    a.cells().iter().all(|cell| others.contains(cell))
}
