//! The kings, who watch the nearest ball, and take fright when it comes close.

use bulwark_sim::{BallStatus, Seat, State, geometry::KING_RADIUS};
use macroquad::prelude::*;

use super::Scene;
use super::layout::{self, length};
use crate::look::{
    self, Pen,
    palette::{GOLD, *},
    seat_colour,
};

const RADIUS: f32 = length(KING_RADIUS);
const FRIGHT_DISTANCE: f32 = 200.0;
/// Each king's skin and beard.
const FEATURES: [(u32, u32); 4] = [
    (0xf0c49c, 0xb4562a),
    (0xe8b890, 0xe9e6ee),
    (0x9c6644, 0x2a2026),
    (0xd09a68, 0x5c3c24),
];

impl Scene {
    pub(super) fn draw_king(&self, pen: Pen, confirmed: &State, seat: usize) {
        if confirmed.setup().seats[seat] == Seat::Empty {
            return;
        }
        let (shown, at, colour) = (&self.picture.shown, layout::king(seat), seat_colour(seat));
        let (pen, corner) = (pen.at(at, 1.0), &shown.corners[seat]);
        let bob = (self.sway() * 2.2 + seat as f32 * 1.9).sin();
        let flying = shown
            .balls
            .iter()
            .flatten()
            .filter(|ball| ball.status == BallStatus::Flying);
        let nearest = flying
            .map(|ball| ball.at - at)
            .min_by(|a, b| a.length().total_cmp(&b.length()));
        let gaze = nearest.map_or(layout::outward(seat), Vec2::normalize_or_zero);
        if !corner.alive {
            pen.disc(Vec2::ZERO, RADIUS + 4.0, fade(NIGHT, 0.5));
            pen.ring(Vec2::ZERO, RADIUS + 4.0, 2.0, shade(colour, -0.65));
            look::crown(
                pen.at(vec2(6.0, 17.0), 1.0).facing(Vec2::from_angle(0.5)),
                Vec2::ZERO,
                15.0,
                shade(GOLD, -0.4),
            );
            if corner.shield_half_length > 0.0 {
                draw_ghost(pen.at(vec2(0.0, bob * 3.0 - 6.0), 1.0), colour, gaze);
            }
            return;
        }
        pen.glow(Vec2::ZERO, RADIUS * 2.0, fade(colour, 0.6));
        pen.disc(vec2(0.0, 2.0), RADIUS + 6.5, fade(NIGHT, 0.7));
        pen.disc(
            Vec2::ZERO,
            RADIUS + 4.0,
            (shade(colour, -0.72), shade(colour, -0.55)),
        );
        pen.ring(
            Vec2::ZERO,
            RADIUS + 4.0,
            if self.own[seat] { 3.5 } else { 2.0 },
            if self.own[seat] { GOLD } else { colour },
        );
        let triumphant = super::is_decided(confirmed);
        let leap = if triumphant {
            (self.sway() * 7.0).sin().abs() * -7.0
        } else {
            bob * 0.7
        };
        let gasps = triumphant || nearest.is_some_and(|ball| ball.length() < FRIGHT_DISTANCE);
        draw_figure(pen.at(vec2(0.0, leap), 1.0), seat, gaze, gasps);
    }
}

fn draw_figure(pen: Pen, seat: usize, gaze: Vec2, gasps: bool) {
    let (colour, skin, beard) = (
        seat_colour(seat),
        Color::from_hex(FEATURES[seat].0),
        Color::from_hex(FEATURES[seat].1),
    );
    let robe = [
        (-12.0, 2.0),
        (12.0, 2.0),
        (22.0, 10.0),
        (25.0, 22.0),
        (14.0, 30.0),
        (0.0, 33.0),
        (-14.0, 30.0),
        (-25.0, 22.0),
        (-22.0, 10.0),
    ];
    pen.polygon(&robe.map(Vec2::from), (colour, shade(colour, -0.3)));
    pen.line(vec2(0.0, 14.0), vec2(0.0, 32.5), 4.0, GOLD);
    pen.ellipse(
        vec2(0.0, 9.0),
        vec2(21.0, 9.0),
        (WHITE, shade(PARCHMENT, -0.2)),
    );
    for spot in [(-16.0, 8.5), (-11.5, 13.5), (11.5, 13.5), (16.0, 8.5)] {
        pen.ellipse(spot.into(), vec2(0.9, 1.7), NIGHT);
    }

    let head = pen.at(gaze * 1.2 - vec2(0.0, 5.0), 1.0);
    head.ellipse(vec2(0.0, 1.0), vec2(15.0, 13.0), shade(beard, -0.25));
    head.disc(Vec2::ZERO, 12.0, (shade(skin, -0.15), shade(skin, 0.1)));
    let chin = [22.0, 27.0, 20.0, 24.0][seat];
    let whiskers = [
        (-12.8, 2.0),
        (-6.0, 6.0),
        (0.0, 4.5),
        (6.0, 6.0),
        (12.8, 2.0),
        (11.0, 13.0),
        (5.0, chin - 3.0),
        (0.0, chin),
        (-5.0, chin - 3.0),
        (-11.0, 13.0),
    ];
    head.polygon(
        &whiskers.map(Vec2::from),
        (shade(beard, 0.1), shade(beard, -0.25)),
    );
    head.ellipse(
        vec2(0.0, 10.0),
        if gasps {
            vec2(3.2, 3.8)
        } else {
            vec2(3.2, 0.9)
        },
        mix(NIGHT, BAD, 0.22),
    );
    head.ellipse(vec2(0.0, 3.6), vec2(2.6, 2.4), mix(skin, BAD, 0.25));
    for side in [-1.0, 1.0] {
        let eye = vec2(side * 5.2, -1.2);
        head.ellipse(eye, vec2(3.2, if gasps { 3.6 } else { 2.7 }), WHITE);
        head.disc(eye + gaze * 1.3, 1.7, NIGHT);
    }
    look::crown(head, vec2(0.0, -16.5), 16.0, GOLD);
    head.disc(vec2(0.0, -14.5), 2.3, shade(colour, -0.1));
}

fn draw_ghost(pen: Pen, colour: Color, gaze: Vec2) {
    let sheet = [
        (-15.0, -8.0),
        (-12.0, -17.0),
        (-5.0, -22.0),
        (5.0, -22.0),
        (12.0, -17.0),
        (15.0, -8.0),
        (18.0, 22.0),
        (10.0, 16.0),
        (5.0, 24.0),
        (0.0, 17.0),
        (-5.0, 24.0),
        (-10.0, 16.0),
        (-18.0, 22.0),
    ];
    pen.glow(Vec2::ZERO, 48.0, fade(colour, 0.35));
    pen.polygon(
        &sheet.map(Vec2::from),
        (
            fade(shade(colour, 0.75), 0.85),
            fade(shade(colour, 0.4), 0.2),
        ),
    );
    for side in [-1.0, 1.0] {
        pen.ellipse(
            vec2(side * 5.5, -8.0) + gaze * 2.0,
            vec2(2.6, 3.8),
            fade(NIGHT, 0.8),
        );
    }
}
