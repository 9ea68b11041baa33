//! The one place that knows a desktop from a browser.
//!
//! `desktop` and `browser` give the same names. Where one of them cannot do a thing, it answers
//! with nothing or with an error, so that no caller has to ask where it runs.
//!
//! This crate is internal to Bulwark: any release may change it.

#![allow(
    missing_docs,
    reason = "internal, so a name that explains itself is enough"
)]

pub mod clock;
pub mod gamepads;
pub mod input;
pub mod lettering;
pub mod log;
pub mod mixer;
pub mod reader;
pub mod storage;
#[cfg_attr(target_arch = "wasm32", path = "browser/mod.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
mod target;

pub use target::language;
pub use target::speaker::{Clip, Speaker};
pub use target::{
    ABILITIES, awake, clipboard, console, display, files, motion, page, picker, tasks, window,
};

/// Samples a second, in a [`Clip`].
pub const SAMPLE_RATE: u32 = 44_100;

/// What a menu may offer here.
pub struct Abilities {
    pub quit: bool,
    /// A page may read it only as the keys for pasting are pressed.
    pub read_clipboard: bool,
    /// A browser grants full screen only in answer to a click or key.
    pub open_in_full_screen: bool,
    /// Keep the pointer inside the window. macOS and browsers can only hide it and hold it still.
    pub confine_pointer: bool,
    /// On Linux it takes a feature of the build.
    pub gamepads: bool,
    /// Run a server, and see the games on the LAN.
    pub listen: bool,
    /// Hand a stored item to the player as a file. On a desktop it is one already.
    pub download: bool,
}
