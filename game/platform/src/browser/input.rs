//! The page's own key events, which `assets/web/keyboard.js` gathers.

use super::bridge;
use crate::input::{KeyEvent, Place};

/// What miniquad reports for one notch of the wheel.
pub const WHEEL_NOTCH: f32 = 100.0;
/// No page can stop Ctrl+W from closing it.
pub const CTRL_IS_FREE: bool = false;
/// Whether the focus may go and come straight back while the player stays.
pub const FOCUS_FLICKERS: bool = false;

/// Whether a finger is the main pointer.
pub fn is_touch_screen() -> bool {
    bridge::is_touch_screen()
}

/// Says whether the browser's Back is the game's, as [`KeyEvent::Back`], or leaves the page.
pub fn catch_back(wanted: bool) {
    bridge::catch_back(wanted);
}

pub struct Keyboard;

impl Keyboard {
    pub fn open() -> Option<Self> {
        Some(Self)
    }

    /// Says where text is being typed, in window pixels, or that none is.
    pub fn expect_text(&mut self, at: Option<[f32; 2]>) {
        let [x, y] = at.unwrap_or_default();
        bridge::expect_text(at.is_some(), x, y);
    }

    pub fn poll(&mut self, _stirred: bool) -> Vec<KeyEvent> {
        let events = bridge::take_key_events();
        let parse = |event: &String| serde_json::from_str(event).ok();
        events.iter().filter_map(parse).collect()
    }

    /// Here keys always went by their place, but miniquad called the backquote an apostrophe.
    pub fn first_layout(&self) -> Vec<Place> {
        vec![Place {
            code: "Backquote".to_owned(),
            letter: Some('\''),
        }]
    }
}
