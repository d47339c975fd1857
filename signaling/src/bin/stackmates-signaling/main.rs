//! The signaling server as a program, with all that concerns the whole process.

mod options;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::mpsc;

use clap::{CommandFactory, Parser};
use stackmates_signaling::{Config, Server};
use tracing::{error, info, warn};

use options::{LogFormat, Options};

fn main() -> ExitCode {
    let options = Options::parse();
    if let Some(shell) = options.completions {
        let mut script = Vec::new();
        clap_complete::generate(
            shell,
            &mut Options::command(),
            env!("CARGO_BIN_NAME"),
            &mut script,
        );
        return match io::stdout().write_all(&script) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => ExitCode::FAILURE,
            _ => ExitCode::SUCCESS,
        };
    }
    let log = tracing_subscriber::fmt()
        .with_writer(io::stderr)
        // Reporting a failed write on the same stream would panic, and a full disk must stop nothing.
        .log_internal_errors(false)
        .with_max_level(options.log_level)
        .with_target(false);
    match options.log_format {
        LogFormat::Text => log.init(),
        LogFormat::Json => log.json().flatten_event(true).init(),
    }
    let config = Config::from(options);
    let listen = config.listen;
    serve(config).map_or_else(
        |error| {
            error!(%listen, %error, "cannot start");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Returns after Ctrl-C or SIGTERM, when every peer has been told.
fn serve(config: Config) -> Result<(), Box<dyn Error>> {
    let (stop, stopped) = mpsc::channel();
    ctrlc::set_handler(move || _ = stop.send(()))?;
    // Each peer takes one, and the usual limit is 1,024.
    let open_files = rlimit::increase_nofile_limit(u64::MAX)
        .inspect_err(|error| warn!(%error, "cannot raise the limit on open files"))
        .ok();
    let server = Server::start(config)?;
    let (version, port, web) = (env!("CARGO_PKG_VERSION"), server.port(), server.has_web());
    info!(version, port, web, open_files, "listening; give players one of these addresses");
    for scheme in ["ws"].into_iter().chain(web.then_some("http")) {
        for address in server.addresses() {
            // A reader that wants only the first line must not end the server.
            writeln!(io::stdout(), "{scheme}://{address}").ok();
        }
    }
    stopped.recv()?;
    drop(server);
    info!("stopped");
    Ok(())
}
