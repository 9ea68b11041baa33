//! A browser: one thread, local storage, and the page around the game.

pub mod awake;
mod bridge;
pub mod clipboard;
pub mod console;
pub mod display;
pub mod files;
pub mod gamepads;
pub mod input;
pub mod language;
pub mod lettering;
pub mod motion;
pub mod page;
pub mod picker;
mod presence;
pub mod reader;
pub mod speaker;
pub mod storage;
pub mod tasks;
mod text_box;
pub mod window;

use jiff::tz::{Offset, TimeZone};

use crate::Abilities;

pub const ABILITIES: Abilities = Abilities {
    quit: false,
    read_clipboard: false,
    open_in_full_screen: false,
    confine_pointer: false,
    gamepads: true,
    listen: false,
    download: true,
};

/// The browser's present offset from UTC. jiff could tell only with a whole database of zones.
pub fn time_zone() -> TimeZone {
    let seconds = -60 * js_sys::Date::new_0().get_timezone_offset() as i32;
    Offset::from_seconds(seconds).map_or(TimeZone::UTC, TimeZone::fixed)
}
