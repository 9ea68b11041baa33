//! Storage in the browser's `localStorage`.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, ensure};

use super::bridge;
use crate::storage::Entry;

/// How much room automatic replays may take. Browsers give a site about 5 MB, and the rest is for
/// the match that is being recorded, and for reports.
pub const REPLAY_BUDGET_BYTES: u64 = 2 << 20;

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
            "QuotaExceededError" => "it is full. Clearing this site's data makes room".into(),
            "SecurityError" => "it is turned off. Let this site store data".into(),
            _ => String::from(error.message()),
        };
        anyhow!("cannot {verb} {}: {cause}", describe(name))
    }
}
