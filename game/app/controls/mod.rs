//! From keys, mouse, fingers and gamepads to the input of a seat.

mod bindings;
mod devices;
#[cfg(any(feature = "gamepads", not(target_os = "linux")))]
mod gamepads;
mod key;
mod pad;
mod steering;

pub use bindings::{Action, KeySet};
pub use devices::{Devices, Stroke};
#[cfg(any(feature = "gamepads", not(target_os = "linux")))]
pub use gamepads::Gamepads;
pub use key::{Key, key_cap};
pub use pad::PadButton;
pub use steering::{Hands, Rail, Steering};

/// Whether this build can read gamepads.
pub const HAS_GAMEPADS: bool = cfg!(any(feature = "gamepads", not(target_os = "linux")));
