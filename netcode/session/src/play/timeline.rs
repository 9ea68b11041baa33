//! The confirmed course of a match: the only source of the record that the caller sees.

use std::collections::VecDeque;

use super::Outputs;
use crate::{
    EndReason, Game, Inputs, Output,
    limits::HISTORY_TICKS,
    message::{Checkpoint, Snapshot},
};

pub(crate) struct Timeline<G: Game> {
    pub tick: u32,
    pub state: G,
    pub previous: G,
    /// The last one led to `tick`.
    inputs: VecDeque<Inputs<G>>,
    /// The last one is at `tick`. Never empty.
    checksums: VecDeque<u64>,
    stop_at: Option<u32>,
    pub corrupt_at: Option<u32>,
}

impl<G: Game> Timeline<G> {
    pub fn new(snapshot: Snapshot<G>, stop_at: Option<u32>, corrupt_at: Option<u32>) -> Self {
        Self {
            tick: snapshot.tick,
            checksums: [snapshot.state.checksum()].into(),
            previous: snapshot.state.clone(),
            state: snapshot.state,
            inputs: snapshot.inputs.into(),
            stop_at,
            corrupt_at: corrupt_at.map(|tick| tick.max(snapshot.tick)),
        }
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            tick: self.tick,
            checksum: self.checksums[self.checksums.len() - 1],
        }
    }

    pub fn checkpoint_at(&self, tick: u32) -> Option<Checkpoint> {
        let age = self.tick.checked_sub(tick)? as usize;
        let checksum = *self.checksums.iter().nth_back(age)?;
        Some(Checkpoint { tick, checksum })
    }

    /// The inputs that lead from tick `from` to tick `to`, if they are still kept.
    pub fn inputs_between(&self, from: u32, to: u32) -> Option<Vec<Inputs<G>>> {
        let start = self
            .inputs
            .len()
            .checked_sub(self.tick.checked_sub(from)? as usize)?;
        Some(
            self.inputs
                .range(start..)
                .take(to.checked_sub(from)? as usize)
                .copied()
                .collect(),
        )
    }

    /// Up to `ticks` of the last inputs, oldest first.
    pub fn last_inputs(&self, ticks: usize) -> Vec<Inputs<G>> {
        self.inputs
            .range(self.inputs.len().saturating_sub(ticks)..)
            .copied()
            .collect()
    }

    /// The state, with up to `ticks` of the inputs that led to it.
    pub fn snapshot(&self, ticks: usize) -> Snapshot<G> {
        Snapshot {
            tick: self.tick,
            state: self.state.clone(),
            inputs: self.last_inputs(ticks),
        }
    }

    pub fn stop_at(&self) -> u32 {
        self.stop_at.unwrap_or(u32::MAX)
    }

    /// Why no further tick can be confirmed, if that is so.
    pub fn finish(&self) -> Option<EndReason> {
        if self.state.is_over() {
            Some(EndReason::Over)
        } else {
            (self.tick >= self.stop_at()).then_some(EndReason::TickLimit)
        }
    }

    /// What follows `state` at `tick`, unless the match stops there.
    pub fn step(&self, tick: u32, state: &G, inputs: &Inputs<G>) -> Option<(G, G::Events)> {
        if state.is_over() || tick >= self.stop_at() {
            return None;
        }
        let mut next = state.clone();
        if self.corrupt_at == Some(tick) {
            next.corrupt();
        }
        let events = next.step(inputs);
        Some((next, events))
    }

    /// Makes final what [`Self::step`] gave for the confirmed state.
    pub fn confirm(
        &mut self,
        inputs: Inputs<G>,
        state: G,
        events: G::Events,
        outputs: &mut Outputs<G>,
    ) {
        if self.corrupt_at.take_if(|tick| *tick == self.tick).is_some() {
            self.state.corrupt();
            outputs.push_back(Output::Restored {
                tick: self.tick,
                state: self.state.clone(),
            });
        }
        let checksum = state.checksum();
        self.tick += 1;
        self.previous = std::mem::replace(&mut self.state, state.clone());
        push_bounded(&mut self.inputs, inputs);
        push_bounded(&mut self.checksums, checksum);
        outputs.push_back(Output::Confirmed {
            tick: self.tick,
            inputs,
            events,
            state,
            checksum,
        });
    }

    /// Steps and confirms inputs that are already final.
    pub fn play(&mut self, inputs: Inputs<G>, outputs: &mut Outputs<G>) {
        if let Some((state, events)) = self.step(self.tick, &self.state, &inputs) {
            outputs.push_back(Output::Predicted {
                tick: self.tick + 1,
                events: events.clone(),
                state: state.clone(),
            });
            self.confirm(inputs, state, events, outputs);
        }
    }

    /// The checksum that this peer's own state reaches at the snapshot's tick, given its inputs.
    pub fn checksum_reached(&self, snapshot: &Snapshot<G>) -> Option<u64> {
        let (_, state) = replay(&self.state, snapshot.inputs_since(self.tick)?);
        Some(state.checksum())
    }

    /// Moves to `snapshot`: tick by tick if its inputs lead there, and otherwise by a jump.
    pub fn adopt(&mut self, snapshot: Snapshot<G>, outputs: &mut Outputs<G>) {
        self.corrupt_at = self.corrupt_at.map(|tick| tick.max(snapshot.tick));
        let checksum = snapshot.state.checksum();
        if self.checksum_reached(&snapshot) == Some(checksum) {
            for &inputs in snapshot.inputs_since(self.tick).unwrap_or_default() {
                self.play(inputs, outputs);
            }
            if self.tick == snapshot.tick || self.tick >= self.stop_at() {
                return;
            }
        }
        outputs.push_back(Output::Restored {
            tick: snapshot.tick,
            state: snapshot.state.clone(),
        });
        self.tick = snapshot.tick;
        self.previous = snapshot.state.clone();
        self.state = snapshot.state;
        self.inputs = snapshot.inputs.into();
        self.checksums = [checksum].into();
    }
}

/// How many of `inputs` are played before the match is over, and the state that they reach.
pub(crate) fn replay<G: Game>(start: &G, inputs: &[Inputs<G>]) -> (usize, G) {
    let mut state = start.clone();
    let mut played = 0;
    while played < inputs.len() && !state.is_over() {
        state.step(&inputs[played]);
        played += 1;
    }
    (played, state)
}

fn push_bounded<T>(history: &mut VecDeque<T>, newest: T) {
    if history.len() == HISTORY_TICKS {
        history.pop_front();
    }
    history.push_back(newest);
}
