//! The player's preferences, and the TOML file that keeps them.

mod file;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::controls::{Action, Key, KeySet, key_cap};
pub use file::SettingsFile;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: Version,
    pub name: String,
    /// In percent.
    pub volume: Within<0, 100>,
    pub shake: bool,
    pub flashes: bool,
    pub full_screen: bool,
    /// Frames a second, for displays that set no pace of their own.
    pub frame_limit: Within<10, 1000>,
    /// In percent of the shield's top speed.
    pub key_speed: Within<30, 100>,
    /// With fewer players than this at the machine, the last one has the mouse.
    pub mouse_player: Within<1, 4>,
    pub list_on_lan: bool,
    pub keys: [KeySet; 4],
    /// What this keyboard types on the keys where it differs from a US one.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    key_labels: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Version,
            name: String::new(),
            volume: Within(70),
            shake: true,
            flashes: true,
            full_screen: false,
            frame_limit: Within(360),
            key_speed: Within(100),
            mouse_player: Within(4),
            list_on_lan: false,
            keys: KeySet::defaults(),
            key_labels: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// What is printed on this key of the player's keyboard, as far as that is known.
    pub fn label(&self, key: Key) -> String {
        let name = String::from(key);
        self.key_labels.get(&name).cloned().unwrap_or(name)
    }

    /// Notes what a key typed. Most systems name keys by their place on a US keyboard.
    pub fn learn_label(&mut self, key: Key, typed: char) {
        let Some(name) = key
            .name()
            .filter(|name| name.len() == 1 && !typed.is_whitespace())
        else {
            return;
        };
        if key_cap(typed) == name {
            self.key_labels.remove(&name);
        } else {
            self.key_labels.insert(name, key_cap(typed));
        }
    }

    /// Binds a key. Whatever had it before gets the key that it replaces, so none is left unbound.
    pub fn bind(&mut self, player: usize, action: Action, key: Key) {
        let replaced = self.keys[player].key(action);
        for set in &mut self.keys {
            if let Some(other) = set.action(key) {
                *set.key_mut(other) = replaced;
            }
        }
        *self.keys[player].key_mut(action) = key;
    }
}

/// A whole number with limits, checked as it is read so that an error has its line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Within<const MIN: u16, const MAX: u16>(u16);

impl<const MIN: u16, const MAX: u16> Within<MIN, MAX> {
    pub fn get(self) -> u16 {
        self.0
    }

    pub fn set(&mut self, value: u16) {
        self.0 = value.clamp(MIN, MAX);
    }
}

impl<const MIN: u16, const MAX: u16> TryFrom<i64> for Within<MIN, MAX> {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let value = u16::try_from(number)
            .ok()
            .filter(|value| (MIN..=MAX).contains(value));
        value
            .map(Self)
            .ok_or_else(|| format!("{number} is not from {MIN} to {MAX}"))
    }
}

/// The one format that this release reads and writes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
struct Version;

impl From<Version> for i64 {
    fn from(_: Version) -> Self {
        1
    }
}

impl TryFrom<i64> for Version {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let known = i64::from(Self);
        if number != known {
            return Err(format!(
                "the file has format version {number}, and this Bulwark reads version {known}"
            ));
        }
        Ok(Self)
    }
}

#[cfg(test)]
mod tests {
    use macroquad::input::KeyCode;

    use super::*;

    #[test]
    fn binding_a_key_in_use_swaps_the_two() {
        let mut settings = Settings::default();
        settings.bind(0, Action::Catch, Key::Code(KeyCode::Left));
        assert_eq!(
            settings.keys[0].key(Action::Catch),
            Key::Code(KeyCode::Left)
        );
        assert_eq!(
            settings.keys[1].key(Action::Left),
            Key::Code(KeyCode::Space)
        );
    }

    #[test]
    fn labels_follow_the_layout_there_and_back() {
        let (mut settings, key) = (Settings::default(), Key::Code(KeyCode::W));
        settings.learn_label(key, 'z');
        assert_eq!(settings.label(key), "Z");
        settings.learn_label(key, 'w');
        assert_eq!(settings, Settings::default());
    }
}
