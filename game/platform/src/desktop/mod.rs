//! A desktop: files, threads, a terminal and a display server.

#[cfg_attr(target_os = "linux", path = "awake/linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "awake/elsewhere.rs")]
pub mod awake;
pub mod clipboard;
pub mod console;
#[cfg(target_os = "linux")]
mod dbus;
pub mod display;
pub mod files;
pub mod gamepads;
pub mod input;
pub mod language;
pub mod lettering;
#[cfg_attr(target_os = "linux", path = "motion/linux.rs")]
#[cfg_attr(windows, path = "motion/windows.rs")]
#[cfg_attr(target_os = "macos", path = "motion/macos.rs")]
pub mod motion;
pub mod page;
pub mod picker;
pub mod reader;
pub mod speaker;
pub mod storage;
pub mod tasks;
pub mod window;
#[cfg(target_os = "linux")]
mod x11;

use jiff::tz::TimeZone;

use crate::Abilities;

pub const ABILITIES: Abilities = Abilities {
    quit: true,
    read_clipboard: true,
    open_in_full_screen: true,
    confine_pointer: !cfg!(target_os = "macos"),
    gamepads: cfg!(any(feature = "gamepads", not(target_os = "linux"))),
    listen: true,
    download: false,
};

pub fn time_zone() -> TimeZone {
    TimeZone::system()
}
