//! Screen readers, through the elements that `assets/web/reader.js` lays over the canvas.

use super::bridge;
use super::window::Window;
use crate::reader::{Page, Request};

pub struct ScreenReader {
    shown: Page,
}

impl ScreenReader {
    pub fn attach(_window: &Window) -> Self {
        Self {
            shown: Page::default(),
        }
    }

    /// A browser keeps that from the page.
    pub fn is_listening(&self) -> bool {
        true
    }

    /// The oldest request that waits, with its item's id.
    pub fn take_request(&mut self) -> Option<(u32, Request)> {
        serde_json::from_str(&bridge::take_reader_request()?).ok()
    }

    /// Cheap if nothing has changed.
    pub fn show(&mut self, _window: &Window, _has_focus: bool, page: Page) {
        if page != self.shown {
            bridge::show_to_reader(&serde_json::to_string(&page).unwrap_or_default());
            self.shown = page;
        }
    }
}
