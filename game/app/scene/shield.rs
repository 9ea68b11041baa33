//! Shields, the mark on the player's own, and the aim of a held ball.

use std::f32::consts::{FRAC_PI_2, TAU};

use bulwark_sim::{BallStatus, Phase, Rune, State, geometry::SHIELD_HALF_THICKNESS};
use bulwark_words::text;
use macroquad::prelude::*;

use super::layout::{self, length, units};
use super::{Scene, fire, is_siege};
use crate::look::{
    self, Pen, Text,
    palette::{GOLD, *},
    seat_colour,
};

const FACE: f32 = length(SHIELD_HALF_THICKNESS);
const AIM_DOT_SPACING: f32 = 19.0;
/// How far the aim line runs: for the thrower, and as a warning to the others.
const OWN_AIM_LENGTH: f32 = 620.0;
const RIVAL_AIM_LENGTH: f32 = 210.0;

impl Scene {
    pub(super) fn draw_shield(&self, arena: Pen, state: &State, seat: usize) {
        let corner = &self.picture.shown.corners[seat];
        let half = corner.shield_half_length;
        if half <= 0.0 {
            return;
        }
        let (outward, recoil) = (layout::outward(seat), self.effects.recoil[seat]);
        let is_stunned = state.corners()[seat].siege.stunned_ticks > 0;
        let shiver = f32::from(is_stunned) * 2.5 * (self.flicker() * 70.0).sin();
        let at = layout::rail(seat, corner.shield) + outward * (shiver - recoil * 4.5);
        // In siege a ghost fights on, with all that a living shield can do.
        let fights = corner.alive || is_siege(state);
        let upright = arena.at(at, 1.0).faded(if corner.alive {
            1.0
        } else if fights {
            0.8
        } else {
            0.55
        });
        // Along the rail, with its face towards negative y.
        let pen = upright.facing(outward.perp());
        let colour = shade(
            match () {
                () if is_stunned => IRON,
                () if state.is_chilled(seat) => look::rune_colour(Rune::Frost),
                () => seat_colour(seat),
            },
            if self.may_flash() {
                recoil.clamp(0.0, 1.0) * 0.7
            } else {
                0.0
            },
        );
        let grasping =
            fights && state.setup().options.catching && state.corners()[seat].input.button;

        let tip = (half - 7.0).max(half * 0.5);
        let plate = [
            (-half, -FACE + 2.0),
            (-tip, -FACE),
            (tip, -FACE),
            (half, -FACE + 2.0),
            (half, 4.0),
            (tip, FACE + 3.0),
            (0.0, FACE + 7.0),
            (-tip, FACE + 3.0),
            (-half, 4.0),
        ]
        .map(Vec2::from);
        pen.glow(
            Vec2::ZERO,
            half + 26.0,
            fade(if grasping { GOLD } else { colour }, 0.5),
        );
        draw_lost_tips(pen, half, corner.strained_off);
        if look::sight().high_contrast {
            pen.outline(&plate, 11.0, WHITE);
        }
        pen.outline(&plate, 5.0, fade(NIGHT, 0.9));
        pen.polygon(&plate, (shade(colour, 0.4), shade(colour, -0.15)));
        if let Some(partner) = super::siege::partner(state, seat) {
            for side in [-1.0, 1.0] {
                let cap = [
                    (0.6, -FACE),
                    (1.0, -FACE + 2.0),
                    (1.0, 4.0),
                    (0.6, FACE + 4.0),
                ];
                pen.polygon(
                    &cap.map(|(x, y)| vec2(side * x * half, y)),
                    seat_colour(partner),
                );
            }
        }
        pen.path(
            &plate[..4],
            4.0,
            if grasping { GOLD } else { shade(colour, 0.88) },
        );
        draw_cracks(pen, half, state.strain(seat));
        if state.is_chilled(seat) {
            for (x, depth) in [(-0.8, 17.0), (-0.45, 25.0), (0.5, 21.0), (0.82, 15.0)] {
                let icicle = [vec2(x * half, 4.0), vec2(x * half, depth)];
                pen.ribbon(&icicle, |along| (8.0 * (1.0 - along), WHITE));
            }
        }
        if grasping {
            for side in [-1.0, 1.0] {
                let claw = [
                    vec2(side * half, 2.0),
                    vec2(side * (half + 1.5), -9.0),
                    vec2(side * (half - 5.0), -18.0),
                ];
                pen.ribbon(&claw, |along| (6.0 * (1.0 - along * along), GOLD));
            }
        }
        let (boss, size) = (-outward * 6.0, half.min(11.5));
        upright.disc(
            boss,
            size,
            if self.own[seat] {
                GOLD
            } else {
                shade(colour, 0.7)
            },
        );
        upright.disc(boss, size * 0.84, shade(colour, -0.55));
        look::emblem(upright, seat, boss, size * 0.66, PARCHMENT);
        if let Some(partner) = super::siege::partner(state, seat) {
            for side in [-1.0, 1.0] {
                let at = boss + outward.perp() * side * half * 0.74;
                upright.disc(at, 8.5, shade(seat_colour(partner), -0.55));
                look::emblem(upright, partner, at, 6.5, PARCHMENT);
            }
        }

        if self.own[seat] {
            let pointer = [vec2(0.0, 22.0), vec2(9.0, 35.0), vec2(-9.0, 35.0)];
            pen.outline(&pointer, 4.0, fade(NIGHT, 0.8));
            pen.polygon(&pointer, GOLD);
            let alone = self.own.iter().filter(|&&own| own).count() == 1;
            let label = if alone {
                text!("scene-you").into()
            } else {
                self.name(seat)
            };
            self.draw_tag(arena, state, seat, &label, GOLD);
        } else if super::siege::partner(state, seat).is_some_and(|partner| self.own[partner]) {
            self.draw_tag(arena, state, seat, &text!("scene-ally"), PARCHMENT);
        }
        if !is_siege(state) {
            self.draw_aim(arena, state, seat);
        }
    }

    /// Points out a shield while a round is about to start.
    fn draw_tag(&self, pen: Pen, state: &State, seat: usize, label: &str, colour: Color) {
        let opacity = if matches!(state.phase(), Phase::Countdown { .. }) {
            1.0
        } else {
            1.0 - state.round_ticks() as f32 / 60.0
        };
        if opacity <= 0.0 || !self.show.hud {
            return;
        }
        let shield = layout::rail(seat, self.picture.shown.corners[seat].shield);
        let style = Text::bold(30.0 * pen.scale())
            .colour(NIGHT)
            .centred()
            .within(170.0 * pen.scale())
            .faded(opacity);
        let half = vec2(style.width(label) / pen.scale() / 2.0 + 16.0, 21.0);
        let outward = layout::outward(seat);
        let point = shield + outward * (26.0 + 4.0 * (self.sway() * 6.0).sin());
        let corner = point + outward * 16.0;
        let (centre, pen) = (corner + outward.signum() * (half - 4.0), pen.faded(opacity));
        pen.polygon(
            &[
                point,
                corner + outward * 10.0 + outward.perp() * 13.0,
                corner + outward * 10.0 - outward.perp() * 13.0,
            ],
            colour,
        );
        pen.rounded(
            Rect::new(
                centre.x - half.x,
                centre.y - half.y,
                2.0 * half.x,
                2.0 * half.y,
            ),
            9.0,
            colour,
        );
        style.draw(label, pen.point(centre));
    }

    fn draw_aim(&self, pen: Pen, state: &State, seat: usize) {
        let shown = &self.picture.shown;
        let Some(ball) = state.held_ball(seat).and_then(|ball| shown.balls[ball]) else {
            return;
        };
        let BallStatus::Held { ticks, .. } = ball.status else {
            return;
        };

        let reach = if self.own[seat] {
            OWN_AIM_LENGTH
        } else {
            RIVAL_AIM_LENGTH
        };
        let colour = shade(seat_colour(seat), 0.6);
        let path = state.trajectory(seat, shown.corners[seat].shield as u16);
        let path: Vec<Vec2> = path.into_iter().map(units).collect();
        let first = 30.0 + (self.sway() * 60.0) % AIM_DOT_SPACING;
        let dots = layout::steps_along(&path, first, AIM_DOT_SPACING);
        for step in dots.take_while(|step| step.gone < reach) {
            let left = 1.0 - step.gone / reach;
            pen.disc(step.at, 2.0 + 2.0 * left, fade(colour, 0.15 + left));
        }

        // A fuse: when it has run out, the ball burns its holder's wall.
        let left = 1.0 - ticks as f32 / state.setup().tuning.burn_after_ticks as f32;
        if left > 0.0 {
            pen.arc(
                ball.at,
                24.0,
                (-FRAC_PI_2, left * TAU),
                3.5,
                mix(BAD, PARCHMENT, left * 2.0),
            );
        } else {
            fire::draw_burning(pen.at(ball.at, 24.0));
        }
    }
}

/// One more from each end for each fifth of the `strain`, which runs to 100.
fn draw_cracks(pen: Pen, half: f32, strain: u8) {
    for crack in 0..strain / 20 {
        for side in [-1.0, 1.0] {
            let x = side * half * (0.86 - 0.13 * f32::from(crack));
            let line = [
                (0.0, -FACE - 2.0),
                (2.5, -2.0),
                (-2.0, 2.0),
                (1.0, FACE + 3.0),
            ];
            pen.path(
                &line.map(|(aside, y)| vec2(x + aside * side, y)),
                2.2,
                NIGHT,
            );
        }
    }
}

/// The outline of what strain has cost a shield, until it grows back.
fn draw_lost_tips(pen: Pen, half: f32, lost: f32) {
    if lost > 0.0 {
        for side in [-1.0, 1.0] {
            let tip = [(0.0, -4.0), (lost, -4.0), (lost, 5.0), (0.0, 5.0)];
            pen.path(&tip.map(|(x, y)| vec2(side * (half + x), y)), 2.0, BAD);
        }
    }
}
