//! One round, stepped from Python.

use bulwark_sim::geometry::UNIT;
use bulwark_sim::{RAIL_STOPS, SEATS, State};
use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::rules::{self, Rules};
use crate::{picture, refusal};

const MAX_PICTURE_SIZE: usize = 4_096;

/// A round in play.
#[pyclass(module = "bulwark._engine")]
pub struct Game(pub State);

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

    /// See [`Rules::step`].
    fn step(&mut self, rules: &Rules, actions: [Option<usize>; SEATS]) -> [f32; SEATS] {
        rules.step(&mut self.0, actions)
    }

    fn features<'py>(
        &self,
        python: Python<'py>,
        rules: &Rules,
        seat: usize,
    ) -> Bound<'py, PyArray1<f32>> {
        let mut row = bulwark_lab::features(&self.0, seat);
        if rules.extra_features {
            row.extend(bulwark_lab::extra_features(&self.0, seat));
        }
        PyArray1::from_slice(python, &row)
    }

    fn candidate_count(&self, seat: usize) -> usize {
        self.0.candidates(seat).len()
    }

    /// See [`rules::outcome`].
    fn outcome(&self, seat: usize) -> i8 {
        rules::outcome(&self.0, seat)
    }

    fn trajectories(&self, seat: usize) -> Vec<Vec<(f64, f64)>> {
        let units = |length: i32| f64::from(length) / f64::from(UNIT);
        let path = |&position: &u16| {
            let points = self.0.trajectory(seat, position).into_iter();
            let points = points.map(|at| at.point_to_own(seat));
            points.map(|own| (units(own.x), units(own.y))).collect()
        };
        let is_holding = self.0.held_ball(seat).is_some();
        RAIL_STOPS.iter().filter(|_| is_holding).map(path).collect()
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
    fn in_play(&self) -> bool {
        rules::is_in_play(&self.0)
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
