//! The recent ticks of a match: the confirmed ones, and then the guesses.

use std::collections::VecDeque;

use bulwark_sim::geometry::UNIT;
use bulwark_sim::{BallStatus, Event, Phase, State, Vector};

/// Only a portal moves a ball so far in a tick.
pub const LEAP: f64 = 150.0 * UNIT as f64;

struct Step {
    state: State,
    /// What happened on the way to it.
    events: Vec<Event>,
}

impl Step {
    fn new(state: &State, events: &[Event]) -> Self {
        Self {
            state: *state,
            events: events.to_vec(),
        }
    }
}

pub struct Timeline {
    /// Never empty.
    steps: VecDeque<Step>,
    first_tick: u32,
    confirmed_tick: u32,
}

impl Timeline {
    pub fn new(state: &State) -> Self {
        Self {
            steps: [Step::new(state, &[])].into(),
            first_tick: state.tick(),
            confirmed_tick: state.tick(),
        }
    }

    pub fn predict(&mut self, state: &State, events: &[Event]) {
        if state.tick() > self.confirmed_tick {
            // Guesses that were made before a repair can leave a gap.
            let before = (state.tick() - self.first_tick) as usize;
            self.steps.resize_with(before, || Step::new(state, &[]));
            self.steps.push_back(Step::new(state, events));
        }
    }

    pub fn confirm(&mut self, state: &State, events: &[Event]) {
        self.confirmed_tick += 1;
        let index = (self.confirmed_tick - self.first_tick) as usize;
        match self.steps.get_mut(index) {
            Some(guess) => *guess = Step::new(state, events),
            None => self.steps.push_back(Step::new(state, events)),
        }
    }

    pub fn drop_guesses_after(&mut self, tick: u32) {
        let last = tick.max(self.confirmed_tick) - self.first_tick;
        self.steps.truncate(last as usize + 1);
    }

    /// `tick` must be confirmed.
    pub fn forget_before(&mut self, tick: u32) {
        while self.first_tick < tick {
            self.steps.pop_front();
            self.first_tick += 1;
        }
    }

    pub fn confirmed_tick(&self) -> u32 {
        self.confirmed_tick
    }

    pub fn newest_tick(&self) -> u32 {
        self.first_tick + self.steps.len() as u32 - 1
    }

    /// The state at `tick`, or else the nearest that is kept.
    pub fn state(&self, tick: u32) -> &State {
        let index = tick.clamp(self.first_tick, self.newest_tick()) - self.first_tick;
        &self.steps[index as usize].state
    }

    pub fn events(&self, tick: u32) -> &[Event] {
        let index = tick.checked_sub(self.first_tick);
        let step = index.and_then(|index| self.steps.get(index as usize));
        step.map_or(&[], |step| &step.events)
    }

    /// The states on either side of `time`, and how far it lies between them.
    pub fn around(&self, time: f64) -> (&State, &State, f64) {
        let tick = tick_of(time);
        let fraction = time + 1.0 - f64::from(tick);
        (
            self.state(tick.saturating_sub(1)),
            self.state(tick),
            fraction,
        )
    }

    /// Where a ball is at `time`, if it is on the board.
    pub fn position(&self, ball: usize, time: f64) -> Option<Vector> {
        let (before, after, fraction) = self.around(time);
        let (from, to) = (&before.balls()[ball], &after.balls()[ball]);
        match (from.status, to.status) {
            (_, BallStatus::Absent) => None,
            (BallStatus::Absent, _) | (_, BallStatus::Waiting) => Some(to.position),
            _ if length(to.position - from.position) > LEAP => Some(to.position),
            _ => Some(from.position + scaled(to.position - from.position, fraction)),
        }
    }
}

/// The tick that is under way at `time`. Its events are seen as it begins, as they are offline.
pub fn tick_of(time: f64) -> u32 {
    time.ceil() as u32
}

/// Whether the round has a winner.
pub fn is_decided(state: &State) -> bool {
    matches!(
        state.phase(),
        Phase::RoundOver { .. } | Phase::MatchOver { .. }
    )
}

pub fn scaled(vector: Vector, factor: f64) -> Vector {
    let [x, y] = [vector.x, vector.y].map(|part| (f64::from(part) * factor) as i32);
    Vector::new(x, y)
}

pub fn length(vector: Vector) -> f64 {
    (f64::from(vector.x).powi(2) + f64::from(vector.y).powi(2)).sqrt()
}
