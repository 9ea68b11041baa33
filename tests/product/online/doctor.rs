//! `bulwark doctor` on each kind of network.

use serde_json::json;

use super::*;
use crate::support::internet::{HUB, HUB_NAME, Internet, Network, SECOND_HUB, nostr_relay};

fn examine(machine: &Machine, flags: &str) -> Peer {
    Peer::start(machine, &format!("doctor --json {flags}"))
}

fn result(mut doctor: Peer) -> Value {
    doctor.expect_exit(0);
    serde_json::from_str(&doctor.output()).unwrap()
}

#[test]
fn each_network_is_told_its_routes_and_its_next_step() {
    let internet = Internet::new();
    let _servers = [
        internet.coturn(),
        internet.serve(""),
        nostr_relay(&internet.hub, "rust", 7002, &[]),
    ];
    let nostr = format!(
        "--nostr ws://{HUB_NAME}:7002 --ice stun:{HUB_NAME}:3478 --ice stun:{SECOND_HUB}:3478"
    );
    let checks = [
        (Network::Open, "open", "play"),
        (Network::Ipv6Only, "open", "play"),
        (Network::Ordinary, "ordinary_router", "play"),
        (Network::TwoRouters, "ordinary_router", "play"),
        (Network::Strict, "strict_router", "find_a_relay"),
        (Network::NoUdp, "blocked", "find_a_relay"),
    ]
    .map(|(network, udp, next)| {
        let home = internet.household(network);
        let doctors = [&nostr, &format!("--server {HUB_NAME}:3536")]
            .map(|flags| examine(&home.computer, flags));
        (home, doctors, udp, next)
    });
    for (_home, doctors, udp, next) in checks {
        let [by_nostr, by_server] = doctors.map(result);
        assert_eq!(
            [&by_nostr["udp"], &by_nostr["next"]],
            [udp, next],
            "{by_nostr}"
        );
        assert_eq!(by_nostr["nostr"][0]["ok"], true);
        assert_eq!(by_server["server"], json!({ "ok": true, "relays": true }));
        assert_eq!(
            by_server["routes"]["direct"],
            udp != "blocked",
            "{by_server}"
        );
        assert_eq!(by_server["next"], "play");
    }
}

#[test]
fn a_router_a_dead_server_and_a_missing_network_are_found() {
    let internet = Internet::new();
    let home = internet.household(Network::Ordinary);
    let _servers = [internet.coturn(), home.start_upnp("")];
    let check = |flags: &str| result(examine(&home.computer, flags));
    let by_upnp = check(&format!(
        "--internet --nostr ws://{HUB}:9 --ice stun:{HUB}:3478"
    ));
    assert_eq!(
        by_upnp["port"],
        json!({ "ok": true, "address": "11.0.0.2" })
    );
    assert_eq!(by_upnp["next"], "play");
    assert_eq!(
        check(&format!("--server {HUB}:9"))["next"],
        "check_the_server"
    );
    assert_eq!(check("")["next"], "play_on_this_network");
    home.computer.run("ip address flush dev eth0");
    assert_eq!(check("")["next"], "join_a_network");
}
