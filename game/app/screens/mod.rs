//! The menus, the lobby and the match, as a player meets them.

pub mod arena;
mod assists;
pub mod campaign;
pub mod duel;
pub mod editor;
mod file_picker;
pub mod guide;
mod language;
pub mod lesson;
pub mod lobby;
mod online;
pub mod party;
pub mod practice;
pub mod preferences;
pub mod record;
pub mod replays;
mod title;

pub use online::OnlineScreen;
#[cfg(not(target_arch = "wasm32"))]
pub use online::Shot as OnlineShot;
pub use title::Title;
