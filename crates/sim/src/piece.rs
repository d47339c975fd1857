//! The seven pieces, their turns and their kicks.

use super::Rules;

/// One of the seven pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum PieceKind {
    I,
    O,
    T,
    J,
    L,
    S,
    Z,
}

impl PieceKind {
    /// Every kind, in the order of the enum.
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::J, Self::L, Self::S, Self::Z];

    /// Parses piece letters such as `IOT`, ignoring case and whitespace.
    pub fn parse_queue(letters: &str) -> Result<Vec<Self>, String> {
        let kind = |letter: char| match "IOTJLSZ".find(letter.to_ascii_uppercase()) {
            Some(index) => Ok(Self::ALL[index]),
            None => Err(format!("the pieces are I, O, T, J, L, S and Z, not {letter:?}")),
        };
        letters.chars().filter(|letter| !letter.is_whitespace()).map(kind).collect()
    }

    /// Returns the side length of the square box in which the piece rotates.
    #[inline]
    pub const fn box_size(self) -> i32 {
        match self {
            Self::I => 4,
            Self::O => 2,
            _ => 3,
        }
    }

    /// Returns how many of the piece's four rotation states differ in shape.
    #[inline]
    pub const fn distinct_states(self) -> usize {
        match self {
            Self::O => 1,
            Self::I | Self::S | Self::Z => 2,
            Self::T | Self::J | Self::L => 4,
        }
    }

    const fn spawn_cells(self) -> Cells {
        match self {
            Self::I => [(0, 2), (1, 2), (2, 2), (3, 2)],
            Self::O => [(0, 0), (1, 0), (0, 1), (1, 1)],
            Self::T => [(0, 1), (1, 1), (2, 1), (1, 2)],
            Self::J => [(0, 1), (1, 1), (2, 1), (0, 2)],
            Self::L => [(0, 1), (1, 1), (2, 1), (2, 2)],
            Self::S => [(0, 1), (1, 1), (1, 2), (2, 2)],
            Self::Z => [(1, 1), (2, 1), (0, 2), (1, 2)],
        }
    }
}

type Cells = [(i32, i32); 4];

/// The cells of every shape, indexed by kind and rotation state.
const CELLS: [[Cells; 4]; 7] = {
    let mut table = [[[(0, 0); 4]; 4]; 7];
    let mut entry = 0;
    while entry < 7 * 4 * 4 {
        let (kind, state, cell) = (entry / 16, entry / 4 % 4, entry % 4);
        table[kind][state][cell] = if state == 0 {
            PieceKind::ALL[kind].spawn_cells()[cell]
        } else {
            let (x, y) = table[kind][state - 1][cell];
            (y, PieceKind::ALL[kind].box_size() - 1 - x)
        };
        entry += 1;
    }
    table
};

/// A piece's rotation state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rotation {
    /// The state in which pieces normally spawn.
    Spawn,
    /// A quarter turn clockwise from `Spawn`.
    Right,
    /// A half turn from `Spawn`.
    Half,
    /// A quarter turn counter-clockwise from `Spawn`.
    Left,
}

impl Rotation {
    /// Every state, in clockwise order.
    pub const ALL: [Self; 4] = [Self::Spawn, Self::Right, Self::Half, Self::Left];

    /// Returns the state that `turn` leads to.
    #[inline]
    pub(crate) const fn after(self, turn: Turn) -> Self {
        Self::ALL[(self as usize + turn as usize) % 4]
    }
}

/// A change of rotation state. Its value is the number of clockwise quarter turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A quarter turn clockwise.
    Cw = 1,
    /// A half turn.
    Half = 2,
    /// A quarter turn counter-clockwise.
    Ccw = 3,
}

/// A kind of piece in one rotation state, without a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The kind of piece.
    pub kind: PieceKind,
    /// The rotation state.
    pub rotation: Rotation,
}

impl Shape {
    /// Returns `kind` in its spawn state.
    #[inline]
    pub const fn upright(kind: PieceKind) -> Self {
        Self { kind, rotation: Rotation::Spawn }
    }

    /// Returns the cells, relative to the bottom left corner of the box.
    #[inline]
    pub const fn cells(self) -> Cells {
        CELLS[self.kind as usize][self.rotation as usize]
    }

    /// Returns the lowest x and the lowest y among the cells.
    #[inline]
    pub fn corner(self) -> (i32, i32) {
        let lowest = |(x, y): (i32, i32), cell: (i32, i32)| (x.min(cell.0), y.min(cell.1));
        self.cells().into_iter().fold((i32::MAX, i32::MAX), lowest)
    }

    /// Returns this shape after `turn`.
    #[inline]
    pub const fn turned(self, turn: Turn) -> Self {
        Self { rotation: self.rotation.after(turn), ..self }
    }

    /// Returns the kicks of `turn`: the offsets that it tries in order, starting with `(0, 0)`.
    #[inline]
    pub fn kicks(self, turn: Turn) -> &'static [(i32, i32)] {
        use Rotation::{Half, Left, Right, Spawn};
        let states = (self.rotation, self.rotation.after(turn));
        if turn == Turn::Half {
            let offsets: &[_; 6] = match self.rotation {
                Spawn => &[(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
                Half => &[(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
                Right => &[(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
                Left => &[(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
            };
            if self.kind == PieceKind::I { &offsets[..2] } else { offsets }
        } else if self.kind == PieceKind::I {
            match states {
                (Spawn, Right) | (Left, Half) => &[(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
                (Right, Spawn) | (Half, Left) => &[(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
                (Right, Half) | (Spawn, Left) => &[(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
                _ => &[(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
            }
        } else {
            match states {
                (_, Right) => &[(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
                (Right, _) => &[(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
                (_, Left) => &[(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
                _ => &[(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
            }
        }
    }

    /// Returns a number below 28 that identifies this shape.
    #[inline]
    pub const fn code(self) -> u8 {
        self.kind as u8 * 4 + self.rotation as u8
    }
}

/// A piece on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// The kind and rotation state.
    pub shape: Shape,
    /// The column of the left edge of the piece's box.
    pub x: i32,
    /// The row of the bottom edge of the piece's box.
    pub y: i32,
}

impl Piece {
    /// Returns `shape` at its usual spawn position: centred, with its lowest cells in the top
    /// visible row.
    #[inline]
    pub fn spawning(shape: Shape, rules: &Rules) -> Self {
        Self::spawning_in(shape, rules.width.into(), rules.height.into())
    }

    #[inline]
    pub(super) fn spawning_in(shape: Shape, width: i32, height: i32) -> Self {
        Self { shape, x: (width - shape.kind.box_size()) / 2, y: height - 1 - shape.corner().1 }
    }

    /// Returns the four cells as `(x, y)`, with x running right and y up from the floor.
    #[inline]
    pub fn cells(self) -> [(i32, i32); 4] {
        self.shape.cells().map(|(x, y)| (self.x + x, self.y + y))
    }

    /// Returns the cells in sorted order, so that pieces covering the same cells compare equal.
    pub fn sorted_cells(self) -> Cells {
        let mut cells = self.cells();
        cells.sort_unstable();
        cells
    }

    /// Returns this piece moved right by `dx` and up by `dy`.
    #[inline]
    pub fn shifted(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// Returns the row of the piece's lowest cell.
    #[inline]
    pub fn lowest_row(self) -> i32 {
        self.y + self.shape.corner().1
    }
}
