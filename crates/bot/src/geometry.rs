//! The simulation's shapes and kicks, measured from a shape's leftmost column and lowest row.
//! Coordinates are then never negative, and rotation states that cover the same cells have the same
//! coordinates.

use std::sync::LazyLock;

use stackmates_sim::{Piece, PieceKind, Rotation, Shape, Spin, Turn};

/// The precomputed geometry of one shape.
pub(super) struct Outline {
    pub cells: [(usize, i32); 4],
    /// For each column, a mask with the bit of its lowest cell.
    pub bottoms: [u8; 4],
    pub height: i32,
    /// The two quarter turns that end in this rotation state.
    pub incoming_turns: [IncomingTurn; 2],
}

/// A quarter turn into a shape: the rotation state that it starts from, and its kicks.
pub(super) struct IncomingTurn {
    pub from: usize,
    pub kicks: [Kick; KICKS],
}

/// The number of places that a quarter turn tries.
pub(super) const KICKS: usize = 5;

/// One try of a turn, seen from the place where it ends. Each other place is given as columns to the
/// right and rows down, which is how far its rows must be raised to line up.
pub(super) struct Kick {
    /// Where the piece was before the turn.
    pub start: (i8, i8),
    /// The places that the turn tries first, which must all be blocked. The first kick uses none of
    /// them, and each later kick one more.
    pub earlier: [(i8, i8); KICKS - 1],
}

static OUTLINES: LazyLock<[[Outline; 4]; 7]> = LazyLock::new(|| {
    PieceKind::ALL.map(|kind| Rotation::ALL.map(|rotation| Outline::of(Shape { kind, rotation })))
});

/// Returns the outlines of `kind`, indexed by rotation state.
#[inline]
pub(super) fn outlines(kind: PieceKind) -> &'static [Outline; 4] {
    &OUTLINES[kind as usize]
}

impl Outline {
    fn of(shape: Shape) -> Self {
        let (left, bottom) = shape.corner();
        let cells = shape.cells().map(|(x, y)| ((x - left) as usize, y - bottom));
        let incoming_turns = [(Turn::Cw, Turn::Ccw), (Turn::Ccw, Turn::Cw)].map(|(turn, back)| {
            let from = shape.turned(back);
            let (dx, dy) = (left - from.corner().0, bottom - from.corner().1);
            let tries = from.kicks(turn);
            let kicks = std::array::from_fn(|index| {
                let end = tries[index];
                let seen = |(x, y): (i32, i32)| ((x - end.0) as i8, (end.1 - y) as i8);
                Kick { start: seen((-dx, -dy)), earlier: std::array::from_fn(|it| seen(tries[it])) }
            });
            IncomingTurn { from: from.rotation as usize, kicks }
        });
        let height = cells.iter().fold(0, |height, &(_, y)| height.max(y + 1));
        let bottoms = std::array::from_fn(|x| {
            cells.iter().filter(|cell| cell.0 == x).map(|cell| 1 << cell.1).min().unwrap_or(0)
        });
        Self { cells, bottoms, height, incoming_turns }
    }
}

/// A piece at rest on a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Placement {
    pub shape: Shape,
    /// The leftmost column.
    pub x: u8,
    /// The lowest row, counted from the field's floor.
    pub y: u8,
    pub spin: Spin,
}

impl Placement {
    pub fn of(piece: Piece, spin: Spin, floor: i32) -> Self {
        let (x, y) = (piece.x + piece.shape.corner().0, piece.lowest_row() - floor);
        Self { shape: piece.shape, x: x as u8, y: y as u8, spin }
    }

    pub fn piece(self, floor: i32) -> Piece {
        let (left, bottom) = self.shape.corner();
        let (x, y) = (i32::from(self.x) - left, i32::from(self.y) + floor - bottom);
        Piece { shape: self.shape, x, y }
    }
}
