//! Runs the server on a thread of its own.

mod addresses;
mod ice;
mod rooms;
mod routes;
mod socket;
mod stun;
mod web;

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener, UdpSocket};
use std::path::PathBuf;
use std::thread::JoinHandle;

use axum::serve::ListenerExt;
use tokio::sync::oneshot;

use crate::DEFAULT_PORT;
pub use ice::Turn;
pub use stun::answer as answer_stun;

/// How to run a [`Server`].
#[derive(Clone)]
#[non_exhaustive]
pub struct Config {
    /// Where to listen. With port 0 the system picks one.
    pub listen: SocketAddr,
    /// A relay for peers whom nobody can reach.
    pub turn: Option<Turn>,
    /// A folder with the browser game, read at the start, to serve in place of the one built in.
    pub web: Option<PathBuf>,
}

impl Default for Config {
    fn default() -> Self {
        Self { listen: (Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into(), turn: None, web: None }
    }
}

/// A running server, which stops when this is dropped.
pub struct Server {
    address: SocketAddr,
    has_web: bool,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    /// Starts serving. It fails at once if the TCP or the UDP port is taken, or the web
    /// folder holds no page.
    pub fn start(config: Config) -> io::Result<Self> {
        let files = match &config.web {
            Some(folder) => web::Files::read(folder).map_err(|error| {
                io::Error::new(error.kind(), format!("cannot serve {}: {error}", folder.display()))
            })?,
            None => web::Files::embedded(),
        };
        let has_web = files.has_page();
        let (tcp, udp) = bind(config.listen)?;
        let address = tcp.local_addr()?;
        tcp.set_nonblocking(true)?;
        udp.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (tcp, udp) = {
            let _inside = runtime.enter();
            (tokio::net::TcpListener::from_std(tcp)?, tokio::net::UdpSocket::from_std(udp)?)
        };
        // Signals are small and each waits for the last, so they must not be held back.
        let tcp = tcp.tap_io(|stream| drop(stream.set_nodelay(true)));
        let router = routes::router(address.port(), config.turn).merge(web::router(files));
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::Builder::new().name("signaling".into()).spawn(move || {
            runtime.block_on(async {
                tokio::spawn(axum::serve(tcp, router).into_future());
                tokio::spawn(stun::serve(udp));
                stopped.await.ok();
            });
        })?;
        Ok(Self { address, has_web, running: Some((stop, thread)) })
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

fn bind(address: SocketAddr) -> io::Result<(TcpListener, UdpSocket)> {
    // A port that the system picked for TCP may be taken for UDP.
    let mut tries_left = if address.port() == 0 { 10 } else { 0 };
    loop {
        let tcp = TcpListener::bind(address)?;
        match UdpSocket::bind(tcp.local_addr()?) {
            Err(_) if tries_left > 0 => tries_left -= 1,
            udp => return Ok((tcp, udp?)),
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            thread.join().ok();
        }
    }
}
