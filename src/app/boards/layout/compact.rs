//! Lays the boards out in a small area: a phone's screen, or the space between the touch buttons.

use macroquad::math::Rect;

use super::flat::LOWEST_BOARD;
use super::packing::{Chrome, Packer, groups};
use super::{Card, CardKind, GAP, LARGEST_CELL, Layout, METER, OTHERS_SHARE, aspect};
use crate::app::boards::Grid;
use crate::app::ui::{after, below};
use stackmates_sim::{Rules, Seat, SeatSet, Team};

const COLUMN: f32 = 64.0;
/// The width that is reserved for the other boards: one column of thumbnails, which is wider for few.
const OTHERS_WIDTH: f32 = 64.0;
const FEW_OTHERS_WIDTH: f32 = 84.0;
/// The height of the other boards when they are above the large one.
const OTHERS_HEIGHT: f32 = 112.0;
/// The least width of the large board's area, which leaves room for the text over a narrow board.
const LEAST_WIDTH: f32 = 150.0;
const OTHERS_ROW: f32 = 150.0;
/// The least height of the column when it is under a flat board.
const LOWEST_COLUMN: f32 = 200.0;

#[derive(Clone, Copy, Debug)]
pub struct Compact {
    pub area: Rect,
    /// Enlarges the text and the margins where a stage unit is tiny.
    pub zoom: f32,
    /// The size of one window pixel, in stage units.
    pub pixel: f32,
}

impl Compact {
    /// Makes the board of `main` as large as possible. The others go at its right, or above it if that
    /// leaves it larger. A flat board takes the whole width, and everything else goes under it.
    pub fn around(self, rules: &Rules, sides: &[(Team, SeatSet)], main: Seat) -> Layout {
        let Self { area, zoom, .. } = self;
        let others = groups(sides, SeatSet::from_iter([main]));
        let count = others.iter().map(Vec::len).sum::<usize>();
        let band = ((area.w - METER) / aspect(rules)).max(LOWEST_BOARD * zoom) + 4.0;
        if aspect(rules) > 1.5 && area.h - band >= LOWEST_COLUMN * zoom {
            let (rect, rest) = (Rect { h: band, ..area }, below(area, band + GAP));
            let column = Rect { w: COLUMN * zoom, h: rest.h.min(400.0 * zoom), ..rest };
            let well = Rect::new(rect.x + METER - 4.0, rect.y, rect.w - METER, band - 4.0);
            let grid = Grid::fitting(well, rules, (self.pixel, LARGEST_CELL));
            let large = Card { seat: main, rect, grid, kind: CardKind::Column { column, zoom } };
            return self.with_others(
                vec![large],
                rules,
                &others,
                after(rest, column.w + GAP / 2.0),
            );
        }
        if count == 0 {
            return Layout { cards: vec![self.large(rules, main, area, true)] };
        }
        let kept = GAP / 2.0 + zoom * if count <= 2 { FEW_OTHERS_WIDTH } else { OTHERS_WIDTH };
        let beside = self.large(rules, main, Rect { w: area.w - kept, ..area }, false);
        let under = self.large(rules, main, below(area, OTHERS_HEIGHT * zoom + GAP / 2.0), true);
        // In a duel the one opponent is worth watching, and is three times as large at the side.
        let share = if count == 1 { 0.82 } else { 1.0 };
        let (large, rest) = match under.grid.cell * share > beside.grid.cell {
            true => (under, Rect { h: under.rect.y - GAP / 2.0 - area.y, ..area }),
            false => (beside, after(area, beside.rect.w + GAP / 2.0)),
        };
        self.with_others(vec![large], rules, &others, rest)
    }

    /// Returns the large board with its column, at the bottom of `area`.
    fn large(self, rules: &Rules, seat: Seat, area: Rect, is_centred: bool) -> Card {
        let (zoom, beside) = (self.zoom, COLUMN * self.zoom + METER);
        let width = ((area.h - 4.0) * aspect(rules)).max(LEAST_WIDTH).min(area.w - beside - 3.0);
        // The column needs its height even beside a flat board.
        let height = (width / aspect(rules) + 4.0).max(400.0 * zoom).min(area.h);
        let spare = if is_centred { area.w - width - beside - 3.0 } else { 0.0 };
        let x = area.x + ((spare - beside) / 2.0).max(spare / 4.0);
        let rect = Rect::new(x, area.bottom() - height, beside + width + 3.0, height);
        let well = Rect::new(x + beside, rect.y, width, height - 4.0);
        Card {
            seat,
            rect,
            grid: Grid::fitting(well, rules, (self.pixel, LARGEST_CELL)),
            kind: CardKind::Column { column: Rect { w: COLUMN * zoom, ..rect }, zoom },
        }
    }

    /// Gives the people at this computer equal boards, and puts the others in a row below.
    pub fn shared(self, rules: &Rules, sides: &[(Team, SeatSet)], local: SeatSet) -> Layout {
        let others = groups(sides, local);
        let row = OTHERS_ROW.min(self.area.h * 0.3);
        let height = self.area.h - if others.is_empty() { 0.0 } else { row };
        let packer =
            Packer { rules, limits: (self.pixel, LARGEST_CELL), chrome: Chrome::queued(48.0) };
        let large = packer.largest(&[local.iter().collect()], Rect { h: height, ..self.area });
        self.with_others(large, rules, &others, below(self.area, height + GAP))
    }

    fn with_others(
        self,
        large: Vec<Card>,
        rules: &Rules,
        others: &[Vec<Seat>],
        area: Rect,
    ) -> Layout {
        let limits = (self.pixel, large[0].grid.cell * OTHERS_SHARE);
        let packer = Packer { rules, limits, chrome: Chrome::thumbnail(self.zoom) };
        Layout { cards: [large, packer.largest(others, area)].concat() }
    }
}
