//! UDP and WebRTC, with a firewall on the wire beneath them.

use std::net::UdpSocket;

use bulwark_net::MAX_PAYLOAD_BYTES;

use super::*;

/// What nftables knows the UDP path's datagrams by, and WebRTC's.
const UDP_PATH: &str = "meta l4proto udp @th,64,8 >= 0xc0";
const WEBRTC: &str = "meta l4proto udp @th,64,8 < 0xc0";

pub fn drop_only(matches: &[&str]) {
    let chain = "add table inet wire; flush table inet wire
        add chain inet wire in { type filter hook input priority 0; }";
    let rules = matches
        .iter()
        .map(|what| format!("\nadd rule inet wire in {what} counter drop"));
    nft(&format!("{chain}{}", rules.collect::<String>()));
}

pub fn room_of(peers: usize) -> Room {
    let (invite, mut room) = (new_invite(), Room::default());
    room.enter(&invite, Role::Host);
    (1..peers).for_each(|_| room.enter(&invite, Role::Guest));
    room
}

fn directions(peers: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..peers).flat_map(move |from| {
        (0..peers)
            .filter(move |&to| to != from)
            .map(move |to| (from, to))
    })
}

pub fn pass_everywhere(room: &mut Room, bytes: &[u8]) {
    directions(room.0.len()).for_each(|(from, to)| room.pass_a_packet(from, to, bytes));
}

/// The WebRTC library turns an end reliable if a packet reaches it before it has sent one. Which end
/// opens last depends on the wire, and on which packet of SCTP's handshake is lost.
#[test]
fn a_lost_packet_holds_up_no_other_whichever_end_opened_last() {
    const COOKIE_ACK: &str = "udp length 61 numgen inc mod";
    in_private_network(|| {
        let _server = Server::start(config()).unwrap();
        for stumble in ["1 == 1", "99 == 0", "99 == 1", "99 < 2"] {
            drop_only(&[UDP_PATH, &format!("{COOKIE_ACK} {stumble}")]);
            let mut room = room_of(2);
            pass_everywhere(&mut room, b"before");

            drop_only(&[UDP_PATH, "udp length > 900"]);
            for (from, to) in directions(2) {
                let to = room.0[to].id();
                room.0[from].endpoint.send_datagram(to, vec![0; 900]);
            }
            room.run_until(|_| true);
            pass_everywhere(&mut room, b"after");
        }
    });
}

#[test]
fn play_moves_between_udp_and_webrtc_with_no_server_to_help() {
    in_private_network(|| {
        let server = Server::start(config()).unwrap();
        drop_only(&[UDP_PATH]);
        let mut room = room_of(2);
        pass_everywhere(&mut room, &[1; MAX_PAYLOAD_BYTES]);
        drop(server);
        drop_only(&[WEBRTC]);
        pass_everywhere(&mut room, &[2; MAX_PAYLOAD_BYTES]);
        drop_only(&[UDP_PATH]);
        pass_everywhere(&mut room, b"by WebRTC again");
    });
}

#[test]
fn a_machine_that_can_open_no_socket_is_told_the_cause() {
    in_private_network(|| {
        let _server = Server::start(config()).unwrap();
        std::fs::write("/proc/sys/net/ipv4/ip_local_port_range", "40000 40019").unwrap();
        let _every_port: Vec<_> =
            std::iter::from_fn(|| UdpSocket::bind("0.0.0.0:0").ok()).collect();
        // The host is on this machine too and can make no offer, so the guest must be the one to dial.
        let guest_dials = |room: &Room| room.0[1].id() < room.0[0].id();
        let mut room = std::iter::repeat_with(|| room_of(2))
            .find(guest_dials)
            .unwrap();
        room.run_until(|room| room.0[1].events.len() > 1);
        let Event::Failed(Error::OwnSocket(cause)) = &room.0[1].events[1] else {
            panic!("{:?}", room.0[1].events);
        };
        assert!(cause.contains("in use"), "{cause}");
    });
}
