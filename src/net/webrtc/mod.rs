//! The real [`Transport`]: WebRTC data channels through matchbox, on a thread of their own.
//!
//! Each link is a matchbox socket with one peer, fed from our one connection to the server. So a
//! link can be closed, tried again or lost to a panic alone, and links outlive the server.

mod link;
mod server;
mod switchboard;

use smol::channel::{self, Receiver, Sender};
use stackmates_signaling::RoomCode;

use self::switchboard::{Command, Switchboard};
use super::{JoinError, LinkId, ServerUrl, Transport, TransportEvent};

/// Packets beyond this many, in either direction, are dropped as a congested network would.
const QUEUE: usize = 1024;

pub(crate) struct WebRtc {
    commands: Sender<Command>,
    events: Receiver<TransportEvent>,
}

impl WebRtc {
    /// The name of its thread, on which a panic costs one link and is no news for the player.
    pub const THREAD: &str = "webrtc";

    /// Enters room `code` on the first of `servers` that has it, and tells `entered` which that was.
    pub fn join(
        servers: Vec<ServerUrl>,
        code: RoomCode,
        create: bool,
        entered: impl FnOnce(ServerUrl) + Send + 'static,
    ) -> Self {
        let (commands, orders) = channel::bounded(QUEUE);
        let (reports, events) = channel::bounded(QUEUE);
        let switchboard = Switchboard::new(orders, reports.clone());
        let run = move || smol::block_on(switchboard.run(&servers, &code, create, entered));
        if let Err(error) = std::thread::Builder::new().name(Self::THREAD.into()).spawn(run) {
            let failure = JoinError::Unreachable(error.to_string());
            reports.try_send(TransportEvent::Failed(failure)).ok();
        }
        Self { commands, events }
    }
}

impl Transport for WebRtc {
    fn poll(&mut self) -> Option<TransportEvent> {
        self.events.try_recv().ok()
    }

    fn send(&mut self, link: LinkId, packet: Vec<u8>) {
        self.commands.try_send(Command::Send(link, packet)).ok();
    }

    fn close(&mut self, link: LinkId) {
        self.commands.force_send(Command::Close(link)).ok();
    }
}
