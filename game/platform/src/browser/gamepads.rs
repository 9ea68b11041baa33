//! Gamepads, as `assets/web/gamepads.js` reads them. gilrs would take a new pad for the last one at its index.

use super::bridge;
use crate::gamepads::Change;

pub struct Gamepads;

impl Gamepads {
    pub fn open() -> Self {
        Self
    }

    pub fn poll(&mut self) -> Vec<(usize, Change)> {
        serde_json::from_str(&bridge::take_pad_changes()).unwrap_or_default()
    }
}
