//! Build tasks that cargo alone cannot do. Run them as `cargo xtask TASK`.

mod archive;
mod reorder;
mod toolchain;
mod web;
mod words;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

const USAGE: &str = "\
Usage: cargo xtask TASK

  web         Build the web client into target/web
  web-clippy  Run clippy on the browser build
  archive     Build the release archive for this platform into target/dist";

fn main() -> ExitCode {
    let task = match std::env::args()
        .skip(1)
        .collect::<Vec<_>>()
        .join(" ")
        .as_str()
    {
        "web" => web::build,
        "web-clippy" => web::clippy,
        "archive" => archive::build,
        "help" | "--help" | "-h" => {
            println!("{USAGE}");
            return ExitCode::SUCCESS;
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    match Workspace::find().and_then(|workspace| task(&workspace)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// The checkout, as cargo describes it.
struct Workspace {
    root: PathBuf,
    target: PathBuf,
    packages: Value,
}

impl Workspace {
    fn find() -> Result<Self> {
        let mut cargo = Command::new("cargo");
        cargo.args([
            "metadata",
            "--locked",
            "--format-version",
            "1",
            "--filter-platform",
            toolchain::WASM,
        ]);
        let mut metadata: Value = serde_json::from_str(&output(&mut cargo)?)?;
        let path = |key: &str| {
            metadata[key]
                .as_str()
                .map(PathBuf::from)
                .context("cargo metadata lacks a path")
        };
        Ok(Self {
            root: path("workspace_root")?,
            target: path("target_directory")?,
            packages: metadata["packages"].take(),
        })
    }

    /// The folder with the sources of one of the browser build's dependencies.
    fn sources_of(&self, name: &str) -> Result<&Path> {
        let package = self
            .packages
            .as_array()
            .into_iter()
            .flatten()
            .find(|package| package["name"] == name);
        package
            .and_then(|package| Path::new(package["manifest_path"].as_str()?).parent())
            .with_context(|| format!("{name} is no longer a dependency"))
    }
}

/// Runs a command, which must succeed, and returns what it printed. Its errors show as they come.
fn output(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("cannot run {program}"))?;
    ensure!(
        output.status.success(),
        "{program} failed ({})",
        output.status
    );
    Ok(String::from_utf8(output.stdout)?)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// The files in a folder and below it, sorted.
fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in
        std::fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?
    {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_under(&path)?)
        } else {
            files.push(path)
        }
    }
    files.sort();
    Ok(files)
}
