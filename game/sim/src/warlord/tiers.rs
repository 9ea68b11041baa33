//! The one routine behind the easy, medium and hard warlords.

use serde::{Deserialize, Serialize};

use super::{Brain, View, aim, threat};
use crate::geometry::{UNIT, clamp_to_rail, project_on_rail, rail_point};
use crate::{BallStatus, Input, Mulberry32, Tier};

/// A ball this near the shield's middle has arrived, and the catch is rolled.
const CATCH_REACH: i64 = 100 * UNIT as i64;

/// What a warlord has decided about one ball's visit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Arrival {
    #[default]
    Away,
    Catch,
    Deflect,
}

impl Brain {
    #[inline(always)]
    pub(super) fn play_tier(&mut self, tier: &Tier, view: View, rng: &mut Mulberry32) -> Input {
        let guard = Input {
            target: self.take_position(tier, view, rng),
            button: self.wants_catch(tier, view, rng),
        };
        let Some((_, held_ticks)) = view.arena.held_by(view.seat) else {
            self.aim = None;
            return guard;
        };
        let tuning = &view.setup.tuning;
        self.aim = if tier.aims {
            aim::choose(view, self.aim)
        } else {
            None
        };
        match self.aim {
            Some(aim) => Input {
                target: aim.position,
                button: view.arena.corners[view.seat].shield != aim.position
                    && held_ticks < tuning.patience_ticks,
            },
            None => Input {
                button: held_ticks < tuning.pause_ticks,
                ..guard
            },
        }
    }

    /// With no threat in sight, the shield stays where it is.
    #[inline(always)]
    fn take_position(&mut self, tier: &Tier, view: View, rng: &mut Mulberry32) -> u16 {
        if self.ticks_left == 0 {
            self.wobble = rng.within(tier.wobble.into()) as i16;
            self.ticks_left = view.setup.tuning.wobble_ticks;
        }
        self.ticks_left -= 1;
        let Some(threat) = threat::choose(view, tier) else {
            return view.arena.corners[view.seat].shield;
        };
        let lead = threat::lead_point(&view.arena.balls[threat]).point_to_own(view.seat);
        clamp_to_rail(i32::from(project_on_rail(lead)) + i32::from(self.wobble))
    }

    #[inline(always)]
    fn wants_catch(&mut self, tier: &Tier, view: View, rng: &mut Mulberry32) -> bool {
        let shield = rail_point(view.arena.corners[view.seat].shield).point_from_own(view.seat);
        for (arrival, ball) in self.arrivals.iter_mut().zip(&view.arena.balls) {
            if ball.status != BallStatus::Flying
                || ball.velocity.direction_to_own(view.seat).depth() >= 0
            {
                *arrival = Arrival::Away;
            } else if *arrival == Arrival::Away
                && (ball.position - shield).length_squared() <= CATCH_REACH.pow(2)
            {
                let catches = rng.below(100) < tier.catch_percent.into();
                *arrival = if catches {
                    Arrival::Catch
                } else {
                    Arrival::Deflect
                };
            }
        }
        self.arrivals.contains(&Arrival::Catch)
    }
}
