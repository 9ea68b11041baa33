//! The browser's languages, and those that `assets/web/words.js` downloads when they are wanted.

use std::task::Poll;

use anyhow::{Result, anyhow};
use bulwark_words::text;

use super::bridge;

/// The languages that the game comes with.
pub fn tags() -> Vec<String> {
    bridge::language_tags()
}

/// The player's languages, best first.
pub fn wishes() -> Vec<String> {
    bridge::wished_languages()
}

/// Enough of a language's messages to name it.
pub fn names(tag: &str) -> String {
    bridge::language_names(tag)
}

/// All of a language's messages. The first call starts their download.
pub fn source(tag: &str) -> Poll<Result<String>> {
    match bridge::language_source(tag) {
        Ok(source) => source.map_or(Poll::Pending, |source| Poll::Ready(Ok(source))),
        Err(_) => Poll::Ready(Err(anyhow!(text!("language-not-downloaded")))),
    }
}

/// Says which language the game is in now.
pub fn show(tag: &str) {
    bridge::show_language(tag);
}

/// Takes `lang=` out of the address, so that a reload keeps the player's own choice.
pub fn forget_asked() {
    bridge::forget_asked_language();
}
