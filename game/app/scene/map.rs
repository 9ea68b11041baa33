//! A small picture of an arena, for menus. It is made of a few shapes, so a page may show many.

use bulwark_sim::{Arena, Look, Obstacle, Piece, PieceKind, Placed, Plan, SEATS, TICKS_PER_SECOND};
use macroquad::prelude::*;

use super::layout::{self, CENTRE, SIDE, around, from_own};
use super::{ground, pieces};
use crate::look::{
    self, Pen,
    palette::{GOLD, *},
    seat_colour,
};

const WATER: Color = Color::from_hex(0x1c6e8c);

/// Draws it as large as `rect` holds it. Pieces move with the `seconds`.
pub fn draw_arena(rect: Rect, arena: &Arena, seconds: f32) {
    draw(rect, arena.look(), arena.players(), arena.pieces(), seconds);
}

pub fn draw_plan(rect: Rect, plan: &Plan, seconds: f32) {
    draw(rect, plan.look, plan.players, &plan.pieces, seconds);
}

fn draw(rect: Rect, floor: Look, players: u8, all: &[Piece], seconds: f32) {
    let scale = rect.size().min_element() / (SIDE + 40.0);
    let pen = Pen::SCREEN.at(rect.center() - CENTRE * scale, scale);
    let colour = ground::colour(floor);
    pen.rect(around(CENTRE, CENTRE + 20.0), shade(STONE, -0.5));
    pen.rect(
        around(CENTRE, CENTRE),
        (shade(colour, 0.06), shade(colour, -0.2)),
    );
    for seat in 0..SEATS {
        draw_corner(pen, seat, players > 2 || seat.is_multiple_of(2));
    }
    pieces::draw_tracks(pen, all);
    let seconds = if look::sight().reduced_motion {
        0.0
    } else {
        seconds
    };
    let ticks = (seconds * TICKS_PER_SECOND as f32) as u32;
    let mut placed: Vec<_> = (all.iter().enumerate())
        .flat_map(|(index, piece)| piece.placed(index, ticks))
        .collect();
    placed.sort_by_key(|piece| piece.kind.is_solid());
    placed.iter().for_each(|piece| draw_piece(pen, piece));
}

fn draw_corner(pen: Pen, seat: usize, has_king: bool) {
    let own = |(x, y): (f32, f32)| from_own(seat, vec2(x, y));
    let colour = if has_king { seat_colour(seat) } else { NIGHT };
    pen.polygon(
        &[(0.0, 0.0), (340.0, 0.0), (0.0, 340.0)].map(own),
        fade(colour, 0.35),
    );
    if has_king {
        pen.path(
            &[(145.0, 0.0), (135.0, 135.0), (0.0, 145.0)].map(own),
            70.0,
            shade(colour, -0.15),
        );
        pen.line(
            own((215.0, 125.0)),
            own((125.0, 215.0)),
            20.0,
            shade(colour, 0.5),
        );
        pen.disc(layout::king(seat), 30.0, GOLD);
    }
}

fn draw_piece(pen: Pen, piece: &Placed) {
    let (at, half) = pieces::extent(piece.shape);
    // Larger than life where that would be too small to see.
    let least = if piece.kind.is_round() { 34.0 } else { 14.0 };
    let (pen, half) = (pen.at(at, 1.0), half.max(Vec2::splat(least)));
    match (piece.kind, piece.shape) {
        (PieceKind::Fire, _) => {
            pen.disc(Vec2::ZERO, half.x, shade(EMBER, -0.5));
            look::flame(pen.at(Vec2::ZERO, half.x * 0.06), (GOLD, EMBER));
        }
        (PieceKind::Current, _) => {
            pen.disc(Vec2::ZERO, half.x, WATER);
            let way = if piece.clockwise { -1.0 } else { 1.0 };
            let whirl: [Vec2; 20] = std::array::from_fn(|point| {
                Vec2::from_angle(way * point as f32 * 0.5) * half.x * point as f32 / 23.0
            });
            pen.path(&whirl, half.x * 0.06 + 8.0, shade(WATER, 0.65));
        }
        (PieceKind::Portal, _) => {
            pen.disc(Vec2::ZERO, half.x, BLACK);
            pen.ring(Vec2::ZERO, half.x, 16.0, pieces::portal_colour(piece.turn));
        }
        (PieceKind::Bumper, _) => {
            pen.disc(Vec2::ZERO, half.x * 1.1, GOLD);
            pen.disc(Vec2::ZERO, half.x * 0.6, shade(BAD, -0.3));
        }
        (PieceKind::Crate, _) => {
            pen.rect(around(Vec2::ZERO, half), mix(BRONZE, GOLD, 0.5));
            pen.line(-half, half, 9.0, shade(BRONZE, -0.5));
        }
        (_, Obstacle::Stone { .. }) => pen.disc(Vec2::ZERO, half.x, shade(STONE, 0.5)),
        (_, Obstacle::Wall { .. }) => pen.rect(around(Vec2::ZERO, half), shade(STONE, 0.5)),
    }
}
