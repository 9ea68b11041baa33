//! What each event sounds like, and what it sets off.

use bulwark_sim::{BrickLoss, Event, Pressure, SEATS};
use macroquad::prelude::*;

use super::layout::{self, CENTRE, SIDE, units};
use super::{Scene, View};
use crate::look::{
    palette::{GOLD, *},
    seat_colour,
};
use crate::sound::Cue;

/// How far to one side a sound at the arena's edge is heard.
const WIDEST_PAN: f32 = 0.6;

impl Scene {
    pub(super) fn react(&mut self, event: Event, view: &View) {
        let confirmed = view.confirmed;
        let (cue, at) = match event {
            Event::Countdown { .. } => (Cue::Count, CENTRE),
            Event::Served { .. } => {
                self.effects.ripple(CENTRE, 110.0, GOLD);
                self.effects.sparks(CENTRE, Vec2::ZERO, 22, EMBER);
                (Cue::Serve, CENTRE)
            }
            Event::Bounced { at, .. } => {
                self.effects.sparks(
                    units(at),
                    (CENTRE - units(at)).normalize_or_zero(),
                    7,
                    EMBER,
                );
                (Cue::Bounce, units(at))
            }
            Event::Deflected { seat, at, .. } => {
                (Cue::Deflect, self.strike_shield(seat.into(), units(at), 16))
            }
            Event::Caught { seat, at, .. } => {
                (Cue::Catch, self.strike_shield(seat.into(), units(at), 6))
            }
            Event::Thrown { seat, at, .. } => {
                (Cue::Throw, self.strike_shield(seat.into(), units(at), 22))
            }
            Event::BrickLost { seat, brick, cause } => {
                let at = layout::brick(seat.into(), brick.into());
                let cue = match cause {
                    BrickLoss::Hit => Cue::Brick,
                    BrickLoss::Burnt => Cue::Burn,
                    _ => Cue::Crumble,
                };
                if cue != Cue::Crumble {
                    self.effects.blast(at, 1.0);
                    self.effects.jolt(if self.own[usize::from(seat)] {
                        0.5
                    } else {
                        0.3
                    });
                }
                (cue, at)
            }
            Event::KingFell { seat, by } => {
                let (seat, by) = (usize::from(seat), by.map(usize::from));
                self.effects.topple(layout::king(seat), seat_colour(seat));
                self.notify(self.news_of_fall(seat, by), seat_colour(seat));
                (Cue::KingFalls, layout::king(seat))
            }
            Event::PressureRose(pressure) => {
                self.notify(warning(pressure).into(), EMBER);
                (Cue::Alarm, CENTRE)
            }
            Event::RoundWon { winner } => {
                self.effects
                    .celebrate(layout::king(winner.into()), layout::outward(winner.into()));
                (Cue::Round, CENTRE)
            }
            Event::MatchWon { winner } => {
                self.cues.retain(|&(cue, ..)| cue != Cue::Round);
                let won_here = (0..SEATS)
                    .any(|seat| self.own[seat] && confirmed.setup().allied(seat, winner.into()));
                (
                    if won_here || !self.own.contains(&true) {
                        Cue::Victory
                    } else {
                        Cue::Defeat
                    },
                    CENTRE,
                )
            }
            _ => return self.react_in_siege(event, view.current),
        };
        let danger = match event {
            Event::Deflected { ball, .. } => view.current.danger(ball.into()),
            _ => 0,
        };
        self.sound(cue, at, danger);
    }

    pub(super) fn sound(&mut self, cue: Cue, at: Vec2, danger: u8) {
        // Four walls that crumble together make one sound, not one four times as loud.
        let pan = (at.x / SIDE * 2.0 - 1.0) * WIDEST_PAN;
        match self.cues.iter_mut().find(|(other, ..)| *other == cue) {
            Some((_, shared_pan, _)) if *shared_pan * pan < 0.0 => *shared_pan = 0.0,
            Some(_) => {}
            None => self.cues.push((cue, pan, danger)),
        }
    }

    fn strike_shield(&mut self, seat: usize, at: Vec2, sparks: usize) -> Vec2 {
        self.effects.recoil[seat] = 1.0;
        self.effects.ripple(at, 40.0, shade(seat_colour(seat), 0.5));
        self.effects.sparks(at, layout::outward(seat), sparks, GOLD);
        at
    }
}

fn warning(pressure: Pressure) -> &'static str {
    match pressure {
        Pressure::Crumble => "The walls begin to crumble",
        Pressure::Haste => "The fire quickens",
        Pressure::Shrink => "The shields wear away",
        _ => "The castles are collapsing",
    }
}
