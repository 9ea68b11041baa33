//! Stories of sitting, standing, swapping, queueing and dropping in.

use super::speed_of;
use crate::{
    Config, Denied, Lobby, Notice, Policy, Rotation, Session,
    testbed::{Toy, World, ms},
};

/// Starts a process that is there for the evening, and lets it settle.
pub fn arrive(world: &mut World, person: u8, adjust: impl FnOnce(&mut Config)) -> usize {
    let mut config = world.config(person);
    config.queues = true;
    adjust(&mut config);
    let machine = world.add(Session::join(config), person, false);
    world.run_until("it is in", |world| world[machine].session.lobby().is_some());
    world.run_for(ms(200));
    machine
}

/// Machine, person and seat have the same number, and the rest of the `people` queue.
pub fn evening(seats: usize, people: u8, policy: Policy) -> World {
    let mut world = World::lan();
    world.gather(seats, |_, config| config.queues = true);
    world[0].session.set_policy(policy).unwrap();
    for person in seats as u8..people {
        arrive(&mut world, person, |_| {});
    }
    world.run_for(ms(200));
    world
}

pub fn lobby(world: &World, machine: usize) -> Lobby<String> {
    world[machine].session.lobby().unwrap()
}

/// The names in the seats, and then in the queue, as all see them.
pub fn seating(world: &mut World) -> String {
    world.run_for(ms(200));
    let describe = |lobby: Lobby<String>| {
        let seats = [0, 1, 2, 3].map(|seat| lobby.occupant(seat).map_or("-", |(_, name)| name));
        let member = |id| lobby.members.iter().find(|member| member.id == id).unwrap();
        let queue: Vec<_> = lobby
            .queue
            .iter()
            .map(|&id| &*member(id).names[0])
            .collect();
        format!("{} | {}", seats.join(" "), queue.join(" "))
    };
    let lobbies = world
        .running()
        .filter_map(|machine| machine.session.lobby());
    let views: Vec<_> = lobbies.map(describe).collect();
    assert!(views.iter().all(|view| *view == views[0]), "{views:?}");
    views[0].trim_end_matches([' ', '|']).into()
}

pub fn rotating(rotation: Rotation) -> Policy {
    Policy {
        rotation,
        ..Policy::default()
    }
}

pub fn play(world: &mut World, winner: usize) -> String {
    world.start(Toy::endless());
    world.win(winner);
    seating(world)
}

#[test]
fn latecomers_watch_in_a_queue_and_get_seats_in_its_order() {
    let mut world = evening(2, 4, Policy::default());
    assert_eq!(seating(&mut world), "P0 P1 - - | P2 P3");
    world[1].session.stand();
    assert_eq!(seating(&mut world), "P0 P2 - - | P3");
    world[1].session.sit(None).unwrap();
    assert_eq!(play(&mut world, 2), "P0 P2 - - | P3 P1");
    assert_eq!(world[3].starts, [(world[3].starts[0].0, vec![])]);
    world[2].session.leave();
    assert_eq!(seating(&mut world), "P0 P3 - - | P1");
    let watcher = world.watch(9);
    assert_eq!(world[watcher].session.sit(None), Err(Denied::OnlyWatching));
}

#[test]
fn a_latecomer_borrows_a_closed_seat_in_a_running_match_and_nobody_waits() {
    let drop_in = Policy {
        drop_in: true,
        ..Policy::default()
    };
    let mut world = evening(2, 2, drop_in);
    world.start(Toy::endless());
    let (speed, _) = speed_of(&mut world, &[0, 1], |world| {
        let late = world.join(2);
        world.run_until("it plays", |world| world.play_together(&[0, 1, late]));
    });
    assert!(speed > 0.98, "{speed}");
    assert_eq!(world[2].starts[0].1, [2]);
    world.win(2);
    world[2].session.leave();
    assert_eq!(seating(&mut world), "P0 P1 - -");
    assert!(lobby(&world, 0).is_full());
}

#[test]
fn drop_in_is_turned_on_and_off_in_a_running_match() {
    let mut world = evening(2, 3, Policy::default());
    world.start(Toy::endless());
    world[0].session.set_drop_in(true).unwrap();
    world.run_until("it plays", |world| world.play_together(&[0, 1, 2]));
    assert_eq!(seating(&mut world), "P0 P1 P2 -");
    world[0].session.set_drop_in(false).unwrap();
    world.run_until("the seat is given back", |world| {
        world[1].last_inputs[2].is_none()
    });
    assert_eq!(seating(&mut world), "P0 P1 - - | P2");
}

#[test]
fn whoever_stands_up_or_leaves_in_a_running_match_makes_way_for_the_queue() {
    let mut world = evening(3, 5, Policy::default());
    world.start(Toy::endless());
    let persons = |world: &World| {
        world[2]
            .last_inputs
            .map(|input| input.map(|input| input.person))
    };
    let wait_for = |world: &mut World, seated: [u8; 3]| {
        world.run_until("the seats are played", |world| {
            persons(world)[..3] == seated.map(Some)
        });
    };
    world[0].session.stand();
    wait_for(&mut world, [3, 1, 2]);
    world[1].session.leave();
    wait_for(&mut world, [3, 4, 2]);
    world[0].session.sit(None).unwrap();
    world[4].session.stand();
    wait_for(&mut world, [3, 0, 2]);
    // Those who watched jump ahead from their buffers, and nobody else is moved.
    assert!(world[0].restores.is_empty() && world[2].restores.is_empty());
    world.win(0);
}

#[test]
fn a_player_moves_to_an_empty_corner_at_once_and_swaps_with_a_person_who_agrees() {
    let mut world = evening(3, 3, Policy::default());
    world[1].session.move_to(1, 3).unwrap();
    assert_eq!(seating(&mut world), "P0 - P2 P1");
    world[2].session.move_to(2, 0).unwrap();
    assert_eq!(seating(&mut world), "P0 - P2 P1");
    assert_eq!(lobby(&world, 0).members[2].asks_for, Some(0));
    world[0].session.move_to(0, 2).unwrap();
    assert_eq!(seating(&mut world), "P2 - P0 P1");
    world[0].session.swap_seats(0, 3).unwrap();
    assert_eq!(seating(&mut world), "P1 - P0 P2");
    assert!(lobby(&world, 0).is_full());
    assert_eq!(world[1].session.move_to(2, 1), Err(Denied::NoSuchSeat));
    assert_eq!(world[0].session.swap_seats(0, 4), Err(Denied::NoSuchSeat));
}

#[test]
fn the_winner_stays_and_the_host_queues_like_anyone_else() {
    let mut world = evening(2, 4, rotating(Rotation::WinnerStays));
    assert_eq!(play(&mut world, 1), "P2 P1 - - | P3 P0");
    let seats = lobby(&world, 0).seats;
    world[0].session.configure("fast".into(), seats).unwrap();
    assert_eq!(play(&mut world, 1), "P3 P1 - - | P0 P2");
    assert_eq!(play(&mut world, 3), "P3 P0 - - | P2 P1");
    let score = lobby(&world, 2).score;
    let rows = score.iter().map(|row| (&*row.name, row.wins, row.played));
    assert!(rows.eq([("P1", 2, 3), ("P3", 1, 1), ("P0", 0, 1), ("P2", 0, 1)]));
}

#[test]
fn five_who_take_turns_each_sit_out_once_in_five_matches() {
    let mut world = evening(4, 5, rotating(Rotation::TakeTurns));
    for _ in 0..5 {
        let winner = (0..5).find(|&machine| !world[machine].session.local_seats().is_empty());
        play(&mut world, winner.unwrap());
    }
    let played = lobby(&world, 4).score.into_iter().map(|row| row.played);
    assert!(played.eq([4; 5]));
}

#[test]
fn a_change_of_rules_clears_ready_marks_even_one_on_its_way() {
    let mut world = evening(3, 3, Policy::default());
    world[1].session.set_ready(true);
    world.run_for(ms(100));
    world[2].session.set_ready(true);
    let seats = World::seats_for(3);
    world[0].session.configure("fast".into(), seats).unwrap();
    world.run_for(ms(200));
    for machine in 0..3 {
        assert!(
            lobby(&world, machine)
                .members
                .iter()
                .all(|member| !member.ready)
        );
    }
    assert_eq!(world[1].notices.last(), Some(&Notice::RulesChanged));
}

#[test]
fn a_guest_on_the_result_learns_that_the_host_went_to_the_lobby() {
    let mut world = evening(2, 2, Policy::default());
    play(&mut world, 0);
    assert!(!lobby(&world, 1).host_in_lobby);
    world[0].session.open_lobby().unwrap();
    world.run_for(ms(100));
    assert!(lobby(&world, 1).host_in_lobby && world[1].notices.contains(&Notice::LobbyOpened));
    play(&mut world, 0);
    assert!(!lobby(&world, 1).host_in_lobby);
}

#[test]
fn a_loss_stays_with_one_who_stands_up_late_and_does_not_pass_to_the_queue() {
    let mut world = evening(2, 3, Policy::default());
    world.start(Toy::endless());
    world.run_for(ms(20_000));
    world[1].session.stand();
    world.run_until("the next plays", |world| world.play_together(&[0, 2]));
    world.win(0);
    world.run_for(ms(200));
    let score = lobby(&world, 2).score;
    let rows = score.iter().map(|row| (&*row.name, row.wins, row.played));
    assert!(rows.eq([("P0", 1, 1), ("P1", 0, 1)]), "{score:?}");
}

#[test]
fn notes_and_posts_reach_the_others_and_an_abandoned_match_counts_for_nobody() {
    let mut world = evening(2, 2, Policy::default());
    let [host, guest] = [0, 1].map(|index| lobby(&world, 0).members[index].id);
    world[1].session.set_note(vec![1]).unwrap();
    world[1].session.post(host, vec![2]).unwrap();
    assert_eq!(
        world[1].session.set_note(vec![0; 129]),
        Err(Denied::TooLong)
    );
    assert_eq!(world[1].session.set_board(vec![3]), Err(Denied::NotHost));
    world.start(Toy::endless());
    let (from, bytes) = (guest, vec![2]);
    assert!(world[0].notices.contains(&Notice::Post { from, bytes }));
    world[0].session.abandon().unwrap();
    world.run_for(ms(200));
    let lobby = lobby(&world, 1);
    assert!(!lobby.in_match && lobby.score.is_empty() && lobby.members[1].note == [1]);
}
