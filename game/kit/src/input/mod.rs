//! Keyboard, mouse, touch screen, gamepads and the clipboard.

mod clipboard;
mod devices;
mod key;
mod keys;
mod pad;
mod pad_slots;
mod source;

pub use bulwark_platform::gamepads::{PadButton, PadKey, PadMap, Stick};
pub use clipboard::Clipboard;
pub use devices::{Button, Devices, Stroke, is_shortcut};
pub use key::{Key, key_cap};
pub use source::InputSource;
