//! Typing through the page, which has a phone's keyboard and the system's paste.

use super::page;

/// A text input over the game. Dropping it closes it.
pub struct TextBox {
    max_chars: usize,
}

impl TextBox {
    pub fn open(label: &str, text: &str, max_chars: usize) -> Self {
        page::open_text_box(label, text, max_chars);
        Self { max_chars }
    }

    /// What it holds now.
    pub fn text(&self) -> String {
        page::text_box_text()
            .chars()
            .filter(|letter| !letter.is_control())
            .take(self.max_chars)
            .collect()
    }

    /// Once the player has closed it: whether with Enter.
    pub fn outcome(&self) -> Option<bool> {
        page::text_box_outcome()
    }
}

impl Drop for TextBox {
    fn drop(&mut self) {
        page::close_text_box();
    }
}
