//! Scenarios in which the players split in two for long enough to play apart. When they meet, the
//! group that the manual names must keep its match, and the other take it.

use fastrand::Rng;

use super::{bystanders::usable_match, faults::parties};
use crate::testbed::{World, ms};

pub fn scenario(seed: u64) -> World {
    let rng = &mut Rng::with_seed(seed);
    let machines = rng.usize(2..=4);
    let parties = parties(rng, machines);
    let mut world = usable_match(rng, &parties);
    let mut everyone: Vec<_> = (0..machines).collect();
    rng.shuffle(&mut everyone);
    let (these, those) = everyone.split_at(rng.usize(1..machines));
    world.network.cut(these, those);
    let sleeper = (these.len() == 1 && rng.bool()).then_some(these[0]);
    if let Some(sleeper) = sleeper {
        let duration = ms(rng.u64(4500..9000));
        match rng.bool() {
            true => world.suspend(sleeper, duration),
            false => world[sleeper].next_at += duration,
        }
        world.run_for(duration + ms(rng.u64(..7000)));
    }
    world.run_until("the awake play on", |world| {
        world.play_together(those) && (sleeper.is_some() || world.play_together(these))
    });
    world.run_for(ms(rng.u64(1000..5000)));
    world.heal();
    world.run_until("all play", |world| world.play_together(&everyone));

    let rank = |group: &[usize]| {
        let seats: usize = group.iter().map(|&machine| parties[machine]).sum();
        (
            sleeper != Some(group[0]),
            seats,
            group.len(),
            group.contains(&0),
        )
    };
    let (winners, losers) = if rank(these) > rank(those) {
        (these, those)
    } else {
        (those, these)
    };
    let was_restored = |machine: &usize| !world[*machine].restores.is_empty();
    assert!(
        !winners.iter().any(was_restored) && losers.iter().all(was_restored),
        "{winners:?} should have won, with seats {parties:?} and sleeper {sleeper:?}"
    );
    world
}
