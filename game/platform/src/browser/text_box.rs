//! Typing through the page, which has a phone's keyboard and the system's paste.

use super::bridge;

/// A text input over the game. Dropping it closes it.
pub struct TextBox {
    max_chars: usize,
}

impl TextBox {
    /// Says where a tap will open one: left, top, width and height of each field.
    pub fn expect_at(fields: &[[f32; 4]]) {
        bridge::place_fields(fields.as_flattened());
    }

    pub fn open(label: &str, text: &str, max_chars: usize) -> Option<Self> {
        bridge::open_text_box(label, text, max_chars);
        Some(Self { max_chars })
    }

    /// What it holds now.
    pub fn text(&self) -> String {
        bridge::text_box_text()
            .chars()
            .filter(|letter| !letter.is_control())
            .take(self.max_chars)
            .collect()
    }

    /// Once the player has closed it: whether with Enter.
    pub fn outcome(&self) -> Option<bool> {
        bridge::text_box_outcome()
    }

    /// Whether the player has closed it by going back.
    pub fn was_cancelled(&self) -> bool {
        bridge::text_box_was_cancelled()
    }
}

impl Drop for TextBox {
    fn drop(&mut self) {
        bridge::close_text_box();
    }
}
