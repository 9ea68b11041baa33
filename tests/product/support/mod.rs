//! What the product tests have in common.

pub mod display;
pub mod internet;
pub mod network;
pub mod peer;

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub const BULWARK: &str = env!("CARGO_BIN_EXE_bulwark");

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(name)
}

/// A scratch folder that is both the working folder and `BULWARK_HOME` of the commands run in it.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    /// Whether no other user has any right to this file.
    pub fn is_private(&self, name: &str) -> bool {
        self.path(name).metadata().unwrap().mode() & 0o077 == 0
    }

    /// Gives `command` this home, and no display.
    pub fn enter<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command
            .current_dir(self.0.path())
            .env("BULWARK_HOME", self.0.path())
            .env("LANGUAGE", "en")
            .env_remove("DBUS_SESSION_BUS_ADDRESS")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
    }

    /// Runs `bulwark` with `args`, which are split at spaces, followed by `whole_args`, which are not.
    pub fn run_with(&self, args: &str, whole_args: &[&str]) -> Output {
        self.enter(&mut Command::new(BULWARK))
            .args(args.split_whitespace())
            .args(whole_args)
            .output()
            .unwrap()
    }

    /// What a command prints. It must succeed.
    pub fn stdout(&self, args: &str) -> String {
        succeeded(&self.run_with(args, &[]))
    }

    /// What a command prints with `--json`. It must succeed.
    pub fn json(&self, args: &str) -> Value {
        serde_json::from_str(&self.stdout(&format!("{args} --json"))).unwrap()
    }

    /// Checks that a command ends with `status`, and with an error that mentions `cause`.
    #[track_caller]
    pub fn refuses(&self, args: &str, status: i32, cause: &str) {
        let output = self.run_with(args, &[]);
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{args}: {stderr}");
        assert!(
            stderr.contains(cause) && !stderr.contains("panicked"),
            "{args}: {stderr}"
        );
    }
}

/// The standard output of a command that must have succeeded.
#[track_caller]
pub fn succeeded(output: &Output) -> String {
    assert!(
        output.status.success(),
        "{}: {}",
        output.status,
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout.clone()).unwrap()
}
