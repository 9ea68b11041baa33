//! Colours, smooth shapes, panels and text.
//!
//! Coordinates are macroquad's logical pixels. Everything is drawn from one texture, so a frame
//! made of these parts alone takes very few draw calls.

mod atlas;
mod fonts;
mod line;
pub mod palette;
mod panel;
mod pen;
mod qr;
mod text;

pub use atlas::{Recording, renew_atlas};
pub use fonts::FontFiles;
pub use palette::{fade, mix, shade};
pub use panel::{Plate, backdrop, divider, focus_ring, panel, plate, veil, well};
pub use pen::{Fill, Pen};
pub use qr::QrPicture;
pub(crate) use text::take_clipped;
pub use text::{Text, with_any_text_size};
