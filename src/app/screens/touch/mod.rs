//! Playing by touch, in a match and alone: the layout for two thumbs, the gestures and the buttons.

mod buttons;
mod fingers;
mod layout;
mod stroke;
mod vibration;

pub use buttons::{button_art, corner_button, draw_button, draw_buttons, draw_carried_item};
pub use fingers::Fingers;
pub use layout::TouchLayout;
pub use vibration::vibrate_for;
