//! The menus, the lobby and the match, as a player meets them.

mod keys;
mod notice;
mod preferences;

pub use notice::Notice;
pub use preferences::SettingsScreen;
