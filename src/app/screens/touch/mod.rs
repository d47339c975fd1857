//! A game for two thumbs, in a match and alone: where its parts go, and its buttons.

mod buttons;
mod places;

pub use buttons::{corner_button, draw_buttons};
pub use places::Places;
