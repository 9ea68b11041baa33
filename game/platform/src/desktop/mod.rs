//! A desktop: files, threads, a terminal and a display server.

pub mod console;
pub mod display;
pub mod files;
pub mod input;
pub mod lettering;
pub mod page;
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
    listen: true,
    download: false,
};

pub fn time_zone() -> TimeZone {
    TimeZone::system()
}
