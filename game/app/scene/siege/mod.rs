//! What only siege shows: heat, warnings, breaches, seals, teams runes and assists.

mod assists;
mod breach;
mod corner;
mod react;
mod runes;
mod warning;

use bulwark_client::picture::placed_at;
use bulwark_sim::{BALLS, BallStatus, MAX_PIECES, Placed, SEATS, Seat, State};
use bulwark_words::{Text as Words, text};
use macroquad::prelude::*;

use super::layout::{SIDE, around, outward};
use super::picture::Shown;
use super::{Scene, View, banner, gpu, is_decided, is_siege, pieces};
use crate::look::{
    self, Pen, Text,
    palette::{GOLD, *},
};
use crate::sound::Cue;
use assists::Mark;
use runes::Prize;
use warning::Threat;

const SHOUT_SECONDS: f32 = 0.7;
/// A shout takes the place of any that is nearer than this.
const SHOUT_ROOM: f32 = 160.0;
/// More fury than this is shown as a number alone.
const FURY_FLAMES: u32 = 6;

/// A word that rises from where something happened.
struct Shout {
    text: Words,
    at: Vec2,
    colour: Color,
    seconds: f32,
}

/// What the scene keeps of siege from one frame to the next.
#[derive(Default)]
pub struct Signs {
    threats: [Option<Threat>; BALLS],
    marks: [Option<Mark>; BALLS],
    shouts: Vec<Shout>,
    prizes: Vec<Prize>,
    /// How lately a ball has hit each copy of each piece, from 0 to 1.
    struck: [[f32; SEATS]; MAX_PIECES],
    /// How brightly each corner's seal and the fury's gauge flare, from 0 to 1.
    seal_flares: [f32; SEATS],
    fury_flare: f32,
    /// For how long each king has been shown as fallen.
    fallen_seconds: [f32; SEATS],
}

/// The other seat of `seat`'s team, in siege.
pub fn partner(state: &State, seat: usize) -> Option<usize> {
    let (other, setup) = ((seat + 2) % SEATS, state.setup());
    (is_siege(state) && setup.allied(seat, other) && setup.seats[other] != Seat::Empty)
        .then_some(other)
}

/// Whether `seat` has fallen, and the round still gives it the chance to return.
pub fn may_rise(state: &State, seat: usize) -> bool {
    state.can_return(seat) && !is_decided(state)
}

impl Scene {
    pub(super) fn update_signs(&mut self, state: &State, before: &Shown, seconds: f32) {
        let (signs, left) = (&mut self.signs, (-5.0 * seconds).exp());
        signs.shouts.retain_mut(|shout| {
            shout.seconds += seconds;
            shout.seconds < SHOUT_SECONDS
        });
        signs.seal_flares = signs.seal_flares.map(|flare| flare * left);
        signs.fury_flare *= left.sqrt();
        signs.prizes.retain_mut(|prize| prize.age(seconds));
        (signs.struck.as_flattened_mut().iter_mut()).for_each(|struck| *struck *= left * left);
        for (fallen, corner) in signs
            .fallen_seconds
            .iter_mut()
            .zip(self.picture.shown.corners)
        {
            *fallen = if corner.alive { 0.0 } else { *fallen + seconds };
        }
        let timing = self.timing.as_ref();
        let state_of = |ball: usize| timing.map_or(state, |timing| &timing.ball_states[ball]);
        signs.threats = std::array::from_fn(|ball| Threat::of(state_of(ball), ball));
        signs.marks = std::array::from_fn(|ball| Mark::of(state_of(ball), ball));
        for (was, is) in before.balls.into_iter().zip(self.picture.shown.balls) {
            if let (Some(was), Some(is)) = (was.and_then(|was| was.heat), is)
                && let (BallStatus::Held { .. }, Some(heat)) = (is.status, is.heat)
                && heat.danger > was.danger
                && !heat.is_blaze()
            {
                self.sound(Cue::Charge, is.at, (heat.danger * 100.0) as u8);
            }
        }
    }

    /// For how long `seat` has been a ghost in siege for certain, or else 0.
    pub fn ghost_seconds(&self, seat: usize) -> f32 {
        self.signs.fallen_seconds[seat]
    }

    fn shout(&mut self, text: Words, at: Vec2, colour: Color) {
        let shouts = &mut self.signs.shouts;
        shouts.retain(|other| other.at.distance(at) > SHOUT_ROOM);
        shouts.push(Shout {
            text,
            at,
            colour,
            seconds: 0.0,
        });
    }

    /// The arena's pieces, each where this frame shows it.
    fn placed(&self, view: &View) -> Vec<Placed> {
        if let Some(timing) = &self.timing {
            return timing.placed.clone();
        }
        let step = (view.current.round_ticks()).saturating_sub(view.previous.round_ticks());
        let lag = f64::from(step.min(1)) * f64::from(1.0 - view.fraction);
        placed_at(view.current, |_, _| lag)
    }

    /// Draws what lies under the castles, and what stands between them.
    pub(super) fn draw_siege_ground(&self, pen: Pen, view: &View) {
        let (state, placed) = (view.current, self.placed(view));
        let arena = &state.setup().options.arena;
        gpu::untextured(|| pieces::draw_tracks(pen, arena.pieces()));
        pieces::draw_zones(pen, &placed, self.clocks());
        gpu::untextured(|| {
            for seat in 0..SEATS {
                self.draw_team_ground(pen, state, seat);
                self.draw_breach(pen, seat);
                self.draw_seal(pen, state, seat);
                self.draw_ward(pen, state, seat);
            }
            let struck = |piece: &Placed| self.signs.struck[piece.piece][piece.turn];
            pieces::draw_solids(pen, arena.look(), &placed, struck);
            assists::draw_badges(pen, state);
        });
        self.draw_runes(pen, state);
    }

    /// Draws what lies over the shields and the balls.
    pub(super) fn draw_signs(&self, pen: Pen, state: &State) {
        for seat in 0..SEATS {
            self.draw_guard(pen, state, seat);
        }
        self.draw_marks(pen);
        self.draw_carried_runes(pen, state);
        self.signs.prizes.iter().for_each(|prize| prize.draw(pen));
        for &ball in self.picture.shown.balls.iter().flatten() {
            warning::draw_charge(pen, state, ball);
        }
        for shout in &self.signs.shouts {
            let left = 1.0 - shout.seconds / SHOUT_SECONDS;
            let rise = if look::sight().reduced_motion {
                1.0
            } else {
                1.0 - left.powi(3)
            };
            let at = shout.at - vec2(0.0, 34.0 * rise);
            draw_call(pen, &shout.text, at, fade(shout.colour, left * 3.0));
        }
    }

    /// A flame for each level of fury, in a row across the origin.
    pub(super) fn draw_fury(&self, pen: Pen, state: &State) {
        let fury = state.fury();
        if fury == 0 {
            return;
        }
        pen.glow(Vec2::ZERO, 110.0, fade(EMBER, self.signs.fury_flare * 0.7));
        let flames = fury.min(FURY_FLAMES);
        for flame in 0..flames {
            let x = (flame as f32 - (flames - 1) as f32 / 2.0) * 21.0;
            look::flame(pen.at(vec2(x, 0.0), 1.0), (mix(EMBER, BAD, 0.5), GOLD));
        }
        Text::bold(22.0 * pen.scale())
            .colour(shade(EMBER, 0.3))
            .centred()
            .shadowed()
            .draw(
                &text!("scene-fury", level = fury),
                pen.point(vec2(0.0, 27.0)),
            );
    }
}

/// Where words about a point of `seat`'s rail go: behind it, where they hide no ball that can still
/// be reached.
fn behind(seat: usize, at: Vec2) -> Vec2 {
    (at - outward(seat) * 72.0).lerp(super::layout::king(seat), 0.25)
}

/// Draws a word or two about `at`, or as near to it as keeps them over the arena.
fn draw_call(pen: Pen, words: &str, at: Vec2, colour: Color) {
    let size = text_size(pen, 36.0 * look::sight().text_scale());
    let style = banner::line_within(words, size, SIDE * pen.scale());
    draw_plated(pen, words, (style, size), at, colour);
}

/// Words often lie over a pale stone, or a castle of their own colour.
fn draw_plated(pen: Pen, words: &str, (style, size): (Text, f32), at: Vec2, colour: Color) {
    let half = vec2(style.width(words), size) / pen.scale() / 2.0 + vec2(10.0, 3.0);
    let at = at.min(SIDE - half).max(half);
    pen.rounded(around(at, half), 10.0, fade(NIGHT, 0.7 * colour.a));
    style.colour(colour).draw(words, pen.point(at));
}

pub fn prepare_calls(pen: Pen) {
    let calls = [
        text!("scene-parry-now"),
        text!("scene-parried"),
        text!("scene-stunned"),
        text!("scene-fumbled"),
        text!("scene-bricks-lost", bricks = 2_345_678),
    ];
    for words in calls {
        draw_call(pen, &words, Vec2::splat(SIDE / 2.0), BLANK);
    }
}

/// A size of text in pixels, which is legible on a phone too. It grows in steps, so that a zoom
/// does not fill the cache of glyphs.
fn text_size(pen: Pen, units: f32) -> f32 {
    ((units * pen.scale() / 4.0).round() * 4.0).max(16.0)
}
