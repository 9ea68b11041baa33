//! An attack as both sides read it: the charge, its path, and the moment to parry.

use std::f32::consts::{FRAC_PI_2, TAU};

use bulwark_sim::{BallStatus, State};
use bulwark_words::text;
use macroquad::prelude::*;

use super::{behind, draw_call};
use crate::look::{
    self, Pen,
    palette::{GOLD, *},
    seat_colour,
};
use crate::scene::layout::{self, units};
use crate::scene::picture::ShownBall;
use crate::scene::{Scene, fire, gpu};

const CHEVRON_SPACING: f32 = 30.0;
/// A path that bounces on and on is cut short.
const MAX_CHEVRONS: usize = 90;
const MARK_RADIUS: f32 = 22.0;
/// How far the ring around a mark closes in a tick.
const CLOSING_SPEED: f32 = 1.5;

/// Where a held ball or a blaze is going. Any other ball is for the players to judge.
pub struct Threat {
    pub defender: usize,
    /// Its stretches from the end backward. A portal lies between each two.
    stretches: Vec<Vec<Vec2>>,
    /// Until it arrives, once it flies.
    pub ticks: Option<u32>,
    /// Whether it would harm the defender.
    is_hostile: bool,
}

impl Threat {
    pub fn of(state: &State, index: usize) -> Option<Self> {
        let ball = &state.balls()[index];
        let is_held = matches!(ball.status, BallStatus::Held { .. });
        let warning = (is_held || state.is_blazing(index)).then(|| state.warning(index))??;
        let mut stretches = vec![Vec::new()];
        for (index, &point) in warning.path.iter().enumerate().rev() {
            if warning.jumps.contains(&index) {
                stretches.push(Vec::new());
            }
            stretches.last_mut()?.push(units(point));
        }
        let is_ally = |owner: u8| state.setup().allied(owner.into(), warning.seat);
        Some(Self {
            defender: warning.seat,
            ticks: (!is_held).then_some(warning.ticks),
            is_hostile: !ball.sent_by.is_some_and(is_ally),
            stretches,
        })
    }
}

impl Scene {
    pub(in crate::scene) fn draw_warnings(&self, pen: Pen, state: &State) {
        for (threat, ball) in self.signs.threats.iter().zip(self.picture.shown.balls) {
            let (Some(threat), Some(heat)) = (threat, ball.and_then(|ball| ball.heat)) else {
                continue;
            };
            let Some(&end) = threat.stretches[0].first() else {
                continue;
            };
            let concerns_us =
                self.own[threat.defender] || heat.owner.is_some_and(|seat| self.own[seat]);
            let is_faint = self.own.contains(&true) && !concerns_us;
            let pen = pen.faded(if is_faint { 0.5 } else { 1.0 });
            let livery = heat.owner.map_or(EMBER, seat_colour);
            let is_attack = heat.is_blaze() && threat.is_hostile;
            gpu::untextured(|| {
                self.draw_path(pen, threat, heat.danger, shade(livery, 0.35));
                draw_mark(pen.at(end, 1.0), heat.owner, livery, is_attack);
                if is_attack {
                    draw_closing_ring(pen.at(end, 1.0), state, threat.ticks);
                }
            });
            if is_attack && self.own[threat.defender] && self.show.hud {
                draw_call(
                    pen,
                    &text!("scene-parry-now"),
                    behind(threat.defender, end),
                    GOLD,
                );
            }
        }
    }

    /// Chevrons, which grow bolder with the charge. They run while the ball is held.
    fn draw_path(&self, pen: Pen, threat: &Threat, danger: f32, colour: Color) {
        // Counted from the far end, so that they stand still while the ball flies over them.

        let run = threat
            .ticks
            .map_or(self.sway() * 90.0 % CHEVRON_SPACING, |_| 0.0);
        let first = MARK_RADIUS + CHEVRON_SPACING + 6.0 - run;
        let steps = (threat.stretches.iter())
            .flat_map(|stretch| layout::steps_along(stretch, first, CHEVRON_SPACING));
        for step in steps.take(MAX_CHEVRONS) {
            let chevron = [vec2(0.7, -1.0), vec2(-0.3, 0.0), vec2(0.7, 1.0)];
            let pen = pen.at(step.at, 4.5 + 4.5 * danger).facing(step.heading);
            pen.path(&chevron, 0.5, fade(colour, 0.5 + 0.45 * danger));
        }
    }
}

/// Where the ball will cross the rail, with the emblem of whoever sends it.
fn draw_mark(pen: Pen, owner: Option<usize>, livery: Color, is_attack: bool) {
    let colour = if is_attack { GOLD } else { shade(livery, 0.35) };
    if is_attack {
        pen.glow(Vec2::ZERO, 80.0, fade(EMBER, 0.6));
    }
    pen.disc(Vec2::ZERO, MARK_RADIUS, fade(NIGHT, 0.55));
    pen.ring(Vec2::ZERO, MARK_RADIUS, 3.5, colour);
    for arm in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        pen.line(arm * MARK_RADIUS, arm * (MARK_RADIUS + 9.0), 3.5, colour);
    }
    if let Some(owner) = owner {
        look::emblem(pen, owner, Vec2::ZERO, 13.0, shade(livery, 0.35));
    }
}

/// It closes on the mark as a blaze comes, and the mark fills once a press would parry.
fn draw_closing_ring(pen: Pen, state: &State, ticks: Option<u32>) {
    let (Some(ticks), Some(tuning)) = (ticks, state.setup().tuning.siege) else {
        return;
    };
    let is_time = ticks < tuning.parry_ticks.into();
    let (width, colour) = if is_time {
        (8.0, WHITE)
    } else {
        (4.0, fade(GOLD, 1.5 - ticks as f32 / 70.0))
    };
    pen.ring(
        Vec2::ZERO,
        MARK_RADIUS + CLOSING_SPEED * ticks as f32,
        width,
        colour,
    );
    if is_time {
        pen.disc(Vec2::ZERO, MARK_RADIUS, fade(WHITE, 0.8));
    }
}

/// Around a held ball: a ring that fills with heat and then, around a blaze, a fuse.
pub fn draw_charge(pen: Pen, state: &State, ball: ShownBall) {
    let (BallStatus::Held { ticks, .. }, Some(heat)) = (ball.status, ball.heat) else {
        return;
    };
    let fuse = 1.0 - ticks as f32 / state.setup().tuning.burn_after_ticks as f32;
    let (radius, share, colour) = match (heat.is_blaze(), fuse > 0.0) {
        (_, false) => return fire::draw_burning(pen.at(ball.at, 36.0)),
        (true, true) => (36.0, fuse, mix(BAD, PARCHMENT, fuse * 2.0)),
        (false, true) => (27.0, heat.danger, mix(PARCHMENT, GOLD, heat.danger * 1.5)),
    };
    pen.ring(ball.at, radius, 9.0, fade(NIGHT, 0.65));
    pen.arc(ball.at, radius, (-FRAC_PI_2, share * TAU), 5.5, colour);
}
