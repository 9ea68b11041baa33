//! The stored replays. Automatic ones make room for newer ones, unless they are kept or renamed.

use anyhow::Result;
use bulwark_platform::clock;
use bulwark_platform::storage::{self, Entry};
use bulwark_sim::Replay;
use jiff::civil::DateTime;

const FOLDER: &str = "replays";
const EXTENSION: &str = ".replay";
/// Sorts by time, and differs between two players who share a folder.
const NAME_FORMAT: &str = "%Y-%m-%d_%H-%M-%S%.6f";
const KEPT_EXTENSION: &str = ".kept.replay";
const RECEIVED: &str = "received-";
const MAX_AUTOMATIC_REPLAYS: usize = 200;

/// Every stored replay, the newest first.
pub fn stored() -> Result<Vec<Entry>> {
    Ok(storage::list(FOLDER)?
        .into_iter()
        .rev()
        .filter(|entry| entry.name.ends_with(EXTENSION))
        .collect())
}

/// The local time at which a replay began. One that a person has renamed has none.
pub fn started_at(entry: &Entry) -> Option<DateTime> {
    let file = entry.name.strip_prefix(FOLDER)?.strip_prefix('/')?;
    let stem = file
        .strip_suffix(KEPT_EXTENSION)
        .or(file.strip_suffix(EXTENSION))?;
    DateTime::strptime(NAME_FORMAT, stem).ok()
}

/// Whether it stays until a person deletes it.
pub fn is_kept(entry: &Entry) -> bool {
    entry.name.ends_with(KEPT_EXTENSION) || started_at(entry).is_none()
}

/// Keeps an automatic replay for good.
pub fn keep(entry: &Entry) -> Result<()> {
    storage::rename(&entry.name, &kept_name(&entry.name))
}

/// Stores a replay from elsewhere, for good. The same one is stored only once.
pub fn receive(replay: &Replay, text: &str) -> Result<()> {
    let checksum = replay.last_state().checksum();
    storage::create(&format!("{FOLDER}/{RECEIVED}{checksum}{EXTENSION}"), text)
}

/// Whether [`receive`] stored it.
pub fn is_received(entry: &Entry) -> bool {
    entry.name.starts_with(&format!("{FOLDER}/{RECEIVED}"))
}

fn kept_name(name: &str) -> String {
    format!("{}{KEPT_EXTENSION}", name.trim_end_matches(EXTENSION))
}

/// Adds to an automatic replay, which another window may have kept since it began.
pub(crate) fn append(name: &str, text: &str) -> Result<()> {
    storage::append(name, text)
        .or_else(|error| storage::append(&kept_name(name), text).map_err(|_| error))
}

/// The name for a replay that begins now.
pub(crate) fn new_name() -> String {
    format!(
        "{FOLDER}/{}{EXTENSION}",
        clock::local_time().strftime(NAME_FORMAT)
    )
}

/// Removes the oldest automatic replays, so that one more fits.
pub(crate) fn make_room() -> Result<()> {
    let mut automatic = stored()?;
    automatic.retain(|entry| !is_kept(entry));
    automatic.reverse();
    storage::prune(
        &automatic,
        MAX_AUTOMATIC_REPLAYS - 1,
        storage::REPLAY_BUDGET_BYTES,
    )
}
