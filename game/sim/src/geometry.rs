//! Where things stand. Lengths are fixed-point, in thousandths of a unit, and y points down.
//!
//! The four corners are one corner turned about the centre, so most things are given in a corner's
//! *own frame*, in which that corner is the top left.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

use crate::RAIL_END;

/// One unit of length.
pub const UNIT: i32 = 1_000;
/// The arena's width and height.
pub const ARENA_SIZE: i32 = 1_000 * UNIT;
/// Where balls are served from.
pub const CENTRE: Vector = Vector::new(ARENA_SIZE / 2, ARENA_SIZE / 2);
/// A ball's radius.
pub const BALL_RADIUS: i32 = 9 * UNIT;
/// The king's centre, in his own frame.
pub const KING: Vector = Vector::new(50 * UNIT, 50 * UNIT);
/// A king's radius.
pub const KING_RADIUS: i32 = 31 * UNIT;
/// Half of a shield's thickness.
pub const SHIELD_HALF_THICKNESS: i32 = 6 * UNIT;
/// The side of a square brick.
pub const BRICK_SIZE: i32 = 32 * UNIT;
/// Bricks in a whole wall.
pub const BRICKS: usize = 21;
/// Each brick's column and row, in its own frame.
#[rustfmt::skip]
pub const BRICK_CELLS: [(i32, i32); BRICKS] = [
                            (3, 0), (4, 0), (5, 0),
                            (3, 1), (4, 1), (5, 1),
                            (3, 2), (4, 2), (5, 2),
    (0, 3), (1, 3), (2, 3), (3, 3), (4, 3),
    (0, 4), (1, 4), (2, 4), (3, 4),
    (0, 5), (1, 5), (2, 5),
];

/// Every point of a rail has this [`Vector::depth`].
pub(crate) const RAIL_DEPTH: i32 = 340 * UNIT;
/// A rail runs from minus this [`Vector::along`] to plus this.
const RAIL_HALF_SPAN: i32 = 300 * UNIT;
pub(crate) const ALONG_PER_RAIL_STEP: i32 = 2 * RAIL_HALF_SPAN / RAIL_END as i32;

/// A point or a velocity. A velocity is the distance moved in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vector {
    /// Rightward.
    pub x: i32,
    /// Downward.
    pub y: i32,
}

impl Vector {
    /// A vector from its two parts.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// This arena point as `seat` sees it.
    #[must_use]
    #[inline]
    pub fn point_to_own(self, seat: usize) -> Self {
        (self - CENTRE).direction_to_own(seat) + CENTRE
    }

    /// This point of `seat`'s own frame, in the arena.
    #[must_use]
    #[inline]
    pub fn point_from_own(self, seat: usize) -> Self {
        (self - CENTRE).direction_from_own(seat) + CENTRE
    }

    /// This arena velocity as `seat` sees it.
    #[must_use]
    #[inline]
    pub fn direction_to_own(self, seat: usize) -> Self {
        self.direction_from_own(4 - seat % 4)
    }

    /// This velocity of `seat`'s own frame, in the arena.
    #[must_use]
    #[inline]
    pub fn direction_from_own(self, seat: usize) -> Self {
        match seat % 4 {
            0 => self,
            1 => Self::new(-self.y, self.x),
            2 => Self::new(-self.x, -self.y),
            _ => Self::new(self.y, -self.x),
        }
    }

    /// In an own frame: how far out from the corner, times the square root of two.
    pub(crate) fn depth(self) -> i32 {
        self.x + self.y
    }

    /// In an own frame: how far along the rail from its middle, times the square root of two.
    pub(crate) fn along(self) -> i32 {
        self.y - self.x
    }

    pub(crate) fn dot(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }

    /// Positive if `other` points clockwise of this.
    pub(crate) fn cross(self, other: Self) -> i64 {
        self.direction_from_own(1).dot(other)
    }

    pub(crate) fn length_squared(self) -> i64 {
        self.dot(self)
    }

    /// Rounded down.
    pub(crate) fn length(self) -> i32 {
        self.length_squared().isqrt() as i32
    }

    #[inline]
    pub(crate) fn abs(self) -> Self {
        Self::new(self.x.abs(), self.y.abs())
    }

    /// Within 7%, with no square root.
    pub(crate) fn rough_length(self) -> i32 {
        let (x, y) = (self.x.abs(), self.y.abs());
        x.max(y) + x.min(y) * 3 / 8
    }

    /// Rounds toward zero, which treats all four corners alike.
    pub(crate) fn scaled(self, numerator: i64, denominator: i64) -> Self {
        let scale = |part: i32| (i64::from(part) * numerator / denominator) as i32;
        Self::new(scale(self.x), scale(self.y))
    }

    /// The unit of [`Vector::turned`].
    pub(crate) const RADIAN: i32 = 1 << 16;

    /// Turned clockwise by a small `angle`. Halves round away from zero, which treats all four corners alike.
    #[inline]
    pub(crate) fn turned(self, angle: i64) -> Self {
        const ONE: i64 = Vector::RADIAN as i64;
        let cosine = ONE - angle * angle / (2 * ONE);
        let (x, y) = (i64::from(self.x), i64::from(self.y));
        let rounded = |part: i64| ((part + ONE / 2 - i64::from(part < 0)) >> ONE.ilog2()) as i32;
        Self::new(
            rounded(x * cosine - y * angle),
            rounded(y * cosine + x * angle),
        )
    }

    pub(crate) fn with_length(self, length: i32) -> Self {
        self.scaled(length.into(), self.length_squared().isqrt().max(1))
    }

    /// The seat whose quarter of the arena holds this point.
    pub(crate) fn quarter(self) -> usize {
        match (self.x < CENTRE.x, self.y < CENTRE.y) {
            (true, true) => 0,
            (false, true) => 1,
            (false, false) => 2,
            (true, false) => 3,
        }
    }
}

impl Add for Vector {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// The point at a rail position, in its own frame: from (320, 20) to (20, 320).
pub fn rail_point(position: u16) -> Vector {
    let along = i32::from(position) * ALONG_PER_RAIL_STEP - RAIL_HALF_SPAN;
    Vector::new((RAIL_DEPTH - along) / 2, (RAIL_DEPTH + along) / 2)
}

/// The rail position nearest to a point of the same own frame.
pub fn project_on_rail(point: Vector) -> u16 {
    clamp_to_rail((point.along() + RAIL_HALF_SPAN) / ALONG_PER_RAIL_STEP)
}

/// The centre of a brick, in its own frame.
///
/// # Panics
/// If `brick` is not below [`BRICKS`].
pub fn brick_centre(brick: usize) -> Vector {
    let (column, row) = BRICK_CELLS[brick];
    Vector::new(
        column * BRICK_SIZE + BRICK_SIZE / 2,
        row * BRICK_SIZE + BRICK_SIZE / 2,
    )
}

pub(crate) fn clamp_to_rail(position: i32) -> u16 {
    position.clamp(0, RAIL_END.into()) as u16
}

/// A length in the measure of [`Vector::depth`] and [`Vector::along`].
pub(crate) const fn diagonal(length: i32) -> i32 {
    (length as i64 * 14_142 / 10_000) as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn corners_run_clockwise_from_the_top_left() {
        let kings = [0, 1, 2, 3].map(|seat| KING.point_from_own(seat));
        assert_eq!(
            kings.map(|king| (king.x / UNIT, king.y / UNIT)),
            [(50, 50), (950, 50), (950, 950), (50, 950)]
        );
        for (seat, king) in kings.into_iter().enumerate() {
            assert_eq!(king.quarter(), seat);
            assert_eq!(king.point_to_own(seat), KING);
        }
    }

    #[test]
    fn the_rail_is_a_straight_diagonal() {
        assert_eq!(rail_point(0), Vector::new(320_000, 20_000));
        assert_eq!(rail_point(RAIL_END), Vector::new(20_000, 320_000));
        for position in 0..=RAIL_END {
            assert_eq!(rail_point(position).depth(), RAIL_DEPTH);
            assert_eq!(
                project_on_rail(rail_point(position) + Vector::new(7_000, 7_000)),
                position
            );
        }
    }
}
