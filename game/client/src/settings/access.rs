//! The settings that fit the game to a person's eyes and hands.

use bulwark_platform::gamepads::PadMap;
use bulwark_words::text;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

/// Whose eyes the colours are chosen for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Palette {
    #[default]
    Usual,
    Protanopia,
    Deuteranopia,
    Tritanopia,
}

impl Palette {
    pub const ALL: [Self; 4] = [
        Self::Usual,
        Self::Protanopia,
        Self::Deuteranopia,
        Self::Tritanopia,
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Motion {
    #[default]
    System,
    Reduced,
    Full,
}

impl Motion {
    pub const ALL: [Self; 3] = [Self::System, Self::Reduced, Self::Full];
}

/// One of the people at this machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Player {
    pub tap_to_catch: bool,
    pub assists: Assists,
    pub pad: PadMap,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Assists {
    pub long_shield: bool,
    pub thick_wall: bool,
    pub wide_parry: bool,
    pub arrival_mark: bool,
}

impl Assists {
    pub fn any(self) -> bool {
        self != Self::default()
    }
}

/// A file may name only the first few.
pub(super) fn players<'de, D: Deserializer<'de>>(from: D) -> Result<[Player; 4], D::Error> {
    let mut players = Vec::<Player>::deserialize(from)?;
    let count = players.len();
    players.resize(count.max(4), Player::default());
    let too_many = |_| D::Error::custom(text!("settings-too-many-players", count));
    players.try_into().map_err(too_many)
}

/// Checks the tag's form. An empty one is none.
pub(super) fn language<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    let typed = String::deserialize(from)?;
    match bulwark_words::tidy_tag(&typed) {
        None if !typed.trim().is_empty() => {
            Err(D::Error::custom(text!("settings-no-language", typed)))
        }
        tag => Ok(tag),
    }
}
