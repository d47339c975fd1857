//! The widgets that screens are made of. They work by finger, mouse, keyboard and gamepad.
//!
//! A screen draws a widget through a [`Ui`], and names the message that the widget sends. The
//! [`Gui`] keeps the widgets of the last frame, and turns the next input into one of those messages.

mod badges;
mod bindings;
mod builder;
mod buttons;
mod dialog;
mod environment;
mod field;
mod focus;
mod form;
mod gestures;
mod gui;
mod hints;
mod id;
mod layout;
mod pager;
mod scroll;
mod scroll_view;
mod soft_keyboard;
mod tabs;
mod text_input;

pub use bindings::{Caret, ScreenMessage};
pub use builder::Ui;
pub use buttons::Button;
pub use environment::Environment;
pub use field::{Edit, Field};
pub use form::{Form, cycled};
#[cfg(test)]
pub use gestures::DOUBLE_CLICK_TIME;
pub use gui::Gui;
pub use id::Id;
pub use layout::{FINGER, after, below, columns, foot, grid, inset, rows, stack};
pub use pager::Pager;
pub use text_input::TextInput;
