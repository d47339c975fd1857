//! A desktop game hosts on a server of its own.

use std::io;

use stackmates_signaling::{Config, DEFAULT_PORT, Server};

use super::OwnServer;
use crate::net::ServerUrl;

#[derive(Default)]
pub struct Servers {
    own: Option<Server>,
}

impl Servers {
    /// The one to try when none is named.
    pub fn nearest() -> ServerUrl {
        ServerUrl::this_computer(DEFAULT_PORT)
    }

    /// The one to make a room on, which is started on `port` unless it runs already.
    pub fn host(&mut self, port: u16) -> io::Result<ServerUrl> {
        let mut config = Config::default();
        config.listen.set_port(port);
        let server = self.own.take().map_or_else(|| Server::start(config), Ok)?;
        Ok(ServerUrl::this_computer(self.own.insert(server).port()))
    }

    pub fn own(&self) -> Option<OwnServer> {
        let server = self.own.as_ref()?;
        let addresses = server.addresses().into_iter();
        Some(OwnServer {
            port: server.port(),
            addresses: addresses.filter_map(|address| address.to_string().parse().ok()).collect(),
            has_page: server.has_web(),
        })
    }
}
