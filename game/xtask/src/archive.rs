//! The release archive: the binary with gamepads, the web client beside it, and the manual.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{Workspace, files_under, output, read, web};

pub fn build(workspace: &Workspace) -> Result<()> {
    if cfg!(target_os = "linux") {
        output(Command::new("pkg-config").args(["--exists", "libudev"])).context(
            "gamepad support needs pkg-config and libudev's headers (on Debian: apt install pkg-config libudev-dev)",
        )?;
    }
    web::build(workspace)?;
    output(Command::new("cargo").args([
        "build",
        "--locked",
        "--release",
        "--package",
        "bulwark",
        "--features",
        "gamepads",
    ]))?;

    let name = format!("bulwark-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let folder = workspace.target.join("dist");
    fs::create_dir_all(&folder)?;
    let path = folder.join(format!("{name}.zip"));
    let partial = path.with_extension("partial");
    let mut archive = ZipWriter::new(fs::File::create(&partial)?);
    let mut add = |base: &Path, file: &Path, mode: u32| -> Result<()> {
        let options = SimpleFileOptions::default().unix_permissions(mode);
        archive.start_file_from_path(Path::new(&name).join(file.strip_prefix(base)?), options)?;
        Ok(archive.write_all(&read(file)?)?)
    };

    let release = workspace.target.join("release");
    add(
        &release,
        &release.join(format!("bulwark{EXE_SUFFIX}")),
        0o755,
    )?;
    add(&workspace.root, &workspace.root.join("README.md"), 0o644)?;
    for (base, folder) in [
        (&workspace.target, web::folder(workspace)),
        (&workspace.root, workspace.root.join("docs")),
    ] {
        for file in files_under(&folder)? {
            add(base, &file, 0o644)?;
        }
    }
    archive.finish()?;
    fs::rename(partial, &path)?;
    println!("Built {}.", path.display());
    Ok(())
}
