//! The mesh's periodic work: opening and closing paths, and sending what is due.

use std::time::Duration;

use stackmates_identity::PlayerId;

use super::packet::{Content, Data};
use super::path::{Path, Route};
use super::{MAX_PLAYERS, Mesh, MeshEvent};
use crate::codec;

/// A path is closed after this much silence, when a new link is quicker than waiting out the old
/// one's back-off.
const PATH_TIMEOUT: Duration = Duration::from_secs(6);
/// The timeout for a path that has never answered. It is longer, because the first answer takes two
/// round trips on a connection that has only just opened.
const NEW_PATH_TIMEOUT: Duration = Duration::from_secs(15);
/// Forwarded paths are kept until a link has worked for this long.
const LINK_STABLE_AFTER: Duration = Duration::from_secs(5);
const FORGET_AFTER: Duration = Duration::from_secs(120);
const RELAYS_TRIED: usize = 2;
const REPEAT_NEIGHBOURS: Duration = Duration::from_secs(1);

impl Mesh {
    /// Maintains the paths, and adds what is due to [`Self::outgoing`] and [`Self::closing`].
    /// Returns the resulting events.
    pub fn flush(&mut self, now: Duration) -> Vec<MeshEvent> {
        let has_link = |&player: &PlayerId| self.working_link_to(player, now).is_some();
        let neighbours: Vec<PlayerId> = self.known().filter(has_link).collect();
        self.close_dead_paths(&neighbours, now);
        self.open_forwarded_paths(&neighbours, now);
        self.choose_standby_paths(now);
        for player in self.known().collect::<Vec<_>>() {
            self.send_due(player, &neighbours, now);
        }
        for route in self.paths.keys().copied().collect::<Vec<_>>() {
            let Some(path) = self.paths.get_mut(&route) else { continue };
            if let Some(hello) = path.handshake.hello(&self.identity, now) {
                self.transmit(route, hello, now);
            } else if path.needs_heartbeat(now) {
                self.send_data(route, Data::default(), now);
            }
        }
        let mut events = self.forget_unreachable(now);
        for (&player, remote) in &mut self.remotes {
            if std::mem::take(&mut remote.stream.has_overflowed) {
                events.push(MeshEvent::Overflowed(player));
            }
        }
        events
    }

    fn close_dead_paths(&mut self, neighbours: &[PlayerId], now: Duration) {
        let mut settled = Vec::new();
        for (&player, remote) in &mut self.remotes {
            remote.linked_since =
                neighbours.contains(&player).then(|| remote.linked_since.unwrap_or(now));
            if remote.linked_since.is_some_and(|since| now >= since + LINK_STABLE_AFTER) {
                settled.push(player);
            }
        }
        let best: Vec<_> =
            settled.iter().filter_map(|&player| self.best_route(player, now)).collect();
        let can_reopen_links = self.can_reopen_links;
        let is_done = |route, path: &Path| {
            let is_spare = path.player.is_some_and(|player| settled.contains(&player))
                && path.stats.works(now)
                && !best.contains(&route);
            let timeout =
                if path.stats.answered_at.is_some() { PATH_TIMEOUT } else { NEW_PATH_TIMEOUT };
            let is_silent = path.stats.silence(now) > timeout + path.stats.rtt * 4;
            match route {
                Route::Direct(_) => is_spare || is_silent && can_reopen_links,
                // A new handshake helps only if the last one did not complete.
                Route::Server(_) => is_silent && path.handshake.is_unconfirmed(),
                Route::Via { .. } => is_spare || is_silent,
            }
        };
        self.close_paths(is_done, now);
    }

    /// Puts a relayed path on standby while the direct link to the same player answers.
    fn choose_standby_paths(&mut self, now: Duration) {
        let direct = self.paths.iter().filter(|(route, _)| matches!(route, Route::Direct(_)));
        let linked = Vec::from_iter(
            direct.filter(|(_, path)| !path.stats.is_suspect(now)).map(|(_, path)| path.player),
        );
        for (route, path) in &mut self.paths {
            path.is_standby = matches!(route, Route::Server(_))
                && path.stats.answered_at.is_some()
                && linked.contains(&path.player);
        }
    }

    /// Opens paths through neighbours to the players that they have a link to and we do not.
    fn open_forwarded_paths(&mut self, neighbours: &[PlayerId], now: Duration) {
        // A handshake through the server is under way, and will probably make forwarding needless.
        if self
            .paths
            .iter()
            .any(|(route, path)| matches!(route, Route::Server(_)) && path.stats.is_new(now))
        {
            return;
        }
        let mut candidates: Vec<(PlayerId, PlayerId)> = neighbours
            .iter()
            .flat_map(|relay| self.remotes[relay].neighbours.iter().map(|&target| (target, *relay)))
            .filter(|(target, relay)| {
                *target != self.identity.id()
                    && !neighbours.contains(target)
                    && self.may_relay(*relay)
            })
            .collect();
        tiny_sort::stable::sort_by_key(&mut candidates, |&(target, relay)| {
            (target, self.relay_rank(relay))
        });
        for to_one_target in candidates.chunk_by(|a, b| a.0 == b.0) {
            for &(target, relay) in to_one_target.iter().take(RELAYS_TRIED) {
                if !self.paths.contains_key(&Route::Via { relay, target }) {
                    self.open_forwarded_path(relay, target, now);
                }
            }
        }
    }

    fn send_due(&mut self, player: PlayerId, neighbours: &[PlayerId], now: Duration) {
        let best = self.best_route(player, now);
        let best = best.or_else(|| self.best_where(player, |_, path| path.stats.is_new(now)));
        // With no path known to work, inputs still go out, so play resumes with the first answer.
        let route = best.or_else(|| self.best_where(player, |_, _| true));
        let backup = route.filter(|route| self.paths[route].stats.is_suspect(now)).and_then(|_| {
            self.best_where(player, |route, path| {
                matches!(route, Route::Server(_)) && !path.is_standby
            })
        });
        let Some(remote) = self.remotes.get_mut(&player) else { return };
        let mut unreliable_outbox = std::mem::take(&mut remote.unreliable_outbox).into_iter();
        let Some(route) = route else { return };
        let (rtt, needs_heartbeat) =
            (self.paths[&route].stats.rtt, self.paths[&route].needs_heartbeat(now));

        let mut packets = Vec::new();
        loop {
            let unreliable = unreliable_outbox.next().unwrap_or_default();
            let can_piggyback = !unreliable.is_empty() || needs_heartbeat && packets.is_empty();
            let reliable = best.and_then(|_| remote.stream.take_due(now, rtt, can_piggyback));
            if !can_piggyback && reliable.is_none() {
                break;
            }
            let sends_neighbours = remote.neighbours_sent.0 != neighbours
                || now >= remote.neighbours_sent.1 + REPEAT_NEIGHBOURS;
            if sends_neighbours {
                remote.neighbours_sent = (neighbours.to_vec(), now);
            }
            let neighbours = sends_neighbours.then(|| neighbours.to_vec());
            packets.push(Data { neighbours, reliable, unreliable, ..Data::default() });
        }
        for data in packets {
            if let Some(backup) = backup.filter(|&backup| backup != route) {
                self.send_data(backup, data.clone(), now);
            }
            self.send_data(route, data, now);
        }
    }

    fn send_data(&mut self, route: Route, data: Data, now: Duration) -> Option<()> {
        let heartbeat = self.paths.get_mut(&route)?.next_heartbeat(now);
        self.send_content(route, &Content::Data(Data { heartbeat, ..data }), now)
    }

    pub(super) fn send_content(
        &mut self,
        route: Route,
        content: &Content,
        now: Duration,
    ) -> Option<()> {
        let mut plain = codec::encode(content);
        if let Some(tamper) = &mut self.tamper {
            tamper(self.paths.get(&route)?.player?, &mut plain);
        }
        self.send_encrypted(route, &plain, now)
    }

    fn send_encrypted(&mut self, route: Route, plain: &[u8], now: Duration) -> Option<()> {
        let packet = self.paths.get_mut(&route)?.handshake.session()?.encrypt(plain)?;
        self.transmit(route, packet, now)
    }

    /// Encrypts and sends arbitrary bytes, so that tests can play a hostile peer that has valid
    /// keys.
    #[cfg(any(test, feature = "testing"))]
    pub fn send_raw(&mut self, link: crate::LinkId, plain: &[u8], now: Duration) {
        self.send_encrypted(Route::Direct(link), plain, now);
    }

    pub(super) fn transmit(&mut self, route: Route, packet: Vec<u8>, now: Duration) -> Option<()> {
        match route {
            Route::Direct(link) | Route::Server(link) => self.outgoing.push((link, packet)),
            Route::Via { relay, target } => {
                let any_link = || self.best_where(relay, |it, _| !matches!(it, Route::Via { .. }));
                let link = self.working_link_to(relay, now).or_else(any_link)?;
                self.send_content(link, &Content::Forward { to: target, packet }, now)?;
            }
        }
        Some(())
    }

    /// Forgets the players who have long been unreachable. The timeout is shorter when the table is
    /// full, so that there is always room for a newcomer.
    fn forget_unreachable(&mut self, now: Duration) -> Vec<MeshEvent> {
        let timeout =
            if self.remotes.len() >= MAX_PLAYERS { NEW_PATH_TIMEOUT } else { FORGET_AFTER };
        let absent = self.remotes.extract_if(.., |_, remote| {
            now > remote.met_at.max(remote.answered.unwrap_or_default().0) + timeout
        });
        let absent: Vec<PlayerId> = absent.map(|(player, _)| player).collect();
        self.close_paths(|_, path| path.player.is_some_and(|player| absent.contains(&player)), now);
        absent.into_iter().map(MeshEvent::Forgotten).collect()
    }
}
