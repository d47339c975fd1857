//! One HTTP connection, until it closes, dawdles or becomes a WebSocket.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};

use crate::background::Stop;

/// For a whole request to arrive, counted from the connection's start or the last reply.
const REQUEST_LIMIT: Duration = Duration::from_secs(10);
/// Ends a download that nobody reads, yet lets the game through at 20 kB a second.
const CONNECTION_LIMIT: Duration = Duration::from_secs(300);
const MAX_REQUEST_BYTES: usize = 16 * 1024;

/// Comes with every request.
#[derive(Clone)]
pub struct Caller {
    /// The far end of the connection, which may be a proxy.
    pub address: IpAddr,
    /// This end of it.
    pub reached: SocketAddr,
    pub stop: Stop,
}

pub async fn serve(
    stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
    router: Router,
    caller: Caller,
) {
    let (router, mut stop) = (TowerToHyperService::new(router), caller.stop.clone());
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(caller.clone());
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(REQUEST_LIMIT)
        .max_buf_size(MAX_REQUEST_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    tokio::select! {
        _ = tokio::time::timeout(CONNECTION_LIMIT, connection) => {}
        () = stop.requested() => {}
    }
}
