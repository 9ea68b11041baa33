//! The warlord that learns.

use serde::{Deserialize, Serialize};

use super::{Brain, View};
use crate::{Error, Input, Mulberry32};

/// What Tron has learned in the arena.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TronMemory {}

/// What one Tron seat is in the middle of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct TronBrain {}

impl TronBrain {
    pub fn validate(&self) -> Result<(), Error> {
        Ok(())
    }
}

pub(super) fn think(
    brain: &mut Brain,
    view: View,
    rng: &mut Mulberry32,
    _memory: &mut TronMemory,
) -> Input {
    brain.play_tier(&view.setup.tuning.medium, view, rng)
}
