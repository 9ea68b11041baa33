//! A corner's grounds and walls, seen from above and a little from the south.
//!
//! Each brick is one piece of a castle: battlements outside and in, a roofed hall between them,
//! and towers at the angles.

use std::f32::consts::{PI, TAU};

use bulwark_sim::geometry::{BRICK_CELLS, BRICK_SIZE, BRICKS};
use bulwark_sim::{RAIL_END, Seat, State, Variant};
use macroquad::prelude::*;

use super::layout::{self, from_own, length};
use super::{Scene, gpu::CORNERS, kept::Kept, picture::ShownCorner};
use crate::look::{
    self, Pen,
    palette::{GOLD, *},
    seat_colour,
};

const CELL: f32 = length(BRICK_SIZE);
const HALF: f32 = CELL / 2.0;
/// How much of a wall's south face shows.
const HEIGHT: f32 = 10.0;
/// The tip of a tower's roof.
const SPIRE: Vec2 = vec2(0.0, -36.0);
const GLASS: Color = Color::from_hex(0xbfeeff);
const SANDSTONE: Color = Color::from_hex(0xb9b0a4);

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Battlement,
    Hall,
    Tower,
}

fn piece(brick: usize) -> Piece {
    let (column, row) = BRICK_CELLS[brick];
    match (column.max(row), column.min(row)) {
        (3, 3) | (5, 2) => Piece::Tower,
        (4, 0..=2) => Piece::Hall,
        _ => Piece::Battlement,
    }
}

/// A number from 0 to 1 that is always the same for one detail of one brick.
fn quirk(seat: usize, brick: usize, detail: usize) -> f32 {
    let mixed = ((seat * BRICKS + brick) as u32 * 61 + detail as u32 + 1).wrapping_mul(0x9e37_79b9);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 24) as f32 / 255.0
}

fn stone(seat: usize, brick: usize) -> Color {
    shade(
        mix(SANDSTONE, seat_colour(seat), 0.13),
        quirk(seat, brick, 0) * 0.14 - 0.12,
    )
}

/// The colour of what a brick breaks into.
pub fn rubble_colour(seat: usize, brick: usize) -> Color {
    if piece(brick) == Piece::Battlement {
        stone(seat, brick)
    } else {
        seat_colour(seat)
    }
}

/// How solid each of a wall's bricks is.
type Bricks = [f32; BRICKS];

/// What a wall is made of, besides stone.
#[derive(Clone, Copy, PartialEq)]
struct Build {
    is_glass: bool,
    is_iron_bound: bool,
}

/// Most of a frame's triangles.
#[derive(Default)]
pub struct KeptCastle {
    grounds: Kept<(Bricks, [bool; 4])>,
    wall: Kept<(Bricks, Build)>,
}

impl Scene {
    /// Draws what lies flat in a corner: its colours, its rail, and the ruins of lost bricks.
    pub(super) fn draw_grounds(&self, pen: Pen, state: &State, seat: usize) {
        if state.setup().seats[seat] != Seat::Empty {
            let corner = &self.picture.shown.corners[seat];
            let (has_shield, teams) =
                (corner.shield_half_length > 0.0, state.setup().options.teams);
            let key = (
                corner.bricks,
                [corner.alive, has_shield, self.own[seat], teams],
            );
            (self.castles[seat].grounds).draw(pen, key, |pen| self.lay_grounds(pen, state, seat));
        }
    }

    pub(super) fn draw_wall(&self, pen: Pen, state: &State, seat: usize) {
        let corner = &self.picture.shown.corners[seat];
        let build = Build {
            is_glass: state.setup().options.variants.contains(Variant::Glass),
            is_iron_bound: state.setup().assists[seat].thick_wall,
        };
        (self.castles[seat].wall).draw(pen, (corner.bricks, build), |pen| {
            build_wall(pen, seat, corner, build)
        });
        for brick in (0..BRICKS).filter(|&brick| piece(brick) == Piece::Tower) {
            if corner.bricks[brick] == 1.0 {
                let spire = layout::brick(seat, brick) - vec2(0.0, HEIGHT / 2.0) + SPIRE;
                draw_pennant(pen.at(spire, 1.0), self.sway() * 5.0 + brick as f32);
            }
        }
    }

    fn lay_grounds(&self, pen: Pen, state: &State, seat: usize) {
        let (corner, colour) = (&self.picture.shown.corners[seat], seat_colour(seat));
        let ends =
            [-660.0, f32::from(RAIL_END) + 660.0].map(|position| layout::rail(seat, position));
        let (deep, edge) = if corner.alive {
            (fade(colour, 0.1), fade(colour, 0.24))
        } else {
            (fade(NIGHT, 0.7), fade(NIGHT, 0.15))
        };
        let inmost = from_own(seat, Vec2::ZERO);
        pen.quad([
            (inmost, deep),
            (ends[0], edge),
            (ends[1], edge),
            (inmost, deep),
        ]);

        // The second emblem is the partner's, if there is one.
        let partner = Some((seat + 2) % 4)
            .filter(|&other| state.setup().allied(seat, other))
            .unwrap_or(seat);
        for (house, at) in [(seat, vec2(236.0, 40.0)), (partner, vec2(40.0, 236.0))] {
            let paint = shade(seat_colour(house), if corner.alive { -0.28 } else { -0.68 });
            look::emblem(pen, house, from_own(seat, at), 21.0, paint);
        }
        if corner.shield_half_length > 0.0 {
            let light = if look::sight().high_contrast {
                0.3
            } else {
                -0.25
            };
            let metal = shade(if self.own[seat] { GOLD } else { colour }, light);
            let pen = pen.faded(if corner.alive { 1.0 } else { 0.4 });
            pen.line(ends[0], ends[1], 7.0, fade(NIGHT, 0.6));
            pen.line(
                ends[0],
                ends[1],
                if self.own[seat] { 3.0 } else { 2.0 },
                metal,
            );
        }
        for (brick, &solidity) in corner.bricks.iter().enumerate() {
            let at = layout::brick(seat, brick);
            if solidity < 1.0 && !look::sight().high_contrast {
                draw_ruin(pen.at(at, 1.0), seat, brick);
            }
            if solidity > 0.0 {
                pen.rect(
                    Rect::new(at.x - HALF + 5.0, at.y - HALF + 9.0, CELL, CELL),
                    fade(NIGHT, 0.45 * solidity),
                );
            }
        }
    }
}

/// Low and dark, so that nobody takes it for a brick.
fn draw_ruin(pen: Pen, seat: usize, brick: usize) {
    pen.rect(
        Rect::new(-HALF + 1.0, -HALF + 1.0, CELL - 2.0, CELL - 2.0),
        fade(NIGHT, 0.22),
    );
    for chip in 0..2 {
        let quirk = |detail: usize| quirk(seat, brick, 4 * chip + detail);
        let pen = pen
            .at(vec2(quirk(1), quirk(2)) * 24.0 - 12.0, 2.4 + 3.4 * quirk(3))
            .facing(Vec2::from_angle(quirk(4) * TAU));
        let colour = shade(
            if chip == 0 {
                rubble_colour(seat, brick)
            } else {
                stone(seat, brick)
            },
            -0.66,
        );
        draw_chip(pen, colour);
    }
}

/// A piece of rubble, of radius 1.
pub fn draw_chip(pen: Pen, colour: Color) {
    let dark = shade(colour, -0.5);
    pen.quad([
        (vec2(-1.0, -0.6), colour),
        (vec2(0.7, -0.9), colour),
        (vec2(1.0, 0.6), dark),
        (vec2(-0.6, 0.8), dark),
    ]);
}

fn build_wall(pen: Pen, seat: usize, corner: &ShownCorner, build: Build) {
    let centres: [Vec2; BRICKS] = std::array::from_fn(|brick| layout::brick(seat, brick));
    // From north to south, so that nearer pieces hide further ones, and the tall towers last.
    let mut order: Vec<usize> = (0..BRICKS)
        .filter(|&brick| corner.bricks[brick] > 0.0)
        .collect();
    order.sort_by_key(|&brick| centres[brick].y as i32);
    let top = |brick: usize| {
        let solidity = corner.bricks[brick];
        pen.at(
            centres[brick] - vec2(0.0, HEIGHT / 2.0 + 14.0 * (1.0 - solidity)),
            1.0,
        )
        .faded(solidity)
    };
    for &brick in &order {
        let (pen, stone) = (top(brick), stone(seat, brick));
        let neighbour = |side: Vec2| {
            centres
                .iter()
                .position(|&other| other == centres[brick] + side * CELL)
        };
        let is_open = |side: Vec2| neighbour(side).is_none_or(|other| corner.bricks[other] < 1.0);
        draw_block(
            pen,
            stone,
            is_open(Vec2::Y),
            piece(brick) == Piece::Battlement,
        );
        if piece(brick) == Piece::Hall {
            let (column, row) = BRICK_CELLS[brick];
            draw_roof(
                pen,
                shade(seat_colour(seat), quirk(seat, brick, 1) * -0.12),
                (column > row) == seat.is_multiple_of(2),
            );
        }
        for side in [Vec2::NEG_Y, Vec2::NEG_X, Vec2::X, Vec2::Y] {
            let beyond = centres[brick] + side * CELL;
            match neighbour(side) {
                None if piece(brick) == Piece::Battlement
                    && beyond.min_element() > 0.0
                    && beyond.max_element() < layout::SIDE =>
                {
                    draw_merlons(pen, stone, side);
                }
                Some(other) if corner.bricks[other] == 0.0 => {
                    draw_crack(pen.facing(side), quirk(seat, brick, other))
                }
                _ => {}
            }
        }
        draw_facing(pen, build);
    }
    for &brick in order.iter().filter(|&&brick| piece(brick) == Piece::Tower) {
        draw_tower(top(brick), stone(seat, brick), seat_colour(seat));
    }
}

/// What lies over a block's stone.
fn draw_facing(pen: Pen, build: Build) {
    let block = Rect::new(-HALF, -HALF, CELL, CELL);
    if build.is_glass {
        pen.rect(block, (fade(GLASS, 0.7), fade(GLASS, 0.3)));
        pen.line(vec2(-11.0, 4.0), vec2(4.0, -11.0), 3.0, fade(WHITE, 0.8));
    }
    if build.is_iron_bound {
        pen.outline(&CORNERS.map(|corner| corner * (HALF - 2.0)), 4.0, IRON);
        for corner in CORNERS {
            pen.rect(
                layout::around(corner * (HALF - 3.0), Vec2::splat(1.6)),
                PARCHMENT,
            );
        }
    }
    if look::sight().high_contrast {
        pen.outline(&CORNERS.map(|corner| corner * (HALF - 1.0)), 2.0, WHITE);
    }
}

fn draw_block(pen: Pen, stone: Color, shows_face: bool, paved: bool) {
    if shows_face {
        pen.rect(Rect::new(-HALF, HALF, CELL, HEIGHT), shade(stone, -0.8));
        for (x, y, width) in [
            (0.0, 0.0, 15.0),
            (16.0, 0.0, 15.0),
            (0.0, 5.0, 7.0),
            (8.0, 5.0, 15.0),
            (24.0, 5.0, 7.0),
        ] {
            pen.rect(
                Rect::new(x - HALF + 0.5, HALF + y, width - 0.4, 4.0),
                shade(stone, -0.45 - y * 0.025),
            );
        }
    }
    pen.rect(Rect::new(-HALF, -HALF, CELL, CELL), shade(stone, -0.62));
    if paved {
        for (x, y, width, light) in [
            (0.0, 0.0, 19.0, -0.24),
            (19.0, 0.0, 13.0, -0.3),
            (0.0, HALF, 12.0, -0.32),
            (12.0, HALF, 20.0, -0.26),
        ] {
            let slab = Rect::new(x - HALF + 0.7, y - HALF + 0.7, width - 1.4, HALF - 1.4);
            pen.rect(
                slab,
                (shade(stone, light + 0.05), shade(stone, light - 0.04)),
            );
        }
    }
}

/// A parapet with two teeth, along one side of a block.
fn draw_merlons(pen: Pen, stone: Color, side: Vec2) {
    let (middle, size) = (
        side * (HALF - 3.5),
        side.abs() * 7.0 + side.perp().abs() * CELL,
    );
    pen.rect(
        Rect::new(
            middle.x - size.x / 2.0,
            middle.y - size.y / 2.0,
            size.x,
            size.y,
        ),
        shade(stone, -0.5),
    );
    for along in [-8.0, 8.0] {
        let at = side * (HALF - 4.5) + side.perp() * along - 4.5;
        pen.rect(Rect::new(at.x, at.y + 4.0, 9.0, 5.5), shade(stone, -0.56));
        pen.rect(
            Rect::new(at.x, at.y - 3.5, 9.0, 8.5),
            (shade(stone, 0.42), shade(stone, 0.1)),
        );
    }
}

/// A tiled roof, whose ridge runs north and south or east and west.
fn draw_roof(pen: Pen, colour: Color, runs_north: bool) {
    const COURSE: f32 = CELL / 4.0;
    // Turned, the lit slope faces west.
    let pen = if runs_north {
        pen.facing(Vec2::NEG_Y)
    } else {
        pen
    };
    pen.rect(Rect::new(-HALF, -HALF, CELL, CELL), shade(colour, -0.72));
    for (course, light) in [-0.16, -0.08, -0.42, -0.5].into_iter().enumerate() {
        let joints: &[f32] = if course % 2 == 0 {
            &[0.0, 10.7, 21.3, CELL]
        } else {
            &[0.0, 5.3, HALF, 26.7, CELL]
        };
        let (upper, lower) = (shade(colour, light - 0.12), shade(colour, light + 0.08));
        for ends in joints.windows(2) {
            let tile = Rect::new(
                ends[0] - HALF + 0.5,
                course as f32 * COURSE - HALF + 0.5,
                ends[1] - ends[0] - 1.0,
                COURSE - 1.0,
            );
            pen.rect(
                tile,
                if course < 2 {
                    (lower, upper)
                } else {
                    (upper, lower)
                },
            );
        }
    }
    pen.rect(Rect::new(-HALF, -1.2, CELL, 2.4), shade(colour, 0.15));
}

/// Damage on the side, along `pen`'s x axis, where a neighbour was lost.
fn draw_crack(pen: Pen, quirk: f32) {
    let y = quirk * 16.0 - 8.0;
    let points = [
        vec2(HALF, y),
        vec2(11.0, y + 2.5),
        vec2(7.0, y - 1.5),
        vec2(1.0, y + 3.0 - quirk * 5.0),
    ];
    pen.ribbon(&points, |along| (3.2 * (1.0 - along), fade(NIGHT, 0.8)));
}

/// A round turret under a spire. Its foot stays within its brick.
fn draw_tower(pen: Pen, stone: Color, colour: Color) {
    const STAVES: usize = 6;
    // Points on the near half of a level circle, from left to right.
    let rim = |y: f32, radius: f32, stave: usize| {
        let (sin, cos) = (stave as f32 * PI / STAVES as f32).sin_cos();
        vec2(-cos * radius, y + sin * radius * 0.42)
    };
    let (foot, eaves, tip) = (17.0, -5.0, SPIRE);
    let silhouette = [
        tip - vec2(0.0, 2.5),
        vec2(20.5, eaves + 1.0),
        vec2(17.0, 0.0),
        vec2(17.0, foot + 3.0),
        vec2(0.0, foot + 8.0),
        vec2(-17.0, foot + 3.0),
        vec2(-17.0, 0.0),
        vec2(-20.5, eaves + 1.0),
    ];
    pen.polygon(&silhouette, fade(NIGHT, 0.8));
    let lights = [0.0, 0.2, 0.08, -0.14, -0.36, -0.55];
    for (stave, light) in lights.into_iter().enumerate() {
        let (lit, shaded) = (shade(stone, light), shade(stone, light - 0.3));
        let [left, right] = [stave, stave + 1];
        pen.quad([
            (rim(eaves, 15.0, left), shaded),
            (rim(eaves, 15.0, right), shaded),
            (rim(foot, 15.0, right), lit),
            (rim(foot, 15.0, left), lit),
        ]);
    }
    for course in [4.0, 10.5] {
        let joint: [Vec2; 4] = std::array::from_fn(|point| rim(course, 15.0, 2 * point));
        pen.path(&joint, 0.9, fade(NIGHT, 0.35));
    }
    pen.rect(Rect::new(-3.2, 7.0, 6.4, 10.5), shade(stone, -0.75));
    pen.rect(Rect::new(-2.0, 8.2, 4.0, 8.0), (shade(GOLD, 0.4), EMBER));
    for (stave, light) in lights.into_iter().enumerate() {
        let slates = [tip, rim(eaves, 18.5, stave), rim(eaves, 18.5, stave + 1)];
        pen.polygon(
            &slates,
            (shade(colour, light + 0.15), shade(colour, light - 0.08)),
        );
    }
    pen.line(tip, tip - vec2(0.0, 11.0), 1.5, shade(GOLD, -0.2));
}

fn draw_pennant(pen: Pen, wind: f32) {
    let pennant: [Vec2; 5] = std::array::from_fn(|i| {
        vec2(
            i as f32 * 3.6,
            (wind - i as f32).sin() * i as f32 * 0.55 - 8.0,
        )
    });
    pen.ribbon(&pennant, |along| (6.0 * (1.0 - along), PARCHMENT));
}
