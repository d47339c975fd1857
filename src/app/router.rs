//! Opens and closes screens.

use stackmates_client::Failure;
use stackmates_net::{Destination, JoinError};
use stackmates_room::Refusal;

use super::application::{App, Layer};
use super::effect::{Effect, PlatformEffect, ServerEffect, SessionEffect, StorageEffect};
use super::input::Party;
use super::navigation::{Navigation, Page, Question, Venue};
use super::screen::Screen;
use super::screens::{
    ButtonEditor, ColourEditor, Help, JoinForm, Menu, NamePrompt, PracticeScreen, ProfileScreen,
    QuestionDialog, ReplayList, RoomScreen, Serving, SettingsScreen, SoloMenu, SoloScreen,
    TetrioImport, TransferScreen, WarmUp,
};
use crate::controls::{ButtonLayout, Handling, Keymap};
use crate::locale::Text;

/// Returns whether `layer` is a first start's question for a name, which nothing closes or covers.
pub(super) fn is_welcome(layer: &Layer) -> bool {
    layer.as_screen().is_some_and(NamePrompt::is_welcome)
}

/// Returns whether `layer` asks about something to do to the room or the game that is on.
fn is_about_session(layer: &Layer) -> bool {
    let offer = layer.as_screen::<QuestionDialog>().and_then(|dialog| dialog.0.offer.as_ref());
    offer.is_some_and(|offer| matches!(*offer.1, Navigation::Confirm(_)))
}

impl App {
    pub(super) fn navigate(&mut self, navigation: Navigation) {
        match navigation {
            Navigation::ToMenu => {
                tracing::info!("showing the menu");
                self.go_to_menu();
            }
            Navigation::ToJoinForm { typed, problem } => {
                if let Some(problem) = problem {
                    tracing::info!(problem = problem.key(), "asking for the code");
                }
                self.go_to(JoinForm::new(&typed, None, problem));
            }
            Navigation::ToSoloMenu(last) => {
                self.go_to(SoloMenu::new(&self.model.records.scores, last))
            }
            Navigation::PlaySolo(mode) => {
                self.go_to(SoloScreen::default());
                self.perform(SessionEffect::StartSolo(mode));
            }
            Navigation::ResumeSolo => {
                self.go_to(SoloScreen::paused());
                self.perform(SessionEffect::ResumeSolo);
            }
            Navigation::TakeOver(takeover) => self.open(PracticeScreen::taking_over(*takeover)),
            Navigation::Enter(venue, rules) => {
                let rules = Some(rules).filter(|_| !matches!(venue, Venue::Saved));
                self.go_to(RoomScreen::new(venue.clone()));
                self.model.destination =
                    if let Venue::Online(to) = venue { Some(to) } else { None };
                self.perform(SessionEffect::EnterRoom(rules));
            }
            Navigation::Host(request) => self.perform(ServerEffect::Host(request)),
            Navigation::Fail(failure, destination) => self.fail(&failure, &destination),
            Navigation::Open(page) => self.open_page(page),
            Navigation::Ask(question) => self.ask(question),
            Navigation::Import(transfer) => {
                let (old, mut new) =
                    (&self.model.settings, transfer.applied_to(&self.model.settings).0);
                new.avatar_is_made_up &= new.avatar == old.avatar;
                self.model.settings = new;
                self.perform(StorageEffect::SaveSettings);
                self.perform(StorageEffect::Import(transfer));
                self.ask(Question::notice(
                    Text::TransferTitle,
                    self.model.strings.get(Text::TransferDone),
                ));
            }
            Navigation::Confirm(effect) => self.perform(effect),
            Navigation::RestoreKeys(scheme) => {
                *self.model.settings.keymap_mut(scheme) = Keymap::default_for(scheme)
            }
            Navigation::RestoreHandling(person) => match person.checked_sub(1) {
                None => self.model.settings.handling = Handling::default(),
                Some(index) => self.model.settings.companions.0[index] = Default::default(),
            },
            Navigation::RestoreButtons { is_upright } => {
                *self.model.settings.buttons_mut(is_upright) = ButtonLayout::default()
            }
            Navigation::RenameCompanion(number) => {
                if let Some((_, name)) =
                    self.model.party.companions.iter().find(|it| it.0 == number)
                {
                    self.open(NamePrompt::for_companion(number, name));
                }
            }
            Navigation::WithdrawQuestions => self.overlays.retain(|layer| !is_about_session(layer)),
            Navigation::Back => drop(self.overlays.pop()),
            Navigation::DeleteRules(name) => self.perform(StorageEffect::DeleteRules(name)),
            Navigation::ClosePages => self.overlays.retain(is_welcome),
            Navigation::AskToQuit => self.ask_to_quit(),
            Navigation::KeepServing => {
                tracing::info!("serving the friends who are left");
                self.overlays.clear();
                self.go_to(Serving::new(self.model.environment.now));
            }
            Navigation::Quit => self.perform(PlatformEffect::Close),
        }
    }

    fn open_page(&mut self, page: Page) {
        tracing::info!(?page, "opening");
        match page {
            Page::Welcome => self.open(NamePrompt::welcome()),
            Page::Nickname => self.open(NamePrompt::renaming(&self.model.nickname())),
            Page::Help => self.open(Help::default()),
            Page::Profile => self.open(ProfileScreen::default()),
            Page::Settings => self.open(SettingsScreen::default()),
            Page::WarmUp => self.open(WarmUp::new(&self.model)),
            Page::Practice => self.open(PracticeScreen::free(&self.model)),
            Page::Buttons => self.open(ButtonEditor::default()),
            Page::Colours => self.open(ColourEditor::default()),
            Page::Tetrio => self.open(TetrioImport::asking()),
            Page::Replays => {
                self.model.replay_summaries.clear();
                self.perform(StorageEffect::ListReplays);
                self.open(ReplayList::default());
            }
            Page::Transfer => {
                self.perform(ServerEffect::ReadAddresses);
                self.open(TransferScreen::new());
            }
        }
    }

    /// Returns whether a browser's Back button has anything to close, rather than leave the site.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page has one"))]
    pub fn can_go_back(&self) -> bool {
        self.base.as_screen::<Menu>().is_none() || !self.overlays.iter().all(is_welcome)
    }

    pub(super) fn open(&mut self, overlay: impl Screen) {
        let layer = self.layer(overlay);
        self.overlays.push(layer);
    }

    pub(super) fn ask(&mut self, question: Question) {
        tracing::info!(text = ?question.text, "asking");
        self.open(QuestionDialog(question));
    }

    /// Replaces the base screen, and ends its room or solo game.
    fn go_to(&mut self, screen: impl Screen) {
        self.base = self.layer(screen);
        self.navigate(Navigation::WithdrawQuestions);
        let model = &mut self.model;
        (model.destination, model.room, model.solo, model.party) =
            (None, None, None, Party::default());
        model.nearby_rooms.clear();
        self.perform(SessionEffect::End);
        self.perform(Effect::Focus(None));
    }

    fn go_to_menu(&mut self) {
        self.go_to(Menu);
        // Leaving a room has just deleted what was saved of it.
        self.perform(StorageEffect::LoadSavedRoom);
    }

    fn fail(&mut self, failure: &Failure, destination: &Destination) {
        tracing::info!(?failure, "leaving the room");
        let was_inside = matches!(failure, Failure::Refused(Refusal::Removed));
        let title = if was_inside { Text::FailureRemovedTitle } else { Text::FailureTitle };
        let mut question =
            Question::notice(title, self.model.strings.failure(failure, destination));
        let server = destination.server_of(failure.of_joining()).cloned();
        if let (Failure::Join(JoinError::NoSuchRoom(_)), Some(server)) = (failure, &server) {
            let create = Destination::new(server.clone(), destination.code.clone(), true);
            question = question.offer(Text::JoinCreate, Navigation::join(create));
            question.decline = Some(Text::RoomNewCorrect);
        }
        if destination.create {
            self.go_to_menu();
        } else {
            let server = server.filter(|_| !destination.searches_lan);
            self.go_to(JoinForm::new(&destination.code.to_string(), server, None));
        }
        self.ask(question);
    }

    /// Asking twice closes the game, so that it can never refuse to close.
    fn ask_to_quit(&mut self) {
        let question = self.overlays.last().and_then(|top| top.as_screen::<QuestionDialog>());
        let was_asked = self.base.as_screen::<Serving>().is_some()
            || question.is_some_and(|dialog| dialog.0.title == Text::CloseTitle);
        let friends =
            self.model.server.peers.saturating_sub(self.model.hosted_on().is_some().into());
        let current = self.model.room.as_ref().and_then(|room| room.current.as_ref());
        let is_playing = current.is_some_and(|it| it.end.is_none() && it.is_anyone_here_in_play());
        if was_asked || friends == 0 && !is_playing {
            return self.navigate(Navigation::Quit);
        } else if friends == 0 {
            let text = self.model.strings.get(Text::LeaveMatchText);
            return self.ask(Question::warning(
                [Text::CloseTitle, Text::CloseAnyway],
                text,
                Navigation::Quit,
            ));
        }
        let warning =
            Question::notice(Text::CloseTitle, self.model.strings.get(Text::CloseWarning));
        self.ask(
            warning
                .offer(Text::CloseAnyway, Navigation::Quit)
                .advise(Text::CloseKeepServing, Navigation::KeepServing),
        );
    }
}
