//! The menus, the lobby and the match, as a player meets them.

pub mod arena;
mod campaign;
pub mod duel;
mod guide;
mod keys;
mod lesson;
mod lobby;
mod online;
mod preferences;
pub mod replays;
mod title;

pub use online::OnlineScreen;
pub use title::Title;
