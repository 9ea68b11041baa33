use super::far_apart;
use crate::{
    EndReason, Game, Notice, Session,
    testbed::{Toy, World, ms},
};

fn match_with_faults(
    mut world: World,
    players: usize,
    fault_tick: impl Fn(u8) -> Option<u32>,
) -> World {
    world.expects_agreement = false;
    world.gather(players, |person, config| {
        config.inject_desync_at = fault_tick(person)
    });
    world.start(Toy::endless());
    world
}

#[test]
fn everyone_reports_a_desync_within_a_second_and_continues_from_the_majority() {
    for faulty in [0, 2] {
        let mut world =
            match_with_faults(far_apart(1), 3, |person| (person == faulty).then_some(300));
        world.run_until("all have a report", |world| {
            world
                .machines
                .iter()
                .all(|machine| !machine.desyncs.is_empty())
        });
        for machine in &world.machines {
            let report = &machine.desyncs[0];
            assert!(
                (301..310).contains(&report.tick) && report.state_tick < 420,
                "{} {}",
                report.tick,
                report.state_tick
            );
            assert_eq!(
                (&report.differences[..], report.inputs.len()),
                (&["mix".to_owned()][..], 240)
            );
            assert_ne!(report.majority.checksum(), report.minority.checksum());
            assert_eq!(report.outvoted, machine.person == faulty);
            assert_eq!(
                machine.restores,
                if report.outvoted {
                    vec![300, report.state_tick]
                } else {
                    vec![]
                }
            );
            assert!(machine.notices.contains(&Notice::Resynced {
                tick: report.state_tick
            }));
        }
        world.expects_agreement = true;
        world.win(1);
        world.start(Toy::endless());
        world.run_for(ms(3000));
        assert_eq!(world[0].desyncs.len(), 1, "the fault is injected once");
    }
}

#[test]
fn between_two_players_the_hosts_state_stands() {
    let mut world = match_with_faults(World::lan(), 2, |person| (person == 0).then_some(50));
    world.run_until("both have a report", |world| !world[1].desyncs.is_empty());
    assert_eq!(
        [0, 1].map(|machine| world[machine].desyncs[0].outvoted),
        [false, true]
    );
    world.win(1);
}

#[test]
fn the_figures_show_agreement_then_the_tick_of_a_divergence() {
    let mut world = match_with_faults(far_apart(2), 2, |person| (person == 1).then_some(300));
    world.run_until("some ticks agree", |world| {
        world[1]
            .session
            .stats()
            .agreed
            .is_some_and(|(tick, _)| tick > 200)
    });
    world.run_until("it diverges", |world| {
        world[1].session.stats().diverged_at.is_some()
    });
    assert!(world[1].session.stats().agreed.unwrap().0 <= 300);
    world.run_until("it is repaired", |world| {
        world[1]
            .session
            .stats()
            .agreed
            .is_some_and(|(tick, _)| tick > 400)
    });
    assert_eq!(world[1].session.stats().diverged_at, None);
}

#[test]
fn a_desync_on_the_last_tick_is_repaired_before_the_result() {
    let mut world = World::lan();
    world.expects_agreement = false;
    world.gather(3, |person, config| {
        config.inject_desync_at = (person == 0).then_some(99)
    });
    world.start(Toy::lasting(100));
    world.run_for(ms(2000));
    assert!(
        world
            .machines
            .iter()
            .all(|machine| machine.desyncs.len() == 1 && machine.endings == world[1].endings)
    );
    assert_eq!(world[1].endings[0].reason, EndReason::Over);
}

#[test]
fn the_fourth_desync_ends_the_match_for_everyone() {
    let mut world = match_with_faults(World::lan(), 4, |person| {
        Some(100 + 100 * u32::from(person))
    });
    world.watch(9);
    world.run_until("all have ended", |world| {
        world
            .machines
            .iter()
            .all(|machine| !machine.endings.is_empty())
    });
    assert_eq!(
        (world[0].endings[0].reason, world[3].desyncs.len()),
        (EndReason::RepeatedDesyncs, 4)
    );
    assert!(
        world
            .machines
            .iter()
            .all(|machine| machine.endings == world[0].endings)
    );
    world.start(Toy::endless());
    world.win(0);
}

#[test]
fn a_spectator_that_diverges_is_repaired_without_the_players_noticing() {
    let mut world = World::playing(2);
    world.expects_agreement = false;
    let mut config = world.config(5);
    config.inject_desync_at = Some(300);
    let watcher = world.add(Session::watch(config), 5, true);
    world.run_until("it is restored", |world| world[watcher].restores.len() == 2);
    world.win(0);
    assert_eq!(world[0].session.stats().epochs, 1);
}
