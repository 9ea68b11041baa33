use super::{drops, has_rejoined};
use crate::{
    Route,
    testbed::{Link, Toy, World, ms},
};

#[test]
fn a_cut_link_is_relayed_through_a_third_peer_and_used_again_when_it_returns() {
    for (a, b) in [(0, 1), (1, 2)] {
        let mut world = World::playing(3);
        let is_relayed = |world: &World| {
            world[a]
                .session
                .lobby()
                .unwrap()
                .occupant(b)
                .unwrap()
                .0
                .relayed
        };
        let tick = world[a].tick();
        world.network.cut(&[a], &[b]);
        world.run_for(ms(10_000));
        assert!(
            world[a].tick() - tick > 1170 && is_relayed(&world),
            "{}",
            world[a].tick() - tick
        );
        let route = |world: &World| world[a].session.lobby().unwrap().members[b].route;
        assert_eq!(
            route(&world),
            Some(Route::Through(world[3 - a - b].session.id()))
        );
        world.network.cuts.clear();
        world.run_until("the link is direct", |world| !is_relayed(world));
        assert_eq!(route(&world), Some(Route::Direct));
        world.win(b);
        assert_eq!(world[a].session.stats().epochs, 1);
    }
}

#[test]
fn two_peers_alone_are_never_shown_as_relayed_however_slow() {
    let mut world = World::playing(2);
    world[1].period = ms(400);
    for _ in 0..200 {
        world.run_for(ms(10));
        assert!(world.machines.iter().all(|machine| {
            machine
                .session
                .lobby()
                .unwrap()
                .members
                .iter()
                .all(|member| !member.relayed)
        }));
    }
}

#[test]
fn a_link_that_works_one_way_only_is_relayed() {
    let mut world = World::playing(3);
    world.network.cuts.insert((1, 2));
    world.run_for(ms(10_000));
    world.win(1);
    assert_eq!(world[2].session.stats().epochs, 1);
}

#[test]
fn guests_that_never_had_a_link_play_through_the_host() {
    let mut world = World::lan();
    world.network.cut(&[1, 2, 3], &[1, 2, 3]);
    world.into_match(4).win(3);
}

#[test]
fn a_guest_without_a_link_to_the_host_joins_through_another() {
    let mut world = World::lan();
    world.network.cut(&[0], &[2]);
    world.into_match(3).win(2);
}

#[test]
fn in_a_chain_of_four_the_three_that_reach_each_other_play_on() {
    let mut world = World::playing(4);
    world.network.cut(&[0], &[2, 3]);
    world.network.cut(&[1], &[3]);
    world.run_until("three play on", |world| {
        world.play_together(&[0, 1, 2]) && world.play_together(&[3])
    });
    let epochs = world[0].session.stats().epochs;
    world.run_for(ms(20_000));
    assert_eq!(
        world[0].session.stats().epochs,
        epochs,
        "the one left out does not disturb them"
    );
}

#[test]
fn parts_play_on_by_themselves_and_the_smaller_joins_the_larger() {
    for (smaller, larger) in [
        (&[0][..], &[1, 2, 3][..]),
        (&[3], &[0, 1, 2]),
        (&[1, 2], &[0, 3]),
    ] {
        let mut world = World::playing(4);
        world.network.cut(smaller, larger);
        let took = world.run_until("both play on", |world| {
            world.play_together(smaller) && world.play_together(larger)
        });
        assert!(took < ms(6000), "{took:?}");
        assert_eq!(drops(&world[smaller[0]]).len(), larger.len());
        world.run_for(ms(3000));
        world.network.cuts.clear();
        world.run_until("all play", |world| world.play_together(&[0, 1, 2, 3]));
        assert!(
            larger
                .iter()
                .all(|&machine| world[machine].restores.is_empty())
        );
        assert!(
            smaller
                .iter()
                .all(|&machine| world[machine].restores.len() == 1
                    && has_rejoined(&world[larger[0]], machine))
        );
        world.win(smaller[0]);
    }
}

#[test]
fn a_part_whose_match_has_ended_joins_the_larger_one_that_still_plays() {
    let mut world = World::playing(3);
    world.network.cut(&[0], &[1, 2]);
    world.run_until("both play on", |world| {
        world.play_together(&[0]) && world.play_together(&[1, 2])
    });
    world[0].player.wins = true;
    world.run_until("it has won alone", |world| !world[0].endings.is_empty());
    world[0].player.wins = false;
    world.network.cuts.clear();
    world.run_until("all play", |world| world.play_together(&[0, 1, 2]));
    world.win(1);
}

#[test]
fn before_the_first_match_the_host_stays_the_host_through_a_cut() {
    let mut world = World::lan();
    world.gather(3, |_, _| {});
    world.network.cut(&[0], &[1, 2]);
    world.run_for(ms(8000));
    world.network.cuts.clear();
    world.run_until("the lobby is full again", |world| {
        world[0].session.lobby().unwrap().is_full()
    });
    assert!(world[0].session.is_host());
    world.start(Toy::endless());
    world.win(2);
}

#[test]
fn two_who_are_let_back_in_at_one_moment_both_enter() {
    // With no jitter, each step of the merge reaches both at once.
    let link = Link {
        delay: ms(100),
        ..Link::default()
    };
    let mut world: World = World::new(0, link).into_match(4);
    world.network.cut(&[0, 3], &[1, 2]);
    world.run_for(ms(8000));
    assert!(world.play_together(&[0, 3]) && world.play_together(&[1, 2]));
    world.heal();
    let took = world.run_until("all play", |world| world.play_together(&[0, 1, 2, 3]));
    // A second try would come 1.5 s later.
    assert!(took < ms(3000), "{took:?}");
}
