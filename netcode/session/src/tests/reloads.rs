//! Stories of people who go and come back: by a reload, by a crash, or by the host's hand.

use super::seats::{arrive, evening, lobby, play, rotating, seating};
use crate::{
    BadRoom, CloseReason, Config, Phase, Policy, Refusal, Rotation, SavedRoom, Session,
    testbed::{Toy, World, ms},
    wire::{decode, encode},
};

fn unnamed(config: &mut Config) {
    (config.names, config.unnamed) = (vec!["Guest".into()], true);
}

fn reload(world: &mut World, machine: usize) -> usize {
    world[machine].crashed = true;
    arrive(world, world[machine].person, unnamed)
}

fn resume(world: &mut World, machine: usize) -> usize {
    let saved = decode(&encode(&world[machine].session.saved().unwrap())).unwrap();
    world[machine].crashed = true;
    let mut config = world.config(world[machine].person);
    config.queues = true;
    unnamed(&mut config);
    world.add(
        Session::resume(config, saved).unwrap(),
        world[machine].person,
        false,
    )
}

#[test]
fn unnamed_guests_are_told_apart_and_a_name_survives_a_reload() {
    let mut world = evening(1, 1, Policy::default());
    let seats = World::seats_for(3);
    world[0].session.configure(String::new(), seats).unwrap();
    let [first, second] = [1, 2].map(|person| arrive(&mut world, person, unnamed));
    assert_eq!(seating(&mut world), "P0 Guest Guest 2 -");
    world[first].session.set_names(vec!["Ada".into()]);
    world.start(Toy::endless());
    let [first, _] = [first, second].map(|machine| reload(&mut world, machine));
    assert_eq!(seating(&mut world), "P0 Ada Guest 2 -");
    assert!(!lobby(&world, first).local().unwrap().unnamed);
}

#[test]
fn a_party_keeps_both_seats_through_a_reload_and_a_rematch() {
    let mut world = World::lan();
    world.gather_parties(&[1, 2], |_, _| {});
    world.start(Toy::endless());
    world[1].crashed = true;
    let back = world.join(1);
    world.run_until("it plays", |world| world.play_together(&[0, back]));
    world.win(back);
    assert_eq!(play(&mut world, 0), "P0 P1 P1 2 -");
    assert_eq!(world[back].starts[1], (0, vec![1, 2]));
}

#[test]
fn a_slow_reload_between_matches_costs_neither_a_seat_nor_a_place_in_the_queue() {
    let mut world = evening(2, 4, Policy::default());
    (world[1].crashed, world[2].crashed) = (true, true);
    world.run_for(ms(12_000));
    let [seated, _] = [1, 2].map(|machine| reload(&mut world, machine));
    assert_eq!(seating(&mut world), "P0 P1 - - | P2 P3");
    world[seated].crashed = true;
    world.run_for(ms(20_000));
    reload(&mut world, seated);
    assert_eq!(seating(&mut world), "P0 P2 - - | P3 P1");
}

#[test]
fn the_score_outlives_the_host_and_a_host_that_crashed_gets_its_role_back() {
    let mut world = evening(2, 3, rotating(Rotation::WinnerStays));
    play(&mut world, 0);
    let score = lobby(&world, 0).score;
    let host = reload(&mut world, 0);
    world.run_until("it hosts again", |world| world[host].session.is_host());
    assert_eq!(seating(&mut world), "P0 P2 - - | P1");
    assert_eq!(lobby(&world, host).score, score);

    world[host].session.leave();
    assert_eq!(seating(&mut world), "P1 P2 - -");
    let winner = lobby(&world, 1).score.remove(0);
    assert_eq!(
        (&*winner.name, winner.wins, winner.present),
        ("P0", 1, false)
    );
}

#[test]
fn somebody_in_the_queue_keeps_the_room_when_every_player_has_gone() {
    let mut world = evening(1, 2, Policy::default());
    world[0].session.leave();
    assert_eq!(seating(&mut world), "P1 - - -");
    assert!(world[1].session.is_host());
}

#[test]
fn a_host_that_was_alone_resumes_with_its_seats_names_policy_and_score() {
    let policy = rotating(Rotation::TakeTurns);
    let mut world = evening(3, 3, policy);
    world[0].session.swap_seats(0, 3).unwrap();
    play(&mut world, 2);
    let score = lobby(&world, 0).score;
    (world[1].crashed, world[2].crashed) = (true, true);
    let host = resume(&mut world, 0);
    for machine in [2, 1] {
        reload(&mut world, machine);
    }
    assert_eq!(seating(&mut world), "- P1 P2 P0");
    let resumed = lobby(&world, host);
    assert_eq!((resumed.policy, resumed.score), (policy, score));
}

#[test]
fn a_host_that_resumes_while_the_others_play_on_joins_them_and_leads_again() {
    let mut world = evening(3, 3, Policy::default());
    world.start(Toy::endless());
    let host = resume(&mut world, 0);
    world.run_until("it plays", |world| world.play_together(&[host, 1, 2]));
    assert!(world[1].restores.is_empty());
    world.win(host);
    world.run_until("it hosts", |world| world[host].session.is_host());
    assert_eq!(seating(&mut world), "P0 P1 P2 -");
}

#[test]
fn an_owner_leads_again_in_mid_match() {
    let mut world = evening(3, 3, Policy::default());
    world[0].session.own_room().unwrap();
    world.start(Toy::endless());
    let owner = resume(&mut world, 0);
    world[owner].session.own_room().unwrap();
    world.run_until("it hosts the match", |world| {
        world.play_together(&[owner, 1, 2]) && world[owner].session.is_host()
    });
    assert!(world[1].restores.is_empty());
}

#[test]
fn a_saved_room_with_any_byte_changed_opens_as_a_valid_room_or_is_refused() {
    let mut world = evening(2, 3, Policy::default());
    play(&mut world, 0);
    let (sound, mut refused) = (encode(&world[0].session.saved().unwrap()), 0);
    for index in 0..sound.len() {
        let mut bytes = sound.clone();
        bytes[index] ^= 0x14;
        let Some(saved) = decode::<SavedRoom<String>>(&bytes) else {
            continue;
        };
        match Session::<Toy>::resume(world.config(0), saved) {
            Ok(mut session) => {
                session.update(ms(0), |_, _| None);
                assert!(session.standing().1.unwrap().is_valid());
            }
            Err(BadRoom) => refused += 1,
        }
    }
    assert!(refused > 0);
}

#[test]
fn a_removal_or_a_bar_that_is_undone_in_time_brings_the_guest_back_by_itself() {
    let mut world = evening(3, 3, Policy::default());
    world.start(Toy::endless());
    let guest = world[1].session.id();
    for barred in [false, true] {
        let remove_guest = if barred {
            Session::bar
        } else {
            Session::remove
        };
        remove_guest(&mut world[0].session, guest).unwrap();
        world.run_until("the others play on", |world| world.play_together(&[0, 2]));
        assert!(
            matches!(world[1].session.phase(), Phase::Removed { barred: told, .. } if told == barred)
        );
        assert_eq!(lobby(&world, 0).removed[0].barred, barred);
        world[0].session.readmit(guest).unwrap();
        world.run_until("it is back", |world| world.play_together(&[0, 1, 2]));
    }
    world.win(1);
}

#[test]
fn one_who_was_removed_may_come_again_and_one_who_was_barred_only_once_that_is_lifted() {
    let mut world = evening(3, 3, Policy::default());
    let ids = [1, 2].map(|machine| world[machine].session.id());
    world[0].session.remove(ids[0]).unwrap();
    world[0].session.bar(ids[1]).unwrap();
    world.run_for(ms(17_000));
    assert_eq!(
        [1, 2].map(|machine| world[machine].closed.clone()),
        [Refusal::Removed, Refusal::Barred].map(|why| Some(CloseReason::Refused(why)))
    );
    reload(&mut world, 1);
    let barred = world.join(2);
    world.run_until("it is refused", |world| world[barred].closed.is_some());
    world[0].session.readmit(ids[1]).unwrap();
    reload(&mut world, 2);
    assert_eq!(seating(&mut world), "P0 P1 P2 -");
}

#[test]
fn a_host_that_removes_its_heir_while_cut_off_still_meets_the_others_again() {
    let mut world = evening(3, 3, Policy::default());
    world.start(Toy::endless());
    world.network.cut(&[0], &[1, 2]);
    world.run_until("there is an heir", |world| world[1].session.is_host());
    for machine in [1, 2] {
        let id = world[machine].session.id();
        world[0].session.remove(id).unwrap();
    }
    world.heal();
    world.run_until("they meet", |world| world.play_together(&[0, 1, 2]));
}

#[test]
fn the_hosts_second_tab_is_a_person_of_its_own_and_barring_it_spares_the_host() {
    let mut world = evening(2, 2, Policy::default());
    let tab = arrive(&mut world, 0, |_| {});
    assert_eq!(seating(&mut world), "P0 P1 - - | P0 2");
    let id = world[tab].session.id();
    world[0].session.bar(id).unwrap();
    world.run_until("it has gone", |world| world[tab].closed.is_some());
    let host = reload(&mut world, 0);
    world.run_until("it hosts again", |world| world[host].session.is_host());
    assert_eq!(seating(&mut world), "P0 P1 - -");
}

#[test]
fn an_undo_takes_the_seat_back_from_the_queue_and_the_host_sees_the_time_for_it() {
    for is_running in [false, true] {
        let mut world = World::lan();
        world.gather(2, |_, _| {});
        let queued = [2, 3].map(|person| arrive(&mut world, person, |_| {}));
        if is_running {
            world.start(Toy::endless());
        }
        let guest = world[1].session.id();
        world[0].session.remove(guest).unwrap();
        world.run_for(ms(14_900));
        assert_eq!(seating(&mut world), "P0 P2 - - | P3");
        assert_eq!(lobby(&world, 0).removed[0].undo_time, None);
        world[0].session.readmit(guest).unwrap();
        assert_eq!(seating(&mut world), "P0 P1 - - | P2 P3");
        if is_running {
            world.run_until("it plays", |world| world.play_together(&[0, 1]));
            world.win(1);
        }
        let id = world[queued[0]].session.id();
        world[0].session.bar(id).unwrap();
        world.run_for(ms(5000));
        let left = lobby(&world, 0).removed[0].undo_time.unwrap();
        assert!(left.abs_diff(ms(10_000)) < ms(20), "{left:?}");
    }
}

#[test]
fn a_number_goes_when_its_person_asks_for_the_plain_name_and_that_is_free() {
    let mut world = evening(2, 2, Policy::default());
    let mut rename = |machine: usize, name: &str| {
        world[machine].session.set_names(vec![name.into()]);
        seating(&mut world)
    };
    assert_eq!(
        [rename(1, "A 2"), rename(1, "A")],
        ["P0 A 2 - -", "P0 A - -"]
    );
    assert_eq!([rename(0, "A"), rename(1, "B")], ["A 2 A - -", "A 2 B - -"]);
    assert_eq!(rename(0, "A"), "A B - -");
}

#[test]
fn one_who_comes_back_to_watch_and_then_sits_down_has_its_own_name_and_score() {
    for away_ms in [0, 30_000] {
        let mut world = evening(2, 2, Policy::default());
        play(&mut world, 1);
        world[1].crashed = true;
        world.run_for(ms(away_ms));
        let watcher = world.watch(1);
        world.run_for(ms(500));
        assert_eq!(lobby(&world, watcher).local().unwrap().names, ["P1"]);
        world[watcher].session.leave();
        arrive(&mut world, 1, |_| {});
        assert_eq!(seating(&mut world), "P0 P1 - -");
        let best = lobby(&world, 0).score.remove(0);
        assert_eq!((&*best.name, best.wins, best.present), ("P1", 1, true));
    }
}

#[test]
fn an_owner_that_said_goodbye_leads_again_and_its_rules_and_bars_return() {
    let mut world = evening(3, 3, Policy::default());
    world[0].session.own_room().unwrap();
    world[0].session.set_board(vec![7]).unwrap();
    let barred = lobby(&world, 0).members[2].id;
    world[0].session.bar(barred).unwrap();
    world.run_for(ms(200));
    let saved = world[0].session.saved().unwrap();
    world[0].session.leave();
    world.run_until("the heir leads", |world| world[1].session.is_host());
    assert_eq!(world[1].session.board(), [7]);
    let seats = lobby(&world, 1).seats;
    world[1].session.configure("odd".into(), seats).unwrap();
    world[1].session.readmit(barred).unwrap();
    world.run_until("it is back", |world| world[2].session.lobby().is_some());

    let mut owner = Session::resume(world.config(0), saved.clone()).unwrap();
    owner.own_room().unwrap();
    let owner = world.add(owner, 0, false);
    world.run_until("the owner leads them", |world| {
        world[owner].session.is_host() && lobby(world, owner).members.len() == 3
    });
    world[owner].session.reinstate(saved.clone()).unwrap();
    world.run_for(ms(200));
    assert_eq!(lobby(&world, 1).setup, *saved.setup());
    assert!(matches!(
        world[2].session.phase(),
        Phase::Removed { barred: true, .. }
    ));
}
