//! Each seat's colour and emblem. Players differ by shape as well as by colour.

use std::f32::consts::{FRAC_PI_2, PI};

use bulwark_words::{Text, text_of};
use macroquad::prelude::*;

use super::{
    Pen,
    palette::{GOLD, *},
    sight::{seat_colours, sight},
};

/// A seat's heraldic colour, in the player's palette.
pub fn seat_colour(seat: usize) -> Color {
    Color::from_hex(seat_colours(sight().palette)[seat % 4])
}

/// The name of a seat's colour, such as "Crimson".
pub fn seat_title(seat: usize) -> Text {
    text_of("seat", ["crimson", "azure", "violet", "emerald"][seat % 4])
}

/// Draws a seat's bare emblem (sword, moon, star or clover) within `radius` of `centre`.
pub fn emblem(pen: Pen, seat: usize, centre: Vec2, radius: f32, colour: Color) {
    let pen = pen.at(centre, radius);
    match seat % 4 {
        0 => {
            let blade = [
                (0.0, -1.08),
                (0.21, -0.74),
                (0.17, 0.34),
                (-0.17, 0.34),
                (-0.21, -0.74),
            ];
            pen.polygon(&blade.map(Vec2::from), colour);
            pen.path(
                &[(-0.56, 0.24), (-0.3, 0.38), (0.3, 0.38), (0.56, 0.24)].map(Vec2::from),
                0.2,
                colour,
            );
            pen.line(vec2(0.0, 0.4), vec2(0.0, 0.85), 0.18, colour);
            pen.disc(vec2(0.0, 0.9), 0.17, colour);
        }
        1 => {
            let spine: [Vec2; 17] = std::array::from_fn(|i| {
                let along = i as f32 / 16.0;
                Vec2::from_angle(0.2 + along * 4.5) * (0.88 - 0.28 * (along * PI).sin())
            });
            pen.ribbon(&spine, |along| (0.56 * (along * PI).sin().max(0.0), colour));
        }
        2 => {
            let points: [Vec2; 10] = std::array::from_fn(|i| {
                Vec2::from_angle(i as f32 * PI / 5.0 - FRAC_PI_2) * [1.0, 0.43][i % 2]
                    + vec2(0.0, 0.06)
            });
            pen.polygon(&points, colour);
        }
        _ => {
            for leaf in [(0.0, -0.52), (-0.47, 0.14), (0.47, 0.14)] {
                pen.disc(leaf.into(), 0.4, colour);
            }
            pen.polygon(
                &[
                    (0.0, -0.4),
                    (0.2, 0.0),
                    (0.07, 0.4),
                    (0.26, 0.95),
                    (-0.26, 0.95),
                    (-0.07, 0.4),
                    (-0.2, 0.0),
                ]
                .map(Vec2::from),
                colour,
            );
        }
    }
}

/// Draws a seat's coat of arms: its emblem on a shield of its colour, `2 * radius` tall.
pub fn crest(pen: Pen, seat: usize, centre: Vec2, radius: f32) {
    const SHIELD: [(f32, f32); 14] = [
        (0.0, -1.0),
        (0.42, -0.88),
        (0.84, -0.86),
        (0.84, -0.1),
        (0.77, 0.24),
        (0.6, 0.54),
        (0.34, 0.8),
        (0.0, 1.0),
        (-0.34, 0.8),
        (-0.6, 0.54),
        (-0.77, 0.24),
        (-0.84, -0.1),
        (-0.84, -0.86),
        (-0.42, -0.88),
    ];
    let (shield, colour) = (SHIELD.map(Vec2::from), seat_colour(seat));
    pen.at(centre, radius * 1.09).polygon(&shield, NIGHT);
    pen.at(centre, radius)
        .polygon(&shield, (shade(GOLD, 0.3), BRONZE));
    pen.at(centre, radius * 0.87)
        .polygon(&shield, (shade(colour, -0.05), shade(colour, -0.5)));
    emblem(
        pen,
        seat,
        centre - vec2(0.0, radius * 0.06),
        radius * 0.54,
        PARCHMENT,
    );
}

/// The corners of a star about the origin, which lie at its `points` and in its `notches` by turns.
pub fn star<const CORNERS: usize>(points: f32, notches: f32) -> [Vec2; CORNERS] {
    std::array::from_fn(|corner| {
        Vec2::from_angle(corner as f32 * 2.0 * PI / CORNERS as f32) * [points, notches][corner % 2]
    })
}

/// Draws a crown, `2 * radius` wide.
pub fn crown(pen: Pen, centre: Vec2, radius: f32, colour: Color) {
    const CROWN: [(f32, f32); 9] = [
        (-0.76, 0.6),
        (-1.0, -0.48),
        (-0.42, -0.02),
        (0.0, -0.74),
        (0.42, -0.02),
        (1.0, -0.48),
        (0.76, 0.6),
        (0.3, 0.66),
        (-0.3, 0.66),
    ];
    let pen = pen.at(centre, radius);
    pen.polygon(
        &CROWN.map(Vec2::from),
        (shade(colour, 0.4), shade(colour, -0.2)),
    );
    pen.line(
        vec2(-0.8, 0.36),
        vec2(0.8, 0.36),
        0.08,
        shade(colour, -0.45),
    );
    for tip in [1, 3, 5] {
        pen.disc(CROWN[tip].into(), 0.14, shade(colour, 0.5));
    }
}
