//! What a server can learn, and what one that lies can do.

use std::{
    net::TcpListener,
    sync::{Arc, Mutex},
    thread,
};

use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD};

use super::{
    links::{drop_only, pass_everywhere},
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
        assert!(format!("{:?}", room.0[1].0.ice()).contains("turn:127.0.0.1"));

        let seen = String::from_utf8_lossy(&seen.lock().unwrap()).into_owned();
        let decoded = seen
            .split('"')
            .filter_map(|part| BASE64_STANDARD_NO_PAD.decode(part).ok());
        let decoded: Vec<_> = decoded.filter(|bytes| bytes.len() > 64).collect();
        assert!(seen.contains(&code.public_name()) && decoded.len() >= 5);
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
fn a_server_that_poses_as_an_older_one_is_told_only_a_released_code() {
    in_private_network(|| {
        let listener = TcpListener::bind(config().listen).unwrap();
        let (report, asked) = std::sync::mpsc::channel();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let mut request = [0; 64];
                let length = stream.peek(&mut request).unwrap();
                report
                    .send(String::from_utf8_lossy(&request[..length]).into_owned())
                    .unwrap();
                let mut socket = tungstenite::accept(stream).unwrap();
                socket.send(Message::text("\"EmptyRoom\"")).unwrap();
            }
        });
        let released = "k3x9-2mfq-7hd4-w801".parse().unwrap();
        for (code, is_told) in [(RoomCode::random(), false), (released, true)] {
            let mut room = Room::default();
            room.enter(&invite_by(code, &["127.0.0.1:3536"]), Role::Guest);
            assert_eq!(room.0[0].1, [Event::Failed(Error::EmptyRoom)]);
            let asked: String = asked.try_iter().collect();
            assert!(asked.contains(&code.public_name()));
            assert_eq!(asked.contains(&code.to_string()), is_told);
        }
    });
}

#[test]
fn a_stranger_who_knows_the_rooms_name_gets_no_greeting_and_harms_no_link() {
    in_private_network(|| {
        let (_server, invite, mut room) = (start_relaying(), new_invite(), Room::default());
        room.enter(&invite, Role::Host);
        room.enter(&invite, Role::Guest);
        room.run_until_every_route_is(Route::Direct);
        let mut stranger = Client::connect(&invite.room.public_name());
        stranger.0.get_ref().set_nonblocking(true).unwrap();
        let mut listen = |stranger: &mut Client, is_last: &dyn Fn(&[Value]) -> bool| {
            let mut heard = Vec::new();
            room.run_until(|_| {
                let text = stranger.0.read().ok().map(|it| it.into_text().unwrap());
                let event = text.map(|text| serde_json::from_str::<Value>(&text).unwrap());
                heard.extend(event.and_then(|event| event.get("Signal").cloned()));
                is_last(&heard)
            });
            heard
        };
        // From each member a knock, and a greeting for the first release.
        let mut knocks = listen(&mut stranger, &|heard| heard.len() == 4);
        knocks.retain(|signal| signal["data"].is_string());
        let released = json!({"Hello": {"peer": "1", "spectator": false, "proof": null,
            "wants_reply": true, "ice": []}});
        for (member, other) in [(0, 1), (1, 0)] {
            let handshake = json!({"Handshake": {"attempt": 1, "signal": {"Offer": "v=9"}}});
            for data in [
                &knocks[other]["data"],
                &json!([1, 2]),
                &json!("AAAA"),
                &handshake,
                &released,
            ] {
                stranger.signal(&knocks[member]["sender"], data);
            }
        }
        // An answer to anything earlier would have come before these.
        let answers = listen(&mut stranger, &|heard| heard.len() == 2);
        assert!(
            answers
                .iter()
                .all(|it| it["data"]["Hello"]["ice"] == json!([]))
        );
        pass_everywhere(&mut room, b"after");
        assert!(room.kept_every_link());
        assert!(room.0.iter().all(|peer| peer.0.traffic().count() == 1));
    });
}
