//! Picks the state from which the next epoch starts.

use std::cmp::Reverse;

use super::timeline::replay;
use crate::{Game, Inputs, message::Snapshot};

/// What one player holds at a restart.
pub(crate) struct Testimony<'a, G: Game> {
    pub seats: &'a [usize],
    pub snapshot: &'a Snapshot<G>,
    pub own_inputs: &'a [Inputs<G>],
}

impl<G: Game> Testimony<'_, G> {
    /// Whether `newer` continues this player's history with the inputs that it really gave.
    fn allows(&self, newer: &Snapshot<G>) -> bool {
        let Some(added) = newer.inputs_since(self.snapshot.tick) else {
            return newer.tick < self.snapshot.tick;
        };
        added.len() <= self.own_inputs.len()
            && added
                .iter()
                .zip(self.own_inputs)
                .all(|(told, own)| self.seats.iter().all(|&seat| told[seat] == own[seat]))
    }
}

pub(crate) struct Verdict<G: Game> {
    pub snapshot: Snapshot<G>,
    /// A state that lost the vote.
    pub minority: Option<G>,
}

/// Brings every state up to the newest tick that nobody contradicts, and takes the most common
/// result. A tie goes to the earliest testimony, so the leader's comes first.
pub(crate) fn decide<G: Game>(testimonies: &[Testimony<G>]) -> Option<Verdict<G>> {
    let first = testimonies.first()?;
    // Honest players are never further apart than a snapshot's inputs reach.
    let is_near = |snapshot: &Snapshot<G>| {
        snapshot.inputs_since(first.snapshot.tick).is_some()
            || first.snapshot.inputs_since(snapshot.tick).is_some()
    };
    let near: Vec<_> = testimonies
        .iter()
        .filter(|testimony| is_near(testimony.snapshot))
        .collect();
    let newest = near
        .iter()
        .map(|testimony| testimony.snapshot)
        .filter(|snapshot| {
            snapshot.tick > first.snapshot.tick && near.iter().all(|other| other.allows(snapshot))
        })
        .max_by_key(|snapshot| snapshot.tick)
        .unwrap_or(first.snapshot);

    let catch_up = |snapshot: &Snapshot<G>| {
        let (played, state) = replay(&snapshot.state, newest.inputs_since(snapshot.tick)?);
        Some(((snapshot.tick + played as u32, state.checksum()), state))
    };
    let results: Vec<_> = near
        .iter()
        .filter_map(|testimony| catch_up(testimony.snapshot))
        .collect();
    let votes = |key| results.iter().filter(|(other, _)| *other == key).count();
    let (key, state) = results.iter().min_by_key(|(key, _)| Reverse(votes(*key)))?;
    let (tick, _) = *key;
    let inputs = newest.inputs[..newest.inputs.len() - (newest.tick - tick) as usize].to_vec();
    Some(Verdict {
        snapshot: Snapshot {
            tick,
            state: state.clone(),
            inputs,
        },
        minority: results
            .iter()
            .find(|(other, _)| other != key)
            .map(|(_, state)| state.clone()),
    })
}
