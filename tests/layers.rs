//! The layout in `docs/architecture.md`, held by reading the source: imports run one way, each platform
//! library has one user, and nothing that differs between machines gets into the simulation.

#[path = "support/source.rs"]
mod source;

use std::path::Path;

use source::{Mention, mentions};

/// Any module above `sim` may use these, and they use nothing but each other.
const SHARED: &[&str] = &["background", "codec", "identity", "text"];

/// Every other module, with those right under it. It may also use all that those may.
const LAYERS: &[(&str, &[&str])] = &[
    ("sim", &[]),
    ("replay", &["sim"]),
    ("bot", &["sim"]),
    ("store", &["replay"]),
    ("room", &["bot", "store"]),
    ("net", &[]),
    ("play", &["room", "net"]),
    ("app", &["play"]),
    ("cli", &["app"]),
    ("fuzzing", &["cli"]),
    ("promises", &["bot"]),
    ("lib", &["fuzzing", "promises"]),
    ("main", &["cli"]),
];

/// What the crate's root offers to every module's tests.
const TEST_HELPER: &str = "seeded_cases";

const SOLE_USERS: &[(&str, &str)] =
    &[("macroquad", "app"), ("miniquad", "app"), ("matchbox_socket", "net")];

/// The simulation names none of these outside its tests, nor writes a float.
const UNREPEATABLE: &[(&str, &[&str])] = &[
    ("a float", &["f32", "f64"]),
    ("a clock", &["time", "web_time", "jiff", "Instant", "SystemTime"]),
    ("IO", &["io", "fs", "net", "env", "process", "thread", "tracing", "getrandom"]),
    ("IO", &["print", "println", "eprint", "eprintln", "dbg"]),
    ("a hash map", &["HashMap", "HashSet", "hash_map", "hash_set", "hash", "rustc_hash"]),
];

fn layers_under(module: &str) -> Option<&'static [&'static str]> {
    LAYERS.iter().find(|layer| layer.0 == module).map(|layer| layer.1)
}

fn may_use(user: &str, used: &str) -> bool {
    user == used
        || SHARED.contains(&used) && user != "sim"
        || layers_under(user).unwrap_or_default().iter().any(|under| may_use(under, used))
}

/// `file` is the path under `src`.
fn violations(file: &str, source: &str) -> Vec<String> {
    let mut place: Vec<&str> = file.trim_end_matches(".rs").split('/').collect();
    let module = place[0];
    if layers_under(module).is_none() && !SHARED.contains(&module) {
        return vec![format!("{file}: `{module}` has no place in LAYERS or SHARED")];
    }
    place.pop_if(|name| *name == "mod" || matches!(file, "lib.rs" | "main.rs"));

    let mut found = Vec::new();
    for Mention { path, is_float, is_in_test } in mentions(source, &place) {
        let names = |name: &str| path.iter().any(|part| part == name);
        if path[0] == "crate" {
            // A glob or an alias of the root would hide what is used through it.
            let used = path.get(1).map_or("the root", String::as_str);
            if used != TEST_HELPER && !may_use(module, used) {
                found.push(format!("{file}: `{module}` may not use `{used}`"));
            }
        }
        for &(library, user) in SOLE_USERS.iter().filter(|it| names(it.0) && module != it.1) {
            found.push(format!("{file}: only `{user}` may use {library}"));
        }
        if module == "sim" && !is_in_test && !place.contains(&"tests") {
            let named = UNREPEATABLE.iter().find(|(_, words)| words.iter().any(|it| names(it)));
            if let Some(what) = named.map(|it| it.0).or(is_float.then_some("a float")) {
                found.push(format!("{file}: `{}` is {what}", path.join("::")));
            }
        }
    }
    found
}

/// Each as its path from `src`, and its text.
fn sources(src: &Path, folder: &str) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for entry in std::fs::read_dir(src.join(folder)).unwrap().map(Result::unwrap) {
        let file = format!("{folder}{}", entry.file_name().display());
        if entry.path().is_dir() {
            found.extend(sources(src, &format!("{file}/")));
        } else if file.ends_with(".rs") {
            found.push((file, std::fs::read_to_string(entry.path()).unwrap()));
        }
    }
    found
}

#[test]
fn the_source_keeps_to_its_layers() {
    let sources = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "");
    for module in LAYERS.iter().map(|layer| &layer.0).chain(SHARED) {
        let is_in_it = |file: &str| file.split(['/', '.']).next() == Some(module);
        assert!(sources.iter().any(|(file, _)| is_in_it(file)), "there is no `{module}`");
    }
    let found: Vec<_> = sources.iter().flat_map(|(file, text)| violations(file, text)).collect();
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn each_kind_of_violation_is_caught_however_it_is_written() {
    for (file, source, complaint) in [
        ("sim/game.rs", "use crate::bot::Bot;", "`sim` may not use `bot`"),
        ("sim/game.rs", "use crate::text::Name;", "may not use `text`"),
        ("room/mod.rs", "use crate::{sim::{Seat, Team}, play::Match};", "may not use `play`"),
        ("room/mod.rs", "use crate::{sim::Seat as Chair, {net::Mesh}};", "may not use `net`"),
        ("bot/mod.rs", "use super::replay;", "may not use `replay`"),
        ("bot/tbp/process.rs", "use super::super::super::app::App;", "may not use `app`"),
        ("net/mesh/mod.rs", "use super::{super::{sim::Seat}};", "may not use `sim`"),
        ("text.rs", "mod tests { use super::super::sim; }", "may not use `sim`"),
        ("codec.rs", "mod inner {} fn f() { super::cli::run(); }", "may not use `cli`"),
        ("play/mod.rs", "fn f<'a>(_: &'a u8) { g('\"', crate::app::X); }", "may not use `app`"),
        ("play/mod.rs", "use crate::*;", "may not use `*`"),
        ("play/mod.rs", "use crate as root;", "may not use `the root`"),
        ("play/real.rs", "use macroquad::time;", "only `app` may use macroquad"),
        ("app/mod.rs", "type Id = ::matchbox_socket::PeerId;", "only `net` may use matchbox"),
        ("sim/game.rs", "let half = rows as f32;", "is a float"),
        ("sim/game.rs", "let half = 0.5;", "is a float"),
        ("sim/game.rs", "let two = 2f64;", "is a float"),
        ("sim/game.rs", "use std::{fmt, time::Duration};", "is a clock"),
        ("sim/game.rs", "println!();", "is IO"),
        ("sim/game.rs", "#[cfg(test)] mod tests; use std::fs;", "is IO"),
        ("sim/game.rs", "#[cfg(test)] mod tests {} type M = HashMap<u8, u8>;", "is a hash map"),
        ("ladder/mod.rs", "", "`ladder` has no place"),
    ] {
        let found = violations(file, source);
        assert!(found.len() == 1 && found[0].contains(complaint), "{source}: {found:?}");
    }
}

#[test]
fn comments_texts_and_look_alikes_are_no_violations() {
    for (file, source) in [
        ("sim/game.rs", "// crate::app\n/* f32 */ f(\"\\\" crate::app\", r#\"\" 0.5 \"#);"),
        ("sim/game.rs", "pub(crate) fn f() { (pair.0.1, 1..2, 1.max(2), 0xf32, 1usize); }"),
        ("sim/game.rs", "#[cfg(test)] mod tests { use super::*; const HALF: f64 = 0.5; }"),
        ("sim/board/aim.rs", "use super::super::Seat; pub(in crate::sim) struct Aim;"),
        ("play/live/mod.rs", "use crate::{codec, net::Mesh, replay::Log, sim::{self, Seat}};"),
    ] {
        assert_eq!(violations(file, source), [""; 0], "{source}");
    }
}
