//! The game as a program.

fn main() -> std::process::ExitCode {
    stackmates::cli::run()
}
