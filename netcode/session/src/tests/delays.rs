//! Each player's own input delay.

use std::collections::{BTreeSet, VecDeque};

use super::connections::{spells, wire};
use crate::{
    Denied, Game,
    testbed::{Toy, World, ms},
};

fn delays(world: &World) -> Vec<u8> {
    world
        .running()
        .map(|machine| machine.session.stats().input_delay_ticks)
        .collect()
}

/// Every delay that each machine has in so many seconds. None may change by two ticks at once.
fn delays_over(world: &mut World, seconds: u64) -> Vec<Vec<u8>> {
    let mut last = delays(world);
    let mut seen = vec![BTreeSet::new(); last.len()];
    for _ in 0..2 * seconds {
        world.run_for(ms(500));
        for ((seen, last), delay) in seen.iter_mut().zip(&mut last).zip(delays(world)) {
            assert!(std::mem::replace(last, delay).abs_diff(delay) <= 1);
            seen.insert(delay);
        }
    }
    seen.into_iter().map(Vec::from_iter).collect()
}

#[test]
fn it_is_two_ticks_up_to_150_ms_at_most_three_at_250_and_four_at_300() {
    for (round_trip_ms, jitter_ms, loss_percent, most) in [
        (60, 0, 3, 2),
        (150, 30, 3, 2),
        (250, 10, 5, 3),
        (300, 10, 10, 4),
    ] {
        // With a mouse and a fast screen, and with keys and a slow one.
        for (players, calm_ticks, period_ms) in [(4, 1, 4), (2, 40, 17)] {
            let mut world =
                World::new(1, wire(round_trip_ms, jitter_ms, loss_percent)).into_match(players);
            for machine in &mut world.machines {
                (machine.player.calm_ticks, machine.period) = (calm_ticks, ms(period_ms));
            }
            let seen = delays_over(&mut world, 30);
            println!("{round_trip_ms} ms, {players} players: {seen:?}");
            let least = most.min(3);
            assert!(
                seen.concat()
                    .iter()
                    .all(|delay| (least..=most).contains(delay)),
                "{round_trip_ms} ms"
            );
        }
    }
}

#[test]
fn three_who_are_near_each_other_do_not_pay_for_a_fourth_who_is_far() {
    let mut world = World::lan();
    world.network.usual = wire(20, 0, 0);
    for near in 0..3 {
        for link in [(near, 3), (3, near)] {
            world.network.special.insert(link, wire(250, 10, 5));
        }
    }
    assert_eq!(
        delays_over(&mut world.into_match(4), 20),
        [[2], [2], [2], [3]]
    );
}

#[test]
fn it_follows_the_ping_up_and_down_a_tick_at_a_time_and_play_does_not_pause() {
    let mut world = World::playing(4);
    for (round_trip_ms, delay) in [(360, 5), (60, 2)] {
        world.network.usual = wire(round_trip_ms, 0, 0);
        delays_over(&mut world, 10);
        assert_eq!(delays(&world), [delay; 4]);
    }
    for machine in world.running() {
        let stats = machine.session.stats();
        assert_eq!((stats.stalled, stats.epochs), (ms(0), 1));
    }
    world.win(0);
}

#[test]
fn jitter_loss_and_blackouts_lengthen_only_their_victims_and_only_while_they_last() {
    let troubles: [fn(&mut World); 3] = [
        |world| {
            let links = [(2, 0), (0, 2), (2, 1), (1, 2)];
            world.network.special = links.map(|ends| (ends, wire(180, 200, 0))).into();
        },
        |world| world.network.connection(2).loss_percent = 45,
        |world| world.network.connection(2).blackouts = spells(world, 300, 1500),
    ];
    for (index, trouble) in troubles.into_iter().enumerate() {
        let mut world = World::new(2, wire(180, 0, 0)).into_match(3);
        trouble(&mut world);
        let seen = delays_over(&mut world, 10);
        assert!(
            seen[..2] == [[2], [2]] && seen[2].contains(&3),
            "{index}: {seen:?}"
        );
        world.heal();
        world.network.special.clear();
        delays_over(&mut world, 15);
        assert_eq!(delays(&world), [2; 3], "{index}");
    }
}

#[test]
fn what_is_urgent_does_not_wait_for_the_next_packet() {
    let mut world = World::new(1, wire(200, 0, 0)).into_match(2);
    for machine in &mut world.machines {
        (machine.player.calm_ticks, machine.period) = (u8::MAX, ms(1));
    }
    let (mut under_way, mut newest) = (VecDeque::new(), 0);
    let [mut usual, mut urgent] = [Vec::new(), Vec::new()];
    while urgent.len() < 10 {
        world.run_for(ms(1));
        let frame = world[0].session.frame().unwrap();
        if std::mem::replace(&mut newest, frame.tick) < frame.tick {
            let is_urgent = <Toy>::is_urgent(&frame.current.mix, 0);
            let end = frame.tick + u32::from(delays(&world)[0]);
            under_way.push_back((end, world.now, is_urgent));
        }
        let heard = world[1].session.heard_tick(0).unwrap();
        while let Some((_, at, is_urgent)) = under_way.pop_front_if(|(end, ..)| *end <= heard) {
            if is_urgent { &mut urgent } else { &mut usual }.push(world.now - at);
        }
    }
    assert!(usual.iter().max() > Some(&ms(120)));
    assert!(urgent.iter().all(|&took| took <= ms(106)), "{urgent:?}");
}

#[test]
fn the_hosts_choice_holds_for_everyone_at_any_ping() {
    let mut world = World::new(3, wire(250, 10, 5)).into_match(2);
    assert_eq!(
        world[0].session.set_input_delay(Some(13)),
        Err(Denied::DelayTooLong)
    );
    for (choice, ticks) in [(Some(0), 0), (Some(12), 12), (None, 3)] {
        world[0].session.set_input_delay(choice).unwrap();
        world.win(0);
        world.start(Toy::endless());
        assert_eq!(delays_over(&mut world, 3), [[ticks]; 2]);
    }
    world.win(1);
}
