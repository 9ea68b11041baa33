//! Storage as files in the platform's folder, or in `BULWARK_HOME`.
//!
//! Every item is its owner's alone, so that none that holds a secret can be overlooked.

use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, Result};
use bulwark_words::text;

use super::files;
use crate::storage::Entry;

/// How much room automatic replays may take.
pub const REPLAY_BUDGET_BYTES: u64 = 100 << 20;

/// The items with a key, a room code or a password that earlier releases left open to other users.
const OLD_SECRETS: [&str; 5] = [
    "hosted-rooms.json",
    "last-room.json",
    "seat-token.json",
    "settings.damaged.toml",
    "settings.toml",
];

/// Call this as the program starts.
pub fn protect_old_secrets() {
    let paths = OLD_SECRETS.into_iter().flat_map(path);
    for path in paths.filter(|path| path.is_file()) {
        if let Err(error) = files::make_private(&path) {
            tracing::warn!(
                "other users may be able to read {}: {error}",
                path.display()
            );
        }
    }
}

/// The file behind an item.
fn path(name: &str) -> Result<PathBuf> {
    let home: PathBuf = match std::env::var_os("BULWARK_HOME").filter(|home| !home.is_empty()) {
        Some(home) => home.into(),
        None => directories::ProjectDirs::from("", "", "Bulwark")
            .context(text!("file-no-home"))?
            .data_dir()
            .to_owned(),
    };
    Ok(home.join(name))
}

/// Where a person can find an item.
pub fn describe(name: &str) -> String {
    path(name).map_or_else(|_| name.to_owned(), |path| path.display().to_string())
}

/// An item of at most `max_bytes`, or `None` if there is no such item.
pub fn read(name: &str, max_bytes: usize) -> Result<Option<String>> {
    files::read_text_if_present(&path(name)?, max_bytes)
}

/// Creates or replaces an item in one step.
pub fn write(name: &str, text: &str) -> Result<()> {
    files::write_privately(&path_with_folder(name)?, text)
}

/// Creates an item in one step, unless it exists.
pub fn create(name: &str, text: &str) -> Result<()> {
    files::create_privately(&path_with_folder(name)?, text)
}

/// Runs `work` while no other process does so for this item.
pub fn exclusively<T>(name: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    files::exclusively(&path_with_folder(name)?, work)
}

/// Lasts until it is dropped, or its process ends.
pub struct Claim(#[expect(dead_code, reason = "it holds the lock")] std::fs::File);

/// Marks an item as in use, unless it is already.
pub fn claim(name: &str) -> Result<Option<Claim>> {
    let lock = path_with_folder(&format!("{name}.open.lock"))?;
    let cannot = || text!("file-cannot-write", file = lock.display().to_string());
    let file = std::fs::File::create(&lock).with_context(cannot)?;
    match file.try_lock() {
        Err(std::fs::TryLockError::WouldBlock) => Ok(None),
        locked => locked.with_context(cannot).map(|()| Some(Claim(file))),
    }
}

/// Gives an item another name in its folder, in place of any item of that name.
pub fn rename(name: &str, new_name: &str) -> Result<()> {
    std::fs::rename(path(name)?, path(new_name)?)
        .with_context(|| text!("file-cannot-rename", file = describe(name)))
}

/// Hands the player a file that the game never reads again, and says where to find it.
pub fn export(name: &str, bytes: &[u8]) -> Result<String> {
    files::write_atomically(&path_with_folder(name)?, bytes)?;
    Ok(describe(name))
}

fn path_with_folder(name: &str) -> Result<PathBuf> {
    let path = path(name)?;
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)
            .with_context(|| text!("file-cannot-create", file = folder.display()))?;
    }
    Ok(path)
}

/// Adds to the end of an item that exists.
pub fn append(name: &str, text: &str) -> Result<()> {
    files::append(&path(name)?, text)
}

/// Removes an item, if it is there.
pub fn remove(name: &str) -> Result<()> {
    match std::fs::remove_file(path(name)?) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome.with_context(|| text!("file-cannot-remove", file = describe(name))),
    }
}

/// The items in a folder, sorted by name.
pub fn list(folder: &str) -> Result<Vec<Entry>> {
    let files = match std::fs::read_dir(path(folder)?) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        files => files.with_context(|| text!("file-cannot-list", file = describe(folder)))?,
    };
    let mut entries: Vec<Entry> = files
        .filter_map(|file| {
            let file = file.ok()?;
            let bytes = file
                .metadata()
                .ok()
                .filter(|metadata| metadata.is_file())?
                .len();
            Some(Entry {
                name: format!("{folder}/{}", file.file_name().to_str()?),
                bytes,
            })
        })
        .collect();
    entries.sort();
    Ok(entries)
}
