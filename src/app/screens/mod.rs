//! The screens. Each has a `frame`, which handles the frame's events and draws.

mod backdrop;
mod chat;
mod connecting;
mod help;
mod join;
mod menu;
mod overlay;
mod play;
mod profile;
mod question;
mod results;
mod room;
mod settings;
mod title;
mod visit;
mod welcome;

pub(super) use join::JoinForm;
pub(super) use menu::Menu;
pub(super) use overlay::{Overlay, Page};
pub(super) use question::Question;
pub(super) use visit::Visit;
