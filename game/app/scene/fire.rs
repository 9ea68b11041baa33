//! Fireballs and braziers, and the light that they cast.

use bulwark_sim::geometry::BALL_RADIUS;
use macroquad::prelude::*;

use super::layout::{SIDE, from_own, length};
use super::{effects::Effects, gpu::Lights, picture::Shown};
use crate::look::{
    Pen,
    palette::{GOLD, *},
};

const RADIUS: f32 = length(BALL_RADIUS);

/// They stand on the kerb, outside play, where the courtyard's shader expects them.
fn braziers() -> [Vec2; 4] {
    [0, 1, 2, 3].map(|side| from_own(side, vec2(SIDE / 2.0, -12.0)))
}

/// A wavering between -1 and 1, different for each `flame`.
fn waver(seconds: f32, flame: usize) -> f32 {
    let phase = flame as f32 * 2.4;
    0.6 * (seconds * 7.3 + phase).sin() + 0.4 * (seconds * 12.9 + phase * 1.7).sin()
}

pub fn draw_ground_light(pen: Pen, shown: &Shown) {
    Lights::draw(pen, |lights| {
        for ball in shown.balls.iter().flatten() {
            lights.spot(ball.at, 170.0, fade(EMBER, 0.24));
        }
    });
}

pub fn draw_braziers(pen: Pen, seconds: f32) {
    for at in braziers() {
        pen.disc(at + vec2(0.0, 2.0), 14.0, fade(NIGHT, 0.85));
        pen.disc(at, 12.0, (BRONZE, shade(BRONZE, -0.6)));
        pen.disc(at, 8.5, mix(NIGHT, BAD, 0.3));
    }
    Lights::draw(pen, |lights| {
        for (flame, at) in braziers().into_iter().enumerate() {
            lights.spot(at, 105.0, fade(EMBER, 0.17 + 0.04 * waver(seconds, flame)));
            for tongue in 0..3 {
                let sway = waver(seconds, flame * 3 + tongue);
                let reach = vec2((tongue as f32 - 1.0) * 2.5 + sway * 1.5, -7.0 - 2.5 * sway);
                lights.streak(at + reach, reach, 8.0, fade(EMBER, 0.75));
            }
        }
    });
}

pub fn draw_flames(pen: Pen, shown: &Shown, effects: &Effects) {
    Lights::draw(pen, |lights| {
        effects.add_lights(lights);
        for ball in shown.balls.iter().flatten() {
            lights.spot(ball.at, RADIUS * 4.6, fade(EMBER, 0.6));
        }
    });
    // A hard core of the true size, so that the eye can judge a near miss.
    for ball in shown.balls.iter().flatten() {
        pen.disc(ball.at, RADIUS + 1.2, shade(GOLD, 0.4));
        pen.disc(ball.at, RADIUS - 1.5, shade(GOLD, 0.92));
    }
}
