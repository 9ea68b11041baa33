//! Embeds the languages in a release. A page holds English alone, and fetches the one in use.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const WORDS: &str = "assets/words";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=game/app/build.rs");
    let mut languages = Vec::new();
    // A debug build reads the source tree, and is not rebuilt when a message changes.
    if env::var("PROFILE").as_deref() != Ok("debug") {
        println!("cargo::rerun-if-changed={WORDS}");
        let is_page = env::var("CARGO_CFG_TARGET_FAMILY").as_deref() == Ok("wasm");
        for folder in list(WORDS.as_ref())?.iter().filter(|path| path.is_dir()) {
            let tag = folder.file_name().unwrap_or_default().display().to_string();
            if tag == "en" || !is_page {
                languages.push((tag, messages(folder, !is_page)?));
            }
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("languages.rs"), format!("&{languages:?}"))
}

/// A language's files as one, with or without their comments for translators.
fn messages(folder: &Path, has_comments: bool) -> io::Result<String> {
    let mut messages = String::new();
    for file in list(folder)? {
        if file.extension().is_some_and(|ending| ending == "ftl") {
            let source = fs::read_to_string(file)?;
            let lines = source
                .lines()
                .filter(|line| has_comments || !line.starts_with('#'));
            messages.extend(lines.flat_map(|line| [line, "\n"]));
        }
    }
    Ok(messages)
}

fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
