//! The system's languages, and those that are built into the program.

use std::task::Poll;

use anyhow::{Context, Result};
use bulwark_words::{built_in_source, text};

pub use bulwark_words::built_in_tags as tags;

/// The player's languages, best first.
pub fn wishes() -> Vec<String> {
    // `LC_ALL=C` overrides `LANG`, and asks for no translation.
    let is_language = |name: &String| !["C", "POSIX"].contains(&name.as_str());
    sys_locale::get_locales().take_while(is_language).collect()
}

/// Enough of a language's messages to name it.
pub fn names(tag: &str) -> String {
    bulwark_words::lines_starting(&built_in_source(tag).unwrap_or_default(), "language-name")
}

/// All of a language's messages.
pub fn source(tag: &str) -> Poll<Result<String>> {
    let source = built_in_source(tag).map(String::from);
    Poll::Ready(source.context(text!("language-unknown", tag)))
}

/// Says which language the game is in now.
pub fn show(tag: &str) {
    super::lettering::prefer_forms_of(tag);
}

/// A desktop has no address to ask in.
pub fn forget_asked() {}
