//! Matches at one machine, where a clock makes the ticks and each is final at once.

use anyhow::Result;
use bulwark_session::EndReason;
use bulwark_sim::{Input, Inputs, Mulberry32, Options, SEATS, Seat, Setup, State};
use serde_json::json;

use crate::runner::{RunOptions, Runner};
use crate::seats::{Role, seed_from_clock};
use crate::{TickClock, Update};

/// What is settled before a local match.
pub struct LocalPlan {
    pub setup: Setup,
    /// The seats of the people at the controls, player 1 first. Those of bots follow them.
    pub players: Vec<usize>,
    pub names: [String; SEATS],
    pub run: RunOptions,
}

impl LocalPlan {
    pub fn new(setup: Setup, people: Vec<usize>) -> Self {
        let name = |seat| {
            people
                .iter()
                .position(|own| *own == seat)
                .map(|player| format!("Player {}", player + 1))
        };
        Self {
            setup,
            names: std::array::from_fn(|seat| name(seat).unwrap_or_default()),
            players: people,
            run: RunOptions::default(),
        }
    }

    pub fn of(roles: [Role; SEATS], options: Options) -> Self {
        let mut setup = Setup::new(seed_from_clock(), roles.map(Role::seat));
        setup.set_options(options);
        Self::new(
            setup,
            (0..SEATS)
                .filter(|seat| roles[*seat] == Role::Local)
                .collect(),
        )
    }
}

/// A match and its rematches.
pub struct LocalGame {
    runner: Runner,
    players: Vec<usize>,
    names: [String; SEATS],
    stop_at_tick: Option<u32>,
    clock: TickClock,
    previous: State,
    current: State,
}

impl LocalGame {
    pub fn start(plan: LocalPlan) -> Result<Self> {
        let stop_at_tick = plan.run.stop_at_tick;
        let mut runner = Runner::new(plan.run);
        let state = runner.first_state(plan.setup)?;
        runner.begin(&state, plan.names.clone(), plan.players.clone());
        Ok(Self {
            runner,
            players: plan.players,
            names: plan.names,
            stop_at_tick,
            clock: TickClock::default(),
            previous: state,
            current: state,
        })
    }

    /// Ends this match, and starts another with a seed that follows from its own.
    pub fn rematch(&mut self) -> Result<()> {
        self.leave();
        let mut setup = *self.current.setup();
        setup.seed = Mulberry32::new(setup.seed).next_u32();
        self.current = self.runner.first_state(setup)?;
        self.previous = self.current;
        self.runner
            .begin(&self.current, self.names.clone(), self.players.clone());
        Ok(())
    }

    /// Plays the ticks of this much more time. `person` is asked once a tick for each person's seat.
    pub fn advance(
        &mut self,
        seconds: f32,
        mut person: impl FnMut(usize, &State) -> Option<Input>,
    ) {
        for _ in 0..self.clock.advance(seconds) {
            self.previous = self.current;
            if self.end_reason().is_some() || !self.runner.is_running() {
                return self.leave();
            }
            let inputs: Inputs =
                std::array::from_fn(|seat| match self.current.setup().seats[seat] {
                    Seat::Person { .. } => {
                        self.runner.agents.input(seat, &self.current, &mut person)
                    }
                    _ => None,
                });
            let events = self.current.step(&inputs);
            self.runner.confirmed(&inputs, events, &self.current);
        }
    }

    /// Ends the match where it stands, unless it has ended.
    pub fn leave(&mut self) {
        if self.runner.is_running() {
            let reason = self.end_reason().unwrap_or(EndReason::Interrupted);
            self.runner
                .end(&self.current, reason, json!({ "rollbacks": 0 }));
        }
    }

    pub fn poll(&mut self) -> Option<Update> {
        self.runner.updates.pop()
    }

    /// The last two states, and how far the present lies between them.
    pub fn frame(&self) -> (&State, &State, f32) {
        (&self.previous, &self.current, self.clock.fraction())
    }

    pub fn state(&self) -> &State {
        &self.current
    }

    pub fn names(&self) -> &[String; SEATS] {
        &self.names
    }

    pub fn human_seats(&self) -> Vec<usize> {
        self.runner.agents.human_seats()
    }

    pub fn has_bots(&self) -> bool {
        self.runner.agents.has_bots()
    }

    /// Whether a script runs this match up to a set tick.
    pub fn has_limit(&self) -> bool {
        self.stop_at_tick.is_some()
    }

    pub fn reached_limit(&self) -> bool {
        self.has_limit() && self.end_reason().is_some()
    }

    fn end_reason(&self) -> Option<EndReason> {
        if self.current.winner().is_some() {
            return Some(EndReason::Over);
        }
        self.stop_at_tick
            .filter(|limit| self.current.tick() >= *limit)
            .map(|_| EndReason::TickLimit)
    }
}
