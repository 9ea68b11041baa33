//! The one routine behind the easy, medium and hard warlords.

use serde::{Deserialize, Serialize};

use super::{Brain, View, aim, runes, threat};
use crate::geometry::{UNIT, clamp_to_rail, project_on_rail, rail_point};
use crate::layout::fixed_layout;
use crate::{BallStatus, Input, Mode, Mulberry32, TICKS_PER_SECOND, Tier};

/// A ball this near the shield's middle has arrived, and the catch is rolled.
const CATCH_REACH: i64 = 100 * UNIT as i64;
/// For a rune, one that ever catches meets a ball up to this far toward its shield's tip.
const RUNE_PERCENT: i32 = 35;

/// What a warlord has decided about one ball's visit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Arrival {
    #[default]
    Away,
    Catch,
    Deflect,
}

fixed_layout!(Arrival);

impl Arrival {
    pub fn roll(catch_percent: u8, rng: &mut Mulberry32) -> Self {
        if rng.below(100) < catch_percent.into() {
            Self::Catch
        } else {
            Self::Deflect
        }
    }
}

impl Brain {
    #[inline(always)]
    pub(super) fn play_tier(&mut self, tier: &Tier, view: View, rng: &mut Mulberry32) -> Input {
        let guard = Input {
            target: self.take_position(tier, view, rng),
            button: self.wants_catch(tier, view, rng),
        };
        let Some((ball, held_ticks)) = view.board.held_by(view.seat) else {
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
            Some(aim) => aim.input(view, ball, held_ticks),
            None => Input {
                button: held_ticks < tuning.pause_ticks,
                ..guard
            },
        }
    }

    /// With no threat in sight, the shield stays where it is.
    #[inline(always)]
    fn take_position(&mut self, tier: &Tier, view: View, rng: &mut Mulberry32) -> u16 {
        self.renew_wobble(tier, view, rng);
        let Some(threat) = threat::choose(view, tier) else {
            return view.board.corners[view.seat].shield;
        };
        let lead = threat::lead_point(view, threat).point_to_own(view.seat);
        let mut wobble = i32::from(self.wobble);
        if view.mode == Mode::Siege {
            // It grows with the ball's speed, as a person's error does.
            let step = view.board.balls[threat].velocity.rough_length();
            let usual = view.setup.tuning.ball_speed as i32 * UNIT / TICKS_PER_SECOND as i32;
            wobble = wobble * step / usual;
            if view.setup.options.has_runes() && tier.catch_percent > 0 {
                let position = project_on_rail(lead);
                wobble += runes::deflection_offset(view, position, RUNE_PERCENT).unwrap_or(0);
            }
        }
        clamp_to_rail(i32::from(project_on_rail(lead)) + wobble)
    }

    #[inline(always)]
    pub(super) fn renew_wobble(&mut self, tier: &Tier, view: View, rng: &mut Mulberry32) {
        if self.ticks_left == 0 {
            self.wobble = rng.within(tier.wobble.into()) as i16;
            self.ticks_left = view.setup.tuning.wobble_ticks;
        }
        self.ticks_left -= 1;
    }

    #[inline(always)]
    fn wants_catch(&mut self, tier: &Tier, view: View, rng: &mut Mulberry32) -> bool {
        let shield = rail_point(view.board.corners[view.seat].shield).point_from_own(view.seat);
        for (arrival, ball) in self.arrivals.iter_mut().zip(&view.board.balls) {
            if ball.status != BallStatus::Flying
                || ball.velocity.direction_to_own(view.seat).depth() >= 0
            {
                *arrival = Arrival::Away;
            } else if *arrival == Arrival::Away
                && (ball.position - shield).length_squared() <= CATCH_REACH.pow(2)
            {
                *arrival = Arrival::roll(tier.catch_percent, rng);
            }
        }
        self.arrivals.contains(&Arrival::Catch)
    }
}
