//! The menus, the lobby and the match, as a player meets them.

mod arena;
mod guide;
mod keys;
mod lobby;
mod notice;
mod online;
mod preferences;
mod title;

pub use arena::Demo;
#[cfg(not(target_arch = "wasm32"))]
pub use arena::{LocalMatch, LocalPlan};
pub use notice::Notice;
pub use online::OnlineScreen;
pub use title::Title;

/// Opens the window on an online game that a command has begun, until the player leaves it.
#[cfg(not(target_arch = "wasm32"))]
pub fn open_online(online: crate::online::Online) -> anyhow::Result<()> {
    // This keeps the game connected while the window opens.
    let screen = OnlineScreen::new(online);
    crate::window::run(|_| Ok(Box::new(screen)))
}
