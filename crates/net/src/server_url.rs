//! A signaling server's address, parsed from any of the forms in which people give one.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use http::Uri;
use stackmates_signaling::lookup::Query;
use stackmates_signaling::{DEFAULT_PORT, RoomCode};

use super::pasted::{address_in, half_width, words};

/// A server's address in the form `ws://HOST:PORT` or `wss://HOST`, with an optional path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerUrl(String);

/// The error for text that is not a server's address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a server looks like 192.168.1.20, example.org:3536, [fd00::1]:3536 or wss://example.org")]
pub struct BadServerUrl;

/// From where a server can be reached, as far as its address tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// The address is a loopback address.
    ThisComputer,
    /// The address is private, or a name on the local network.
    ThisNetwork,
    /// The address is public.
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
    /// Returns the address of a server on this computer.
    pub fn this_computer(port: u16) -> Self {
        Self(format!("ws://127.0.0.1:{port}"))
    }

    /// Returns the shortest text that parses to this address.
    pub fn short(&self) -> &str {
        let Some(plain) = self.0.strip_prefix("ws://") else { return &self.0 };
        plain.strip_suffix(&format!(":{DEFAULT_PORT}")).unwrap_or(plain)
    }

    /// Returns the URL of the browser game on this server.
    pub fn page(&self) -> String {
        format!("http{}/", &self.0["ws".len()..])
    }

    /// Returns the link that opens a room in the browser game.
    pub fn link(&self, code: &RoomCode) -> String {
        format!("{}#{code}", self.page())
    }

    /// Returns whether the address is a public host name with no scheme or port, whose server may
    /// well speak only https.
    pub fn may_lack_https(&self) -> bool {
        let is_name = !self.short().contains(':') && self.socket_address().is_none();
        is_name && self.reach() == Reach::Anywhere
    }

    /// Returns the IP address and port, if this is a plain `ws://` URL with a numeric host and no
    /// path.
    pub(super) fn socket_address(&self) -> Option<SocketAddr> {
        self.0.strip_prefix("ws://")?.parse().ok()
    }

    /// Returns from where the server can be reached.
    pub fn reach(&self) -> Reach {
        let uri: Uri = self.0.parse().expect("it was made from the parts of one");
        let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
        host.parse().map_or_else(|_| Reach::of_name(host), Reach::of_address)
    }

    /// Returns the URL of a room's WebSocket. `resume` is the token of a session to resume.
    pub(super) fn room_url(&self, code: &RoomCode, create: bool, resume: Option<&str>) -> String {
        let create = if create { "&create=1" } else { "" };
        let resume = resume.map(|token| format!("&resume={token}")).unwrap_or_default();
        format!("{}/rooms/{code}?welcome=1&session=1{create}{resume}", self.0)
    }

    /// Returns the URL of a lookup. `asked` lists the servers behind this address that have
    /// answered already.
    pub(super) fn lookup_url(&self, query: &Query, asked: &[u32], is_bound: bool) -> String {
        let asked = Vec::from_iter(asked.iter().map(u32::to_string)).join(",");
        format!("{}/lookup?blinded={}&asked={asked}&bound={is_bound}", self.0, query.blinded)
    }
}

impl From<SocketAddr> for ServerUrl {
    fn from(address: SocketAddr) -> Self {
        Self(format!("ws://{address}"))
    }
}

fn is_numeric(word: &str) -> bool {
    word.chars().all(|character| matches!(character, '0'..='9' | '.' | ':'))
}

/// Removes every ending that parsing drops, so that a saved address reads back the same.
fn trimmed(mut path: &str) -> &str {
    while let Some(rest) = path.strip_suffix("/index.html").or(path.strip_suffix(['/', '.', ':'])) {
        path = rest;
    }
    path
}

impl FromStr for ServerUrl {
    type Err = BadServerUrl;

    fn from_str(typed: &str) -> Result<Self, BadServerUrl> {
        let typed = half_width(typed);
        let only_word = || words(&typed).next().filter(|_| words(&typed).count() == 1);
        let address = address_in(&typed).or_else(only_word).ok_or(BadServerUrl)?;
        // A separate number after the address may be meant as the port, so it must not be ignored.
        if words(&typed).skip_while(|word| !word.ends_with(address)).nth(1).is_some_and(is_numeric)
        {
            return Err(BadServerUrl);
        }
        let (scheme, rest) = address.split_once("://").unwrap_or(("", address));
        let (host, path) = rest.split_at(rest.find(['/', '#']).unwrap_or(rest.len()));
        let uri = match host.parse::<Ipv6Addr>() {
            Ok(bare) => format!("ws://[{bare}]{path}"),
            Err(_) => format!("ws://{rest}"),
        };
        let uri: Uri = uri.parse().map_err(|_| BadServerUrl)?;
        let authority = uri.authority().ok_or(BadServerUrl)?;
        let (host, port) = (authority.host(), authority.port_u16());
        if host.trim_end_matches('.').split('.').any(str::is_empty)
            || is_numeric(host) && host.parse::<Ipv4Addr>().is_err()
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
        Ok(Self(format!("{scheme}://{host}{port}{}", trimmed(uri.path()))))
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
    use crate::RoomLink;

    #[test]
    fn every_way_to_give_a_server_is_read() {
        for (typed, meant) in [
            ("example.org", "ws://example.org:3536"),
            (" 192。168。1。20：4000 ", "ws://192.168.1.20:4000"),
            ("[::1]:9", "ws://[::1]:9"),
            ("WS://example.org:1/", "ws://example.org:1"),
            ("http://example.org/#CODE", "ws://example.org:80"),
            ("https://example.org/game/", "wss://example.org/game"),
            ("192。168.1。20", "ws://192.168.1.20:3536"),
            ("attic.", "ws://attic:3536"),
            ("http://example.org:1/index.html", "ws://example.org:1"),
            ("１９２．１６８．１．２０：４０００。", "ws://192.168.1.20:4000"),
            ("It runs on example.org:4000.", "ws://example.org:4000"),
            ("地址：192.168.1.20。快来", "ws://192.168.1.20:3536"),
            ("fd00::1", "ws://[fd00::1]:3536"),
            ("::1", "ws://[::1]:3536"),
            ("wss://2001:db8::1/game", "wss://[2001:db8::1]/game"),
            ("wss://example.org:8443", "wss://example.org:8443"),
        ] {
            assert_eq!(typed.parse::<ServerUrl>().unwrap().to_string(), meant);
        }
    }

    #[test]
    fn an_address_reads_back_the_same() {
        for typed in ["wss://example.org/a:/", "wss://example.org/a/index.html/"] {
            let server: ServerUrl = typed.parse().unwrap();
            assert_eq!(server.to_string().parse(), Ok(server), "{typed}");
        }
    }

    #[test]
    fn nonsense_is_refused() {
        for typed in [
            "",
            "ftp://a",
            "a b",
            "host:port",
            "host:99999",
            "user@host",
            ":80",
            "3536",
            "例子.com",
            "münchen.de",
            "192.168.1",
            "192.168.1.20 4000",
            "192.168.1.20: 4000",
        ] {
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
            assert_eq!(
                server.link(&code).parse(),
                Ok(RoomLink { server: Some(server), code: code.clone() })
            );
        }
    }
}
