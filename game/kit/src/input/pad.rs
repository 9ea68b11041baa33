//! A gamepad's state, apart from the library that reads it.

use bulwark_platform::gamepads::{PadButton, PadKey};
use macroquad::math::{Vec2, vec2};

use super::devices::Button;

/// A stick nearer to its centre than this is at rest.
const DEAD_ZONE: f32 = 0.18;

#[derive(Clone, Copy, Debug, Default)]
pub struct Pad {
    pub connected: bool,
    /// The stick that steers, with y downward as on the screen.
    pub stick: Vec2,
    pub buttons: [Button; PadButton::COUNT],
    /// The first key that went down in this frame, whatever it means.
    pub pressed_key: Option<PadKey>,
}

impl Pad {
    pub fn button(&self, button: PadButton) -> Button {
        self.buttons[button as usize]
    }

    pub fn forget_edges(&mut self) {
        self.buttons.iter_mut().for_each(Button::forget_edges);
        self.pressed_key = None;
    }

    pub fn is_in_use(&self) -> bool {
        let is_down = |button: &Button| button.held || button.pressed;
        self.push() != Vec2::ZERO || self.pressed_key.is_some() || self.buttons.iter().any(is_down)
    }

    /// Where the d-pad, or else the stick, is pushed.
    pub fn push(&self) -> Vec2 {
        let down = |button| f32::from(self.button(button).held || self.button(button).pressed);
        let cross = vec2(
            down(PadButton::Right) - down(PadButton::Left),
            down(PadButton::Down) - down(PadButton::Up),
        );
        if cross != Vec2::ZERO {
            return cross;
        }
        let tilt = ((self.stick.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
        self.stick.normalize_or_zero() * tilt
    }
}
