//! Keeps the screen on, by way of `assets/web/awake.js`.

use super::bridge;

/// The screen stays on while this lives.
pub struct Awake(());

impl Awake {
    pub fn begin() -> Self {
        bridge::keep_awake(true);
        Self(())
    }
}

impl Drop for Awake {
    fn drop(&mut self) {
        bridge::keep_awake(false);
    }
}
