//! Gamepads, which may be plugged in and out at any time.
//!
//! [`Gamepads::poll`] gives each [`Change`] with its pad's id. A system hands an id out again, and
//! not always to the same pad.

use serde::Deserialize;

pub use crate::target::gamepads::Gamepads;

/// What a gamepad's buttons mean here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum PadButton {
    Left,
    Right,
    Up,
    Down,
    /// The bottom face button.
    Accept,
    /// The right face button.
    Cancel,
    /// A shoulder button or trigger.
    Shoulder,
    Start,
}

#[derive(Clone, Debug, Deserialize)]
pub enum Change {
    /// With the name of its model.
    Plugged(String),
    Unplugged,
    /// With whether it is down.
    Button(PadButton, bool),
    /// The left stick's tilt to the right (axis 0) or downward (axis 1), from -1 to 1.
    Stick(usize, f32),
}
