//! Scenarios in which one machine of three or four has all the bad luck. The others must keep
//! their seats and their speed, and never be rewound.

use fastrand::Rng;

use super::{
    drops,
    faults::{afflict, game, parties, rejoin},
    speed_of,
};
use crate::testbed::{Link, Router, Toy, World, ms};

/// A match on a usable network, with each machine at a frame rate of its own.
pub fn usable_match(rng: &mut Rng, parties: &[usize]) -> World {
    let link = Link {
        delay: ms(rng.u64(..125)),
        jitter: ms(rng.u64(..30)),
        loss_percent: rng.u8(..=8),
        duplicate_percent: rng.u8(..=5),
    };
    let mut world: World = World::new(rng.u64(..), link);
    world.network.server.relays = rng.bool();
    world.network.homes[0].router = [Router::Open, Router::Ordinary][rng.usize(..2)];
    world.gather_parties(parties, |_, _| {});
    world
        .machines
        .iter_mut()
        .for_each(|machine| machine.period = ms(rng.u64(7..20)));
    world.start(game(rng, Toy::endless()));
    world.run_for(ms(500));
    world
}

pub fn scenario(seed: u64) -> World {
    let rng = &mut Rng::with_seed(seed);
    let machines = rng.usize(3..=4);
    let (parties, person) = (parties(rng, machines), rng.usize(..machines));
    let mut world = usable_match(rng, &parties);
    let healthy: Vec<_> = (0..machines).filter(|&machine| machine != person).collect();
    let (speed, stall) = speed_of(&mut world, &healthy, |world| {
        let (mut victim, until) = (person, world.now + ms(20_000));
        while world.now < until {
            match rng.u8(..8) {
                0 => world.heal(),
                1 => {
                    world[victim].crashed = true;
                    world.run_for(ms(rng.u64(..5000)));
                    victim = rejoin(world, person, parties[person]);
                    world[victim].period = ms(16);
                }
                2 => {
                    let watcher = world.watch(10 + world.machines.len() as u8);
                    world[watcher].period = ms(16);
                }
                _ => afflict(rng, world, victim),
            }
            world.run_for(ms(rng.u64(..7000)));
        }
    });
    assert!(
        speed >= 0.95 && stall <= ms(1000),
        "speed {speed}, stall {stall:?}\n{}",
        world.describe()
    );
    world.heal();
    world.wait_for_sleepers();
    world.run_until("all play", |world| {
        let players = (0..world.machines.len())
            .filter(|&machine| world[machine].is_running() && !world[machine].is_watcher);
        world.play_together(&players.collect::<Vec<_>>())
    });
    for &machine in &healthy {
        let own_seats = world[machine].session.local_seats();
        let lost_a_seat = healthy
            .iter()
            .flat_map(|&other| drops(&world[other]))
            .any(|(seat, _)| own_seats.contains(&seat));
        assert!(
            !lost_a_seat && world[machine].restores.is_empty(),
            "machine {machine} paid for {person}: {:?}",
            world[machine].notices
        );
    }
    world
}
