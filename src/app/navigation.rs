//! The places that a screen can send the player to. `router.rs` takes them there.

use stackmates_client::Failure;
use stackmates_net::{Destination, ServerUrl};
use stackmates_replay::SeekableReplay;
use stackmates_signaling::RoomCode;
use stackmates_sim::Rules;
use stackmates_text::Name;

use super::effect::{HostRequest, InviteRequest, SessionEffect};
use super::servers::Servers;
use crate::controls::Scheme;
use crate::locale::Text;
use crate::modes::Mode;
use crate::session::Takeover;
use crate::store::{Settings, Transfer};

#[derive(Clone, Debug)]
pub enum Navigation {
    ToMenu,
    /// Shows the form with `typed` as its code, and perhaps why that code led nowhere.
    ToJoinForm {
        typed: String,
        problem: Option<Text>,
    },
    /// Shows the solo modes, with the one that was just played chosen.
    ToSoloMenu(Option<Mode>),
    PlaySolo(Mode),
    ResumeSolo,
    /// Opens a replay's match for practice, over the viewer.
    TakeOver(Box<Takeover>),
    /// Enters a room. If the room is new, it gets these rules.
    Enter(Venue, Rules),
    Host(HostRequest),
    /// Leaves a room that could not be entered, or has put the player out, and says why.
    Fail(Failure, Destination),
    /// Opens a page over the current screen.
    Open(Page),
    Ask(Question),
    /// Applies a profile that the player has agreed to import.
    Import(Box<Transfer>),
    /// Does something to the room or the game that the player has agreed to.
    Confirm(SessionEffect),
    RestoreKeys(Scheme),
    /// Restores the handling of this person at the computer.
    RestoreHandling(usize),
    RestoreButtons {
        is_upright: bool,
    },
    /// Asks for a new name for the companion with this number.
    RenameCompanion(u8),
    /// Closes the topmost page or dialog.
    Back,
    /// Closes whatever would hide a match that is starting.
    ClosePages,
    /// Deletes the saved rules with this name.
    DeleteRules(Name),
    /// Closes the questions about a match or a game that is no longer on.
    WithdrawQuestions,
    /// Closes the game, but asks first if it is in a match or still serves friends.
    AskToQuit,
    /// Leaves the room, and closes the game once the others have left too.
    KeepServing,
    Quit,
}

impl Navigation {
    /// Enters an online room, which gets the default rules if it is new.
    pub fn join(destination: Destination) -> Self {
        Self::Enter(Venue::Online(destination), Rules::default())
    }
}

/// What can be opened over any screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(strum::VariantArray))]
pub enum Page {
    Welcome,
    Nickname,
    Help,
    Profile,
    Settings,
    Replays,
    Transfer,
    WarmUp,
    Practice,
    Buttons,
    Colours,
    Tetrio,
}

impl Page {
    pub fn title(self) -> Text {
        match self {
            Self::Welcome => Text::WelcomeTitle,
            Self::Nickname => Text::RoomRename,
            Self::Help => Text::HintHelp,
            Self::Profile => Text::ProfileTitle,
            Self::Settings => Text::MenuSettings,
            Self::Replays => Text::MenuReplays,
            Self::Transfer => Text::TransferTitle,
            Self::WarmUp => Text::WarmUp,
            Self::Practice => Text::Practice,
            Self::Buttons => Text::TouchArrange,
            Self::Colours => Text::ColoursTitle,
            Self::Tetrio => Text::TetrioTitle,
        }
    }
}

/// The kinds of room.
#[derive(Clone, Debug)]
pub enum Venue {
    Online(Destination),
    /// An offline room that goes straight into a match.
    AgainstBots,
    /// An offline room for several people.
    OneComputer,
    /// The offline room that an earlier run of the game saved.
    Saved,
}

/// A message in a dialog, with at most two things to do about it.
#[derive(Clone, Debug)]
pub struct Question {
    pub title: Text,
    pub text: String,
    pub offer: Option<(Text, Box<Navigation>)>,
    /// A better thing to do than the offer, which gets a row of its own.
    pub advice: Option<(Text, Box<Navigation>)>,
    /// Whether the offer cannot be undone, so that Cancel has the focus.
    pub is_warning: bool,
    /// The label that replaces Cancel, when declining is the likelier choice.
    pub decline: Option<Text>,
}

impl Question {
    pub fn notice(title: Text, text: String) -> Self {
        Self { title, text, offer: None, advice: None, is_warning: false, decline: None }
    }

    pub fn offer(self, label: Text, navigation: Navigation) -> Self {
        Self { offer: Some((label, Box::new(navigation))), ..self }
    }

    /// Asks before something that cannot be undone.
    pub fn warning([title, label]: [Text; 2], text: String, navigation: Navigation) -> Self {
        Self { is_warning: true, ..Self::notice(title, text).offer(label, navigation) }
    }

    pub fn advise(self, label: Text, navigation: Navigation) -> Self {
        Self { advice: Some((label, Box::new(navigation))), ..self }
    }
}

/// What the window opens on.
pub enum Start {
    Menu,
    Host {
        code: RoomCode,
        server: Option<ServerUrl>,
        rules: Rules,
        invite: Option<InviteRequest>,
    },
    Join {
        code: RoomCode,
        server: Option<ServerUrl>,
    },
    Watch(Box<SeekableReplay>),
    /// The page was opened with this end to its address, from the `#` on.
    #[cfg_attr(
        not(target_family = "wasm"),
        allow(dead_code, reason = "only a page has an address")
    )]
    Link(String),
}

/// Without a server, the room is looked for on the last one used, the nearest, and the network.
pub fn destination_of(
    code: RoomCode,
    server: Option<ServerUrl>,
    settings: &Settings,
) -> Destination {
    let last = settings.last_server.as_ref().and_then(|url| url.parse().ok());
    match server {
        Some(server) => Destination::new(server, code, false),
        None => {
            let guesses = [last.unwrap_or_else(Servers::nearest), Servers::nearest()];
            Destination::search(guesses, Servers::of_page(), code)
        }
    }
}
