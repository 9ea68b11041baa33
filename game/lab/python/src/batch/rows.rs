//! The arrays that Python and the engine share. Each has a row for every agent of every match.

use numpy::{PyReadonlyArray1, PyReadwriteArray1, PyReadwriteArray2};
use pyo3::prelude::*;

use crate::refusal;

/// The length of a row of the action mask.
pub const CANDIDATES: usize = 22;

/// Borrowed from a `bulwark.vector.Arrays`.
#[derive(FromPyObject)]
pub struct Arrays<'py> {
    actions: PyReadonlyArray1<'py, i64>,
    observations: PyReadwriteArray2<'py, f32>,
    final_observations: PyReadwriteArray2<'py, f32>,
    masks: PyReadwriteArray2<'py, i8>,
    final_masks: PyReadwriteArray2<'py, i8>,
    statuses: PyReadwriteArray1<'py, i16>,
    rewards: PyReadwriteArray1<'py, f32>,
    terminations: PyReadwriteArray1<'py, bool>,
    truncations: PyReadwriteArray1<'py, bool>,
}

/// A run of rows, which one thread can work on without the GIL.
pub struct Rows<'a> {
    pub features: usize,
    pub actions: &'a [i64],
    pub observations: &'a mut [f32],
    pub final_observations: &'a mut [f32],
    pub masks: &'a mut [i8],
    pub final_masks: &'a mut [i8],
    pub statuses: &'a mut [i16],
    pub rewards: &'a mut [f32],
    pub terminations: &'a mut [bool],
    pub truncations: &'a mut [bool],
}

impl Arrays<'_> {
    pub fn rows(&mut self, count: usize, features: usize) -> PyResult<Rows<'_>> {
        fn sized<T>(array: &mut [T], length: usize) -> PyResult<&mut [T]> {
            (array.get_mut(..length)).ok_or_else(|| refusal("a shared array has been resized"))
        }
        let actions = self.actions.as_slice()?.get(..count);
        Ok(Rows {
            features,
            actions: actions.ok_or_else(|| refusal("there are too few actions"))?,
            observations: sized(self.observations.as_slice_mut()?, count * features)?,
            final_observations: sized(self.final_observations.as_slice_mut()?, count * features)?,
            masks: sized(self.masks.as_slice_mut()?, count * CANDIDATES)?,
            final_masks: sized(self.final_masks.as_slice_mut()?, count * CANDIDATES)?,
            statuses: sized(self.statuses.as_slice_mut()?, count)?,
            rewards: sized(self.rewards.as_slice_mut()?, count)?,
            terminations: sized(self.terminations.as_slice_mut()?, count)?,
            truncations: sized(self.truncations.as_slice_mut()?, count)?,
        })
    }
}

impl Rows<'_> {
    /// Takes the first `count` rows away.
    pub fn split_off(&mut self, count: usize) -> Self {
        fn front<'a, T>(rest: &mut &'a mut [T], length: usize) -> &'a mut [T] {
            rest.split_off_mut(..length).expect("the rows are there")
        }
        Self {
            features: self.features,
            actions: self.actions.split_off(..count).expect("the rows are there"),
            observations: front(&mut self.observations, count * self.features),
            final_observations: front(&mut self.final_observations, count * self.features),
            masks: front(&mut self.masks, count * CANDIDATES),
            final_masks: front(&mut self.final_masks, count * CANDIDATES),
            statuses: front(&mut self.statuses, count),
            rewards: front(&mut self.rewards, count),
            terminations: front(&mut self.terminations, count),
            truncations: front(&mut self.truncations, count),
        }
    }
}
