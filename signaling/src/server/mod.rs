//! The server. `rooms` and `mailbox` are its core, and know nothing of the network or the extras.

mod addresses;
mod config;
mod http;
mod ice;
mod limits;
mod listener;
mod listings;
mod local;
mod lookup;
mod mailbox;
mod metrics;
mod refusal;
mod rooms;
mod routes;
mod socket;
mod state;
mod stun;
#[cfg(test)]
mod tests;
mod web;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;

use crate::background::Background;
use crate::lan;
pub use config::{Config, MetricsAccess};
pub use ice::Turn;
use state::Shared;
pub use stun::answer as answer_stun;

/// A running server, which stops when this is dropped.
pub struct Server {
    address: SocketAddr,
    has_web: bool,
    _serving: Background,
}

impl Server {
    /// Starts serving. It fails at once if the TCP or the UDP port is taken, or the web folder
    /// holds no page.
    pub fn start(config: Config) -> io::Result<Self> {
        let files = match &config.web {
            Some(folder) => web::Files::read(folder).map_err(|error| {
                io::Error::new(error.kind(), format!("cannot serve {}: {error}", folder.display()))
            })?,
            None => web::Files::embedded(),
        };
        let has_web = files.has_page();
        let (tcp, udp) = listener::bind(config.listen)?;
        let address = tcp.local_addr()?;
        let shared = Arc::new(Shared::new(&config, address.port()));
        let router = routes::router(shared.clone()).merge(web::router(files));
        let _serving = Background::start("signaling", |stop| {
            tokio::spawn(stun::serve(udp.try_into()?, shared.clone()));
            if config.announce {
                tokio::spawn(lan::announce(address, stop.clone()));
            }
            Ok(listener::serve(tcp.try_into()?, router, shared, stop))
        })?;
        Ok(Self { address, has_web, _serving })
    }

    /// The port that it listens on.
    pub fn port(&self) -> u16 {
        self.address.port()
    }

    /// Whether `/` is the browser game.
    pub fn has_web(&self) -> bool {
        self.has_web
    }

    /// The addresses to give to players, the likeliest first. There is at least one.
    pub fn addresses(&self) -> Vec<SocketAddr> {
        addresses::reachable(self.address)
    }
}
