//! The screens, pages and dialogs. Each implements [`Screen`](super::screen::Screen).

mod backdrop;
mod board_keys;
mod chat;
mod chat_log;
mod connecting;
pub mod figures;
mod fumen_copy;
mod guide;
mod headline;
mod help;
mod invite;
mod join;
mod lobby;
mod menu;
mod name_prompt;
mod play;
mod plots;
pub mod podium;
mod practice;
mod profile;
mod progress;
mod question;
mod reactions;
mod replays;
mod results;
mod room;
mod serving;
mod settings;
mod solo;
#[cfg(test)]
mod test_bench;
mod title;
mod touch;
mod transfer;

pub use help::Help;
pub use invite::InviteDialog;
pub use join::JoinForm;
pub use menu::Menu;
pub use name_prompt::NamePrompt;
pub use practice::{PracticeScreen, WarmUp};
pub use profile::ProfileScreen;
pub use question::QuestionDialog;
pub use replays::{ReplayList, Viewer};
pub use room::RoomScreen;
pub use serving::Serving;
pub use settings::{ButtonEditor, ColourEditor, SettingsScreen, TetrioImport};
pub use solo::{SoloMenu, SoloScreen};
#[cfg(test)]
pub use touch::TouchLayout;
pub use transfer::TransferScreen;
