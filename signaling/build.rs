//! Lists the browser game's files for `src/server/web` to embed.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_SERVER").is_none() {
        return Ok(());
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let mut entries = String::new();
    if let Some(folder) = web_folder(&out) {
        println!("cargo::rerun-if-changed={}", folder.display());
        for entry in fs::read_dir(folder)? {
            let (name, path) = entry.map(|entry| (entry.file_name(), entry.path()))?;
            // The server inflates the gzipped file for the rare client that needs it.
            if path.is_file() && !path.with_added_extension("gz").exists() {
                writeln!(entries, "({name:?}, include_bytes!({path:?})),").expect("it is a string");
            }
        }
    }
    fs::write(out.join("web_files.rs"), format!("&[{entries}]"))
}

fn setting(name: &str) -> Option<PathBuf> {
    println!("cargo::rerun-if-env-changed={name}");
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// Relative paths start at the workspace, since cargo does not say where it was run.
fn web_folder(out: &Path) -> Option<PathBuf> {
    let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR")?);
    let workspace = package.parent()?;
    if let Some(chosen) = setting("STACKMATES_WEB_BUILD").map(|path| workspace.join(path)) {
        let has_page = chosen.join("index.html").is_file();
        assert!(has_page, "STACKMATES_WEB_BUILD: there is no index.html in {}", chosen.display());
        return Some(chosen);
    }
    let target = workspace.join(setting("CARGO_TARGET_DIR").unwrap_or("target".into()));
    let folder = target.join("web");
    // To cargo a missing path has always changed, so it gets an empty folder to watch, dated
    // before this run. That is made only in the target folder that this build writes to anyway.
    let is_in_use = out.canonicalize().ok()?.starts_with(target.canonicalize().ok()?);
    if is_in_use && fs::create_dir(&folder).is_ok() {
        fs::File::open(&folder).and_then(|made| made.set_modified(SystemTime::UNIX_EPOCH)).ok();
    }
    folder.is_dir().then_some(folder)
}
