//! Tests reading, migrating and saving `settings.toml`.

use std::path::PathBuf;

use super::*;
use crate::controls::Millis;
use crate::controls::{Control, Key};

const SAMPLE: &str = "nickname = \"小明\"\nlanguage = \"zh-TW\"\n\n[handling]\ndas_ms = 120\n\
    up_turns = \"counter-clockwise\"\n\n[display]\nfullscreen = true\n\n[keys]\nhold = [\"LeftShift\"]\n";

fn folder_with(contents: impl AsRef<[u8]>) -> (tempfile::TempDir, DataDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    std::fs::write(&path, contents).unwrap();
    let data = DataDir::new(Some(folder.path().into()));
    (folder, data, path)
}

fn change(data: &DataDir, change: impl FnOnce(&mut Settings)) -> io::Result<()> {
    let before = Settings::load(data).0;
    let mut after = before.clone();
    change(&mut after);
    after.save_changes(&before, data)
}

#[test]
fn a_file_of_format_version_1_is_read_in_full() {
    let (settings, problems) =
        Settings::from_bytes(include_bytes!("../../../tests/stored/settings-1.toml"));
    assert_eq!(problems, []);
    let shown = serde_json::to_value(settings).unwrap();
    let stored: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/stored/settings-1.json")).unwrap();
    for (key, value) in stored.as_object().unwrap() {
        match value.as_object() {
            Some(table) => {
                table.iter().for_each(|(inner, value)| assert_eq!(&shown[key][inner], value))
            }
            None => assert_eq!(&shown[key], value),
        }
    }
}

#[test]
fn every_way_of_writing_the_file_reads_the_same() {
    let (plain, _) = Settings::from_bytes(SAMPLE.as_bytes());
    assert_eq!((plain.handling.das_ms, plain.language.tag()), (Millis::whole(120), "zh-TW"));
    assert_eq!(plain.keys.keys(Control::Hold), [Key::Keyboard("LeftShift")]);
    let marked = format!("\u{feff}{SAMPLE}");
    for variant in [
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        SAMPLE.replace('\n', "\r\n").into(),
        SAMPLE.to_uppercase().into(),
        SAMPLE.to_uppercase().replace('\n', "\r\n").into(),
        SAMPLE.replace("120", "\"120\"").replace("true", "\"Yes\"").into(),
        SAMPLE.replace("120", "120.0").replace("\"小明\"", "“小明”").into(),
        SAMPLE.replace("[\"LeftShift\"]", "left shift # mine").replace('"', "").into(),
    ] {
        let text = String::from_utf8_lossy(&variant);
        assert_eq!(Settings::from_bytes(&variant), (plain.clone(), vec![]), "{text}");
    }
}

#[test]
fn a_file_that_format_version_1_saved_as_gbk_is_migrated_once() {
    let stored = include_bytes!("../../../tests/stored/settings-1-gbk.toml");
    let (folder, data, path) = folder_with(stored);
    let (settings, problems) = Settings::load(&data);
    assert_eq!(
        (settings.nickname.clone(), settings.handling.das_ms),
        ("小明".parse().ok(), Millis::whole(120))
    );
    assert!(matches!(problems[..], [Problem::Converted { .. }]));
    assert_eq!(std::fs::read(folder.path().join("settings.toml.gbk")).unwrap(), stored);
    assert_eq!(
        std::fs::read(path).unwrap(),
        include_bytes!("../../../tests/stored/settings-2.toml")
    );
    assert_eq!(Settings::load(&data), (settings, vec![]));
}

#[test]
fn a_name_is_read_as_it_is_spelled_and_truncation_is_reported() {
    for name in ["1.50", "0x1F", "007", "1_000", "+5", "2026-01-02", "true"] {
        let (settings, problems) =
            Settings::from_bytes(format!("nickname = {name} # me").as_bytes());
        assert_eq!((settings.nickname.unwrap().as_str(), problems), (name, vec![]));
    }
    let problems = Settings::from_bytes(b"nickname = 'Wolfeschlegelsteinhausen'").1;
    assert_eq!(problems, [Problem::Shortened("Wolfeschlegelste".parse().unwrap())]);
}

#[test]
fn a_key_that_is_there_in_two_spellings_is_reported() {
    let problems = Settings::from_bytes(b"[handling]\ndas_ms = 1\n[Handling]\nDAS-MS = 2").1;
    assert_eq!(problems, [Problem::Repeated("handling.das_ms".into())]);
}

#[test]
fn a_bad_value_falls_back_alone_with_a_message() {
    for bad in ["true", "fast", "-1", "1001", "1000.5", "[1]", "", "\"x"] {
        let text = format!("nickname = '小明'\n[handling]\ndas_ms = {bad}\narr_ms = 0");
        let (settings, problems) = Settings::from_bytes(text.as_bytes());
        assert_eq!(settings.nickname.unwrap().as_str(), "小明");
        assert_eq!(settings.handling, Handling { arr_ms: Millis::ZERO, ..Handling::default() });
        let expected =
            Problem::BadValue { key: "handling.das_ms".into(), expected: "0–1000".into() };
        assert_eq!(problems, [expected], "{bad}");
    }
}

#[test]
fn a_key_in_the_wrong_table_is_reported() {
    assert_eq!(Settings::from_bytes(b"das_ms = 1").1, [Problem::UnknownKey("das_ms".into())]);
}

#[test]
fn a_table_written_twice_is_read_whole_and_a_value_in_its_place_is_reported() {
    let (settings, problems) =
        Settings::from_bytes(b"sound = false\n[handling]\ndas_ms = 1\n[Handling]\narr_ms = 2");
    assert_eq!(
        (settings.handling.das_ms, settings.handling.arr_ms),
        (Millis::whole(1), Millis::whole(2))
    );
    assert_eq!(problems[0], Problem::BadValue { key: "sound".into(), expected: "[sound]".into() });
}

#[test]
fn saving_keeps_comments_spelling_and_unknown_keys() {
    let (_folder, data, path) =
        folder_with("# mine\nNickname = 'Ann' # short\nfuture = 1\n[Handling]\nARR_MS = 1\n");
    change(&data, |settings| {
        (settings.nickname, settings.handling.arr_ms) = ("Bo".parse().ok(), Millis::whole(2));
        settings.keys.bind(Control::Hold, 1, Key::on_keyboard("V"));
    })
    .unwrap();
    assert_eq!(
        std::fs::read_to_string(path).unwrap(),
        "# mine\nNickname = \"Bo\" # short\nfuture = 1\nversion = 2\n[Handling]\nARR_MS = 2\n\n\
         [keys]\nhold = [\"C\", \"V\"]\n"
    );
}

#[test]
fn two_games_keep_each_others_changes() {
    let (_folder, data, _) = folder_with("");
    let before = Settings::load(&data).0;
    change(&data, |settings| settings.avatar = 3).unwrap();
    Settings { last_server: Some("a".into()), ..before.clone() }
        .save_changes(&before, &data)
        .unwrap();
    assert_eq!(
        Settings::load(&data).0,
        Settings { avatar: 3, last_server: Some("a".into()), ..before }
    );
}

#[test]
fn an_unreadable_file_is_reported_and_never_overwritten() {
    for (broken, cause) in [
        (&b"nickname = 'Ann'\n[[["[..], "settings.toml: line 2"),
        (b"handling =\nhandling.das_ms = 1", "settings.toml: line 2"),
        (b"==}===.=\n====}=n\t==}===.=\n.====}=n\"==.==", "settings.toml: line 1"),
        (b"nickname = '\xff'", "encoding"),
        (b"nickname = 'Ren\xe9e'", "save it as UTF-8"),
        (b"version = 2\nnickname = 'Ren\xe9e'", "save it as UTF-8"),
        (b"nickname = '\xd0\xa1\xc3\xf7'", "save it as UTF-8"),
        (b"a\x00=\x001\x00", "UTF-16"),
        (&vec![b'#'; 2 << 20], "1 MiB"),
    ] {
        let (_folder, data, path) = folder_with(broken);
        assert!(Settings::load(&data).1[0].to_string().contains(cause), "{cause}");
        assert!(change(&data, |settings| settings.avatar = 1).is_err());
        assert_eq!(std::fs::read(path).unwrap(), broken);
    }
}

#[test]
fn what_follows_a_name_on_its_line_never_becomes_part_of_it() {
    for line in ["\"Ann\"\u{3000}# me", "Ann\t# me", "“Ann” # me"] {
        let (settings, problems) = Settings::from_bytes(format!("nickname = {line}\n").as_bytes());
        assert_eq!((settings.nickname, problems), ("Ann".parse().ok(), vec![]), "{line}");
    }
    for line in ["\"Ann\",", "\"Ann\";", "\"Ann\" // me", "Ann // me", "Ann avatar = 3"] {
        let (settings, problems) = Settings::from_bytes(format!("nickname = {line}\n").as_bytes());
        assert!(
            settings.nickname.is_none() && problems[0].to_string().contains("line 1"),
            "{line}"
        );
    }
}

#[test]
fn a_tunnel_command_is_kept_whole_and_a_malformed_invite_setting_is_reported() {
    let token = "x".repeat(300);
    let (settings, problems) =
        Settings::from_bytes(format!("[invite]\ncommand = ' frpc\u{a0}-t {token}'").as_bytes());
    assert_eq!((settings.invite.command, problems), (format!("frpc -t {token}"), vec![]));
    for (key, value) in
        [("command", "a \"b"), ("url", "example.org"), ("ssh_server", "a b"), ("stun_server", "a")]
    {
        let (settings, problems) =
            Settings::from_bytes(format!("invite.{key} = '{value}'").as_bytes());
        assert_eq!(settings.invite, InviteSettings::default());
        assert!(
            matches!(&problems[..], [Problem::BadValue { key: named, .. }] if named.ends_with(key))
        );
    }
}

#[test]
fn a_colour_is_read_as_people_write_it() {
    let colour = |value: &str| {
        let (settings, problems) =
            Settings::from_bytes(format!("[colours]\nI = {value}").as_bytes());
        (settings.colours.0[0], problems.len())
    };
    for value in ["'#00aaff'", "'#0AF'", "'00AAFF'", "00aaff", "#00aaff", "#00aaff # cyan"] {
        assert_eq!(colour(value), (Some(0x00aaff), 0), "{value}");
    }
    assert_eq!(
        ["123456", "''", "'cyan'", "#31c7eg"].map(colour),
        [(Some(0x123456), 0), (None, 0), (None, 1), (None, 1)]
    );
}
