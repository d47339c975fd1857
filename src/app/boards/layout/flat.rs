//! Lays out a board that is much wider than high, with the other boards under it and not beside it.

use macroquad::math::Rect;
use stackmates_sim::{Rules, Seat};

use super::card::{Card, CardKind, GAP, Sidebars};
use super::packing::{Chrome, Packer};
use super::sizes::{ITEM_BAR, LARGEST_CELL, METER, OTHERS_SHARE, SIDE_COLUMN, aspect};
use crate::app::boards::Grid;
use crate::app::ui::{after, below, foot, inset};

/// The least height of the sidebars.
const LOWEST_BARS: f32 = 530.0;
/// The least height that is left to the other boards.
const LOWEST_OTHERS: f32 = 170.0;
/// A board's area is at least this high, for the words that appear over it.
pub(super) const LOWEST_BOARD: f32 = 76.0;

/// Puts the board across the whole `stage` if the sidebars still fit under it, and else between them.
pub(super) fn flat(
    stage: Rect,
    rules: &Rules,
    others: &[Vec<Seat>],
    main: Seat,
    pixel: f32,
) -> Vec<Card> {
    let height_at = |width: f32| ((width - METER) / aspect(rules)).max(LOWEST_BOARD) + GAP;
    let is_across = stage.h - height_at(stage.w) >= LOWEST_BARS;
    let bars = if is_across { below(stage, height_at(stage.w)) } else { stage };
    let between = inset(bars, SIDE_COLUMN + 2.0, 0.0);
    let middle = Rect { h: between.h - if rules.has_items() { ITEM_BAR } else { 0.0 }, ..between };
    let rect = match is_across {
        true => Rect { h: height_at(stage.w) - GAP, ..stage },
        false => Rect { h: height_at(middle.w).min(middle.h - LOWEST_OTHERS) - GAP, ..middle },
    };
    let left = Rect { w: SIDE_COLUMN - 4.0, ..bars };
    let kind = CardKind::Sidebars(Sidebars {
        left,
        right: after(bars, bars.w - left.w),
        items: foot(between, ITEM_BAR - GAP),
    });
    let grid = Grid::fitting(after(rect, METER), rules, (pixel, LARGEST_CELL));
    let packer = Packer { rules, limits: (pixel, grid.cell * OTHERS_SHARE), chrome: Chrome::PLAIN };
    let others = packer.largest(others, below(middle, (rect.bottom() + GAP - middle.y).max(0.0)));
    [vec![Card { seat: main, rect, grid, kind }], others].concat()
}
