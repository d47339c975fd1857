//! `arena`.

use std::process::Command;

use serde_json::json;

use crate::support::{run, run_in};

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
