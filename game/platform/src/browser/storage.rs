//! Storage in the browser: IndexedDB for replays, and `localStorage` for the rest.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, ensure};

use super::bridge;
use crate::storage::Entry;

/// How much room automatic replays may take. The page holds them in memory too.
pub const REPLAY_BUDGET_BYTES: u64 = 40 << 20;

/// A site's storage is private already.
pub fn protect_old_secrets() {}

/// Where a person can find an item.
pub fn describe(name: &str) -> String {
    format!("{name} in this browser's storage")
}

/// An item of at most `max_bytes`, or `None` if there is no such item.
pub fn read(name: &str, max_bytes: usize) -> Result<Option<String>> {
    let text = bridge::read_item(name).map_err(failed("read", name))?;
    let fits = text.as_ref().is_none_or(|text| text.len() <= max_bytes);
    ensure!(
        fits,
        "{} is over the limit of {max_bytes} bytes",
        describe(name)
    );
    Ok(text)
}

/// Creates or replaces an item in one step.
pub fn write(name: &str, text: &str) -> Result<()> {
    bridge::write_item(name, text).map_err(failed("write", name))
}

/// Creates an item, unless it exists.
pub fn create(name: &str, text: &str) -> Result<()> {
    read(name, usize::MAX)?.map_or_else(|| write(name, text), |_| Ok(()))
}

/// Runs `work`. A tab reads and writes within one task, so another has no time to come between.
pub fn exclusively<T>(_name: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    work()
}

/// Gives an item another name in its folder, in place of any item of that name.
pub fn rename(name: &str, new_name: &str) -> Result<()> {
    bridge::rename_item(name, new_name).map_err(failed("rename", name))
}

/// Hands the player a file that the game never reads again, and says where to find it.
pub fn export(name: &str, bytes: &[u8]) -> Result<String> {
    let file_name = name.rsplit('/').next().unwrap_or(name);
    bridge::save_file(file_name, bytes);
    Ok(format!("your downloads, as {file_name}"))
}

/// Adds to the end of an item that exists.
pub fn append(name: &str, text: &str) -> Result<()> {
    bridge::append_item(name, text).map_err(failed("write", name))
}

/// Removes an item, if it is there.
pub fn remove(name: &str) -> Result<()> {
    bridge::remove_item(name).map_err(failed("remove", name))
}

/// The items in a folder, sorted by name.
pub fn list(folder: &str) -> Result<Vec<Entry>> {
    let json = bridge::list_items(folder).map_err(failed("list", folder))?;
    let sizes: BTreeMap<String, u64> = serde_json::from_str(&json)?;
    Ok(sizes
        .into_iter()
        .map(|(name, bytes)| Entry { name, bytes })
        .collect())
}

fn failed(verb: &str, name: &str) -> impl FnOnce(js_sys::Error) -> anyhow::Error {
    move |error| {
        let cause = match String::from(error.name()).as_str() {
            "QuotaExceededError" => {
                "it is full. Delete some replays, or clear this site's data".into()
            }
            "SecurityError" => "it is turned off. Let this site store data".into(),
            _ => String::from(error.message()),
        };
        anyhow!("cannot {verb} {}: {cause}", describe(name))
    }
}
