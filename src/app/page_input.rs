//! The HTML field that a page lays over the active one. Only that takes an input method's text,
//! pasting, and a phone's keyboard.

use macroquad::math::Rect;

#[derive(Default)]
pub struct PageInput {
    /// The whole text, if the player has changed it since the last frame.
    pub edit: Option<String>,
    /// The field that was active in this frame.
    pub wanted: Option<WantedField>,
}

#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page shows it"))]
pub struct WantedField {
    pub room: Rect,
    /// Of its text, on the stage.
    pub size: f32,
    pub text: String,
    pub hint: String,
    pub is_selected: bool,
}
