//! How Bulwark looks: the kit's shapes and text, in its own fonts, with heraldry and the duel's pieces.

pub mod figures;
mod heraldry;

pub use bulwark_kit::look::*;

pub use heraldry::{crest, crown, emblem, seat_colour, seat_title};

pub const FONTS: FontFiles = FontFiles {
    display: include_bytes!("../../../assets/fonts/GrenzeGotisch-SemiBold.ttf"),
    body: include_bytes!("../../../assets/fonts/AlegreyaSans-Medium.ttf"),
    bold: include_bytes!("../../../assets/fonts/AlegreyaSans-Bold.ttf"),
};
