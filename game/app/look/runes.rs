//! The runes' tablets and the assists' badges. Each has a sign of its own, whatever its colour.

use std::f32::consts::{PI, TAU};

use bulwark_sim::{Assists, Rune};
use macroquad::prelude::*;

use super::{
    Pen,
    palette::{GOLD, *},
};

pub fn rune_colour(rune: Rune) -> Color {
    match rune {
        Rune::Flame => Color::from_hex(0xffa23c),
        Rune::Ram => Color::from_hex(0xff8f9c),
        Rune::Frost => Color::from_hex(0xa8ecff),
        Rune::Reach => Color::from_hex(0xfff07a),
        Rune::Ward => Color::from_hex(0xd8c4ff),
        _ => Color::from_hex(0x9cf0a8),
    }
}

/// Draws a rune's tablet, whose six corners lie `radius` from `centre`.
pub fn rune(pen: Pen, rune: Rune, centre: Vec2, radius: f32) {
    let (pen, colour) = (pen.at(centre, radius), rune_colour(rune));
    let tablet: [Vec2; 6] =
        std::array::from_fn(|corner| Vec2::from_angle((corner as f32 + 0.5) * TAU / 6.0));
    pen.at(Vec2::ZERO, 1.14).polygon(&tablet, NIGHT);
    pen.polygon(&tablet, (shade(colour, 0.35), shade(colour, -0.12)));
    draw_sign(pen.at(Vec2::ZERO, 0.64), rune, NIGHT);
}

/// Draws a tongue of fire, about 24 units tall.
pub fn flame(pen: Pen, fill: impl Into<super::Fill>) {
    let tongue = [
        (1.5, -14.0),
        (3.5, -6.0),
        (8.0, 0.0),
        (8.0, 5.0),
        (4.0, 10.0),
        (-4.0, 10.0),
        (-8.0, 5.0),
        (-7.5, -4.5),
        (-3.5, -2.0),
        (-3.0, -8.0),
    ];
    pen.polygon(&tongue.map(Vec2::from), fill);
}

/// Within a radius of 1.
fn draw_sign(pen: Pen, rune: Rune, ink: Color) {
    match rune {
        Rune::Flame => flame(pen.at(vec2(0.0, 0.14), 0.092), ink),
        Rune::Ram => {
            let hammer = pen.facing(Vec2::from_angle(0.6));
            hammer.line(vec2(-0.75, -0.45), vec2(0.75, -0.45), 0.78, ink);
            hammer.line(vec2(0.0, -0.4), vec2(0.0, 1.1), 0.3, ink);
        }
        Rune::Frost => {
            for arm in 0..6_u8 {
                let pen = pen.facing(Vec2::from_angle((f32::from(arm) + 0.5) * TAU / 6.0));
                pen.line(Vec2::ZERO, vec2(1.1, 0.0), 0.17, ink);
                pen.path(
                    &[vec2(0.92, -0.3), vec2(0.6, 0.0), vec2(0.92, 0.3)],
                    0.14,
                    ink,
                );
            }
        }
        Rune::Reach => {
            pen.line(vec2(-0.5, 0.0), vec2(0.5, 0.0), 0.36, ink);
            for side in [-1.0, 1.0] {
                pen.polygon(
                    &[
                        vec2(side * 1.18, 0.0),
                        vec2(side * 0.4, -0.66),
                        vec2(side * 0.4, 0.66),
                    ],
                    ink,
                );
            }
        }
        Rune::Ward => {
            let shield = [
                (0.0, -0.98),
                (0.8, -0.72),
                (0.74, 0.2),
                (0.42, 0.72),
                (0.0, 1.05),
                (-0.42, 0.72),
                (-0.74, 0.2),
                (-0.8, -0.72),
            ];
            pen.polygon(&shield.map(Vec2::from), ink);
        }
        _ => {
            pen.line(vec2(-0.92, 0.0), vec2(0.92, 0.0), 0.56, ink);
            pen.line(vec2(0.0, -0.92), vec2(0.0, 0.92), 0.56, ink);
        }
    }
}

/// Draws a badge of radius 1 for each assist, the first at the origin and the others `step` apart.
pub fn assist_badges(pen: Pen, assists: Assists, step: Vec2) {
    let signs: [(bool, fn(Pen)); 4] = [
        (assists.long_shield, |pen| {
            draw_sign(pen, Rune::Reach, PARCHMENT)
        }),
        (assists.thick_wall, |pen| {
            for (x, y) in [(-0.5, 0.35), (0.5, 0.35), (0.0, -0.35)] {
                pen.line(vec2(x - 0.42, y), vec2(x + 0.42, y), 0.55, PARCHMENT);
            }
        }),
        (assists.wide_parry, |pen| {
            pen.arc(vec2(0.0, 0.4), 0.9, (PI, PI), 0.3, PARCHMENT);
            pen.disc(vec2(0.0, 0.4), 0.36, PARCHMENT);
        }),
        (assists.mark, |pen| {
            pen.outline(&super::star::<4>(0.85, 0.85), 0.28, PARCHMENT)
        }),
    ];
    for (place, (_, sign)) in signs.into_iter().filter(|(is_on, _)| *is_on).enumerate() {
        let pen = pen.at(step * place as f32, 1.0);
        pen.disc(Vec2::ZERO, 1.0, mix(GOLD, BRONZE, 0.4));
        pen.disc(Vec2::ZERO, 0.88, SLATE);
        sign(pen.at(Vec2::ZERO, 0.62));
    }
}
