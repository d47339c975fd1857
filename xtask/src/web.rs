//! Builds the browser game: a flat folder that the signaling server serves or carries.
//!
//! Every file but the page has a hash in its name, so that a browser may keep it for ever, and has
//! compressed copies beside it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use cargo_metadata::Metadata;
use wasm_bindgen_cli_support::Bindgen;
use xxhash_rust::xxh64::{Xxh64, xxh64};

use crate::{first_font, licences, run, toolchain};

pub const TARGET: &str = "wasm32-unknown-unknown";
const PAGE: &str = "index.html";
const WHOLE_FONT: &str = "whole-font.ttc";
/// The progress bar counts these.
const LARGE: [&str; 2] = ["game.wasm", "first-font.ttf"];

/// By the names that they have in the sources.
type Files = BTreeMap<String, Vec<u8>>;

pub fn build(project: &Metadata) -> Result<()> {
    let mut cargo = toolchain::cargo_for(TARGET, project)?;
    run(cargo.args(["build", "--package", "stackmates", "--profile", "wasm", "--target", TARGET]))?;
    let (assets, target) = (project.workspace_root.join("assets"), &project.target_directory);
    let mut files = read_folder(assets.join("web").as_ref())?;
    files.extend(bind(target.join(TARGET).join("wasm/stackmates.wasm").as_ref())?);
    files.insert("gl.js".into(), miniquad_script(project)?);
    files.extend(fonts(assets.as_ref())?);
    files.insert("licences.txt".into(), licences::notices(project, &[TARGET])?.into());
    fill_in_page(&mut files)?;

    let folder = target.join("web");
    publish(&with_hashes(files)?, folder.as_ref())?;
    eprintln!("The browser game is in {folder}. The game and the server carry it when next built.");
    Ok(())
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| path.display().to_string())
}

fn read_folder(folder: &Path) -> Result<Files> {
    let file =
        |entry: fs::DirEntry| Ok((entry.file_name().display().to_string(), read(&entry.path())?));
    fs::read_dir(folder)?.map(|entry| file(entry?)).collect()
}

/// The module, its bindings, and the script that gives it miniquad's functions.
fn bind(module: &Path) -> Result<Files> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).web(true)?.remove_name_section(true).omit_default_module_path(true);
    let mut output = bindgen.generate_output()?;
    let imports = output.wasm().imports.iter().filter(|import| import.module == "env");
    let names = Vec::from_iter(imports.map(|import| import.name.as_str()).collect::<BTreeSet<_>>());
    let env = format!(
        "import {{ replacements }} from \"./events.js\";\n\
         export const {{ {} }} = {{ ...importObject.env, ...replacements }};\n",
        names.join(", ")
    );
    let bindings = output.js().replace("from \"env\"", "from \"./env.js\"");
    Ok(Files::from([
        ("env.js".into(), env.into()),
        ("game.js".into(), bindings.into()),
        ("game.wasm".into(), output.wasm_mut().emit_wasm()),
    ]))
}

fn miniquad_script(project: &Metadata) -> Result<Vec<u8>> {
    let miniquad = project.packages.iter().find(|package| package.name == "miniquad");
    read(
        miniquad
            .context("miniquad is no dependency")?
            .manifest_path
            .with_file_name("js/gl.js")
            .as_ref(),
    )
}

fn fonts(assets: &Path) -> Result<Files> {
    let mut messages = Vec::new();
    for language in fs::read_dir(assets.join("locales"))? {
        messages.extend(read_folder(&language?.path())?.into_values().flatten());
    }
    let whole = read(&assets.join("fonts/wqy-microhei.ttc"))?;
    let first = first_font::cut(&whole, &String::from_utf8(messages)?)?;
    Ok(Files::from([("first-font.ttf".into(), first), (WHOLE_FONT.into(), whole)]))
}

/// Without the preloads, each level of imports would cost a round trip.
fn fill_in_page(files: &mut Files) -> Result<()> {
    let is_module =
        |name: &&String| name.ends_with(".js") && !["gl.js", "notice.js"].contains(&name.as_str());
    let preload = |name| format!("<link rel=\"modulepreload\" href=\"./{name}\">");
    let preloads: String = files.keys().filter(is_module).map(preload).collect();
    let bytes: usize = LARGE.iter().map(|&name| files[name].len()).sum();
    let page = str::from_utf8(&files[PAGE])?.replace("<!-- preloads -->", &preloads);
    files.insert(PAGE.into(), page.replace("FIRST_BYTES", &bytes.to_string()).into());
    Ok(())
}

/// Scripts name each other, so they share one hash of everything.
fn with_hashes(files: Files) -> Result<Files> {
    let is_text = |name: &str| name.ends_with(".js") || name == PAGE;
    let mut of_all = Xxh64::new(0);
    files.values().for_each(|contents| of_all.update(contents));
    let hashed = |name: &str| {
        let hash = if is_text(name) { of_all.digest() } else { xxh64(&files[name], 0) };
        if name == PAGE { name.into() } else { name.replace('.', &format!("-{hash:016x}.")) }
    };
    let renamings: Vec<_> = files.keys().map(|name| (name, hashed(name))).collect();
    let rewrite = |text: &str| {
        let rename = |text: String, (old, new): &(&String, String)| {
            // Before a colon it is the name by which the module asks for a script's functions.
            let renamed = text.replace(&format!("./{old}"), &format!("./{new}"));
            renamed.replace(&format!("./{new}\":"), &format!("./{old}\":"))
        };
        renamings.iter().fold(text.into(), rename)
    };
    let file = |(old, new): &(&String, String)| match is_text(old) {
        true => Ok((new.clone(), rewrite(str::from_utf8(&files[*old])?).into())),
        false => Ok((new.clone(), files[*old].clone())),
    };
    renamings.iter().map(file).collect()
}

/// What is there already is left untouched, so that nothing which carries it is built again.
fn publish(files: &Files, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    for entry in fs::read_dir(folder)? {
        let (name, path) =
            entry.map(|entry| (entry.file_name().display().to_string(), entry.path()))?;
        if !files.contains_key(name.trim_end_matches(".gz").trim_end_matches(".br")) {
            fs::remove_file(path)?;
        }
    }
    for (name, contents) in files {
        let path = folder.join(name);
        if fs::read(&path).ok().as_ref() != Some(contents) {
            fs::write(path.with_added_extension("gz"), gzip(contents)?)?;
            fs::write(path.with_added_extension("br"), brotli(contents)?)?;
            fs::write(path, contents)?;
        }
    }
    Ok(())
}

fn gzip(contents: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    encoder.write_all(contents)?;
    Ok(encoder.finish()?)
}

/// The two higher levels take ten times as long.
fn brotli(mut contents: &[u8]) -> Result<Vec<u8>> {
    let (mut packed, level) =
        (Vec::new(), brotli::enc::BrotliEncoderParams { quality: 9, ..Default::default() });
    brotli::BrotliCompress(&mut contents, &mut packed, &level)?;
    Ok(packed)
}
