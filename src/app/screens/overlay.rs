//! What can be opened over any screen.

use super::profile::ProfileScreen;
use super::settings::SettingsScreen;
use super::welcome::Welcome;
use super::{Question, help};
use crate::app::ui::Ui;
use crate::app::{Home, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Welcome,
    Help,
    Profile,
    Settings,
}

pub enum Overlay {
    Welcome(Welcome),
    Help,
    Profile(ProfileScreen),
    Settings(Box<SettingsScreen>),
    Question(Question),
}

impl Overlay {
    pub fn new(page: Page, ui: &Ui) -> Self {
        tracing::info!(?page, "opening");
        match page {
            Page::Welcome => Self::Welcome(Welcome::new()),
            Page::Help => Self::Help,
            Page::Profile => Self::Profile(ProfileScreen::new(ui)),
            Page::Settings => Self::Settings(Box::default()),
        }
    }

    /// Returns what it leads to, once it closes.
    pub(in crate::app) fn frame(&mut self, ui: &mut Ui, home: &Home) -> Option<Option<Step>> {
        let stays_open = match self {
            Self::Welcome(welcome) => welcome.frame(ui),
            Self::Help => help::help(ui),
            Self::Profile(screen) => screen.frame(ui, home.profile.get()),
            Self::Settings(screen) => screen.frame(ui),
            Self::Question(question) => return question.frame(ui),
        };
        (!stays_open).then_some(None)
    }
}
