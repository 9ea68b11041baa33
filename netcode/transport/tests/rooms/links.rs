//! One link's two carriers, with a firewall on the wire beneath them.

use std::net::UdpSocket;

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

pub fn run_for(room: &mut Room, time: Duration) {
    let start = Instant::now();
    room.run_until(|_| start.elapsed() > time);
}

/// The WebRTC library turns an end reliable if a packet reaches it before it has opened. Which end
/// opens last depends on the wire, and on which packet of SCTP's handshake is lost.
#[test]
fn a_lost_packet_holds_up_no_other_whichever_end_opened_last() {
    const COOKIE_ACK: &str = "udp length 61 numgen inc mod";
    in_private_network(|| {
        let _server = Server::start(config()).unwrap();
        for stumble in ["1 == 1", "99 == 0", "99 == 1", "99 < 2"] {
            drop_only(&[UDP_PATH, &format!("{COOKIE_ACK} {stumble}")]);
            let mut room = room_of(3);
            pass_everywhere(&mut room, b"before");

            drop_only(&[UDP_PATH, "udp length > 1000"]);
            for (from, to) in directions(3) {
                let to = room.0[to].0.id();
                room.0[from].0.send(to, vec![0; 1000]);
            }
            pass_everywhere(&mut room, b"after");
            assert!(room.kept_every_link());
        }
    });
}

#[test]
fn a_link_moves_between_its_carriers_and_stays_open() {
    in_private_network(|| {
        let server = Server::start(config()).unwrap();
        drop_only(&[UDP_PATH]);
        let mut room = room_of(2);
        pass_everywhere(&mut room, b"by WebRTC");
        pass_everywhere(&mut room, &[1; 30_000]);
        drop(server);
        drop_only(&[WEBRTC]);
        pass_everywhere(&mut room, b"by UDP");
        pass_everywhere(&mut room, &[2; 1200]);
        drop_only(&[UDP_PATH]);
        pass_everywhere(&mut room, b"by WebRTC again");
        assert!(room.kept_every_link());
    });
}

#[test]
fn a_link_opens_only_once_full_packets_cross_it() {
    in_private_network(|| {
        let _server = Server::start(config()).unwrap();
        drop_only(&["udp length > 980"]);
        let mut room = room_of(2);
        room.run_until(|_| !nft("list ruleset").contains("packets 0 "));
        run_for(&mut room, Duration::from_secs(2));
        assert!(room.0.iter().all(|peer| peer.1 == [Event::Entered]));
        drop_only(&[]);
        pass_everywhere(&mut room, &[3; 1200]);
    });
}

#[test]
fn a_link_outlasts_a_long_blackout_with_no_server_and_closes_with_its_far_end() {
    in_private_network(|| {
        let server = Server::start(config()).unwrap();
        let mut room = room_of(2);
        pass_everywhere(&mut room, b"before");
        drop(server);
        drop_only(&[UDP_PATH, WEBRTC]);
        run_for(&mut room, Duration::from_secs(6));
        drop_only(&[]);
        pass_everywhere(&mut room, b"after");
        pass_everywhere(&mut room, &[4; 30_000]);
        assert!(room.kept_every_link());
        room.0.pop();
        room.run_until(|room| !room.kept_every_link());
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
        let guest_dials = |room: &Room| room.0[1].0.id() < room.0[0].0.id();
        let mut room = std::iter::repeat_with(|| room_of(2))
            .find(guest_dials)
            .unwrap();
        room.run_until(|room| room.0[1].1.len() > 1);
        let Event::Failed(Error::OwnSocket(cause)) = &room.0[1].1[1] else {
            panic!("{:?}", room.0[1].1);
        };
        assert!(cause.contains("in use"), "{cause}");
    });
}
