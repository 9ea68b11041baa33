//! A desktop has no page around the game, so all of this is empty.

use anyhow::{Result, bail};

use crate::storage;

pub fn address() -> Option<String> {
    None
}

pub fn parameter(_name: &str) -> Vec<String> {
    Vec::new()
}

pub fn download(name: &str) -> Result<()> {
    bail!("it is in {} already", storage::describe(name))
}

pub struct Presence;

impl Presence {
    /// There is no address bar to put a link in, so `link` is not called.
    pub fn begin(_link: impl FnOnce(&str) -> String) -> Self {
        Self
    }

    pub fn show(&self, _link: impl FnOnce(&str) -> String) {}

    pub fn forget_room(&mut self) {}
}

/// None can be opened.
pub enum TextBox {}

impl TextBox {
    pub fn expect_at(_fields: &[[f32; 4]]) {}

    pub fn open(_label: &str, _text: &str, _max_chars: usize) -> Option<Self> {
        None
    }

    pub fn text(&self) -> String {
        match *self {}
    }

    pub fn outcome(&self) -> Option<bool> {
        match *self {}
    }

    pub fn was_cancelled(&self) -> bool {
        match *self {}
    }
}
