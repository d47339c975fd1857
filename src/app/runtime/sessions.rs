//! Holds the room or the solo game that is on, and saves what comes of it.

use std::time::Duration;

use stackmates_background::Background;
use stackmates_client::NoNetwork;
use stackmates_net::{Destination, Transport, WebRtc};
use stackmates_sim::Outcome;

use super::open_room::OpenRoom;
use super::storage::Storage;
use crate::app::effect::SessionEffect;
use crate::app::message::Reply;
use crate::app::model::Model;
use crate::day::Day;
use crate::entropy::entropy;
use crate::modes::Mode;
use crate::session::{MatchController, Race, Solo, SoloResult, SoloSnapshot};
use crate::store::PastGame;

/// Opens the transport to a room.
pub type Connect = Box<dyn Fn(&Destination) -> Box<dyn Transport>>;

pub struct Sessions {
    current: Option<Session>,
    /// Whether the player has been told that the match's replay cannot be written.
    is_recording_failure_reported: bool,
    /// The rooms that have been left, and are still saying goodbye.
    pub(super) goodbyes: Vec<Background>,
    /// Tests turn this off, since no thread may tick a client that runs on their own clock.
    pub is_real_time: bool,
    /// Tests replace this, to play the same solo game every time.
    pub solo_seed: fn() -> u64,
    /// Tests replace this with a simulated network.
    pub connect: Connect,
}

enum Session {
    Room(Box<OpenRoom>),
    Solo(Box<OpenSolo>),
}

struct OpenSolo {
    mode: Mode,
    solo: Solo,
    controller: MatchController,
    race: Option<Race>,
    result: Option<SoloResult>,
}

impl Sessions {
    pub(super) fn new() -> Self {
        Self {
            current: None,
            is_recording_failure_reported: false,
            goodbyes: Vec::new(),
            is_real_time: true,
            connect: Box::new(|destination| Box::new(WebRtc::join(destination.clone()))),
            solo_seed: || u64::from_le_bytes(entropy()),
        }
    }

    pub fn perform(&mut self, effect: SessionEffect, model: &Model, storage: &mut Storage) {
        let now = model.environment.now;
        match (effect, &mut self.current) {
            (SessionEffect::End, _) => self.end(storage, now),
            (SessionEffect::EnterRoom(rules), _) => {
                self.end(storage, now);
                let transport = match &model.destination {
                    Some(destination) => (self.connect)(destination),
                    None => Box::new(NoNetwork::default()),
                };
                let open = OpenRoom::enter((transport, self.is_real_time), rules, model, storage);
                self.current = Some(Session::Room(open.into()));
            }
            (SessionEffect::StartSolo(mode), _) => {
                self.end(storage, now);
                tracing::info!(?mode, "showing a solo game");
                let (player, date) = ((model.nickname(), model.avatar()), (model.wall_clock)());
                // A retry after midnight is a game of the new day.
                let mode = mode.on(Day::at(date));
                let seed = mode.day().map_or_else(self.solo_seed, Day::seed);
                let solo = Solo::new(mode, seed, player, &storage.data, (date, now));
                self.open_solo(mode, solo, model, storage);
            }
            (SessionEffect::ResumeSolo, _) => {
                self.end(storage, now);
                let Some(game) = storage.take_interrupted_game() else { return };
                tracing::info!(mode = ?game.mode, score = game.score().score, "resuming a solo game");
                self.open_solo(game.mode, Solo::resume(game, &storage.data, now), model, storage);
            }
            (SessionEffect::ResignSolo, Some(Session::Solo(open))) => open.solo.resign(now),
            (SessionEffect::Match(command), Some(Session::Solo(open))) => {
                open.controller.apply(command, open.solo.current_mut(), now)
            }
            (SessionEffect::Match(command), Some(Session::Room(open))) => {
                open.session.match_command(command, now)
            }
            (SessionEffect::Room(command), Some(Session::Room(open))) => {
                open.session.room_command(command)
            }
            (SessionEffect::ResignSolo | SessionEffect::Match(_) | SessionEffect::Room(_), _) => {}
        }
    }

    /// Returns the snapshot for this frame, if a room or a solo game is on.
    pub(super) fn advance(
        &mut self,
        model: &Model,
        is_editing: bool,
        storage: &mut Storage,
    ) -> Option<Reply> {
        let is_reported = &mut self.is_recording_failure_reported;
        Some(match self.current.as_mut()? {
            Session::Room(open) => {
                let snapshot = open.advance(model, is_editing, storage);
                storage.check_recording(snapshot.replay.as_ref(), is_reported);
                Reply::Room(snapshot.into())
            }
            Session::Solo(open) => {
                let snapshot = open.advance(model, storage);
                storage.check_recording(open.solo.replay(), is_reported);
                Reply::Solo(snapshot.into())
            }
        })
    }

    /// A solo game starts with its clock held, until its screen lets it go.
    fn open_solo(&mut self, mode: Mode, mut solo: Solo, model: &Model, storage: &Storage) {
        solo.current_mut().hold_clock(true);
        let controller = MatchController::new(solo.current(), &|_| model.settings.handling);
        let rivals =
            if model.settings.display.race_best { storage.scores.get().best(mode) } else { &[] };
        let race =
            mode.has_splits().then(|| Race::new(solo.current().log(), mode, rivals, &storage.data));
        self.current =
            Some(Session::Solo(Box::new(OpenSolo { mode, solo, controller, race, result: None })));
    }

    fn end(&mut self, storage: &mut Storage, now: Duration) {
        self.goodbyes.retain(|goodbye| !goodbye.is_finished());
        self.is_recording_failure_reported = false;
        match self.current.take() {
            Some(Session::Room(open)) => self.goodbyes.extend(open.leave(storage)),
            Some(Session::Solo(open)) => open.leave(storage, now),
            None => {}
        }
    }
}

impl OpenSolo {
    fn advance(&mut self, model: &Model, storage: &mut Storage) -> SoloSnapshot {
        let now = model.environment.now;
        self.controller.repeat_keys(self.solo.current_mut(), &|_| model.settings.handling, now);
        self.solo.tick(now);
        let current = self.controller.snapshot(self.solo.current_mut(), now, now);
        if current.end.is_some() && self.result.is_none() {
            let (started_at, figures) = (current.header.recorded_at, current.figures);
            storage.add_to_history(PastGame { started_at, is_solo: true, figures });
            storage.save_records();
            self.result = Some(self.record(storage));
        }
        SoloSnapshot {
            mode: self.mode,
            current,
            score: self.solo.score(),
            race: self.race.as_mut().map(|race| race.advance(self.solo.current().log())),
            result: self.result.clone(),
        }
    }

    fn record(&mut self, storage: &mut Storage) -> SoloResult {
        let score = self.solo.score();
        let place = storage.scores.get().place_for(self.mode, &score);
        tracing::info!(?place, score.score, score.lines, "the solo game is over");
        // If saving fails, the next start counts the score again, from the replay.
        if storage.record_score(self.mode, score.clone()) || place.is_none() {
            self.solo.finish();
        }
        let log = self.solo.current().log();
        SoloResult {
            score,
            pieces: log.stats().of(Solo::SEAT).pieces,
            level: log.game().boards()[0].level(),
            place,
            is_finished: matches!(log.game().outcome(), Some(Outcome::Win(_))),
            failure: self.solo.replay().and_then(|replay| Some(replay.as_ref().err()?.kind.into())),
        }
    }

    /// A game that is broken off keeps a score that is among the best, and otherwise leaves nothing.
    fn leave(mut self, storage: &mut Storage, now: Duration) {
        if self.result.is_none() {
            self.solo.resign(now);
            let SoloResult { place, score, .. } = self.record(storage);
            let is_kept =
                score.replay.is_some_and(|name| storage.kept_replays.get().names.contains(&name));
            if place.is_none() && !is_kept {
                self.solo.discard();
            }
        }
    }
}

#[cfg(test)]
impl Sessions {
    pub fn room(&self) -> &crate::session::RoomSession {
        let Some(Session::Room(open)) = &self.current else { panic!("the player is in no room") };
        &open.session
    }

    pub fn solo(&mut self) -> &mut stackmates_client::Match {
        let Some(Session::Solo(open)) = &mut self.current else { panic!("no solo game is on") };
        open.solo.current_mut()
    }
}
