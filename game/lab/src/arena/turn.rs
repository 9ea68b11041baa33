//! A bot's choice in the arena: what is legal, and how long a choice lasts.

use bulwark_sim::{Candidate, Input, Mode, NO_INPUTS, Phase, State};
use serde::Serialize;
use serde_json::json;

use super::ExactChoice;
use super::observation::{Observation, fraction, point};
use crate::bot::{Answer, Refusal, Status, Turn};

const MAX_HOLD_TICKS: i64 = 1_200;
/// Forgives the rounding of `3 * 0.1`, and of 32-bit floats.
const POSITION_TOLERANCE: f64 = 1e-6;

#[derive(Clone, Copy)]
pub(crate) struct ArenaTurn {
    pub state: State,
    pub seat: usize,
}

/// A chosen candidate, for as long as it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    candidate: Candidate,
    round: u16,
    until_tick: u32,
    /// For an `exact` action: what it plays, and whether it was chosen with the balls in play.
    exact: Option<(ExactChoice, bool)>,
}

impl Plan {
    /// A throw is seen through. A move lasts for its hold, unless a catch, a fall or a new round
    /// brings a new decision sooner. An exact one ends early only as play starts or stops.
    pub fn stands(&self, state: &State, seat: usize) -> bool {
        if let Some((_, in_play)) = self.exact {
            return state.tick() < self.until_tick
                && (state.round(), state.phase() == Phase::Playing) == (self.round, in_play)
                && !state.candidates(seat).is_empty();
        }
        (state.tick() < self.until_tick || matches!(self.candidate, Candidate::Throw(_)))
            && state.round() == self.round
            && state.candidates(seat).contains(&self.candidate)
    }

    pub fn input(&self, state: &State, seat: usize) -> Input {
        if let Some((choice, _)) = self.exact {
            return choice.input(state, seat);
        }
        let mut input = self.candidate.input(state, seat);
        // In siege a throw's hold is the time for which it charges.
        input.button |= state.setup().options.mode == Mode::Siege
            && matches!(self.candidate, Candidate::Throw(_))
            && state.held_ball(seat).is_some()
            && state.tick().saturating_add(1) < self.until_tick;
        input
    }
}

impl ArenaTurn {
    /// What `answer` plays, if it is `exact`. Such an answer may name no candidate.
    fn exact_choice(
        &self,
        answer: &Answer,
        picked: &Result<Candidate, Refusal>,
    ) -> Result<Option<ExactChoice>, Refusal> {
        if answer.charge && !(answer.exact && self.state.setup().options.mode == Mode::Siege) {
            let reason = "`charge` needs `exact`, and a match of siege";
            return Err(Refusal::new(Status::Malformed, reason));
        }
        if !answer.exact {
            return Ok(None);
        }
        let candidate = match (answer.candidate, answer.position, answer.button, answer.to) {
            (None, None, None, None) => None,
            _ => Some(picked.clone()?),
        };
        let choice = ExactChoice::new(&self.state, self.seat, candidate, answer.charge);
        Ok(Some(choice))
    }
}

impl Turn for ArenaTurn {
    const GAME: &str = "arena";
    type Choice = Plan;

    fn observation(&self, with_features: bool) -> impl Serialize {
        Observation::new(&self.state, self.seat, with_features)
    }

    fn candidates(&self) -> impl Serialize {
        let describe = |(index, candidate): (usize, &Candidate)| match *candidate {
            Candidate::Move(Input { target, button }) => {
                json!({ "candidate": index, "kind": "move", "position": fraction(target), "button": button })
            }
            Candidate::Throw(target) => {
                let path = self.state.trajectory(self.seat, target);
                let path: Vec<_> = path.into_iter().map(|at| point(at, self.seat)).collect();
                json!({ "candidate": index, "kind": "throw", "position": fraction(target), "trajectory": path })
            }
        };
        let candidates = self.state.candidates(self.seat).iter();
        candidates.enumerate().map(describe).collect::<Vec<_>>()
    }

    fn choose(&self, answer: &Answer) -> Result<Plan, Refusal> {
        let candidate = answer.pick(self.state.candidates(self.seat), |candidate| {
            let (target, button) = match *candidate {
                Candidate::Move(input) => (input.target, input.button),
                Candidate::Throw(target) => (target, false),
            };
            let is_there = |position: f64| (position - fraction(target)).abs() < POSITION_TOLERANCE;
            answer.position.is_some_and(is_there) && answer.button.unwrap_or(false) == button
        });
        let exact = self.exact_choice(answer, &candidate)?;
        let candidate = exact.map_or(candidate, |choice| Ok(choice.candidate))?;
        match answer.hold.unwrap_or(1) {
            hold @ 1..=MAX_HOLD_TICKS => Ok(Plan {
                candidate,
                round: self.state.round(),
                until_tick: self.state.tick().saturating_add(hold as u32),
                exact: exact.map(|choice| (choice, self.state.phase() == Phase::Playing)),
            }),
            _ => Err(Refusal::new(
                Status::OutOfRange,
                format!("`hold` is from 1 to {MAX_HOLD_TICKS} ticks"),
            )),
        }
    }

    /// Other people and bots cannot be asked, so their stand-ins play.
    fn play(&mut self, plan: Plan) {
        while plan.stands(&self.state, self.seat) {
            let mut inputs = NO_INPUTS;
            inputs[self.seat] = Some(plan.input(&self.state, self.seat));
            self.state.step(&inputs);
        }
    }

    fn reseed(&mut self, seed: u32) -> Result<(), Refusal> {
        self.state.reseed(seed);
        Ok(())
    }
}

#[cfg(test)]
mod tests;
