//! Tells the local network that a server is here.

use std::net::SocketAddr;

use mdns_sd::ServiceInfo;
use uuid::Uuid;

use super::daemon::{Daemon, SERVICE};

/// It is withdrawn when this is dropped.
pub struct Announcement {
    _daemon: Daemon,
}

impl Announcement {
    /// A failure is only logged, since players can still type the address.
    pub fn start(listening: SocketAddr) -> Option<Self> {
        let announce = || {
            let daemon = Daemon::start()?;
            daemon.0.register(service(listening)?)?;
            mdns_sd::Result::Ok(Self { _daemon: daemon })
        };
        announce().inspect_err(|error| tracing::info!(%error, "cannot announce the server")).ok()
    }
}

fn service(listening: SocketAddr) -> mdns_sd::Result<ServiceInfo> {
    // A random name gives nothing away, and needs no second spent on asking whether it is taken.
    let name = format!("stackmates-{}", Uuid::new_v4().simple());
    let (host, ip, port) = (format!("{name}.local."), listening.ip(), listening.port());
    let mut service = match ip.is_unspecified() {
        true => ServiceInfo::new(SERVICE, &name, &host, (), port, None)?.enable_addr_auto(),
        false => ServiceInfo::new(SERVICE, &name, &host, ip, port, None)?,
    };
    service.set_requires_probe(false);
    Ok(service)
}
