//! All that a player keeps, as one file that another desktop or browser can take in.

mod stores;

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use bulwark_platform::{clock, storage};
use bulwark_words::text;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use self::stores::{Place, Store};
use crate::clean_text;
use crate::format::Header;

pub const NAME_START: &str = "bulwark-profile";
pub const EXTENSION: &str = ".json";
pub const MAX_BYTES: usize = 256 << 20;
const MAX_FILES: usize = 10_000;
const MAX_NAME_BYTES: usize = 200;
/// How many different things of one name an import can put side by side.
const MAX_NAMESAKES: usize = 99;
const FORMAT: &str = "bulwark-profile";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: String,
    version: u32,
    /// The text of each stored item, by its name.
    files: BTreeMap<String, String>,
}

/// The settings' key bindings, which only a window can name.
pub trait KeySettings: Clone + Default + PartialEq + Serialize + DeserializeOwned {}

impl<Keys: Clone + Default + PartialEq + Serialize + DeserializeOwned> KeySettings for Keys {}

/// What an import did.
#[derive(Default)]
pub struct Imported {
    /// How many items it added or added to.
    pub changed: usize,
    /// Why some were left out. What this machine has of those is as it was.
    pub problems: Vec<anyhow::Error>,
}

/// A name for a profile that is exported now.
pub fn file_name() -> String {
    let now = clock::local_time();
    format!(
        "{NAME_START}-{}{EXTENSION}",
        now.strftime("%Y-%m-%d_%H-%M-%S")
    )
}

/// The profile's text, which holds this machine's key, and why any items were left out.
pub fn export<Keys: KeySettings>() -> Result<(String, Vec<anyhow::Error>)> {
    let (mut files, mut problems) = (BTreeMap::new(), Vec::new());
    for store in stores::all::<Keys>() {
        for name in store.names()? {
            match storage::read(&name, store.max_bytes) {
                Ok(text) => files.extend(text.map(|text| (name, text))),
                Err(cause) => problems.push(cause.context(text!("profile-left-out", file = name))),
            }
        }
    }
    let count = files.len();
    let file = File {
        format: FORMAT.into(),
        version: VERSION,
        files,
    };
    let text = serde_json::to_string_pretty(&file)? + "\n";
    let fits = text.len() <= MAX_BYTES && count <= MAX_FILES;
    ensure!(fits, text!("profile-too-large"));
    Ok((text, problems))
}

/// Merges a profile into what is stored here.
pub fn import<Keys: KeySettings>(text: &str) -> Result<Imported> {
    let files = parse(text).context(text!("profile-not-one"))?;
    let (stores, mut imported) = (stores::all::<Keys>(), Imported::default());
    for (name, theirs) in files {
        let taken = find(&stores, &name).and_then(|(store, name)| take(store, &name, &theirs));
        let file = clean_text::line(&name, MAX_NAME_BYTES);
        match taken.context(text!("profile-left-out", file)) {
            Ok(is_changed) => imported.changed += usize::from(is_changed),
            Err(problem) => imported.problems.push(problem),
        }
    }
    Ok(imported)
}

fn parse(text: &str) -> Result<BTreeMap<String, String>> {
    let text = text.trim_start_matches('\u{feff}');
    Header::new(FORMAT, VERSION).check(text)?;
    let File { files, .. } = serde_json::from_str(text)?;
    ensure!(files.len() <= MAX_FILES, text!("profile-too-large"));
    Ok(files)
}

/// The store of an item, and a name for it that every system allows and that stays in its folder.
fn find<'a>(stores: &'a [Store], name: &str) -> Result<(&'a Store, String)> {
    let is_own = |store: &&Store| match store.place {
        Place::File(own) => name == own,
        Place::Folder(folder, extension) => name.split_once('/').is_some_and(|(first, file)| {
            first == folder && file.ends_with(extension) && !file.contains('/')
        }),
    };
    let store = stores.iter().find(is_own);
    let store =
        (store.filter(|_| name.len() <= MAX_NAME_BYTES)).context(text!("profile-unknown"))?;
    let is_barred = |letter: char| letter.is_control() || r#"\:*?"<>|"#.contains(letter);
    Ok((store, name.replace(is_barred, "_")))
}

/// Says whether anything changed.
fn take(store: &Store, name: &str, theirs: &str) -> Result<bool> {
    let alone = (store.merge)(theirs, theirs)?;
    for name in store.names_for(name).take(MAX_NAMESAKES) {
        let merged = storage::exclusively(&name, || merge_into(store, &name, theirs, &alone))?;
        if let Some(is_changed) = merged {
            return Ok(is_changed);
        }
    }
    bail!(text!("profile-namesakes"))
}

/// `None` if another thing has that name here.
fn merge_into(store: &Store, name: &str, theirs: &str, alone: &str) -> Result<Option<bool>> {
    let merged = match storage::read(name, store.max_bytes)? {
        None => alone.to_owned(),
        Some(ours) => {
            let damaged = || text!("record-cannot-use", file = storage::describe(name));
            let before = (store.merge)(&ours, &ours).with_context(damaged)?;
            match (store.merge)(&ours, theirs) {
                Ok(merged) if merged == before => return Ok(Some(false)),
                Err(_) if matches!(store.place, Place::Folder(..)) => return Ok(None),
                merged => merged?,
            }
        }
    };
    ensure!(merged.len() <= store.max_bytes, text!("profile-over-limit"));
    storage::write(name, &merged).map(|()| Some(true))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_leads_out_of_its_store() {
        let stores = stores::all::<()>();
        let found = |name: &str| find(&stores, name).ok().map(|(_, name)| name);
        for name in ["tron.json", "record/2026-12.json", "replays/Финал.replay"] {
            assert_eq!(found(name).as_deref(), Some(name));
        }
        let tamed = found(r"replays/..\..\c:a.replay");
        assert_eq!(tamed.as_deref(), Some("replays/.._.._c_a.replay"));
        let long = format!("record/{}.json", "a".repeat(MAX_NAME_BYTES));
        for name in [
            "../tron.json",
            "/record/a.json",
            "record/../a.json",
            "record/..",
            "logs/a.json",
            &long,
        ] {
            assert_eq!(found(name), None, "{name}");
        }
    }
}
