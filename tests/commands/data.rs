//! Importing settings and profiles.

use std::path::Path;

use serde_json::{Value, json};

use crate::support::{run, run_in};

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
