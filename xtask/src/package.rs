//! Packages the crates for a registry. A package has no sources of the browser game to build, so
//! the built one travels in the crate `stackmates-page`.

use std::fs;

use anyhow::Result;
use cargo_metadata::Metadata;

use crate::process::run;
use crate::toolchain;
use crate::web::{self, Optimise};

pub fn build(project: &Metadata, arguments: &[String]) -> Result<()> {
    web::build(project, Optimise::Size)?;
    let dist = project.workspace_root.join("crates/page/dist");
    if dist.exists() {
        fs::remove_dir_all(&dist)?;
    }
    fs::create_dir(&dist)?;
    for entry in project.target_directory.join("web").read_dir_utf8()? {
        let entry = entry?;
        // Only the compressed copies are embedded, and a registry limits a package's size.
        if matches!(entry.path().extension(), Some("gz" | "br")) {
            fs::copy(entry.path(), dist.join(entry.file_name()))?;
        }
    }
    // Cargo calls the crate dirty, because git does not track `dist`.
    let mut cargo = toolchain::cargo();
    cargo.args(["package", "--workspace", "--allow-dirty"]);
    for unpublished in ["stackmates-split", "stackmates-unpack", "xtask"] {
        cargo.args(["--exclude", unpublished]);
    }
    let packaged = run(cargo.args(arguments));
    // Left in the checkout, it would soon be out of date.
    fs::remove_dir_all(&dist)?;
    packaged
}
