//! Builds the browser game: a flat folder that the signaling server serves or carries.
//!
//! Nearly every file has a hash in its name, so that a browser may keep it for ever, and has
//! compressed copies beside it. Those whose names start with `later_` are fetched only when needed.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::thread;

use anyhow::{Context, Result};
use cargo_metadata::Metadata;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use stackmates_split::split;
use walrus::ModuleConfig;
use wasm_bindgen_cli_support::{Bindgen, Output};
use wasmparser::{Validator, WasmFeatures};
use xxhash_rust::xxh64::{Xxh64, xxh64};

use crate::files::{Files, read, read_folder};
use crate::languages::{self, Language};
use crate::order::sort_functions;
use crate::process::run;
use crate::toolchain::{self, WASM};
use crate::{fonts, licences};

const PAGE: &str = "index.html";
const NOTICES: &str = "notice.js";
/// The files that a browser knows by their names, which therefore never change.
const UNHASHED: [&str; 3] = [PAGE, "manifest.webmanifest", "worker.js"];
/// The scripts that are not among the game's modules.
const NOT_PRELOADED: [&str; 3] = ["gl.js", NOTICES, "worker.js"];

#[derive(Clone, Copy, PartialEq)]
pub enum Optimise {
    BuildTime,
    Size,
}

pub fn build(project: &Metadata, optimise: Optimise) -> Result<()> {
    let profile = if optimise == Optimise::Size { "wasm" } else { "play-wasm" };
    let mut cargo = toolchain::cargo_for(WASM, project)?;
    cargo.args(["build", "--package", "stackmates", "--package", "stackmates-unpack"]);
    cargo.args(["--profile", profile, "--target", WASM]);
    // iOS 15 traps on the reference types that wasm-bindgen would otherwise use.
    cargo.env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=-reference-types");
    let (assets, target) = (project.workspace_root.join("assets"), &project.target_directory);
    let languages = languages::read(assets.join("locales").as_ref())?;
    let font = read(assets.join("fonts/wqy-microhei.ttc").as_ref())?;
    let font_parts = thread::scope(|scope| {
        let cutting = scope.spawn(|| fonts::cut_once(&font, &languages, target.as_ref()));
        run(&mut cargo)?;
        cutting.join().expect("cutting the font has panicked")
    })?;

    eprintln!("Packing the page and the licences");
    let (mut files, built) =
        (read_folder(assets.join("web").as_ref())?, target.join(WASM).join(profile));
    files.extend(game(built.join("stackmates.wasm").as_ref(), optimise)?);
    let mut unpacker = bind(built.join("stackmates_unpack.wasm").as_ref())?;
    files.insert("unpack.js".into(), unpacker.js().into());
    files.insert("unpack.wasm".into(), emit(&mut unpacker, optimise)?);
    files.insert("gl.js".into(), miniquad_script(project)?);
    files.extend(font_parts);
    files
        .insert("later_emoji.ttf".into(), read(assets.join("fonts/twemoji-mozilla.ttf").as_ref())?);
    for Language { tag, source } in &languages[1..] {
        let texts = Vec::from_iter(source.lines().filter(|line| !line.starts_with('#')));
        files.insert(format!("later_{tag}.ftl"), texts.join("\n").into());
    }
    fill_in(
        &mut files,
        NOTICES,
        "LANGUAGES = []",
        &format!("LANGUAGES = {}", languages::for_page(&languages)?),
    )?;
    files.insert("licences.txt".into(), licences::notices(project, &[WASM])?.into());
    fill_in_page(&mut files)?;
    if optimise == Optimise::Size {
        strip_scripts(&mut files)?;
    }

    let folder = target.join("web");
    publish(&with_hashes(files)?, folder.as_ref(), optimise)?;
    eprintln!("The browser game is in {folder}. The game and the server carry it when next built.");
    Ok(())
}

fn bind(path: &Path) -> Result<Output> {
    let mut module = ModuleConfig::new().generate_name_section(false).parse_file(path)?;
    // The standard library lists reference types here, although the build turns them off.
    let mut features =
        module.customs.remove_raw("target_features").context("it lists no features")?;
    features.data = vec![0];
    module.customs.add(features);
    let mut bindgen = Bindgen::new();
    bindgen.input_module("game", module).web(true)?;
    bindgen.omit_default_module_path(true).generate_output()
}

/// Fails if the module needs more than Chrome 85 and iOS 15 have.
fn emit(output: &mut Output, optimise: Optimise) -> Result<Vec<u8>> {
    let features = WasmFeatures::WASM1
        | WasmFeatures::BULK_MEMORY
        | WasmFeatures::MULTI_VALUE
        | WasmFeatures::SATURATING_FLOAT_TO_INT
        | WasmFeatures::SIGN_EXTENSION;
    let mut module = output.wasm_mut().emit_wasm();
    if optimise == Optimise::Size {
        module = sort_functions(&module)?;
    }
    let checked = Validator::new_with_features(features).validate_all(&module);
    checked.context("the module would not run on the oldest supported browsers")?;
    Ok(module)
}

/// Returns the packed module, its bindings, and the script that gives it miniquad's functions.
fn game(module: &Path, optimise: Optimise) -> Result<Files> {
    let mut output = bind(module)?;
    let imports = output.wasm().imports.iter().filter(|import| import.module == "env");
    let names = Vec::from_iter(imports.map(|import| import.name.as_str()).collect::<BTreeSet<_>>());
    let env = format!(
        "import {{ replacements }} from \"./events.js\";\n\
         export const {{ {} }} = {{ ...importObject.env, ...replacements }};\n",
        names.join(", ")
    );
    let bindings = output.js().replace("from \"env\"", "from \"./env.js\"");
    let parts = split(&emit(&mut output, optimise)?).context("the module cannot be split")?;
    Ok(Files::from([
        ("env.js".into(), env.into()),
        ("game.js".into(), bindings.into()),
        ("game.lzma".into(), lzma(&parts, optimise)?),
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

fn fill_in(files: &mut Files, name: &str, blank: &str, value: &str) -> Result<()> {
    let filled = str::from_utf8(&files[name])?.replace(blank, value);
    files.insert(name.into(), filled.into());
    Ok(())
}

/// Fills in the preloads, the sizes for the progress bar, and the list of files. Without the
/// preloads, each level of imports would cost a round trip.
fn fill_in_page(files: &mut Files) -> Result<()> {
    let is_module =
        |name: &&String| name.ends_with(".js") && !NOT_PRELOADED.contains(&name.as_str());
    let preload = |name| format!("<link rel=\"modulepreload\" href=\"./{name}\">");
    let preloads: String = files.keys().filter(is_module).map(preload).collect();
    fill_in(files, PAGE, "<!-- preloads -->", &preloads)?;
    fill_in(files, PAGE, "GAME_BYTES", &files["game.lzma"].len().to_string())?;
    let names = Vec::from_iter(files.keys().map(|name| format!("./{name}")));
    fill_in(files, "offline.js", "FILES = []", &format!("FILES = {names:?}"))
}

/// Removes the scripts' indentation, and the comments that have lines to themselves.
fn strip_scripts(files: &mut Files) -> Result<()> {
    for (_, script) in files.iter_mut().filter(|file| file.0.ends_with(".js")) {
        let mut is_in_comment = false;
        let is_code = |line: &&str| {
            let is_comment = is_in_comment
                || line.starts_with("/*") && line.find("*/").is_none_or(|at| at + 2 == line.len());
            is_in_comment = is_comment && !line.ends_with("*/");
            !is_comment && !line.starts_with("//") && !line.is_empty()
        };
        let lines = Vec::from_iter(str::from_utf8(script)?.lines().map(str::trim).filter(is_code));
        *script = lines.join("\n").into();
    }
    Ok(())
}

/// Puts a hash into each name. Scripts name each other, so they share one hash of everything.
fn with_hashes(files: Files) -> Result<Files> {
    let is_text = |name: &str| name.ends_with(".js") || UNHASHED.contains(&name);
    let mut of_all = Xxh64::new(0);
    files.values().for_each(|contents| of_all.update(contents));
    let hashed = |name: &str| {
        let hash = if is_text(name) { of_all.digest() } else { xxh64(&files[name], 0) };
        if UNHASHED.contains(&name) {
            name.into()
        } else {
            name.replace('.', &format!("-{hash:016x}."))
        }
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

/// Writes only the files that have changed, so that the programs that embed them are not rebuilt.
fn publish(files: &Files, folder: &Path, optimise: Optimise) -> Result<()> {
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
            if !name.ends_with(".lzma") && !name.ends_with(".png") {
                fs::write(path.with_added_extension("gz"), gzip(contents)?)?;
                fs::write(path.with_added_extension("br"), brotli(contents, optimise)?)?;
            }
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

fn lzma(contents: &[u8], optimise: Optimise) -> Result<Vec<u8>> {
    let mut options = LzmaOptions::with_preset(if optimise == Optimise::Size { 9 } else { 1 });
    // WebAssembly's instructions have no alignment, and the unpacker allocates the whole dictionary.
    (options.lc, options.pb, options.nice_len, options.dict_size) = (3, 0, 273, 4 << 20);
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(contents.len() as u64))?;
    writer.write_all(contents)?;
    Ok(writer.finish()?)
}

fn brotli(mut contents: &[u8], optimise: Optimise) -> Result<Vec<u8>> {
    // The best level takes ten times as long as 9.
    let quality = if optimise == Optimise::Size { 9 } else { 4 };
    let (mut packed, level) =
        (Vec::new(), brotli::enc::BrotliEncoderParams { quality, ..Default::default() });
    brotli::BrotliCompress(&mut contents, &mut packed, &level)?;
    Ok(packed)
}
