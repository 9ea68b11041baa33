//! An arena's pieces, drawn from its data. Whatever is solid is pale, outlined and of its true size.

mod solids;
mod zones;

use bulwark_sim::{Look, Motion, Obstacle, Piece, PieceKind, Placed, SEATS};
use macroquad::prelude::*;

use super::gpu::{self, CORNERS};
use super::layout::{CENTRE, from_own, length, units};
use crate::look::{self, Pen, palette::*};
pub use solids::PINE;
pub use zones::portal_colour;

/// Spreads things evenly round a circle, however many there are.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// The clocks of what moves only for show, in seconds.
#[derive(Clone, Copy, Default)]
pub struct Clocks {
    pub sway: f32,
    pub flicker: f32,
}

/// A shape's middle, and how far it reaches either way.
pub fn extent(shape: Obstacle) -> (Vec2, Vec2) {
    let half = match shape {
        Obstacle::Stone { radius, .. } => Vec2::splat(length(radius)),
        Obstacle::Wall { half, .. } => units(half),
    };
    (units(shape.centre()), half)
}

/// A piece's point, in units.
pub fn point([x, y]: [i16; 2]) -> Vec2 {
    vec2(x.into(), y.into())
}

/// Draws the grooves that moving pieces run in. They are dark, since balls pass over them.
pub fn draw_tracks(pen: Pen, pieces: &[Piece]) {
    let line = if look::sight().high_contrast {
        GRAY
    } else {
        fade(BRONZE, 0.55)
    };
    for piece in pieces.iter().filter(|piece| piece.kind.can_move()) {
        let (at, width) = (point(piece.at), f32::from(piece.radius).min(30.0));
        match piece.motion {
            Motion::Still => {}
            Motion::Orbit { .. } => {
                pen.ring(CENTRE, at.distance(CENTRE), width * 1.6, fade(NIGHT, 0.45));
                pen.ring(CENTRE, at.distance(CENTRE), 2.5, line);
            }
            Motion::Slide { to, .. } => {
                for turn in 0..SEATS {
                    let [from, to] = [at, point(to)].map(|end| from_own(turn, end));
                    pen.line(from, to, width * 0.5, fade(NIGHT, 0.55));
                    pen.line(from, to, 2.5, line);
                    [from, to]
                        .into_iter()
                        .for_each(|end| pen.disc(end, 5.0, line));
                }
            }
        }
    }
}

/// Draws what lies in the floor: fires, currents and portals.
pub fn draw_zones(pen: Pen, placed: &[Placed], clocks: Clocks) {
    for piece in placed {
        let (at, half) = extent(piece.shape);
        let pen = pen.at(at, 1.0);
        match piece.kind {
            PieceKind::Fire => zones::draw_fire(pen, half.x, clocks.flicker + piece.turn as f32),
            PieceKind::Current => zones::draw_current(pen, half.x, piece.clockwise, clocks.sway),
            PieceKind::Portal => {
                gpu::untextured(|| zones::draw_portal(pen, half.x, piece, clocks.sway))
            }
            _ => {}
        }
    }
}

/// Draws what stands on the floor. `struck` says how lately a ball has hit a piece, from 0 to 1.
pub fn draw_solids(pen: Pen, floor: Look, placed: &[Placed], struck: impl Fn(&Placed) -> f32) {
    for piece in placed.iter().filter(|piece| piece.kind.is_solid()) {
        let (at, half) = extent(piece.shape);
        let (pen, round) = (pen.at(at, 1.0), pen.at(at, half.x));
        match piece.kind {
            PieceKind::Bumper => solids::draw_bumper(round, struck(piece)),
            PieceKind::Crate => solids::draw_crate(pen, half, piece.hits_left, struck(piece)),
            PieceKind::Wall => {
                solids::draw_wall(pen, half, matches!(floor, Look::Cloister | Look::Meadow))
            }
            _ if piece.moves => solids::draw_millstone(round, (at.x + at.y) / 40.0),
            _ => solids::draw_pillar(round),
        }
        if look::sight().high_contrast {
            outline(pen, piece.shape, 0.0, 4.0, WHITE);
        }
    }
}

/// Draws a line round a shape that lies at `pen`'s origin, `gap` outside it.
pub fn outline(pen: Pen, shape: Obstacle, gap: f32, width: f32, colour: Color) {
    let half = extent(shape).1 + gap;
    match shape {
        Obstacle::Stone { .. } => pen.ring(Vec2::ZERO, half.x, width, colour),
        Obstacle::Wall { .. } => pen.outline(&CORNERS.map(|corner| corner * half), width, colour),
    }
}

/// Draws one piece of a kind, as large as `rect` holds it.
pub fn draw_sample(rect: Rect, kind: PieceKind) {
    let mut piece = Piece::new(kind, [500, 500]);
    (piece.radius, piece.size) = (
        40,
        if kind == PieceKind::Wall {
            [90, 30]
        } else {
            [70, 70]
        },
    );
    let placed: Vec<_> = piece.placed(0, 0).take(1).collect();
    let scale = rect.size().min_element() / 125.0;
    let pen = Pen::SCREEN.at(rect.center() - CENTRE * scale, scale);
    draw_zones(pen, &placed, Clocks::default());
    draw_solids(pen, Look::Courtyard, &placed, |_| 0.0);
}
