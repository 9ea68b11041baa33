//! Invites with several ways, and servers behind a proxy with TLS.

use std::sync::Arc;

use futures::{AsyncReadExt, AsyncWriteExt, future};
use futures_rustls::{TlsAcceptor, rustls};
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};

use super::{
    pipes::{drop_only, pass_everywhere},
    *,
};

fn connections_to_the_server() -> usize {
    let filter = ["-Htn", "state", "established", "sport = :3536"];
    let output = Command::new("ss").args(filter).output().unwrap();
    output.stdout.iter().filter(|&&byte| byte == b'\n').count()
}

#[test]
fn dead_ways_cost_nothing_and_one_server_gets_one_connection() {
    in_private_network(|| {
        let (_server, code, mut room) = (start_relaying(), RoomCode::random(), Room::default());
        let mut elsewhere = ServerConfig::new(([127, 0, 0, 1], 4000).into());
        elsewhere.only_room = Some(RoomCode::random());
        let _elsewhere = Server::start(elsewhere).unwrap();
        let dead = ["10.77.0.9:3536", "127.0.0.1:9", "127.0.0.1:4000"];
        let alive = ["10.77.0.1:3536", "[::1]:3536", "localhost:3536"];
        room.enter(&invite_by(code, &alive[1..2]), Role::Host);
        room.enter(&invite_by(code, &[dead, alive].concat()), Role::Guest);
        pass_everywhere(&mut room, b"found");
        room.run_until(|room| {
            connections_to_the_server() == 2
                && (1..3).all(|dead| room.0[1].endpoint.places().outage(dead).is_some())
        });
        assert!(!room.0[1].events.contains(&Event::SignallingLost));

        room.enter(&invite_by(code, &dead[1..]), Role::Guest);
        assert_eq!(room.0[2].events, [Event::Failed(Error::EmptyRoom)]);
    });
}

#[test]
fn guests_with_no_server_in_common_are_introduced_by_the_host() {
    in_private_network(|| {
        let (code, mut room) = (RoomCode::random(), Room::default());
        let urls = ["127.0.0.1:4001", "127.0.0.1:4002"];
        let _servers =
            urls.map(|url| Server::start(ServerConfig::new(url.parse().unwrap())).unwrap());
        room.enter(&invite_by(code, &urls), Role::Host);
        for url in urls {
            let mut config = Config::new(invite_by(code, &[url]), Role::Guest);
            // The host may not be in at both yet.
            config.reopens = true;
            room.enter_with(config);
        }
        room.run_until_every_route_is(Route::Direct);
        pass_everywhere(&mut room, b"introduced");
    });
}

#[test]
fn a_host_that_starts_its_server_again_is_found_by_those_who_stayed() {
    in_private_network(|| {
        let (invite, mut room) = (new_invite(), Room::default());
        let start = || {
            let mut config = config();
            config.only_room = Some(invite.room);
            Server::start(config).unwrap()
        };
        let server = start();
        room.enter(&invite, Role::Host);
        room.enter(&invite, Role::Guest);
        pass_everywhere(&mut room, b"before");
        drop((server, room.0.remove(0)));
        room.run_until(|room| room.0[0].events.contains(&Event::SignallingLost));

        let (_server, mut config) = (start(), Config::new(invite.clone(), Role::Guest));
        config.reopens = true;
        room.enter_with(config);
        pass_everywhere(&mut room, b"after");
    });
}

fn authority(name: &str) -> CertifiedIssuer<'static, KeyPair> {
    let mut params = CertificateParams::default();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params.distinguished_name.push(DnType::CommonName, name);
    CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap()
}

/// A reverse proxy for `localhost` that puts the server under `/games/bulwark`.
fn start_proxy(port: u16, authority: &CertifiedIssuer<KeyPair>) {
    let (key, params) = (
        KeyPair::generate().unwrap(),
        CertificateParams::new(["localhost".into()]),
    );
    let certificate = params.unwrap().signed_by(&key, authority).unwrap();
    #[allow(deprecated, reason = "it is the provider that the client has")]
    let tls = rustls::ServerConfig::builder_with_provider(
        rustls::crypto::ring::default_provider().into(),
    )
    .with_safe_default_protocol_versions()
    .unwrap()
    .with_no_client_auth()
    .with_single_cert(
        vec![certificate.into()],
        key.serialize_der().try_into().unwrap(),
    );
    let acceptor = TlsAcceptor::from(Arc::new(tls.unwrap()));
    let listener = smol::block_on(smol::net::TcpListener::bind(("127.0.0.1", port))).unwrap();
    let forward = async |acceptor: TlsAcceptor, stream| -> std::io::Result<()> {
        let (mut reader, mut writer) = acceptor.accept(stream).await?.split();
        let mut start = *b"GET /games/bulwark";
        reader.read_exact(&mut start).await?;
        assert_eq!(&start, b"GET /games/bulwark");
        let mut server = smol::net::TcpStream::connect(config().listen).await?;
        server.write_all(b"GET ").await?;
        let down = futures::io::copy(server.clone(), &mut writer);
        future::try_join(down, futures::io::copy(reader, &mut server))
            .await
            .map(drop)
    };
    let accept = async move {
        while let Ok((stream, _)) = listener.accept().await {
            smol::spawn(forward(acceptor.clone(), stream)).detach();
        }
    };
    smol::spawn(accept).detach();
}

#[test]
fn play_passes_a_tls_proxy_with_a_path_prefix_whose_authority_the_system_trusts() {
    in_private_network(|| {
        let (trusted, code) = (authority("trusted"), RoomCode::random());
        std::fs::write(std::env::var_os("SSL_CERT_FILE").unwrap(), trusted.pem()).unwrap();
        let (_server, mut room) = (start_relaying(), Room::default());
        start_proxy(443, &trusted);
        start_proxy(444, &authority("unknown"));
        drop_only(&["meta l4proto udp"]);
        let invite = invite_by(code, &["wss://localhost/games/bulwark"]);
        room.enter(&invite, Role::Host);
        let link = invite.link_from("https://localhost/games/bulwark/");
        room.enter(&link.parse().unwrap(), Role::Guest);
        pass_everywhere(&mut room, &[1; 1000]);

        for (url, cause) in [
            ("wss://localhost:444/games/bulwark", "no authority"),
            ("wss://127.0.0.1/games/bulwark", "another name"),
            ("wss://localhost:3536", "does not speak TLS"),
        ] {
            room.enter(&invite_by(code, &[url]), Role::Guest);
            let events = room.0.pop().unwrap().events;
            let is_told =
                matches!(&events[..], [Event::Failed(error)] if error.to_string().contains(cause));
            assert!(is_told, "{url}: {events:?}");
        }
    });
}
