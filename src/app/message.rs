//! Everything that can change the app.

use std::io;
use std::path::PathBuf;

use stackmates_invite::Method;
use stackmates_net::ServerUrl;
use stackmates_replay::SeekableReplay;
use stackmates_signaling::RoomCode;

use super::effect::HostRequest;
use super::input::Party;
use super::model::{Records, ReplayListing, ReplaySummary, ServerStatus};
use super::navigation::{Navigation, Start};
use super::servers::{InviteState, NearbyRoom, OwnServer};
use super::ui::{Environment, ScreenMessage};
use crate::session::{RoomSnapshot, SoloSnapshot};
use crate::store::{
    Cause, FileProblem, Problem, SavedRoom, TetrioConfig, TetrioError, Transfer, TransferError,
};

pub enum Message {
    /// The first message, sent once.
    Started(Start, StartupProblems),
    /// A frame begins.
    Frame(Environment),
    /// A widget was used, or a screen has captured an input.
    Screen(ScreenMessage),
    Navigate(Navigation),
    ToggleMute,
    SetFullscreen(bool),
    /// The player has dropped a file on the window, or chosen one in the browser.
    FileChosen(PathBuf),
    Reply(Reply),
    /// The frame's input has been handled and the match has advanced. Drawing comes next.
    Tick,
}

#[derive(Default)]
pub struct StartupProblems {
    pub settings: Vec<Problem>,
    pub files: Vec<FileProblem>,
    /// The folder of a crash report that the player has not been told of.
    pub crash_report: Option<PathBuf>,
}

/// What the runtime has to say: the result of an effect, or a change in the world.
pub enum Reply {
    Records(Box<Records>),
    SavedRoom(Option<Box<SavedRoom>>),
    /// The saved room, once it is known that the player can go back to it.
    WayBack(Option<Box<SavedRoom>>),
    PartyRestored(Party),
    /// The browser could not store a recording.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page sends it"))]
    ReplayNotStored,
    /// The browser is inside an app that does not save files.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page sends it"))]
    DownloadRefused,
    FileProblem(FileProblem),
    ReplayListing(ReplayListing),
    ReplaySummary(PathBuf, Box<Result<ReplaySummary, Cause>>),
    ReplayOpened(Result<Box<SeekableReplay>, Cause>),
    TransferRead(Result<Box<Transfer>, TransferError>),
    TetrioRead(Result<Box<TetrioConfig>, TetrioError>),
    Exported(PathBuf),
    #[cfg(not(target_family = "wasm"))]
    PictureSaved(PathBuf),
    Room(Box<RoomSnapshot>),
    Solo(Box<SoloSnapshot>),
    Server(ServerStatus),
    Addresses(Option<OwnServer>),
    Hosted(HostRequest, io::Result<ServerUrl>),
    InviteMethods(RoomCode, Vec<Method>),
    InviteChanged(InviteState),
    NearbyRooms(Vec<NearbyRoom>),
}
