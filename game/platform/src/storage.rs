//! What Bulwark keeps between runs: a folder natively, and local storage in a browser.
//!
//! Items are text, and have names such as `settings.toml` or `replays/first.replay`.

pub use crate::target::storage::*;

/// One stored item.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    /// Its whole name, with its folder.
    pub name: String,
    pub bytes: u64,
}

/// Removes the first of `entries` until the rest are within both limits.
pub fn prune(entries: &[Entry], max_count: usize, max_bytes: u64) -> anyhow::Result<()> {
    let mut bytes = 0;
    for (newer_count, entry) in entries.iter().rev().enumerate() {
        bytes += entry.bytes;
        if newer_count >= max_count || bytes > max_bytes {
            remove(&entry.name)?;
        }
    }
    Ok(())
}
