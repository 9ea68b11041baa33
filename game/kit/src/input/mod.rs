//! Keyboard, mouse, touch screen and gamepads.

mod devices;
#[cfg(any(feature = "gamepads", not(target_os = "linux")))]
mod gamepads;
mod key;
mod keys;
mod pad;
mod source;

pub use devices::{Button, Devices, Stroke};
pub use key::{Key, key_cap};
pub use pad::PadButton;
pub use source::InputSource;

/// Whether this build can read gamepads.
pub const HAS_GAMEPADS: bool = cfg!(any(feature = "gamepads", not(target_os = "linux")));
