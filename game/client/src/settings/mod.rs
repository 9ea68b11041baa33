//! The player's preferences, and the TOML file that keeps them.

mod access;
mod file;
mod text;

use std::collections::BTreeMap;

use bulwark_platform::{motion, storage::by_name};
use bulwark_sim::{Mode, Options};
use bulwark_transport::IceServers;
use bulwark_tron::duel::Rules;
use bulwark_words::{text, try_text_of};
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::online::{Page, Relays};
pub use access::{Assists, Motion, Palette, Player};
pub use file::SettingsFile;
pub(crate) use file::{MAX_BYTES, NAME};
pub use text::{merge, parse, salvage};

const VERSION: i64 = 3;

/// `Keys` are the players' key bindings, which only a window can name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings<Keys: Default> {
    version: i64,
    pub name: String,
    /// A BCP 47 tag. Without one, the system's.
    #[serde(deserialize_with = "access::language")]
    pub language: Option<String>,
    /// In percent.
    pub volume: Within<0, 100>,
    /// In percent of the volume.
    pub music: Within<0, 100>,
    /// The mode last played, which a window offers first.
    #[serde(deserialize_with = "mode_by_name")]
    pub mode: Mode,
    pub shake: bool,
    pub flashes: bool,
    #[serde(deserialize_with = "by_name")]
    pub motion: Motion,
    #[serde(deserialize_with = "by_name")]
    pub palette: Palette,
    pub high_contrast: bool,
    /// In percent, for menus.
    pub text_size: Within<100, 200>,
    pub full_screen: bool,
    /// Frames a second, for displays that set no pace of their own.
    pub frame_limit: Within<10, 1000>,
    /// In percent of the full speed of keys and sticks.
    pub key_speed: Within<30, 100>,
    /// With fewer players than this at the machine, the last one has the mouse. With 0, only
    /// someone who plays alone has it.
    pub mouse_player: Within<0, 4>,
    /// In percent, for a match that is not online.
    pub game_speed: Within<50, 100>,
    /// Whether people may use their assists in a room that is hosted here.
    pub allow_assists: bool,
    pub list_on_lan: bool,
    #[serde(skip_serializing_if = "Relays::is_default")]
    pub nostr_relays: Relays,
    /// In place of the public STUN servers.
    #[serde(skip_serializing_if = "IceServers::is_empty")]
    pub ice: IceServers,
    /// Where the web client is published, for the links of games over the internet.
    pub page: Option<Page>,
    /// The pieces last chosen for the duel.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub duel: Option<Rules>,
    pub keys: Keys,
    #[serde(deserialize_with = "access::players")]
    pub players: [Player; 4],
    /// What this keyboard types on the keys where it differs from a US one.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    key_labels: BTreeMap<String, String>,
}

impl<Keys: Default> Default for Settings<Keys> {
    fn default() -> Self {
        Self {
            version: VERSION,
            name: String::new(),
            language: None,
            volume: Within(70),
            music: Within(85),
            mode: Mode::Siege,
            shake: true,
            flashes: true,
            motion: Motion::default(),
            palette: Palette::default(),
            high_contrast: false,
            text_size: Within(100),
            full_screen: false,
            frame_limit: Within(360),
            key_speed: Within(100),
            mouse_player: Within(4),
            game_speed: Within(100),
            allow_assists: true,
            list_on_lan: false,
            nostr_relays: Relays::default(),
            ice: IceServers::default(),
            page: None,
            duel: None,
            keys: Keys::default(),
            players: Default::default(),
            key_labels: BTreeMap::new(),
        }
    }
}

impl<Keys: Default> Settings<Keys> {
    /// Whether the player, or else their system, has asked for less motion.
    pub fn reduces_motion(&self) -> bool {
        match self.motion {
            Motion::System => motion::is_reduced(),
            chosen => chosen == Motion::Reduced,
        }
    }

    /// The assists that one of the people here has chosen, as the rules take them.
    pub fn assists(&self, player: usize) -> bulwark_sim::Assists {
        let chosen = self.players[player].assists;
        bulwark_sim::Assists {
            long_shield: chosen.long_shield,
            thick_wall: chosen.thick_wall,
            wide_parry: chosen.wide_parry,
            mark: chosen.arrival_mark,
            slowed: false,
        }
    }

    /// The options that a new match is offered with.
    pub fn match_options(&self) -> Options {
        let mut options = Options::default();
        options.mode = self.mode;
        options
    }

    /// The STUN and TURN servers for play over the internet: `named`, or else these settings', or
    /// else the public ones.
    pub fn internet_ice(&self, named: IceServers) -> IceServers {
        let chosen = [named, self.ice.clone()]
            .into_iter()
            .find(|ice| !ice.is_empty());
        chosen.unwrap_or_else(IceServers::public_stun)
    }

    /// What is printed on the named key of the player's keyboard, as far as that is known.
    pub fn label(&self, key: impl Into<String>) -> String {
        let name = key.into();
        let worded = |name: &str| try_text_of("keycap", name).map_or(name.into(), String::from);
        match (self.key_labels.get(&name), name.strip_prefix("Num ")) {
            (Some(learned), _) => learned.clone(),
            (None, Some(key)) => text!("keys-numpad", key = worded(key)).into(),
            (None, None) => worded(&name),
        }
    }

    /// Notes what is printed on a key. Most systems name keys by their place on a US keyboard.
    pub fn learn_label(&mut self, key: impl Into<String>, label: String) {
        let name = key.into();
        if label == name {
            self.key_labels.remove(&name);
        } else if name.len() == 1 && !label.trim().is_empty() {
            self.key_labels.insert(name, label);
        }
    }
}

/// Takes a name as a person may type it, and lists the choices if it is none.
fn mode_by_name<'de, D: Deserializer<'de>>(from: D) -> Result<Mode, D::Error> {
    String::deserialize(from)?.parse().map_err(D::Error::custom)
}

/// A whole number with limits, checked as it is read so that an error has its line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Within<const MIN: u16, const MAX: u16>(u16);

impl<const MIN: u16, const MAX: u16> Within<MIN, MAX> {
    pub fn get(self) -> u16 {
        self.0
    }

    /// A percentage as a share, which is 1 at 100.
    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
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
            .ok_or_else(|| text!("settings-out-of-range", number, min = MIN, max = MAX).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_follow_the_layout_there_and_back() {
        let mut settings = Settings::<()>::default();
        settings.learn_label("W", "Z".into());
        assert_eq!(settings.label("W"), "Z");
        settings.learn_label("W", "W".into());
        assert_eq!(settings, Settings::default());
    }
}
