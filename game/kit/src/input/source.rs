//! Where the devices' events come from: the window, and the platform.

use bulwark_platform::gamepads::Gamepads;
use bulwark_platform::input::Keyboard;
use macroquad::input::{simulate_mouse_with_touch, utils::register_input_subscriber};

use macroquad::miniquad::window::{set_ime_enabled, set_ime_position};
use macroquad::window::screen_dpi_scale;

use super::pad_slots::PadSlots;
use super::{Devices, Key};

pub struct InputSource {
    subscriber: usize,
    /// Where there is one, it replaces miniquad's key events.
    keyboard: Option<Keyboard>,
    /// What Windows' input method was last told. While that is on, it takes W, A, S and D.
    expects_text: bool,
    gamepads: Gamepads,
    pad_slots: PadSlots,
}

impl InputSource {
    /// Needs the window to be open.
    pub fn open() -> Self {
        simulate_mouse_with_touch(false);
        Self {
            subscriber: register_input_subscriber(),
            keyboard: Keyboard::open(),
            expects_text: true,
            gamepads: Gamepads::open(),
            pad_slots: PadSlots::default(),
        }
    }

    /// The keys that version 1 of the settings named by a letter, each with that letter.
    pub fn first_layout(&self) -> Vec<(Key, char)> {
        let places = self.keyboard.iter().flat_map(Keyboard::first_layout);
        places
            .filter_map(|place| Some((Key::at(&place), place.letter?)))
            .collect()
    }

    /// Gives `devices` what has happened since the last frame.
    pub fn poll(&mut self, devices: &mut Devices) {
        let caret = devices.caret;
        devices.poll(self.subscriber, self.keyboard.is_none());
        if let Some(keyboard) = &mut self.keyboard {
            keyboard.expect_text(caret.map(Into::into));
            for event in keyboard.poll(devices.stirred) {
                devices.hear(event);
            }
        } else if std::mem::replace(&mut self.expects_text, caret.is_some()) != caret.is_some() {
            set_ime_enabled(caret.is_some());
            let at = caret.unwrap_or_default() * screen_dpi_scale();
            set_ime_position(at.x as i32, at.y as i32);
        }
        devices.clipboard.poll(&mut devices.strokes);
        for (id, change) in self.gamepads.poll() {
            self.pad_slots.hear(id, change, devices);
        }
        self.pad_slots.choose_sticks(devices);
    }
}
