//! The server. `rooms`, `mailbox` and `packet_queue` are its core, and do no IO.

mod addresses;
mod client_info;
mod config;
mod guests;
mod http;
mod ice;
mod limits;
mod listener;
mod listings;
mod local;
mod lookup;
mod mailbox;
mod metrics;
mod packet_queue;
mod public_url;
mod redirect;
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

use axum::Router;

use crate::background::RuntimeThread;
use crate::lan;
pub use client_info::GuestRoute;
use client_info::ListenerKind;
pub use config::{Config, MetricsAccess};
pub use guests::GuestListener;
pub use ice::Turn;
use listener::Service;
pub use public_url::{BadPublicUrl, PublicUrl};
use state::Shared;
pub use stun::answer as answer_stun;

/// A running server, which stops when this is dropped.
pub struct Server {
    address: SocketAddr,
    has_web: bool,
    shared: Arc<Shared>,
    router: Router,
    _serving: RuntimeThread,
}

impl Server {
    /// Starts serving. Fails at once if the TCP or the UDP port is taken, or the web folder holds
    /// no page.
    pub fn start(config: Config) -> io::Result<Self> {
        let files = match &config.web {
            Some(folder) => web::Files::read(folder).map_err(|error| {
                io::Error::new(error.kind(), format!("cannot serve {}: {error}", folder.display()))
            })?,
            None => web::Files::embedded(config.embedded_web),
        };
        let has_web = files.has_page();
        let (tcp, udp) = listener::bind(config.listen)?;
        let address = tcp.local_addr()?;
        let shared = Arc::new(Shared::new(&config, address.port()));
        let path = config.public_url.as_ref().map_or("", PublicUrl::path);
        let site =
            web::Site { public_url: config.public_url.clone(), has_tls: config.tls.is_some() };
        let router =
            http::mount_under(path, routes::router(shared.clone()).merge(web::router(files, site)));
        let service = |router, tls| Service {
            router,
            shared: shared.clone(),
            listener: ListenerKind::Main,
            tls,
        };
        let _serving = RuntimeThread::start("signaling", |stop| {
            tokio::spawn(stun::serve(udp.try_into()?, shared.clone()));
            if config.announce {
                tokio::spawn(lan::announce(address, stop.clone()));
            }
            if let Some((from, to)) = config.redirect_from.zip(config.public_url.as_ref()) {
                let plain = listener::bind_tcp(from).map_err(|error| {
                    io::Error::new(error.kind(), format!("cannot redirect from {from}: {error}"))
                })?;
                let redirect = service(redirect::router(to), None);
                tokio::spawn(listener::serve(plain.try_into()?, redirect, stop.clone()));
            }
            let tls = config.tls.map(Into::into);
            Ok(listener::serve(tcp.try_into()?, service(router.clone(), tls), stop))
        })?;
        Ok(Self { address, has_web, shared, router, _serving })
    }

    /// Returns the port that the server listens on.
    pub fn port(&self) -> u16 {
        self.address.port()
    }

    /// Returns how many peers are in all rooms.
    pub fn peers(&self) -> usize {
        self.shared.rooms.totals().1
    }

    /// Returns whether `/` serves the browser game.
    pub fn has_web(&self) -> bool {
        self.has_web
    }

    /// Returns the addresses to give to players, the likeliest to work first. There is at least
    /// one.
    pub fn addresses(&self) -> Vec<SocketAddr> {
        addresses::reachable(self.address)
    }
}
