//! Which key does what, for each player.

use std::ops::Deref;

use bulwark_kit::input::Key;
use macroquad::input::KeyCode;
use macroquad::math::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    Catch,
}

impl Action {
    pub const ALL: [Self; 5] = [Self::Left, Self::Right, Self::Up, Self::Down, Self::Catch];

    pub fn name(self) -> &'static str {
        ["Left", "Right", "Up", "Down", "Catch"][self as usize]
    }

    /// The way that this action pushes on the screen.
    pub fn push(self) -> Option<Vec2> {
        [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::Y]
            .get(self as usize)
            .copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeySet {
    left: Key,
    right: Key,
    up: Key,
    down: Key,
    catch: Key,
}

impl KeySet {
    /// Four clusters that a laptop has, and that four people can reach at once.
    pub fn defaults() -> [Self; 4] {
        use KeyCode::*;
        [
            [A, D, W, S, Space],
            [Left, Right, Up, Down, RightShift],
            [J, L, I, K, O],
            [F, H, T, G, Y],
        ]
        .map(|codes| {
            let [left, right, up, down, catch] = codes.map(Key::Code);
            Self {
                left,
                right,
                up,
                down,
                catch,
            }
        })
    }

    pub fn key(mut self, action: Action) -> Key {
        *self.key_mut(action)
    }

    pub fn key_mut(&mut self, action: Action) -> &mut Key {
        match action {
            Action::Left => &mut self.left,
            Action::Right => &mut self.right,
            Action::Up => &mut self.up,
            Action::Down => &mut self.down,
            Action::Catch => &mut self.catch,
        }
    }

    pub fn action(self, key: Key) -> Option<Action> {
        Action::ALL
            .into_iter()
            .find(|action| self.key(*action) == key)
    }
}

/// The four players' keys.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bindings([KeySet; 4]);

impl Default for Bindings {
    fn default() -> Self {
        Self(KeySet::defaults())
    }
}

impl Deref for Bindings {
    type Target = [KeySet; 4];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl Bindings {
    /// Binds a key. Whatever had it before gets the key that it replaces, so none is left unbound.
    pub fn bind(&mut self, player: usize, action: Action, key: Key) {
        let replaced = self.0[player].key(action);
        for set in &mut self.0 {
            if let Some(other) = set.action(key) {
                *set.key_mut(other) = replaced;
            }
        }
        *self.0[player].key_mut(action) = key;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn binding_a_key_in_use_swaps_the_two() {
        let mut keys = Bindings::default();
        keys.bind(0, Action::Catch, Key::Code(KeyCode::Left));
        assert_eq!(keys[0].key(Action::Catch), Key::Code(KeyCode::Left));
        assert_eq!(keys[1].key(Action::Left), Key::Code(KeyCode::Space));
    }
}
