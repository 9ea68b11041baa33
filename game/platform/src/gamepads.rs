//! Gamepads, which may be plugged in and out at any time.
//!
//! [`Gamepads::poll`] gives each [`Change`] with its pad's id. A system hands an id out again, and
//! not always to the same pad.

use serde::{Deserialize, Serialize};

use crate::storage::by_name;
pub use crate::target::gamepads::Gamepads;

/// What a gamepad's buttons mean here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    Left,
    Right,
    Up,
    Down,
    /// Catches, and chooses in a menu. Usually the bottom face button.
    Accept,
    /// Usually the right face button.
    Cancel,
    Start,
    /// A spare shoulder button or trigger.
    Shoulder,
    /// A spare press on a stick, with which the hand that steers can choose in a menu.
    StickPress,
}

impl PadButton {
    pub const COUNT: usize = Self::StickPress as usize + 1;
    /// Those that each have one button of the player's choice.
    pub const BOUND: [Self; 7] = [
        Self::Left,
        Self::Right,
        Self::Up,
        Self::Down,
        Self::Accept,
        Self::Cancel,
        Self::Start,
    ];
}

/// A gamepad's button, by where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PadKey {
    Left,
    Right,
    Up,
    Down,
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Select,
    Start,
}

/// Which stick steers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stick {
    Either,
    Left,
    Right,
    Neither,
}

impl Stick {
    pub const ALL: [Self; 4] = [Self::Either, Self::Left, Self::Right, Self::Neither];
}

/// What one player's gamepad means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PadMap {
    #[serde(deserialize_with = "by_name")]
    left: PadKey,
    #[serde(deserialize_with = "by_name")]
    right: PadKey,
    #[serde(deserialize_with = "by_name")]
    up: PadKey,
    #[serde(deserialize_with = "by_name")]
    down: PadKey,
    #[serde(deserialize_with = "by_name")]
    catch: PadKey,
    #[serde(deserialize_with = "by_name")]
    back: PadKey,
    #[serde(deserialize_with = "by_name")]
    menu: PadKey,
    #[serde(deserialize_with = "by_name")]
    pub stick: Stick,
    /// Whether buttons that are bound to nothing keep their usual use.
    pub spare_buttons: bool,
}

impl Default for PadMap {
    fn default() -> Self {
        Self {
            left: PadKey::Left,
            right: PadKey::Right,
            up: PadKey::Up,
            down: PadKey::Down,
            catch: PadKey::South,
            back: PadKey::East,
            menu: PadKey::Start,
            stick: Stick::Either,
            spare_buttons: true,
        }
    }
}

impl PadMap {
    /// The keys of [`PadButton::BOUND`], in its order.
    pub fn keys(mut self) -> [PadKey; 7] {
        self.keys_mut().map(|key| *key)
    }

    fn keys_mut(&mut self) -> [&mut PadKey; 7] {
        [
            &mut self.left,
            &mut self.right,
            &mut self.up,
            &mut self.down,
            &mut self.catch,
            &mut self.back,
            &mut self.menu,
        ]
    }

    /// Whatever had the key before gets the one that it replaces, so nothing is left unbound.
    pub fn bind(&mut self, button: PadButton, key: PadKey) {
        let Some(&replaced) = self.keys().get(button as usize) else {
            return;
        };
        for (bound, each) in self.keys_mut().into_iter().zip(PadButton::BOUND) {
            if each == button {
                *bound = key;
            } else if *bound == key {
                *bound = replaced;
            }
        }
    }

    pub fn meaning(self, key: PadKey) -> Option<PadButton> {
        use PadKey::*;
        let spare = match key {
            LeftShoulder | RightShoulder | LeftTrigger | RightTrigger => Some(PadButton::Shoulder),
            LeftStick | RightStick => Some(PadButton::StickPress),
            Select => Some(PadButton::Cancel),
            _ => None,
        };
        let bound = self.keys().iter().position(|bound| *bound == key);
        let bound = bound.map(|index| PadButton::BOUND[index]);
        bound.or(spare.filter(|_| self.spare_buttons))
    }
}

#[derive(Clone, Debug, Deserialize)]
pub enum Change {
    /// With the name of its model.
    Plugged(String),
    Unplugged,
    /// With whether it is down.
    Button(PadKey, bool),
    /// A stick's tilt, from -1 to 1: the left one's to the right (axis 0) and downward (1), then
    /// the right one's (2 and 3).
    Stick(usize, f32),
}
