//! Which key does what, for each player.

use std::ops::Deref;

use bulwark_kit::input::Key;
use bulwark_words::{Text, text};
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

    pub fn name(self) -> Text {
        match self {
            Self::Left => text!("keys-left"),
            Self::Right => text!("keys-right"),
            Self::Up => text!("keys-up"),
            Self::Down => text!("keys-down"),
            Self::Catch => text!("keys-catch"),
        }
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
    /// Without this the names mean the keys that type them, on X11. Version 1 never has it.
    #[serde(default)]
    by_place: bool,
}

impl KeySet {
    /// Four clusters that a laptop has, and that four people can reach at once.
    ///
    /// None has Shift, since Windows reports no release of one Shift while the other is down.
    pub fn defaults() -> [Self; 4] {
        use KeyCode::*;
        [
            [A, D, W, S, Space],
            [Left, Right, Up, Down, Slash],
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
                by_place: true,
            }
        })
    }

    fn defaults_of_version_1() -> [Self; 4] {
        let mut sets = Self::defaults();
        sets[1].catch = Key::Code(KeyCode::RightShift);
        sets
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
    /// Finds the places of keys that were named by their letter. `layout` has each key's letter.
    ///
    /// Keys that were never changed stay where the defaults are.
    pub fn find_places(&mut self, layout: &[(Key, char)]) {
        let as_places = self.0.map(|set| KeySet {
            by_place: true,
            ..set
        });
        let unchanged = as_places == KeySet::defaults_of_version_1();
        let named = std::mem::replace(&mut self.0, as_places);
        let (mut moved, mut stayed) = (Vec::new(), Vec::new());
        for (player, set) in named.into_iter().enumerate() {
            for action in Action::ALL {
                let key = set.key(action);
                let by_letter = matches!(key, Key::Letter(_)) || !(set.by_place || unchanged);
                let found = layout
                    .iter()
                    .find(|(_, letter)| by_letter && Key::named(*letter) == key);
                match found {
                    Some((place, _)) => {
                        *self.0[player].key_mut(action) = *place;
                        moved.push(*place);
                    }
                    None => stayed.push((player, action)),
                }
            }
        }
        // A letter that this layout lacks did nothing, so it gives way to one that worked.
        for (player, action) in stayed {
            let is_free = |key: &Key| self.iter().all(|set| set.action(*key).is_none());
            if moved.contains(&self[player].key(action))
                && let Some(free) = layout.iter().map(|(key, _)| *key).find(is_free)
            {
                *self.0[player].key_mut(action) = free;
            }
        }
    }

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

    /// The defaults as version 1 wrote them, with the first player's left key changed.
    fn by_letter(left: char) -> Bindings {
        let mut sets = KeySet::defaults_of_version_1().map(|set| KeySet {
            by_place: false,
            ..set
        });
        sets[0].left = Key::named(left);
        Bindings(sets)
    }

    fn layout(places: &str, letters: &str) -> Vec<(Key, char)> {
        places
            .chars()
            .map(Key::named)
            .zip(letters.chars())
            .collect()
    }

    #[test]
    fn keys_chosen_by_their_letter_stay_under_the_same_fingers() {
        let (french, mut keys) = (layout("qwaz", "azqw"), by_letter('q'));
        for _ in 0..2 {
            keys.find_places(&french);
            assert_eq!([keys[0].left, keys[0].up], ['a', 'z'].map(Key::named));
        }
        let mut unchanged = by_letter('a');
        unchanged.find_places(&french);
        assert_eq!(*unchanged, KeySet::defaults_of_version_1());
    }

    #[test]
    fn a_letter_that_worked_keeps_its_key_to_itself() {
        let mut keys = by_letter('о');
        keys.find_places(&layout("jq", "ой"));
        assert_eq!([keys[0].left, keys[2].left], ['j', 'q'].map(Key::named));
    }

    #[test]
    fn binding_a_key_in_use_swaps_the_two() {
        let mut keys = Bindings::default();
        keys.bind(0, Action::Catch, Key::Code(KeyCode::Left));
        assert_eq!(keys[0].key(Action::Catch), Key::Code(KeyCode::Left));
        assert_eq!(keys[1].key(Action::Left), Key::Code(KeyCode::Space));
    }
}
