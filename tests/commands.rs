//! Tests the command line by running the real program.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use stackmates::replay::{self, ReplayError};
use stackmates_signaling::{Config, Server};

struct Outcome {
    status: i32,
    out: String,
    messages: String,
}

impl Outcome {
    fn lines(&self) -> Vec<Value> {
        assert_eq!(self.status, 0, "{}", self.messages);
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn fails(&self, status: i32, cause: &str) {
        assert!(
            self.status == status && self.messages.contains(cause),
            "{}: {}",
            self.status,
            self.messages
        );
        assert!(!self.messages.contains("panicked"), "{}", self.messages);
    }
}

fn run_in(folder: &Path, arguments: &str, input: &[u8]) -> Outcome {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stackmates"));
    command.current_dir(folder).args(arguments.split_whitespace()).args(["--data-dir", "data"]);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The program may stop reading early, which is not an error.
    child.stdin.take().unwrap().write_all(input).ok();
    let output = child.wait_with_output().unwrap();
    let [out, messages] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { status: output.status.code().unwrap(), out, messages }
}

fn run(arguments: &str, input: &[u8]) -> Outcome {
    run_in(tempfile::tempdir().unwrap().path(), arguments, input)
}

fn verify(bytes: &[u8]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("file"), bytes).unwrap();
    run_in(folder.path(), "replay verify --json file", b"")
}

fn short_replay() -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    run_in(
        folder.path(),
        "arena --seats a:hard,b:hard --seed 1 --time-limit 4 --record file --json",
        b"",
    )
    .lines();
    std::fs::read(folder.path().join("file")).unwrap()
}

#[test]
fn arena_repeats_from_a_seed_and_its_replays_verify_to_the_same_lines() {
    let folder = tempfile::tempdir().unwrap();
    let arena =
        "arena --seats a:hard,b:easy,free:normal --seed 5 --matches 2 --record m.replay --json";
    let played = run_in(folder.path(), arena, b"").lines();
    assert_eq!(run(arena, b"").lines(), played);
    assert_eq!(
        run_in(folder.path(), "replay verify m-1.replay m-2.replay --json", b"").lines(),
        played
    );
    assert_ne!(played[0]["checksum"], played[1]["checksum"]);
    assert_eq!(
        (&played[0]["event"], &played[0]["outcome"], played[0].get("net")),
        (&json!("ended"), &json!("win"), None)
    );
    assert_eq!(played[0]["seats"][2]["team"], "free");
}

#[test]
fn six_normal_bots_keep_a_human_pace_and_use_items_within_30_seconds() {
    let seats = ["a:normal,b:normal"; 3].join(",");
    let endings =
        run(&format!("arena --seats {seats} --seed 1 --matches 5 --time-limit 30 --json"), b"")
            .lines();
    for ending in endings {
        let seats = ending["seats"].as_array().unwrap();
        let counts = |name| seats.iter().map(move |seat| seat[name].as_u64().unwrap());
        assert!(counts("items_used").all(|used| used > 0), "{ending}");
        assert!(counts("lines").all(|lines| lines < 35), "{ending}");
    }
}

#[test]
fn arena_totals_add_up_the_matches() {
    let arena =
        "arena --seats a:easy,b:normal --seed 1 --matches 2 --time-limit 20 --totals --json";
    let lines = run(arena, b"").lines();
    let (totals, normal) = (&lines[2], &lines[2]["seats"][1]);
    assert_eq!((lines.len(), &totals["event"]), (3, &json!("totals")));
    assert_eq!((&normal["wins"], &normal["frames"]), (&json!(2), &json!(2 * 20 * 60)));
    assert!((56..=62).contains(&normal["pieces"].as_u64().unwrap()), "{normal}");
}

#[test]
fn hard_nodes_repeats_from_a_seed_and_changes_only_the_moves_of_hard() {
    let arena = |flags: &str| {
        run(&format!("arena --rules modern --seed 1 --time-limit 5 --totals --json {flags}"), b"")
    };
    let play = |flag| arena(&format!("--seats a:hard,b:normal {flag}")).lines();
    let (usual, longer) = (play(""), play("--hard-nodes 40000"));
    assert_eq!(play("--hard-nodes 40000"), longer);
    assert_ne!(longer[0]["checksum"], play("--hard-nodes 1")[0]["checksum"]);
    assert_eq!(longer[1]["seats"][0]["pieces"], usual[1]["seats"][0]["pieces"]);
    assert_eq!(longer[1]["seats"][1], usual[1]["seats"][1]);
    arena("--seats a:hard --hard-nodes 0").fails(2, "--hard-nodes");
    arena("--seats a:normal --hard-nodes 40000").fails(2, "needs a seat like a:hard");
}

#[test]
fn a_replay_cut_anywhere_plays_as_far_as_it_goes() {
    let file = short_replay();
    let frames: Vec<_> = (0..file.len())
        .filter_map(|length| match replay::verify(&file[..length]) {
            Ok(ending) => Some(ending.frames).filter(|_| ending.outcome.is_none()),
            Err(error) => {
                assert!(
                    matches!(error, ReplayError::Foreign | ReplayError::NoHeader),
                    "{length}: {error}"
                );
                None
            }
        })
        .collect();
    assert!(frames.is_sorted() && frames[0] == 0 && frames.last() == Some(&180));
    assert_eq!(verify(&file[..file.len() - 1]).lines()[0]["outcome"], "abandoned");
}

#[test]
fn any_flipped_bit_in_a_replay_is_an_error_that_names_the_place() {
    let mut file = short_replay();
    for bit in 0..file.len() * 8 {
        file[bit / 8] ^= 1 << (bit % 8);
        assert!(replay::verify(&file[..]).is_err(), "bit {bit}");
        file[bit / 8] ^= 1 << (bit % 8);
    }
    *file.last_mut().unwrap() ^= 1;
    verify(&file).fails(1, "after frame 180, is bad: its CRC does not match");
}

/// Changes the body of the record at `offset` and updates its CRC. Returns the next record's
/// offset.
fn forge(file: &mut [u8], offset: usize, change: impl FnOnce(&mut [u8])) -> usize {
    let end = offset + 4 + usize::from(u16::from_le_bytes([file[offset], file[offset + 1]]));
    change(&mut file[offset + 4..end]);
    let crc = crc32fast::hash(&file[offset..end]);
    file[end..end + 4].copy_from_slice(&crc.to_le_bytes());
    end + 4
}

#[test]
fn forged_foreign_and_huge_files_get_a_clear_error() {
    let file = short_replay();
    let forged = |offset, change: fn(&mut [u8])| {
        let mut file = file.clone();
        forge(&mut file, offset, change);
        verify(&file)
    };
    let first_frames = forge(&mut file.clone(), 8, |_| {});
    forged(8, |header| header[1] = 9).fails(1, "format version 9");
    forged(8, |header| {
        let width = header.windows(10).position(|text| text == b"\"width\":10").unwrap();
        header[width + 8..width + 10].copy_from_slice(b" 1");
    })
    .fails(1, "width is 1, but must be from 4 to 100");
    forged(first_frames, |frames| frames[5] ^= 1)
        .fails(1, "the checksum at frame 60 does not match");
    forged(first_frames, |frames| frames[1] = 7).fails(1, "does not follow on from frame 0");
    verify(b"").fails(1, "not a Stackmates replay");
    verify(b"\x89PNG\r\n\x1a\n....").fails(1, "not a Stackmates replay");
    run("replay verify missing", b"").fails(1, "missing");
    run("replay verify .", b"").fails(1, ".:");

    let chat_record = format!(
        "C{}",
        json!({"frame": 0, "name": "A", "text": "x".repeat(60_000), "team_only": false})
    );
    let length = chat_record.len() as u16;
    let mut record =
        [&length.to_le_bytes()[..], &(!length).to_le_bytes(), chat_record.as_bytes(), &[0; 4]]
            .concat();
    forge(&mut record, 0, |_| {});
    let huge = [&file[..], &record.repeat(1200)].concat();
    assert!(matches!(replay::verify(&huge[..]), Err(ReplayError::TooLarge)));
}

#[test]
fn a_scenario_plays_its_keys_whatever_editor_saved_it() {
    let line = r###"{"rules":"modern","size":[6,8],"board":["##..##"],"queue":"OI","keys":"drop cw item:add-rows:1 floor","note":1}"###;
    let lines = run("scenario -", format!("\u{feff}{line}\r\n\r\n{line}").as_bytes()).lines();
    assert_eq!((lines.len(), &lines[0]), (2, &lines[1]));
    assert_eq!(lines[0]["board"][0], "..##..");
    assert_eq!(lines[0]["piece"], json!([[3, 2], [3, 3], [3, 4], [3, 5]]));
    assert_eq!(
        (&lines[0]["locks"], &lines[0]["score"]),
        (&json!([{"lines": 1, "spin": "none", "attack": 0}]), &json!(100))
    );
}

#[test]
fn a_bad_scenario_is_refused_with_its_line_and_cause() {
    for (line, cause) in [
        (r#"{"queue":"X","keys":""}"#, "not 'X'"),
        (r#"{"queue":"T","keys":"jump\u001b"}"#, "no key \"jump\""),
        (r#"{"queue":"T","keys":"item:swap"}"#, "second board"),
        (r#"{"queue":"T","keys":"item:add-rows:9"}"#, "1, 2 or 3"),
        (r#"{"queue":"T","keys":"","size":[101,3]}"#, "from 4 to 100"),
        (r#"{"queue":"T","keys":"","board":["."]}"#, "row 1 has 1 cells"),
        (r#"{"queue":"T","keys":"","rules":"new"}"#, "party, modern or classic"),
        (r#"{"keys":""}"#, "missing field `queue`"),
        ("\0\0\0", "not UTF-8"),
        (&"[".repeat(1 << 21), "limit of 1 MiB"),
    ] {
        let outcome = run("scenario -", format!("\n{line}").as_bytes());
        outcome.fails(1, cause);
        outcome.fails(1, "line 2");
    }
}

#[test]
fn perft_and_settings_print_their_results_alone() {
    assert_eq!(run("perft O", b"").out, "9\n");
    assert_eq!(run("settings show", b"").lines()[0]["handling"]["das_ms"], 160);
}

#[test]
fn settings_import_takes_a_config_and_says_what_it_did_and_refuses_anything_else() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments| run_in(folder.path(), arguments, b"");
    let settings = folder.path().join("data/settings.toml");
    std::fs::create_dir(folder.path().join("data")).unwrap();
    std::fs::write(&settings, "nickname = 'Ann' # mine\n").unwrap();
    std::fs::copy("tests/imports/config.ttc", folder.path().join("config.ttc")).unwrap();

    run("settings import data/settings.toml").fails(1, "not a config.ttc from TETR.IO");
    run("settings import absent.ttc").fails(1, "absent.ttc");
    assert_eq!(std::fs::read_to_string(&settings).unwrap(), "nickname = 'Ann' # mine\n");

    let report = run("settings import config.ttc").out;
    for line in ["handling.das_ms = 91.667", "keys.use_item gave up S, and is on W", "  video"] {
        assert!(report.contains(line), "{report}");
    }
    let shown = &run("settings show").lines()[0];
    assert_eq!(
        (&shown["handling"]["das_ms"], &shown["handling"]["arr_ms"]),
        (&json!(91.667), &json!(5))
    );
    assert!(std::fs::read_to_string(&settings).unwrap().contains("'Ann' # mine"));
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
fn an_unknown_room_and_an_unreachable_server_each_get_their_message() {
    let mut config = Config::default();
    config.listen = ([127, 0, 0, 1], 0).into();
    let server = Server::start(config).unwrap();
    let bot = format!("bot --room ab-cd --server 127.0.0.1:{}", server.port());
    run(&bot, b"").fails(1, "There is no room ABCD");
    drop(server);
    run(&bot, b"").fails(1, "cannot be reached: nothing listens on that port");
}

/// Starts a mock server that sends `reply` after `delay`, and returns the arguments for a bot that
/// connects to it.
fn bot_answered_with(reply: &'static str, delay: Duration) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let bot = format!("bot --room ABCD --server {}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let (mut socket, _) = listener.accept().unwrap();
        BufReader::new(&socket).lines().find(|line| line.as_ref().unwrap().is_empty());
        std::thread::sleep(delay);
        socket.write_all(reply.as_bytes()).unwrap();
        // Keep the socket open until the game closes it.
        std::io::copy(&mut socket, &mut std::io::sink()).ok();
    });
    bot
}

#[test]
fn each_refusal_by_a_server_gets_its_message() {
    let cases = [
        ("HTTP/1.1 429 Too Many Requests\r\n\r\n", "too many tries"),
        ("HTTP/1.1 503 Service Unavailable\r\n\r\n", "no space for another room"),
        ("HTTP/1.1 502 Bad Gateway\r\n\r\n", "is not running behind it"),
        ("HTTP/1.1 503 No Tunnel\r\ncontent-type: text/html\r\n\r\n", "ask them for a new link"),
        ("HTTP/1.1 308 Moved\r\nlocation: https://a/\r\n\r\n", "speaks only https"),
        ("HTTP/1.1 500 Oops\r\n\r\n", "The cause is: HTTP 500"),
        ("", "cannot be reached: it does not answer"),
    ];
    for (reply, message) in cases {
        run(&bot_answered_with(reply, Duration::ZERO), b"").fails(1, message);
    }
}

#[test]
fn a_server_is_still_heard_after_two_lost_packets() {
    let bot = bot_answered_with("HTTP/1.1 404 Not Found\r\n\r\n", Duration::from_secs(6));
    run(&bot, b"").fails(1, "There is no room ABCD");
}

#[test]
fn diff_names_where_two_logs_part_and_refuses_two_matches() {
    use stackmates::sim::Action;
    let (folder, whole) = (tempfile::tempdir().unwrap(), include_bytes!("replays/party.replay"));
    let original = stackmates_replay::Log::read(&whole[..]).unwrap();
    let mut changed = stackmates_replay::Log::new(original.header().clone());
    for (frame, mut entry) in original.entries().iter().copied().enumerate().take(200) {
        if frame == 77 {
            entry.inputs[4].push(Action::Discard);
        }
        changed.push(entry);
    }
    let other = include_bytes!("replays/modern.replay");
    for (name, file) in
        [("a", &whole[..]), ("b", &changed.to_bytes().unwrap()), ("c", other), ("d", b"?")]
    {
        std::fs::write(folder.path().join(name), file).unwrap();
    }
    let diff = |files: &str| run_in(folder.path(), &format!("replay diff {files}"), b"");
    assert_eq!(diff("a b").out, "The inputs differ at frame 77, for seat 5.\n");
    assert_eq!(
        diff("b a --json").lines(),
        [json!({"differs": "inputs", "frame": 77, "seats": [5]})]
    );
    assert_eq!(diff("b b --json").lines(), [json!({"differs": "nothing", "frame": 200})]);
    diff("a c").fails(1, "not logs of one match");
    diff("a d").fails(1, "d: this is not a Stackmates replay");
    run_in(folder.path(), "replay watch d", b"").fails(1, "not a Stackmates replay");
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
fn recording_to_a_folder_writes_inside_it_and_replaces_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for target in ["new/games/ --matches 2", "new/games"] {
        let arena = "arena --seats a:easy,b:easy --seed 7 --time-limit 1 --json --record";
        run_in(folder.path(), &format!("{arena} {target}"), b"").lines();
    }
    let files = "new/games/seed-7.replay new/games/seed-7+2.replay new/games/seed-8.replay";
    assert_eq!(
        run_in(folder.path(), &format!("replay verify --json {files}"), b"").lines().len(),
        3
    );
}

#[test]
fn a_long_perft_shows_how_far_it_is() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stackmates"));
    let mut child = command.args(["perft", "IOLJSZTIOLJ"]).stderr(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(line.contains("% done, about ") && line.ends_with(" left"), "{line}");
}

#[cfg(unix)]
#[test]
fn an_outside_bot_that_fails_has_its_exit_status_and_last_words_shown() {
    let folder = tempfile::tempdir().unwrap();
    let script =
        "#!/bin/sh\nyes noise | head -n 9999 >&2\nprintf 'no \\033[2Jweights\\n' >&2\nexit 3\n";
    std::fs::write(folder.path().join("bot.sh"), script).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_stackmates"));
    command.current_dir(&folder).args(["arena", "--seats", "a:tbp", "--tbp", "sh bot.sh"]);
    let messages = String::from_utf8(command.output().unwrap().stderr).unwrap();
    assert!(
        messages.ends_with("(exit status: 3); its last words: noise / noise / no [2Jweights\n"),
        "{messages}"
    );
}

#[test]
fn a_profile_is_exported_and_merged_into_another_once() {
    let [there, here] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let stored = std::fs::read_to_string("tests/stored/profile-1.json").unwrap();
    for (folder, ids) in [(&there, "\"id\": \"a"), (&here, "\"id\": \"b")] {
        std::fs::create_dir_all(folder.path().join("data")).unwrap();
        std::fs::write(folder.path().join("data/profile.json"), stored.replace("\"id\": \"", ids))
            .unwrap();
    }
    std::fs::write(there.path().join("data/settings.toml"), "nickname = 'Bo'").unwrap();
    let file = here.path().join("bo.json");
    assert_eq!(run_in(there.path(), &format!("profile export {}", file.display()), b"").status, 0);
    let wins = |path: &Path| {
        let json: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        json["wins"].as_u64().unwrap()
    };
    for changed in ["nickname", "none"] {
        let said = run_in(here.path(), "profile import bo.json", b"").out;
        assert!(said.starts_with(&format!("Settings changed: {changed}.")), "{said}");
        assert_eq!(
            wins(&here.path().join("data/profile.json")),
            2 * wins("tests/stored/profile-1.json".as_ref())
        );
    }
    let text = run_in(there.path(), "profile export", b"").out;
    assert!(run(&format!("profile import {text}"), b"").out.contains("nickname"));
    run_in(here.path(), "profile import data/profile.json", b"").fails(1, "not a profile");
    run_in(here.path(), "profile export data/profile.json", b"").fails(1, "is not replaced");
}

#[test]
fn a_link_with_a_sentences_full_stop_is_taken_and_a_short_code_is_named() {
    run("join http://127.0.0.1:9/#ABCD.", b"").fails(1, "no window could be opened");
    run("join http://127.0.0.1:9/#ABC", b"").fails(2, "4 to 16 letters");
}

#[test]
fn the_arena_plays_every_mode_and_says_what_decided_it() {
    let ended = |flags: &str| {
        run(&format!("arena --seats a:normal,b:easy --seed 1 --json {flags}"), b"")
            .lines()
            .remove(0)
    };
    assert_eq!(ended("--time-limit 5").get("mode"), None);
    let coop = ended("--mode coop --time-limit 20");
    assert_eq!((&coop["winner_seats"], &coop["wave"]), (&json!([1, 2]), &json!(1)));
    assert_eq!(ended("--mode coop --lives 1 --time-limit 900")["outcome"], "loss");
    assert_eq!(ended("--mode DIG")["seats"][0]["dug"], 18);
    assert!(ended("--mode lines")["seats"][0]["lines"].as_u64() >= Some(40));
    let timed = ended("--mode timed");
    assert!(timed["frames"] == 7200 && timed["seats"][0]["knock_outs"].as_u64() > Some(0));
    assert!(ended("--lives 3")["frames"].as_u64() > ended("")["frames"].as_u64());
}

#[test]
fn a_series_prints_each_match_and_then_its_winner() {
    let lines = run("arena --seats a:normal,b:easy --seed 1 --first-to 3 --json", b"").lines();
    assert!(lines[..3].iter().all(|line| line["event"] == "ended"));
    assert_eq!(lines[3..], [json!({"event": "series", "winner": "A", "wins": {"A": 3, "B": 0}})]);
    let free = run("arena --seats free:easy,free:normal --seed 1 --first-to 1 --json", b"").lines();
    assert_eq!(free[1]["wins"], json!({"easy 1": 0, "normal 2": 1}));
    run("arena --seats a:easy,b:easy --time-limit 1 --first-to 1", b"")
        .fails(1, "20 draws in a row");
}

#[test]
fn balancing_lets_the_weaker_bot_win_races_that_it_never_wins_without() {
    let wins = |flag| {
        let command = format!(
            "arena --seats a:easy,b:normal --mode lines --seed 1 --matches 12 --json {flag}"
        );
        run(&command, b"").lines().iter().filter(|line| line["winner"] == "A").count()
    };
    assert_eq!(wins(""), 0);
    assert!((4..=8).contains(&wins("--balance")));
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

#[test]
fn a_scenario_takes_its_board_and_pieces_from_a_fumen() {
    // Both have the row `####..####`, and the second has the comment `#Q=[I](O)TS`.
    let plain = "v115@bhD8BeD8JeAgH";
    let quiz = "https://example.org/?v115@bhD8BeD8JeAgWXAFLDmClcJSAVDVSAVG88A4W88AZ+?zBA";
    let play = |scenario: Value| run("scenario -", scenario.to_string().as_bytes());
    let drawn = |rules: &str, queue: &str, keys: &str| {
        play(json!({"rules": rules, "board": ["####..####"], "queue": queue, "keys": keys})).lines()
    };
    for (rules, keys, queue, plain_keys) in [
        ("modern", "drop drop", "OTS", "drop drop"),
        ("modern", "hold drop", "IT", "drop"),
        ("modern", "drop hold drop hold", "OIT", "drop drop"),
        ("modern", "drop drop hold", "OTI", "drop drop"),
        ("modern", "drop drop drop hold", "OTS", "drop drop drop"),
        ("classic", "hold drop", "OT", "drop"),
    ] {
        let played = play(json!({"rules": rules, "fumen": quiz, "keys": keys})).lines();
        assert_eq!(played, drawn(rules, queue, plain_keys), "{rules}: {keys}");
    }
    let replaced = play(json!({"fumen": quiz, "queue": "JL", "keys": "hold"})).lines();
    assert_eq!(replaced, drawn("party", "L", ""));

    play(json!({"fumen": quiz, "board": [], "keys": ""})).fails(1, "both a board and a fumen");
    play(json!({"fumen": quiz, "size": [8, 20], "keys": ""})).fails(1, "a fumen is 10 wide");
    play(json!({"fumen": plain, "keys": ""})).fails(1, "missing field `queue`");
    play(json!({"fumen": "v115@bhD8", "keys": ""})).fails(1, "page 1 of the fumen is cut short");
}
