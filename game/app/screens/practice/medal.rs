//! A medal: its name, and a picture that its colour alone does not have to tell.

use bulwark_client::practice::Medal;
use bulwark_words::{Text as Words, text};
use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use crate::look::palette::{GOLD, IRON, NIGHT, SLATE};
use crate::look::{self, Pen};
use crate::screens::campaign::star;

pub fn name(medal: Option<Medal>) -> Words {
    match medal {
        None => text!("practice-no-medal"),
        Some(Medal::Bronze) => text!("practice-bronze"),
        Some(Medal::Silver) => text!("practice-silver"),
        Some(Medal::Gold) => text!("practice-gold"),
    }
}

/// Draws it with one star, two or three, or else its empty place. It reaches one unit from the origin.
pub fn draw(pen: Pen, medal: Option<Medal>) {
    let (metal, stars): (_, &[Vec2]) = match medal {
        None => (IRON, &[]),
        Some(Medal::Bronze) => (Color::from_hex(0xd08a4e), &[Vec2::ZERO]),
        Some(Medal::Silver) => (
            Color::from_hex(0xd5dbe6),
            &[vec2(-0.25, 0.0), vec2(0.25, 0.0)],
        ),
        Some(Medal::Gold) => (
            GOLD,
            &[vec2(0.0, -0.25), vec2(-0.25, 0.17), vec2(0.25, 0.17)],
        ),
    };
    let ribbon = if medal.is_some() {
        Color::from_hex(0xa8323e)
    } else {
        SLATE
    };
    for side in [-1.0, 1.0] {
        let corners = [(0.62, -1.0), (0.18, -1.0), (-0.2, -0.2), (0.24, -0.2)];
        let corners = corners.map(|(x, y)| vec2(side * x, y));
        pen.polygon(&corners, look::shade(ribbon, 0.12 * side));
    }
    let face = pen.at(vec2(0.0, 0.3), 1.0);
    face.disc(
        Vec2::ZERO,
        0.7,
        look::shade(metal, 0.3 * medal.map_or(0.0, |_| 1.0)),
    );
    face.disc(Vec2::ZERO, 0.6, (metal, look::shade(metal, -0.35)));
    for &centre in stars {
        star(
            face,
            centre,
            if stars.len() == 1 { 0.38 } else { 0.24 },
            look::fade(NIGHT, 0.75),
        );
    }
}
