//! How two peers come to share keys, and who does not.

use super::*;
use crate::{Mailbox, Mismatch, PROTOCOL_VERSION, Path, Place, PlaceEvent, testbed::SERVER};

const STRANGER: Path = Path::Signalling(Mailbox(Place::Server(0), [9; 16]));

fn was_reset(room: &Room) -> bool {
    let mut events = room.members.iter().flat_map(|member| &member.events);
    events.any(|event| matches!(event, Event::Reset(_)))
}

#[test]
fn peers_who_greet_each_other_at_once_and_again_keep_one_pair_of_keys() {
    for seed in 0..60 {
        let mut room = Room::new(seed, wire(20 + 5 * seed, (seed % 4 * 8) as u8));
        room.network.server.relays = seed % 2 == 0;
        (0..3).for_each(|_| _ = room.enter());
        for _ in 0..30 {
            room.run_for(ms(20 + seed));
            // The server numbers its connections from 1.
            for (member, socket) in (0..3).flat_map(|a| (1..4_u128).map(move |b| (a, b))) {
                let arrived = PlaceEvent::Arrived(socket.to_le_bytes());
                (room.members[member].endpoint).handle_place(Place::Server(0), arrived);
            }
        }
        room.run_until(|room| (0..3).all(|it| room.route(it, (it + 1) % 3).is_some()));
        (0..3).for_each(|from| assert_talk(&mut room, from, (from + 1) % 3));
        assert!(!was_reset(&room), "seed {seed}");
    }
}

#[test]
fn a_handshake_that_is_cut_at_any_point_for_longer_than_it_lasts_is_finished_afterwards() {
    for (cut, after_ms) in (0..2).flat_map(|cut| (0..30).map(move |step| (cut, 20 * step))) {
        let mut room = Room::new(after_ms, wire(100, 0));
        room.network.server.relays = true;
        room.gather(1);
        room.enter();
        room.run_until(|room| room.members[1].endpoint.places().is_any_open());
        room.run_for(ms(after_ms));
        room.members[cut].runs = false;
        room.run_for(ms(17_000));
        room.members[cut].runs = true;
        let took = room.run_until(|room| room.route(0, 1).and(room.route(1, 0)).is_some());
        assert!(took < ms(3000), "{cut} after {after_ms} ms: {took:?}");
    }
}

#[test]
fn two_who_never_meet_at_a_place_are_introduced_by_a_third_and_go_direct() {
    let mut room = room_of(&[browser(Router::Ordinary); 2], false);
    room.network.forget_connection(1);
    room.network.special.insert((1, SERVER), wire(40, 100));
    room.enter();
    room.run_for(ms(6000));
    assert_routes(&room, [1, 2], "direct");
}

#[test]
fn a_peer_that_was_forgotten_for_a_crowd_begins_anew() {
    let mut room = room_of(&[Home::default(); 2], true);
    assert_talk(&mut room, 1, 0);
    room.members[1].runs = false;
    room.network.connection(1).offline_until = ms(u64::from(u32::MAX));
    room.run_for(ms(5000));
    for _ in 0..70 {
        let visitor = room.enter_as(true, "rules");
        room.run_until(|room| room.route(0, visitor).is_some());
        room.members[visitor].runs = false;
        room.network.unplug(visitor);
    }
    assert_eq!(room.members[0].endpoint.contacts().count(), 64);
    assert!(room.members[0].endpoint.contact(room.id(1)).is_none());
    room.network.heal();
    room.network.forget_connection(1);
    room.members[1].runs = true;
    room.run_until(|room| room.route(0, 1).is_some());
    assert!(room.members[1].events.contains(&Event::Reset(room.id(0))));
    assert_talk(&mut room, 1, 0);
    assert_talk(&mut room, 0, 1);
}

#[test]
fn two_watchers_do_not_connect() {
    let mut room = room_of(&[Home::default()], true);
    let [first, second] = [(); 2].map(|()| room.enter_as(true, "rules"));
    room.run_for(ms(3000));
    assert_routes(&room, [0, second], "direct");
    assert!(
        room.members[first]
            .endpoint
            .contact(room.id(second))
            .is_none()
    );
}

#[test]
fn peers_whose_rules_differ_are_each_told_once_and_do_not_connect() {
    let mut room = room_of(&[Home::default()], true);
    room.enter_as(false, "other\u{1b} rules");
    room.run_for(ms(20_000));
    for (member, theirs) in room.members.iter().zip(["other rules", "rules"]) {
        assert_eq!(
            member.events,
            [Event::Mismatch(Mismatch::Rules(theirs.into()))]
        );
        assert_eq!(member.endpoint.contacts().count(), 0);
    }
}

#[test]
fn another_version_is_named_and_a_later_one_is_told_ours() {
    let ours = [&[0xC3][..], &PROTOCOL_VERSION.to_le_bytes()].concat();
    for (greeting, theirs, reply) in [
        (&b"\xC1\x07\x00anything at all"[..], 7, Some(ours)),
        (b"\xC3\x09\x00", 9, None),
        (&[0; 65], 2, None),
    ] {
        let mut room = room_of(&[Home::default()], false);
        room.network.tap = Some(Vec::new());
        room.members[0].endpoint.handle_packet(STRANGER, greeting);
        room.run_for(ms(8));
        assert_eq!(
            room.members[0].events,
            [Event::Mismatch(Mismatch::Protocol(theirs))]
        );
        assert_eq!(room.network.tap.unwrap().pop().map(|(.., it)| it), reply);
    }
}
