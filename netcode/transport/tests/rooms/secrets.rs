//! What a server can learn, and what one that lies can do.

use std::{
    net::TcpListener,
    sync::{Arc, Mutex},
    thread,
};

use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD};

use super::{
    pipes::{drop_only, pass_everywhere},
    *,
};

/// Passes port 4000 on to the server. It keeps each request, and all that the server passes on.
fn start_tap() -> Arc<Mutex<Vec<u8>>> {
    let (listener, seen) = (
        TcpListener::bind("127.0.0.1:4000").unwrap(),
        Arc::new(Mutex::new(Vec::new())),
    );
    let copy = |mut from: TcpStream, mut to: TcpStream, seen: Arc<Mutex<Vec<u8>>>| {
        thread::spawn(move || {
            let mut buffer = vec![0; 65_536];
            while let Ok(length @ 1..) = from.read(&mut buffer) {
                seen.lock().unwrap().extend(&buffer[..length]);
                let _ = to.write_all(&buffer[..length]);
            }
        })
    };
    let shared = Arc::clone(&seen);
    thread::spawn(move || {
        for peer in listener.incoming().flatten() {
            let server = TcpStream::connect(config().listen).unwrap();
            copy(
                peer.try_clone().unwrap(),
                server.try_clone().unwrap(),
                shared.clone(),
            );
            copy(server, peer, shared.clone());
        }
    });
    seen
}

#[test]
fn neither_a_server_nor_debug_shows_the_code_a_password_a_handshake_or_a_packet() {
    in_private_network(|| {
        let (_server, seen, code) = (start_relaying(), start_tap(), RoomCode::random());
        let (invite, mut room) = (invite_by(code, &["127.0.0.1:4000"]), Room::default());
        let mut config = Config::new(invite.clone(), Role::Host);
        config.ice = vec!["turn:ann:hunter2pass@127.0.0.1:3478".into()]
            .try_into()
            .unwrap();
        let mut text = format!("{config:?}");
        drop_only(&["meta l4proto udp"]);
        room.enter_with(config);
        room.enter(&invite, Role::Guest);
        pass_everywhere(&mut room, b"a chat line");
        drop_only(&[]);
        room.run_until_every_route_is(Route::Direct);
        assert!(format!("{:?}", room.0[1].transport.ice()).contains("turn:127.0.0.1"));

        let seen = String::from_utf8_lossy(&seen.lock().unwrap()).into_owned();
        let decoded = seen
            .split('"')
            .filter_map(|part| BASE64_STANDARD_NO_PAD.decode(part).ok());
        let decoded: Vec<_> = decoded.filter(|bytes| bytes.len() > 64).collect();
        assert!(seen.contains(&code.public_name()) && decoded.len() >= 2);
        text = text + &seen + &String::from_utf8_lossy(&decoded.concat());
        for secret in [
            &code.to_string(),
            "hunter2pass",
            "10.77.0.1",
            "ice-ufrag",
            "a chat line",
        ] {
            assert!(!text.contains(secret), "{secret}");
        }
    });
}

#[test]
fn a_server_that_knows_no_such_room_is_never_told_the_code() {
    in_private_network(|| {
        let listener = TcpListener::bind(config().listen).unwrap();
        let (report, asked) = std::sync::mpsc::channel();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let mut request = [0; 64];
                let length = stream.peek(&mut request).unwrap();
                let _ = report.send(String::from_utf8_lossy(&request[..length]).into_owned());
                let mut socket = tungstenite::accept(stream).unwrap();
                socket.send(Message::text("\"EmptyRoom\"")).unwrap();
            }
        });
        let code: RoomCode = "k3x9-2mfq-7hd4-w801".parse().unwrap();
        let mut config = Config::new(invite_by(code, &["127.0.0.1:3536"]), Role::Guest);
        config.patience = Duration::from_millis(2500);
        let mut room = Room::default();
        room.enter_with(config);
        assert_eq!(room.0[0].events, [Event::Failed(Error::EmptyRoom)]);
        let asked: Vec<String> = asked.try_iter().collect();
        let expected = format!("GET /{}?existing ", code.public_name());
        assert!(!asked.is_empty() && asked.iter().all(|it| it.starts_with(&expected)));
    });
}

#[test]
fn a_stranger_who_knows_the_rooms_name_and_replays_its_hellos_becomes_no_peer() {
    in_private_network(|| {
        let (_server, invite, mut room) = (start_relaying(), new_invite(), Room::default());
        room.enter(&invite, Role::Host);
        room.enter(&invite, Role::Guest);
        room.run_until_every_route_is(Route::Direct);
        let mut stranger = Client::connect(&invite.room.public_name());
        stranger.0.get_ref().set_nonblocking(true).unwrap();
        let mut hellos = Vec::new();
        room.run_until(|_| {
            let text = stranger.0.read().ok().map(|it| it.into_text().unwrap());
            let event = text.map(|text| serde_json::from_str::<Value>(&text).unwrap());
            hellos.extend(event.and_then(|event| event.get("Signal").cloned()));
            hellos.len() == 2
        });
        for (member, other) in [(0, 1), (1, 0)] {
            for data in [&hellos[other]["data"], &json!([1, 2]), &json!("AAAA")] {
                stranger.signal(&hellos[member]["sender"], data);
            }
        }
        room.run_until(|room| room.0.iter().all(|it| it.endpoint.packets_refused() > 0));
        pass_everywhere(&mut room, b"after");
        assert!(room.0.iter().all(|it| it.endpoint.contacts().count() == 1));
    });
}
