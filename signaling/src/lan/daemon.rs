//! The thread that speaks mDNS.

use std::time::Duration;

use mdns_sd::{IfKind, ServiceDaemon};

pub const SERVICE: &str = "_stackmates._tcp.local.";
const GOODBYE_LIMIT: Duration = Duration::from_millis(500);

/// Withdraws what it announced, and ends, when this is dropped.
pub struct Daemon(pub ServiceDaemon);

impl Daemon {
    pub fn start() -> mdns_sd::Result<Self> {
        let daemon = Self(ServiceDaemon::new()?);
        daemon.0.disable_interface(vec![IfKind::IPv6, IfKind::LoopbackV4])?;
        Ok(daemon)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        if let Ok(ended) = self.0.shutdown() {
            ended.recv_timeout(GOODBYE_LIMIT).ok();
        }
    }
}
