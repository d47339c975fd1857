//! What all connections share.

use super::ice::Ice;
use super::limits::{Limits, Proxies};
use super::listings::Listings;
use super::metrics::Metrics;
use super::rooms::Rooms;
use super::{Config, MetricsAccess};

pub struct Shared {
    pub rooms: Rooms,
    pub limits: Limits,
    pub proxies: Proxies,
    pub ice: Ice,
    pub listings: Listings,
    pub metrics: Metrics,
    pub metrics_access: MetricsAccess,
}

impl Shared {
    pub fn new(config: &Config, port: u16) -> Self {
        Self {
            rooms: Rooms::new(config.max_rooms),
            limits: Limits::new(config.rate_limit),
            proxies: Proxies::new(&config.trusted_proxies),
            ice: Ice { port, stun_address: config.stun_address.clone(), turn: config.turn.clone() },
            listings: Listings::new(config.announce),
            metrics: Metrics::default(),
            metrics_access: config.metrics,
        }
    }
}
