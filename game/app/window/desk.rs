//! What the window asks of the desk around it: frames, the pointer, and a screen that stays on.

use std::time::Duration;

use bulwark_kit::input::Devices;
use bulwark_platform::ABILITIES;
use bulwark_platform::awake::Awake;
use bulwark_platform::window::Window;
use web_time::Instant;

use super::pace::{Activity, Pace};

const HIDDEN_CHECK_SECONDS: f32 = 0.3;
/// No system counts a gamepad as use. After this long without, the system's own timer starts.
const PAD_KEEPS_AWAKE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Desk {
    /// What this frame shows.
    pub activity: Activity,
    /// Whether the mouse has a shield in this frame.
    pub mouse_steers: bool,
    pub pace: Pace,
    is_hidden: bool,
    seconds_to_check: f32,
    /// Whoever works the menus with keys or a pad, and leaves the mouse alone, keeps a free pointer.
    mouse_in_hand: bool,
    pad_used_at: Option<Instant>,
    awake: Option<Awake>,
}

impl Desk {
    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    /// Waits, if the last frame was idle and there is no input. It began at `since`, `seconds` after the one before.
    pub fn begin_frame(
        &mut self,
        window: &Window,
        devices: &Devices,
        since: Instant,
        seconds: f32,
    ) {
        if devices.are_in_use() {
            self.pace.wake();
        }
        let activity = std::mem::take(&mut self.activity);
        if window.idle(since, self.pace.period(activity, self.is_hidden, seconds)) {
            self.pace.wake();
        }
        self.seconds_to_check -= seconds;
        if self.is_hidden || self.seconds_to_check <= 0.0 {
            (self.is_hidden, self.seconds_to_check) = (window.is_hidden(), HIDDEN_CHECK_SECONDS);
        }
    }

    pub fn end_frame(&mut self, devices: &Devices) {
        let has_pad = devices.pads.iter().any(|pad| pad.is_in_use());
        self.confine_pointer(devices, has_pad);
        if has_pad {
            self.pad_used_at = Some(Instant::now());
        }
        self.pad_used_at
            .take_if(|at| at.elapsed() > PAD_KEEPS_AWAKE);
        let is_watched = self.activity == Activity::Match || self.pad_used_at.is_some();
        let wanted = is_watched && !self.is_hidden;
        if wanted != self.awake.is_some() {
            self.awake = wanted.then(Awake::begin);
        }
    }

    fn confine_pointer(&mut self, devices: &Devices, has_pad: bool) {
        let steers = std::mem::take(&mut self.mouse_steers);
        if devices.mouse_moved || devices.mouse_button.pressed {
            self.mouse_in_hand = true;
        } else if !steers && (has_pad || !devices.presses.is_empty()) {
            self.mouse_in_hand = false;
        }
        let is_in_front = !(devices.unfocused || self.is_hidden);
        if steers && self.mouse_in_hand && is_in_front && ABILITIES.confine_pointer {
            // macroquad lets go before every frame. Its own grab would swap the pointer's place for raw motion.
            macroquad::miniquad::window::set_cursor_grab(true);
        }
    }
}
