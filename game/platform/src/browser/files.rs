//! A page has no files by path, and nothing in it names one.

use std::path::Path;

use anyhow::{Result, bail};

pub fn read_text_if_present(path: &Path, _max_bytes: usize) -> Result<Option<String>> {
    bail!("a browser cannot read {}", path.display())
}

pub fn write_atomically(path: &Path, _contents: impl AsRef<[u8]>) -> Result<()> {
    bail!("a browser cannot write {}", path.display())
}

pub fn append(path: &Path, text: &str) -> Result<()> {
    write_atomically(path, text)
}

pub fn exclusively<T>(path: &Path, _work: impl FnOnce() -> Result<T>) -> Result<T> {
    bail!("a browser cannot lock {}", path.display())
}
