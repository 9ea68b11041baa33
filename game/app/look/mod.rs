//! How Bulwark looks: colours, smooth shapes, heraldry, panels and text.
//!
//! Coordinates are macroquad's logical pixels. Everything is drawn from one texture, so a frame
//! made of these parts alone takes very few draw calls.

mod atlas;
mod heraldry;
pub mod palette;
mod panel;
mod pen;
mod text;

pub use heraldry::{crest, crown, emblem};
pub use palette::{fade, mix, seat_colour, seat_title, shade};
pub use panel::{Plate, backdrop, divider, focus_ring, panel, plate, veil, well};
pub use pen::{Fill, Pen};
pub use text::Text;
