//! One player's inputs, by tick.

use std::collections::VecDeque;

use crate::{Game, Inputs, PerSeat};

pub(super) struct InputLog<G: Game> {
    first_tick: u32,
    inputs: VecDeque<Inputs<G>>,
}

impl<G: Game> InputLog<G> {
    pub fn new(first_tick: u32) -> Self {
        Self {
            first_tick,
            inputs: VecDeque::new(),
        }
    }

    /// The first tick that has no input yet.
    pub fn end(&self) -> u32 {
        self.first_tick + self.inputs.len() as u32
    }

    pub fn push(&mut self, inputs: Inputs<G>) {
        self.inputs.push_back(inputs);
    }

    /// Leaves the ticks before `end` that have no input yet to the stand-in.
    pub fn absent_until(&mut self, end: u32) {
        (self.end()..end).for_each(|_| self.push(PerSeat::new(G::SEATS)));
    }

    /// The inputs from `tick` on, or none if that one is not kept.
    pub fn since(&self, tick: u32) -> impl Iterator<Item = Inputs<G>> + Clone {
        let index = tick
            .checked_sub(self.first_tick)
            .map_or(usize::MAX, |index| index as usize);
        self.inputs.range(index.min(self.inputs.len())..).copied()
    }

    /// A log that starts at `tick`, with what this one has from there.
    pub fn continued_from(&self, tick: u32) -> Self {
        Self {
            first_tick: tick,
            inputs: self.since(tick).collect(),
        }
    }

    pub fn forget_before(&mut self, tick: u32) {
        let count = tick.clamp(self.first_tick, self.end()) - self.first_tick;
        self.inputs.drain(..count as usize);
        self.first_tick += count;
    }
}
