//! Turns anonymous, unreliable links into messages between known players. No IO; time is an argument.
//!
//! Nothing is accepted on a path until its far end has signed a challenge. A player is up while
//! some path works in both directions; when the direct one does not, a third player forwards.

mod inbound;
mod outbound;
mod packet;
mod path;
mod stream;

use std::collections::BTreeMap;
use std::time::Duration;

pub(crate) use self::packet::PROTOCOL_VERSION;
use self::path::{Path, Route};
use self::stream::Stream;
use super::LinkId;
use crate::identity::{Challenge, Identity, PlayerId, Ticket};

/// Unanswered on every path for this long, plus two round trips, a player is down.
const DOWN_AFTER: Duration = Duration::from_secs(2);
/// Twice a full room, so that peers who come back never crowd anyone out.
const MAX_PLAYERS: usize = 32;
const MAX_PATHS: usize = 8 * MAX_PLAYERS;

/// What the mesh hands up.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Delivery {
    /// A new path to this player. Either side may have forgotten the other meanwhile, and with
    /// `restarted` nothing that was known of them holds any more.
    Met {
        player: PlayerId,
        restarted: bool,
    },
    /// More messages waited for this player than can, so they were dropped.
    Overflowed(PlayerId),
    Forgotten(PlayerId),
    Reliable(PlayerId, Vec<u8>),
    Unreliable(PlayerId, Vec<u8>),
    OtherVersion(u16),
}

/// How the way to one player is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LinkQuality {
    pub rtt: Duration,
    pub loss_percent: u8,
    /// Who forwards, if the link is not direct.
    pub relay: Option<PlayerId>,
}

struct Remote {
    ticket: Ticket,
    stream: Stream,
    /// Packets for the next flush.
    posted: Vec<Vec<u8>>,
    /// Whom this player can forward to.
    neighbours: Vec<PlayerId>,
    /// Whom we last said that we can forward to, and when.
    told: (Vec<PlayerId>, Duration),
    met_at: Duration,
    /// When any path last answered, and its round trip.
    answered: Option<(Duration, Duration)>,
    /// Since when the direct link has worked without a break.
    direct_since: Option<Duration>,
}

pub(crate) struct Mesh {
    identity: Identity,
    id: PlayerId,
    ticket: Ticket,
    /// Counts paths and streams, so that each gets a challenge or numbers of its own.
    counter: u64,
    paths: BTreeMap<Route, Path>,
    remotes: BTreeMap<PlayerId, Remote>,
    favoured_relays: Vec<PlayerId>,
    /// A relay can falsify what it forwards, so once the room is known, only its people may.
    pub trusted_relays: Option<Vec<PlayerId>>,
    /// Without the server no link can be opened, so a silent one is kept in case it recovers.
    pub can_reopen_links: bool,
    /// For the transport: packets to send, and links to close.
    pub outgoing: Vec<(LinkId, Vec<u8>)>,
    pub closing: Vec<LinkId>,
}

impl Mesh {
    pub fn new(identity: Identity, ticket: Ticket) -> Self {
        Self {
            id: identity.id(),
            identity,
            ticket,
            counter: 0,
            paths: BTreeMap::new(),
            remotes: BTreeMap::new(),
            favoured_relays: Vec::new(),
            trusted_relays: None,
            can_reopen_links: true,
            outgoing: Vec::new(),
            closing: Vec::new(),
        }
    }

    pub fn link_opened(&mut self, link: LinkId, name: [u8; 16], now: Duration) {
        self.open(Route::Direct(link), name, now);
    }

    pub fn link_closed(&mut self, link: LinkId) {
        self.paths.remove(&Route::Direct(link));
    }

    /// Delivers `message` once and in order, unless `to` is reported as forgotten or overflowed.
    pub fn send(&mut self, to: PlayerId, message: Vec<u8>) {
        if let Some(remote) = self.remotes.get_mut(&to) {
            remote.stream.send(message);
        }
    }

    /// Sends `message` in a packet of its own at the next flush, and never again.
    pub fn post(&mut self, to: PlayerId, message: Vec<u8>) {
        if let Some(remote) = self.remotes.get_mut(&to) {
            remote.posted.push(message);
        }
    }

    /// These forward before anyone else does, so that play depends on no spectator.
    pub fn favour_relays(&mut self, players: Vec<PlayerId>) {
        self.favoured_relays = players;
    }

    /// Everyone who is remembered, up or not.
    pub fn known(&self) -> impl Iterator<Item = PlayerId> {
        self.remotes.keys().copied()
    }

    /// The players who are up, with the ticket of their running game.
    pub fn up(&self, now: Duration) -> BTreeMap<PlayerId, Ticket> {
        let is_up = |(at, rtt): (Duration, Duration)| now < at + DOWN_AFTER + rtt * 2;
        let up = self.remotes.iter().filter(|(_, remote)| remote.answered.is_some_and(is_up));
        up.map(|(&player, remote)| (player, remote.ticket)).collect()
    }

    /// As it was last measured.
    pub fn round_trip(&self, player: PlayerId) -> Duration {
        self.remotes.get(&player).and_then(|remote| remote.answered).unwrap_or_default().1
    }

    /// `None` while no path to `player` works.
    pub fn quality(&self, player: PlayerId, now: Duration) -> Option<LinkQuality> {
        let route = self.best_route(player, now)?;
        let relay = match route {
            Route::Direct(_) => None,
            Route::Via { relay, .. } => Some(relay),
        };
        let path = &self.paths[&route];
        Some(LinkQuality { rtt: path.rtt, loss_percent: path.loss_percent(), relay })
    }

    /// Whether everyone who is up has received all that was sent to them.
    pub fn is_drained(&self, now: Duration) -> bool {
        self.up(now).keys().all(|player| self.remotes[player].stream.is_drained())
    }

    fn routes_to(&self, player: PlayerId) -> impl Iterator<Item = (Route, &Path)> {
        let owned = self.paths.iter().filter(move |(_, path)| path.player() == Some(player));
        owned.map(|(&route, path)| (route, path))
    }

    fn best_route(&self, player: PlayerId, now: Duration) -> Option<Route> {
        let working = self.routes_to(player).filter(|(_, path)| path.works(now));
        // The newest link, or else the best relay.
        working.map(|(route, _)| route).min_by_key(|&route| match route {
            Route::Direct(link) => (None, u32::MAX - link.0),
            Route::Via { relay, .. } => (Some(self.relay_rank(relay)), 0),
        })
    }

    fn relay_rank(&self, relay: PlayerId) -> (bool, PlayerId) {
        (!self.favoured_relays.contains(&relay), relay)
    }

    /// The newest link on which `player` has proved who they are, a working one if there is any.
    fn link_to(&self, player: PlayerId, now: Duration) -> Option<LinkId> {
        let links = self.routes_to(player).filter_map(|(route, path)| match route {
            Route::Direct(link) => Some((path.works(now), link)),
            Route::Via { .. } => None,
        });
        links.max().map(|(_, link)| link)
    }

    fn working_link_to(&self, player: PlayerId, now: Duration) -> Option<LinkId> {
        self.link_to(player, now).filter(|&link| self.paths[&Route::Direct(link)].works(now))
    }

    fn may_relay(&self, relay: PlayerId) -> bool {
        self.trusted_relays.as_ref().is_none_or(|trusted| trusted.contains(&relay))
    }

    fn open_detour(&mut self, relay: PlayerId, target: PlayerId, now: Duration) {
        if self.paths.len() < MAX_PATHS && self.may_relay(relay) {
            self.open(Route::Via { relay, target }, relay.as_route(), now);
        }
    }

    fn open(&mut self, route: Route, name: [u8; 16], now: Duration) {
        self.counter += 1;
        let nonce = self.identity.nonce(self.ticket, self.counter);
        self.paths.insert(route, Path::new(Challenge { nonce, route: name }, now));
    }

    fn close_paths(&mut self, mut is_done: impl FnMut(Route, &Path) -> bool) {
        for (route, _) in self.paths.extract_if(.., |&route, path| is_done(route, path)) {
            if let Route::Direct(link) = route {
                self.closing.push(link);
            }
        }
    }
}
