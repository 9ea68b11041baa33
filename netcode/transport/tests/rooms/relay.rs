//! The server's relay and its STUN.

use std::net::{SocketAddr, UdpSocket};

use bulwark_net::MAX_PAYLOAD_BYTES;
use rtc_stun::{
    message::{BINDING_REQUEST, Getter, TransactionId},
    xoraddr::XorMappedAddress,
};

use super::{
    pipes::{drop_only, pass_everywhere, room_of},
    *,
};

const ALL_UDP: &str = "meta l4proto udp";

#[test]
fn play_starts_on_the_relay_moves_to_a_direct_path_and_falls_back() {
    in_private_network(|| {
        let _server = start_relaying();
        drop_only(&[ALL_UDP]);
        let mut room = room_of(2);
        pass_everywhere(&mut room, &[0xff; MAX_PAYLOAD_BYTES]);
        room.run_until_every_route_is(Route::Server);
        drop_only(&[]);
        room.run_until_every_route_is(Route::Direct);
        drop_only(&[ALL_UDP]);
        pass_everywhere(&mut room, b"by the relay again");
        room.run_until_every_route_is(Route::Server);
    });
}

#[test]
fn play_on_the_relay_survives_a_restart_and_a_connection_that_a_firewall_forgets() {
    in_private_network(|| {
        let server = start_relaying();
        drop_only(&[ALL_UDP]);
        let mut room = room_of(3);
        pass_everywhere(&mut room, b"before");
        drop(server);
        let _server = start_relaying();
        pass_everywhere(&mut room, b"restarted");

        let filter = ["-Htn", "state", "established", "dport = :3536"];
        let open = String::from_utf8(Command::new("ss").args(filter).output().unwrap().stdout);
        let ends = open
            .as_ref()
            .unwrap()
            .lines()
            .map(|line| line.split_whitespace().nth(2));
        let ports: Vec<_> = ends
            .map(|end| end.unwrap().rsplit(':').next().unwrap())
            .collect();
        let [from, to] =
            ["sport", "dport"].map(|end| format!("tcp {end} {{ {} }}", ports.join(",")));
        drop_only(&[ALL_UDP, &from, &to]);
        pass_everywhere(&mut room, b"forgotten");
    });
}

impl Client {
    fn relay(&mut self, receiver: &Value, bytes: &[u8]) {
        let _ = self.0.send(frame(receiver, bytes));
    }
}

fn frame(peer: &Value, bytes: &[u8]) -> Message {
    let peer: uuid::Uuid = peer.as_str().unwrap().parse().unwrap();
    Message::binary([peer.as_bytes(), bytes].concat())
}

#[test]
fn frames_stay_in_their_room_and_within_size_and_rate() {
    in_private_network(|| {
        let server = start_relaying();
        let (mut listener, listener_id) = Client::enter("one");
        let (mut outsider, outsider_id) = Client::enter("two");
        outsider.relay(&listener_id, b"from outside");
        outsider.relay(&outsider_id, &[0; 66_000]);
        assert_eq!(outsider.read(), None);

        let (mut sender, sender_id) = Client::enter("one");
        assert_eq!(listener.read().unwrap(), json!({"NewPeer": sender_id}));
        sender.relay(&listener_id, b"from inside");
        assert_eq!(
            listener.0.read().unwrap(),
            frame(&sender_id, b"from inside")
        );
        (0..10_000).for_each(|_| sender.relay(&listener_id, &[0; 1008]));
        assert_eq!(sender.read(), None);
        let passed = std::iter::from_fn(|| listener.0.read().ok().filter(Message::is_binary));
        assert!((1..2500).contains(&passed.count()));

        drop(server);
        let _without_relay = Server::start(config()).unwrap();
        let (mut client, id) = Client::enter("one");
        client.relay(&id, b"refused");
        client.signal(&id, &json!("passed"));
        assert_eq!(client.read().unwrap()["Signal"]["data"], "passed");
    });
}

#[test]
fn stun_is_answered_in_both_families_and_a_peer_uses_it_unasked() {
    in_private_network(|| {
        let _server = start_relaying();
        for host in ["10.77.0.1", "::1"] {
            let socket = UdpSocket::bind((host, 0)).unwrap();
            socket.set_read_timeout(Some(PATIENCE)).unwrap();
            let mut message = rtc_stun::message::Message::new();
            let id = TransactionId::new();
            (message.build(&[Box::new(id), Box::new(BINDING_REQUEST)])).unwrap();
            for datagram in [&[][..], &[0xff; 1400], &message.raw] {
                socket.send_to(datagram, (host, 3536)).unwrap();
            }
            let mut buffer = [0; 100];
            let length = socket.recv(&mut buffer).unwrap();
            message.unmarshal_binary(&buffer[..length]).unwrap();
            let mut seen = XorMappedAddress::default();
            seen.get_from(&message).unwrap();
            assert_eq!(message.transaction_id, id);
            assert_eq!(
                socket.local_addr().unwrap(),
                SocketAddr::new(seen.ip, seen.port)
            );
        }
        drop_only(&["udp sport 3536"]);
        let (invite, mut room) = (
            invite_by(RoomCode::random(), &["10.77.0.1:3536"]),
            Room::default(),
        );
        room.enter(&invite, Role::Host);
        room.enter(&invite, Role::Guest);
        room.run_until(|_| !nft("list ruleset").contains("packets 0 "));
    });
}

#[test]
fn stalled_downloads_do_not_keep_a_peer_out() {
    in_private_network(|| {
        rlimit::increase_nofile_limit(4096).unwrap();
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("index.html"), vec![b' '; 16 << 20]).unwrap();
        let mut config = config();
        config.web_client = Some(WebClient::load(folder.path()).unwrap());
        let server = Server::start(config).unwrap();
        let stall = |_| {
            let mut stream = TcpStream::connect(server.address()).unwrap();
            write!(stream, "GET / HTTP/1.1\r\nHost: x\r\n\r\n").unwrap();
            stream
        };
        let _stalled: Vec<_> = (0..600).map(stall).collect();
        let mut room = room_of(2);
        assert!(room.0.iter().all(|peer| peer.events[0] == Event::Entered));
        pass_everywhere(&mut room, b"in");
    });
}
