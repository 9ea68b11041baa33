//! A bot's choice in the arena: what is legal, and how long a choice lasts.

use bulwark_sim::{Candidate, Input, Mode, NO_INPUTS, Phase, RAIL_END, SEATS, Seat, State};
use serde::Serialize;
use serde_json::{Value, json};

use super::ExactChoice;
use super::observation::{Observation, fraction, point};
use crate::bot::{Answer, Query, Refusal, Status, Turn};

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
        (state.tick() < self.until_tick || is_throw(&self.candidate))
            && state.round() == self.round
            && state
                .candidates(seat)
                .first()
                .is_some_and(|offered| is_throw(offered) == is_throw(&self.candidate))
    }

    pub fn input(&self, state: &State, seat: usize) -> Input {
        if let Some((choice, _)) = self.exact {
            return choice.input(state, seat);
        }
        let mut input = self.candidate.input(state, seat);
        // In siege a throw's hold is the time for which it charges.
        input.button |= state.setup().options.mode == Mode::Siege
            && is_throw(&self.candidate)
            && state.held_ball(seat).is_some()
            && state.tick().saturating_add(1) < self.until_tick;
        input
    }
}

fn is_throw(candidate: &Candidate) -> bool {
    matches!(candidate, Candidate::Throw(_))
}

impl ArenaTurn {
    /// The same moment for the player of a corner, counted from this one.
    fn of_corner(&self, corner: i64) -> Result<Self, Refusal> {
        if !(0..SEATS as i64).contains(&corner) {
            return Err(Refusal::new(Status::OutOfRange, "`corner` is from 0 to 3"));
        }
        Ok(Self {
            state: self.state,
            seat: (self.seat + corner as usize) % SEATS,
        })
    }

    /// The choices at any rail position: a throw, or a move with the button up and then down.
    fn choices_at(&self, target: i64) -> Result<Vec<Candidate>, Refusal> {
        let target = u16::try_from(target)
            .ok()
            .filter(|&target| target <= RAIL_END)
            .ok_or_else(|| {
                Refusal::new(
                    Status::OutOfRange,
                    format!("`target` is from 0 to {RAIL_END}"),
                )
            })?;
        Ok(match self.state.candidates(self.seat).first() {
            None => Vec::new(),
            Some(Candidate::Throw(_)) => vec![Candidate::Throw(target)],
            Some(Candidate::Move(_)) => [false, true]
                .map(|button| Candidate::Move(Input { target, button }))
                .into(),
        })
    }

    fn candidate(&self, answer: &Answer) -> Result<Candidate, Refusal> {
        if let (Some(target), None, None, None) =
            (answer.target, answer.candidate, answer.position, answer.to)
        {
            let choices = self.choices_at(target)?;
            let choice = choices.get(usize::from(answer.button == Some(true)));
            return choice.copied().ok_or_else(|| {
                let reason = match choices.len() {
                    0 => "there are no candidates now",
                    _ => "with a ball in hand the choice is a throw, which takes no `button`",
                };
                Refusal::new(Status::NotACandidate, reason)
            });
        }
        answer.pick(self.state.candidates(self.seat), |candidate| {
            let (target, button) = match *candidate {
                Candidate::Move(input) => (input.target, input.button),
                Candidate::Throw(target) => (target, false),
            };
            let is_there = |position: f64| (position - fraction(target)).abs() < POSITION_TOLERANCE;
            answer.position.is_some_and(is_there) && answer.button.unwrap_or(false) == button
        })
    }

    /// What `answer` plays, if it is `exact`. Such an answer may name no candidate.
    fn exact_choice(&self, answer: &Answer) -> Result<Option<ExactChoice>, Refusal> {
        if answer.charge && !(answer.exact && self.state.setup().options.mode == Mode::Siege) {
            let reason = "`charge` needs `exact`, and a match of siege";
            return Err(Refusal::new(Status::Malformed, reason));
        }
        if !answer.exact {
            return Ok(None);
        }
        let candidate = answer
            .names_a_choice()
            .then(|| self.candidate(answer))
            .transpose()?;
        let choice = ExactChoice::new(&self.state, self.seat, candidate, answer.charge);
        Ok(Some(choice))
    }

    /// A choice of this seat's, as the bot in `viewer` sees it.
    fn describe(&self, candidate: Candidate, viewer: usize) -> Value {
        match candidate {
            Candidate::Move(Input { target, button }) => {
                json!({ "kind": "move", "position": fraction(target), "button": button })
            }
            Candidate::Throw(target) => {
                let path = self.state.trajectory(self.seat, target);
                let path: Vec<_> = path.into_iter().map(|at| point(at, viewer)).collect();
                json!({ "kind": "throw", "position": fraction(target), "trajectory": path })
            }
        }
    }

    fn numbered_candidates(&self, viewer: usize) -> Vec<Value> {
        let candidates = self.state.candidates(self.seat).iter().enumerate();
        candidates
            .map(|(index, &candidate)| {
                let mut described = self.describe(candidate, viewer);
                described["candidate"] = index.into();
                described
            })
            .collect()
    }

    /// Each seat's plan, for those that `rivals` names.
    fn rival_plans(&self, rivals: Vec<Answer>) -> Result<[Option<Plan>; SEATS], Refusal> {
        let mut plans = [None; SEATS];
        for mut answer in rivals {
            let rival = self.of_corner(answer.corner.take().unwrap_or(0))?;
            if rival.seat == self.seat || plans[rival.seat].is_some() {
                return Err(Refusal::new(
                    Status::Malformed,
                    "each of `rivals` needs a `corner` of its own, from 1 to 3",
                ));
            }
            plans[rival.seat] = Some(rival.choose(&answer)?);
        }
        Ok(plans)
    }

    /// The rivals keep to their plans for as long as `plan` stands.
    fn play_among(&mut self, plan: Plan, mut plans: [Option<Plan>; SEATS]) {
        let players = self.state.setup().seats;
        let steered = plans.map(|plan| plan.is_some());
        let reseat = |state: &mut State, players: [Seat; SEATS]| {
            for seat in (0..SEATS).filter(|&seat| steered[seat]) {
                state
                    .reseat(seat, players[seat])
                    .expect("a corner with a plan is not empty");
            }
        };
        // Only a person's seat reads its input.
        reseat(&mut self.state, [Seat::PERSON; SEATS]);
        plans[self.seat] = Some(plan);
        while plan.stands(&self.state, self.seat) {
            let mut inputs = NO_INPUTS;
            for (seat, plan) in plans.iter().enumerate() {
                inputs[seat] = plan.map(|plan| plan.input(&self.state, seat));
            }
            self.state.step(&inputs);
        }
        reseat(&mut self.state, players);
    }
}

impl Turn for ArenaTurn {
    const GAME: &str = "arena";
    type Choice = Plan;

    fn observation(&self, features: crate::bot::Features) -> impl Serialize {
        Observation::new(&self.state, self.seat, features)
    }

    fn candidates(&self) -> impl Serialize {
        self.numbered_candidates(self.seat)
    }

    fn query(&self, query: &Query) -> Result<impl Serialize, Refusal> {
        let player = self.of_corner(query.corner.unwrap_or(0))?;
        let Some(target) = query.target else {
            return Ok(player.numbered_candidates(self.seat));
        };
        let describe = |choice| {
            let mut described = player.describe(choice, self.seat);
            described["target"] = target.into();
            described
        };
        Ok(player
            .choices_at(target)?
            .into_iter()
            .map(describe)
            .collect())
    }

    fn choose(&self, answer: &Answer) -> Result<Plan, Refusal> {
        answer.check_alone()?;
        let exact = self.exact_choice(answer)?;
        let candidate =
            exact.map_or_else(|| self.candidate(answer), |choice| Ok(choice.candidate))?;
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
        self.play_among(plan, [None; SEATS]);
    }

    fn step(&mut self, answer: &Answer) -> Result<(), Refusal> {
        let mut own = answer.clone();
        let rivals = self.rival_plans(own.rivals.take().unwrap_or_default())?;
        self.play_among(self.choose(&own)?, rivals);
        Ok(())
    }

    fn reseed(&mut self, seed: u32) -> Result<(), Refusal> {
        self.state.reseed(seed);
        Ok(())
    }
}

#[cfg(test)]
mod tests;
