//! Stories of a machine that is left alone: by its own cable, or because the others have gone.

use super::seats::{arrive, evening, lobby, play, rotating, seating};
use crate::{
    Notice, Phase, Policy, Rotation, Session,
    testbed::{Toy, World, ms},
};

fn pull_the_cable(world: &mut World, machine: usize, lasting_ms: u64, look: impl Fn(&World)) {
    world.network.connection(machine).offline_until = world.now + ms(lasting_ms);
    world.run_for(ms(lasting_ms - 1000));
    look(world);
    world.run_for(ms(1000));
}

#[test]
fn one_who_has_lost_its_own_connection_says_so_blames_nobody_and_yields() {
    for (players, victim) in [(2, 0), (2, 1), (4, 0), (4, 1), (4, 3)] {
        let mut world = World::playing(players);
        world[victim].notices.clear();
        pull_the_cable(&mut world, victim, 25_000, |world| {
            assert_eq!(world[victim].session.phase(), Phase::Offline);
            assert_eq!(world[victim].notices, [Notice::Offline]);
            let members = lobby(world, victim).members;
            assert!(
                members
                    .iter()
                    .all(|member| member.present && member.poor_connection == member.is_local)
            );
        });
        let everyone: Vec<_> = (0..players).collect();
        let took = world.run_until("all play", |world| world.play_together(&everyone));
        assert!(took < ms(4000), "{took:?}");
        let notices = &world[victim].notices;
        let is_untrue = |notice: &Notice| match *notice {
            Notice::Left { .. } | Notice::HostChanged { is_local: true, .. } => true,
            Notice::Dropped { seat, .. } => seat != victim,
            _ => false,
        };
        assert!(
            notices.contains(&Notice::BackOnline) && !notices.iter().any(is_untrue),
            "{notices:?}"
        );
        assert!(world[(victim + 1) % players].restores.is_empty());
        world.win(victim);
    }
}

#[test]
fn a_machine_that_hears_a_member_is_not_offline_whatever_else_is_silent() {
    let mut world = World::playing(3);
    world.network.restart_server(ms(60_000));
    world[2].crashed = true;
    world.run_until("two play on", |world| world.play_together(&[0, 1]));
    assert!(!world[0].notices.contains(&Notice::Offline));
}

#[test]
fn one_who_is_back_online_and_still_hears_nobody_plays_on_alone() {
    let mut world = World::playing(2);
    world[0].crashed = true;
    pull_the_cable(&mut world, 1, 8000, |_| {});
    world.run_until("it plays alone", |world| world.play_together(&[1]));
}

#[test]
fn a_spectator_resumes_after_25_s_without_a_cable_and_after_any_time_if_it_knows() {
    let mut world = World::playing(2);
    let watcher = world.watch(5);
    let is_level = |world: &World| world[watcher].tick() + 60 > world[0].tick();
    world.run_for(ms(1000));
    world.network.connection(watcher).offline_until = world.now + ms(25_000);
    world.run_for(ms(25_000));
    assert!(world.run_until("it watches again", is_level) < ms(4000));
    pull_the_cable(&mut world, watcher, 70_000, |_| {});
    assert!(world.run_until("it watches again", is_level) < ms(4000));
    world.win(1);
}

#[test]
fn a_spectator_is_back_in_the_room_after_a_lone_host_reloads_or_starts_afresh() {
    for resumes in [true, false] {
        let mut world = World::playing(1);
        let watcher = world.watch(5);
        world.run_for(ms(1000));
        let saved = world[0].session.saved().unwrap();
        world[0].crashed = true;
        // A page that is reloaded first tries to join, in case another tab still hosts.
        let config = world.config(0);
        let attempt = world.add(Session::join(config.clone()), 0, false);
        world.run_for(ms(8000));
        world[attempt].crashed = true;
        let host = match resumes {
            true => world.add(Session::resume(config, saved).unwrap(), 0, false),
            false => world.host(1),
        };
        let took = world.run_until("both are in the lobby", |world| {
            lobby(world, host).members.len() == 2 && world[watcher].session.phase() == Phase::Lobby
        });
        assert!(took < ms(2000), "{took:?}");
        world.start(Toy::endless());
        world.win(host);
    }
}

#[test]
fn one_who_falls_silent_before_a_rotation_is_passed_over_and_keeps_its_place() {
    for silent_for_ms in [0, 600, 2000, 6000] {
        let mut world = evening(2, 4, rotating(Rotation::WinnerStays));
        world.start(Toy::endless());
        world[2].crashed = true;
        world.run_for(ms(silent_for_ms));
        world.win(0);
        world.run_for(ms(1000));
        assert_eq!(seating(&mut world), "P0 P3 - - | P2 P1", "{silent_for_ms}");
        let back = arrive(&mut world, 2, |_| {});
        assert_eq!(play(&mut world, 0), "P0 P2 - - | P1 P3");
        assert_eq!(world[back].session.local_seats(), [1]);
    }
}

#[test]
fn a_room_is_deserted_once_all_have_said_goodbye_or_been_silent_for_a_minute() {
    for crash in [false, true] {
        let mut world = evening(2, 3, Policy::default());
        world.start(Toy::endless());
        for player in [0, 1] {
            assert!(!world[2].session.is_deserted());
            world[player].crashed = crash;
            world[player].session.leave();
            world.run_for(ms(if crash { 25_000 } else { 500 }));
        }
        assert_eq!(world[2].session.is_deserted(), !crash);
        world.run_for(ms(40_000));
        assert!(world[2].session.is_deserted());
    }
    assert!(!World::playing(1)[0].session.is_deserted());
}
