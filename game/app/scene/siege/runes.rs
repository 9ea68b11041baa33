//! Runes: where they lie, who takes them, and what they do to a ball, a shield or a rail.

use std::f32::consts::{FRAC_PI_2, TAU};

use bulwark_sim::{RAIL_END, RUNE_RADIUS, Rune, State, TICKS_PER_SECOND};
use macroquad::prelude::*;

use super::{draw_plated, text_size};
use crate::look::{self, Pen, Text, palette::*, rune_colour};
use crate::scene::Scene;
use crate::scene::layout::{self, length, units};

const RADIUS: f32 = length(RUNE_RADIUS);
/// A new rune is named for this long.
const NAMED_SECONDS: f32 = 2.5;
const FLIGHT_SECONDS: f32 = 0.45;

/// A rune on its way to the corner that it helps.
pub struct Prize {
    rune: Rune,
    from: Vec2,
    to: Vec2,
    seconds: f32,
}

impl Prize {
    pub fn new(rune: Rune, from: Vec2, to: Vec2) -> Self {
        Self {
            rune,
            from,
            to,
            seconds: 0.0,
        }
    }

    /// Lets time pass, and says whether it is still on its way.
    pub fn age(&mut self, seconds: f32) -> bool {
        self.seconds += seconds;
        self.seconds < FLIGHT_SECONDS
    }

    pub fn draw(&self, pen: Pen) {
        let gone = (self.seconds / FLIGHT_SECONDS).powi(2);
        let at = self.from.lerp(self.to, gone);
        pen.ribbon(&[self.from.lerp(self.to, gone * 0.6), at], |along| {
            (14.0 * along, fade(rune_colour(self.rune), 0.6 * along))
        });
        look::rune(pen, self.rune, at, RADIUS * (1.0 - 0.4 * gone));
    }
}

impl Scene {
    /// Each has a ring of its true size, which runs down as its time does.
    pub(super) fn draw_runes(&self, pen: Pen, state: &State) {
        let now = state.round_ticks();
        for spot in state.runes() {
            let (at, colour) = (units(spot.at), rune_colour(spot.rune));
            let ticks = now.saturating_sub(spot.from_ticks) as f32;
            let left = 1.0 - ticks / spot.until_ticks.saturating_sub(spot.from_ticks).max(1) as f32;
            let seconds = ticks / TICKS_PER_SECOND as f32;
            let pen = pen.faded(seconds * 5.0);
            pen.glow(at, RADIUS * 2.4, fade(colour, 0.42));
            pen.disc(at, RADIUS + 3.0, fade(NIGHT, 0.6));
            pen.arc(
                at,
                RADIUS + 1.0,
                (-FRAC_PI_2, left.max(0.0) * TAU),
                3.0,
                colour,
            );
            let swell = 0.03 * (self.sway() * 4.0).sin();
            look::rune(pen, spot.rune, at, RADIUS * (0.82 + swell));
            if self.show.hud && seconds < NAMED_SECONDS {
                let size = text_size(pen, 26.0);
                let style = Text::bold(size).centred();
                let colour = fade(colour, (NAMED_SECONDS - seconds) * 2.0);
                let below = at + vec2(0.0, RADIUS + 24.0);
                draw_plated(
                    pen,
                    &look::rune_title(spot.rune),
                    (style, size),
                    below,
                    colour,
                );
            }
        }
    }

    /// A lattice along the whole rail.
    pub(super) fn draw_ward(&self, pen: Pen, state: &State, seat: usize) {
        const BAYS: usize = 24;
        if !state.corners()[seat].siege.ward {
            return;
        }
        let (colour, inward) = (rune_colour(Rune::Ward), -layout::outward(seat));
        let at = |share: f32| layout::rail(seat, f32::from(RAIL_END) * (share * 1.1 - 0.05));
        pen.line(
            at(0.0) + inward * 6.0,
            at(1.0) + inward * 6.0,
            20.0,
            fade(colour, 0.22),
        );
        let zigzag: [Vec2; BAYS + 1] = std::array::from_fn(|bay| {
            at(bay as f32 / BAYS as f32) + inward * 14.0 * (bay % 2) as f32
        });
        pen.path(&zigzag, 2.5, colour);
        pen.line(at(0.0), at(1.0), 4.0, shade(colour, 0.5));
        for end in [0.04, 0.96] {
            look::rune(pen, Rune::Ward, at(end), 15.0);
        }
    }

    /// The tablets that a shield or a ball carries.
    pub(super) fn draw_carried_runes(&self, pen: Pen, state: &State) {
        for (seat, corner) in self.picture.shown.corners.iter().enumerate() {
            let (at, outward) = (layout::rail(seat, corner.shield), layout::outward(seat));
            let carried = [
                (Rune::Reach, state.has_reach(seat), 1.0),
                (Rune::Frost, state.is_chilled(seat), -1.0),
            ];
            for (rune, _, side) in carried.into_iter().filter(|(_, has_it, _)| *has_it) {
                look::rune(
                    pen,
                    rune,
                    at - outward * 30.0 + outward.perp() * side * 30.0,
                    15.0,
                );
            }
        }
        for ball in self.picture.shown.balls.iter().flatten() {
            if let Some(rune) = ball.rune {
                pen.ring(ball.at, 19.0, 3.0, rune_colour(rune));
                look::rune(pen, rune, ball.at + vec2(0.0, -33.0), 17.0);
            }
        }
    }
}
