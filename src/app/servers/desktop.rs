//! A desktop game hosts on a server of its own.

use std::io;

use stackmates_signaling::{Config, DEFAULT_PORT, Lan, ListedRoom, Server};

use super::{NearbyRoom, OwnServer, RoomWatch};
use crate::net::ServerUrl;
use crate::text::harmless;

#[derive(Default)]
pub struct Servers {
    own: Option<Server>,
}

impl Servers {
    /// The one to try when none is named.
    pub fn nearest() -> ServerUrl {
        ServerUrl::this_computer(DEFAULT_PORT)
    }

    pub fn watch_lan() -> RoomWatch {
        let (lan, nearby) = (Lan::browse(), |ListedRoom { server, code, title, peers }| {
            let owner = title.chars().filter_map(harmless).collect();
            NearbyRoom { server: server.into(), code, owner, people: peers }
        });
        Box::new(move || lan.rooms().into_iter().map(nearby).collect())
    }

    /// The one to make a room on, which is started on `port` unless it runs already.
    pub fn host(&mut self, port: u16) -> io::Result<ServerUrl> {
        let mut config = Config::default();
        config.listen.set_port(port);
        config.announce = true;
        let server = self.own.take().map_or_else(|| Server::start(config), Ok)?;
        Ok(ServerUrl::this_computer(self.own.insert(server).port()))
    }

    pub fn own(&self) -> Option<OwnServer> {
        let server = self.own.as_ref()?;

        Some(OwnServer {
            port: server.port(),
            addresses: server.addresses().into_iter().map(ServerUrl::from).collect(),
            has_page: server.has_web(),
        })
    }
}
