//! The licences of all that goes into the programs, as one text to ship beside them.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::{Metadata, Package};

use crate::toolchain;

const MIT: &str = include_str!("../../LICENSE-MIT");
const APACHE: &str = include_str!("../../LICENSE-APACHE");
const FONT: &str = include_str!("../../assets/fonts/LICENSE");
const EMOJI: &str = include_str!("../../assets/fonts/LICENSE-twemoji");
const FILE_NAMES: [&str; 6] = ["COPYING", "COPYRIGHT", "LICENCE", "LICENSE", "NOTICE", "UNLICENSE"];

const PREFACE: &str = "\
Stackmates is under the MIT or the Apache-2.0 licence, as you choose. So is Rust's standard library,
which it contains, copyright The Rust Project Contributors. It also contains the fonts and the crates
below. The crates are unchanged, and their sources are on crates.io under these names and versions.
";

/// Returns the notices for the game and the server as they are built for `targets`.
pub fn notices(project: &Metadata, targets: &[&str]) -> Result<String> {
    let mut notices = String::from(PREFACE);
    let mut add = |title: &str, text: &str| {
        write!(notices, "\n{:=<80}\n{title}\n{:-<80}\n{}\n", "", "", text.trim_end())
    };
    add("Stackmates", MIT)?;
    add("Stackmates", APACHE)?;
    add("The font. The browser game has it cut into parts.", FONT)?;
    add("The emoji", EMOJI)?;

    // Most texts are shared by many crates, and differ only in how they are wrapped.
    let mut by_words = BTreeMap::<String, (String, BTreeSet<String>)>::new();
    for package in linked_crates(project, targets)? {
        let terms = package.license.as_deref().unwrap_or("see below");
        let title = format!("{} {} ({terms})", package.name, package.version);
        for text in texts(package).with_context(|| format!("the licence of {title}"))? {
            let words = text.split_whitespace().collect();
            by_words.entry(words).or_insert((text, BTreeSet::new())).1.insert(title.clone());
        }
    }
    let mut sections = Vec::from_iter(by_words.into_values());
    sections.sort_by(|a, b| a.1.cmp(&b.1));
    for (text, titles) in sections {
        add(&Vec::from_iter(titles).join("\n"), &text)?;
    }
    Ok(notices)
}

/// Asks `cargo tree`, because the graph in `project` includes what only tests and macros use.
fn linked_crates<'a>(project: &'a Metadata, targets: &[&str]) -> Result<Vec<&'a Package>> {
    let mut lines = String::new();
    for &target in targets {
        let mut cargo = toolchain::cargo();
        cargo.args(["tree", "--edges", "normal,no-proc-macro", "--prefix", "none"]);
        cargo.args(["--color", "never", "--target", target, "--package", "stackmates"]);
        if target != toolchain::WASM {
            cargo.args(["--package", "stackmates-signaling"]);
        } else {
            cargo.args(["--package", "stackmates-unpack"]);
        }
        let tree = cargo.stderr(Stdio::inherit()).output()?;
        ensure!(tree.status.success(), "cargo tree failed, with {}", tree.status);
        lines += str::from_utf8(&tree.stdout)?;
    }
    let linked: BTreeSet<_> = lines.lines().filter_map(|line| line.split(" (").next()).collect();
    let is_linked = |it: &&Package| linked.contains(&*format!("{} v{}", it.name, it.version));
    Ok(project.packages.iter().filter(|it| it.source.is_some()).filter(is_linked).collect())
}

fn texts(package: &Package) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in package.manifest_path.with_file_name("").read_dir_utf8()? {
        let path = entry?.into_path();
        let name = path.file_name().unwrap_or_default().to_uppercase();
        if FILE_NAMES.iter().any(|start| name.starts_with(start)) {
            read_all(path.as_ref(), &mut texts)?;
        }
    }
    if texts.is_empty() {
        texts.push(standard_text(package)?);
    }
    Ok(texts)
}

/// `path` is a file, or a folder of any depth.
fn read_all(path: &Path, texts: &mut Vec<String>) -> Result<()> {
    if path.is_dir() {
        return fs::read_dir(path)?.try_for_each(|entry| read_all(&entry?.path(), texts));
    }
    texts.push(String::from_utf8_lossy(&fs::read(path)?).into_owned());
    Ok(())
}

/// Returns the text for a crate that names its licence and ships no copy.
fn standard_text(package: &Package) -> Result<String> {
    let terms = package.license.as_deref().unwrap_or_default();
    let is_offered = |name| terms.split(" OR ").flat_map(|it| it.split('/')).any(|it| it == name);
    if is_offered("Apache-2.0") {
        Ok(APACHE.into())
    } else if is_offered("MIT") {
        let grant = &MIT[MIT.find("Permission").context("LICENSE-MIT grants nothing")?..];
        let holders = match package.authors.as_slice() {
            [] => format!("the authors of {}", package.name),
            authors => authors.join(", "),
        };
        Ok(format!("Copyright (c) {holders}\n\n{grant}"))
    } else if is_offered("Unlicense") {
        Ok("Released into the public domain under the Unlicense.".into())
    } else {
        bail!("the crate has no copy of it, and there is none here to use instead")
    }
}
