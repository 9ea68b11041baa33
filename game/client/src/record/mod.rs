//! The player's own record: every match that was played to its end at this machine.

mod store;
mod summary;
mod tally;

use bulwark_sim::{Mode, Warlord};
use serde::{Deserialize, Serialize};

pub(crate) use self::store::{FOLDER, MAX_BYTES, add, merge};
pub use self::store::{Record, read};
pub use self::summary::{Friend, Period, Score, Summary};
pub(crate) use self::tally::Tally;

/// One match, as the first person at this machine played it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Played {
    /// When it ended, in seconds since 1970.
    pub at: u64,
    /// That of its last state. With the time, it tells a match from all others.
    pub checksum: String,
    pub mode: Mode,
    pub arena: String,
    pub won: bool,
    /// With an assist, at less than full speed, or by an autopilot.
    pub assisted: bool,
    pub parries: Parries,
    /// An ally is not among them.
    pub rivals: Vec<Rival>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parries {
    pub tried: u32,
    pub made: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Rival {
    Warlord(Warlord),
    Friend(Player),
}

/// Who played a corner.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    /// Someone at this machine has none, and is known by name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// Empty for a stand-in.
    pub name: String,
}
