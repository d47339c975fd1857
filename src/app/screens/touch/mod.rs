//! A game for two thumbs, in a match and alone: where its parts go, and its buttons.

mod buttons;
mod places;

pub use buttons::{corner_button, draw_buttons};
pub use places::Places;

use crate::app::ui::Ui;

/// An upright window is laid out for thumbs even before it is touched.
pub fn is_for_thumbs(ui: &Ui) -> bool {
    ui.canvas.is_upright() || ui.is_touch()
}
