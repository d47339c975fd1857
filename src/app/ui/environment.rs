//! The facts about the window and the player's device that every screen may depend on.

use std::time::Duration;

use crate::app::input::Device;
use crate::app::paint::Viewport;

#[derive(Clone, Copy, Default)]
pub struct Environment {
    /// The window's clock, which starts at zero.
    pub now: Duration,
    pub viewport: Viewport,
    /// The device that was last used.
    pub device: Device,
    /// Whether the player last used a finger, and so has no use for hints about keys.
    pub is_touch: bool,
    /// Whether the pointer is down or a key is repeating, so that a value may be about to change again.
    pub is_holding: bool,
    /// Whether this is a page, which cannot quit and whose files have no path that the player can
    /// use.
    pub is_browser: bool,
    /// Whether a link can go out through the share sheet of a phone.
    pub can_share: bool,
}

impl Environment {
    /// Returns whether a game uses the touch layout. A compact one does, even before a touch.
    pub fn is_for_thumbs(&self) -> bool {
        self.viewport.is_compact() || self.is_touch
    }
}
