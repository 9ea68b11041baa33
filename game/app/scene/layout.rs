//! Where the arena lies in a window. The scene measures in arena units: 1,000 to a side.

use bulwark_sim::{RAIL_END, Vector, geometry};
use macroquad::prelude::*;

use crate::look::Pen;

pub const SIDE: f32 = length(geometry::ARENA_SIZE);
pub const CENTRE: Vec2 = Vec2::splat(SIDE / 2.0);
/// The kerb around the arena, and a little air.
pub const BORDER: f32 = 30.0;
/// The least room for the HUD, on each of two sides.
const MARGIN: f32 = 180.0;

/// The arena in the middle of an area, as large as leaves room for the HUD.
#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub(super) area: Rect,
    /// Pixels to an arena unit.
    pub(super) unit: f32,
    /// The point of the arena that lies in the middle of the area.
    pub(super) focus: Vec2,
}

impl Layout {
    /// The layout that [`Scene::draw`](super::Scene::draw) uses for `area`.
    pub fn new(area: Rect) -> Self {
        let framed = SIDE + 2.0 * BORDER;
        let unit = (area.size().min_element() / framed)
            .min(area.size().max_element() / (framed + 2.0 * MARGIN));
        Self {
            area,
            unit: unit.max(0.01),
            focus: CENTRE,
        }
    }

    /// The arena as large as `area` holds it, with no room for the HUD.
    pub(super) fn bare(area: Rect) -> Self {
        Self {
            unit: area.size().min_element() / (SIDE + 2.0 * BORDER),
            ..Self::new(area)
        }
    }

    /// A close-up, as near to `focus` as it can be while it shows nothing that this one does not.
    pub(super) fn zoomed(self, focus: Vec2, zoom: f32) -> Self {
        let leeway = self.span() / 2.0 * (1.0 - 1.0 / zoom);
        Self {
            area: self.area,
            unit: self.unit * zoom,
            focus: focus.clamp(self.focus - leeway, self.focus + leeway),
        }
    }

    /// The area's size, in units.
    pub(super) fn span(self) -> Vec2 {
        self.area.size() / self.unit
    }

    /// The window pixel at a point of the arena.
    pub fn to_window(self, point: Vector) -> Vec2 {
        self.pen().point(units(point))
    }

    pub(super) fn pen(self) -> Pen {
        Pen::SCREEN.at(self.area.center() - self.focus * self.unit, self.unit)
    }

    /// Whether the HUD lies above and below the arena, not beside it.
    pub(super) fn is_upright(self) -> bool {
        self.area.h > self.area.w
    }

    /// The room on each side that holds the HUD, in units.
    pub(super) fn margin(self) -> f32 {
        (self.area.size().max_element() / self.unit - SIDE) / 2.0 - BORDER
    }
}

/// One of the simulation's lengths, in units.
pub const fn length(fixed: i32) -> f32 {
    fixed as f32 / geometry::UNIT as f32
}

/// One of the simulation's points, in units.
pub fn units(point: Vector) -> Vec2 {
    vec2(length(point.x), length(point.y))
}

/// A point of `seat`'s own frame, in the arena.
pub fn from_own(seat: usize, point: Vec2) -> Vec2 {
    CENTRE + [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][seat].rotate(point - CENTRE)
}

/// The direction from `seat`'s corner to the centre.
pub fn outward(seat: usize) -> Vec2 {
    (CENTRE - from_own(seat, Vec2::ZERO)).normalize()
}

pub fn king(seat: usize) -> Vec2 {
    units(geometry::KING.point_from_own(seat))
}

pub fn brick(seat: usize, brick: usize) -> Vec2 {
    units(geometry::brick_centre(brick).point_from_own(seat))
}

/// The point at a rail position, which need not be whole.
pub fn rail(seat: usize, position: f32) -> Vec2 {
    let [start, end] =
        [0, RAIL_END].map(|end| units(geometry::rail_point(end).point_from_own(seat)));
    start.lerp(end, position / f32::from(RAIL_END))
}

/// The rectangle that reaches `half` either way from `centre`.
pub fn around(centre: Vec2, half: Vec2) -> Rect {
    Rect::new(
        centre.x - half.x,
        centre.y - half.y,
        2.0 * half.x,
        2.0 * half.y,
    )
}

/// A point on a path.
pub struct Step {
    pub at: Vec2,
    pub heading: Vec2,
    /// How far along the path it lies.
    pub gone: f32,
}

/// Evenly spaced points on the straight lines through `path`, from `first` units along it.
pub fn steps_along(path: &[Vec2], first: f32, spacing: f32) -> impl Iterator<Item = Step> {
    let (mut legs, mut leg_start, mut gone) = (path.windows(2).peekable(), 0.0, first - spacing);
    std::iter::from_fn(move || {
        gone += spacing;
        loop {
            let (from, to) = legs.peek().map(|leg| (leg[0], leg[1]))?;
            if gone < leg_start + from.distance(to) {
                let heading = (to - from).normalize_or_zero();
                let at = from + heading * (gone - leg_start);
                return Some(Step { at, heading, gone });
            }
            leg_start += from.distance(to);
            legs.next();
        }
    })
}
