//! Where the devices' events come from: the window, and the gamepad library.

use macroquad::input::{simulate_mouse_with_touch, utils::register_input_subscriber};

use super::Devices;

pub struct InputSource {
    subscriber: usize,
    #[cfg(any(feature = "gamepads", not(target_os = "linux")))]
    gamepads: super::gamepads::Gamepads,
}

impl InputSource {
    /// Needs the window to be open.
    pub fn open() -> Self {
        simulate_mouse_with_touch(false);
        Self {
            subscriber: register_input_subscriber(),
            #[cfg(any(feature = "gamepads", not(target_os = "linux")))]
            gamepads: super::gamepads::Gamepads::open(),
        }
    }

    /// Gives `devices` what has happened since the last frame.
    pub fn poll(&mut self, devices: &mut Devices) {
        devices.poll(self.subscriber);
        #[cfg(any(feature = "gamepads", not(target_os = "linux")))]
        self.gamepads.poll(&mut devices.pads);
    }
}
