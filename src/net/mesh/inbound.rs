//! What the mesh does with a packet.

use std::time::Duration;

use super::packet::{Data, MAX_PACKET_BYTES, PROTOCOL_VERSION, Packet};
use super::path::{Path, Route};
use super::stream::Stream;
use super::{Delivery, MAX_PLAYERS, Mesh, Remote};
use crate::codec;
use crate::identity::{PlayerId, Proof, Ticket};
use crate::net::LinkId;

impl Mesh {
    /// Takes any bytes at all. What is not a fitting packet is dropped.
    pub fn receive(&mut self, link: LinkId, bytes: &[u8], now: Duration) -> Vec<Delivery> {
        let route = Route::Direct(link);
        let neighbour = self.paths.get(&route).and_then(Path::player);
        let packet = codec::decode(bytes).filter(|_| bytes.len() <= MAX_PACKET_BYTES);
        match (packet, neighbour) {
            (Some(Packet::Forward { to, packet }), Some(from)) => {
                if let Some(link) = self.working_link_to(to, now) {
                    self.outgoing.push((link, codec::encode(&Packet::Forwarded { from, packet })));
                }
                Vec::new()
            }
            (Some(Packet::Forwarded { from, packet }), Some(relay)) => {
                let route = Route::Via { relay, target: from };
                let Some(packet) = codec::decode(&packet) else { return Vec::new() };
                // Anything else is left over from a path that this end has closed.
                if matches!(packet, Packet::Challenge { .. })
                    && !self.paths.contains_key(&route)
                    && self.remotes[&relay].neighbours.contains(&from)
                {
                    self.open_detour(relay, from, now);
                }
                self.handle(route, packet, now)
            }
            (Some(packet), _) => self.handle(route, packet, now),
            (None, _) => Vec::new(),
        }
    }

    fn handle(&mut self, route: Route, packet: Packet, now: Duration) -> Vec<Delivery> {
        match packet {
            Packet::Challenge { version: PROTOCOL_VERSION, nonce, ticket } => {
                self.answer(route, nonce, ticket, now);
                Vec::new()
            }
            Packet::Challenge { version, .. } => vec![Delivery::OtherVersion(version)],
            Packet::Proof(proof) => self.admit(route, &proof, now).into_iter().collect(),
            Packet::Data(data) => self.unwrap(route, data, now),
            Packet::Forward { .. } | Packet::Forwarded { .. } => Vec::new(),
        }
    }

    fn answer(&mut self, route: Route, nonce: u64, ticket: Ticket, now: Duration) {
        let owner = self.paths.get(&route).and_then(|path| path.owner);
        if let Route::Via { relay, target } = route
            && owner.is_some_and(|owner| owner.1 != ticket)
        {
            // A forwarded path outlives a restart of the game at its end, which a link does not.
            self.open_detour(relay, target, now);
        }
        let Some(path) = self.paths.get_mut(&route) else { return };
        if let Some(proof) = path.answer(nonce, &self.identity, self.ticket, now) {
            self.transmit(route, &proof, now);
        }
    }

    fn admit(&mut self, route: Route, proof: &Proof, now: Duration) -> Option<Delivery> {
        let (player, ticket) = (self.paths.get_mut(&route)?.check(proof, now)?, proof.ticket);
        let known = self.remotes.get(&player).map(|remote| remote.ticket);
        let is_misrouted = matches!(route, Route::Via { target, .. } if target != player);
        if player == self.id || is_misrouted || known.is_none() && self.remotes.len() >= MAX_PLAYERS
        {
            return None;
        }
        let restarted = known != Some(ticket);
        if restarted {
            self.close_paths(|_, path| path.player() == Some(player));
            self.counter += 1;
            let remote = Remote {
                ticket,
                // Far above the numbers of any earlier stream.
                stream: Stream::new(self.counter << 24),
                posted: Vec::new(),
                neighbours: Vec::new(),
                told: Default::default(),
                met_at: now,
                answered: None,
                direct_since: None,
            };
            self.remotes.insert(player, remote);
        }
        self.remotes.get_mut(&player)?.met_at = now;
        self.paths.get_mut(&route)?.adopt((player, ticket));
        Some(Delivery::Met { player, restarted })
    }

    fn unwrap(&mut self, route: Route, data: Data, now: Duration) -> Vec<Delivery> {
        let Some((path, from, remote)) = self.ends_of(route) else { return Vec::new() };
        path.hear(data.pulse, now);
        if path.answered_at == Some(now) {
            remote.answered = Some((now, path.rtt));
        }
        if let Some(neighbours) = data.neighbours.filter(|list| list.len() <= MAX_PLAYERS) {
            remote.neighbours = neighbours;
        }
        let messages = data.reliable.into_iter().flat_map(|part| remote.stream.receive(part, now));
        let mut deliveries: Vec<_> =
            messages.map(|bytes| Delivery::Reliable(from, bytes)).collect();
        if !data.unreliable.is_empty() {
            deliveries.push(Delivery::Unreliable(from, data.unreliable));
        }
        deliveries
    }

    fn ends_of(&mut self, route: Route) -> Option<(&mut Path, PlayerId, &mut Remote)> {
        let path = self.paths.get_mut(&route)?;
        let player = path.player()?;
        Some((path, player, self.remotes.get_mut(&player)?))
    }
}
