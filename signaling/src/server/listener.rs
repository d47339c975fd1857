//! Opens the port and accepts connections, as many as each address may have.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, UdpSocket};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use socket2::{Domain, SockRef, Socket, Type};
use tokio::net::TcpStream;

use super::http::{self, Caller};
use super::refusal::Refusal;
use super::state::Shared;
use crate::background::Stop;

/// After a restart, every game calls again within a second.
const ACCEPT_QUEUE: i32 = 4096;
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(500);

/// One port number for both. On a machine without IPv6, `[::]` means every IPv4 address.
pub fn bind(address: SocketAddr) -> io::Result<(TcpListener, UdpSocket)> {
    let lacks_ipv6 = || Socket::new(Domain::IPV6, Type::STREAM, None).is_err();
    let address = match address.ip() == Ipv6Addr::UNSPECIFIED && lacks_ipv6() {
        true => (Ipv4Addr::UNSPECIFIED, address.port()).into(),
        false => address,
    };
    // A port that the system picked for TCP may be taken for UDP.
    let mut tries_left = if address.port() == 0 { 10 } else { 0 };
    loop {
        let tcp = open(address, Type::STREAM)?;
        tcp.listen(ACCEPT_QUEUE)?;
        let tcp = TcpListener::from(tcp);
        match open(tcp.local_addr()?, Type::DGRAM) {
            Err(_) if tries_left > 0 => tries_left -= 1,
            udp => return Ok((tcp, udp?.into())),
        }
    }
}

fn open(address: SocketAddr, kind: Type) -> io::Result<Socket> {
    let socket = Socket::new(Domain::for_address(address), kind, None)?;
    if address.is_ipv6() {
        // Systems differ in whether an IPv6 socket takes IPv4 unasked.
        socket.set_only_v6(false)?;
    }
    // A restart must not wait for old connections. On Windows this would share the port instead.
    if cfg!(unix) && kind == Type::STREAM {
        socket.set_reuse_address(true)?;
    }
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    Ok(socket)
}

pub async fn serve(tcp: tokio::net::TcpListener, router: Router, shared: Arc<Shared>, stop: Stop) {
    loop {
        let (stream, address) = match tcp.accept().await {
            Ok((stream, address)) => (stream, address.ip()),
            Err(error) if is_the_callers_doing(&error) => continue,
            Err(error) => {
                tracing::warn!(%error, "cannot accept connections");
                tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
                continue;
            }
        };
        let Ok(reached) = stream.local_addr() else { continue };
        // A proxy's connections are everybody's, so it has to count them itself.
        let is_counted = !shared.proxies.contains(address);
        match is_counted.then(|| shared.limits.connection(address.into())).transpose() {
            Ok(permit) => {
                tune(&stream);
                let (router, caller) =
                    (router.clone(), Caller { address, reached, stop: stop.clone() });
                tokio::spawn(async move {
                    http::serve(stream, router, caller).await;
                    drop(permit);
                });
            }
            Err(refusal) => turn_away(&stream, shared.metrics.refused(refusal, address.into())),
        }
    }
}

fn is_the_callers_doing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::ConnectionAborted | ErrorKind::ConnectionReset)
}

fn tune(stream: &TcpStream) {
    // Signals are small and each waits for the last, so they must not be held back.
    stream.set_nodelay(true).ok();
    // Otherwise the kernel keeps megabytes for a client that does not read.
    #[cfg(target_os = "linux")]
    SockRef::from(stream).set_tcp_notsent_lowat(64 * 1024).ok();
}

/// Answers before the request comes, since to wait for it would be to hold the connection.
fn turn_away(stream: &TcpStream, refusal: Refusal) {
    let reply = format!("HTTP/1.1 {}\r\nconnection: close\r\n\r\n{refusal}\n", refusal.status());
    SockRef::from(stream).send(reply.as_bytes()).ok();
}
