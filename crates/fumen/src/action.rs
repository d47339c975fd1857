//! A page's piece and flags, which a fumen packs into one number.

use stackmates_sim::{Piece, PieceKind, Rotation, Shape};

use crate::digits::{self, Reader};
use crate::error::Damage;
use crate::field::{self, Cell};
use crate::{HEIGHT, WIDTH};

/// How a page is shown, and what happens between it and the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flags {
    /// The piece locks, full rows are cleared and the quiz advances.
    pub lock: bool,
    /// After a lock, the garbage row rises into the board.
    pub rise: bool,
    /// After a lock and a rise, the board is flipped from left to right.
    pub mirror: bool,
    /// The pieces have their modern colours. Only the first page's flag counts.
    pub modern_colours: bool,
}

/// Every rotation state, indexed by its number in a fumen.
const ROTATIONS: [Rotation; 4] = [Rotation::Half, Rotation::Right, Rotation::Spawn, Rotation::Left];

pub struct Action {
    pub piece: Option<Piece>,
    pub flags: Flags,
    pub has_comment: bool,
}

impl Action {
    pub fn read(reader: &mut Reader, height: usize) -> Result<Self, Damage> {
        let mut number = reader.number(3)?;
        let mut take = |base: usize| {
            let part = number % base;
            number /= base;
            part
        };
        let (cell, rotation) = (Cell::ALL[take(8)], ROTATIONS[take(4)]);
        let place = take(field::cell_count(height));
        let [rise, mirror, modern_colours, has_comment, floats] =
            [2; 5].map(|base| take(base) == 1);
        if number != 0 {
            return Err(Damage::Flags);
        }
        let piece = match cell {
            Cell::Piece(kind) => Some(piece_at(Shape { kind, rotation }, place, height)?),
            Cell::Empty | Cell::Grey => None,
        };
        Ok(Self {
            piece,
            flags: Flags { lock: !floats, rise, mirror, modern_colours },
            has_comment,
        })
    }

    /// Appends the action, whose piece must be on the board.
    pub fn write(&self, text: &mut String) {
        let (kind, rotation, place) = self.piece.map_or((0, 0, 0), |piece| {
            let Shape { kind, rotation } = piece.shape;
            let rotation = ROTATIONS.iter().take_while(|&&other| other != rotation).count();
            (Cell::Piece(kind).code(), rotation, place_of(piece))
        });
        let Flags { lock, rise, mirror, modern_colours } = self.flags;
        let bits = [rise, mirror, modern_colours, self.has_comment, !lock];
        let flags = bits.into_iter().rfold(0, |flags, bit| flags * 2 + usize::from(bit));
        let number = ((flags * field::cell_count(HEIGHT) + place) * 4 + rotation) * 8 + kind;
        digits::write(text, number, 3);
    }
}

/// Returns the piece whose anchor is in cell number `place`, counted from the top left.
fn piece_at(shape: Shape, place: usize, height: usize) -> Result<Piece, Damage> {
    let (x, y) = ((place % WIDTH) as i32, height as i32 - 1 - (place / WIDTH) as i32);
    let (dx, dy) = anchor(shape);
    let piece = Piece { shape, x: x - dx, y: y - dy };
    field::contains(piece).then_some(piece).ok_or(Damage::Piece)
}

fn place_of(piece: Piece) -> usize {
    let (dx, dy) = anchor(piece.shape);
    (HEIGHT - 1 - (piece.y + dy) as usize) * WIDTH + (piece.x + dx) as usize
}

/// Returns the cell of the shape's box by which a fumen locates it. It is not always the centre
/// of rotation, because states that look alike are located by the same cell of the piece.
fn anchor(shape: Shape) -> (i32, i32) {
    use PieceKind::{I, O, S, Z};
    use Rotation::{Left, Right, Spawn};
    match (shape.kind, shape.rotation) {
        (O, _) | (Z, Left) => (0, 1),
        (I | S | Z, Spawn) | (I, Left) => (1, 2),
        (I, Right) => (2, 2),
        (S, Right) => (2, 1),
        _ => (1, 1),
    }
}
