//! The game's icons and tiles, defined as vector shapes.

use super::figure::Ink::Hole;
use super::figure::Shape::{Disc, Line, Polygon, RoundRect, SoftDisc};
use super::figure::{DARK, FACE, FULL, MARK, Stroke};
use crate::app::item_looks::look;
use stackmates_sim::{Cell, ItemKind, PieceKind, Team};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Disc,
    Ring,
    Glow,
    Spark,
    /// A cell, with its piece's own marking.
    Tile(Cell),
    Ghost,
    Item(ItemKind),
    /// The background of an item's icon: round if the item helps, and square if it harms.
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
    Moon,
    Lantern,
    Robot,
    House,
    Door,
    Sliders,
    Question,
    Keyboard,
    Mute,
    Menu,
    Play,
    Pause,
    Plus,
    Minus,
    Trophy,
    Screen,
    Down,
    Drop,
    TurnCw,
    TurnCcw,
    Hold,
    Bin,
    Speech,
    Qr,
    Heart,
    Sprout,
    Shovel,
    Flag,
    Clock,
    Undo,
    Redo,
    Bulb,
}

impl Art {
    #[rustfmt::skip]
    pub(super) fn strokes(self) -> Vec<Stroke> {
        let strokes: &[Stroke] = match self {
            Self::Tile(cell) => return [&TILE, marking(cell)].concat(),
            Self::Avatar(number) => return super::avatars::strokes(number),
            Self::Item(kind) => look(kind).icon,
            Self::Disc => &[(FULL, Disc(12., 12., 12.))],
            Self::Ring => &[(FULL, Disc(12., 12., 11.8)), (Hole, Disc(12., 12., 10.6))],
            Self::Glow => &[(FULL, SoftDisc(12., 12., 12.))],
            Self::Spark => &[(FULL, Polygon(&[(12., 0.), (14.6, 9.4), (24., 12.), (14.6, 14.6), (12., 24.), (9.4, 14.6), (0., 12.), (9.4, 9.4)]))],
            Self::Moon => &[(FULL, Disc(12., 12., 11.)), (Hole, Disc(17., 9., 9.5))],
            Self::Lantern => &[
                (MARK, Line(&[(12., 18.), (12., 23.)], 1.4)), (MARK, RoundRect(8.5, 1., 7., 18., 1.)), (FACE, RoundRect(3., 3., 18., 14., 7.)),
                (MARK, RoundRect(7., 3., 10., 14., 5.)), (FULL, RoundRect(7.8, 3., 8.4, 14., 4.2)),
            ],
            Self::Robot => &[
                (FULL, Line(&[(12., 7.), (12., 3.)], 1.6)), (FULL, Disc(12., 2.6, 2.)), (MARK, RoundRect(0.5, 11., 23., 6., 1.5)), (FULL, RoundRect(3., 6.5, 18., 15.5, 4.)),
                (DARK, Disc(8.4, 12.6, 1.9)), (DARK, Disc(15.6, 12.6, 1.9)), (DARK, Line(&[(9., 17.8), (15., 17.8)], 1.3)),
            ],
            Self::House => &[
                (FACE, RoundRect(4.5, 10., 15., 12., 1.5)), (FULL, Polygon(&[(12., 1.5), (23.5, 12.), (0.5, 12.)])), (DARK, RoundRect(9.5, 14., 5., 8., 1.)),
            ],
            Self::Door => &[
                (MARK, RoundRect(9., 2., 13., 20., 2.)), (DARK, RoundRect(11.2, 4.2, 8.6, 15.6, 0.8)), (FULL, Line(&[(2., 12.), (15., 12.)], 3.)),
                (FULL, Line(&[(11.5, 7.5), (16., 12.), (11.5, 16.5)], 3.)),
            ],
            Self::Sliders => &[
                (FULL, Line(&[(2., 6.5), (22., 6.5)], 2.4)), (FULL, Disc(8., 6.5, 4.)), (FULL, Line(&[(2., 17.5), (22., 17.5)], 2.4)), (FULL, Disc(16., 17.5, 4.)),
            ],
            Self::Question => &[
                (FULL, Line(&[(6.5, 7.5), (8., 4.2), (12., 2.8), (16., 4.2), (17.3, 7.5), (15.8, 10.6), (12., 13.), (12., 15.)], 3.4)), (FULL, Disc(12., 21., 2.2)),
            ],
            Self::Keyboard => &[
                (FULL, RoundRect(1., 5., 22., 14., 2.5)), (Hole, Line(&[(7., 15.), (17., 15.)], 2.)),
                (Hole, Disc(6., 9.5, 1.3)), (Hole, Disc(10., 9.5, 1.3)), (Hole, Disc(14., 9.5, 1.3)), (Hole, Disc(18., 9.5, 1.3)),
            ],
            Self::Menu => &[(FULL, Line(&[(3., 5.), (21., 5.)], 3.)), (FULL, Line(&[(3., 12.), (21., 12.)], 3.)), (FULL, Line(&[(3., 19.), (21., 19.)], 3.))],
            Self::Play => &[(FULL, Polygon(&[(5., 2.), (22., 12.), (5., 22.)]))],
            Self::Pause => &[(FULL, RoundRect(4., 3., 6., 18., 1.5)), (FULL, RoundRect(14., 3., 6., 18., 1.5))],
            Self::Plus => &[(FULL, Line(&[(4., 12.), (20., 12.)], 3.5)), (FULL, Line(&[(12., 4.), (12., 20.)], 3.5))],
            Self::Minus => &[(FULL, Line(&[(4., 12.), (20., 12.)], 3.5))],
            Self::Trophy => &[
                (MARK, RoundRect(1., 4., 22., 8.5, 4.2)), (Hole, RoundRect(3., 6., 18., 4.5, 2.2)), (MARK, Line(&[(12., 14.), (12., 20.)], 3.)),
                (FULL, RoundRect(6., 2., 12., 14., 6.)), (FULL, RoundRect(6., 2., 12., 7., 1.)), (FULL, RoundRect(6.5, 19., 11., 3.5, 1.2)),
            ],
            Self::Screen => &[
                (MARK, Line(&[(7., 21.5), (17., 21.5)], 2.)), (MARK, Line(&[(12., 17.), (12., 21.)], 3.)), (FULL, RoundRect(0.5, 2.5, 23., 15.5, 2.5)),
                (DARK, RoundRect(2.5, 4.5, 19., 11.5, 1.)), (FULL, RoundRect(4.5, 9., 6.4, 7., 2.)), (FACE, RoundRect(13.1, 9., 6.4, 7., 2.)),
            ],
            Self::Mute => &[
                (FULL, Polygon(&[(1., 8.5), (6., 8.5), (12., 3.), (12., 21.), (6., 15.5), (1., 15.5)])),
                (FULL, Line(&[(16., 9.), (22., 15.)], 2.2)), (FULL, Line(&[(22., 9.), (16., 15.)], 2.2)),
            ],
            Self::Ghost => &[(FULL, RoundRect(1., 1., 22., 22., 4.)), (Hole, RoundRect(3.2, 3.2, 17.6, 17.6, 2.))],
            Self::ItemBadge { helps: true } => &[(FULL, Disc(12., 12., 11.8))],
            Self::ItemBadge { helps: false } => &[(FULL, RoundRect(0.6, 0.6, 22.8, 22.8, 2.5))],
            Self::Emblem(Team::A) => &[(FULL, Polygon(&[(12., 2.), (23., 21.), (1., 21.)]))],
            Self::Emblem(Team::B) => &[(FULL, Disc(12., 12., 10.))],
            Self::Emblem(Team::C) => &[(FULL, RoundRect(3., 3., 18., 18., 2.))],
            Self::Emblem(_) => &[(FULL, Line(&[(12., 3.), (21., 12.), (12., 21.), (3., 12.), (12., 3.)], 3.5))],
            Self::Check => &[(FULL, Line(&[(4., 13.), (10., 19.), (20., 6.)], 4.))],
            Self::Crown => &[(FULL, Polygon(&[(2., 6.), (7.5, 12.), (12., 3.), (16.5, 12.), (22., 6.), (20., 20.), (4., 20.)]))],
            Self::Crosshair => &[
                (FULL, Disc(12., 12., 9.)), (Hole, Disc(12., 12., 6.6)), (FULL, Disc(12., 12., 2.)),
                (FULL, Line(&[(12., 1.5), (12., 7.)], 2.4)), (FULL, Line(&[(12., 17.), (12., 22.5)], 2.4)),
                (FULL, Line(&[(1.5, 12.), (7., 12.)], 2.4)), (FULL, Line(&[(17., 12.), (22.5, 12.)], 2.4)),
            ],
            Self::Cross => &[(FULL, Line(&[(5., 5.), (19., 19.)], 4.)), (FULL, Line(&[(19., 5.), (5., 19.)], 4.))],
            Self::Attack => &[(FULL, Polygon(&[(14., 1.), (4., 14.), (11., 14.), (9., 23.), (20., 9.), (13., 9.)]))],
            Self::Lock => &[(FULL, RoundRect(6., 2., 12., 16., 6.)), (Hole, RoundRect(8.6, 4.6, 6.8, 12., 3.4)), (FULL, RoundRect(4., 10., 16., 12., 2.))],
            Self::Previous => &[(FULL, Line(&[(15., 5.), (8., 12.), (15., 19.)], 3.5))],
            Self::Next => &[(FULL, Line(&[(9., 5.), (16., 12.), (9., 19.)], 3.5))],
            Self::Down => &[(FULL, Line(&[(5., 9.), (12., 16.), (19., 9.)], 3.5))],
            Self::Drop => &[
                (FULL, Line(&[(6., 2.), (12., 7.5), (18., 2.)], 3.)), (FULL, Line(&[(6., 9.5), (12., 15.), (18., 9.5)], 3.)), (FULL, RoundRect(2., 19.5, 20., 3.5, 1.5)),
            ],
            Self::TurnCw => &[
                (FULL, Disc(12., 13., 10.)), (Hole, Disc(12., 13., 6.8)), (Hole, Polygon(&[(12., 13.), (15., 0.), (24., 0.), (24., 12.)])),
                (FULL, Polygon(&[(12., 0.), (20., 5.5), (11., 10.)])),
            ],
            Self::TurnCcw => &[
                (FULL, Disc(12., 13., 10.)), (Hole, Disc(12., 13., 6.8)), (Hole, Polygon(&[(12., 13.), (9., 0.), (0., 0.), (0., 12.)])),
                (FULL, Polygon(&[(12., 0.), (4., 5.5), (13., 10.)])),
            ],
            Self::Hold => &[(FULL, Line(&[(2.5, 11.), (2.5, 21.), (21.5, 21.), (21.5, 11.)], 2.8)), (FULL, RoundRect(7., 4., 10., 10., 2.))],
            Self::Bin => &[
                (FULL, Line(&[(3.5, 5.5), (20.5, 5.5)], 2.6)), (FULL, RoundRect(9., 1.5, 6., 4., 1.)), (FULL, Polygon(&[(5., 9.), (19., 9.), (17.5, 23.), (6.5, 23.)])),
            ],
            Self::Qr => &[
                (FULL, RoundRect(0., 0., 10.5, 10.5, 1.5)), (Hole, RoundRect(2.8, 2.8, 4.9, 4.9, 0.)), (FULL, RoundRect(13.5, 0., 10.5, 10.5, 1.5)),
                (Hole, RoundRect(16.3, 2.8, 4.9, 4.9, 0.)), (FULL, RoundRect(0., 13.5, 10.5, 10.5, 1.5)), (Hole, RoundRect(2.8, 16.3, 4.9, 4.9, 0.)),
                (FULL, RoundRect(13.5, 13.5, 5.3, 5.3, 0.)), (FULL, RoundRect(18.7, 18.7, 5.3, 5.3, 0.)),
            ],
            Self::Heart => &[(FULL, Disc(7., 8.5, 6.)), (FULL, Disc(17., 8.5, 6.)), (FULL, Polygon(&[(2.6, 12.6), (12., 8.), (21.4, 12.6), (12., 22.5)]))],
            Self::Sprout => &[(FULL, Line(&[(12., 22.), (12., 11.)], 2.4)), (FULL, Line(&[(8.5, 11.5), (4.5, 8.5)], 7.)), (FULL, Line(&[(15.5, 8.), (19.5, 4.5)], 7.))],
            Self::Shovel => &[(FULL, Line(&[(8., 2.), (16., 2.)], 3.)), (FULL, Line(&[(12., 2.), (12., 12.)], 3.)), (FULL, Polygon(&[(5., 11.), (19., 11.), (19., 18.), (12., 24.), (5., 18.)]))],
            Self::Flag => &[(FULL, Line(&[(4., 2.), (4., 22.)], 2.6)), (FULL, Polygon(&[(4., 2.), (22., 2.), (18., 8.), (22., 14.), (4., 14.)]))],
            Self::Undo => &[(FULL, Line(&[(9., 3.), (3., 9.), (9., 15.)], 2.8)), (FULL, Line(&[(4., 9.), (15., 9.), (19.5, 11.), (21., 15.), (19.5, 19.), (15., 21.), (11., 21.)], 2.8))],
            Self::Redo => &[(FULL, Line(&[(15., 3.), (21., 9.), (15., 15.)], 2.8)), (FULL, Line(&[(20., 9.), (9., 9.), (4.5, 11.), (3., 15.), (4.5, 19.), (9., 21.), (13., 21.)], 2.8))],
            Self::Bulb => &[(FULL, Disc(12., 8.5, 8.)), (FULL, RoundRect(8., 13., 8., 5.5, 1.)), (FULL, RoundRect(9., 20., 6., 3.5, 1.6))],
            Self::Clock => &[(FULL, Disc(12., 12., 11.)), (Hole, Disc(12., 12., 8.4)), (FULL, Line(&[(12., 6.5), (12., 12.), (16., 14.5)], 2.4))],
            Self::Speech => &[
                (FULL, RoundRect(1., 2., 22., 16., 5.)), (FULL, Polygon(&[(6., 17.), (13., 17.), (6., 23.)])),
                (Hole, Disc(7., 10., 1.6)), (Hole, Disc(12., 10., 1.6)), (Hole, Disc(17., 10., 1.6)),
            ],
        };
        strokes.to_vec()
    }
}

const TILE: [Stroke; 3] = [
    (MARK, RoundRect(0.5, 0.5, 23., 23., 4.)),
    (FULL, RoundRect(0.5, 0.5, 23., 20.5, 4.)),
    (FACE, RoundRect(0.5, 2.5, 23., 18.5, 4.)),
];

#[rustfmt::skip]
fn marking(cell: Cell) -> &'static [Stroke] {
    match cell.kind() {
        Some(PieceKind::I) => &[(MARK, Line(&[(8., 11.5), (16., 11.5)], 3.))],
        Some(PieceKind::O) => &[(MARK, Disc(12., 11.5, 4.8)), (FACE, Disc(12., 11.5, 2.4))],
        Some(PieceKind::T) => &[(MARK, Polygon(&[(12., 6.5), (17., 15.5), (7., 15.5)]))],
        Some(PieceKind::J) => &[(MARK, Disc(12., 11.5, 3.))],
        Some(PieceKind::L) => &[(MARK, Polygon(&[(12., 6.5), (17., 11.5), (12., 16.5), (7., 11.5)]))],
        Some(PieceKind::S) => &[(MARK, Line(&[(8.5, 15.), (15.5, 8.)], 2.8))],
        Some(PieceKind::Z) => &[(MARK, Line(&[(8., 11.5), (16., 11.5)], 2.4)), (MARK, Line(&[(12., 7.5), (12., 15.5)], 2.4))],
        None if cell == Cell::FLOOR => &[(MARK, Line(&[(7., 7.), (17., 17.)], 2.4)), (MARK, Line(&[(17., 7.), (7., 17.)], 2.4))],
        None => &[],
    }
}
