//! A picture of one shot that has fooled Tron in the arena.

use bulwark_kit::ui::{Ui, inset};
use bulwark_sim::Vector;
use bulwark_sim::geometry::{
    BALL_RADIUS, BRICK_SIZE, BRICKS, CENTRE, KING, UNIT, brick_centre, rail_point,
};
use bulwark_sim::{RAIL_END, RAIL_STOPS};
use macroquad::prelude::{Rect, Vec2, vec2};

use super::board::{Mark, RED, draw_tron};
use crate::look::palette::{EMBER, GOLD, IRON, STONE};
use crate::look::{self, Pen, fade};

/// The picture leaves out the empty part of the quarter.
const VIEW_UNITS: f32 = 410.0;
const STEP_UNITS: f32 = 6.0;

fn units(vector: Vector) -> Vec2 {
    vec2(vector.x as f32, vector.y as f32) / UNIT as f32
}

/// Draws Tron's quarter with the shot's path, and a dot or a strike on each rail position.
pub fn draw(ui: &Ui, rect: Rect, (entry, direction, struck): &(Vector, Vector, Vec<u16>)) {
    look::well(rect, ui.px(1.0));
    let inner = inset(rect, ui.px(5.0), ui.px(5.0));
    let pen = Pen::SCREEN.at(inner.point(), inner.w / VIEW_UNITS);
    let side = (BRICK_SIZE / UNIT) as f32 - 5.0;
    for corner in (0..BRICKS).map(|brick| units(brick_centre(brick)) - side / 2.0) {
        pen.rect(Rect::new(corner.x, corner.y, side, side), fade(STONE, 0.45));
    }
    draw_tron(pen.at(units(KING), 0.9));
    pen.line(units(rail_point(0)), units(rail_point(RAIL_END)), 8.0, IRON);

    let path = path(units(*entry), units(*direction).normalize());
    pen.ribbon(&path, |along| {
        (5.0 + 7.0 * along, fade(EMBER, 0.35 + 0.65 * along))
    });
    for stop in RAIL_STOPS {
        let at = units(rail_point(stop));
        if struck.contains(&stop) {
            Mark::Strike.draw(pen.at(at, 0.62));
        } else {
            pen.disc(at, 11.0, RED);
        }
    }
    if let Some(&ball) = path.last() {
        pen.glow(ball, 55.0, EMBER);
        pen.disc(ball, 14.0, GOLD);
    }
}

/// The ball's way up to the rail, folded back at the arena's sides.
fn path(entry: Vec2, direction: Vec2) -> Vec<Vec2> {
    let (margin, rail) = (
        (BALL_RADIUS / UNIT) as f32,
        units(rail_point(0)).element_sum(),
    );
    (0..200)
        .map(|step| (entry + direction * STEP_UNITS * step as f32 - margin).abs() + margin)
        .take_while(|point| point.element_sum() > rail + 45.0 && point.y < units(CENTRE).y)
        .filter(|point| point.max_element() < VIEW_UNITS)
        .collect()
}
