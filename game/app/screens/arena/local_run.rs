//! A local match apart from its window: the plan for it, and one playing of that plan.

use std::path::PathBuf;

use anyhow::Result;
use bulwark_sim::{Events, Input, Inputs, Options, SEATS, Seat, Setup, State, TICKS_PER_SECOND};
use serde_json::{Value, json};

use crate::online::Pilots;
use crate::recording::Recorder;
use crate::screens::lobby::Role;
use crate::seats::seed_from_clock;
use crate::tron::MemoryFile;

pub struct LocalPlan {
    pub setup: Setup,
    /// The seats of the people at the controls, player 1 first.
    pub people: Vec<usize>,
    pub names: [String; SEATS],
    /// Bots, each listed under its seat, and the autopilot.
    pub pilots: Pilots,
    pub memory: MemoryFile,
    /// Where to put a copy of the first match's replay.
    pub record: Option<PathBuf>,
    pub stop_at_tick: Option<u32>,
    pub json_log: Option<fn(Value)>,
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
            people,
            pilots: Pilots::new(Vec::new(), None),
            memory: MemoryFile::default(),
            record: None,
            stop_at_tick: None,
            json_log: None,
        }
    }

    pub(in crate::screens) fn of(roles: [Role; SEATS], options: Options) -> Self {
        let mut setup = Setup::new(seed_from_clock(), roles.map(Role::seat));
        setup.options = options;
        Self::new(
            setup,
            (0..SEATS)
                .filter(|seat| roles[*seat] == Role::Local)
                .collect(),
        )
    }

    fn log(&self, event: Value) {
        if let Some(log) = self.json_log {
            log(event);
        }
    }
}

pub struct LocalRun {
    pub previous: State,
    pub current: State,
    /// Taken when the run ends.
    recorder: Option<Recorder>,
    /// What went wrong without stopping the match.
    pub problems: Vec<anyhow::Error>,
}

impl LocalRun {
    pub fn start(plan: &mut LocalPlan, names: [String; SEATS]) -> Result<Self> {
        let mut problems = Vec::new();
        // With a damaged memory, Tron plays untrained.
        let state = plan.memory.start(plan.setup).or_else(|problem| {
            problems.push(problem);
            State::new(plan.setup)
        })?;
        plan.pilots.begin_match(plan.setup.seed);
        plan.log(json!({ "event": "start", "seed": plan.setup.seed, "seat": plan.people.first(), "tick": 0 }));
        let recorder = Recorder::start(&state, names, plan.record.take());
        Ok(Self {
            previous: state,
            current: state,
            recorder: Some(recorder),
            problems,
        })
    }

    pub fn reached_limit(&self, plan: &LocalPlan) -> bool {
        plan.stop_at_tick
            .is_some_and(|limit| self.current.tick() >= limit || self.current.winner().is_some())
    }

    /// Plays one tick, unless the run has ended.
    pub fn step(
        &mut self,
        plan: &mut LocalPlan,
        mut person: impl FnMut(usize, &State) -> Option<Input>,
    ) -> Option<Events> {
        self.previous = self.current;
        let over = self.current.winner().is_some() || self.reached_limit(plan);
        let Some(recorder) = self.recorder.as_mut().filter(|_| !over) else {
            self.end(plan);
            return None;
        };
        let inputs: Inputs = std::array::from_fn(|seat| match plan.setup.seats[seat] {
            Seat::Person { .. } => plan
                .pilots
                .input(Some(seat), seat, &self.current, &mut person),
            _ => None,
        });
        let events = self.current.step(&inputs);
        recorder.record(&inputs, &self.current);
        self.problems.extend(recorder.take_failure());
        if self.current.tick().is_multiple_of(TICKS_PER_SECOND) {
            plan.log(json!({ "event": "checksum", "tick": self.current.tick(), "checksum": self.current.checksum() }));
        }
        Some(events)
    }

    /// Closes the replay and keeps what Tron learned. Only the first call does anything.
    pub fn end(&mut self, plan: &mut LocalPlan) {
        let Some(mut recorder) = self.recorder.take() else {
            return;
        };
        recorder.finish();
        self.problems.extend(recorder.take_failure());
        self.problems.extend(plan.memory.keep(&self.current).err());
        let state = &self.current;
        // A bot's place in the list is its seat.
        plan.pilots.end_match(state, &[0, 1, 2, 3]);
        plan.log(json!({ "event": "end", "tick": state.tick(), "checksum": state.checksum(), "winner": state.winner(), "rollbacks": 0 }));
    }
}
