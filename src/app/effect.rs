//! What an update asks the world outside the model to do. The runtime does it.

use std::path::PathBuf;
use std::time::Duration;

use stackmates_invite::{HostKey, Method};
use stackmates_signaling::{DEFAULT_PORT, RoomCode};
use stackmates_sim::Rules;
use stackmates_text::Name;

use super::paint::Picture;
use super::sound::Cue;
use super::ui::Id;
use crate::modes::Mode;
use crate::session::{MatchCommand, RoomCommand};
use crate::store::{SavedRoom, Transfer};

#[derive(Debug)]
pub enum Effect {
    /// Gives a widget the focus, or with `None` leaves it to the default one.
    Focus(Option<Id>),
    /// Draws the podium of the room's series as a picture, and hands that to the player.
    SavePodium,
    Platform(PlatformEffect),
    Storage(StorageEffect),
    Session(SessionEffect),
    Server(ServerEffect),
}

/// What only the window or the page can do.
#[derive(Clone, Debug, PartialEq)]
pub enum PlatformEffect {
    Sound(Cue),
    Copy(String),
    /// Opens the share sheet of a phone.
    Share {
        text: String,
        link: String,
    },
    Vibrate(Duration),
    /// The browser hands a stored file to the player.
    Download(PathBuf),
    /// The browser hands the player a file that is stored nowhere.
    DownloadNew {
        name: &'static str,
        contents: Vec<u8>,
    },
    /// The browser shares a picture, or else downloads it.
    SharePicture(Picture),
    /// The browser asks the player for a replay or a profile.
    AskForFile,
    Close,
}

#[derive(Clone, Debug)]
pub enum StorageEffect {
    SaveSettings,
    LoadSavedRoom,
    ListReplays,
    SummariseReplay(PathBuf),
    KeepReplay {
        name: String,
        is_kept: bool,
    },
    WatchReplay(PathBuf),
    /// Opens the replay with this file name in the folder of replays.
    WatchStoredReplay(String),
    /// Opens a replay, a profile or a `config.ttc`, which the player has chosen or dropped.
    OpenFile(PathBuf),
    /// Reads a profile from its short text, or on a desktop from the path of its file.
    ReadTransfer(String),
    /// Reads TETR.IO's `config.ttc` from a path that the player has pasted.
    ReadTetrio(String),
    /// Merges a profile's record and scores into the player's.
    Import(Box<Transfer>),
    Export,
    #[cfg(not(target_family = "wasm"))]
    SavePicture(Picture),
    /// Saves rules under a name, in place of any that have it.
    SaveRules(Name, Box<Rules>),
    DeleteRules(Name),
}

/// Starting a room or a solo game ends the one before.
#[derive(Clone, Debug, PartialEq)]
pub enum SessionEffect {
    /// Enters the model's destination, or without one an offline room. A new room gets these rules.
    /// Without any, it is the saved room.
    EnterRoom(Option<Rules>),
    StartSolo(Mode),
    ResumeSolo,
    ResignSolo,
    End,
    Room(RoomCommand),
    Match(MatchCommand),
}

#[derive(Debug)]
pub enum ServerEffect {
    Host(HostRequest),
    /// Finds out whether the player can go back to a saved room.
    ConfirmRoom(Option<Box<SavedRoom>>),
    ReadAddresses,
    /// Finds the ways in which this room could be opened to the internet, to offer them.
    ListInviteMethods(RoomCode),
    /// Opens the room to the internet. Without a `method` it takes the best one.
    OpenInvite {
        code: RoomCode,
        method: Option<Method>,
        trusted_key: Option<HostKey>,
    },
    CloseInvite,
}

/// A room to make on the server inside the game, which is started on `port` unless it runs already.
#[derive(Clone, Debug)]
pub struct HostRequest {
    pub code: RoomCode,
    pub rules: Rules,
    pub port: u16,
    pub invite: Option<InviteRequest>,
}

impl HostRequest {
    pub fn new(code: RoomCode) -> Self {
        Self { code, rules: Rules::default(), port: DEFAULT_PORT, invite: None }
    }
}

/// What `host --invite` asks for. With no method, the best one is used.
#[derive(Clone, Copy, Debug)]
pub struct InviteRequest(pub Option<Method>);

macro_rules! into_effect {
    ($($kind:ty => $wrap:expr,)*) => {$(
        impl From<$kind> for Effect {
            fn from(effect: $kind) -> Self {
                ($wrap)(effect)
            }
        }
    )*};
}

into_effect! {
    PlatformEffect => Self::Platform,
    StorageEffect => Self::Storage,
    SessionEffect => Self::Session,
    ServerEffect => Self::Server,
    Cue => |cue| Self::Platform(PlatformEffect::Sound(cue)),
    RoomCommand => |command| Self::Session(SessionEffect::Room(command)),
    MatchCommand => |command| Self::Session(SessionEffect::Match(command)),
}
