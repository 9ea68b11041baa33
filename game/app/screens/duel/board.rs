//! Draws a duel board at any size: squares, marks and pieces.

use bulwark_tron::duel::{Grid, Piece, Square};
use macroquad::prelude::{Color, Rect, Vec2, vec2};

use crate::look::figures::{self, Part, Tone};
use crate::look::palette::{GOLD, NIGHT, PARCHMENT};
use crate::look::{Pen, fade, mix, shade};

pub const RED: Color = Color::from_hex(0xdc3238);
pub const BLUE: Color = Color::from_hex(0x2470d6);
pub const LIGHT_SQUARE: Color = Color::from_hex(0xefe4c8);
pub const DARK_SQUARE: Color = Color::from_hex(0xcfbb92);
/// Below this many pixels to a square, an outline would only blur a piece.
const OUTLINED_FROM_PX: f32 = 34.0;

/// A mark on a square. Each is drawn with a pen to which the square is 100 wide.
#[derive(Clone, Copy)]
pub enum Mark {
    Dot,
    Cross,
    Capture,
    Strike,
}

impl Mark {
    pub fn draw(self, pen: Pen) {
        // Small boards need bolder marks.
        let weight = if is_large(pen) { 1.0 } else { 1.55 };
        let rising = vec2(1.0, -1.0);
        match self {
            Self::Dot => pen.disc(Vec2::ZERO, 12.0 * weight, RED),
            Self::Capture => pen.ring(Vec2::ZERO, 45.0, 6.0 * weight, RED),
            Self::Cross => {
                for arm in [Vec2::ONE, rising].map(|way| way * (10.0 + 11.0 * weight)) {
                    pen.line(-arm, arm, 6.0 * weight, BLUE);
                }
            }
            Self::Strike => {
                pen.disc(Vec2::ZERO, 20.0 + 15.0 * weight, GOLD);
                Self::Dot.draw(pen);
                let radius = 18.0 + 14.0 * weight;
                pen.ring(Vec2::ZERO, radius, 7.0 * weight, NIGHT);
                pen.line(
                    -rising * radius * 0.7,
                    rising * radius * 0.7,
                    7.0 * weight,
                    NIGHT,
                );
            }
        }
    }
}

fn is_large(pen: Pen) -> bool {
    pen.scale() * 100.0 >= OUTLINED_FROM_PX
}

pub fn draw_tron(pen: Pen) {
    draw_figure(pen, figures::tron(), RED);
}

pub fn draw_enemy(pen: Pen, piece: Piece) {
    draw_figure(pen, figures::enemy(piece), BLUE);
}

fn draw_figure(pen: Pen, parts: &[Part], colour: Color) {
    let corners = |part: &Part| {
        part.corners
            .iter()
            .copied()
            .map(Vec2::from)
            .collect::<Vec<_>>()
    };
    let large = is_large(pen);
    if large {
        pen.ellipse(vec2(0.0, 42.0), vec2(35.0, 5.5), fade(NIGHT, 0.28));
        for part in parts.iter().filter(|part| part.tone == Tone::Body) {
            pen.outline(&corners(part), 4.5, shade(colour, -0.8));
        }
    }
    // One gradient runs down the whole figure, so that its parts show no seams.
    let light = if large { (0.4, -0.2) } else { (-0.05, -0.3) };
    let body_at = |y: f32| {
        mix(
            shade(colour, light.0),
            shade(colour, light.1),
            y / 100.0 + 0.5,
        )
    };
    for part in parts {
        let corners = corners(part);
        let heights = corners.iter().map(|corner| corner.y);
        let (top, bottom) = (
            heights.clone().fold(50.0, f32::min),
            heights.fold(-50.0, f32::max),
        );
        match part.tone {
            Tone::Body => pen.polygon(&corners, (body_at(top), body_at(bottom))),
            Tone::Ink => pen.polygon(&corners, shade(colour, -0.8)),
            Tone::Shine => pen.polygon(&corners, PARCHMENT),
        }
    }
}

/// Where a board lies in the window. Row 1 is at the bottom, as in chess.
#[derive(Clone, Copy)]
pub struct Board(pub Rect);

impl Board {
    pub fn square(self, square: Square) -> Rect {
        let side = self.0.w / 4.0;
        let (column, row) = (square.x() as f32, 3.0 - square.y() as f32);
        Rect::new(self.0.x + column * side, self.0.y + row * side, side, side)
    }

    /// A pen at the middle of a square.
    pub fn pen(self, square: Square) -> Pen {
        self.pen_between(square, square, 0.0)
    }

    /// A pen `share` of the way from one square to another.
    pub fn pen_between(self, from: Square, to: Square, share: f32) -> Pen {
        let centre = self
            .square(from)
            .center()
            .lerp(self.square(to).center(), share);
        Pen::SCREEN.at(centre, self.0.w / 400.0)
    }

    pub fn draw_squares(self) {
        Pen::SCREEN.rect(self.0, LIGHT_SQUARE);
        for square in Square::all().filter(|square| (square.x() + square.y()) % 2 == 0) {
            Pen::SCREEN.rect(self.square(square), DARK_SQUARE);
        }
    }

    pub fn tint(self, square: Square, colour: Color) {
        Pen::SCREEN.rect(self.square(square), colour);
    }

    /// Draws the crosses, dots and strikes of a position.
    pub fn draw_marks(self, grid: &Grid) {
        for &to in grid
            .enemy_moves
            .iter()
            .filter(|&&to| to != grid.position.tron)
        {
            Mark::Cross.draw(self.pen(to));
        }
        for &to in &grid.tron_moves {
            let mark = match (to == grid.position.enemy, grid.struck.contains(&to)) {
                (true, _) => Mark::Capture,
                (_, true) => Mark::Strike,
                _ => Mark::Dot,
            };
            mark.draw(self.pen(to));
        }
    }

    /// Draws an arrow that stops short of what stands on both squares.
    pub fn draw_arrow(self, from: Square, to: Square, colour: Color) {
        let step = vec2((to.x() - from.x()) as f32, (from.y() - to.y()) as f32) * 100.0;
        let (pen, tip) = (
            self.pen(from).facing(step.normalize()),
            step.length() - 37.0,
        );
        pen.line(vec2(30.0, 0.0), vec2(tip - 18.0, 0.0), 9.0, colour);
        pen.polygon(
            &[
                vec2(tip, 0.0),
                vec2(tip - 21.0, 14.0),
                vec2(tip - 21.0, -14.0),
            ],
            colour,
        );
    }
}
