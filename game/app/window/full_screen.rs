//! Keeps the full-screen setting and the window in step, whichever of them changes.

use bulwark_platform::window::Window;
use macroquad::window::set_fullscreen;

/// The time that a window manager or a browser gets to do as it was asked.
const SETTLING_SECONDS: f32 = 1.5;
const CHECK_SECONDS: f32 = 0.3;

#[derive(Default)]
pub struct FullScreen {
    is_on: bool,
    seconds_to_check: f32,
}

impl FullScreen {
    pub fn follow(&mut self, window: &mut Window, setting: &mut bool, seconds: f32) {
        self.seconds_to_check -= seconds;
        if *setting != self.is_on {
            window.set_full_screen(*setting, set_fullscreen);
            self.seconds_to_check = SETTLING_SECONDS;
        } else if self.seconds_to_check <= 0.0 {
            *setting = window.is_full_screen().unwrap_or(*setting);
            self.seconds_to_check = CHECK_SECONDS;
        }
        self.is_on = *setting;
    }
}
