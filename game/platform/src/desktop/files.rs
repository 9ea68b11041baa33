//! Reading and writing files by path, with errors that name the file.

use std::fs::{File, OpenOptions};
use std::io::{ErrorKind, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// A text file of at most `max_bytes`, without the byte order mark that some editors add.
pub fn read_text(path: &Path, max_bytes: usize) -> Result<String> {
    let read = || -> Result<String> {
        let mut bytes = Vec::new();
        File::open(path)?
            .take(max_bytes as u64 + 1)
            .read_to_end(&mut bytes)?;
        ensure!(
            bytes.len() <= max_bytes,
            "it is larger than the limit of {max_bytes} bytes"
        );
        let text = String::from_utf8(bytes).context("it is not UTF-8 text")?;
        Ok(text.trim_start_matches('\u{feff}').to_owned())
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// The same, or `None` if there is no such file.
pub fn read_text_if_present(path: &Path, max_bytes: usize) -> Result<Option<String>> {
    path.exists()
        .then(|| read_text(path, max_bytes))
        .transpose()
}

/// Replaces a file in one step, so that a crash leaves either the old one or the new.
pub fn write_atomically(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let write = || -> Result<()> {
        draft_beside(path, contents.as_ref())?.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Writes a file in one step, unless it exists. Of two processes that try at once, one wins.
pub fn create_atomically(path: &Path, contents: &str) -> Result<()> {
    let create = || match draft_beside(path, contents.as_bytes())?.persist_noclobber(path) {
        Err(refusal) if refusal.error.kind() != ErrorKind::AlreadyExists => Err(refusal.into()),
        _ => anyhow::Ok(()),
    };
    create().with_context(|| format!("cannot write {}", path.display()))
}

fn draft_beside(path: &Path, contents: &[u8]) -> Result<NamedTempFile> {
    let path = std::path::absolute(path)?;
    ensure!(
        path.is_file() || !path.exists(),
        "it is not an ordinary file"
    );
    let folder = path
        .parent()
        .filter(|folder| folder.is_dir())
        .context("its folder does not exist")?;
    // `make_in` gives the usual permissions, where a temporary file would be private.
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    draft.write_all(contents)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Adds to the end of a file that exists.
pub fn append(path: &Path, text: &str) -> Result<()> {
    OpenOptions::new()
        .append(true)
        .open(path)
        .and_then(|mut file| file.write_all(text.as_bytes()))
        .with_context(|| format!("cannot write {}", path.display()))
}
