//! What Bulwark keeps between runs: a folder natively, and the site's storage in a browser.
//!
//! Items are text, and have names such as `settings.toml` or `replays/first.replay`.

use serde::{Deserialize, Deserializer, de::IntoDeserializer};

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
    excess(entries, max_count, max_bytes)
        .iter()
        .try_for_each(|entry| remove(&entry.name))
}

/// The newest always stays, and no single one counts for more than half the room, so that one long
/// item costs neither itself nor all the others.
fn excess(entries: &[Entry], max_count: usize, max_bytes: u64) -> &[Entry] {
    let mut bytes = 0;
    let fitting = entries.iter().rev().take(max_count).take_while(|entry| {
        bytes += entry.bytes.min(max_bytes / 2);
        bytes <= max_bytes
    });
    &entries[..entries.len() - fitting.count()]
}

/// Reads an enum whose names are in snake case, as a person may type one into a stored file.
pub fn by_name<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<T, D::Error> {
    let name = String::deserialize(from)?.trim().to_lowercase();
    T::deserialize(name.replace([' ', '-'], "_").into_deserializer())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_go_and_one_long_item_does_not_take_the_rest_along() {
        let removed = |sizes: &[u64], max_count| {
            let entries: Vec<_> = sizes
                .iter()
                .map(|&bytes| Entry {
                    name: String::new(),
                    bytes,
                })
                .collect();
            excess(&entries, max_count, 100).len()
        };
        assert_eq!(removed(&[1, 1, 1], 2), 1);
        assert_eq!(removed(&[40, 40, 40], 9), 1);
        assert_eq!(removed(&[40, 20, 20, 900], 9), 1);
    }
}
