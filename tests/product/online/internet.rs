//! Servers, routers and relays. The "internet" here is a private switch like any other.

use super::*;
use crate::support::internet::{HUB, Internet, Network};

#[test]
fn without_flags_nothing_is_sent_beyond_the_lan() {
    let machine = Machine::new();
    machine.run(
        "nft 'table ip watch { chain out { type filter hook output priority 0;
            ip daddr { 10.77.0.1, 127.0.0.1, 224.0.0.22, 224.0.0.251 } udp dport != 53 accept;
            meta l4proto != udp ip daddr { 10.77.0.1, 127.0.0.1, 224.0.0.22, 224.0.0.251 } accept;
            counter drop; }; }'",
    );
    let host = host(&machine, TWO_PEOPLE, "");
    assert_play_on_together(&[&host, &join(&machine, &host, "")]);
    let nothing_left = || {
        machine
            .run("nft list table ip watch")
            .contains("packets 0 ")
    };
    assert!(nothing_left());

    let with_stun = super::host(&machine, TWO_PEOPLE, "--ice stun:10.77.0.9:3478");
    assert_play_on_together(&[&with_stun, &join(&machine, &with_stun, "")]);
    assert!(!nothing_left(), "the counter sees nothing");
}

#[test]
fn through_serve_even_the_host_gets_its_seat_back() {
    let machine = Machine::new();
    let page = tempfile::tempdir().unwrap();
    std::fs::write(page.path().join("index.html"), "the page").unwrap();
    let command = format!(
        "serve --listen 10.77.0.1:0 --json --web {}",
        page.path().display()
    );
    let mut server = Peer::start(&machine, &command);
    let url = server.wait_for("serving")["server"].take();
    let host = host(
        &machine,
        TWO_PEOPLE,
        &format!("--server {}", url.as_str().unwrap()),
    );
    let link = host.wait_for("invite")["link"].as_str().unwrap().to_owned();
    assert_eq!(
        machine.run(&format!("curl -fsS --noproxy '*' '{link}'")),
        "the page"
    );
    let guest = Peer::start(&machine, &join_command(&link, ""));
    guest.wait_for_tick(120);

    host.signal("KILL");
    assert_all_see("dropped", &0.into(), &[&guest]);
    let back = host.start_again(&machine, &join_command(&host.invite(), ""));
    assert_eq!(seat(&back), 0);
    assert_play_on_together(&[&guest, &back]);
    server.signal("INT");
    server.expect_exit(0);
}

#[test]
#[ignore = "run by tests/shipping"]
fn an_unmodified_matchbox_server_does_the_signalling() {
    let machine = Machine::new();
    // cargo install --locked matchbox_server@0.15.0
    let _server = Peer::listening(
        &machine,
        4000,
        machine.command("matchbox_server").arg("10.77.0.1:4000"),
    );
    let mut lost = Peer::start(
        &machine,
        &join_command("10.77.0.1:4000/0000-0000-0000-0000", ""),
    );
    let host = host(&machine, TWO_PEOPLE, "--server ws://10.77.0.1:4000");
    let guest = join(&machine, &host, "");
    assert!(host.wait_for("invite")["link"].is_null());
    lost.expect_exit(1);
    lost.wait_for_text("nobody is in that room");
    // By now the probes have had to prove the server alive.
    guest.wait_for_tick(1200);
    assert_play_on_together(&[&host, &guest]);
    assert!(!host.output().contains("signalling server is gone"));
}

#[test]
fn two_peers_behind_strict_nats_meet_through_turn() {
    let internet = Internet::new();
    let homes = [Network::Strict; 2].map(|network| internet.household(network));
    let relay = internet.coturn();
    let _server = internet.serve("--no-relay");
    let flags = format!("--server {HUB}:3536 --ice turn:ann:secret@{HUB}:3478");
    let host = host(&homes[0].computer, TWO_PEOPLE, &flags);
    // The guest has no flag: it learns of the relay from the host.
    let guest = join(&homes[1].computer, &host, "");
    assert_play_by("turn", [&host, &guest]);

    drop(relay);
    assert_all_see("dropped", &1.into(), &[&host]);
}
