//! Keeps a link to every peer that the server names. Of each pair, the one who came first calls.

use std::collections::BTreeMap;
use std::pin::pin;
use std::time::Duration;

use async_channel::{self as channel, Receiver, Sender};
use async_executor::{LocalExecutor, Task};
use futures_util::StreamExt;
use futures_util::stream::{repeat, select, select_all};
use matchbox_socket::{PeerEvent, PeerId, PeerSignal};
use stackmates_signaling::{IceServers, Listing};
use web_time::Instant;

use super::link::{LinkEnds, LinkNews};
use super::server::{Request, ServerMessage, usable_ice};
use super::{QUEUE, platform, search};
use crate::background::sleep;
use crate::net::{Destination, LinkId, TransportEvent};

/// A first call that has not connected by now is made again. Each further one gets longer.
const CALL_TIMEOUT: Duration = Duration::from_secs(20);
const MAX_CALL_TIMEOUT: Duration = Duration::from_secs(40);
const REVIEW_EVERY: Duration = Duration::from_millis(500);
/// Twice a full room, for the moment after a server restart when every pair has two.
const MAX_LINKS: usize = 32;
const MAX_SIGNALS_A_LINK: usize = 64;

pub(super) enum Command {
    Send(LinkId, Vec<u8>),
    Close(LinkId),
    List(Listing),
}

type Channel<T> = (Sender<T>, Receiver<T>);

enum Stimulus {
    Command(Command),
    Server(ServerMessage),
    Link(LinkNews),
    Review,
    Quit,
}

struct Link {
    peer: PeerId,
    /// `None` once it is open.
    deadline: Option<Instant>,
    signals_left: usize,
    events: Sender<PeerEvent>,
    packets: Sender<Vec<u8>>,
    /// Dropping it closes the connection.
    _task: Task<()>,
}

pub(super) struct Switchboard {
    orders: Receiver<Command>,
    reports: Sender<TransportEvent>,
    requests: Channel<Request>,
    news: Channel<LinkNews>,
    /// The server forgets it with the socket.
    listing: Listing,
    ice: IceServers,
    own_id: u128,
    /// The other peers in the room, or `None` while the server has not let us in.
    company: Option<usize>,
    /// The peers for us to call, with how many calls in a row have not connected.
    callees: BTreeMap<PeerId, u32>,
    links: BTreeMap<LinkId, Link>,
    next_link: u32,
}

impl Switchboard {
    pub fn new(orders: Receiver<Command>, reports: Sender<TransportEvent>) -> Self {
        let (requests, news) = (channel::bounded(QUEUE), channel::unbounded());
        let (ice, own_id, company, callees, links, next_link) = Default::default();
        Self {
            orders,
            reports,
            requests,
            news,
            listing: Listing::Hide,
            ice,
            own_id,
            company,
            callees,
            links,
            next_link,
        }
    }

    /// Runs until the transport is dropped.
    pub async fn run(mut self, destination: &Destination) {
        let (connection, server) = match search::enter(destination).await {
            Ok(opened) => opened,
            Err(failure) => return self.report(TransportEvent::Failed(failure)),
        };
        if let Err(failure) = platform::check_system() {
            return self.report(TransportEvent::Failed(failure));
        }
        let server = destination.entered.get_or_init(|| server);
        let (messages, from_server) = channel::bounded(QUEUE);
        let server =
            connection.keep_up((server, &destination.code), self.requests.1.clone(), messages);
        let quit = futures_util::stream::iter([Stimulus::Quit]);
        let others = select_all([
            from_server.map(Stimulus::Server).boxed_local(),
            self.news.1.clone().map(Stimulus::Link).boxed_local(),
            repeat(REVIEW_EVERY).then(sleep).map(|_| Stimulus::Review).boxed_local(),
        ]);
        let mut stimuli =
            pin!(select(self.orders.clone().map(Stimulus::Command).chain(quit), others));
        let executor = LocalExecutor::new();
        let serve = async {
            while let Some(stimulus) = stimuli.next().await {
                match stimulus {
                    Stimulus::Command(Command::Send(id, packet)) => {
                        self.links.get(&id).map(|link| link.packets.try_send(packet));
                    }
                    Stimulus::Command(Command::Close(id)) | Stimulus::Link(LinkNews::Ended(id)) => {
                        self.hang_up(|other, _| other == id);
                    }
                    Stimulus::Command(Command::List(listing)) => self.list(listing),
                    Stimulus::Link(LinkNews::Opened(id)) => self.mark_open(id),
                    Stimulus::Server(message) => self.hear_server(message, &executor),
                    Stimulus::Review => self.review(&executor),
                    Stimulus::Quit => return,
                }
            }
        };
        executor.run(futures_lite::future::or(serve, server)).await;
    }

    /// Unlike a packet, this pushes the oldest event out of a full queue.
    fn report(&self, event: TransportEvent) {
        self.reports.force_send(event).ok();
    }

    fn list(&mut self, listing: Listing) {
        self.requests.0.try_send(Request::List(listing.clone())).ok();
        self.listing = listing;
    }

    fn set_company(&mut self, company: Option<usize>) {
        self.company = company;
        self.report(company.map_or(TransportEvent::ServerLost, TransportEvent::Company));
    }

    fn hear_server(&mut self, message: ServerMessage, executor: &LocalExecutor) {
        let company = self.company.unwrap_or(0);
        match message {
            ServerMessage::Welcome(welcome) => {
                self.ice = welcome.ice;
                self.set_company(self.company.or(Some(welcome.earlier_peers.min(MAX_LINKS))));
            }
            ServerMessage::Event(PeerEvent::IdAssigned(id)) => {
                self.own_id = id.0.as_u128();
                if self.listing != Listing::Hide {
                    self.list(self.listing.clone());
                }
                self.set_company(Some(company));
            }
            ServerMessage::Event(PeerEvent::NewPeer(peer)) if self.callees.len() < MAX_LINKS => {
                self.set_company(Some(company + 1));
                self.callees.insert(peer, 0);
                self.review(executor);
            }
            ServerMessage::Event(PeerEvent::NewPeer(_)) => {}
            ServerMessage::Event(PeerEvent::PeerLeft(peer)) => {
                self.set_company(Some(company.saturating_sub(1)));
                self.callees.remove(&peer);
                // An open link stays: its peer may have lost only the server.
                self.hang_up(|_, link| link.peer == peer && link.deadline.is_some());
            }
            ServerMessage::Event(PeerEvent::Signal { sender, data }) => {
                if matches!(data, PeerSignal::Offer(_)) && !self.callees.contains_key(&sender) {
                    self.hang_up(|_, link| link.peer == sender);
                    self.connect(sender, MAX_CALL_TIMEOUT, executor);
                }
                if let Some(link) = self.links.values_mut().find(|link| link.peer == sender)
                    && let Some(left) = link.signals_left.checked_sub(1)
                {
                    link.signals_left = left;
                    link.events.try_send(PeerEvent::Signal { sender, data }).ok();
                }
            }
            ServerMessage::Lost => {
                self.set_company(None);
                self.callees.clear();
            }
        }
    }

    fn review(&mut self, executor: &LocalExecutor) {
        let now = Instant::now();
        self.hang_up(|_, link| link.deadline.is_some_and(|deadline| now > deadline));
        for (peer, failures) in self.callees.clone() {
            if self.links.values().all(|link| link.peer != peer) {
                self.callees.insert(peer, failures.saturating_add(1));
                let timeout = CALL_TIMEOUT.saturating_mul(failures.saturating_add(1));
                if let Some(link) = self.connect(peer, timeout.min(MAX_CALL_TIMEOUT), executor) {
                    link.events.try_send(PeerEvent::NewPeer(peer)).ok();
                }
            }
        }
    }

    fn connect(
        &mut self,
        peer: PeerId,
        timeout: Duration,
        executor: &LocalExecutor,
    ) -> Option<&Link> {
        if self.links.len() >= MAX_LINKS {
            return None;
        }
        self.next_link += 1;
        let id = LinkId(self.next_link);
        let ((events, bridged), (packets, queued)) =
            (channel::unbounded(), channel::bounded(QUEUE));
        // The server draws both ids, so no peer can choose a link's name.
        let name = (self.own_id ^ peer.0.as_u128()).to_le_bytes();
        let ends = LinkEnds {
            id,
            name,
            peer,
            events: bridged,
            requests: self.requests.0.clone(),
            packets: queued,
            reports: self.reports.clone(),
            news: self.news.0.clone(),
        };
        let _task = executor.spawn(ends.run(usable_ice(self.ice.clone())));
        let (deadline, signals_left) = (Some(Instant::now() + timeout), MAX_SIGNALS_A_LINK);
        Some(self.links.entry(id).or_insert(Link {
            peer,
            deadline,
            signals_left,
            events,
            packets,
            _task,
        }))
    }

    fn mark_open(&mut self, id: LinkId) {
        if let Some(link) = self.links.get_mut(&id) {
            link.deadline = None;
            self.callees.entry(link.peer).and_modify(|failures| *failures = 0);
        }
    }

    fn hang_up(&mut self, is_done: impl Fn(LinkId, &Link) -> bool) {
        for (id, _) in self.links.extract_if(.., |&id, link| is_done(id, link)) {
            self.reports.force_send(TransportEvent::Closed(id)).ok();
        }
    }
}
