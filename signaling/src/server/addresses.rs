//! The addresses at which other computers can reach a listening socket.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// The likeliest first: home networks, then other addresses, then loopback if there is no other.
pub fn reachable(listening: SocketAddr) -> Vec<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return vec![listening];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|found| !found.is_loopback() && !found.is_link_local());
    let mut addresses: Vec<IpAddr> =
        usable.map(|found| found.ip()).filter(|ip| ip.is_ipv4() || listening.is_ipv6()).collect();
    addresses.sort_by_key(|address| match address {
        IpAddr::V4(address) => match address.octets() {
            [192, 168, ..] => 0,
            // Containers and virtual machines mostly take this range.
            [172, 16..32, ..] => 2,
            _ => 1,
        },
        IpAddr::V6(_) => 3,
    });
    if addresses.is_empty() {
        addresses.push(Ipv4Addr::LOCALHOST.into());
    }
    addresses.into_iter().map(|ip| SocketAddr::new(ip, listening.port())).collect()
}
