//! The engine under `bulwark.env`. `bulwark/_engine.pyi` gives its Python types.

mod picture;

use bulwark_sim::geometry::UNIT;
use bulwark_sim::{Candidate, Input, Mode, NO_INPUTS, Phase, SEATS, Seat, Setup, State};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

const MAX_PICTURE_SIZE: usize = 4_096;

/// A round in play.
#[pyclass(module = "bulwark._engine")]
struct Game(State);

#[pymethods]
impl Game {
    #[new]
    fn new(saved: &str) -> PyResult<Self> {
        State::from_json(saved).map(Self).map_err(refusal)
    }

    /// Lets `pickle` and `copy` rebuild a game.
    fn __getnewargs__(&self) -> (String,) {
        (self.0.to_json(),)
    }

    /// A round at its first serve.
    #[staticmethod]
    fn start(seed: u32, seats: [String; SEATS], options: &str, tuning: &str) -> PyResult<Self> {
        let mut setup = Setup::new(seed, [Seat::Empty; SEATS]);
        setup.set_options(serde_json::from_str(options).map_err(refusal)?);
        setup.tuning = setup.tuning.with_overrides(tuning).map_err(refusal)?;
        for (seat, name) in setup.seats.iter_mut().zip(seats) {
            *seat = match name.as_str() {
                "agent" => Seat::PERSON,
                "idle" => Seat::Idle,
                "empty" => Seat::Empty,
                warlord => Seat::Warlord(warlord.parse().map_err(|_| {
                    refusal(format!(
                        "{warlord:?} is not agent, easy, medium, hard, champion, tron, random, idle or empty"
                    ))
                })?),
            };
        }
        let mut state = State::new(setup).map_err(refusal)?;
        while state.phase() != Phase::Playing {
            state.step(&[Some(Input::default()); SEATS]);
        }
        Ok(Self(state))
    }

    /// Plays up to `ticks` ticks. An agent without a candidate's index keeps its last input.
    /// If agents `charge`, a throw waits until its ball blazes.
    fn step(&mut self, choices: [Option<usize>; SEATS], ticks: u32, charge: bool) {
        let state = &mut self.0;
        let chosen: [_; SEATS] =
            std::array::from_fn(|seat| state.candidates(seat).get(choices[seat]?).copied());
        for _ in 0..ticks {
            if state.winner().is_some() {
                break;
            }
            let mut inputs = NO_INPUTS;
            for (seat, input) in inputs.iter_mut().enumerate() {
                let last = state.corners()[seat].input;
                let mut next = chosen[seat].map_or(last, |candidate| candidate.input(state, seat));
                next.button |= charge
                    && matches!(chosen[seat], Some(Candidate::Throw(_)))
                    && state
                        .held_ball(seat)
                        .is_some_and(|ball| !state.is_blazing(ball));
                *input = Some(next);
            }
            state.step(&inputs);
        }
    }

    fn features<'py>(&self, python: Python<'py>, seat: usize) -> Bound<'py, PyByteArray> {
        let features = bulwark_lab::all_features(&self.0, seat).into_iter();
        let features: Vec<_> = features.map(f32::to_ne_bytes).collect();
        PyByteArray::new(python, features.as_flattened())
    }

    fn candidate_count(&self, seat: usize) -> usize {
        self.0.candidates(seat).len()
    }

    /// 1 once the seat's side has won, -1 once it has lost or the seat can do no more, and else 0.
    fn outcome(&self, seat: usize) -> i8 {
        let setup = self.0.setup();
        let can_win =
            (0..SEATS).any(|ally| setup.allied(seat, ally) && self.0.corners()[ally].alive);
        match self.0.winner() {
            Some(_) if can_win => 1,
            None if can_win || !self.0.candidates(seat).is_empty() => 0,
            _ => -1,
        }
    }

    fn trajectories(&self, seat: usize) -> Vec<Vec<(f64, f64)>> {
        let units = |length: i32| f64::from(length) / f64::from(UNIT);
        let path = |&position: &u16| {
            let points = self
                .0
                .trajectory(seat, position)
                .into_iter()
                .map(|at| at.point_to_own(seat));
            points.map(|own| (units(own.x), units(own.y))).collect()
        };
        let is_holding = self.0.held_ball(seat).is_some();
        bulwark_sim::RAIL_STOPS
            .iter()
            .filter(|_| is_holding)
            .map(path)
            .collect()
    }

    fn picture<'py>(&self, python: Python<'py>, size: usize) -> PyResult<Bound<'py, PyByteArray>> {
        if !(1..=MAX_PICTURE_SIZE).contains(&size) {
            return Err(refusal(format!(
                "render_size must be from 1 to {MAX_PICTURE_SIZE}"
            )));
        }
        Ok(PyByteArray::new(
            python,
            picture::draw(&self.0, size).as_flattened(),
        ))
    }

    fn to_json(&self) -> String {
        self.0.to_json()
    }

    #[getter]
    fn tick(&self) -> u32 {
        self.0.tick()
    }

    #[getter]
    fn checksum(&self) -> String {
        self.0.checksum().to_string()
    }
}

fn refusal(reason: impl ToString) -> PyErr {
    PyValueError::new_err(reason.to_string())
}

#[pymodule]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Game>()?;
    module.add(
        "SIEGE_FEATURE_NAMES",
        bulwark_lab::all_feature_names(Mode::Siege),
    )?;
    module.add("FEATURE_NAMES", bulwark_lab::feature_names())
}
