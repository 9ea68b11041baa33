//! Storage in the browser: IndexedDB for replays, and `localStorage` for the rest.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, ensure};
use bulwark_words::{Text, text};

use super::bridge;
use crate::storage::Entry;

/// How much room automatic replays may take. The page holds them in memory too.
pub const REPLAY_BUDGET_BYTES: u64 = 40 << 20;

/// A site's storage is private already.
pub fn protect_old_secrets() {}

/// Where a person can find an item.
pub fn describe(name: &str) -> String {
    text!("file-in-browser", name).into()
}

/// An item of at most `max_bytes`, or `None` if there is no such item.
pub fn read(name: &str, max_bytes: usize) -> Result<Option<String>> {
    let text = bridge::read_item(name).map_err(failed(text!("file-cannot-read"), name))?;
    let fits = text.as_ref().is_none_or(|text| text.len() <= max_bytes);
    ensure!(
        fits,
        anyhow!(text!("file-too-large", bytes = max_bytes))
            .context(text!("file-cannot-read", file = describe(name)))
    );
    Ok(text)
}

/// Creates or replaces an item in one step.
pub fn write(name: &str, text: &str) -> Result<()> {
    bridge::write_item(name, text).map_err(failed(text!("file-cannot-write"), name))
}

/// Creates an item, unless it exists.
pub fn create(name: &str, text: &str) -> Result<()> {
    read(name, usize::MAX)?.map_or_else(|| write(name, text), |_| Ok(()))
}

/// Runs `work`. A tab reads and writes within one task, so another has no time to come between.
pub fn exclusively<T>(_name: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    work()
}

pub struct Claim;

/// A tab cannot tell at once what another has in use.
pub fn claim(_name: &str) -> Result<Option<Claim>> {
    Ok(Some(Claim))
}

/// Gives an item another name in its folder, in place of any item of that name.
pub fn rename(name: &str, new_name: &str) -> Result<()> {
    bridge::rename_item(name, new_name).map_err(failed(text!("file-cannot-rename"), name))
}

/// Hands the player a file that the game never reads again, and says where to find it.
pub fn export(name: &str, bytes: &[u8]) -> Result<String> {
    let file_name = name.rsplit('/').next().unwrap_or(name);
    bridge::save_file(file_name, bytes);
    Ok(text!("file-in-downloads", name = file_name).into())
}

/// Adds to the end of an item that exists.
pub fn append(name: &str, text: &str) -> Result<()> {
    bridge::append_item(name, text).map_err(failed(text!("file-cannot-write"), name))
}

/// Removes an item, if it is there.
pub fn remove(name: &str) -> Result<()> {
    bridge::remove_item(name).map_err(failed(text!("file-cannot-remove"), name))
}

/// The items in a folder, sorted by name.
pub fn list(folder: &str) -> Result<Vec<Entry>> {
    let json = bridge::list_items(folder).map_err(failed(text!("file-cannot-list"), folder))?;
    let sizes: BTreeMap<String, u64> = serde_json::from_str(&json)?;
    Ok(sizes
        .into_iter()
        .map(|(name, bytes)| Entry { name, bytes })
        .collect())
}

/// `problem` is a message that takes the item as `$file`.
fn failed(problem: Text, name: &str) -> impl FnOnce(js_sys::Error) -> anyhow::Error {
    move |error| {
        let cause = match String::from(error.name()).as_str() {
            "QuotaExceededError" => text!("file-browser-full"),
            "SecurityError" => text!("file-browser-off"),
            "NotFoundError" => text!("file-removed"),
            _ => Text::plain(error.message()),
        };
        anyhow!(cause).context(problem.with("file", describe(name)))
    }
}
