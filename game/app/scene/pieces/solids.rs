//! Stones, walls, bumpers and crates, each about its pen's origin.

use std::f32::consts::TAU;

use macroquad::prelude::*;

use super::GOLDEN_ANGLE;
use crate::look::{
    self, Pen,
    palette::{GOLD, *},
};
use crate::scene::layout::around;

const MARBLE: Color = Color::from_hex(0xd9d2c8);
const GRIT: Color = Color::from_hex(0xbfb4a0);
const OAK: Color = Color::from_hex(0x5a3d22);
pub const PINE: Color = Color::from_hex(0xd8ae6c);
const IVY: Color = Color::from_hex(0x3f7a3a);

/// A fluted column of radius 1, seen from above and a little from the south.
pub fn draw_pillar(pen: Pen) {
    const FLUTES: usize = 9;
    const HEIGHT: f32 = 0.62;
    let (dark, clear) = (fade(NIGHT, 0.6), fade(NIGHT, 0.0));
    pen.quad([
        (vec2(-0.85, 0.5), dark),
        (vec2(0.85, -0.5), dark),
        (vec2(2.7, 2.6), clear),
        (vec2(1.0, 3.6), clear),
    ]);
    pen.disc(Vec2::ZERO, 1.12, fade(NIGHT, 0.85));
    pen.disc(Vec2::ZERO, 1.0, (shade(MARBLE, -0.2), shade(MARBLE, -0.4)));
    pen.ring(Vec2::ZERO, 0.86, 0.07, shade(GOLD, -0.3));
    let (rim, top) = (
        |flute: usize| Vec2::from_angle(flute as f32 * TAU / 2.0 / FLUTES as f32) * 0.76,
        vec2(0.0, -HEIGHT),
    );
    for flute in 0..FLUTES {
        let light = flute as f32 / FLUTES as f32 * 0.55 - 0.55;
        let (groove, ridge) = (shade(MARBLE, light - 0.25), shade(MARBLE, light));
        pen.quad([
            (rim(flute), groove),
            (rim(flute + 1), ridge),
            (rim(flute + 1) + top, ridge),
            (rim(flute) + top, groove),
        ]);
    }
    pen.disc(top, 0.86, fade(NIGHT, 0.6));
    pen.disc(top, 0.8, (shade(MARBLE, 0.35), shade(MARBLE, -0.1)));
    pen.ring(top, 0.6, 0.08, shade(GOLD, -0.15));
    pen.disc(top, 0.24, (GOLD, BRONZE));
}

/// A dressed stone of radius 1, which has rolled to this `angle`.
pub fn draw_millstone(pen: Pen, angle: f32) {
    const FURROWS: usize = 10;
    pen.disc(vec2(0.15, 0.3), 1.08, fade(NIGHT, 0.5));
    pen.disc(Vec2::ZERO, 1.1, fade(NIGHT, 0.85));
    pen.disc(Vec2::ZERO, 1.0, (shade(GRIT, -0.25), shade(GRIT, -0.5)));
    let face = pen.at(vec2(0.0, -0.12), 0.92);
    face.disc(Vec2::ZERO, 1.0, (shade(GRIT, 0.3), shade(GRIT, -0.1)));
    for furrow in 0..FURROWS {
        let turn = Vec2::from_angle(angle + furrow as f32 * TAU / FURROWS as f32);
        face.facing(turn)
            .line(vec2(0.3, 0.12), vec2(0.88, -0.3), 0.07, shade(GRIT, -0.45));
    }
    face.disc(Vec2::ZERO, 0.3, shade(IRON, -0.3));
    face.disc(Vec2::ZERO, 0.17, (BRONZE, OAK));
}

/// A coped wall.
pub fn draw_wall(pen: Pen, half: Vec2, has_ivy: bool) {
    pen.rect(around(vec2(6.0, 9.0), half), fade(NIGHT, 0.45));
    pen.rect(around(Vec2::ZERO, half + 2.0), fade(NIGHT, 0.9));
    pen.rect(around(Vec2::ZERO, half), shade(GRIT, -0.55));
    let counts = (half / 14.0).round().clamp(Vec2::ONE, Vec2::splat(10.0));
    let (stone, columns) = (half / counts, counts.x as usize);
    for index in 0..columns * counts.y as usize {
        let cell = vec2((index % columns) as f32, (index / columns) as f32);
        let middle = (2.0 * cell + 1.0) * stone - half - vec2(0.0, 4.0);
        let light = [0.2, 0.05, 0.28, 0.12, 0.0][index % 5];
        pen.rect(
            around(middle, stone - 0.8),
            (shade(GRIT, light), shade(GRIT, light - 0.25)),
        );
        for leaf in 0..usize::from(has_ivy) * (index % 3 * 2) {
            let at = middle + Vec2::from_angle((index * 4 + leaf) as f32 * GOLDEN_ANGLE) * 8.0;
            pen.disc(at, 3.6, (shade(IVY, 0.15), shade(IVY, -0.3)));
        }
    }
}

/// A drum of radius 1, whose skin swells when it is `struck`.
pub fn draw_bumper(pen: Pen, struck: f32) {
    const STUDS: usize = 10;
    let red = mix(BAD, NIGHT, 0.25);
    pen.glow(Vec2::ZERO, 2.0, fade(GOLD, 0.18 + 0.5 * struck));
    pen.disc(vec2(0.12, 0.26), 1.08, fade(NIGHT, 0.5));
    pen.disc(Vec2::ZERO, 1.1, fade(NIGHT, 0.85));
    pen.disc(Vec2::ZERO, 1.0, (shade(GOLD, 0.3), BRONZE));
    for stud in 0..STUDS {
        pen.disc(
            Vec2::from_angle(stud as f32 * TAU / STUDS as f32) * 0.87,
            0.07,
            OAK,
        );
    }
    let skin = pen.at(vec2(0.0, -0.06), 0.72 + 0.3 * struck);
    skin.disc(Vec2::ZERO, 1.06, OAK);
    skin.disc(Vec2::ZERO, 1.0, (WHITE, shade(PARCHMENT, -0.15)));
    skin.polygon(&look::star::<16>(0.88, 0.46), (red, shade(red, -0.25)));
    skin.disc(Vec2::ZERO, 0.26, GOLD);
}

/// A crate with one iron band fewer than the blows that it has left. Its last state is splintered.
pub fn draw_crate(pen: Pen, half: Vec2, hits_left: u8, struck: f32) {
    let pine = shade(PINE, 0.6 * struck - if hits_left > 1 { 0.0 } else { 0.12 });
    pen.rect(around(vec2(5.0, 8.0), half), fade(NIGHT, 0.45));
    pen.rect(around(Vec2::ZERO, half + 2.0), fade(NIGHT, 0.9));
    pen.rect(around(Vec2::ZERO, half), shade(pine, -0.55));
    let (lid, top) = (pen.at(vec2(0.0, -3.0), 1.0), half - vec2(0.0, 2.0));
    let planks = (top.y / 6.0).round().clamp(1.0, 12.0);
    for plank in 0..planks as usize {
        let middle = vec2(0.0, (2 * plank + 1) as f32 * top.y / planks - top.y);
        let light = [-0.2, -0.3, -0.24][plank % 3];
        lid.rect(
            around(middle, vec2(top.x, top.y / planks - 0.6)),
            shade(pine, light),
        );
    }
    let frame = crate::scene::gpu::CORNERS.map(|corner| corner * (top - 2.5));
    lid.outline(&frame, 5.0, pine);
    if hits_left > 1 {
        lid.line(frame[0], frame[2], 5.0, pine);
    } else {
        let split = [
            (0.25, -1.0),
            (-0.15, -0.4),
            (0.25, 0.0),
            (-0.25, 0.45),
            (0.0, 1.0),
        ];
        lid.ribbon(&split.map(|at| Vec2::from(at) * top), |along| {
            (5.0 - 3.0 * along, NIGHT)
        });
    }
    for band in 1..hits_left {
        let x = (2.0 * f32::from(band) / f32::from(hits_left) - 1.0) * top.x;
        lid.rect(around(vec2(x, 2.0), vec2(3.2, half.y)), (MUTED, IRON));
    }
}
