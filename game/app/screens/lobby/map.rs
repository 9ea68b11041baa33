//! A small map of an arena, with its castles.

use bulwark_sim::geometry::{ARENA_SIZE, BRICK_SIZE, CENTRE, KING, brick_centre, rail_point};
use bulwark_sim::{Obstacle, RAIL_END, State, Vector, Zone};
use macroquad::math::{Rect, Vec2, vec2};

use crate::look::palette::{EMBER, IRON, SLATE, STONE};
use crate::look::{self, Pen};

/// In shares of the arena's side.
fn length(fixed: i32) -> f32 {
    fixed as f32 / ARENA_SIZE as f32
}

fn point(at: Vector) -> Vec2 {
    vec2(length(at.x), length(at.y))
}

/// Draws the board of `state` in the square `rect`.
pub fn draw(rect: Rect, state: &State, unit: f32) {
    look::well(rect, unit);
    let pen = Pen::SCREEN.at(rect.point() + 3.0 * unit, rect.w - 6.0 * unit);
    let square = |centre: Vec2, half: Vec2| {
        Rect::new(
            centre.x - half.x,
            centre.y - half.y,
            2.0 * half.x,
            2.0 * half.y,
        )
    };
    pen.rect(
        Rect::new(0.0, 0.0, 1.0, 1.0),
        (look::mix(SLATE, IRON, 0.6), SLATE),
    );
    let arena = state.setup().options.arena;
    match arena.zone() {
        Some(Zone::Fire { radius }) => {
            pen.glow(point(CENTRE), 2.0 * length(radius), EMBER);
            pen.ring(point(CENTRE), length(radius), 0.015, EMBER);
        }
        Some(Zone::Current { radius }) => {
            for arm in 0..4_u8 {
                let swirl: [Vec2; 14] = std::array::from_fn(|step| {
                    let along = step as f32 / 13.0;
                    let angle = f32::from(arm) * std::f32::consts::FRAC_PI_2 - 2.6 * along;
                    point(CENTRE) + Vec2::from_angle(angle) * length(radius) * (0.15 + 0.85 * along)
                });
                pen.path(&swirl, 0.02, look::fade(look::seat_colour(1), 0.6));
            }
        }
        None => {}
    }
    for obstacle in arena.obstacles(state.round_ticks()) {
        match obstacle {
            Obstacle::Stone { centre, radius } => {
                pen.disc(point(centre), 1.3 * length(radius), STONE)
            }
            Obstacle::Wall { centre, half } => pen.rect(
                square(point(centre), point(half).max(Vec2::splat(0.016))),
                STONE,
            ),
        }
    }
    for (seat, corner) in state.corners().iter().enumerate() {
        let (colour, own) = (look::seat_colour(seat), |at: Vector| {
            point(at.point_from_own(seat))
        });
        let [from, to] = [0, RAIL_END].map(|end| own(rail_point(end)));
        if !corner.alive {
            pen.line(from, to, 0.012, IRON);
            continue;
        }
        for brick in corner.standing_bricks() {
            let half = Vec2::splat(0.45 * length(BRICK_SIZE));
            pen.rect(
                square(own(brick_centre(brick)), half),
                look::shade(colour, -0.15),
            );
        }
        pen.line(
            from.lerp(to, 0.36),
            from.lerp(to, 0.64),
            0.022,
            look::shade(colour, 0.4),
        );
        pen.disc(own(KING), 0.028, look::palette::GOLD);
    }
}
