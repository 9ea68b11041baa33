//! What each event sounds like, and what it sets off.

use bulwark_sim::{BrickLoss, Event, Pressure, SEATS};
use bulwark_words::{Text as Words, text};
use macroquad::prelude::*;

use super::layout::{self, CENTRE, SIDE, units};
use super::{Scene, View, picture::Shown};
use crate::look::{
    palette::{GOLD, *},
    seat_colour,
};
use crate::sound::Cue;

/// How far to one side a sound at the arena's edge is heard.
const WIDEST_PAN: f32 = 0.8;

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
                self.notify(warning(pressure), EMBER);
                (Cue::Alarm, CENTRE)
            }
            Event::RoundWon { winner } => {
                self.effects
                    .celebrate(layout::king(winner.into()), layout::outward(winner.into()));
                self.news.push(self.winners(confirmed, winner.into()));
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

    /// A shield gives under a ball that rests on it, and springs back as the ball leaves.
    pub(super) fn wind_up(&mut self, before: &Shown) {
        for (was, is) in before.balls.into_iter().zip(self.picture.shown.balls) {
            let Some((is, heat)) = is.and_then(|is| Some((is, is.heat?))) else {
                continue;
            };
            match (
                was.filter(|was| was.wind_up.is_some()),
                is.wind_up,
                heat.owner,
            ) {
                (_, Some(share), Some(seat)) => self.effects.recoil[seat] = 1.0 + share,
                (Some(was), None, Some(seat)) => {
                    let heading = (is.at - was.at).normalize_or(layout::outward(seat));
                    let (colour, sparks) =
                        (shade(seat_colour(seat), 0.5), 6.0 + 14.0 * heat.danger);
                    self.effects.recoil[seat] = -1.0;
                    self.effects
                        .sparks(was.at, heading * 2.0, sparks as usize, colour);
                    self.effects
                        .ripple(was.at, 45.0 + 50.0 * heat.danger, colour);
                    if heat.danger >= 0.5 {
                        self.sound(Cue::Loose, was.at, 0);
                    }
                }
                _ => {}
            }
        }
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

pub fn warning(pressure: Pressure) -> Words {
    match pressure {
        Pressure::Crumble => text!("scene-crumble"),
        Pressure::Haste => text!("scene-haste"),
        Pressure::Shrink => text!("scene-shrink"),
        _ => text!("scene-collapse"),
    }
}
