//! Fires, currents and portals, each about its pen's origin.

use std::f32::consts::TAU;

use bulwark_sim::Placed;
use macroquad::prelude::*;

use super::GOLDEN_ANGLE;
use crate::look::{
    self, Pen,
    palette::{GOLD, *},
};
use crate::scene::gpu::{self, Lights};
use crate::scene::{fire, ground};

const FOAM: Color = Color::from_hex(0x9fe3ee);
const PORTALS: [Color; 2] = [Color::from_hex(0x5cf0d8), Color::from_hex(0xff9ae0)];

/// The kerb of a pool, which lies outside its true edge.
fn draw_kerb(pen: Pen, radius: f32, tint: Color) {
    if look::sight().high_contrast {
        return pen.ring(Vec2::ZERO, radius, 4.0, tint);
    }
    let width = (radius * 0.14).clamp(7.0, 18.0);
    pen.ring(Vec2::ZERO, radius, width * 0.9, fade(NIGHT, 0.5));
    pen.ring(
        Vec2::ZERO,
        radius + width / 2.0,
        width + 3.0,
        fade(NIGHT, 0.8),
    );
    pen.ring(
        Vec2::ZERO,
        radius + width / 2.0,
        width - 2.0,
        shade(mix(STONE, tint, 0.3), -0.62),
    );
    let stones = (radius / 8.0).clamp(8.0, 32.0) as usize;
    for stone in 0..stones {
        let way = Vec2::from_angle(stone as f32 * TAU / stones as f32);
        pen.line(way * radius, way * (radius + width), 2.0, fade(NIGHT, 0.8));
    }
}

pub fn draw_fire(pen: Pen, radius: f32, seconds: f32) {
    if look::sight().high_contrast {
        draw_kerb(pen, radius, EMBER);
        return look::flame(pen.at(Vec2::ZERO, radius * 0.035), shade(EMBER, -0.3));
    }
    ground::draw_coals(pen, radius + 2.0);
    gpu::untextured(|| draw_kerb(pen, radius, EMBER));
    let tongues = (radius * radius / 650.0).clamp(5.0, 26.0) as usize;
    Lights::draw(pen, |lights| {
        lights.spot(
            Vec2::ZERO,
            radius * 1.7,
            fade(EMBER, 0.16 + 0.03 * fire::waver(seconds, 0)),
        );
        for tongue in 0..tongues {
            let out = ((tongue as f32 + 0.5) / tongues as f32).sqrt() * (radius - 12.0);
            let foot = Vec2::from_angle(tongue as f32 * GOLDEN_ANGLE) * out;
            let age = (seconds * 0.9 + tongue as f32 * 0.37).fract();
            let rise = vec2(3.0 * fire::waver(seconds, tongue), -8.0 - 22.0 * age);
            let light = fade(EMBER, 2.2 * age * (1.0 - age));
            lights.streak(foot + rise, rise * 0.6, 15.0 * (1.0 - 0.6 * age), light);
        }
    });
}

/// Its arrows show which way it turns, also while nothing moves.
pub fn draw_current(pen: Pen, radius: f32, clockwise: bool, seconds: f32) {
    let way = if clockwise { 1.0 } else { -1.0 };
    let is_plain = look::sight().high_contrast;
    // Whole turns in an hour, when the clock wraps.
    let turning = pen.facing(Vec2::from_angle(way * seconds * TAU / 12.0));
    if !is_plain {
        ground::draw_water(turning, radius + 2.0, way);
    }
    gpu::untextured(|| {
        draw_kerb(pen, radius, FOAM);
        let (arrows, foam) = (
            3 + radius as usize / 60,
            fade(FOAM, if is_plain { 0.7 } else { 0.4 }),
        );
        for arrow in 0..arrows {
            let pen = turning.facing(Vec2::from_angle(arrow as f32 * TAU / arrows as f32));
            let tail: [Vec2; 6] = std::array::from_fn(|point| {
                let behind = (5 - point) as f32 * 0.5 / arrows as f32;
                Vec2::from_angle(-way * behind) * radius * 0.72
            });
            pen.ribbon(&tail, |along| (1.0 + 3.0 * along, fade(foam, along)));
            let head = [(-7.0, -7.0), (0.0, 1.0), (7.0, -7.0)];
            pen.path(&head.map(|(x, y)| tail[5] + vec2(x, y * way)), 3.5, foam);
        }
    });
}

/// A portal has the colour of the one that it leads to.
pub fn portal_colour(turn: usize) -> Color {
    PORTALS[turn % 2]
}

/// It has that one's sign too.
pub fn draw_portal(pen: Pen, radius: f32, portal: &Placed, seconds: f32) {
    const ARCS: usize = 5;
    let colour = portal_colour(portal.turn);
    pen.glow(Vec2::ZERO, radius * 1.9, fade(colour, 0.4));
    pen.disc(Vec2::ZERO, radius, BLACK);
    pen.ring(Vec2::ZERO, radius * 0.86, radius * 0.22, fade(colour, 0.2));
    pen.ring(Vec2::ZERO, radius, 3.0, colour);
    for arc in 0..ARCS {
        let from = (arc as f32 / ARCS as f32 + seconds / 5.0) * TAU;
        let spiral: [Vec2; 7] = std::array::from_fn(|point| {
            Vec2::from_angle(from + point as f32 * 0.2) * radius * (1.2 - point as f32 * 0.085)
        });
        pen.ribbon(&spiral, |along| {
            (14.0 * along * (1.0 - along), mix(colour, GOLD, 0.1))
        });
    }
    let sides = 3 + (2 * portal.piece + portal.turn % 2) % 4;
    let corner = |side| Vec2::from_angle(side as f32 * TAU / sides as f32).perp() * radius * -0.42;
    pen.outline(
        &(0..sides).map(corner).collect::<Vec<_>>(),
        3.0,
        shade(colour, 0.5),
    );
}
