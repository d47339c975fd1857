//! The command line. Every setting also comes from the environment.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use axum::http::uri::Authority;
use clap::builder::BoolishValueParser;
use clap::{Parser, ValueEnum, ValueHint};
use clap_complete::Shell;
use stackmates_signaling::{Config, MetricsAccess, Turn};
use tracing::Level;

const EXAMPLES: &str = "\
Examples:
  On a home network, where games find it by themselves:
    stackmates-signaling --announce

  On the internet, with a relay:
    STACKMATES_TURN_SECRET=... stackmates-signaling --turn-url turn:example.org:3478

  Behind nginx on this machine, with coturn answering STUN:
    stackmates-signaling --listen 127.0.0.1:3536 --trusted-proxy 127.0.0.1 \\
      --stun-address example.org:3478

  Completions for this bash session:
    source <(stackmates-signaling --completions bash)";

/// Introduces Stackmates players to each other by room code, and answers STUN on the same port.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Options {
    /// The address and port to listen on, for both TCP and UDP; either may be left out
    #[arg(long, env = "STACKMATES_LISTEN", value_name = "ADDR")]
    #[arg(default_value_t = Config::default().listen, value_parser = listen_address)]
    listen: SocketAddr,

    /// Serve the browser game from this folder, in place of the one built in
    #[arg(long, env = "STACKMATES_WEB", value_name = "DIR", value_hint = ValueHint::DirPath)]
    web: Option<PathBuf>,

    /// Announce the server on the local network, and list the rooms that ask for it
    #[arg(long, env = "STACKMATES_ANNOUNCE", value_parser = BoolishValueParser::new())]
    announce: bool,

    /// Where players find STUN, if not at the name and port by which they reach this server
    #[arg(long, env = "STACKMATES_STUN_ADDRESS", value_name = "HOST:PORT")]
    #[arg(value_parser = host_and_port)]
    stun_address: Option<String>,

    /// A TURN server for players whom nobody can reach, like turn:example.org:3478; may be repeated
    #[arg(long, env = "STACKMATES_TURN_URL", value_name = "URL", value_delimiter = ',')]
    #[arg(requires = "turn_secret", value_parser = turn_url)]
    turn_url: Vec<String>,

    /// The TURN server's static-auth-secret
    #[arg(long, env = "STACKMATES_TURN_SECRET", value_name = "SECRET", hide_env_values = true)]
    #[arg(value_parser = clap::builder::NonEmptyStringValueParser::new())]
    turn_secret: Option<String>,

    /// Believe X-Forwarded-For from this address; may be repeated
    #[arg(long, env = "STACKMATES_TRUSTED_PROXY", value_name = "IP", value_delimiter = ',')]
    trusted_proxy: Vec<IpAddr>,

    /// How many rooms there may be in all
    #[arg(long, env = "STACKMATES_MAX_ROOMS", value_name = "N")]
    #[arg(default_value_t = Config::default().max_rooms)]
    max_rooms: usize,

    /// Lift the limits on each address, for load tests
    #[arg(long, env = "STACKMATES_NO_RATE_LIMIT", value_parser = BoolishValueParser::new())]
    no_rate_limit: bool,

    /// Who may read /metrics
    #[arg(long, env = "STACKMATES_METRICS", value_name = "WHO", default_value = "local")]
    metrics: MetricsAccess,

    /// error, warn, info or debug, which adds every join, departure and refusal
    #[arg(long, env = "STACKMATES_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    pub log_level: Level,

    /// The form of the log on standard error
    #[arg(long, env = "STACKMATES_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    pub log_format: LogFormat,

    /// Print completions for this shell, and exit
    #[arg(long, value_name = "SHELL")]
    pub completions: Option<Shell>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

impl From<Options> for Config {
    fn from(options: Options) -> Self {
        let turn_secret = options.turn_secret.filter(|_| !options.turn_url.is_empty());
        let mut config = Self::default();
        config.listen = options.listen;
        config.web = options.web;
        config.announce = options.announce;
        config.stun_address = options.stun_address;
        config.turn = turn_secret.map(|secret| Turn::new(options.turn_url, secret));
        config.trusted_proxies = options.trusted_proxy;
        config.max_rooms = options.max_rooms;
        config.rate_limit = !options.no_rate_limit;
        config.metrics = options.metrics;
        config
    }
}

fn listen_address(text: &str) -> Result<SocketAddr, &'static str> {
    let usual = Config::default().listen;
    let text = text.trim().replace("localhost", &Ipv4Addr::LOCALHOST.to_string());
    let port_alone = text.strip_prefix(':').unwrap_or(&text).parse().ok();
    let address_alone = text.trim_matches(['[', ']']).parse().ok();
    match (port_alone, address_alone) {
        (Some(port), _) => Ok(SocketAddr::new(usual.ip(), port)),
        (_, Some(address)) => Ok(SocketAddr::new(address, usual.port())),
        _ => text.parse().map_err(|_| "give a port up to 65535, an IP address, or both: 3536, 127.0.0.1:3536 or [::1]:3536"),
    }
}

fn host_and_port(text: &str) -> Result<String, &'static str> {
    let parsed: Option<Authority> = text.parse().ok().filter(|_| !text.contains('@'));
    let is_whole = parsed.is_some_and(|parts| !parts.host().is_empty() && parts.port().is_some());
    is_whole.then(|| text.into()).ok_or("a STUN address looks like example.org:3478")
}

fn turn_url(url: &str) -> Result<String, &'static str> {
    match url.split_once(':') {
        Some(("turn", place)) if !place.is_empty() && !place.starts_with('/') => Ok(url.into()),
        _ => Err("a TURN URL looks like turn:example.org:3478"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_port_or_an_address_alone_is_enough_to_listen_on() {
        for (typed, meant) in [
            ("4000", "[::]:4000"),
            (":4000", "[::]:4000"),
            ("127.0.0.1", "127.0.0.1:3536"),
            ("localhost:4000", "127.0.0.1:4000"),
            ("::1", "[::1]:3536"),
            ("[::1]", "[::1]:3536"),
            ("[::1]:4000", "[::1]:4000"),
        ] {
            assert_eq!(listen_address(typed).unwrap().to_string(), meant);
        }
        assert!(listen_address("99999").unwrap_err().contains("65535"));
    }
}
