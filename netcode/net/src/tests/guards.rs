//! What servers, forwarding players and strangers can see and do.

use fastrand::Rng;

use super::*;
use crate::{
    Endpoint, Identity, MAX_PACKET_BYTES, Mailbox, Meeting, Path, Place, PlaceEvent, Token,
    packet::{Contents, Control, Frame, encode},
    testbed::survive_packets,
};

fn refused(room: &Room, member: usize) -> u64 {
    room.members[member].endpoint.packets_refused()
}

/// The next packets that `from` sends, which are kept from their receivers.
fn intercept(room: &mut Room, from: usize) -> Vec<Vec<u8>> {
    let receiver = room.id(0);
    let endpoint = &mut room.members[from].endpoint;
    endpoint.send_datagram(receiver, b"a secret move".to_vec());
    endpoint.flush();
    let sent = endpoint.take_actions().into_iter();
    let packets = sent.filter_map(|action| match action {
        crate::Action::Send(_, packet) => Some(packet),
        _ => None,
    });
    packets.collect()
}

fn holds(haystack: &[u8], needle: &[u8]) -> bool {
    haystack.windows(needle.len()).any(|bytes| bytes == needle)
}

#[test]
fn no_packet_shows_a_key_an_id_a_greeting_or_a_message() {
    let mut room = Room::new(1, wire(40, 0));
    (room.network.server.relays, room.network.tap) = (true, Some(Vec::new()));
    (0..3).for_each(|_| _ = room.enter());
    room.members[0]
        .endpoint
        .set_greeting(b"a TURN password".to_vec());
    room.run_for(ms(3000));
    assert_talk(&mut room, 1, 0);
    let packets = room.network.tap.take().unwrap();
    assert!(
        packets
            .iter()
            .any(|(_, path, _)| matches!(path, Path::Relay(_)))
    );
    let cards = room.members.iter().map(|member| member.endpoint.card());
    let secrets = cards.flat_map(|card| [card.key[..8].to_vec(), card.id().0.to_vec()]);
    for secret in secrets.chain(["password", "rules", "at 3.", "~~~~~~"].map(Vec::from)) {
        assert!(!packets.iter().any(|(.., packet)| holds(packet, &secret)));
    }
}

#[test]
fn a_player_who_forwards_a_packet_cannot_read_it() {
    let homes = [Router::Strict, Router::Open, Router::Strict].map(native);
    let mut room = room_of(&homes, false);
    assert_routes(&room, [0, 2], "player");
    let packets = intercept(&mut room, 2);
    let seen = packets
        .iter()
        .filter_map(|it| room.members[1].endpoint.peek(it));
    let seen = seen.collect::<Vec<_>>().concat();
    assert!(holds(&seen, &room.id(0).0) && !holds(&seen, b"secret"));
    let from = Path::Udp(room.network.address(2, 1));
    (packets.iter()).for_each(|it| room.members[1].endpoint.handle_packet(from, it));
    room.run_for(ms(100));
    let secret = Event::Datagram(room.id(2), b"a secret move".to_vec());
    assert_eq!(room.members[0].events, [secret]);
}

#[test]
fn a_packet_with_any_bit_changed_is_refused_and_a_true_one_counts_once() {
    let mut room = room_of(&[Home::default(); 2], false);
    let (packet, from) = (
        intercept(&mut room, 1).remove(0),
        room.network.address(1, 0),
    );
    let host = &mut room.members[0].endpoint;
    for bit in 0..packet.len() * 8 {
        let mut altered = packet.clone();
        altered[bit / 8] ^= 1 << (bit % 8);
        host.handle_packet(Path::Udp(from), &altered);
    }
    host.handle_packet(
        Path::Udp(from),
        &[&packet[..], &[0; MAX_PACKET_BYTES]].concat(),
    );
    assert_eq!(host.packets_refused(), packet.len() as u64 * 8 + 1);
    assert_eq!(host.take_events(), []);
    (0..2).for_each(|_| host.handle_packet(Path::Udp(from), &packet));
    assert_eq!(host.take_events().len(), 1);
}

#[test]
fn replaying_a_dead_peers_packets_neither_keeps_it_alive_nor_draws_play_elsewhere() {
    let mut room = room_of(&[Home::default(); 2], false);
    let (packet, from) = (
        intercept(&mut room, 1).remove(0),
        room.network.address(1, 0),
    );
    room.members[0]
        .endpoint
        .handle_packet(Path::Udp(from), &packet);
    (room.members[1].runs, room.network.tap) = (false, Some(Vec::new()));
    let elsewhere = Path::Udp(([10, 9, 9, 9], 4000).into());
    for _ in 0..45 {
        room.members[0].endpoint.handle_packet(elsewhere, &packet);
        room.run_for(ms(100));
    }
    assert_eq!(room.route(0, 1), None);
    assert!(
        room.network
            .tap
            .unwrap()
            .iter()
            .all(|(_, path, _)| *path != elsewhere)
    );
}

#[test]
fn a_hello_without_the_rooms_secret_gets_no_reply() {
    let mut stranger = Endpoint::new(Identity::new(Token::from([1; 32]), 0, false, "rules"));
    stranger.enter(&Meeting {
        secret: [8; 32],
        seed: [0; 32],
        servers: vec![false],
        has_nostr: false,
        hosts: true,
        may_open: true,
        patience: ms(0),
    });
    stranger.handle_place(Place::Server(0), PlaceEvent::Arrived([1; 16]));
    let Some(crate::Action::Send(path, hello)) = stranger.take_actions().pop() else {
        panic!("it sent no hello");
    };
    let mut room = room_of(&[Home::default()], true);
    room.members[0].endpoint.handle_packet(path, &hello);
    assert_eq!(room.members[0].endpoint.take_actions(), []);
    assert_eq!(refused(&room, 0), 1);
}

#[test]
fn a_strangers_flood_takes_nothing_from_the_members() {
    let mut room = room_of(&[Home::default(); 2], true);
    let junk = [&[0xC0, 1][..], &[0; 40]].concat();
    let strangers = [
        Path::Udp(room.network.address(1, 0)),
        Path::Relay(Mailbox(Place::Server(0), [9; 16])),
    ];
    for _ in 0..20 {
        for path in strangers.iter().cycle().take(2000) {
            room.members[0].endpoint.handle_packet(*path, &junk);
        }
        room.run_for(ms(16));
    }
    assert!(refused(&room, 0) == 40_000 && room.take_longest_gap() < ms(60));
}

#[test]
fn a_members_flood_is_cut_off_and_what_it_forwards_is_counted_apart() {
    let mut room = room_of(&[Home::default(); 3], false);
    let (host, other) = (room.id(0), room.id(2));
    let from = Path::Udp(room.network.address(1, 0));
    let mut refusals_of = |frame: &Frame, count: usize| {
        let before = refused(&room, 0);
        for _ in 0..count {
            room.members[1]
                .endpoint
                .forge(host, &Contents::of(frame).0, true);
            for action in room.members[1].endpoint.take_actions() {
                if let crate::Action::Send(_, packet) = action {
                    room.members[0].endpoint.handle_packet(from, &packet);
                }
            }
        }
        refused(&room, 0) - before
    };
    assert_eq!(refusals_of(&Frame::Forward(other, b"junk"), 5000), 1000);
    assert_eq!(refusals_of(&Frame::Padding, 3000), 0);
    assert!((1999..=2001).contains(&refusals_of(&Frame::Padding, 3000)));
}

#[test]
fn a_member_cannot_aim_probes_at_this_machine_a_crowd_or_a_service() {
    let mut room = room_of(&[Home::default(); 2], false);
    let named = [
        "127.0.0.1:5000",
        "224.0.0.251:5353",
        "10.9.9.9:53",
        "10.9.9.9:5000",
    ];
    let named = named.map(|address| address.parse().unwrap());
    let (host, message) = (room.id(0), encode(&Control::Addresses(named.to_vec())));
    room.members[1].endpoint.forge(host, &message, false);
    room.network.tap = Some(Vec::new());
    room.run_for(ms(1000));
    let sent = room.network.tap.unwrap();
    let is_probed = |address| sent.iter().any(|(_, path, _)| *path == Path::Udp(address));
    assert_eq!(named.map(is_probed), [false, false, false, true]);
}

#[test]
fn seeded_noise_harms_no_endpoint() {
    for seed in 0..300 {
        let (mut rng, mut data) = (Rng::with_seed(seed), Vec::new());
        for _ in 0..12 {
            let length = rng.u8(..40);
            data.extend([rng.u8(..), length]);
            data.extend((0..length).map(|_| if rng.bool() { rng.u8(..9) } else { rng.u8(..) }));
        }
        println!("seed {seed}");
        survive_packets(&data);
    }
}
