//! `scenario`.

use serde_json::{Value, json};

use crate::support::run;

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
