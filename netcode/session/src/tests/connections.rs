//! Connections as people have them. Four play the real game, and move their shields every tick.

use std::time::Duration;

use super::{drops, speed_of, times_benched};
use crate::{
    Notice, Phase,
    testbed::{Home, Link, Router, Spells, Toy, Uplink, World, ms},
};

const EVERYONE: [usize; 4] = [0, 1, 2, 3];

pub fn wire(round_trip_ms: u64, jitter_ms: u64, loss_percent: u8) -> Link {
    Link {
        delay: ms(round_trip_ms / 2),
        jitter: ms(jitter_ms),
        loss_percent,
        duplicate_percent: 0,
    }
}

fn match_on(link: Link, seed: u64) -> World {
    let mut world: World = World::new(seed, link);
    world.gather(4, |_, _| {});
    world
        .machines
        .iter_mut()
        .for_each(|machine| machine.player.calm_ticks = 1);
    world.start(Toy::endless().with_arena(7));
    world.run_for(ms(1000));
    world
}

pub fn spells(world: &World, lasting_ms: u64, every_ms: u64) -> Option<Spells> {
    Some(Spells {
        lasting: ms(lasting_ms),
        every: ms(every_ms),
        from: world.now,
    })
}

fn half_a_minute(name: &str, world: &mut World, machines: &[usize]) -> (f64, Duration) {
    let (speed, stall) = speed_of(world, machines, |world| world.run_for(ms(30_000)));
    println!("{name}: speed {speed:.4}, longest stall {stall:?}");
    for &machine in machines {
        assert_eq!(
            (
                times_benched(&world[machine]),
                world[machine].restores.len()
            ),
            (0, 0),
            "{name}"
        );
    }
    (speed, stall)
}

#[test]
fn delay_and_loss_cost_no_speed_even_if_they_begin_after_the_match() {
    for (round_trip_ms, loss_percent) in [(60, 3), (100, 5), (250, 5), (300, 10)] {
        let link = wire(round_trip_ms, 10, loss_percent);
        for first in [link, wire(2, 0, 0)] {
            let mut world = match_on(first, 1);
            world.network.usual = link;
            let (speed, stall) =
                half_a_minute(&format!("{round_trip_ms} ms"), &mut world, &EVERYONE);
            assert!(speed > 0.99 && stall < ms(150));
        }
    }
}

#[test]
fn blackouts_of_300_ms_are_ridden_through() {
    for round_trip_ms in [60, 150] {
        let mut world = match_on(wire(round_trip_ms, 30, 2), 2);
        world.network.connection(0).blackouts = spells(&world, 300, 3000);
        world.run_for(ms(1000));
        world.network.connection(2).blackouts = spells(&world, 300, 3000);
        world.network.connection(3).bursts = ms(60);
        let (speed, stall) = half_a_minute("blackouts", &mut world, &EVERYONE);
        assert!(speed > 0.99 && stall < ms(100));
    }
}

#[test]
fn nobody_pays_for_another_players_connection_not_even_the_hosts() {
    type Trouble = fn(&mut World, usize);
    let troubles: [(&str, Trouble); 6] = [
        ("flaps", |world, victim| {
            world.network.connection(victim).blackouts = spells(world, 1500, 3000)
        }),
        ("flaps slowly", |world, victim| {
            world.network.connection(victim).blackouts = spells(world, 5000, 12_000)
        }),
        ("flaps seldom", |world, victim| {
            world.network.connection(victim).blackouts = spells(world, 1000, 8000)
        }),
        ("freezes", |world, victim| {
            world[victim].freezes = spells(world, 3000, 4000)
        }),
        ("hitches", |world, victim| {
            world[victim].freezes = spells(world, 400, 1000)
        }),
        ("loses 30%", |world, victim| {
            world.network.connection(victim).loss_percent = 30
        }),
    ];
    for (name, trouble) in troubles {
        for (victim, round_trip_ms) in [(0, 60), (2, 60), (0, 250), (1, 250)] {
            let mut world = match_on(wire(round_trip_ms, 10, 2), 3);
            trouble(&mut world, victim);
            let others: Vec<_> = (0..4).filter(|&machine| machine != victim).collect();
            let (speed, stall) = half_a_minute(
                &format!("{victim} {name} at {round_trip_ms} ms"),
                &mut world,
                &others,
            );
            assert!(speed > 0.95 && stall < ms(1000));
            world.heal();
            world.run_until("all play", |world| world.play_together(&EVERYONE));
            world.win(victim);
        }
    }
}

#[test]
fn a_benched_player_is_told_watches_and_returns_without_a_stall() {
    for victim in [0, 2] {
        let mut world = match_on(wire(100, 10, 2), 4);
        world.network.connection(victim).offline_until = world.now + ms(1500);
        world.run_for(ms(3000));
        let name = format!("P{victim}");
        for (number, machine) in world.machines.iter().enumerate() {
            let lobby = machine.session.lobby().unwrap();
            let flags = lobby
                .members
                .iter()
                .map(|member| (member.benched, member.poor_connection));
            assert!(
                flags.eq(EVERYONE.map(|member| (member == victim, member == victim))),
                "{lobby:?}"
            );
            assert!(machine.notices.contains(&Notice::Benched {
                name: name.clone(),
                is_local: number == victim
            }));
            assert_eq!(
                (drops(machine), machine.session.phase()),
                (drops(&world[1]), Phase::Playing)
            );
        }
        assert!(world[1].tick() - world[victim].tick() < 150, "it watches");

        let stalled = |world: &World| [1, 3].map(|machine| world[machine].session.stats().stalled);
        let before = stalled(&world);
        world.run_until("it counts down", |world| {
            matches!(world[victim].session.phase(), Phase::Resuming { .. })
        });
        world.run_until("all play", |world| world.play_together(&EVERYONE));
        assert_eq!(stalled(&world), before);
        assert!(world.machines.iter().all(|machine| {
            !machine
                .notices
                .iter()
                .any(|notice| matches!(notice, Notice::Left { .. }))
        }));
        world.win(victim);
        world.run_until("the first host leads", |world| world[0].session.is_host());
    }
}

#[test]
fn a_host_with_384_kbit_a_second_has_three_guests_and_four_spectators() {
    for queue_ms in [50, 400, 2000] {
        let mut world = match_on(wire(60, 5, 0), 5);
        world.network.connection(0).uplink = Some(Uplink {
            kbit_per_second: 384,
            queue: ms(queue_ms),
        });
        let spectators = [5, 6, 7, 8].map(|person| world.watch(person));
        let bytes = world.network.wire_bytes_from(1);
        let (speed, stall) = half_a_minute("384 kbit/s", &mut world, &EVERYONE);
        println!(
            "a guest uploads {} kbit/s",
            (world.network.wire_bytes_from(1) - bytes) * 8 / 30_000
        );
        assert!(speed > 0.99 && stall < ms(100));
        assert!(
            spectators
                .iter()
                .all(|&spectator| world[spectator].tick() + 120 > world[0].tick())
        );
        world.win(0);
    }
}

#[test]
fn a_player_with_half_of_that_backs_off_and_keeps_its_seat() {
    let mut world = match_on(wire(60, 5, 0), 6);
    world.network.connection(1).uplink = Some(Uplink {
        kbit_per_second: 192,
        queue: ms(1000),
    });
    assert!(half_a_minute("192 kbit/s", &mut world, &EVERYONE).0 > 0.98);
}

#[test]
fn a_match_may_start_while_a_thin_and_bloated_uplink_still_opens_its_paths() {
    for seed in 0..6 {
        let mut world: World = World::new(seed, wire(60, 0, 0));
        world.network.server.relays = true;
        world.network.connection(3).uplink = Some(Uplink {
            kbit_per_second: 128,
            queue: ms(2000),
        });
        world.gather(4, |_, _| {});
        (world.machines.iter_mut()).for_each(|machine| machine.player.calm_ticks = 1);
        world.start(Toy::endless().with_arena(7));
        let (_, stall) = speed_of(&mut world, &EVERYONE, |world| world.run_for(ms(5000)));
        assert!(stall <= ms(400), "seed {seed}: {stall:?}");
        assert_eq!(times_benched(&world[3]), 0, "seed {seed}");
    }
}

/// Four play through a server, of whom the last is at `home`.
fn match_by_a_server(link: Link, home: Home, seed: u64) -> World {
    let mut world = World::new(seed, link);
    let ordinary = Home {
        router: Router::Ordinary,
        ..home
    };
    (world.network.server.relays, world.network.homes) =
        (true, vec![ordinary, ordinary, ordinary, home]);
    world.gather(4, |_, _| {});
    world.start(Toy::endless());
    world.run_for(ms(8000));
    world
}

#[test]
fn a_forgotten_connection_or_a_rebound_port_costs_the_seat_for_three_seconds_at_most_each_time() {
    super::simulator::run_seeds("REBINDS", 1, [], |seed| {
        lose_connections(seed);
        []
    });
}

fn lose_connections(seed: u64) {
    for (router, is_browser) in [
        (Router::NoUdp, false),
        (Router::Ordinary, false),
        (Router::Ordinary, true),
    ] {
        for round_trip_ms in [60, 200] {
            let home = Home {
                router,
                is_browser,
                most_bytes: None,
            };
            let mut world = match_by_a_server(wire(round_trip_ms, 4, 0), home, 7 + seed);
            for _ in 0..3 {
                world[0].notices.clear();
                match router {
                    Router::NoUdp => world.network.forget_connection(3),
                    _ => world.network.rebind(3),
                }
                world.run_for(ms(22_000 + seed));
                let lost_ticks = world[0].notices.iter().map(|notice| match *notice {
                    Notice::Dropped { tick, .. } => -i64::from(tick),
                    Notice::Rejoined { tick, .. } => i64::from(tick),
                    _ => 0,
                });
                let lost_ticks: i64 = lost_ticks.sum();
                println!("{home:?}, {round_trip_ms} ms: {lost_ticks} ticks");
                assert!((0..=360).contains(&lost_ticks) && world.play_together(&EVERYONE));
            }
            let blames =
                |it: &Notice| matches!(it, Notice::Left { .. } | Notice::HostChanged { .. });
            assert!(!world[3].notices.iter().any(blames));
        }
    }
}

#[test]
fn browsers_alone_keep_their_speed_at_300_ms_with_a_tenth_lost() {
    for seed in 2..4 {
        let mut world: World = World::new(seed, wire(300, 10, 10));
        world.network.homes[0].is_browser = true;
        world.gather(4, |_, _| {});
        (world.machines.iter_mut()).for_each(|machine| machine.player.calm_ticks = 1);
        world.start(Toy::endless());
        world.run_for(ms(2000));
        assert!(half_a_minute("WebRTC alone", &mut world, &EVERYONE).0 > 0.95);
    }
}
