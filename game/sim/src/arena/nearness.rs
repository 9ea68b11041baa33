//! A coarse map of where a ball could meet a piece, so that elsewhere a tick need not look.

use super::piece::PATH_SLACK;
use super::{Motion, Obstacle, Piece};
use crate::Vector;
use crate::geometry::{ARENA_SIZE, BALL_RADIUS};
use crate::tuning::TOP_STEP;

/// A cell's side is two to this power.
const CELL_BITS: u32 = 15;
const CELLS: usize = 32;
const _: () = assert!(ARENA_SIZE >> CELL_BITS < CELLS as i32);

/// One bit for each cell, by rows.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Nearness([u32; CELLS]);

impl Nearness {
    pub const NOWHERE: Self = Self([0; CELLS]);

    pub fn of<'a>(pieces: impl Iterator<Item = &'a Piece>) -> Self {
        let mut nearness = Self::NOWHERE;
        for piece in pieces {
            let margin = BALL_RADIUS * i32::from(piece.kind.is_solid())
                + PATH_SLACK * i32::from(piece.motion != Motion::Still);
            for shape in piece.everywhere() {
                nearness.mark(shape, margin);
            }
        }
        nearness
    }

    /// Marks each cell from which one move can come within `margin` of `shape`.
    fn mark(&mut self, shape: Obstacle, margin: i32) {
        let (centre, half) = match shape {
            Obstacle::Stone { centre, radius } => (centre, Vector::new(radius, radius)),
            Obstacle::Wall { centre, half } => (centre, half),
        };
        let cells = |middle: i32, half: i32| {
            let cell = |side: i32| {
                (middle + side * (half + margin + TOP_STEP)).clamp(0, ARENA_SIZE) >> CELL_BITS
            };
            cell(-1)..=cell(1)
        };
        let gap = |middle: i32, cell: i32| {
            let (from, to) = (cell << CELL_BITS, (cell + 1) << CELL_BITS);
            middle - middle.clamp(from - TOP_STEP, to + TOP_STEP)
        };
        for row in cells(centre.y, half.y) {
            for column in cells(centre.x, half.x) {
                let gap = Vector::new(gap(centre.x, column), gap(centre.y, row));
                let is_near = matches!(shape, Obstacle::Wall { .. })
                    || gap.length_squared() <= i64::from(half.x + margin).pow(2);
                self.0[row as usize] |= u32::from(is_near) << column;
            }
        }
    }

    #[inline(always)]
    pub fn contains(&self, point: Vector) -> bool {
        let cell = |part: i32| (part >> CELL_BITS) as usize % CELLS;
        self.0[cell(point.y)] >> cell(point.x) & 1 == 1
    }
}
