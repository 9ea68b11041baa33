use super::{drops, far_apart, has_rejoined};
use crate::{
    CloseReason, EndReason, Phase, Refusal,
    testbed::{Toy, World, ms},
};

fn others(gone: usize) -> Vec<usize> {
    (0..4).filter(|&machine| machine != gone).collect()
}

fn assert_dropped_on_one_tick(world: &World, gone: usize) {
    let survivors = others(gone);
    let seen = drops(&world[survivors[0]]);
    assert!(matches!(seen[..], [(seat, _)] if seat == gone), "{seen:?}");
    for &machine in &survivors {
        assert_eq!(drops(&world[machine]), seen);
        assert!(world[machine].restores.is_empty(), "the record has no gap");
    }
}

/// Whether each of `group` shows the game moving in its second epoch.
fn resumed(world: &World, group: &[usize]) -> bool {
    group.iter().all(|&machine| {
        let dropped_at = drops(&world[machine]).first().map(|&(_, tick)| tick);
        dropped_at.is_some_and(|tick| world[machine].session.frame().unwrap().tick > tick)
    })
}

#[test]
fn play_resumes_within_a_second_of_a_polite_exit_even_the_hosts() {
    for gone in 0..4 {
        for mut world in [World::playing(4), far_apart(gone as u64).into_match(4)] {
            world[gone].session.leave();
            let took = world.run_until("play resumes", |world| resumed(world, &others(gone)));
            println!("polite exit of seat {gone}: {took:?}");
            assert!(took < ms(1000), "{took:?}");
            assert_dropped_on_one_tick(&world, gone);
            assert_eq!(world[gone].endings[0].reason, EndReason::Interrupted);
            world.run_until("it has closed", |world| {
                world[gone].closed == Some(CloseReason::Left)
            });
            world.win(others(gone)[0]);
        }
    }
}

#[test]
fn far_apart_nine_polite_exits_in_ten_take_under_a_second_whatever_is_lost() {
    let time_exit = |seed| {
        let (mut world, gone) = (far_apart(seed).into_match(4), seed as usize % 4);
        world[gone].session.leave();
        world.run_until("play resumes", |world| resumed(world, &others(gone)))
    };
    let mut times: Vec<_> = (0..100).map(time_exit).collect();
    times.sort_unstable();
    let in_time = times.iter().filter(|&&took| took < ms(1000)).count();
    println!(
        "far polite exits: median {:?}, worst {:?}, {in_time} in time",
        times[50], times[99]
    );
    assert!(in_time >= 90);
}

#[test]
fn play_resumes_within_a_second_and_a_half_of_a_crash_even_the_hosts() {
    for gone in 0..4 {
        for mut world in [World::playing(4), far_apart(gone as u64).into_match(4)] {
            world[gone].crashed = true;
            let took = world.run_until("play resumes", |world| resumed(world, &others(gone)));
            let stall = world[others(gone)[0]].session.stats().longest_stall;
            println!("crash of seat {gone}: {took:?}, with a stall of {stall:?}");
            assert!(took < ms(1500) && stall < ms(500), "{took:?} {stall:?}");
            assert_dropped_on_one_tick(&world, gone);
            world.win(others(gone)[0]);
        }
    }
}

#[test]
fn between_two_a_silence_shows_as_waiting_then_as_a_countdown() {
    let mut world = World::playing(2);
    world[1].crashed = true;
    world.run_for(ms(400));
    assert_eq!(world[0].session.phase(), Phase::Playing);
    world.run_for(ms(600));
    let Phase::Waiting { seats, takeover_in } = world[0].session.phase() else {
        panic!("not waiting")
    };
    assert_eq!((seats, (takeover_in.as_millis() + 50) / 100), (vec![1], 30));
    world.run_for(ms(3200));
    assert!(
        matches!(world[0].session.phase(), Phase::Resuming { remaining } if remaining > ms(500))
    );
}

#[test]
fn between_two_an_outage_of_three_seconds_only_stalls() {
    let mut world = World::playing(2);
    world.network.cut(&[1], &[0]);
    world.run_for(ms(3000));
    world.network.cuts.clear();
    world.win(1);
    let stats = world[0].session.stats();
    assert!(
        (ms(2400)..ms(2800)).contains(&stats.longest_stall) && stats.stalled < ms(2900),
        "{stats:?}"
    );
    assert!(
        world
            .machines
            .iter()
            .all(|machine| machine.session.stats().epochs == 1)
    );
}

#[test]
fn the_coordinator_may_die_at_any_moment_of_a_restart() {
    for delay_ms in (0..700).step_by(10) {
        let mut world = far_apart(delay_ms).into_match(4);
        world[0].session.leave();
        world.run_for(ms(delay_ms));
        world[1].crashed = true;
        let took = world.run_until("the rest play on", |world| world.play_together(&[2, 3]));
        assert!(took < ms(6000), "{took:?} when it dies after {delay_ms} ms");
        assert!(world[2].restores.is_empty() && world[3].restores.is_empty());
        world.win(3);
    }
}

#[test]
fn the_last_player_left_plays_on_alone() {
    let mut world = World::playing(3);
    world[0].crashed = true;
    world[1].crashed = true;
    assert!(world.run_until("it plays alone", |world| world.play_together(&[2])) < ms(6000));
    world.win(2);
}

#[test]
fn a_new_process_gets_its_seat_back_by_its_token_and_nobody_else_does() {
    for (gone, away_ms) in [(1, 0), (1, 10_000), (0, 0), (0, 10_000)] {
        let mut world = World::playing(3);
        world[gone].crashed = true;
        world.run_for(ms(away_ms));
        let stranger = world.join(7);
        let back = world.join(gone as u8);
        world.run_until("all three play", |world| {
            world.play_together(&[1 - gone, 2, back])
        });
        assert!(
            matches!(&world[back].starts[..], [(tick, seats)] if *tick > 100 && *seats == [gone])
        );
        assert!(has_rejoined(&world[2], gone) && has_rejoined(&world[back], gone));
        assert_eq!(
            world[stranger].closed,
            Some(CloseReason::Refused(Refusal::Full))
        );
        world.win(back);
        world.run_until("the first host leads", |world| {
            world[if gone == 0 { back } else { 0 }].session.is_host()
        });
    }
}

#[test]
fn a_process_that_slept_for_30_seconds_returns_to_the_match_that_went_on() {
    for (sleeper, players, links_survive) in [
        (1, 2, true),
        (0, 2, true),
        (0, 2, false),
        (1, 2, false),
        (0, 4, true),
        (2, 4, false),
    ] {
        let mut world = World::playing(players);
        let everyone: Vec<_> = (0..players).collect();
        world[sleeper].next_at += ms(30_000);
        if !links_survive {
            world.network.cut(&[sleeper], &everyone);
        }
        world.run_for(ms(if links_survive { 30_100 } else { 37_000 }));
        world.network.cuts.clear();
        world.run_until("all play", |world| world.play_together(&everyone));
        assert!(
            world[sleeper].tick() > 25 * 120,
            "the sleeper's own game gave way"
        );
        assert!(world[(sleeper + 1) % players].restores.is_empty());
        assert!(
            world
                .machines
                .iter()
                .all(|machine| has_rejoined(machine, sleeper) && machine.starts.len() == 1)
        );
        world.win(sleeper);
    }
}

#[test]
fn a_machine_that_was_suspended_never_rewinds_one_that_stayed_awake() {
    for (parties, sleeper, offline_ms) in [
        ([1, 1], 0, 0),
        ([1, 1], 0, 2000),
        ([1, 1], 0, 20_000),
        ([3, 1], 0, 9000),
        ([1, 2], 1, 9000),
    ] {
        let mut world = World::lan();
        world.gather_parties(&parties, |_, _| {});
        world.start(Toy::endless());
        world.suspend(sleeper, ms(15_000));
        world.network.connection(sleeper).offline_until += ms(offline_ms);
        world.run_for(ms(15_000 + offline_ms));
        world.run_until("both play", |world| world.play_together(&[0, 1]));
        assert_eq!(
            world[1 - sleeper].restores,
            [0; 0],
            "{parties:?} {offline_ms}"
        );
        assert_eq!(world[sleeper].restores.len(), 1);
        world.win(sleeper);
    }
}

#[test]
fn a_process_that_sleeps_through_the_end_wakes_in_the_lobby() {
    let mut world = World::playing(3);
    world[2].next_at += ms(20_000);
    world.run_for(ms(1000));
    world[0].player.wins = true;
    world.run_for(ms(20_000));
    world[0].player.wins = false;
    assert_eq!(
        (world[2].session.phase(), &world[2].endings),
        (Phase::Lobby, &world[0].endings)
    );
    world.start(Toy::endless());
    world.win(2);
}

#[test]
fn a_latecomer_takes_a_seat_that_nobody_has_had() {
    let mut world = World::lan();
    world.host(2);
    world.start(Toy::endless());
    let late = world.join(1);
    world.run_until("both play", |world| world.play_together(&[0, late]));
    world.win(late);
}
