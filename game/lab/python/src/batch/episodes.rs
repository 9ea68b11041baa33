//! One match of a batch, which plays episode after episode into its rows.

use bulwark_sim::{SEATS, State};
use serde::{Deserialize, Serialize};

use super::rows::{CANDIDATES, Rows};
use crate::rules::{Rules, outcome};

const ACCEPTED: i16 = 200;
const NOT_A_CANDIDATE: i16 = 422;

/// What all the matches of a batch have in common.
pub struct Plan {
    pub rules: Rules,
    /// Where episodes start, if not at the first serve.
    pub saved: Option<State>,
    /// What a match adds to its seed for its next episode.
    pub seed_stride: u32,
    pub max_cycles: Option<u64>,
    /// As `max_cycles`, but like Gymnasium's `TimeLimit` it also truncates an episode that ends just then.
    pub time_limit: Option<u64>,
    /// Whether the step that ends an episode also starts the next.
    pub resets_at_once: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Episodes {
    pub state: State,
    /// Of the episode in play.
    pub seed: u32,
    steps: u64,
    /// Which seats have had their win or their loss.
    is_decided: [bool; SEATS],
    is_over: bool,
    /// The seed with which the reset under way starts this match, if it does.
    pub due: Option<u32>,
}

impl Episodes {
    pub fn start(plan: &Plan, seed: u32) -> Self {
        let state = match plan.saved {
            Some(mut state) => {
                state.reseed(seed);
                state
            }
            None => plan.rules.first_serve(seed),
        };
        Self {
            state,
            seed,
            steps: 0,
            is_decided: std::array::from_fn(|seat| outcome(&state, seat) != 0),
            is_over: false,
            due: None,
        }
    }

    /// Starts the episode of `seed`, and fills all of its rows.
    pub fn reset(&mut self, plan: &Plan, seed: u32, rows: &mut Rows) {
        *self = Self::start(plan, seed);
        rows.statuses.fill(ACCEPTED);
        rows.rewards.fill(0.0);
        rows.terminations.fill(false);
        rows.truncations.fill(false);
        self.observe(plan, rows);
    }

    pub fn step(&mut self, plan: &Plan, rows: &mut Rows) {
        let (agents, next_seed) = (&plan.rules.agents, self.seed.wrapping_add(plan.seed_stride));
        if self.is_over {
            return self.reset(plan, next_seed, rows);
        }
        let mut actions = [None; SEATS];
        for (row, &seat) in agents.iter().enumerate() {
            let count = self.state.candidates(seat).len();
            actions[seat] =
                (usize::try_from(rows.actions[row]).ok()).filter(|&index| index < count);
            let is_refused = actions[seat].is_none() && count > 0;
            rows.statuses[row] = if is_refused {
                NOT_A_CANDIDATE
            } else {
                ACCEPTED
            };
        }
        let shaping = plan.rules.step(&mut self.state, actions);
        self.steps += 1;

        let mut is_terminated = true;
        for (row, &seat) in agents.iter().enumerate() {
            rows.rewards[row] = 0.0;
            if !self.is_decided[seat] {
                let outcome = outcome(&self.state, seat);
                rows.rewards[row] = f32::from(outcome) + shaping[seat];
                self.is_decided[seat] = outcome != 0;
            }
            is_terminated &= self.is_decided[seat];
        }
        let is_truncated = plan.time_limit == Some(self.steps)
            || (!is_terminated && plan.max_cycles == Some(self.steps));
        for row in 0..agents.len() {
            (rows.terminations[row], rows.truncations[row]) = (is_terminated, is_truncated);
        }
        self.is_over = is_terminated || is_truncated;
        self.observe(plan, rows);
        if self.is_over && plan.resets_at_once {
            rows.final_observations.copy_from_slice(rows.observations);
            rows.final_masks.copy_from_slice(rows.masks);
            *self = Self::start(plan, next_seed);
            self.observe(plan, rows);
        }
    }

    fn observe(&self, plan: &Plan, rows: &mut Rows) {
        let masks = rows.masks.as_chunks_mut::<CANDIDATES>().0;
        for (row, &seat) in plan.rules.agents.iter().enumerate() {
            let observation = &mut rows.observations[row * rows.features..][..rows.features];
            plan.rules.write_features(&self.state, seat, observation);
            // A learner cannot sample from an empty mask, so the fallen keep one action that does nothing.
            let count = self.state.candidates(seat).len().max(1) as u8;
            masks[row] = std::array::from_fn(|index| i8::from((index as u8) < count));
        }
    }
}
