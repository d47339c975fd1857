//! The screens. Each has a `frame`, which handles the frame's events and draws.

mod chat;
mod help;
mod join;
mod menu;
mod play;
mod question;
mod results;
mod room;
mod visit;

pub(super) use help::help;
pub(super) use join::JoinForm;
pub(super) use menu::Menu;
pub(super) use question::Question;
pub(super) use visit::Visit;
