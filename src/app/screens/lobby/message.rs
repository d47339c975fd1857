//! What the widgets of the lobby and of its dialogs send.

use stackmates_bot::Level;
use stackmates_identity::PlayerId;
use stackmates_room::Command;
use stackmates_sim::{Handicap, Rules, Seat, Team};
use stackmates_text::Name;

use crate::app::input::Device;
use crate::app::navigation::{Navigation, Page};
use crate::app::screens::{chat, podium};
use crate::app::ui::{Edit, Pager};
use crate::session::RoomCommand;

#[derive(Clone)]
pub enum Message {
    Chat(chat::Message),
    Room(RoomCommand),
    Go(Box<Navigation>),
    Leave,
    Copy(String),
    Share(String),
    InviteFromAnywhere,
    OpenDialog(DialogKind),
    CloseDialog,
    /// Closes the dialog as Done does, and then handles the inner message.
    CloseDialogAnd(Box<Message>),
    TurnPage(Pager),
    ShowRules(RulesPage),
    EditRules(Rules),
    EditFirstTo(u8),
    EditRulesName(Edit),
    /// Saves the rules that are shown under the name that has been typed.
    SaveRules,
    LoadRules(Rules),
    /// Asks before deleting saved rules.
    DeleteRules(Name),
    /// Asks before taking back the wins of the series.
    RestartSeries,
    /// Sets whether balancing leaves the teams as they are.
    KeepTeams(bool),
    Podium(podium::Message),
    EditSeat(SeatOptions),
    /// Gives the room what has been edited in the dialog, and closes it.
    ApplyEdit,
    /// Asks before removing a member.
    Remove(PlayerId),
    /// Asks before making another member the owner.
    HandOver(PlayerId),
    /// Shuffles the teams, but asks first if that would undo teams that were picked.
    Shuffle,
    Party(PartyMessage),
}

impl Message {
    pub fn command(command: Command) -> Self {
        Self::Room(RoomCommand::Owner(command))
    }

    pub fn open(page: Page) -> Self {
        Self::Go(Navigation::Open(page).into())
    }

    pub fn after_closing(self) -> Self {
        Self::CloseDialogAnd(self.into())
    }
}

#[derive(Clone, Copy)]
pub enum DialogKind {
    Invitation,
    More,
    Rules,
    Balance,
    Podium,
    Seat(Seat),
    Spectators,
    Party,
}

/// The pages of the dialog of rules. The others lie one level under the modes.
#[derive(Clone, Copy, PartialEq, Hash)]
pub enum RulesPage {
    Modes,
    Details,
    Saved,
}

/// What the owner can change about one seat.
#[derive(Clone, Copy, PartialEq)]
pub struct SeatOptions {
    pub team: Team,
    /// The bot's level, or `None` for a person.
    pub bot_level: Option<Level>,
    pub handicap: Handicap,
}

/// A message of the party dialog. People are numbered from 0, which is the player.
#[derive(Clone)]
pub enum PartyMessage {
    Add,
    Remove(usize),
    Rename(usize),
    SetDevice(usize, Device),
}
