//! The signaling server as a program.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use stackmates_signaling::{Config, Server, Turn};

/// Introduces Stackmates players to each other by room code, and answers STUN on the same port.
#[derive(Parser)]
#[command(version)]
struct Options {
    /// The address and port to listen on, for both TCP and UDP
    #[arg(long, value_name = "ADDR", default_value_t = Config::default().listen)]
    listen: SocketAddr,

    /// Serve the browser game from this folder, in place of the one built in
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,

    /// A TURN server for players whom nobody can reach, like turn:example.org:3478; may be repeated
    #[arg(long, value_name = "URL", requires = "turn_secret", value_parser = turn_url)]
    turn_url: Vec<String>,

    /// The TURN server's static-auth-secret
    #[arg(long, value_name = "SECRET", env = "STACKMATES_TURN_SECRET", hide_env_values = true)]
    turn_secret: Option<String>,
}

fn turn_url(url: &str) -> Result<String, &'static str> {
    match url.split_once(':') {
        Some(("turn" | "turns", place)) if !place.is_empty() && !place.starts_with('/') => {
            Ok(url.into())
        }
        _ => Err("a TURN URL looks like turn:example.org:3478"),
    }
}

fn main() -> ExitCode {
    let Options { listen, web, turn_url, turn_secret } = Options::parse();
    let mut config = Config::default();
    config.listen = listen;
    config.web = web;
    config.turn =
        turn_secret.filter(|_| !turn_url.is_empty()).map(|secret| Turn::new(turn_url, secret));
    let server = match Server::start(config) {
        Ok(server) => server,
        Err(error) => {
            eprintln!("stackmates-signaling: cannot start on {listen}: {error}");
            return ExitCode::FAILURE;
        }
    };
    eprintln!("Listening. Give players one of these addresses:");
    for address in server.addresses() {
        println!("ws://{address}");
    }
    loop {
        std::thread::park();
    }
}
