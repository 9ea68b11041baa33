//! What siege's own events sound like, and what they set off.

use bulwark_sim::{Event, Rune, State, geometry::BRICKS};
use bulwark_words::text;
use macroquad::prelude::*;

use super::{Prize, behind};
use crate::look::{
    self,
    palette::{GOLD, *},
    seat_colour,
};
use crate::scene::layout::{self, CENTRE, units};
use crate::scene::{Scene, pieces};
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
                self.shout(text!("scene-parried"), behind(seat.into(), at), WHITE);
                (Cue::Parry, at)
            }
            Event::Shocked { seat, at, .. } => {
                let at = units(at);
                self.effects.blast(at, 2.0);
                self.effects
                    .sparks(at, layout::outward(seat.into()) * -1.6, 30, EMBER);
                self.effects.jolt(0.7);
                self.shout(text!("scene-stunned"), behind(seat.into(), at), BAD);
                (Cue::Shock, at)
            }
            Event::Fumbled { ball, seat } => {
                self.shout(
                    text!("scene-fumbled"),
                    behind(seat.into(), ball_at(ball)),
                    MUTED,
                );
                (Cue::Fumble, ball_at(ball))
            }
            Event::Blasted {
                seat, at, bricks, ..
            } if bricks >= HEAVY_BLOW => {
                let (at, weight) = (units(at), f32::from(bricks));
                self.effects.ripple(at, 60.0 + 22.0 * weight, EMBER);
                self.effects.jolt(0.4 + 0.06 * weight);
                let wall = layout::from_own(seat.into(), Vec2::splat(120.0));
                self.shout(text!("scene-bricks-lost", bricks), wall, shade(GOLD, 0.5));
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
                self.notify(text!("scene-rises", name = self.short_name(seat)), colour);
                (Cue::KingRises, at)
            }
            Event::FuryRose => {
                self.signs.fury_flare = 1.0;
                (Cue::Fury, CENTRE)
            }
            Event::Whiffed { seat } => return self.whiff(seat.into(), state),
            Event::Mended { seat, bricks } => (Cue::Mend, self.mend(seat.into(), bricks)),
            _ => match (self.react_to_piece(event, state)).or_else(|| self.react_to_rune(event)) {
                Some(heard) => heard,
                None => return,
            },
        };
        self.sound(cue, at, 0);
    }

    /// A press that met no ball. The first costs nothing, and after that the shield's tips break off.
    fn whiff(&mut self, seat: usize, state: &State) {
        let (corner, outward) = (self.picture.shown.corners[seat], layout::outward(seat));
        let at = layout::rail(seat, corner.shield);
        if corner.strained_off > 0.0 {
            for side in [-1.0, 1.0] {
                let tip = at + outward.perp() * side * corner.shield_half_length;
                self.effects.shatter(tip, 3, shade(seat_colour(seat), 0.4));
            }
            if self.own[seat] {
                self.shout(text!("scene-strained"), behind(seat, at), BAD);
            }
            self.sound(Cue::Strain, at, state.strain(seat));
        } else if self.own[seat] {
            self.sound(Cue::Whiff, at, 0);
        }
    }

    fn mend(&mut self, seat: usize, bricks: u32) -> Vec2 {
        let colour = look::rune_colour(Rune::Mend);
        for brick in (0..BRICKS).filter(|brick| bricks >> brick & 1 == 1) {
            self.effects
                .ripple(layout::brick(seat, brick), 34.0, colour);
            self.effects
                .sparks(layout::brick(seat, brick), Vec2::ZERO, 3, colour);
        }
        let (at, bricks) = (layout::king(seat), bricks.count_ones());
        self.shout(
            text!("scene-bricks-gained", bricks),
            layout::from_own(seat, Vec2::splat(120.0)),
            colour,
        );
        at
    }

    fn react_to_piece(&mut self, event: Event, state: &State) -> Option<(Cue, Vec2)> {
        let (Event::Bumped {
            piece, turn, at, ..
        }
        | Event::Cracked {
            piece, turn, at, ..
        }
        | Event::Smashed {
            piece, turn, at, ..
        }
        | Event::Warped {
            piece, turn, at, ..
        }) = event
        else {
            return None;
        };
        let (piece, turn, at) = (usize::from(piece), usize::from(turn), units(at));
        self.signs.struck[piece][turn] = 1.0;
        let first = state.setup().options.arena.pieces().get(piece)?;
        let middle = |turn: usize| layout::from_own(turn % 4, pieces::point(first.at));
        let cue = match event {
            Event::Bumped { .. } => {
                self.effects.ripple(at, 80.0, GOLD);
                Cue::Bump
            }
            Event::Cracked { .. } => {
                self.effects.shatter(at, 5, pieces::PINE);
                Cue::Crack
            }
            Event::Smashed { .. } => {
                self.effects.shatter(middle(turn), 24, pieces::PINE);
                self.effects.jolt(0.3);
                Cue::Smash
            }
            _ => {
                for end in [turn, turn + 2] {
                    self.effects
                        .ripple(middle(end), 110.0, pieces::portal_colour(turn));
                }
                // It is heard where the ball comes out.
                return Some((Cue::Warp, middle(turn + 2)));
            }
        };
        Some((cue, at))
    }

    fn react_to_rune(&mut self, event: Event) -> Option<(Cue, Vec2)> {
        Some(match event {
            Event::RuneAppeared { rune, at } => {
                self.effects
                    .ripple(units(at), 90.0, look::rune_colour(rune));
                (Cue::RuneAppears, units(at))
            }
            Event::RuneTaken { rune, seat, at, .. } => {
                (self.take_rune(rune, seat.into(), units(at)), units(at))
            }
            Event::Chilled { seat } => {
                let (seat, colour) = (usize::from(seat), look::rune_colour(Rune::Frost));
                let at = layout::rail(seat, self.picture.shown.corners[seat].shield);
                self.effects.shatter(at, 12, colour);
                self.shout(text!("scene-chilled"), behind(seat, at), colour);
                (Cue::Frost, at)
            }
            Event::WardBroke { at, .. } => {
                self.effects
                    .shatter(units(at), 20, look::rune_colour(Rune::Ward));
                self.effects
                    .ripple(units(at), 150.0, look::rune_colour(Rune::Ward));
                (Cue::WardBreaks, units(at))
            }
            _ => return None,
        })
    }

    fn take_rune(&mut self, rune: Rune, seat: usize, at: Vec2) -> Cue {
        let (colour, title) = (look::rune_colour(rune), look::rune_title(rune));
        self.effects.ripple(at, 130.0, colour);
        self.effects.sparks(at, Vec2::ZERO, 20, colour);
        self.news.push(text!(
            "scene-takes-rune",
            name = self.name(seat),
            rune = title
        ));
        self.shout(title, at - vec2(0.0, 50.0), colour);
        let helps_corner = matches!(rune, Rune::Reach | Rune::Ward | Rune::Mend);
        if helps_corner && !look::sight().reduced_motion {
            let wall = layout::from_own(seat, Vec2::splat(140.0));
            self.signs.prizes.push(Prize::new(rune, at, wall));
        }
        match rune {
            Rune::Ram => Cue::Ram,
            Rune::Frost => Cue::Frost,
            Rune::Ward => Cue::Ward,
            // A blaze and a mended wall have sounds of their own, which follow.
            _ => Cue::RuneTaken,
        }
    }
}
