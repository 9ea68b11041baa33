//! The warlord that learns. It plays as `hard` does, except that it keeps its shield off the rail
//! positions that have let a like shot through. Nothing here predicts a bounce.

mod memory;

use serde::Deserialize;

use super::{Brain, View, threat};
use crate::error::check_range;
use crate::geometry::{CENTRE, RAIL_DEPTH, UNIT, project_on_rail};
use crate::layout::layout;
use crate::shield::BEHIND_SHIELD_DEPTH;
use crate::{BALLS, Ball, BallStatus, Error, Input, Mulberry32, RAIL_END, Vector, Warlord};
pub use memory::TronMemory;
use memory::{Entry, OPTION_SPACING, OPTIONS};

/// A ball that Tron turned to later than this was missed for lack of time, not by a bad option.
const FAIR_CHANCE_TICKS: u8 = 20;

/// What one Tron seat is in the middle of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TronBrain {
    visits: [Option<Visit>; BALLS],
}

layout!(TronBrain { visits });

/// One ball's way from the edge of Tron's quarter to its rail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Visit {
    entry: Entry,
    /// For how long the shield has been guarding against this ball and no other.
    guarded_ticks: u8,
    /// The option nearest to where the ball was seen to reach the rail.
    reached: Option<u8>,
}

layout!(Visit {
    entry,
    guarded_ticks,
    reached
});

pub(super) fn think(
    brain: &mut Brain,
    view: View,
    rng: &mut Mulberry32,
    memory: &mut TronMemory,
) -> Input {
    let input = brain.play(Warlord::Hard, view, rng);
    for (visit, ball) in brain.tron.visits.iter_mut().zip(&view.board.balls) {
        *visit = follow(*visit, ball, view, memory);
    }
    Input {
        target: brain.tron.guard(view, memory).unwrap_or(input.target),
        ..input
    }
}

/// Begins, continues or ends a ball's visit, and learns from one that ends behind the shield.
fn follow(visit: Option<Visit>, ball: &Ball, view: View, memory: &mut TronMemory) -> Option<Visit> {
    let in_quarter = |own: Vector| own.x < CENTRE.x && own.y < CENTRE.y;
    let own = ball.position.point_to_own(view.seat);
    if ball.status != BallStatus::Flying || !in_quarter(own) {
        return None;
    }
    if !in_quarter(own - ball.velocity.direction_to_own(view.seat)) {
        let entry = Entry {
            from_centre: ball.position - CENTRE,
            velocity: ball.velocity,
        };
        return Some(Visit {
            entry,
            guarded_ticks: 0,
            reached: None,
        });
    }
    // A side changes only signs. After anything else, this is no longer the shot that came in.
    let unsigned = |velocity: Vector| (velocity.x.abs(), velocity.y.abs());
    let mut visit =
        visit.filter(|visit| unsigned(visit.entry.velocity) == unsigned(ball.velocity))?;
    if own.depth() > RAIL_DEPTH {
        return Some(visit);
    }
    let reached = *visit
        .reached
        .get_or_insert(nearest_option(project_on_rail(own)));
    if own.depth() > BEHIND_SHIELD_DEPTH {
        return Some(visit);
    }
    let whole_shield = view.setup.tuning.shield_half_length as i32 * UNIT;
    if visit.guarded_ticks >= FAIR_CHANCE_TICKS
        && view.board.shield_half_length(view.setup, view.seat) == whole_shield
    {
        memory.learn(
            visit.entry,
            nearest_option(view.board.corners[view.seat].shield),
            reached,
        );
    }
    None
}

fn nearest_option(rail_position: u16) -> u8 {
    ((rail_position + OPTION_SPACING / 2) / OPTION_SPACING) as u8
}

impl TronBrain {
    /// Where to put the shield, if Tron has learned something about the ball that it faces.
    fn guard(&mut self, view: View, memory: &TronMemory) -> Option<u16> {
        let faced = self.ball_to_face(view, memory);
        for (ball, visit) in self.visits.iter_mut().enumerate() {
            if let Some(visit) = visit {
                visit.guarded_ticks = if faced == Some(ball) {
                    visit.guarded_ticks.saturating_add(1)
                } else {
                    0
                };
            }
        }
        let struck = memory.struck(self.visits[faced?]?.entry);
        if struck.is_empty() {
            return None;
        }
        let lead = threat::lead_point(view, faced?).point_to_own(view.seat);
        let instinct = project_on_rail(lead);
        let open = (0..OPTIONS).filter(|&option| !struck.contains(option));
        let place = open
            .map(|option| u16::from(option) * OPTION_SPACING)
            .min_by_key(|place| place.abs_diff(instinct))?;
        let leeway = OPTION_SPACING / 2;
        Some(instinct.clamp(place.saturating_sub(leeway), RAIL_END.min(place + leeway)))
    }

    /// The usual threat if it is on its way in, or else the nearest shot that has fooled Tron.
    fn ball_to_face(&self, view: View, memory: &TronMemory) -> Option<usize> {
        if view.board.held_by(view.seat).is_some() {
            return None;
        }
        let known = |&ball: &usize| {
            self.visits[ball].is_some_and(|visit| !memory.struck(visit.entry).is_empty())
        };
        let depth = |&ball: &usize| {
            view.board.balls[ball]
                .position
                .point_to_own(view.seat)
                .depth()
        };
        threat::choose(view, &view.setup.tuning.hard)
            .filter(|&ball| self.visits[ball].is_some())
            .or_else(|| (0..BALLS).filter(known).min_by_key(depth))
    }

    pub fn validate(&self) -> Result<(), Error> {
        for visit in self.visits.iter().flatten() {
            let Entry {
                from_centre,
                velocity,
            } = visit.entry;
            for part in [from_centre.x, from_centre.y, velocity.x, velocity.y] {
                check_range(
                    "a ball's entry into Tron's quarter",
                    part,
                    (-CENTRE.x).into()..=CENTRE.x.into(),
                )?;
            }
            check_range(
                "a ball's place on Tron's rail",
                visit.reached.unwrap_or(0),
                0..=i64::from(OPTIONS) - 1,
            )?;
        }
        Ok(())
    }
}
