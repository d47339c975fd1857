//! What the mesh does as time passes: it tends its paths and sends what is due.

use std::time::Duration;

use super::packet::{Data, Packet};
use super::path::Route;
use super::{Delivery, MAX_PLAYERS, Mesh};
use crate::codec;
use crate::identity::PlayerId;

/// After this much silence, a new link is quicker than waiting out the old one's back-off.
const GIVE_UP_PATH: Duration = Duration::from_secs(6);
/// The first answer on a path takes three round trips, on a connection that is only just up.
const GIVE_UP_NEW_PATH: Duration = Duration::from_secs(15);
/// Forwarded paths are kept until the direct link has worked for this long.
const DIRECT_IS_BACK: Duration = Duration::from_secs(5);
const FORGET_AFTER: Duration = Duration::from_secs(120);
const RELAYS_TRIED: usize = 2;
const REPEAT_NEIGHBOURS: Duration = Duration::from_secs(1);

impl Mesh {
    /// Fills [`Self::outgoing`] and [`Self::closing`].
    pub fn flush(&mut self, now: Duration) -> Vec<Delivery> {
        let has_link = |&player: &PlayerId| self.working_link_to(player, now).is_some();
        let neighbours: Vec<PlayerId> = self.known().filter(has_link).collect();
        self.close_dead_paths(&neighbours, now);
        self.open_detours(&neighbours, now);
        for player in self.known().collect::<Vec<_>>() {
            self.send_due(player, &neighbours, now);
        }
        for route in self.paths.keys().copied().collect::<Vec<_>>() {
            let Some(path) = self.paths.get_mut(&route) else { continue };
            if let Some(challenge) = path.challenge(self.ticket, now) {
                self.transmit(route, &challenge, now);
            } else if path.needs_heartbeat(now) {
                self.send_data(route, Data::default(), now);
            }
        }
        let mut deliveries = self.forget_the_absent(now);
        for (&player, remote) in &mut self.remotes {
            if std::mem::take(&mut remote.stream.has_overflowed) {
                deliveries.push(Delivery::Overflowed(player));
            }
        }
        deliveries
    }

    fn close_dead_paths(&mut self, neighbours: &[PlayerId], now: Duration) {
        let mut settled = Vec::new();
        for (&player, remote) in &mut self.remotes {
            remote.direct_since =
                neighbours.contains(&player).then(|| remote.direct_since.unwrap_or(now));
            if remote.direct_since.is_some_and(|since| now >= since + DIRECT_IS_BACK) {
                settled.push(player);
            }
        }
        let best: Vec<_> =
            settled.iter().filter_map(|&player| self.best_route(player, now)).collect();
        let can_reopen_links = self.can_reopen_links;
        self.close_paths(|route, path| {
            let is_spare = path.player().is_some_and(|player| settled.contains(&player))
                && path.works(now)
                && !best.contains(&route);
            let patience = if path.answered_at.is_some() { GIVE_UP_PATH } else { GIVE_UP_NEW_PATH };
            let is_replaceable = can_reopen_links || matches!(route, Route::Via { .. });
            is_spare || is_replaceable && path.silence(now) > patience + path.rtt * 4
        });
    }

    fn open_detours(&mut self, neighbours: &[PlayerId], now: Duration) {
        let mut detours: Vec<(PlayerId, PlayerId)> = neighbours
            .iter()
            .flat_map(|relay| self.remotes[relay].neighbours.iter().map(|&target| (target, *relay)))
            .filter(|(target, relay)| {
                *target != self.id && !neighbours.contains(target) && self.may_relay(*relay)
            })
            .collect();
        detours.sort_by_key(|&(target, relay)| (target, self.relay_rank(relay)));
        for to_one_target in detours.chunk_by(|a, b| a.0 == b.0) {
            for &(target, relay) in to_one_target.iter().take(RELAYS_TRIED) {
                if !self.paths.contains_key(&Route::Via { relay, target }) {
                    self.open_detour(relay, target, now);
                }
            }
        }
    }

    fn send_due(&mut self, player: PlayerId, neighbours: &[PlayerId], now: Duration) {
        let best = self.best_route(player, now);
        // With no path known to work, inputs still go out, so play resumes with the first answer.
        let route = best.or_else(|| self.routes_to(player).next().map(|(route, _)| route));
        let Some(remote) = self.remotes.get_mut(&player) else { return };
        let mut posted = std::mem::take(&mut remote.posted).into_iter();
        let Some(route) = route else { return };
        let (rtt, needs_heartbeat) =
            (self.paths[&route].rtt, self.paths[&route].needs_heartbeat(now));

        let mut packets = Vec::new();
        loop {
            let unreliable = posted.next().unwrap_or_default();
            let riding = !unreliable.is_empty() || needs_heartbeat && packets.is_empty();
            let reliable = best.and_then(|_| remote.stream.take_due(now, rtt, riding));
            if !riding && reliable.is_none() {
                break;
            }
            let is_news = remote.told.0 != neighbours || now >= remote.told.1 + REPEAT_NEIGHBOURS;
            if is_news {
                remote.told = (neighbours.to_vec(), now);
            }
            let neighbours = is_news.then(|| neighbours.to_vec());
            packets.push(Data { neighbours, reliable, unreliable, ..Data::default() });
        }
        packets.into_iter().for_each(|data| self.send_data(route, data, now));
    }

    fn send_data(&mut self, route: Route, data: Data, now: Duration) {
        if let Some(path) = self.paths.get_mut(&route) {
            let packet = Packet::Data(Data { pulse: path.pulse(now), ..data });
            self.transmit(route, &packet, now);
        }
    }

    pub(super) fn transmit(&mut self, route: Route, packet: &Packet, now: Duration) {
        let packet = codec::encode(packet);
        self.outgoing.extend(match route {
            Route::Direct(link) => Some((link, packet)),
            Route::Via { relay, target } => self
                .link_to(relay, now)
                .map(|link| (link, codec::encode(&Packet::Forward { to: target, packet }))),
        });
    }

    /// A full table forgets sooner, so that there is always room for a newcomer.
    fn forget_the_absent(&mut self, now: Duration) -> Vec<Delivery> {
        let patience =
            if self.remotes.len() >= MAX_PLAYERS { GIVE_UP_NEW_PATH } else { FORGET_AFTER };
        let absent = self.remotes.extract_if(.., |_, remote| {
            now > remote.met_at.max(remote.answered.unwrap_or_default().0) + patience
        });
        let absent: Vec<PlayerId> = absent.map(|(player, _)| player).collect();
        self.close_paths(|_, path| path.player().is_some_and(|player| absent.contains(&player)));
        absent.into_iter().map(Delivery::Forgotten).collect()
    }
}
