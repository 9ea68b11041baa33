//! Shapes with smooth edges. Each edge fades over one pixel, so no multisampling is needed.

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::prelude::*;

use super::{atlas, fade, mix};

/// A colour, or a `(top, bottom)` pair for a vertical gradient.
#[derive(Clone, Copy)]
pub struct Fill(pub Color, pub Color);

impl From<Color> for Fill {
    fn from(colour: Color) -> Self {
        Self(colour, colour)
    }
}

impl From<(Color, Color)> for Fill {
    fn from((top, bottom): (Color, Color)) -> Self {
        Self(top, bottom)
    }
}

/// Draws shapes in a frame of its own: moved, turned, scaled and faded.
#[derive(Clone, Copy)]
pub struct Pen {
    origin: Vec2,
    /// Where the frame's x axis points; its length is the scale.
    axis: Vec2,
    scale: f32,
    opacity: f32,
}

impl Pen {
    /// Draws in the window's own pixels.
    pub const SCREEN: Self = Self {
        origin: Vec2::ZERO,
        axis: Vec2::X,
        scale: 1.0,
        opacity: 1.0,
    };

    /// A pen whose origin is this one's `origin`, and whose unit is `scale` of this one's.
    pub fn at(self, origin: Vec2, scale: f32) -> Self {
        Self {
            origin: self.point(origin),
            axis: self.axis * scale,
            scale: self.scale * scale,
            ..self
        }
    }

    /// A pen whose x axis points along the unit vector `direction`.
    pub fn facing(self, direction: Vec2) -> Self {
        Self {
            axis: self.axis.rotate(direction),
            ..self
        }
    }

    /// A pen that draws more faintly.
    pub fn faded(self, opacity: f32) -> Self {
        Self {
            opacity: self.opacity * opacity.clamp(0.0, 1.0),
            ..self
        }
    }

    /// Where a point of this frame lies in the window.
    #[inline]
    pub fn point(&self, point: Vec2) -> Vec2 {
        self.origin + self.axis.rotate(point)
    }

    /// Pixels to one unit of this frame.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Fills a polygon, all of whose corners can be seen from their mean.
    pub fn polygon(&self, corners: &[Vec2], fill: impl Into<Fill>) {
        let (Fill(top, bottom), count) = (fill.into(), corners.len());
        let (mut low, mut high, mut sum, mut area) = (f32::MAX, f32::MIN, Vec2::ZERO, 0.0);
        for (i, corner) in corners.iter().enumerate() {
            (low, high, sum) = (low.min(corner.y), high.max(corner.y), sum + *corner);
            area += corner.perp_dot(corners[(i + 1) % count]);
        }
        let colour_at = |y: f32| {
            fade(
                mix(top, bottom, (y - low) / (high - low).max(1e-6)),
                self.opacity,
            )
        };
        atlas::draw(|atlas| {
            let outward = -area.signum() * atlas.pixel * 0.5 / self.scale;
            let normal = |i: usize| {
                (corners[(i + 1) % count] - corners[i])
                    .normalize_or_zero()
                    .perp()
            };
            let mut before = normal(count - 1);
            for (i, &corner) in corners.iter().enumerate() {
                let (after, next) = (normal(i), (i + 1) % count);
                let edge = mitre(before, after) * outward;
                let colour = colour_at(corner.y);
                atlas.vertex(self.point(corner - edge), colour);
                atlas.vertex(self.point(corner + edge), colour.with_alpha(0.0));
                atlas.triangle(2 * count, 2 * i, 2 * next);
                atlas.quad(2 * i, 2 * i + 1, 2 * next + 1, 2 * next);
                before = after;
            }
            let mean = sum / count as f32;
            atlas.vertex(self.point(mean), colour_at(mean.y));
        });
    }

    /// Fills a quadrilateral with a colour at each corner. Its edges are hard, and it is cheap.
    pub fn quad(&self, corners: [(Vec2, Color); 4]) {
        atlas::draw(|atlas| {
            for (corner, colour) in corners {
                atlas.vertex(self.point(corner), fade(colour, self.opacity));
            }
            atlas.quad(0, 1, 2, 3);
        });
    }

    /// Fills a rectangle, with hard edges.
    pub fn rect(&self, rect: Rect, fill: impl Into<Fill>) {
        let Fill(top, bottom) = fill.into();
        self.quad([
            (rect.point(), top),
            (vec2(rect.right(), rect.y), top),
            (rect.point() + rect.size(), bottom),
            (vec2(rect.x, rect.bottom()), bottom),
        ]);
    }

    /// Fills a rectangle with round corners.
    pub fn rounded(&self, rect: Rect, radius: f32, fill: impl Into<Fill>) {
        let radius = radius.min(rect.w.min(rect.h) * 0.499).max(0.01);
        let steps = (self.sides(radius) / 4).max(2);
        let reach = rect.size() / 2.0 - radius;
        let mut corners = Vec::with_capacity(4 * (steps + 1));
        for (quarter, side) in [Vec2::ONE, vec2(-1.0, 1.0), Vec2::NEG_ONE, vec2(1.0, -1.0)]
            .into_iter()
            .enumerate()
        {
            corners.extend((0..=steps).map(|step| {
                let angle = (quarter as f32 + step as f32 / steps as f32) * FRAC_PI_2;
                rect.center() + side * reach + Vec2::from_angle(angle) * radius
            }));
        }
        self.polygon(&corners, fill);
    }

    /// Fills a circle.
    pub fn disc(&self, centre: Vec2, radius: f32, fill: impl Into<Fill>) {
        self.ellipse(centre, Vec2::splat(radius), fill);
    }

    /// Fills an upright ellipse.
    pub fn ellipse(&self, centre: Vec2, radii: Vec2, fill: impl Into<Fill>) {
        let corners: Vec<_> = circle(self.sides(radii.max_element()))
            .map(|unit| centre + unit * radii)
            .collect();
        self.polygon(&corners, fill);
    }

    /// Outlines a circle.
    pub fn ring(&self, centre: Vec2, radius: f32, width: f32, colour: Color) {
        let corners: Vec<_> = circle(self.sides(radius))
            .map(|unit| centre + unit * radius)
            .collect();
        self.outline(&corners, width, colour);
    }

    /// Draws part of a circle, clockwise from the angle `from` through `sweep`, in radians.
    pub fn arc(
        &self,
        centre: Vec2,
        radius: f32,
        (from, sweep): (f32, f32),
        width: f32,
        colour: Color,
    ) {
        let steps = (self.sides(radius) as f32 * sweep.abs() / TAU) as usize + 1;
        let point =
            |step| centre + Vec2::from_angle(from + sweep * step as f32 / steps as f32) * radius;
        self.path(&(0..=steps).map(point).collect::<Vec<_>>(), width, colour);
    }

    /// Draws a straight line.
    pub fn line(&self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        self.path(&[from, to], width, colour);
    }

    /// Draws a line through up to 250 points.
    pub fn path(&self, points: &[Vec2], width: f32, colour: Color) {
        self.stroke(points, false, |_| (width, colour));
    }

    /// Draws the edges of a polygon.
    pub fn outline(&self, corners: &[Vec2], width: f32, colour: Color) {
        self.stroke(corners, true, |_| (width, colour));
    }

    /// Draws a line whose width and colour are `style` of how far along it is, from 0 to 1.
    pub fn ribbon(&self, points: &[Vec2], style: impl Fn(f32) -> (f32, Color)) {
        self.stroke(points, false, style);
    }

    /// Draws a soft light that dies away at `radius`.
    pub fn glow(&self, centre: Vec2, radius: f32, colour: Color) {
        const RINGS: [(f32, f32); 4] = [(0.2, 0.74), (0.45, 0.32), (0.72, 0.08), (1.0, 0.0)];
        let sides = (self.sides(radius) / 2).max(8);
        atlas::draw(|atlas| {
            for (i, unit) in circle(sides).enumerate() {
                for (reach, strength) in RINGS {
                    atlas.vertex(
                        self.point(centre + unit * radius * reach),
                        fade(colour, strength * self.opacity),
                    );
                }
                let (here, next) = (i * RINGS.len(), (i + 1) % sides * RINGS.len());
                atlas.triangle(sides * RINGS.len(), here, next);
                for ring in 1..RINGS.len() {
                    atlas.quad(here + ring - 1, here + ring, next + ring, next + ring - 1);
                }
            }
            atlas.vertex(self.point(centre), fade(colour, self.opacity));
        });
    }

    fn stroke(&self, points: &[Vec2], closed: bool, style: impl Fn(f32) -> (f32, Color)) {
        let count = points.len();
        if count < 2 {
            return;
        }
        let segments = if closed { count } else { count - 1 };
        let normal = |i: usize| {
            (points[(i + 1) % count] - points[i])
                .normalize_or_zero()
                .perp()
        };
        atlas::draw(|atlas| {
            let pixel = atlas.pixel / self.scale;
            let mut before = normal(if closed { count - 1 } else { 0 });
            for (i, &point) in points.iter().enumerate() {
                let after = if i < segments { normal(i) } else { before };
                let across = mitre(before, after);
                let (width, colour) = style(i as f32 / (count - 1) as f32);
                // A line thinner than a pixel grows fainter instead.
                let colour = fade(colour, self.opacity * (width / pixel).min(1.0));
                let core = (width - pixel).max(0.0) / 2.0;
                atlas.vertex(
                    self.point(point - across * (core + pixel)),
                    colour.with_alpha(0.0),
                );
                atlas.vertex(self.point(point - across * core), colour);
                atlas.vertex(self.point(point + across * core), colour);
                atlas.vertex(
                    self.point(point + across * (core + pixel)),
                    colour.with_alpha(0.0),
                );
                if i < segments {
                    let (here, next) = (4 * i, 4 * ((i + 1) % count));
                    for band in 0..3 {
                        atlas.quad(here + band, here + band + 1, next + band + 1, next + band);
                    }
                }
                before = after;
            }
        });
    }

    /// How many sides a circle needs to look round.
    fn sides(&self, radius: f32) -> usize {
        (((radius * self.scale).sqrt() * 5.0) as usize).clamp(6, 96)
    }
}

/// The offset at a corner that moves both of its edges out by one, limited at sharp corners.
#[inline]
fn mitre(before: Vec2, after: Vec2) -> Vec2 {
    (before + after) / (1.0 + before.dot(after)).max(0.4)
}

fn circle(sides: usize) -> impl Iterator<Item = Vec2> {
    let step = Vec2::from_angle(TAU / sides as f32);
    std::iter::successors(Some(Vec2::X), move |unit| Some(unit.rotate(step))).take(sides)
}
