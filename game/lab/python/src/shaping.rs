//! Rewards for what happens on the way to a win or a loss.

use bulwark_sim::{BrickLoss, Event, SEATS, Statistics};
use serde::Deserialize;

/// The reward for each time that a thing happens to a seat.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Shaping {
    save: f32,
    catch: f32,
    parry: f32,
    brick_broken: f32,
    king_felled: f32,
    brick_lost: f32,
    king_lost: f32,
}

impl Shaping {
    /// Adds what `event` earns. A brick that the clock takes is nobody's fault.
    pub fn credit_event(&self, event: &Event, rewards: &mut [f32; SEATS]) {
        let (seat, reward) = match *event {
            Event::Parried { seat, .. } => (seat, self.parry),
            Event::KingFell { seat, .. } => (seat, self.king_lost),
            Event::BrickLost { seat, cause, .. } if cause != BrickLoss::Crumbled => {
                (seat, self.brick_lost)
            }
            _ => return,
        };
        rewards[usize::from(seat)] += reward;
    }

    /// What a seat has earned between two readings of its statistics.
    pub fn of_statistics(&self, before: &Statistics, after: &Statistics) -> f32 {
        self.save * (after.saves - before.saves) as f32
            + self.catch * (after.catches - before.catches) as f32
            + self.brick_broken * (after.bricks_broken - before.bricks_broken) as f32
            + self.king_felled * (after.kings_felled - before.kings_felled) as f32
    }
}
