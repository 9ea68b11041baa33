//! Real sockets and a real server, each test inside a network namespace of its own. What an endpoint
//! decides is tested in virtual time, in `bulwark-net`.
#![cfg(target_os = "linux")]

#[path = "rooms/pipes.rs"]
mod pipes;
#[path = "rooms/relay.rs"]
mod relay;
#[path = "rooms/secrets.rs"]
mod secrets;
#[path = "rooms/ways.rs"]
mod ways;

use std::{
    io::{Read, Write},
    net::TcpStream,
    process::Command,
    time::{Duration, Instant},
};

use async_tungstenite::tungstenite::{self, Message, WebSocket};
use bulwark_net::{Endpoint, Identity, PeerId, Route, Token};
use bulwark_transport::{
    Config, Error, Event, Invite, LanAnnouncement, LanBrowser, Role, RoomCode, Server,
    ServerConfig, Transport, Way, WebClient,
};
use serde_json::{Value, json};

const PATIENCE: Duration = Duration::from_secs(60);

/// Runs the calling test again in a private network, where `test` runs.
fn in_private_network(test: impl FnOnce()) {
    const INSIDE: &str = "BULWARK_TEST_IN_NAMESPACE";
    if std::env::var_os(INSIDE).is_some() {
        return test();
    }
    let script = "ip link set lo up; ip link add lan type veth peer name cable
        ip address add 10.77.0.1/24 dev lan; ip link set lan up; ip link set cable up
        ip route add default dev lan; exec \"$@\"";
    let folder = tempfile::tempdir().unwrap();
    let output = Command::new("unshare")
        .args(["--map-root-user", "--net", "sh", "-ec", script, "sh"])
        .arg(std::env::current_exe().unwrap())
        .args(["--exact", std::thread::current().name().unwrap()])
        .env(INSIDE, "1")
        .env("SSL_CERT_FILE", folder.path().join("authorities.pem"))
        .output()
        .unwrap();
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(
        output.status.success() && text.contains("1 passed"),
        "{text}"
    );
}

/// Without a relay, so that a packet which arrives has taken a direct path.
fn config() -> ServerConfig {
    let mut config = ServerConfig::new(([127, 0, 0, 1], 3536).into());
    config.relay = false;
    config
}

fn start_relaying() -> Server {
    Server::start(ServerConfig::new(([0, 0, 0, 0], 3536).into())).unwrap()
}

fn invite_by(room: RoomCode, servers: &[&str]) -> Invite {
    let ways = servers.iter().map(|url| Way::Server(url.parse().unwrap()));
    Invite::new(room, ways).unwrap()
}

fn new_invite() -> Invite {
    Invite {
        server: config().listen.into(),
        room: RoomCode::random(),
    }
}

fn wait_until(mut done: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !done() {
        assert!(Instant::now() < deadline, "timed out");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// An endpoint on real sockets, with all that has happened to it.
struct Member {
    endpoint: Endpoint,
    transport: Transport,
    events: Vec<Event>,
    heard: Vec<bulwark_net::Event>,
    began: Instant,
}

impl Member {
    fn id(&self) -> PeerId {
        self.endpoint.card().id()
    }

    fn update(&mut self) {
        self.endpoint.set_time(self.began.elapsed());
        self.transport.receive(&mut self.endpoint);
        self.endpoint.flush();
        self.transport.send(&mut self.endpoint);
        self.heard.extend(self.endpoint.take_events());
        (self.events).extend(std::iter::from_fn(|| self.transport.poll_event()));
    }
}

#[derive(Default)]
struct Room(Vec<Member>);

impl Room {
    /// It does not wait for a room that is not there.
    fn enter(&mut self, invite: &Invite, role: Role) {
        let mut config = Config::new(invite.clone(), role);
        config.patience = Duration::ZERO;
        self.enter_with(config);
    }

    fn enter_with(&mut self, config: Config) {
        let watcher = config.role == Role::Spectator;
        let mut endpoint = Endpoint::new(Identity::new(Token::generate(), 0, watcher, "rules"));
        self.0.push(Member {
            transport: Transport::open(config, &mut endpoint).unwrap(),
            endpoint,
            events: Vec::new(),
            heard: Vec::new(),
            began: Instant::now(),
        });
        self.run_until(|room| !room.0.last().unwrap().events.is_empty());
    }

    fn run_until(&mut self, mut done: impl FnMut(&mut Self) -> bool) {
        wait_until(|| {
            self.0.iter_mut().for_each(Member::update);
            done(self)
        });
    }

    fn run_until_every_route_is(&mut self, route: Route) {
        self.run_until(|room| {
            let routes = |member: &Member| {
                let contacts = member.endpoint.contacts();
                contacts.filter(|(_, it)| it.route == Some(route)).count()
            };
            (room.0.iter()).all(|member| routes(member) == room.0.len() - 1)
        });
    }

    fn pass_a_packet(&mut self, sender: usize, receiver: usize, bytes: &[u8]) {
        let (from, to) = (self.0[sender].id(), self.0[receiver].id());
        let (arrival, mut send_at) = (
            bulwark_net::Event::Datagram(from, bytes.to_vec()),
            Instant::now(),
        );
        self.run_until(|room| {
            if Instant::now() >= send_at {
                send_at =
                    Instant::now() + room.0[sender].endpoint.send_datagram(to, bytes.to_vec());
            }
            room.0[receiver].heard.contains(&arrival)
        });
    }
}

/// A bare websocket in a room.
struct Client(WebSocket<TcpStream>);

impl Client {
    fn connect(room: &str) -> Self {
        let stream = TcpStream::connect(config().listen).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Self(
            tungstenite::client(format!("ws://127.0.0.1:3536/{room}"), stream)
                .unwrap()
                .0,
        )
    }

    fn enter(room: &str) -> (Self, Value) {
        let mut client = Self::connect(room);
        let id = client.read().unwrap()["IdAssigned"].take();
        assert!(id.is_string());
        (client, id)
    }

    /// The next message, or none once the server has hung up.
    fn read(&mut self) -> Option<Value> {
        match self.0.read() {
            Ok(message) => serde_json::from_str(message.to_text().unwrap()).ok(),
            Err(tungstenite::Error::Io(error))
                if error.kind() == std::io::ErrorKind::WouldBlock =>
            {
                panic!("the server neither answered nor hung up")
            }
            Err(_) => None,
        }
    }

    fn signal(&mut self, receiver: &Value, data: &Value) {
        let request = json!({"Signal": {"receiver": receiver, "data": data}});
        let _ = self.0.send(Message::text(request.to_string()));
    }
}

#[test]
fn direct_paths_outlive_the_server_and_newcomers_arrive_once_it_is_back() {
    in_private_network(|| {
        let (server, invite, mut room) = (Server::start(config()), new_invite(), Room::default());
        room.enter(&invite, Role::Host);
        room.enter(&invite, Role::Guest);
        room.pass_a_packet(0, 1, b"before");
        drop(server.unwrap());
        room.run_until(|room| (room.0.iter()).all(|it| it.events.contains(&Event::SignallingLost)));
        room.pass_a_packet(1, 0, b"meanwhile");

        let _server = Server::start(config()).unwrap();
        room.run_until(|room| {
            room.0
                .iter()
                .all(|peer| peer.endpoint.places().is_any_open())
        });
        room.enter(&invite, Role::Spectator);
        room.pass_a_packet(0, 2, b"after");
        room.pass_a_packet(2, 1, b"after");
    });
}

fn nft(command: &str) -> String {
    let output = Command::new("nft").arg(command).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_room_with_nobody_in_it_is_told_from_a_missing_server() {
    in_private_network(|| {
        let mut room = Room::default();
        room.enter(&new_invite(), Role::Guest);
        assert!(matches!(
            room.0[0].events[..],
            [Event::Failed(Error::Unreachable { .. })]
        ));
        let _server = Server::start(config()).unwrap();
        room.enter(&new_invite(), Role::Guest);
        assert_eq!(room.0[1].events, [Event::Failed(Error::EmptyRoom)]);
    });
}

#[test]
fn rooms_and_peers_are_limited_and_an_empty_room_is_freed() {
    in_private_network(|| {
        let mut config = config();
        config.max_rooms = 2;
        let _server = Server::start(config).unwrap();
        let _crowd: Vec<_> = (0..32).map(|_| Client::enter("crowded")).collect();
        assert_eq!(Client::connect("crowded").read().unwrap(), "RoomFull");
        let second = Client::enter("second");
        assert_eq!(Client::connect("third").read().unwrap(), "ServerFull");
        drop(second);
        wait_until(|| Client::connect("third").read().unwrap()["IdAssigned"].is_string());
    });
}

#[test]
fn a_hosts_own_server_opens_no_other_room() {
    in_private_network(|| {
        let (mut config, code) = (config(), RoomCode::random());
        config.only_room = Some(code);
        let _server = Server::start(config).unwrap();
        assert_eq!(Client::connect("other").read().unwrap(), "EmptyRoom");
        assert_eq!(
            Client::connect(&code.to_string()).read().unwrap(),
            "EmptyRoom"
        );
        let mut own = Client::connect(&code.public_name());
        assert_eq!(own.read().unwrap()["Welcome"]["hosts_own"], true);
        assert!(own.read().unwrap()["IdAssigned"].is_string());
    });
}

#[test]
fn signals_stay_in_their_room_and_within_size_and_rate() {
    in_private_network(|| {
        let _server = Server::start(config()).unwrap();
        let (mut listener, listener_id) = Client::enter("one");
        let (mut outsider, outsider_id) = Client::enter("two");
        outsider.signal(&listener_id, &json!("from outside"));
        outsider.signal(&outsider_id, &json!("x".repeat(16_000)));
        assert_eq!(
            outsider.read().unwrap()["Signal"]["data"]
                .as_str()
                .unwrap()
                .len(),
            16_000
        );
        outsider.signal(&outsider_id, &json!("x".repeat(17_000)));
        assert_eq!(outsider.read(), None);

        let (mut flooder, flooder_id) = Client::enter("one");
        assert_eq!(listener.read().unwrap(), json!({"NewPeer": flooder_id}));
        for _ in 0..20_000 {
            flooder.signal(&outsider_id, &json!(0));
        }
        assert_eq!(flooder.read(), None);
        assert_eq!(listener.read().unwrap(), json!({"PeerLeft": flooder_id}));
    });
}

fn get(path: &str, headers: &str) -> String {
    let mut stream = TcpStream::connect(config().listen).unwrap();
    write!(
        stream,
        "GET {path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n{headers}\r\n"
    )
    .unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

#[test]
fn the_server_hands_out_the_page_and_nothing_else() {
    in_private_network(|| {
        let server = Server::start(config()).unwrap();
        assert!(get("/", "").contains("cargo xtask web"));
        let advice = get("/k3x9-2mfq-7hd4-w801", "");
        assert!(advice.starts_with("HTTP/1.1 200") && advice.contains("paste the invite"));
        drop(server);

        let outer = tempfile::tempdir().unwrap();
        let folder = outer.path().join("web");
        std::fs::create_dir_all(folder.join("sub")).unwrap();
        assert!(
            WebClient::load(&folder)
                .unwrap_err()
                .to_string()
                .contains("no index.html")
        );
        for name in [
            "index.html",
            "a.wasm",
            "a.wasm.gz",
            "key.pem",
            ".b.js",
            "sub/c.js",
            "../d.js",
        ] {
            std::fs::write(folder.join(name), format!("<{name}>")).unwrap();
        }
        std::os::unix::fs::symlink("../d.js", folder.join("link.js")).unwrap();
        let mut config = config();
        config.web_client = Some(WebClient::load(&folder).unwrap());
        let _server = Server::start(config).unwrap();

        assert!(get("/?join=abc", "").ends_with("<index.html>"));
        for (invite, link) in [
            ("/K3X9-2MFQ-7HD4-W801", "./#join=k3x9-2mfq-7hd4-w801"),
            ("/k3x9-2mfq-7hd4-w801/", "./../#join=k3x9-2mfq-7hd4-w801"),
            (
                "/or/nostr/k3x9-2mfq-7hd4-w801",
                "./../../#join=or/nostr/k3x9-2mfq-7hd4-w801",
            ),
        ] {
            let response = get(invite, "");
            assert!(
                response.contains(&format!("location: {link}\r\n")),
                "{response}"
            );
        }
        assert!(get("/a.wasm", "").contains("application/wasm"));
        assert!(get("/a.wasm", "").ends_with("<a.wasm>"));
        assert!(get("/a.wasm", "Accept-Encoding: gzip, br\r\n").ends_with("<a.wasm.gz>"));
        for path in [
            "/key.pem",
            "/.b.js",
            "/sub/c.js",
            "/sub%2Fc.js",
            "/../d.js",
            "/..%2Fd.js",
            "/link.js",
        ] {
            assert!(get(path, "").starts_with("HTTP/1.1 404"), "{path}");
        }
    });
}

#[test]
fn an_announced_game_is_listed_until_it_ends() {
    in_private_network(|| {
        let (invite, mut browser) = (new_invite(), LanBrowser::start().unwrap());
        let announcement = LanAnnouncement::start("Åsa の城", &invite).unwrap();
        wait_until(|| !browser.games().is_empty());
        let games = browser.games();
        assert_eq!(
            (games[0].host_name.as_str(), &games[0].invite),
            ("Åsa の城", &invite)
        );
        drop(announcement);
        wait_until(|| browser.games().is_empty());
    });
}
