//! Every picture in the game.

use super::figure::Ink::{self, Hole};
use super::figure::Shape::{Disc, Line, Polygon, Slab};
use super::figure::Stroke;
use crate::sim::{Cell, ItemKind, Kind, Team};

const FULL: Ink = Ink::Shade(1.0);
const FACE: Ink = Ink::Shade(0.9);
const MARK: Ink = Ink::Shade(0.68);
const DARK: Ink = Ink::Shade(0.12);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Art {
    Disc,
    /// A cell, with its piece's own marking.
    Tile(Cell),
    Ghost,
    Item(ItemKind),
    /// Round behind an item that helps, and pointed behind one that harms.
    ItemBadge {
        helps: bool,
    },
    Emblem(Team),
    Avatar(u8),
    Check,
    Crown,
    Crosshair,
    Cross,
    Attack,
    Lock,
    Previous,
    Next,
}

impl Art {
    /// Tells the pictures apart in the atlas.
    pub(super) fn key(self) -> (u8, u8) {
        match self {
            Self::Disc => (0, 0),
            Self::Tile(cell) => (1, cell.code()),
            Self::Ghost => (2, 0),
            Self::Item(kind) => (3, kind as u8),
            Self::ItemBadge { helps } => (4, helps.into()),
            Self::Emblem(team) => (5, team as u8),
            Self::Avatar(number) => (6, number),
            Self::Check => (7, 0),
            Self::Crown => (8, 0),
            Self::Crosshair => (9, 0),
            Self::Cross => (10, 0),
            Self::Attack => (11, 0),
            Self::Lock => (12, 0),
            Self::Previous => (13, 0),
            Self::Next => (14, 0),
        }
    }

    #[rustfmt::skip]
    pub(super) fn strokes(self) -> Vec<Stroke> {
        let strokes: &[Stroke] = match self {
            Self::Tile(cell) => return [&TILE, marking(cell)].concat(),
            Self::Avatar(number) => {
                let number = usize::from(number);
                return [EARS[number % EARS.len()], &HEAD, FACES[number % FACES.len()]].concat();
            }
            Self::Item(kind) => item(kind),
            Self::Disc => &[(FULL, Disc(12., 12., 12.))],
            Self::Ghost => &[(FULL, Slab(1., 1., 22., 22., 4.)), (Hole, Slab(3.2, 3.2, 17.6, 17.6, 2.))],
            Self::ItemBadge { helps: true } => &[(FULL, Disc(12., 12., 11.8))],
            Self::ItemBadge { helps: false } => &[(FULL, Slab(0.6, 0.6, 22.8, 22.8, 2.5))],
            Self::Emblem(Team::A) => &[(FULL, Polygon(&[(12., 2.), (23., 21.), (1., 21.)]))],
            Self::Emblem(Team::B) => &[(FULL, Disc(12., 12., 10.))],
            Self::Emblem(Team::C) => &[(FULL, Slab(3., 3., 18., 18., 2.))],
            Self::Emblem(Team::Free) => &[(FULL, Line(&[(12., 3.), (21., 12.), (12., 21.), (3., 12.), (12., 3.)], 3.5))],
            Self::Check => &[(FULL, Line(&[(4., 13.), (10., 19.), (20., 6.)], 4.))],
            Self::Crown => &[(FULL, Polygon(&[(2., 6.), (7.5, 12.), (12., 3.), (16.5, 12.), (22., 6.), (20., 20.), (4., 20.)]))],
            Self::Crosshair => &[
                (FULL, Disc(12., 12., 9.)), (Hole, Disc(12., 12., 6.6)), (FULL, Disc(12., 12., 2.)),
                (FULL, Line(&[(12., 1.5), (12., 7.)], 2.4)), (FULL, Line(&[(12., 17.), (12., 22.5)], 2.4)),
                (FULL, Line(&[(1.5, 12.), (7., 12.)], 2.4)), (FULL, Line(&[(17., 12.), (22.5, 12.)], 2.4)),
            ],
            Self::Cross => &[(FULL, Line(&[(5., 5.), (19., 19.)], 4.)), (FULL, Line(&[(19., 5.), (5., 19.)], 4.))],
            Self::Attack => &[(FULL, Polygon(&[(14., 1.), (4., 14.), (11., 14.), (9., 23.), (20., 9.), (13., 9.)]))],
            Self::Lock => &[(FULL, Slab(6., 2., 12., 16., 6.)), (Hole, Slab(8.6, 4.6, 6.8, 12., 3.4)), (FULL, Slab(4., 10., 16., 12., 2.))],
            Self::Previous => &[(FULL, Line(&[(15., 5.), (8., 12.), (15., 19.)], 3.5))],
            Self::Next => &[(FULL, Line(&[(9., 5.), (16., 12.), (9., 19.)], 3.5))],
        };
        strokes.to_vec()
    }
}

const TILE: [Stroke; 3] = [
    (MARK, Slab(0.5, 0.5, 23., 23., 4.)),
    (FULL, Slab(0.5, 0.5, 23., 20.5, 4.)),
    (FACE, Slab(0.5, 2.5, 23., 18.5, 4.)),
];

#[rustfmt::skip]
fn marking(cell: Cell) -> &'static [Stroke] {
    match cell.kind() {
        Some(Kind::I) => &[(MARK, Line(&[(8., 11.5), (16., 11.5)], 3.))],
        Some(Kind::O) => &[(MARK, Disc(12., 11.5, 4.8)), (FACE, Disc(12., 11.5, 2.4))],
        Some(Kind::T) => &[(MARK, Polygon(&[(12., 6.5), (17., 15.5), (7., 15.5)]))],
        Some(Kind::J) => &[(MARK, Disc(12., 11.5, 3.))],
        Some(Kind::L) => &[(MARK, Polygon(&[(12., 6.5), (17., 11.5), (12., 16.5), (7., 11.5)]))],
        Some(Kind::S) => &[(MARK, Line(&[(8.5, 15.), (15.5, 8.)], 2.8))],
        Some(Kind::Z) => &[(MARK, Line(&[(8., 11.5), (16., 11.5)], 2.4)), (MARK, Line(&[(12., 7.5), (12., 15.5)], 2.4))],
        None if cell == Cell::FLOOR => &[(MARK, Line(&[(7., 7.), (17., 17.)], 2.4)), (MARK, Line(&[(17., 7.), (7., 17.)], 2.4))],
        None => &[],
    }
}

#[rustfmt::skip]
fn item(kind: ItemKind) -> &'static [Stroke] {
    match kind {
        ItemKind::AddRows => &[
            (FULL, Slab(3., 17., 18., 4., 1.)), (FULL, Line(&[(12., 13.), (12., 4.)], 3.)),
            (FULL, Line(&[(6.5, 9.), (12., 3.5), (17.5, 9.)], 3.)),
        ],
        ItemKind::RemoveRows => &[
            (FULL, Slab(3., 17., 5., 4., 1.)), (FULL, Slab(9.5, 17., 5., 4., 1.)), (FULL, Slab(16., 17., 5., 4., 1.)),
            (FULL, Line(&[(12., 3.), (12., 12.)], 3.)), (FULL, Line(&[(6.5, 7.5), (12., 13.), (17.5, 7.5)], 3.)),
        ],
        ItemKind::Clear => &[(FULL, Polygon(&[(12., 1.), (15., 9.), (23., 12.), (15., 15.), (12., 23.), (9., 15.), (1., 12.), (9., 9.)]))],
        ItemKind::SpeedUp => &[
            (FULL, Polygon(&[(3., 4.), (13., 12.), (3., 20.)])), (FULL, Polygon(&[(12., 4.), (22., 12.), (12., 20.)])),
        ],
        ItemKind::SlowDown => &[
            (FULL, Line(&[(6., 3.), (18., 3.), (6., 21.), (18., 21.), (6., 3.)], 2.6)), (FULL, Polygon(&[(12., 13.), (17., 21.), (7., 21.)])),
        ],
        ItemKind::Collapse => &[
            (FULL, Slab(3., 15., 5.4, 6., 1.)), (FULL, Slab(15.6, 15., 5.4, 6., 1.)), (FULL, Slab(9.3, 2., 5.4, 6., 1.)),
            (FULL, Polygon(&[(8., 10.), (16., 10.), (12., 16.)])),
        ],
        ItemKind::Quake => &[(FULL, Line(&[(2., 12.), (6., 12.), (9., 4.), (14., 20.), (17., 12.), (22., 12.)], 2.8))],
        ItemKind::Scatter => &[
            (FULL, Slab(3., 3., 5., 5., 1.)), (FULL, Slab(15., 2., 5., 5., 1.)), (FULL, Slab(9.5, 9.5, 5., 5., 1.)),
            (FULL, Slab(2., 15., 5., 5., 1.)), (FULL, Slab(16., 16., 5., 5., 1.)),
        ],
        ItemKind::Bomb => &[
            (FULL, Disc(10.5, 14., 8.)), (FULL, Line(&[(14., 10.), (18., 5.), (21.5, 3.5)], 2.6)), (Hole, Disc(7.5, 11.5, 1.8)),
        ],
        ItemKind::Swap => &[
            (FULL, Line(&[(4., 7.), (16., 7.)], 2.8)), (FULL, Polygon(&[(15., 1.5), (22., 7.), (15., 12.5)])),
            (FULL, Line(&[(8., 17.), (20., 17.)], 2.8)), (FULL, Polygon(&[(9., 11.5), (2., 17.), (9., 22.5)])),
        ],
        ItemKind::Strip => &[(FULL, Disc(12., 12., 10.)), (Hole, Disc(12., 12., 7.2)), (FULL, Line(&[(6., 18.), (18., 6.)], 2.8))],
        ItemKind::Shield => &[(FULL, Polygon(&[(12., 1.5), (21., 5.), (20., 14.), (17., 19.), (12., 22.5), (7., 19.), (4., 14.), (3., 5.)]))],
    }
}

const HEAD: [Stroke; 2] = [(MARK, Slab(2., 6., 20., 17., 6.)), (FULL, Slab(2., 6., 20., 15.6, 6.))];

#[rustfmt::skip]
const EARS: [&[Stroke]; 5] = [
    &[(FACE, Polygon(&[(3., 11.), (3.5, 1.5), (11., 7.)])), (FACE, Polygon(&[(21., 11.), (20.5, 1.5), (13., 7.)]))],
    &[(FACE, Disc(5.5, 6., 3.8)), (FACE, Disc(18.5, 6., 3.8)), (MARK, Disc(5.5, 5.8, 1.8)), (MARK, Disc(18.5, 5.8, 1.8))],
    &[(FACE, Slab(6., 0.3, 4.2, 9., 2.1)), (FACE, Slab(13.8, 0.3, 4.2, 9., 2.1))],
    &[(MARK, Line(&[(12., 7.), (12., 3.)], 1.4)), (FULL, Disc(12., 2.6, 2.1))],
    &[(FACE, Line(&[(12., 7.), (8., 2.5)], 2.8)), (FACE, Line(&[(12., 7.), (16., 2.5)], 2.8))],
];

#[rustfmt::skip]
const FACES: [&[Stroke]; 3] = [
    &[(DARK, Disc(8., 13., 1.6)), (DARK, Disc(16., 13., 1.6)), (DARK, Line(&[(10., 16.6), (12., 17.8), (14., 16.6)], 1.1))],
    &[
        (DARK, Line(&[(6.2, 13.8), (8., 12.), (9.8, 13.8)], 1.2)), (DARK, Line(&[(14.2, 13.8), (16., 12.), (17.8, 13.8)], 1.2)),
        (DARK, Disc(12., 17.2, 1.5)),
    ],
    &[(DARK, Slab(7., 11., 2.2, 4., 1.1)), (DARK, Slab(14.8, 11., 2.2, 4., 1.1)), (DARK, Line(&[(10.4, 17.4), (13.6, 17.4)], 1.1))],
];
