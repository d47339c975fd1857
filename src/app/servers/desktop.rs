//! A desktop game hosts on a server of its own.

use std::io;
use std::net::Ipv4Addr;

use stackmates_signaling::{Config, DEFAULT_PORT, Lan, ListedRoom, Server};

use super::{NearbyRoom, OwnServer, RoomWatch};
use crate::net::ServerUrl;
use crate::text::normalized;

#[derive(Default)]
pub struct Servers {
    own: Option<Server>,
}

impl Servers {
    /// The one to try when none is named.
    pub fn nearest() -> ServerUrl {
        ServerUrl::this_computer(DEFAULT_PORT)
    }

    /// The one that the player chose by opening its page.
    pub fn of_page() -> Option<ServerUrl> {
        None
    }

    pub fn watch_lan() -> RoomWatch {
        let (lan, nearby) = (Lan::browse(), |ListedRoom { server, code, title, peers }| {
            let owner = normalized(&title);
            NearbyRoom { server: server.into(), code, owner, people: peers }
        });
        Box::new(move || lan.rooms().into_iter().map(nearby).collect())
    }

    /// The one to make a room on, which is started on `port` unless it runs already.
    pub fn host(&mut self, port: u16) -> io::Result<ServerUrl> {
        let mut config = Config::default();
        // No router hides an IPv6 address, and this server is for the local network.
        config.listen = (Ipv4Addr::UNSPECIFIED, port).into();
        config.announce = true;
        let server = self.own.take().map_or_else(|| Server::start(config), Ok)?;
        Ok(ServerUrl::this_computer(self.own.insert(server).port()))
    }

    pub fn own_port(&self) -> Option<u16> {
        self.own.as_ref().map(Server::port)
    }

    pub fn own(&self) -> Option<OwnServer> {
        let server = self.own.as_ref()?;

        Some(OwnServer {
            addresses: server.addresses().into_iter().map(ServerUrl::from).collect(),
            has_page: server.has_web(),
        })
    }
}
