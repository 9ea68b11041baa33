use super::{drops, far_apart, speed_of};
use crate::{
    CloseReason, EndReason, MAX_SPECTATORS, Notice, Refusal, Session,
    testbed::{Link, Toy, Uplink, World, ms},
};

#[test]
fn sixteen_spectators_join_at_any_time_without_a_restart_and_the_next_is_refused() {
    let mut world = World::playing(4);
    for person in 0..MAX_SPECTATORS as u8 {
        let watcher = world.watch(10 + person);
        world.run_until("it watches", |world| !world[watcher].starts.is_empty());
        assert!(
            matches!(&world[watcher].starts[0], (tick, seats) if *tick > 100 && seats.is_empty())
        );
    }
    let late = world.watch(99);
    world.run_until("it is closed", |world| world[late].closed.is_some());
    assert_eq!(
        world[late].closed,
        Some(CloseReason::Refused(Refusal::TooManySpectators))
    );
    world.win(0);
    assert_eq!(world[1].session.stats().epochs, 1);
    world.start(Toy::endless());
    world.win(1);
}

#[test]
fn slow_sleeping_and_dead_spectators_cost_the_players_no_tick() {
    let mut world = World::playing(2);
    let [slow, sleeping, dead] = [5, 6, 7].map(|person| world.watch(person));
    world.run_for(ms(500));
    let tick = world[0].tick();
    world.network.special.insert(
        (0, slow),
        Link {
            delay: ms(1500),
            loss_percent: 50,
            ..Link::default()
        },
    );
    world[sleeping].next_at += ms(15_000);
    world[dead].crashed = true;
    world.run_for(ms(20_000));
    assert!(world[0].tick() - tick >= 2398, "{}", world[0].tick() - tick);
    assert!(
        world[0].tick() - world[sleeping].tick() < 60,
        "the sleeper has caught up"
    );
    world.network.special.clear();
    world.win(1);
    assert_eq!(world[1].session.stats().epochs, 1);
}

#[test]
fn a_spectator_far_away_sees_the_game_run_smoothly() {
    let mut world = far_apart(1).into_match(2);
    let watcher = world.watch(5);
    world.run_for(ms(6000));
    let steady = (0..200).filter(|_| {
        let tick = world[watcher].tick();
        world.run_for(ms(50));
        (4..=8).contains(&(world[watcher].tick() - tick))
    });
    let steady = steady.count();
    assert!(steady >= 194, "{steady}");
}

#[test]
fn a_spectator_follows_the_match_through_the_loss_of_the_host_without_a_gap() {
    let mut world = World::playing(3);
    let watcher = world.watch(5);
    world.run_for(ms(1000));
    world[0].crashed = true;
    world.run_until("play goes on", |world| {
        world.play_together(&[1, 2, watcher])
    });
    assert_eq!(drops(&world[watcher]), drops(&world[1]));
    assert!(world[watcher].restores.is_empty());
    world.win(1);
}

#[test]
fn a_spectator_stops_at_its_tick_limit_with_the_players() {
    let mut world = far_apart(2);
    world.gather(2, |_, config| config.stop_at_tick = Some(600));
    world.start(Toy::endless());
    let mut config = world.config(5);
    config.stop_at_tick = Some(600);
    let watcher = world.add(Session::watch(config), 5, true);
    world.run_until("all have left", |world| world.running().count() == 0);
    assert_eq!(
        (&world[watcher].endings, &world[watcher].closed),
        (&world[0].endings, &Some(CloseReason::Left))
    );
}

/// Two to four players who leave the moment that their match ends, and two spectators. Uneven
/// delays let the goodbyes, the last inputs and a new leader's first words arrive in any order.
fn watch_players_who_leave_at_the_end(seed: u64, stop_at_tick: Option<u32>) -> World {
    let link = Link {
        delay: ms(seed % 5 * 10),
        jitter: ms(seed % 7 * 5),
        loss_percent: (seed % 2 * 5) as u8,
        duplicate_percent: 0,
    };
    let (mut world, players) = (<World>::new(seed, link), 2 + seed as usize % 3);
    world.gather(players, |_, config| config.stop_at_tick = stop_at_tick);
    for person in [5, 6] {
        let mut config = world.config(person);
        config.stop_at_tick = stop_at_tick;
        world.add(Session::watch(config), person, true);
    }
    world.run_until("both watchers are in", |world| {
        world.running().all(|it| it.session.lobby().is_some())
    });
    world.start(Toy::endless());
    world[1].player.wins = stop_at_tick.is_none();
    while world.running().count() > 0 {
        assert!(world.now < ms(30_000), "seed {seed}\n{}", world.describe());
        world.run_for(ms(1));
        for machine in &mut world.machines {
            if !machine.endings.is_empty() {
                machine.session.leave();
            }
        }
    }
    world
}

#[test]
fn spectators_see_the_last_tick_though_the_players_leave_at_once() {
    for (stop_at_tick, reason) in [(None, EndReason::Over), (Some(150), EndReason::TickLimit)] {
        let missed: Vec<_> = (0..300)
            .filter(|&seed| {
                let world = watch_players_who_leave_at_the_end(seed, stop_at_tick);
                assert_eq!(world[0].endings[0].reason, reason, "seed {seed}");
                world.machines.iter().any(|machine| {
                    let has_left = machine.closed == Some(CloseReason::Left);
                    machine.endings != world[0].endings || (stop_at_tick.is_some() && !has_left)
                })
            })
            .collect();
        assert_eq!(missed, [0; 0], "seeds that end by {reason:?}");
    }
}

#[test]
fn a_spectator_is_told_when_nobody_is_left_to_watch() {
    for crash in [false, true] {
        let mut world = World::playing(2);
        let watcher = world.watch(5);
        world.run_for(ms(1000));
        for player in [0, 1] {
            world[player].crashed = crash;
            world[player].session.leave();
        }
        if crash {
            world.run_for(ms(55_000));
            assert_eq!(world[watcher].closed, None);
        }
        let took = world.run_until("it is closed", |world| world[watcher].closed.is_some());
        assert!(crash || took < ms(1100), "{took:?}");
        assert_eq!(world[watcher].closed, Some(CloseReason::PlayersGone));
        assert_eq!(world[watcher].endings[0].reason, EndReason::Interrupted);
    }
}

#[test]
fn sixteen_spectators_on_thin_uplinks_are_shed_before_the_players_suffer_and_are_told_why() {
    for (kbit_per_second, least_fed, most_fed) in [(256, 6, 16), (128, 1, 12)] {
        let mut world: World = World::new(
            3,
            Link {
                delay: ms(20),
                ..Link::default()
            },
        )
        .into_match(2);
        for player in [0, 1] {
            world.network.connection(player).uplink = Some(Uplink {
                kbit_per_second,
                queue: ms(400),
            });
            world[player].player.calm_ticks = 1;
        }
        let (speed, stall) = speed_of(&mut world, &[0, 1], |world| {
            for person in 10..26 {
                world.watch(person);
                world.run_for(ms(500));
            }
            world.run_for(ms(60_000));
        });
        let fed = world
            .running()
            .filter(|machine| machine.is_watcher && machine.tick() + 360 > world[0].tick())
            .count();
        println!(
            "{kbit_per_second} kbit/s: speed {speed:.4}, stall {stall:?}, {fed} spectators fed"
        );
        assert!(
            speed > 0.99 && (least_fed..=most_fed).contains(&fed),
            "{}",
            world.describe()
        );
        for machine in &world.machines {
            let was_told = machine.notices.contains(&Notice::FeedPaused);
            assert!(
                machine.closed.is_none()
                    || (was_told && machine.closed == Some(CloseReason::NoBandwidth))
            );
            assert!(
                drops(machine).is_empty()
                    && !machine
                        .notices
                        .iter()
                        .any(|notice| matches!(notice, Notice::HostChanged { .. }))
            );
        }
        assert_eq!(
            (world[0].session.stats().epochs, world[1].restores.len()),
            (1, 0)
        );
    }
}

#[test]
fn spectators_that_are_killed_leave_nothing_behind_that_grows() {
    let mut world = World::playing(1);
    world[0].period = ms(20);
    let mut footprints = Vec::new();
    for person in 0..300_u32 {
        let watcher = world.watch(person.max(1) as u8);
        world.run_until("it watches", |world| world[watcher].tick() > 0);
        world[watcher].crashed = true;
        world.run_for(ms(300));
        footprints.push(world[0].session.footprint());
    }
    let most = |range: std::ops::Range<usize>| {
        footprints[range]
            .iter()
            .map(|(_, chunks)| *chunks)
            .max()
            .unwrap()
    };
    assert!(
        footprints[299].0 <= 64 && most(200..300) <= most(100..200) * 11 / 10,
        "{footprints:?}"
    );
}
