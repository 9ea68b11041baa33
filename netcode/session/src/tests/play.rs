use super::{TICKS_PER_SECOND, drops, far_apart};
use crate::{
    CloseReason, EndReason, Session,
    testbed::{Link, Toy, World, ms},
};

#[test]
fn a_session_can_move_to_another_thread() {
    let mut world = World::lan();
    let session = Session::<Toy>::host(world.config(0), String::new(), World::seats_for(2));
    assert!(
        std::thread::spawn(move || session.is_host())
            .join()
            .unwrap()
    );
}

#[test]
fn four_peers_roll_back_and_end_on_one_checksum() {
    let mut world = far_apart(1);
    world.gather(4, |_, _| {});
    world.start(Toy::lasting(600));
    world.run_until("all have ended", |world| {
        world
            .machines
            .iter()
            .all(|machine| !machine.endings.is_empty())
    });
    for machine in &world.machines {
        let (stats, ending) = (machine.session.stats(), machine.endings[0]);
        assert_eq!(
            (ending, ending.tick, ending.reason),
            (world[0].endings[0], 600, EndReason::Over)
        );
        assert!(
            stats.rollbacks > 50 && stats.deepest_rollback_ticks <= 30,
            "{stats:?}"
        );
        assert_eq!((stats.epochs, stats.packets_refused), (1, 0));
        assert_eq!(
            machine.restores, [0; 0],
            "a replay of it is one unbroken record"
        );
    }
}

#[test]
fn four_peers_keep_their_speed_at_250_ms_with_5_percent_loss() {
    let mut world = far_apart(2).into_match(4);
    let (tick, bytes) = (world[0].tick(), world[1].session.stats().bytes_sent);
    world.run_for(ms(30_000));
    let speed = f64::from(world[0].tick() - tick) / f64::from(30 * TICKS_PER_SECOND);
    let bytes_per_link = (world[1].session.stats().bytes_sent - bytes) / 30 / 3;
    println!("speed {speed:.4}, {bytes_per_link} bytes a second on each link");
    assert!((0.99..1.01).contains(&speed), "{speed}");
    // More than this in one round trip, and WebRTC falls behind on a lossy path.
    assert!(bytes_per_link / 4 < 1100, "{bytes_per_link}");
}

#[test]
fn a_lan_match_starts_within_half_a_second_and_sends_under_10_kb_a_second() {
    let mut world = World::lan();
    world.gather(2, |_, _| {});
    world.start(Toy::endless());
    let (took, bytes) = (world.now, world[1].session.stats().bytes_sent);
    world.run_for(ms(10_000));
    let bytes_per_link = (world[1].session.stats().bytes_sent - bytes) / 10;
    println!("first confirmed tick after {took:?}, {bytes_per_link} bytes a second");
    assert!(took < ms(500) && bytes_per_link < 10_000);
}

#[test]
fn a_peer_that_falls_behind_is_level_again_within_seconds() {
    let mut world: World = World::new(
        4,
        Link {
            delay: ms(30),
            ..Link::default()
        },
    )
    .into_match(2);
    world[1].next_at += ms(1000);
    world.run_for(ms(1020));
    let gap = |world: &World| world[0].shown_tick().abs_diff(world[1].shown_tick());
    assert!(gap(&world) > 4, "{}", gap(&world));
    world.run_for(ms(4000));
    assert!(gap(&world) <= 1, "{}", gap(&world));
}

#[test]
fn a_machine_at_ten_frames_a_second_does_not_slow_the_match() {
    let mut world = World::playing(2);
    world[1].period = ms(100);
    world.run_for(ms(2000));
    let tick = world[0].tick();
    world.run_for(ms(10_000));
    assert!(
        (1176..1224).contains(&(world[0].tick() - tick)),
        "{}",
        world[0].tick() - tick
    );
}

#[test]
fn a_frame_holds_two_states_one_tick_apart() {
    let mut world = far_apart(5).into_match(2);
    for _ in 0..100 {
        world.run_for(ms(3));
        let frame = world[0].session.frame().unwrap();
        assert_eq!(frame.previous.ticks_left, frame.current.ticks_left + 1);
        assert_eq!(
            frame.tick,
            Toy::endless().ticks_left - frame.current.ticks_left
        );
        assert!((0.0..=1.0).contains(&frame.blend));
    }
}

#[test]
fn peers_with_one_tick_limit_all_reach_it_before_any_leaves() {
    for seed in 0..20 {
        let mut world: World = World::new(
            seed,
            Link {
                delay: ms(40),
                jitter: ms(40),
                loss_percent: 20,
                duplicate_percent: 5,
            },
        );
        world.gather(4, |_, config| config.stop_at_tick = Some(100));
        world.start(Toy::endless());
        world.run_until("all have left", |world| world.running().count() == 0);
        for machine in &world.machines {
            assert_eq!(machine.endings, world[0].endings);
            assert_eq!(
                (machine.endings[0].tick, machine.endings[0].reason),
                (100, EndReason::TickLimit)
            );
            assert_eq!(
                (&machine.closed, drops(machine)),
                (&Some(CloseReason::Left), vec![])
            );
        }
    }
}

#[test]
fn a_host_with_an_earlier_tick_limit_leaves_the_others_to_play_on() {
    let mut world = World::lan();
    world.gather(3, |person, config| {
        config.stop_at_tick = (person == 0).then_some(100)
    });
    world.start(Toy::endless());
    world.run_until("the guests play on", |world| world.play_together(&[1, 2]));
    assert_eq!(world[0].endings[0].tick, 100);
    assert_eq!(drops(&world[2]), [(0, 100)]);
}

#[test]
fn everyone_has_the_result_even_if_each_leaves_on_seeing_it() {
    for seed in 0..20 {
        let mut world: World = World::new(
            seed,
            Link {
                delay: ms(40),
                jitter: ms(40),
                loss_percent: 20,
                duplicate_percent: 5,
            },
        );
        world.gather(3, |_, _| {});
        world.watch(9);
        world.run_until("the watcher is in", |world| {
            world[3].session.lobby().is_some()
        });
        world.start(Toy::lasting(200));
        while world.running().count() > 0 {
            assert!(world.now < ms(30_000), "{}", world.describe());
            world.run_for(ms(1));
            world
                .machines
                .iter_mut()
                .filter(|machine| !machine.endings.is_empty())
                .for_each(|machine| machine.session.leave());
        }
        assert_eq!(world[0].endings[0].reason, EndReason::Over);
        assert!(
            world
                .machines
                .iter()
                .all(|machine| machine.endings == world[0].endings),
            "seed {seed}"
        );
    }
}

#[test]
fn a_state_of_100_kb_crosses_a_lossy_link() {
    let mut world = far_apart(6);
    world.gather(2, |_, _| {});
    world.start(Toy {
        ballast: vec![7; 100_000],
        ..Toy::endless()
    });
    assert_eq!(
        world[1].session.frame().unwrap().confirmed.ballast,
        [7; 100_000]
    );
}
