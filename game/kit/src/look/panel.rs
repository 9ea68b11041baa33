//! The furniture of menus. `unit` is the size of a design pixel: about 1 in a window 720 tall.

use macroquad::prelude::*;

use super::{
    Pen,
    palette::{GOLD, *},
};

const PEN: Pen = Pen::SCREEN;

/// How a button's plate looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plate {
    /// At rest.
    Plain,
    /// Under the pointer, or focused.
    Lit,
    /// The thing to press, or the chosen one of several. Write on it in `NIGHT`.
    Primary,
    /// Not available.
    Disabled,
}

impl Plate {
    pub fn lit_if(is_focused: bool) -> Self {
        if is_focused { Self::Lit } else { Self::Plain }
    }
}

/// Fills the window with the night, for a screen with nothing behind it.
pub fn backdrop() {
    let window = Rect::new(0.0, 0.0, screen_width(), screen_height());
    PEN.rect(window, (NIGHT, mix(SLATE, EMBER, 0.07)));
}

/// Darkens all that has been drawn so far, by `opacity` from 0 to 1.
pub fn veil(opacity: f32) {
    PEN.rect(
        Rect::new(0.0, 0.0, screen_width(), screen_height()),
        fade(NIGHT, opacity),
    );
}

/// Draws a slate panel in a bronze frame.
pub fn panel(rect: Rect, unit: f32) {
    let cut = 12.0 * unit;
    let shadow = grow(rect, 3.0 * unit).offset(vec2(0.0, 3.0 * unit));
    PEN.outline(&chamfered(shadow, cut), 10.0 * unit, fade(NIGHT, 0.35));
    PEN.polygon(
        &chamfered(rect, cut),
        (fade(SLATE, 0.98), fade(shade(SLATE, -0.5), 0.98)),
    );
    PEN.outline(&chamfered(rect, cut), 2.0 * unit, BRONZE);
    let inner = chamfered(grow(rect, -5.0 * unit), cut - 3.0 * unit);
    PEN.outline(&inner, unit, fade(BRONZE, 0.35));
    for pair in chamfered(rect, cut).chunks(2) {
        lozenge(pair[0].lerp(pair[1], 0.5), 4.0 * unit, GOLD);
    }
}

/// Draws the raised face of a button.
pub fn plate(rect: Rect, unit: f32, look: Plate) {
    let (face, edge) = match look {
        Plate::Plain => (IRON, shade(IRON, 0.16)),
        Plate::Lit => (Color::from_hex(0x47548a), GOLD),
        Plate::Primary => (GOLD, shade(GOLD, 0.5)),
        Plate::Disabled => (SLATE, shade(IRON, -0.2)),
    };
    let corners = chamfered(rect, 6.0 * unit);
    PEN.at(vec2(0.0, 2.5 * unit), 1.0)
        .polygon(&corners, fade(NIGHT, 0.7));
    PEN.polygon(&corners, (face, shade(face, -0.28)));
    PEN.outline(&corners, 1.2 * unit, edge);
}

/// Draws a sunken place: a text field, a list or a slider's track.
pub fn well(rect: Rect, unit: f32) {
    let corners = chamfered(rect, 4.0 * unit);
    PEN.polygon(&corners, (NIGHT, shade(SLATE, -0.45)));
    PEN.outline(&corners, unit, IRON);
}

/// Marks the thing that the keyboard or gamepad is on.
pub fn focus_ring(rect: Rect, unit: f32) {
    let corners = chamfered(grow(rect, 2.5 * unit), 7.5 * unit);
    PEN.outline(&corners, 6.0 * unit, fade(EMBER, 0.2));
    PEN.outline(&corners, 1.8 * unit, shade(GOLD, 0.3));
}

/// Draws an ornamental rule, as under a title.
pub fn divider(centre: Vec2, width: f32, unit: f32) {
    for side in [-1.0, 1.0] {
        let ends = [9.0 * unit, width / 2.0].map(|reach| centre + vec2(side * reach, 0.0));
        PEN.ribbon(&ends, |along| {
            (1.5 * unit, fade(mix(GOLD, BRONZE, 0.5), 1.0 - along))
        });
    }
    lozenge(centre, 4.5 * unit, GOLD);
}

fn lozenge(centre: Vec2, radius: f32, colour: Color) {
    let corners = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X];
    PEN.at(centre, radius)
        .polygon(&corners, (colour, shade(colour, -0.3)));
}

fn grow(rect: Rect, by: f32) -> Rect {
    Rect::new(
        rect.x - by,
        rect.y - by,
        rect.w + 2.0 * by,
        rect.h + 2.0 * by,
    )
}

/// The corners of `rect` with its own cut off, two for each.
fn chamfered(rect: Rect, cut: f32) -> [Vec2; 8] {
    let cut = cut.min(rect.w.min(rect.h) * 0.45);
    let (left, top, right, bottom) = (rect.x, rect.y, rect.right(), rect.bottom());
    [
        (left, top + cut),
        (left + cut, top),
        (right - cut, top),
        (right, top + cut),
        (right, bottom - cut),
        (right - cut, bottom),
        (left + cut, bottom),
        (left, bottom - cut),
    ]
    .map(Vec2::from)
}
