//! A match as it is played or watched. `input.rs` handles its keys, and `view.rs` draws it.

mod arrangement;
mod fanfares;
mod hints;
mod input;
mod menu;
mod message;
mod overlays;
mod phrases;
mod status;
mod view;

use std::time::Duration;

use stackmates_sim::{Seat, SeatSet};

use self::arrangement::Arrangement;
use self::fanfares::Fanfares;
pub use self::message::Message;
use super::chat::ChatBox;
use super::touch::{Fingers, vibrate_for};
use crate::app::boards::Boards;
use crate::app::input::{Device, Party};
use crate::app::screen::{Activity, Context};
use crate::app::sound::Tune;
use crate::session::{MatchCommand, MatchSnapshot, RoomSnapshot};

/// For how long the boards at this computer keep the screen once the last of them is out.
const WIPE_TIME: Duration = Duration::from_secs(2);

pub struct PlayScreen {
    /// The large board, which is the player's own until they are out.
    watched: Seat,
    party: Party,
    /// The seat of each person of the party.
    seats: Vec<Option<Seat>>,
    /// Fingers play the first person's board.
    fingers: Fingers,
    /// The device that opened the chat.
    typist: Device,
    /// Whether a key has just opened the chat, and its character is still to come.
    expects_character: bool,
    boards: Boards,
    /// It is `None` until the first tick.
    arrangement: Option<Arrangement>,
    fanfares: Fanfares,
    /// Until when the boards at this computer share the screen.
    shared_until: Duration,
    shows_menu: bool,
    /// The match's [stage](Self::stage_of) when the menu last asked a question.
    asked_at: Option<[bool; 3]>,
    shows_network: bool,
    shows_phrases: bool,
}

impl PlayScreen {
    pub fn new(current: &MatchSnapshot, party: Party, room: &RoomSnapshot) -> Self {
        let seat =
            |person| if person == 0 { current.own_seat } else { party.seat_of(person, room) };
        Self {
            watched: current.own_seat.unwrap_or(current.game.boards()[0].seat()),
            seats: (0..party.devices.len()).map(seat).collect(),
            party,
            fingers: Fingers::default(),
            typist: Device::Keyboard,
            expects_character: false,
            boards: Boards::default(),
            arrangement: None,
            fanfares: Fanfares::default(),
            shared_until: Duration::ZERO,
            // A match that a reload has interrupted waits for the player.
            shows_menu: current.is_resumed && current.is_anyone_here_in_play(),
            asked_at: None,
            shows_network: false,
            shows_phrases: false,
        }
    }

    pub fn tick(&mut self, room: &RoomSnapshot, chat: &ChatBox, cx: &mut Context) {
        let (Some(current), now) = (&room.current, cx.now()) else { return };
        if self.asked_at.take_if(|stage| *stage != Self::stage_of(current)).is_some() {
            self.shows_menu = false;
        }
        self.stand_by_if_covered(current, cx);
        self.expects_character = false;
        if !chat.is_open {
            self.typist = Device::Keyboard;
        }
        if let Some(own) = current.own_seat.filter(|&seat| current.living_board(seat).is_some()) {
            self.watched = own;
        }
        if current.is_anyone_here_in_play()
            || current.game.outcome().is_some() && now < self.shared_until
        {
            self.shared_until = now + WIPE_TIME;
        }
        let is_shared = current.local_seats.len() > 1 && now < self.shared_until;
        let arrangement = Arrangement::new(current, self.watched, is_shared, cx.model);
        let Arrangement { touch, boards, .. } = self.arrangement.insert(arrangement);
        let phrases = touch.as_ref().map(|touch| touch.phrases).filter(|_| self.shows_phrases);
        self.fingers.show((touch.as_ref(), boards), phrases, (current, current.own_seat));
        if let Some(seat) = current.own_seat.filter(|_| !current.is_fast_forwarding) {
            vibrate_for(&current.events, seat, cx);
        }

        let audible: SeatSet = current
            .local_seats
            .iter()
            .chain([self.watched])
            .filter(|_| !current.is_fast_forwarding)
            .collect();
        for &event in &current.events {
            self.boards.add_event(event, audible, now).into_iter().for_each(|cue| cx.perform(cue));
        }
        let cues =
            self.boards.alarm(current, now).into_iter().chain(self.fanfares.follow(current, now));
        cues.for_each(|cue| cx.perform(cue));
    }

    pub fn activity(&self, activity: &mut Activity, room: &RoomSnapshot) {
        let Some(current) = &room.current else { return };
        activity.is_in_play = !self.shows_menu && !current.game.is_paused();
        activity.may_type = self.shows_phrases;
        activity.tune =
            (current.countdown.is_none() && current.end.is_none()).then_some(Tune::Match);
    }

    /// Returns what changes when a question from the menu is answered with yes. The menu then closes.
    fn stage_of(current: &MatchSnapshot) -> [bool; 3] {
        [current.is_anyone_here_in_play(), current.is_unrecorded, current.end.is_some()]
    }

    /// Releases the keys, and pauses a match against bots, while the menu or a page covers the
    /// match.
    fn stand_by_if_covered(&mut self, current: &MatchSnapshot, cx: &mut Context) {
        let is_covered = cx.is_covered || self.shows_menu;
        if is_covered {
            self.release_all(current, cx);
        }
        cx.perform(MatchCommand::HoldClock(is_covered));
    }

    fn release_all(&mut self, current: &MatchSnapshot, cx: &mut Context) {
        self.fingers.release_all();
        cx.perform(MatchCommand::ReleaseAll(current.local_seats));
    }
}
