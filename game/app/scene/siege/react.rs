//! What siege's own events sound like, and what they set off.

use bulwark_sim::{Event, State};
use macroquad::prelude::*;

use super::behind;
use crate::look::{
    palette::{GOLD, *},
    seat_colour,
};
use crate::scene::Scene;
use crate::scene::layout::{self, CENTRE, units};
use crate::sound::Cue;

/// A blow of so many bricks has a sound and a shock wave of its own.
const HEAVY_BLOW: u8 = 3;

impl Scene {
    pub(in crate::scene) fn react_in_siege(&mut self, event: Event, state: &State) {
        let ball_at = |ball: u8| units(state.balls()[usize::from(ball)].position);
        let (cue, at) = match event {
            Event::Ignited { ball, .. } => {
                self.effects.blast(ball_at(ball), 1.6);
                self.effects.ripple(ball_at(ball), 130.0, GOLD);
                (Cue::Ignite, ball_at(ball))
            }
            Event::Parried { seat, at, .. } => {
                let at = units(at);
                self.effects.ripple(at, 190.0, WHITE);
                self.effects
                    .sparks(at, layout::outward(seat.into()) * 2.0, 40, WHITE);
                self.effects.jolt(0.55);
                self.shout("Parried!", behind(seat.into(), at), WHITE);
                (Cue::Parry, at)
            }
            Event::Shocked { seat, at, .. } => {
                let at = units(at);
                self.effects.blast(at, 2.0);
                self.effects
                    .sparks(at, layout::outward(seat.into()) * -1.6, 30, EMBER);
                self.effects.jolt(0.7);
                self.shout("Stunned", behind(seat.into(), at), BAD);
                (Cue::Shock, at)
            }
            Event::Fumbled { ball, seat } => {
                self.shout("Fumbled", behind(seat.into(), ball_at(ball)), MUTED);
                (Cue::Fumble, ball_at(ball))
            }
            Event::Blasted {
                seat, at, bricks, ..
            } if bricks >= HEAVY_BLOW => {
                let (at, weight) = (units(at), f32::from(bricks));
                self.effects.ripple(at, 60.0 + 22.0 * weight, EMBER);
                self.effects.jolt(0.4 + 0.06 * weight);
                let wall = layout::from_own(seat.into(), Vec2::splat(120.0));
                self.shout(format!("–{bricks}"), wall, shade(GOLD, 0.5));
                (Cue::Blast, at)
            }
            Event::Rebounded { seat, at, .. } => {
                let (seat, at) = (usize::from(seat), units(at));
                self.signs.seal_flares[seat] = 1.0;
                self.effects.sparks(at, layout::outward(seat), 8, MUTED);
                (Cue::Rebound, at)
            }
            Event::Stoked { ball } => {
                self.effects.blast(ball_at(ball), 1.0);
                (Cue::Stoke, ball_at(ball))
            }
            Event::KingRose { seat } => {
                let seat = usize::from(seat);
                let (at, colour) = (layout::king(seat), seat_colour(seat));
                self.effects.ripple(at, 380.0, shade(colour, 0.5));
                self.effects.celebrate(at, layout::outward(seat) * 0.5);
                self.notify(format!("{} rises again", self.short_name(seat)), colour);
                (Cue::KingRises, at)
            }
            Event::FuryRose => {
                self.signs.fury_flare = 1.0;
                (Cue::Fury, CENTRE)
            }
            _ => return,
        };
        self.sound(cue, at, 0);
    }
}
