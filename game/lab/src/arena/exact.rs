//! A choice that lasts for a fixed time, whatever happens meanwhile. The Python environments and a
//! bot's `exact` actions both play it, so a policy makes the same moves in either.

use bulwark_sim::{Candidate, Input, State};

/// What one seat does for one step of an environment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExactChoice {
    pub(super) candidate: Candidate,
    charges: bool,
}

impl ExactChoice {
    /// With no candidate, the seat keeps its last input. With `charge`, a throw waits for a blaze.
    #[inline]
    pub fn new(state: &State, seat: usize, candidate: Option<Candidate>, charge: bool) -> Self {
        Self {
            candidate: candidate.unwrap_or(Candidate::Move(state.corners()[seat].input)),
            charges: charge && matches!(candidate, Some(Candidate::Throw(_))),
        }
    }

    /// The input for the tick after `state`.
    #[inline]
    pub fn input(&self, state: &State, seat: usize) -> Input {
        if let Candidate::Move(input) = self.candidate {
            return input;
        }
        let mut input = self.candidate.input(state, seat);
        let is_cool = |ball| !state.is_blazing(ball);
        input.button |= self.charges && state.held_ball(seat).is_some_and(is_cool);
        input
    }
}
