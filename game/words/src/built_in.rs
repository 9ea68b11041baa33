//! The languages that come with the game.
//!
//! A release embeds them. A debug build reads the source tree, so that editing a message rebuilds
//! nothing and every crate's tests have English.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const SOURCE_TREE: Option<&str> = if cfg!(debug_assertions) {
    Some(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/words"))
} else {
    None
};

static EMBEDDED: OnceLock<&[(&str, &str)]> = OnceLock::new();

/// Supplies each language's tag and Fluent source. Call it before any text is read.
pub fn install(languages: &'static [(&'static str, &'static str)]) {
    if !languages.is_empty() {
        EMBEDDED.get_or_init(|| languages);
    }
}

/// The tags of the languages that this program holds.
pub fn built_in_tags() -> Vec<String> {
    if let Some(languages) = EMBEDDED.get() {
        return languages.iter().map(|(tag, _)| (*tag).into()).collect();
    }
    let folders = SOURCE_TREE.into_iter().flat_map(|root| list(root.as_ref()));
    let folders = folders.filter(|path| path.is_dir());
    folders
        .filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()))
        .collect()
}

/// All of a language's files as one.
pub fn built_in_source(tag: &str) -> Option<Cow<'static, str>> {
    if let Some(languages) = EMBEDDED.get() {
        let found = languages.iter().find(|(known, _)| *known == tag);
        return found.map(|(_, source)| (*source).into());
    }
    let files = list(&Path::new(SOURCE_TREE?).join(tag)).into_iter();
    let files = files.filter(|path| path.extension().is_some_and(|ending| ending == "ftl"));
    let sources: Vec<_> = files.flat_map(fs::read_to_string).collect();
    (!sources.is_empty()).then(|| sources.join("\n").into())
}

/// The one-line messages in `source` whose ids start with `prefix`, which spares parsing the rest.
pub fn lines_starting(source: &str, prefix: &str) -> String {
    let lines = source.lines().filter(|line| line.starts_with(prefix));
    lines.flat_map(|line| [line, "\n"]).collect()
}

fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
