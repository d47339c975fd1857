//! What the lobby's buttons do, and who gets them.

use macroquad::input::KeyCode;
use macroquad::math::Rect;
use stackmates_bot::Level;
use stackmates_room::{Command, RoomState};
use stackmates_sim::{GameMode, Seat};

use super::message::{DialogKind, Message};
use super::{Invitation, spectators_dialog};
use crate::app::model::Model;
use crate::app::navigation::Page;
use crate::app::paint::{Art, theme};
use crate::app::ui::{Button, Ui, columns, stack};
use crate::locale::Text;
use crate::session::{RoomCommand, RoomSnapshot};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Action {
    Rules,
    Balance,
    Podium,
    AddBot,
    Shuffle,
    Lock,
    List,
    Anywhere,
    Watch,
    Party,
    Spectators,
    Rename,
    WarmUp,
    Open(Page),
    More,
}

const BEHIND_MORE: [Action; 14] = [
    Action::Podium,
    Action::Balance,
    Action::Rename,
    Action::AddBot,
    Action::Shuffle,
    Action::Lock,
    Action::List,
    Action::Watch,
    Action::Party,
    Action::Open(Page::Profile),
    Action::Open(Page::Settings),
    Action::Open(Page::Help),
    Action::Anywhere,
    Action::Spectators,
];

/// Everything that decides how the buttons look and what they send.
#[derive(Clone, Copy)]
pub(super) struct ActionButtons<'a> {
    pub model: &'a Model,
    pub room: &'a RoomSnapshot,
    pub state: &'a RoomState,
    /// The room's invitation, or `None` for an offline room.
    pub invitation: Option<&'a Invitation>,
}

impl ActionButtons<'_> {
    pub fn view(&self, ui: &mut Ui<Message>, places: impl Iterator<Item = (Rect, Action)>) {
        for (rect, action) in places {
            if let Some((button, message)) = self.button(action) {
                ui.button(rect, button, message);
            }
        }
    }

    /// Spreads the buttons that set the match up over `row`.
    pub fn view_row(&self, ui: &mut Ui<Message>, row: Rect) {
        use Action::*;
        let mut actions = match ui.canvas.is_compact() {
            true => vec![self.first_on_a_phone(), Rules, More],
            false => vec![Rules, Balance, AddBot, Shuffle, Lock, List, Podium],
        };
        actions.retain(|&action| self.button(action).is_some());
        self.view(ui, columns(row, actions.len().max(ui.by_shape(4, 1))).zip(actions));
        if ui.canvas.is_compact() {
            let hidden = self.behind_more().filter_map(|action| self.button(action));
            hidden.for_each(|(button, message)| ui.hidden_button(button, message));
        }
    }

    /// A guest first wants a name, and an owner with company fair teams.
    fn first_on_a_phone(&self) -> Action {
        let can_balance = self.room.is_owner && self.button(Action::Balance).is_some();
        if can_balance { Action::Balance } else { Action::Rename }
    }

    fn behind_more(&self) -> impl Iterator<Item = Action> {
        BEHIND_MORE
            .into_iter()
            .filter(|&it| it != self.first_on_a_phone() && self.button(it).is_some())
    }

    /// Draws the dialog of the buttons that a compact stage has no room for.
    pub fn more_dialog(&self, ui: &mut Ui<Message>) {
        let shown = Vec::from_iter(self.behind_more());
        let across = if ui.canvas.is_upright() { 2 } else { 3 };
        let height = shown.len().div_ceil(across) as f32 * 60.0 - 8.0;
        let inside = ui.dialog(640.0, 100.0 + height, &ui.tr(Text::RoomMore));
        ui.scroll("more", inside, |ui, area| {
            let places = stack(Rect { h: 52.0, ..area }).flat_map(|row| columns(row, across));
            self.view(&mut ui.part("actions", Message::after_closing), places.zip(shown));
            area.y + height
        });
        ui.back_button(inside, Message::CloseDialog);
    }

    /// Returns `None` for a button that is not shown.
    fn button(&self, action: Action) -> Option<(Button, Message)> {
        let Self { model, room, state, invitation } = *self;
        let button = Button::named(action);
        Some(match action {
            Action::Rules => (
                button.label(Text::RoomMode).hotkey(KeyCode::O),
                Message::OpenDialog(DialogKind::Rules),
            ),
            Action::Balance if state.seated().count() < 2 => return None,
            Action::Balance => (
                button.label(Text::RoomBalance).hotkey(KeyCode::G),
                Message::OpenDialog(DialogKind::Balance),
            ),
            Action::Podium if state.series.podium.is_empty() => return None,
            Action::Podium => {
                (button.label(Text::PodiumTitle), Message::OpenDialog(DialogKind::Podium))
            }
            Action::AddBot | Action::Shuffle | Action::Lock | Action::List if !room.is_owner => {
                return None;
            }
            Action::AddBot if state.seated().count() == Seat::COUNT => return None,
            Action::AddBot => (
                button.label(Text::RoomAddBot).hotkey(KeyCode::N),
                Message::command(Command::AddBot(Level::Normal)),
            ),
            Action::Shuffle if state.seated().count() < 2 || state.rules.mode == GameMode::Coop => {
                return None;
            }
            Action::Shuffle => {
                (button.label(Text::RoomShuffle).hotkey(KeyCode::S), Message::Shuffle)
            }
            Action::Lock => {
                let label = invitation.and(Some(if state.locked {
                    Text::RoomUnlock
                } else {
                    Text::RoomLock
                }))?;
                (
                    button.label(label).hotkey(KeyCode::L),
                    Message::command(Command::Lock(!state.locked)),
                )
            }
            Action::List if !invitation?.is_on_lan => return None,
            Action::List => {
                let button =
                    button.label(if room.is_listed { Text::RoomUnlist } else { Text::RoomList });
                let command = RoomCommand::List((!room.is_listed).then(|| model.nickname()));
                (button.hotkey(KeyCode::H), Message::Room(command))
            }
            Action::Anywhere => (
                button.label(invitation?.anywhere?).hotkey(KeyCode::E),
                Message::InviteFromAnywhere,
            ),
            Action::Watch => {
                let button =
                    button.label(match (room.wants_seat, state.seated().count() < Seat::COUNT) {
                        (true, _) => Text::RoomWatch,
                        (false, true) => Text::RoomSit,
                        (false, false) => Text::RoomAskForSeat,
                    });
                (button.hotkey(KeyCode::W), Message::Room(RoomCommand::WantSeat(!room.wants_seat)))
            }
            Action::Party if room.my_seat().is_none() => return None,
            Action::Party => {
                let button =
                    button.literal(model.strings.with(Text::RoomParty, model.party.devices.len()));
                (button.hotkey(KeyCode::P), Message::OpenDialog(DialogKind::Party))
            }
            Action::Spectators => {
                let label = spectators_dialog::title(&model.strings, room, state)?;
                (button.literal(label), Message::OpenDialog(DialogKind::Spectators))
            }
            Action::Rename => (button.label(Text::RoomRename), Message::open(Page::Nickname)),
            Action::WarmUp => {
                let is_new = model.records.profile.recent.is_empty();
                let button = button.label(if is_new { Text::WarmUpLearn } else { Text::WarmUp });
                (
                    button.lit(is_new.then_some(theme::HELP)).hotkey(KeyCode::T),
                    Message::open(Page::WarmUp),
                )
            }
            Action::Open(page) => (button.label(page.title()), Message::open(page)),
            Action::More => (
                button.label(Text::RoomMore).art(Art::Menu, theme::DIM),
                Message::OpenDialog(DialogKind::More),
            ),
        })
    }
}
