//! The page around the game.

use anyhow::{Context, Result};
use bulwark_words::text;

use super::bridge;
pub use super::presence::Presence;
pub use super::text_box::TextBox;
use crate::storage;

/// The page's whole address.
pub fn address() -> Option<String> {
    Some(bridge::address())
}

/// Each value that the address gives to `name`.
pub fn parameter(name: &str) -> Vec<String> {
    bridge::parameter(name)
}

/// Covers the game with a message and a Reload button, and stops its frames.
pub fn show_failure(text: &str) {
    bridge::show_failure(text);
}

/// Hands a stored item to the browser's downloads.
pub fn download(name: &str) -> Result<()> {
    let text = storage::read(name, usize::MAX)?
        .context(text!("file-removed"))
        .with_context(|| text!("file-cannot-read", file = storage::describe(name)))?;
    storage::export(name, text.as_bytes()).map(drop)
}
