//! One player's shield control: devices are read each frame, and an input is made each tick.

use std::ops::Range;

use bulwark_client::tap::TapToCatch;
use bulwark_kit::input::{Button, Devices, Key, PadButton};
use bulwark_sim::{Input, State};
use macroquad::math::{Rect, Vec2};

use super::bindings::{Action, KeySet};

/// A key starts the shield at this share of its speed, so that a tap is a fine adjustment.
const STARTING_SPEED: f32 = 0.4;
const TICKS_TO_FULL_SPEED: f32 = 10.0;
/// The shortest push that a key gives, however briefly it was down.
const TAP_TICKS: u8 = 4;
/// A drag moves the shield further than the finger, since a rail on a phone is short and a thumb shorter.
const DRAG_GAIN: f32 = 1.25;
/// A finger that lifts before it has travelled this many pixels has tapped.
const TAP_PIXELS: f32 = 12.0;

/// The ends of a rail in window pixels, from position 0 to position 1.
#[derive(Clone, Copy, Debug)]
pub struct Rail {
    pub from: Vec2,
    pub to: Vec2,
}

impl Rail {
    /// How much of the rail a movement on the screen covers.
    fn share(self, movement: Vec2) -> f32 {
        let along = self.to - self.from;
        movement.dot(along) / along.length_squared().max(1.0)
    }

    /// A push along either axis of the screen counts in full, though the rail is a diagonal.
    fn throttle(self, push: Vec2) -> f32 {
        push.dot((self.to - self.from).signum()).clamp(-1.0, 1.0)
    }
}

/// The devices that one player holds.
pub struct PlayerDevices<'a> {
    pub keys: &'a [KeySet],
    pub pads: Range<usize>,
    pub mouse: bool,
    /// Whether this player taps to catch and to throw.
    pub taps: bool,
    /// Fingers that come down here are this player's.
    pub touch_area: Rect,
    pub catch_button: Option<Rect>,
    /// The buttons for the menu and the chat.
    pub other_buttons: &'a [Rect],
}

impl PlayerDevices<'_> {
    fn is_for_play(&self, press: Vec2) -> bool {
        !self.other_buttons.iter().any(|rect| rect.contains(press))
    }
}

pub struct Steering {
    /// Where the player wants the shield, from 0 to 1.
    target: f32,
    /// Rails a tick at full push.
    speed: f32,
    key_throttle: f32,
    pad_throttle: f32,
    tap: (f32, u8),
    /// The direction of the keys at the last tick, and for how many ticks it has lasted.
    run: (f32, f32),
    /// Edges wait here until a tick has passed them on.
    catch: Button,
    sent_button: bool,
    /// The button is kept down for the player, who held a ball as the match was paused.
    gripping: bool,
    dragging: Option<u64>,
    /// How far the dragging finger has travelled, in pixels.
    dragged: f32,
    tap_to_catch: Option<TapToCatch>,
}

impl Steering {
    pub fn new(rails_per_tick: f32) -> Self {
        Self {
            target: 0.5,
            speed: rails_per_tick,
            key_throttle: 0.0,
            pad_throttle: 0.0,
            tap: (0.0, 0),
            run: (0.0, 0.0),
            catch: Button::default(),
            sent_button: false,
            gripping: false,
            dragging: None,
            dragged: 0.0,
            tap_to_catch: None,
        }
    }

    pub fn set_speed(&mut self, rails_per_tick: f32) {
        self.speed = rails_per_tick;
    }

    /// Takes in one frame's input.
    pub fn observe(&mut self, devices: &Devices, own: &PlayerDevices, rail: Rail) {
        self.tap_to_catch = own.taps.then(|| self.tap_to_catch.unwrap_or_default());
        // Of two keys the newer wins, so rolling from one to the other never stalls the shield.
        let newest = |keys: &[Key]| {
            let push = |key| own.keys.iter().find_map(|set| set.action(key)?.push());
            keys.iter()
                .rev()
                .find_map(|key| push(*key))
                .map(|push| rail.throttle(push))
        };
        self.key_throttle = newest(&devices.held).unwrap_or(0.0);
        if let Some(throttle) = newest(&devices.presses) {
            self.tap = (throttle, TAP_TICKS);
        }
        let pads = &devices.pads[own.pads.clone()];
        self.pad_throttle = rail.throttle(pads.iter().map(|pad| pad.push()).sum());

        let mut buttons: Vec<Button> = own
            .keys
            .iter()
            .map(|set| devices.key(set.key(Action::Catch)))
            .collect();
        for pad in pads {
            buttons
                .extend([PadButton::Accept, PadButton::Shoulder].map(|button| pad.button(button)));
        }
        if own.mouse {
            buttons.extend(
                own.is_for_play(devices.mouse_start)
                    .then_some(devices.mouse_button),
            );
            if devices.mouse_moved {
                self.target = rail.share(devices.mouse - rail.from);
            }
        }
        self.observe_fingers(devices, own, rail, &mut buttons);
        self.target = self.target.clamp(0.0, 1.0);

        let held_throughout = buttons.iter().any(|button| button.held && !button.pressed);
        self.catch.held = buttons.iter().any(|button| button.held);
        self.catch.pressed |= !held_throughout && buttons.iter().any(|button| button.pressed);
        self.catch.released |= !held_throughout && buttons.iter().any(|button| button.released);
        if self.gripping && (self.catch.held || self.catch.pressed) {
            (self.gripping, self.catch.pressed) = (false, false);
        }
    }

    /// One finger drags, wherever it is, so that it need not cover the shield. Any other catches.
    /// For a player who taps, a tap of the first does too.
    fn observe_fingers(
        &mut self,
        devices: &Devices,
        own: &PlayerDevices,
        rail: Rail,
        buttons: &mut Vec<Button>,
    ) {
        self.dragging = self
            .dragging
            .filter(|id| devices.fingers.iter().any(|finger| finger.id == *id));
        for finger in devices
            .fingers
            .iter()
            .filter(|finger| own.touch_area.contains(finger.start) && own.is_for_play(finger.start))
        {
            let on_button = own
                .catch_button
                .is_some_and(|button| button.contains(finger.start));
            if finger.contact.pressed && !on_button && self.dragging.is_none() {
                (self.dragging, self.dragged) = (Some(finger.id), 0.0);
            }
            if self.dragging == Some(finger.id) {
                self.target += rail.share(finger.moved) * DRAG_GAIN;
                self.dragged += finger.moved.length();
                if own.taps && finger.contact.released && self.dragged < TAP_PIXELS {
                    buttons.push(Button {
                        pressed: true,
                        ..finger.contact
                    });
                }
            } else {
                buttons.push(finger.contact);
            }
        }
    }

    /// Lets go of everything, as when a menu opens over a match that runs on.
    pub fn release(&mut self) {
        *self = Self {
            target: self.target,
            ..Self::new(self.speed)
        };
    }

    /// Like `release`, but a button that is down stays so until the player presses it and lets go.
    pub fn pause(&mut self) {
        let tap_to_catch = self.tap_to_catch;
        let was_down = self.sent_button && tap_to_catch.is_none();
        self.release();
        self.tap_to_catch = tap_to_catch;
        (self.sent_button, self.gripping) = (was_down, was_down);
    }

    /// Goes on from another hand: with the shield where it is, from 0 to 1, and a held ball kept as after a pause.
    pub fn take_over(&mut self, shield: f32, holds: bool) {
        (self.target, self.sent_button, self.gripping) = (shield, holds, holds);
    }

    /// Ends what `pause` began, once there is no ball to keep.
    pub fn drop_grip(&mut self) {
        self.gripping = false;
    }

    /// The input for the seat's next tick.
    pub fn input(&mut self, state: &State, seat: usize) -> Input {
        let mut input = self.tick();
        if let Some(tap) = &mut self.tap_to_catch {
            input.button = tap.button(input.button, state, seat);
        }
        input
    }

    fn tick(&mut self) -> Input {
        let tapped = if self.tap.1 > 0 { self.tap.0 } else { 0.0 };
        self.tap.1 = self.tap.1.saturating_sub(1);
        let direction = if self.key_throttle == 0.0 {
            tapped
        } else {
            self.key_throttle
        };
        self.run = (
            direction,
            if direction == self.run.0 {
                self.run.1 + 1.0
            } else {
                0.0
            },
        );
        let ramp =
            STARTING_SPEED + (1.0 - STARTING_SPEED) * (self.run.1 / TICKS_TO_FULL_SPEED).min(1.0);
        let throttle = (direction * ramp + self.pad_throttle).clamp(-1.0, 1.0);
        self.target = (self.target + throttle * self.speed).clamp(0.0, 1.0);

        let edge = if self.sent_button {
            &mut self.catch.released
        } else {
            &mut self.catch.pressed
        };
        self.sent_button = if std::mem::take(edge) {
            !self.sent_button
        } else {
            self.catch.forget_edges();
            self.catch.held || self.gripping
        };
        Input {
            target: (self.target * 10_000.0).round() as u16,
            button: self.sent_button,
        }
    }
}

#[cfg(test)]
#[path = "steering_tests.rs"]
mod tests;
