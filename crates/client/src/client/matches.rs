//! Enters the matches that the room announces, and reports their ends back to it.

use std::time::Duration;

use stackmates_netcode::Link;

use super::Client;
use crate::recording::Recording;
use crate::running_match::{COUNTDOWN, JoinParams};
use crate::{End, Match};
use stackmates_identity::{Incarnation, PlayerId};
use stackmates_net::codec;
use stackmates_replay::{ChatRecord, Log};
use stackmates_room::{MatchConfig, RoomState};

/// How many entered matches are remembered. Only a merge with a stale copy of the room brings an
/// old match back, and never one older than this.
const MATCHES_REMEMBERED: usize = 16;

impl Client {
    pub(super) fn run_match(&mut self, now: Duration) {
        let announced = self.room.state().and_then(|state| state.config.as_ref());
        if let Some(config) = announced.filter(|config| self.should_enter(config)).cloned() {
            self.abandon_match();
            self.enter(config, now);
        }
        let awaited =
            self.current().map_or(Vec::new(), |current| self.awaited_in(current.config()));
        let Some((current, recording)) = &mut self.current else { return };
        let is_announced =
            |state: &RoomState| state.config.as_ref().map(|it| it.id) == Some(current.config().id);
        current
            .set_skipping(self.room.state().is_some_and(|it| it.is_skipping && is_announced(it)));
        current.tick(&self.peers, &awaited, now);
        let is_closed = self.room.state().is_some_and(|state| state.config.is_none());
        if is_closed && !current.is_unrecorded() && current.is_deserted() {
            current.abandon();
        }
        recording.keep_up(current, self.room.chat(), &mut *self.storage);
        let counts = current.end() == Some(End::Decided) && !current.is_unrecorded();
        // An owner who leaves gives up only their own part in the match.
        if counts || self.left_at.is_none() && (current.end().is_some() || current.is_unrecorded())
        {
            self.room.end_match(current.config().id, counts.then(|| current.log()));
        }
    }

    /// Returns the players who got ready for this match, but whose status does not name it yet.
    /// Under heavy loss a status can take seconds to arrive, which must not cost them their seat.
    fn awaited_in(&self, config: &MatchConfig) -> Vec<Link<PlayerId>> {
        let awaited = config.people().filter(|(_, player, incarnation)| {
            self.reachable.get(player) == Some(incarnation)
                && self.statuses.get(player).is_none_or(|status| status.id != config.id)
        });
        let link = |peer| Link { peer, round_trip: self.mesh.round_trip(peer), is_reachable: true };
        awaited.map(|person| link(person.1)).collect()
    }

    fn should_enter(&self, config: &MatchConfig) -> bool {
        match self.current() {
            _ if self.left_at.is_some() => false,
            None => true,
            Some(current) if current.config().id == config.id => {
                current.went_on_without_me(&self.peers)
            }
            Some(_) if self.entered.contains(&config.id) => false,
            // A player does not leave a match that they are playing for one that they would only
            // watch.
            Some(current) => !current.is_playing() || config.involves(self.room.me()),
        }
    }

    /// Abandons the current match unless it has ended, and writes the end of its replay.
    pub(super) fn abandon_match(&mut self) {
        if let Some((current, recording)) = &mut self.current {
            current.abandon();
            recording.keep_up(current, self.room.chat(), &mut *self.storage);
        }
    }

    fn enter(&mut self, config: MatchConfig, now: Duration) {
        let is_first_entry = !self.entered.contains(&config.id);
        self.entered.insert(0, config.id);
        self.entered.truncate(MATCHES_REMEMBERED);
        self.mesh.prefer_forwarders(config.people().map(|person| person.1).collect());
        let params = JoinParams {
            me: self.room.me(),
            incarnation: if is_first_entry {
                self.incarnation
            } else {
                Incarnation(self.random.any())
            },
            countdown: COUNTDOWN,
            votes: self.storage.load_votes(config.id).and_then(|bytes| codec::decode(&bytes)),
            date: self.date + now.as_secs(),
        };
        let has_restarted = config.people().all(|person| person.2 != params.incarnation);
        let is_restored = self.room.has_restored(config.id);
        let mut current = Match::new(config, params, now);
        let earlier = has_restarted.then(|| self.load_replay(&current)).flatten();
        let recording = if has_restarted && (current.is_alone() || is_restored) {
            // No other game holds a board. Without a replay, the match starts again.
            let (log, said) = earlier.unwrap_or_else(|| (current.log().clone(), Vec::new()));
            current.resume_from(log);
            let replace =
                |contents: &[u8]| self.storage.replace_replay(current.config().id, contents);
            Recording::resume(current.log(), (said, self.room.chat()), replace)
        } else {
            Recording::start(&current, (earlier, self.room.chat()), &mut *self.storage)
        };
        self.current = Some((current, recording));
    }

    /// Returns what this player has recorded of `current` before, with its chat.
    fn load_replay(&mut self, current: &Match) -> Option<(Log, Vec<ChatRecord>)> {
        let (file, mut said) = (self.storage.load_replay(current.config().id)?, Vec::new());
        let log = Log::read_with(&file[..], |record| said.push(record)).ok()?;
        (log.header().setup == current.config().setup).then_some((log, said))
    }
}
