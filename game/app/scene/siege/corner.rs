//! How a corner fares in siege: its team, its breaches, its seal, and its shield's guard.

use std::f32::consts::TAU;

use bulwark_sim::geometry::{BRICK_CELLS, BRICK_SIZE, BRICKS};
use bulwark_sim::{RAIL_END, State};
use macroquad::prelude::*;

use super::{breach, may_rise, partner};
use crate::look::{
    self, Pen,
    palette::{GOLD, *},
    seat_colour,
};
use crate::scene::Scene;
use crate::scene::layout::{self, CENTRE, from_own, length};

const CELL: f32 = length(BRICK_SIZE);
const SEAL_SPIKES: usize = 21;

impl Scene {
    /// Half of a runner that joins two partners across the arena, edged in both their colours.
    pub(super) fn draw_team_ground(&self, pen: Pen, state: &State, seat: usize) {
        let Some(partner) = partner(state, seat) else {
            return;
        };
        let start = layout::rail(seat, f32::from(RAIL_END) / 2.0);
        let (pen, reach) = (
            pen.at(start, 1.0).facing(layout::outward(seat)),
            start.distance(CENTRE),
        );
        for (house, side) in [(seat, 1.0), (partner, -1.0)] {
            let (near, far) = (fade(seat_colour(house), 0.3), fade(seat_colour(house), 0.0));
            pen.quad([
                (Vec2::ZERO, near),
                (vec2(0.0, side * 26.0), near),
                (vec2(reach * 0.85, side * 26.0), far),
                (vec2(reach * 0.85, 0.0), far),
            ]);
        }
    }

    /// Lights the way through a wall, with chevrons that point at the king.
    pub(super) fn draw_breach(&self, pen: Pen, seat: usize) {
        let corner = &self.picture.shown.corners[seat];
        if !corner.alive {
            return;
        }
        let open = breach::open_cells(corner.bricks.map(|solidity| solidity > 0.0));
        if !open.contains(&true) {
            return;
        }
        let pulse = 0.8 + 0.2 * (self.flicker() * 6.0).sin();
        pen.glow(layout::king(seat), 105.0, fade(EMBER, 0.55 * pulse));
        for brick in (0..BRICKS).filter(|&brick| open[brick]) {
            let (at, (column, row)) = (layout::brick(seat, brick), BRICK_CELLS[brick]);
            let depth = (column.max(row) - 2) as f32;
            // Soft, so that nobody takes it for a brick.
            pen.glow(at, CELL * 1.15, fade(EMBER, 0.6 * pulse / depth));
            if breach::is_innermost(brick) {
                let way = if column > row {
                    Vec2::NEG_X
                } else {
                    Vec2::NEG_Y
                };
                let pen = pen
                    .at(at, 9.0)
                    .facing(from_own(seat, CENTRE + way) - CENTRE);
                let chevron = [vec2(-0.5, -1.0), vec2(0.5, 0.0), vec2(-0.5, 1.0)];
                pen.path(&chevron, 0.55, fade(GOLD, pulse));
            }
        }
    }

    /// The iron fence along the rail of a corner that has no king.
    pub(super) fn draw_seal(&self, pen: Pen, state: &State, seat: usize) {
        if self.picture.shown.corners[seat].alive {
            return;
        }
        let [from, to] = [vec2(340.0, 0.0), vec2(0.0, 340.0)].map(|end| from_own(seat, end));
        let (inward, flare) = (-layout::outward(seat), self.signs.seal_flares[seat]);
        let iron = shade(mix(IRON, MUTED, 0.45), flare * 0.8);
        for spike in 1..SEAL_SPIKES {
            let foot = from.lerp(to, spike as f32 / SEAL_SPIKES as f32);
            let bar = [foot, foot + inward * 16.0, foot + inward * 28.0];
            pen.ribbon(&bar, |along| {
                (5.5 * (1.0 - along * along), shade(iron, -0.25))
            });
        }
        pen.line(from, to, 10.0, fade(NIGHT, 0.8));
        pen.line(from, to, 5.5, iron);

        // A crown waits above a ghost who may yet rise.
        if may_rise(state, seat) {
            let at =
                from_own(seat, Vec2::splat(112.0)) + vec2(0.0, 3.0 * (self.sway() * 2.5).sin());
            pen.glow(at, 52.0, fade(GOLD, 0.35));
            look::crown(pen.faded(0.85), at, 17.0, GOLD);
        }
    }

    /// Stars around a stunned shield, or the flare of a parry that is ready for a blaze.
    pub(super) fn draw_guard(&self, pen: Pen, state: &State, seat: usize) {
        let corner = &self.picture.shown.corners[seat];
        let half = corner.shield_half_length;
        let pen = pen
            .at(layout::rail(seat, corner.shield), 1.0)
            .facing(layout::outward(seat).perp());
        let mut threats = self.signs.threats.iter().flatten();
        if state.corners()[seat].siege.stunned_ticks > 0 {
            for star in 0..3 {
                let turn = Vec2::from_angle(self.sway() * 9.0 + star as f32 * TAU / 3.0);
                pen.at(turn * vec2(half * 0.8, 20.0), 1.0)
                    .polygon(&look::star::<8>(11.0, 4.0), GOLD);
            }
        } else if state.is_parrying(seat) && threats.any(|threat| threat.defender == seat) {
            let bow = [-1.0, -0.6, 0.0, 0.6, 1.0]
                .map(|x: f32| vec2(x * (half + 8.0), 14.0 * x * x - 24.0));
            pen.ribbon(&bow, |along| (36.0 * along * (1.0 - along), WHITE));
        }
    }
}
