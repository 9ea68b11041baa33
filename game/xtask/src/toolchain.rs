//! Finds or installs a Rust that can build for the browser.

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::{Workspace, output};

pub const WASM: &str = "wasm32-unknown-unknown";
/// The oldest Rust that builds Bulwark and has this target on conda-forge.
const CONDA_RUST: &str = "1.96.0";

/// A `cargo` command whose compiler has the browser's target.
pub fn cargo_for_wasm(workspace: &Workspace) -> Result<Command> {
    let sysroot = output(Command::new("rustc").args(["--print", "sysroot"]))?;
    if has_target(Path::new(sysroot.trim())) {
        return Ok(Command::new("cargo"));
    }
    let prefix = workspace.target.join("wasm-toolchain");
    if !has_target(&prefix) {
        eprintln!("This Rust has no {WASM} target. Asking rustup for it.");
        if output(Command::new("rustup").args(["target", "add", WASM])).is_ok() {
            return Ok(Command::new("cargo"));
        }
        eprintln!(
            "rustup cannot add it. Installing conda-forge's Rust into {}.",
            prefix.display()
        );
        install_from_conda_forge(&prefix).with_context(|| {
            format!(
                "the web client needs Rust's {WASM} target. Add it with `rustup target add {WASM}` or \
                 your system's package manager, or install micromamba and run this again"
            )
        })?;
    }
    let programs = prefix.join("bin");
    let usual = env::var_os("PATH").unwrap_or_default();
    let mut cargo = Command::new(programs.join("cargo"));
    cargo.env(
        "PATH",
        env::join_paths([programs].into_iter().chain(env::split_paths(&usual)))?,
    );
    // `cargo run` points these at the other toolchain.
    cargo.env_remove("CARGO").env_remove("LD_LIBRARY_PATH");
    Ok(cargo)
}

fn has_target(sysroot: &Path) -> bool {
    sysroot.join("lib/rustlib").join(WASM).is_dir()
}

fn install_from_conda_forge(prefix: &Path) -> Result<String> {
    output(
        Command::new("micromamba")
            .args([
                "create",
                "--yes",
                "--quiet",
                "--channel",
                "conda-forge",
                "--prefix",
            ])
            .arg(prefix)
            .args([
                format!("rust={CONDA_RUST}"),
                format!("rust-std-{WASM}={CONDA_RUST}"),
            ]),
    )
}
