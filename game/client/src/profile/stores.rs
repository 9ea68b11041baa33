//! What a profile holds, and how each kind of item merges.

use anyhow::{Error, Result, bail};
use bulwark_platform::storage;

use super::KeySettings;
use crate::online::{lasting, recent, standings, token};
use crate::tron::store as tron;
use crate::{arenas, campaign, languages, practice, record, replay_store, settings};

#[derive(Clone, Copy)]
pub enum Place {
    File(&'static str),
    /// With the extension of its items.
    Folder(&'static str, &'static str),
}

/// Gives all of both texts, and the same again for a second merge. In a folder, two sound items
/// that cannot be merged are different things.
type Merge = fn(ours: &str, theirs: &str) -> Result<String>;

pub struct Store {
    pub place: Place,
    pub max_bytes: usize,
    pub merge: Merge,
}

const REPLAYS: &str = "replays";

/// The servers that this machine has run are not among them: another would start its own in their place.
#[rustfmt::skip]
pub fn all<Keys: KeySettings>() -> Vec<Store> {
    use Place::{File, Folder};
    let store = |place, max_bytes, merge: Merge| Store { place, max_bytes, merge };
    vec![
        store(File(settings::NAME), settings::MAX_BYTES, merge_settings::<Keys>),
        store(File(campaign::NAME), campaign::MAX_BYTES, campaign::merge),
        store(File(practice::NAME), practice::MAX_BYTES, practice::merge),
        store(File(tron::STORED_NAME), tron::MAX_BYTES, tron::merge),
        store(Folder(record::FOLDER, ".json"), record::MAX_BYTES, record::merge),
        store(File(token::NAME), token::MAX_BYTES, token::merge),
        store(File(recent::NAME), recent::MAX_BYTES, recent::merge),
        store(Folder(lasting::FOLDER, ".json"), lasting::MAX_BYTES, lasting::merge),
        store(Folder(standings::FOLDER, ".jsonl"), standings::MAX_BYTES, standings::merge),
        store(Folder(arenas::FOLDER, ".toml"), arenas::MAX_BYTES, arenas::merge),
        store(Folder(languages::FOLDER, ".ftl"), languages::MAX_BYTES, merge_texts),
        store(Folder(REPLAYS, ".replay"), super::MAX_BYTES, merge_texts),
    ]
}

impl Store {
    /// The items to export.
    pub fn names(&self) -> Result<Vec<String>> {
        let (folder, extension) = match self.place {
            Place::File(name) => return Ok(vec![name.to_owned()]),
            Place::Folder(folder, extension) => (folder, extension),
        };
        let mut entries = storage::list(folder)?;
        // An automatic replay would push out one of the other machine's own.
        entries.retain(|entry| folder != REPLAYS || replay_store::is_kept(entry));
        let names = entries.into_iter().map(|entry| entry.name);
        Ok(names.filter(|name| name.ends_with(extension)).collect())
    }

    /// An imported item's own name, and then those for when other things have it.
    pub fn names_for(&self, name: &str) -> impl Iterator<Item = String> {
        let extension = match self.place {
            Place::File(_) => "",
            Place::Folder(_, extension) => extension,
        };
        let stem = name.strip_suffix(extension).unwrap_or(name);
        (0..).map(move |number| match number {
            0 => format!("{stem}{extension}"),
            1 => format!("{stem}-imported{extension}"),
            _ => format!("{stem}-imported-{number}{extension}"),
        })
    }
}

fn merge_settings<Keys: KeySettings>(ours: &str, theirs: &str) -> Result<String> {
    let mut merged = settings::parse::<Keys>(ours).map_err(Error::msg)?;
    merged.import(theirs).map_err(Error::msg)?;
    merged.export()
}

/// A replay or a translation grows, so one may be the start of the other.
fn merge_texts(ours: &str, theirs: &str) -> Result<String> {
    match (ours.starts_with(theirs), theirs.starts_with(ours)) {
        (true, _) => Ok(ours.to_owned()),
        (_, true) => Ok(theirs.to_owned()),
        _ => bail!("they differ"),
    }
}
