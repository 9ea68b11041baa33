//! One `serve` and no other flag: every pair plays, directly where it can.

use super::*;
use crate::support::internet::{HUB_NAME, Internet, Network};

fn through_serve(near: &Machine, far: &Machine) -> [Peer; 2] {
    let host = host(near, TWO_PEOPLE, &format!("--server {HUB_NAME}:3536"));
    let guest = join(far, &host, "");
    [host, guest]
}

#[test]
fn homes_link_directly_where_they_can_and_else_through_the_server() {
    let internet = Internet::new();
    let _server = internet.serve("");
    for (networks, via) in [
        ([Network::Ordinary, Network::TwoRouters], "direct"),
        ([Network::Strict, Network::Strict], "server"),
        ([Network::Ipv6Only, Network::NoUdp], "server"),
    ] {
        let [near, far] = networks.map(|network| internet.household(network));
        assert_play_by(via, through_serve(&near.computer, &far.computer).each_ref());
    }
}

#[test]
fn play_falls_back_to_the_server_when_udp_stops_and_comes_back_with_it() {
    let internet = Internet::new();
    let _server = internet.serve("");
    let [near, far] = [Network::Ordinary; 2].map(|network| internet.household(network));
    let peers = through_serve(&near.computer, &far.computer);
    assert_play_by("direct", peers.each_ref());
    // Both ways, then one way, which the end that still hears must learn from the other.
    for way in ["", "iifname eth0"] {
        far.routers[0].run(&format!(
            "nft 'table ip cut {{ chain passing {{
                type filter hook forward priority 0; {way} meta l4proto udp drop;
            }}; }}'"
        ));
        assert_play_by("server", peers.each_ref());
        far.routers[0].run("nft delete table ip cut");
        assert_play_by("direct", peers.each_ref());
    }
    assert!(peers.iter().all(|peer| peer.events("dropped").is_empty()));
}

#[test]
fn a_network_that_carries_only_small_packets_plays() {
    let internet = Internet::new();
    let _server = internet.serve("");
    for mtu in [1000, 576] {
        let [near, far] = [Network::Ordinary; 2].map(|network| internet.household(network));
        far.computer.run(&format!("ip link set eth0 mtu {mtu}"));
        assert_play_by(
            "server",
            through_serve(&near.computer, &far.computer).each_ref(),
        );
    }
}

#[test]
fn with_neither_a_direct_link_nor_a_relay_the_guest_is_told() {
    let internet = Internet::new();
    let _server = internet.serve("--no-relay");
    let [near, far] = [Network::Strict; 2].map(|network| internet.household(network));
    let [_host, mut guest] = through_serve(&near.computer, &far.computer);
    guest.expect_exit(1);
    guest.wait_for_text("no path");
    guest.wait_for_text("bulwark doctor");
}
