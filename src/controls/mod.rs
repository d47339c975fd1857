//! The player's controls: keys, key bindings, touch and handling settings.

mod handling;
mod key;
mod keymap;
mod touch;

pub use handling::{Buffer, Direction, Handling, Millis};
pub use key::{Key, PadButton, is_same_word};
pub use keymap::{Control, Keymap, Scheme};
pub use touch::{ButtonLayout, ButtonPlace, Touch, TouchControls};
