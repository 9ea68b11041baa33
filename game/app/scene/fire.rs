//! Fireballs and braziers, and the light that they cast.

use bulwark_sim::geometry::BALL_RADIUS;
use macroquad::prelude::*;

use super::layout::{SIDE, from_own, length};
use super::{
    effects::Effects,
    gpu::Lights,
    picture::{Shown, ShownBall},
};
use crate::look::{
    self, Pen,
    palette::{GOLD, *},
    seat_colour,
};

const RADIUS: f32 = length(BALL_RADIUS);

/// They stand on the kerb, outside play, where the courtyard's shader expects them.
fn braziers() -> [Vec2; 4] {
    [0, 1, 2, 3].map(|side| from_own(side, vec2(SIDE / 2.0, -12.0)))
}

/// A wavering between -1 and 1, different for each `flame`.
pub fn waver(seconds: f32, flame: usize) -> f32 {
    let phase = flame as f32 * 2.4;
    0.6 * (seconds * 7.3 + phase).sin() + 0.4 * (seconds * 12.9 + phase * 1.7).sin()
}

/// In siege a ball burns in its owner's colour.
pub fn flame_colour(ball: ShownBall) -> Color {
    (ball.heat.and_then(|heat| heat.owner)).map_or(EMBER, seat_colour)
}

/// How large a ball's light is, where classic's is 1.
fn brilliance(ball: ShownBall) -> f32 {
    ball.heat.map_or(1.0, |heat| 0.75 + 0.65 * heat.danger)
}

pub fn draw_ground_light(pen: Pen, shown: &Shown) {
    if look::sight().high_contrast {
        return;
    }
    Lights::draw(pen, |lights| {
        for &ball in shown.balls.iter().flatten() {
            lights.spot(
                ball.at,
                170.0 * brilliance(ball),
                fade(flame_colour(ball), 0.24),
            );
        }
    });
}

/// They burn higher with siege's `fury`.
pub fn draw_braziers(pen: Pen, seconds: f32, fury: u32) {
    if look::sight().high_contrast {
        return;
    }
    let size = 1.0 + 0.13 * fury.min(10) as f32;
    for at in braziers() {
        pen.disc(at + vec2(0.0, 2.0), 14.0, fade(NIGHT, 0.85));
        pen.disc(at, 12.0, (BRONZE, shade(BRONZE, -0.6)));
        pen.disc(at, 8.5, mix(NIGHT, BAD, 0.3));
    }
    Lights::draw(pen, |lights| {
        for (flame, at) in braziers().into_iter().enumerate() {
            lights.spot(
                at,
                105.0 * size,
                fade(EMBER, 0.17 + 0.04 * waver(seconds, flame)),
            );
            for tongue in 0..3 {
                let sway = waver(seconds, flame * 3 + tongue);
                let reach = vec2((tongue as f32 - 1.0) * 2.5 + sway * 1.5, -7.0 - 2.5 * sway);
                lights.streak(
                    at + reach * size,
                    reach * size,
                    8.0 * size,
                    fade(EMBER, 0.75),
                );
            }
        }
    });
}

pub fn draw_flames(pen: Pen, shown: &Shown, effects: &Effects, seconds: f32) {
    Lights::draw(pen, |lights| {
        effects.add_lights(lights);
        for &ball in shown.balls.iter().flatten() {
            let radius = RADIUS * 4.6 * brilliance(ball);
            lights.spot(ball.at, radius, fade(flame_colour(ball), 0.6));
        }
    });
    // A hard core of the true size, so that the eye can judge a near miss.
    for &ball in shown.balls.iter().flatten() {
        if look::sight().high_contrast {
            pen.disc(ball.at, RADIUS + 9.0, WHITE);
            pen.disc(ball.at, RADIUS + 6.0, BLACK);
        }
        let Some(heat) = ball.heat else {
            pen.disc(ball.at, RADIUS + 1.2, shade(GOLD, 0.4));
            pen.disc(ball.at, RADIUS - 1.5, shade(GOLD, 0.92));
            continue;
        };
        let colour = flame_colour(ball);
        if heat.is_blaze() {
            draw_corona(pen.at(ball.at, 1.0).facing(Vec2::from_angle(seconds * 9.0)));
        }
        let swell = ball.wind_up.map_or(1.0, |share| {
            draw_wind_up(pen.at(ball.at, 1.0 + 0.5 * heat.danger), share, colour);
            1.55 - 0.45 * share
        });
        let pen = pen.at(ball.at, swell);
        pen.disc(Vec2::ZERO, RADIUS + 5.5, fade(NIGHT, 0.55));
        pen.disc(Vec2::ZERO, RADIUS + 3.5, shade(colour, 0.1));
        pen.disc(Vec2::ZERO, RADIUS + 1.0, shade(colour, 0.85));
        if let Some(owner) = heat.owner {
            look::emblem(pen, owner, Vec2::ZERO, RADIUS, shade(colour, -0.85));
        }
    }
}

/// Rays that rush in on a resting ball from all sides, and so give no heading away.
fn draw_wind_up(pen: Pen, share: f32, colour: Color) {
    let (light, reach) = (shade(colour, 0.8), 14.0 + 26.0 * (1.0 - share));
    pen.ring(Vec2::ZERO, reach, 1.5 + 3.0 * share, light);
    for way in look::star::<10>(1.0, 0.8) {
        pen.ribbon(&[way * (reach + 4.0), way * (reach + 26.0)], |along| {
            (4.5 * (1.0 - along), light)
        });
    }
}

/// A fuse of radius 1 that has run out. Its teeth tell it from one that is merely short.
pub fn draw_burning(pen: Pen) {
    pen.outline(&look::star::<24>(1.12, 0.9), 0.14, BAD);
}

/// A blaze is told from a hot ball by its shape.
fn draw_corona(pen: Pen) {
    let star = look::star::<16>(29.0, 16.0);
    pen.outline(&star, 4.0, fade(mix(BAD, NIGHT, 0.4), 0.9));
    pen.polygon(&star, shade(GOLD, 0.45));
}
