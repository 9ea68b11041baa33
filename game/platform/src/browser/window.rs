//! A browser leaves full screen on Escape, and may refuse it, without a word to miniquad.

use super::bridge;

pub struct Window;

impl Window {
    pub fn attach() -> Self {
        Self
    }

    pub fn update(&mut self, _mouse_held: bool) {}

    pub fn set_full_screen(&mut self, wanted: bool, usual_way: fn(bool)) {
        usual_way(wanted);
    }

    pub fn is_full_screen(&self) -> Option<bool> {
        Some(bridge::is_full_screen())
    }
}
