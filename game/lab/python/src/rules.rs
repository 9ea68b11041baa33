//! How an episode starts, steps and ends: the same in every environment.

use bulwark_lab::ExactChoice;
use bulwark_sim::{
    ArenaOrder, Error, Input, Mode, NO_INPUTS, Options, Phase, Plan, SEATS, Seat, Setup, State,
};
use pyo3::prelude::*;
use serde::Deserialize;

use crate::game::Game;
use crate::refusal;
use crate::shaping::Shaping;

#[derive(Deserialize)]
struct Settings {
    seats: [String; SEATS],
    options: Options,
    arena: String,
    extra_features: bool,
    tuning: String,
    ticks_per_step: u32,
    charge: bool,
    shaping: Shaping,
}

/// An environment's settings, checked.
#[pyclass(module = "bulwark._engine", frozen)]
#[derive(Clone)]
pub struct Rules {
    json: String,
    pub setup: Setup,
    /// The seats that agents play.
    pub agents: Vec<usize>,
    ticks_per_step: u32,
    charge: bool,
    pub extra_features: bool,
    shaping: Option<Shaping>,
}

#[pymethods]
impl Rules {
    #[new]
    fn new(json: String) -> PyResult<Self> {
        // A place in text that the user never saw would only confuse, so it is read in two steps.
        let settings: serde_json::Value = serde_json::from_str(&json).map_err(refusal)?;
        let settings: Settings = serde_json::from_value(settings).map_err(refusal)?;
        let mut setup = Setup::new(0, [Seat::Empty; SEATS]);
        let mut options = settings.options;
        if options.mode == Mode::Siege {
            choose_arena(&settings.arena, &mut options).map_err(refusal)?;
        }
        setup.set_options(options);
        setup.tuning = (setup.tuning.with_overrides(&settings.tuning)).map_err(refusal)?;
        for (seat, name) in setup.seats.iter_mut().zip(&settings.seats) {
            *seat = player(name)?;
        }
        setup.validate().map_err(refusal)?;
        let is_agent = |&seat: &usize| setup.seats[seat] == Seat::PERSON;
        Ok(Self {
            json,
            setup,
            agents: (0..SEATS).filter(is_agent).collect(),
            ticks_per_step: settings.ticks_per_step,
            charge: settings.charge,
            extra_features: settings.extra_features,
            shaping: Some(settings.shaping).filter(|shaping| *shaping != Shaping::default()),
        })
    }

    /// Lets `pickle` and `copy` rebuild them.
    fn __getnewargs__(&self) -> (&str,) {
        (&self.json,)
    }

    #[getter]
    pub fn feature_names(&self) -> Vec<String> {
        let mut names = bulwark_lab::feature_names(self.setup.options.mode);
        if self.extra_features {
            names.extend(bulwark_lab::extra_feature_names());
        }
        names
    }

    /// A round at its first serve.
    fn start(&self, seed: u32) -> Game {
        Game(self.first_serve(seed))
    }

    /// A saved round, with these rules' players in its seats. A seed restarts its generator.
    fn resume(&self, saved: &str, seed: Option<u32>) -> PyResult<Game> {
        let mut state = State::from_json(saved).map_err(refusal)?;
        let (mode, wanted) = (state.setup().options.mode, self.setup.options.mode);
        if mode != wanted {
            return Err(refusal(format!(
                "the state is of {mode}, and this environment plays {wanted}"
            )));
        }
        for (seat, player) in self.setup.seats.into_iter().enumerate() {
            if player != state.setup().seats[seat] {
                let cause = |error| refusal(format!("seats does not fit the state: {error}"));
                state.reseat(seat, player).map_err(cause)?;
            }
        }
        if let Some(seed) = seed {
            state.reseed(seed);
        }
        await_serve(&mut state);
        if self.agents.iter().all(|&seat| outcome(&state, seat) != 0) {
            return Err(refusal("in that state the round is over for every agent"));
        }
        Ok(Game(state))
    }
}

impl Rules {
    /// Fills `row`, which is as long as [`Rules::feature_names`].
    pub fn write_features(&self, state: &State, seat: usize, row: &mut [f32]) {
        bulwark_lab::write_features(state, seat, row);
        if self.extra_features {
            let start = row.len() - bulwark_lab::EXTRA_FEATURES;
            bulwark_lab::write_extra_features(state, seat, &mut row[start..]);
        }
    }

    pub fn first_serve(&self, seed: u32) -> State {
        let mut setup = self.setup;
        setup.seed = seed;
        let mut state = State::new(setup).expect("the set-up was checked");
        await_serve(&mut state);
        state
    }

    /// Plays one step, and gives each seat's shaping reward. An agent without the index of a
    /// candidate keeps its last input.
    pub fn step(&self, state: &mut State, actions: [Option<usize>; SEATS]) -> [f32; SEATS] {
        let choices: [_; SEATS] = std::array::from_fn(|seat| {
            let candidate = actions[seat].and_then(|index| state.candidates(seat).get(index));
            ExactChoice::new(state, seat, candidate.copied(), self.charge)
        });
        let before = state.corners().each_ref().map(|corner| corner.statistics);
        let (mut inputs, mut rewards) = (NO_INPUTS, [0.0; SEATS]);
        for _ in 0..self.ticks_per_step {
            if !is_in_play(state) {
                break;
            }
            for &seat in &self.agents {
                inputs[seat] = Some(choices[seat].input(state, seat));
            }
            let events = state.step(&inputs);
            if let Some(shaping) = &self.shaping {
                for event in events.iter() {
                    shaping.credit_event(event, &mut rewards);
                }
            }
        }
        if let Some(shaping) = &self.shaping {
            for &seat in &self.agents {
                let after = &state.corners()[seat].statistics;
                rewards[seat] += shaping.of_statistics(&before[seat], after);
            }
        }
        rewards
    }
}

/// `text` is `random`, a name, a share code, or the text of a file.
fn choose_arena(text: &str, options: &mut Options) -> Result<(), Error> {
    let text = text.trim();
    if text.eq_ignore_ascii_case("random") {
        options.arena_order = ArenaOrder::Random;
        return Ok(());
    }
    let is_file = text.contains('=') && (text.contains('\n') || !text.contains("arena="));
    let plan = if is_file {
        Plan::from_toml(text)?
    } else {
        text.parse()?
    };
    Ok(plan.apply(options)?)
}

fn player(name: &str) -> PyResult<Seat> {
    Ok(match name {
        "agent" => Seat::PERSON,
        "idle" => Seat::Idle,
        "empty" => Seat::Empty,
        warlord => Seat::Warlord(warlord.parse().map_err(|_| {
            refusal(format!(
                "{warlord:?} is not agent, easy, medium, hard, champion, tron, random, idle or empty"
            ))
        })?),
    })
}

/// Agents wait in the middle of their rails.
fn await_serve(state: &mut State) {
    while !is_in_play(state) && state.winner().is_none() {
        state.step(&[Some(Input::default()); SEATS]);
    }
}

pub fn is_in_play(state: &State) -> bool {
    state.phase() == Phase::Playing
}

/// 1 once the seat's side has won, -1 once it has lost or the seat can do no more, and else 0.
pub fn outcome(state: &State, seat: usize) -> i8 {
    let is_standing = |ally: usize| state.corners()[ally].alive && state.setup().allied(seat, ally);
    let can_win = is_standing(seat) || (0..SEATS).any(is_standing);
    match is_in_play(state) {
        false if can_win => 1,
        true if can_win || !state.candidates(seat).is_empty() => 0,
        _ => -1,
    }
}
