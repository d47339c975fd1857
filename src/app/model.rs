//! The state that all screens share. A screen's own state is in the screen.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use stackmates_net::{Destination, ServerUrl};
use stackmates_replay::{Ending, Header};
use stackmates_sim::{Frame, Seat};
use stackmates_text::Name;

use super::input::Party;
use super::servers::{InviteState, NearbyRoom, OwnServer};
use super::ui::Environment;
use crate::controls::Handling;
use crate::locale::{Strings, Text};
use crate::session::{RoomSnapshot, SoloSnapshot, seconds_since_1970};
use crate::store::{Cause, Groups, Profile, SavedRoom, Score, Scores, Settings, StoredReplay};

/// For how long a button says that it has copied.
const COPIED_SHOWN: Duration = Duration::from_secs(2);

pub struct Model {
    pub environment: Environment,
    /// Returns the Unix time. Tests replace it.
    pub wall_clock: fn() -> u64,
    /// The settings in force. A change is saved as soon as its key or slider is let go.
    pub settings: Settings,
    /// The texts in the settings' language.
    pub strings: Strings,
    pub records: Records,
    /// The room that the player was in when the game last stopped, if they can go back to it.
    pub saved_room: Option<Box<SavedRoom>>,
    pub replay_listing: ReplayListing,
    /// For each replay that has been read, its summary or why it cannot be played.
    pub replay_summaries: BTreeMap<PathBuf, Result<ReplaySummary, Cause>>,
    pub server: ServerStatus,
    /// The addresses of the server inside the game, as they were last read.
    pub own_server: Option<OwnServer>,
    pub nearby_rooms: Vec<NearbyRoom>,
    /// Where the room that the player is in was looked for. An offline room has none.
    pub destination: Option<Destination>,
    pub room: Option<Rc<RoomSnapshot>>,
    pub solo: Option<Rc<SoloSnapshot>>,
    /// The people at this computer.
    pub party: Party,
    /// The gamepads that have been pressed, and so are known to be there.
    pub known_pads: BTreeSet<u8>,
    /// What a button last put on the clipboard, and when.
    pub copied: Option<(String, Duration)>,
}

/// The player's saved history.
#[derive(Clone, Default)]
pub struct Records {
    pub profile: Profile,
    pub scores: Scores,
    pub groups: Groups,
    /// The file names of the replays that are never deleted.
    pub kept_replays: BTreeSet<String>,
    /// The file names of those replays of best scores that are stored.
    pub replays_of_scores: BTreeSet<String>,
    /// Whether a solo game that was cut off can be resumed.
    pub has_interrupted_game: bool,
}

impl Records {
    /// Returns the file name of a best score's replay, if that is stored.
    pub fn replay_of(&self, score: &Score) -> Option<&String> {
        self.replays_of_scores.get(score.replay.as_ref()?)
    }
}

/// The folder of replays, as it was when it was last read.
#[derive(Default)]
pub struct ReplayListing {
    /// Every replay, the newest first.
    pub all: Vec<StoredReplay>,
    /// The replays that count towards the size limit, the oldest first.
    pub prunable: Vec<StoredReplay>,
    pub kept: Vec<StoredReplay>,
}

pub struct ReplaySummary {
    pub header: Header,
    pub ending: Ending,
    /// How long the match took, without its pauses.
    pub clock: Frame,
}

/// The state of the server inside the game.
#[derive(Default)]
pub struct ServerStatus {
    /// It is `None` until a room has been hosted.
    pub port: Option<u16>,
    /// How many people are in its rooms.
    pub peers: usize,
    pub invite: Option<InviteState>,
}

impl Model {
    pub fn new(environment: Environment, settings: Settings) -> Self {
        Self {
            environment,
            wall_clock: seconds_since_1970,
            strings: Strings::new(settings.language),
            settings,
            records: Records::default(),
            saved_room: None,
            replay_listing: ReplayListing::default(),
            replay_summaries: BTreeMap::new(),
            server: ServerStatus::default(),
            own_server: None,
            nearby_rooms: Vec::new(),
            destination: None,
            room: None,
            solo: None,
            party: Party::default(),
            known_pads: BTreeSet::new(),
            copied: None,
        }
    }

    pub fn default_name(&self) -> Name {
        self.strings.get(Text::DefaultName).parse().expect("it is not blank")
    }

    pub fn nickname(&self) -> Name {
        self.settings.nickname.clone().unwrap_or_else(|| self.default_name())
    }

    pub fn avatar(&self) -> u8 {
        self.settings.avatar as u8
    }

    /// Returns the port of the server inside the game, if the player's room is on it.
    pub fn hosted_on(&self) -> Option<u16> {
        let servers = &self.destination.as_ref()?.servers;
        self.server.port.filter(|&port| *servers == [ServerUrl::this_computer(port)])
    }

    pub fn has_just_copied(&self, text: &str) -> bool {
        let is_fresh = |at: Duration| self.environment.now < at + COPIED_SHOWN;
        self.copied.as_ref().is_some_and(|(copied, at)| copied == text && is_fresh(*at))
    }

    /// Returns the handling of the person at this computer who has `seat` in the room.
    pub fn handling_at(&self, seat: Seat) -> Handling {
        let has_seat = |&person: &usize| {
            self.room.as_ref().and_then(|room| self.party.seat_of(person, room)) == Some(seat)
        };
        self.settings.handling_of((1..self.party.devices.len()).find(has_seat).unwrap_or(0))
    }
}
