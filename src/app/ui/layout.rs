//! Helpers that divide a rectangle among widgets.

use macroquad::math::Rect;

/// The least height of a touch target.
pub const FINGER: f32 = 48.0;
const ROW_GAP: f32 = 8.0;
/// The columns of a narrower row are as close as rows are.
const NARROW: f32 = 420.0;

pub fn inset(rect: Rect, x: f32, y: f32) -> Rect {
    Rect::new(rect.x + x, rect.y + y, rect.w - 2.0 * x, rect.h - 2.0 * y)
}

/// Returns `rect` without its leftmost `x` units.
pub fn after(rect: Rect, x: f32) -> Rect {
    Rect { x: rect.x + x, w: rect.w - x, ..rect }
}

/// Returns `rect` without its top `y` units.
pub fn below(rect: Rect, y: f32) -> Rect {
    Rect { y: rect.y + y, h: rect.h - y, ..rect }
}

/// Returns the bottom `h` units of `rect`.
pub fn foot(rect: Rect, h: f32) -> Rect {
    below(rect, rect.h - h)
}

/// Divides `row` into `count` equal rectangles, side by side.
pub fn columns(row: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let gap = if row.w < NARROW { ROW_GAP } else { 12.0 };
    let width = (row.w - gap * (count - 1) as f32) / count as f32;
    (0..count).map(move |index| Rect { x: row.x + index as f32 * (width + gap), w: width, ..row })
}

/// Returns endless places of height `h` from the top of `area`, with `across` in each row.
pub fn grid(area: Rect, h: f32, across: usize) -> impl Iterator<Item = Rect> {
    stack(Rect { h, ..area }).flat_map(move |row| columns(row, across))
}

/// Returns `first` and endless copies of it, each `step` units lower.
pub fn rows(first: Rect, step: f32) -> impl Iterator<Item = Rect> {
    (0..).map(move |index| Rect { y: first.y + index as f32 * step, ..first })
}

/// Returns `first` and endless copies of it, stacked downwards with a small gap.
pub fn stack(first: Rect) -> impl Iterator<Item = Rect> {
    rows(first, first.h + ROW_GAP)
}
