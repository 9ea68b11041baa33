//! Servers that restart, fill up or are silently lost, and newcomers who must give up.

use super::*;
use crate::{Failure, Outage, testbed::SERVER};

/// How long until the newest member gives up, and why.
fn failure(room: &mut Room) -> (u64, Failure) {
    let verdict = |room: &Room| room.members.last().unwrap().endpoint.failure();
    let took = room.run_until(|room| verdict(room).is_some());
    (took.as_secs(), verdict(room).unwrap())
}

#[test]
fn a_relay_connection_that_dies_silently_is_replaced_within_a_second_each_time() {
    for (round_trip_ms, limit_ms) in [(4, 400), (60, 650), (200, 1300)] {
        let mut room = Room::new(1, wire(round_trip_ms, 0));
        room.network.homes = vec![Home::default(), native(Router::NoUdp), Home::default()];
        room.network.server.relays = true;
        room.gather(3);
        for _ in 0..3 {
            room.network.forget_connection(1);
            room.run_for(ms(22_000));
            let gap = room.take_longest_gap();
            assert!((ms(200)..ms(limit_ms)).contains(&gap), "{gap:?}");
        }
        assert_talk(&mut room, 0, 1);
        assert!(
            room.members
                .iter()
                .all(|it| !it.events.contains(&Event::Slept))
        );
    }
}

#[test]
fn a_relay_connection_that_stalls_towards_the_server_alone_is_replaced() {
    let mut room = room_of(&[native(Router::NoUdp); 3], true);
    room.network.stall_uplink(1, ms(60_000));
    room.run_for(ms(10_000));
    assert_talk(&mut room, 1, 0);
    let gap = room.take_longest_gap();
    assert!((ms(200)..ms(3500)).contains(&gap), "{gap:?}");
}

#[test]
fn play_on_the_relay_goes_on_when_the_server_is_back_and_direct_play_never_notices() {
    for (router, limit) in [(Router::NoUdp, 2000), (Router::Ordinary, 60)] {
        let mut room = room_of(&[native(router); 3], true);
        room.network.restart_server(ms(1000));
        room.run_for(ms(5000));
        let gap = room.take_longest_gap();
        assert!(gap < ms(limit), "{gap:?}");
        let late = room.enter();
        room.run_until(|room| (0..3).all(|member| room.route(member, late).is_some()));
        assert_talk(&mut room, 1, 2);
    }
}

#[test]
fn a_guest_waits_for_a_room_whose_server_is_restarting() {
    for delay in [0, 400, 1100, 1500] {
        let mut room = room_of(&[Home::default()], true);
        room.network.server.opens_for_guests = false;
        room.network.restart_server(ms(1000));
        room.run_for(ms(delay));
        let guest = room.enter();
        let took = room.run_until(|room| {
            assert_eq!(room.members[guest].endpoint.failure(), None);
            room.members[guest].endpoint.has_arrived()
        });
        assert!(took < ms(2500), "{took:?}");
    }
}

#[test]
fn a_guest_that_loses_three_packets_in_ten_still_reaches_the_server() {
    for seed in 0..300 {
        let mut room = Room::new(seed, wire(300, 30));
        room.network.special = [(0, SERVER), (SERVER, 0)]
            .map(|ends| (ends, wire(300, 30)))
            .into();
        room.enter();
        room.run_until(|room| {
            assert_eq!(room.members[0].endpoint.failure(), None, "seed {seed}");
            room.members[0].endpoint.places().is_any_open()
        });
    }
}

#[test]
fn a_newcomer_who_cannot_get_in_is_told_why_within_ten_seconds() {
    let mut room = room_of(&[Home::default()], false);
    room.members[0].runs = false;
    room.enter();
    assert_eq!(failure(&mut room), (6, Failure::EmptyRoom));

    let mut room = room_of(&[Home::default()], false);
    room.network.server.opens_for_guests = false;
    room.network.unplug(0);
    room.members[0].runs = false;
    room.enter();
    assert_eq!(failure(&mut room), (5, Failure::NoPlace));
    assert_eq!(
        room.members[1].endpoint.places().outage(0),
        Some(Outage::Empty)
    );

    let mut room = room_of(&[native(Router::NoUdp)], false);
    room.enter();
    assert_eq!(failure(&mut room), (9, Failure::NoPath));
}

#[test]
fn a_full_server_refuses_a_new_room_at_once_and_takes_back_the_members_of_a_running_one() {
    let mut room = Room::new(1, wire(40, 0));
    room.network.server.is_full = true;
    room.enter();
    assert_eq!(failure(&mut room), (0, Failure::NoPlace));
    assert_eq!(
        room.members[0].endpoint.places().outage(0),
        Some(Outage::Refused)
    );

    let mut room = room_of(&[native(Router::NoUdp); 2], true);
    room.network.server.is_full = true;
    room.network.forget_connection(1);
    assert_talk(&mut room, 1, 0);
}

#[test]
fn only_the_machine_whose_cable_is_out_takes_itself_for_cut_off() {
    for players in [2, 3] {
        let mut room = room_of(&vec![Home::default(); players], true);
        let cut_off = |room: &Room| -> Vec<usize> {
            (0..players)
                .filter(|&it| room.members[it].endpoint.is_cut_off())
                .collect()
        };
        room.network.connection(1).offline_until = room.now + ms(25_000);
        room.run_for(ms(2500));
        for _ in 0..22 {
            assert_eq!(cut_off(&room), [1]);
            room.run_for(ms(1000));
        }
        room.run_for(ms(2000));
        assert!(cut_off(&room).is_empty());
        assert_talk(&mut room, 1, 0);
    }
}

#[test]
fn a_peer_and_a_server_that_go_at_different_times_are_not_taken_for_our_own_fault() {
    for peer_goes_first in [false, true] {
        let mut room = room_of(&[Home::default(); 2], true);
        for peer_goes in [peer_goes_first, !peer_goes_first] {
            match peer_goes {
                true => room.members[1].runs = false,
                false => room.network.restart_server(ms(600_000)),
            }
            for _ in 0..20 {
                room.run_for(ms(500));
                assert!(!room.members[0].endpoint.is_cut_off());
            }
        }
    }
}
