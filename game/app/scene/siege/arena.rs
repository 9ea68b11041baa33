//! What stands and moves in each arena. Whatever is solid is pale, outlined and of its true size.

use std::f32::consts::TAU;

use bulwark_sim::{Arena, Look, Obstacle, Zone};
use macroquad::prelude::*;

use crate::look::{
    Pen,
    palette::{GOLD, *},
};
use crate::scene::fire;
use crate::scene::gpu::{self, Lights};
use crate::scene::layout::{CENTRE, length, units};

const MARBLE: Color = Color::from_hex(0xd9d2c8);
const GRIT: Color = Color::from_hex(0xbfb4a0);
const OAK: Color = Color::from_hex(0x5a3d22);
const FOAM: Color = Color::from_hex(0x9fe3ee);
const IVY: Color = Color::from_hex(0x3f7a3a);
/// Spreads things evenly round a circle, however many there are.
const GOLDEN_ANGLE: f32 = 2.399_963;

pub fn draw_zone(pen: Pen, arena: Arena, seconds: f32, flicker: f32) {
    match arena.zone() {
        Some(Zone::Fire { radius }) => draw_coals(pen, length(radius), flicker),
        Some(Zone::Current { radius }) => {
            gpu::untextured(|| draw_current(pen, length(radius), seconds));
        }
        None => {}
    }
}

fn draw_coals(pen: Pen, radius: f32, seconds: f32) {
    const TONGUES: usize = 26;
    Lights::draw(pen, |lights| {
        lights.spot(
            CENTRE,
            radius * 1.7,
            fade(EMBER, 0.16 + 0.03 * fire::waver(seconds, 0)),
        );
        for tongue in 0..TONGUES {
            let out = ((tongue as f32 + 0.5) / TONGUES as f32).sqrt() * (radius - 12.0);
            let foot = CENTRE + Vec2::from_angle(tongue as f32 * GOLDEN_ANGLE) * out;
            let age = (seconds * 0.9 + tongue as f32 * 0.37).fract();
            let rise = vec2(3.0 * fire::waver(seconds, tongue), -8.0 - 22.0 * age);
            lights.streak(
                foot + rise,
                rise * 0.6,
                15.0 * (1.0 - 0.6 * age),
                fade(EMBER, 2.2 * age * (1.0 - age)),
            );
        }
    });
}

/// Foam, which runs clockwise and inward.
fn draw_current(pen: Pen, radius: f32, seconds: f32) {
    const STREAKS: usize = 22;
    for streak in 0..STREAKS {
        let age = (seconds / 5.0 + streak as f32 / STREAKS as f32).fract();
        let points: [Vec2; 9] = std::array::from_fn(|point| {
            let gone = age + point as f32 * 0.011;
            let angle = streak as f32 * GOLDEN_ANGLE + gone * (5.0 + 4.0 * gone);
            CENTRE + Vec2::from_angle(angle) * (radius - 6.0) * (1.0 - 0.8 * gone * gone)
        });
        let opacity = (age * 8.0).min(1.0) * (1.0 - age) * 0.5;
        pen.ribbon(&points, |along| {
            (1.0 + 3.0 * along, fade(FOAM, opacity * along))
        });
    }
}

pub fn draw_obstacles(pen: Pen, arena: Arena, obstacles: &[Obstacle]) {
    for &obstacle in obstacles {
        let at = units(obstacle.centre());
        match obstacle {
            Obstacle::Stone { radius, .. } if arena.look() == Look::Mill => {
                draw_millstone(pen, at, length(radius))
            }
            Obstacle::Stone { radius, .. } => draw_pillar(pen.at(at, length(radius))),
            Obstacle::Wall { half, .. } => draw_wall(pen.at(at, 1.0), units(half)),
        }
    }
    if arena.look() == Look::Mill {
        pen.disc(CENTRE, 20.0, (shade(OAK, -0.2), shade(OAK, -0.5)));
        pen.ring(CENTRE, 20.0, 3.0, shade(BRONZE, -0.35));
    }
}

/// A fluted column of radius 1, seen from above and a little from the south.
fn draw_pillar(pen: Pen) {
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

/// A dressed stone. Its arm is sunk in the floor and drawn dark, since balls pass over it.
fn draw_millstone(pen: Pen, at: Vec2, radius: f32) {
    const FURROWS: usize = 10;
    pen.line(CENTRE, at, 15.0, fade(NIGHT, 0.45));
    pen.line(CENTRE, at, 9.0, shade(OAK, -0.25));
    let (pen, arm) = (pen.at(at, radius), (at - CENTRE).to_angle());
    pen.disc(vec2(0.15, 0.3), 1.08, fade(NIGHT, 0.5));
    pen.disc(Vec2::ZERO, 1.1, fade(NIGHT, 0.85));
    pen.disc(Vec2::ZERO, 1.0, (shade(GRIT, -0.25), shade(GRIT, -0.5)));
    let face = pen.at(vec2(0.0, -0.12), 0.92);
    face.disc(Vec2::ZERO, 1.0, (shade(GRIT, 0.3), shade(GRIT, -0.1)));
    for furrow in 0..FURROWS {
        let turn = Vec2::from_angle(arm * 5.0 + furrow as f32 * TAU / FURROWS as f32);
        face.facing(turn)
            .line(vec2(0.3, 0.12), vec2(0.88, -0.3), 0.07, shade(GRIT, -0.45));
    }
    face.disc(Vec2::ZERO, 0.3, shade(IRON, -0.3));
    face.disc(Vec2::ZERO, 0.17, (BRONZE, OAK));
}

/// A coped garden wall, with ivy on it.
fn draw_wall(pen: Pen, half: Vec2) {
    const STONES: usize = 6;
    let around = |centre: Vec2, half: Vec2| {
        Rect::new(
            centre.x - half.x,
            centre.y - half.y,
            2.0 * half.x,
            2.0 * half.y,
        )
    };
    let along = if half.x > half.y { Vec2::X } else { Vec2::Y };
    pen.rect(around(vec2(6.0, 9.0), half), fade(NIGHT, 0.45));
    pen.rect(around(Vec2::ZERO, half + 2.0), fade(NIGHT, 0.9));
    pen.rect(around(Vec2::ZERO, half), shade(GRIT, -0.55));
    let stone = half * (1.0 - along) + half * along / STONES as f32;
    for index in 0..STONES {
        let middle = half * along * ((2 * index + 1) as f32 / STONES as f32 - 1.0) - vec2(0.0, 4.0);
        let light = [0.2, 0.05, 0.28, 0.12][index % 4];
        pen.rect(
            around(middle, stone - 0.8),
            (shade(GRIT, light), shade(GRIT, light - 0.25)),
        );
        for leaf in 0..index % 3 * 2 {
            let at = middle + Vec2::from_angle((index * 4 + leaf) as f32 * GOLDEN_ANGLE) * 8.0;
            pen.disc(at, 3.6, (shade(IVY, 0.15), shade(IVY, -0.3)));
        }
    }
}
