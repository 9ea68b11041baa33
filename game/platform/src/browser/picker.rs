//! Finding a file that the player wants to open, by way of `assets/web/picker.js`.

use std::path::PathBuf;

use super::bridge;

/// A browser opens it only just after a click or key.
pub fn open_dialog(extension: &str, max_bytes: usize) {
    bridge::choose_file(extension, max_bytes);
}

/// Once a file has been chosen, its text, or nothing if it is too large or cannot be read.
pub fn take_chosen() -> Option<Option<String>> {
    bridge::has_chosen_file().then(bridge::take_chosen_file)
}

pub fn nearby(_start: &str, _end: &str) -> Vec<PathBuf> {
    Vec::new()
}

pub fn typed_path(text: &str) -> PathBuf {
    text.into()
}
