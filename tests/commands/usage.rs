//! Help, wrong usage, progress and closed pipes.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::support::{run, short_replay};

#[test]
fn perft_and_settings_print_their_results_alone() {
    assert_eq!(run("perft O", b"").out, "9\n");
    assert_eq!(run("settings show", b"").lines()[0]["handling"]["das_ms"], 160);
}

#[test]
fn wrong_usage_exits_with_two_and_names_the_cause() {
    run("arena --seats a:hard,a:easy", b"").fails(2, "at least two teams");
    run("arena --seats a:hard,d:easy", b"").fails(2, "a, b, c and free");
    run("arena --seats a:hard,b:easy --time-limit 0", b"").fails(2, "--time-limit");
    run("perft IX", b"").fails(2, "not 'X'");
    run("join a!", b"").fails(2, "room code");
    run("bot --room ABCD --server ftp://x", b"").fails(2, "a server looks like");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so_and_names_the_headless_commands() {
    for command in ["", "host", "join ABCD"] {
        let outcome = run(command, b"");
        outcome.fails(1, "no display");
        outcome.fails(1, "bot, arena, replay verify");
    }
}

#[test]
fn the_program_tells_its_version_examples_and_completions() {
    assert_eq!(run("--version", b"").out, concat!("stackmates ", env!("CARGO_PKG_VERSION"), "\n"));
    assert!(run("--help", b"").out.contains("stackmates join FRIDAY"));
    assert!(run("completions bash", b"").out.contains("--time-limit"));
    run("completions dos", b"").fails(2, "zsh");
}

/// Runs the program with a closed pipe as its standard output.
fn run_unread(arguments: &str) -> std::process::Output {
    let (folder, mut command) =
        (tempfile::tempdir().unwrap(), Command::new(env!("CARGO_BIN_EXE_stackmates")));
    std::fs::write(folder.path().join("file"), short_replay()).unwrap();
    std::fs::write(folder.path().join("keys"), r#"{"queue":"T","keys":"drop"}"#).unwrap();
    command.current_dir(&folder).args(arguments.split(' ')).args(["--data-dir", "data"]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    command.stdout(writer).output().unwrap()
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for arguments in [
        "arena --seats a:easy,b:easy --time-limit 1 --matches 1000000",
        "replay verify file file",
        "replay diff file file",
        "scenario keys",
        "perft T",
        "settings show",
        "profile export",
        "completions bash",
    ] {
        let output = run_unread(arguments);
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]), "{arguments}");
    }
    let output = run_unread("replay verify keys file");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn a_long_perft_shows_how_far_it_is() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stackmates"));
    let mut child = command.args(["perft", "IOLJSZTIOLJ"]).stderr(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(line.contains("% done, about ") && line.ends_with(" left"), "{line}");
}

#[test]
fn a_rule_out_of_range_is_named_by_every_command_that_takes_it() {
    for command in [
        "host",
        "bot --create --server ws://127.0.0.1:1 --room ABCDEF",
        "arena --seats a:easy,b:easy",
    ] {
        for lives in ["0", "6", "-1", "300", "many"] {
            run(&format!("{command} --lives {lives}"), b"").fails(2, "lives must be from 1 to 5");
        }
        run(&format!("{command} --mode tag"), b"").fails(2, "battle, coop, dig, lines, timed");
    }
    run("arena --seats a:easy,b:easy --first-to 0", b"").fails(2, "--first-to");
    run("arena --seats a:easy,a:easy --mode coop --first-to 2", b"").fails(2, "needs two sides");
}
