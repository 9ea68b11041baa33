//! Seeded scenarios: faults strike, the network heals, and everyone must end one match together.
//!
//! A quarter are [`bystanders`], a quarter [`merges`] and the rest [`Faults`], each with checks of its own.
//! `SCENARIOS=10000` runs more of them, and `SCENARIO_SEED=N` starts from another seed.

use std::{panic::catch_unwind, sync::Mutex, thread};

use super::{bystanders, faults::Faults, merges, times_benched};
use crate::{
    Notice, Phase,
    testbed::{Machine, Toy, World, ms},
};

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().expect("a whole number"))
}

/// Runs as many seeds as the `variable` says, on every core, and adds up what they count. In the
/// `usual` number of them, each thing that is counted must have happened.
pub fn run_seeds<const N: usize>(
    variable: &str,
    usual: u64,
    names: [&str; N],
    run: fn(u64) -> [usize; N],
) {
    let (first, count) = (setting("SCENARIO_SEED", 0), setting(variable, usual));
    let seeds = Mutex::new(first..first + count);
    let next_seed = || seeds.lock().unwrap().next();
    let (failed, totals) = (Mutex::new(Vec::new()), Mutex::new([0; N]));
    let work = || {
        while let Some(seed) = next_seed() {
            match catch_unwind(|| run(seed)) {
                Ok(counts) => (totals.lock().unwrap().iter_mut().zip(counts))
                    .for_each(|(total, count)| *total += count),
                Err(_) => {
                    eprintln!("that was seed {seed}");
                    failed.lock().unwrap().push(seed);
                }
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(work);
        }
    });
    let (failed, totals) = (failed.into_inner().unwrap(), totals.into_inner().unwrap());
    println!(
        "{count} seeds: {:?}",
        Vec::from_iter(names.iter().zip(totals))
    );
    assert!(
        failed.is_empty(),
        "failed seeds, each to rerun with SCENARIO_SEED=N {variable}=1: {failed:?}"
    );
    assert!(count < usual || totals.iter().all(|&total| total > 0));
}

/// Whether everyone is in one room, each player with a seat, and nobody else is.
fn is_one_room(world: &World) -> bool {
    let running = world.running().count();
    let leader = world
        .running()
        .next()
        .and_then(|machine| machine.session.standing().0.leader);
    world.running().all(|machine| {
        let (status, room) = machine.session.standing();
        let is_whole = room.is_some_and(|room| {
            Some(room.leader) == leader
                && room
                    .members
                    .iter()
                    .filter(|entry| entry.is_present())
                    .count()
                    == running
                && world
                    .running()
                    .all(|other| room.is_present(other.session.id()))
        });
        is_whole
            && status.leader == leader
            && (machine.is_watcher || !machine.session.local_seats().is_empty())
    })
}

/// The machines check as they go that their replays verify, and the world that groups agree.
fn run_scenario(seed: u64) -> World {
    let mut world = match seed % 4 {
        0 => bystanders::scenario(seed),
        1 => merges::scenario(seed),
        _ => {
            let (mut faults, mut world) = Faults::begin(seed);
            faults.run(&mut world);
            faults.heal(&mut world);
            world
        }
    };
    world.wait_for_sleepers();
    // Statuses sent before the healing still have to arrive, so one room must last to count.
    let healed_at = world.now;
    loop {
        world.run_until("there is one room", is_one_room);
        world.run_for(ms(600));
        let running: Vec<_> = (0..world.machines.len())
            .filter(|&machine| world[machine].is_running())
            .collect();
        let is_endless = |machine: usize| {
            world[machine]
                .session
                .frame()
                .is_some_and(|frame| frame.current.ticks_left > 1000)
        };
        if is_one_room(&world)
            && world.play_together(&running)
            && running
                .iter()
                .all(|&machine| is_endless(machine) && world[machine].next_at < world.now + ms(50))
        {
            break;
        }
        if is_one_room(&world)
            && world
                .running()
                .all(|machine| machine.session.phase() == Phase::Lobby)
        {
            let host = running
                .iter()
                .find(|&&machine| world[machine].session.is_host())
                .unwrap();
            let _ = world[*host].session.start(Toy::endless());
        }
        assert!(
            world.now - healed_at < ms(30_000),
            "they never play together\n{}",
            world.describe()
        );
    }
    let winner = world
        .machines
        .iter()
        .position(|machine| machine.is_running() && !machine.is_watcher);
    world.win(winner.unwrap());
    for machine in &world.machines {
        assert_eq!(machine.steered, 0);
        assert_eq!(machine.session.stats().packets_refused, 0);
        assert!(
            machine.desyncs.is_empty() || !world.expects_agreement,
            "a desync with no fault behind it"
        );
    }
    world
}

/// What the scenarios came to, which shows that the faults bite.
const TALLIES: [&str; 7] = [
    "matches joined",
    "benchings",
    "drops",
    "rejoins",
    "host changes",
    "restores",
    "desync reports",
];

fn tally(machine: &Machine) -> [usize; TALLIES.len()] {
    let notices = |counts: fn(&Notice) -> bool| {
        machine
            .notices
            .iter()
            .filter(|notice| counts(notice))
            .count()
    };
    [
        machine.starts.len(),
        times_benched(machine),
        notices(|notice| matches!(notice, Notice::Dropped { .. })),
        notices(|notice| matches!(notice, Notice::Rejoined { .. })),
        notices(|notice| matches!(notice, Notice::HostChanged { is_local: true, .. })),
        machine.restores.len(),
        machine.desyncs.len(),
    ]
}

#[test]
fn every_scenario_heals_into_one_agreed_match() {
    run_seeds("SCENARIOS", 100, TALLIES, |seed| {
        let machines = run_scenario(seed).machines;
        std::array::from_fn(|index| machines.iter().map(|machine| tally(machine)[index]).sum())
    });
}

#[test]
fn a_handshake_outlasts_a_servers_restart_and_a_long_stall() {
    for seed in [1_000_066, 1_000_422] {
        run_scenario(seed);
    }
}

#[test]
fn a_seed_repeats_exactly() {
    let [first, second] = [7, 7].map(run_scenario);
    assert_eq!(
        (first.now, first.describe()),
        (second.now, second.describe())
    );
}
