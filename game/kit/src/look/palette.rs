//! The colours of a night by firelight.

use macroquad::color::Color;

/// The darkest colour: the sky, outlines and shadows.
pub const NIGHT: Color = Color::from_hex(0x0b0d16);
/// The face of a panel.
pub const SLATE: Color = Color::from_hex(0x1b2032);
/// The face of something raised on a panel.
pub const IRON: Color = Color::from_hex(0x323a55);
/// A neutral grey.
pub const STONE: Color = Color::from_hex(0x9a96a0);
/// Ordinary text.
pub const PARCHMENT: Color = Color::from_hex(0xf2e8d0);
/// Text of lesser weight.
pub const MUTED: Color = Color::from_hex(0x9ba1b8);
/// Titles and the focus.
pub const GOLD: Color = Color::from_hex(0xf4c65c);
/// Frames and ornaments.
pub const BRONZE: Color = Color::from_hex(0x8c6c3c);
/// Fire.
pub const EMBER: Color = Color::from_hex(0xff7a24);
/// All is well.
pub const GOOD: Color = Color::from_hex(0x74d68c);
/// Something is wrong.
pub const BAD: Color = Color::from_hex(0xff6b5e);

/// `colour` with its opacity multiplied.
pub fn fade(colour: Color, opacity: f32) -> Color {
    colour.with_alpha(colour.a * opacity.clamp(0.0, 1.0))
}

/// The colour `amount` (0 to 1) of the way from `from` to `to`.
pub fn mix(from: Color, to: Color, amount: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), amount.clamp(0.0, 1.0)))
}

/// `colour` in warm light (`light` up to 1) or cold shadow (down to -1).
pub fn shade(colour: Color, light: f32) -> Color {
    let towards = if light > 0.0 {
        Color::from_hex(0xfff8e8)
    } else {
        NIGHT
    };
    mix(colour, towards.with_alpha(colour.a), light.abs())
}
