//! How Bulwark looks: the kit's shapes and text, in its own fonts, with heraldry and the duel's pieces.

pub mod figures;
mod heraldry;
mod runes;
mod sight;
mod titles;

pub use bulwark_kit::look::*;

pub use heraldry::{crest, crown, emblem, seat_colour, seat_title, star};
pub use runes::{assist_badges, flame, rune, rune_colour};
pub use sight::{Sight, set_sight, sight};
pub use titles::*;

pub const FONTS: FontFiles = FontFiles {
    display: include_bytes!("../../../assets/fonts/GrenzeGotisch-SemiBold.ttf"),
    body: include_bytes!("../../../assets/fonts/AlegreyaSans-Medium.ttf"),
    bold: include_bytes!("../../../assets/fonts/AlegreyaSans-Bold.ttf"),
};
