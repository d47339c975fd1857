//! The sizes that the layouts of a wide stage share.

use stackmates_sim::Rules;

use crate::app::boards::grid::SHOWN_HIDDEN_ROWS;

pub(super) const SIDE_COLUMN: f32 = 96.0;
pub(super) const METER: f32 = 16.0;
pub(super) const ITEM_BAR: f32 = 66.0;
pub(super) const LARGEST_CELL: f32 = 48.0;
/// The other boards' cells are at most this fraction of the size of a large board's.
pub(super) const OTHERS_SHARE: f32 = 0.85;

/// Returns a board's aspect ratio, including the hidden rows that are drawn.
pub(super) fn aspect(rules: &Rules) -> f32 {
    f32::from(rules.width) / (f32::from(rules.height) + SHOWN_HIDDEN_ROWS as f32)
}
