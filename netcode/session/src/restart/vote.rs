//! Picks the state from which the next epoch starts.

use std::cmp::Reverse;

use crate::{
    Game,
    message::{Progress, Snapshot},
    play::replay,
};

/// Whether `newer` continues a player's history with the inputs that it really gave for `seats`.
fn allows<G: Game>(seats: &[usize], progress: &Progress<G>, newer: &Snapshot<G>) -> bool {
    let Some(added) = newer.inputs_since(progress.snapshot.tick) else {
        return newer.tick < progress.snapshot.tick;
    };
    let mut pairs = added.iter().zip(&progress.own_inputs);
    added.len() <= progress.own_inputs.len()
        && pairs.all(|(told, own)| seats.iter().all(|&seat| told[seat] == own[seat]))
}

pub(super) struct Outcome<G: Game> {
    pub snapshot: Snapshot<G>,
    /// A state that lost the vote.
    pub minority: Option<G>,
}

/// Brings every state up to the newest tick that nobody contradicts, and takes the most common
/// result. A tie goes to the earliest report, so the leader's comes first.
pub(super) fn decide<G: Game>(reported: &[(&[usize], &Progress<G>)]) -> Option<Outcome<G>> {
    let (_, first) = reported.first()?;
    // Honest players are never further apart than a snapshot's inputs reach.
    let is_near = |snapshot: &Snapshot<G>| {
        snapshot.inputs_since(first.snapshot.tick).is_some()
            || first.snapshot.inputs_since(snapshot.tick).is_some()
    };
    let near: Vec<_> = reported
        .iter()
        .filter(|(_, progress)| is_near(&progress.snapshot))
        .collect();
    let newest = near
        .iter()
        .map(|(_, progress)| &progress.snapshot)
        .filter(|snapshot| {
            snapshot.tick > first.snapshot.tick
                && near
                    .iter()
                    .all(|(seats, other)| allows(seats, other, snapshot))
        })
        .max_by_key(|snapshot| snapshot.tick)
        .unwrap_or(&first.snapshot);

    let catch_up = |snapshot: &Snapshot<G>| {
        let (played, state) = replay(&snapshot.state, newest.inputs_since(snapshot.tick)?);
        Some(((snapshot.tick + played as u32, state.checksum()), state))
    };
    let results: Vec<_> = near
        .iter()
        .filter_map(|(_, progress)| catch_up(&progress.snapshot))
        .collect();
    let votes = |key| results.iter().filter(|(other, _)| *other == key).count();
    let (key, state) = results.iter().min_by_key(|(key, _)| Reverse(votes(*key)))?;
    let (tick, _) = *key;
    let inputs = newest.inputs[..newest.inputs.len() - (newest.tick - tick) as usize].to_vec();
    Some(Outcome {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Inputs,
        testbed::{Toy, ToyInput},
    };

    const STICK: Option<ToyInput> = Some(ToyInput {
        person: 1,
        stick: 0,
        wins: false,
    });

    fn progress(inputs: Vec<Inputs<Toy>>, own_inputs: Vec<Inputs<Toy>>) -> Progress<Toy> {
        let (tick, state) = replay(&Toy::endless(), &inputs);
        let snapshot = Snapshot {
            tick: tick as u32,
            state,
            inputs,
        };
        Progress {
            epoch: 1,
            seats: Vec::new(),
            is_catching_up: false,
            snapshot,
            own_inputs,
        }
    }

    #[test]
    fn no_player_can_add_inputs_for_another() {
        let ours = progress(vec![], vec![[STICK, None, None, None].into()]);
        let tick_chosen = |told| {
            let theirs = progress(vec![[told, STICK, None, None].into()], vec![]);
            decide(&[(&[0], &ours), (&[1], &theirs)])
                .unwrap()
                .snapshot
                .tick
        };
        let winning = STICK.map(|input| ToyInput {
            wins: true,
            ..input
        });
        assert_eq!([STICK, None, winning].map(tick_chosen), [1, 0, 0]);
    }

    #[test]
    fn the_majority_outvotes_the_leader_and_a_tie_does_not() {
        let [mut leader, sound] = [(); 2].map(|()| progress(vec![], vec![]));
        leader.snapshot.state.corrupt();
        let tie = decide(&[(&[0], &leader), (&[1], &sound)]).unwrap();
        assert_eq!(tie.snapshot.state, leader.snapshot.state);
        let vote = decide(&[(&[0], &leader), (&[1], &sound), (&[2], &sound)]).unwrap();
        assert_eq!(
            (vote.snapshot.state, vote.minority),
            (Toy::endless(), Some(leader.snapshot.state))
        );
    }
}
