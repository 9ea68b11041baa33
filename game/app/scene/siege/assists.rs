//! A person's assists, which everyone sees.

use bulwark_sim::{BallStatus, SEATS, State};
use macroquad::prelude::*;

use crate::look::{self, Pen, palette::*};
use crate::scene::Scene;
use crate::scene::layout::{self, CENTRE, SIDE};

/// Where a flying ball will cross the rail of someone who has asked to see that.
#[derive(Clone, Copy)]
pub struct Mark {
    seat: usize,
    position: u16,
    ticks: u32,
}

impl Mark {
    pub fn of(state: &State, ball: usize) -> Option<Self> {
        let wants_it = |seat: usize| state.setup().assists[seat].mark;
        let flies = state.balls()[ball].status == BallStatus::Flying;
        let arrival = (flies && (0..SEATS).any(wants_it)).then(|| state.arrival(ball))??;
        wants_it(arrival.seat).then_some(Self {
            seat: arrival.seat,
            position: arrival.position,
            ticks: arrival.ticks,
        })
    }
}

impl Scene {
    /// A diamond on the rail, and a second that closes on it as the ball comes.
    pub(super) fn draw_marks(&self, pen: Pen) {
        for mark in self.signs.marks.iter().flatten() {
            let pen = (pen.at(layout::rail(mark.seat, mark.position.into()), 1.0))
                .faded(if self.own[mark.seat] { 1.0 } else { 0.45 });
            let diamond = |radius| look::star::<4>(radius, radius);
            pen.outline(&diamond(18.0), 10.0, fade(NIGHT, 0.8));
            pen.outline(&diamond(18.0), 5.0, WHITE);
            pen.outline(
                &diamond(18.0 + (mark.ticks as f32 * 0.4).min(36.0)),
                2.5,
                fade(WHITE, 0.6),
            );
        }
    }
}

/// Badges on the kerb, beside each corner that has assists.
pub fn draw_badges(pen: Pen, state: &State) {
    for (seat, &assists) in state.setup().assists.iter().enumerate() {
        let inward = layout::outward(seat).signum();
        let first = CENTRE - inward * vec2(SIDE / 2.0 - 218.0, SIDE / 2.0 + 12.0);
        look::assist_badges(pen.at(first, 17.0), assists, vec2(inward.x * 2.15, 0.0));
    }
}
