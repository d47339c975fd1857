//! A signaling server's address, from any of the ways in which people give one.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr};
use std::str::FromStr;

use http::Uri;
use stackmates_signaling::{DEFAULT_PORT, RoomCode};

/// `ws://HOST:PORT` or `wss://HOST`, perhaps with a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ServerUrl(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a server looks like 192.168.1.20, example.org:3536 or wss://example.org")]
pub(crate) struct BadServerUrl;

/// From where a server can be reached, as far as its address tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    ThisComputer,
    ThisNetwork,
    Anywhere,
}

impl Reach {
    fn of_address(address: IpAddr) -> Self {
        let is_carrier_nat = |v4: Ipv4Addr| matches!(v4.octets(), [100, 64..128, ..]);
        match address.to_canonical() {
            any if any.is_loopback() || any.is_unspecified() => Self::ThisComputer,
            IpAddr::V4(v4) if v4.is_private() || v4.is_link_local() || is_carrier_nat(v4) => {
                Self::ThisNetwork
            }
            IpAddr::V6(v6) if v6.is_unique_local() || v6.is_unicast_link_local() => {
                Self::ThisNetwork
            }
            _ => Self::Anywhere,
        }
    }

    fn of_name(name: &str) -> Self {
        let name = name.trim_end_matches('.').to_ascii_lowercase();
        match name.rsplit('.').next() {
            Some("localhost") => Self::ThisComputer,
            Some(last) if last == "local" || last == name => Self::ThisNetwork,
            _ => Self::Anywhere,
        }
    }
}

impl ServerUrl {
    pub fn this_computer(port: u16) -> Self {
        Self(format!("ws://127.0.0.1:{port}"))
    }

    /// Splits a link like `http://HOST:PORT/#CODE` into its server and its code.
    pub fn from_link(link: &str) -> Option<(Self, RoomCode)> {
        let (server, code) = link.rsplit_once(['#', '＃'])?;
        Some((server.parse().ok()?, code.parse().ok()?))
    }

    /// The shortest form that reads back as this.
    pub fn short(&self) -> &str {
        let Some(plain) = self.0.strip_prefix("ws://") else { return &self.0 };
        plain.strip_suffix(&format!(":{DEFAULT_PORT}")).unwrap_or(plain)
    }

    /// What [`Self::from_link`] reads.
    pub fn link(&self, code: &RoomCode) -> String {
        format!("http{}/#{code}", &self.0["ws".len()..])
    }

    pub fn reach(&self) -> Reach {
        let uri: Uri = self.0.parse().expect("it was made from the parts of one");
        let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
        host.parse().map_or_else(|_| Reach::of_name(host), Reach::of_address)
    }

    pub(super) fn room(&self, code: &RoomCode, create: bool) -> String {
        format!("{}/rooms/{code}?welcome=1{}", self.0, if create { "&create=1" } else { "" })
    }
}

impl From<std::net::SocketAddr> for ServerUrl {
    fn from(address: std::net::SocketAddr) -> Self {
        Self(format!("ws://{address}"))
    }
}

impl FromStr for ServerUrl {
    type Err = BadServerUrl;

    fn from_str(typed: &str) -> Result<Self, BadServerUrl> {
        // A Chinese keyboard types these for the dot and the colon.
        let typed = typed.trim().replace(['。', '．'], ".").replace('：', ":");
        let (scheme, rest) = typed.split_once("://").unwrap_or(("", &typed));
        let uri: Uri = format!("ws://{rest}").parse().map_err(|_| BadServerUrl)?;
        let authority = uri.authority().ok_or(BadServerUrl)?;
        let (host, port) = (authority.host(), authority.port_u16());
        if host.is_empty()
            || authority.as_str() != port.map_or(host.into(), |p| format!("{host}:{p}"))
        {
            return Err(BadServerUrl);
        }
        let (scheme, port) = match scheme.to_ascii_lowercase().as_str() {
            "" | "ws" => ("ws", port.or(Some(DEFAULT_PORT))),
            "http" => ("ws", port.or(Some(80))),
            "wss" | "https" => ("wss", port),
            _ => return Err(BadServerUrl),
        };
        let port = port.map(|port| format!(":{port}")).unwrap_or_default();
        Ok(Self(format!("{scheme}://{host}{port}{}", uri.path().trim_end_matches('/'))))
    }
}

impl fmt::Display for ServerUrl {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_give_a_server_is_read() {
        for (typed, meant) in [
            ("example.org", "ws://example.org:3536"),
            (" 192。168。1。20：4000 ", "ws://192.168.1.20:4000"),
            ("[::1]:9", "ws://[::1]:9"),
            ("WS://example.org:1/", "ws://example.org:1"),
            ("http://example.org/#CODE", "ws://example.org:80"),
            ("https://example.org/game/", "wss://example.org/game"),
            ("wss://example.org:8443", "wss://example.org:8443"),
        ] {
            assert_eq!(typed.parse::<ServerUrl>().unwrap().to_string(), meant);
        }
    }

    #[test]
    fn nonsense_is_refused() {
        for typed in ["", "ftp://a", "a b", "host:port", "host:99999", "user@host", ":80"] {
            assert_eq!(typed.parse::<ServerUrl>(), Err(BadServerUrl), "{typed}");
        }
    }

    #[test]
    fn an_address_tells_who_can_reach_it() {
        for (reach, servers) in [
            (Reach::ThisComputer, "127.0.0.1 127.9.9.9:1 [::1] 0.0.0.0 LocalHost a.localhost"),
            (Reach::ThisNetwork, "10.0.0.2 172.16.0.1 172.31.9.9 192.168.1.20:4000 169.254.0.7"),
            (Reach::ThisNetwork, "100.64.0.1 100.127.9.9 [fd00::1] [fe80::1] [::ffff:10.0.0.2]"),
            (Reach::ThisNetwork, "attic attic.local Attic.LOCAL. wss://attic/game.org"),
            (Reach::Anywhere, "172.32.0.1 100.63.0.1 100.128.0.1 203.0.113.5 [2001:db8::1]"),
            (Reach::Anywhere, "example.org wss://local.example.org 10.example.org"),
        ] {
            for server in servers.split(' ') {
                assert_eq!(server.parse::<ServerUrl>().unwrap().reach(), reach, "{server}");
            }
        }
    }

    #[test]
    fn a_link_holds_the_server_and_the_code() {
        let code: RoomCode = "AC3X".parse().unwrap();
        for server in ["10.0.0.2", "wss://example.org"] {
            let server: ServerUrl = server.parse().unwrap();
            assert_eq!(ServerUrl::from_link(&server.link(&code)), Some((server, code.clone())));
        }
    }
}
