//! A browser leaves full screen on Escape, and may refuse it, without a word to miniquad.

use std::time::Duration;

use web_time::Instant;

use super::bridge;

pub struct Window;

impl Window {
    pub fn attach() -> Self {
        Self
    }

    pub fn update(&mut self, _mouse_held: bool) {}

    /// The page itself paints nothing while it is hidden.
    pub fn is_hidden(&self) -> bool {
        false
    }

    /// A page must not wait, so it leaves out the frames that follow, until there is input.
    pub fn idle(&self, _since: Instant, period: Duration) -> bool {
        bridge::set_frame_gap(period.as_millis() as u32);
        false
    }

    pub fn set_full_screen(&mut self, wanted: bool, usual_way: fn(bool)) {
        usual_way(wanted);
    }

    pub fn is_full_screen(&self) -> Option<bool> {
        Some(bridge::is_full_screen())
    }
}
