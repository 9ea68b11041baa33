//! Connections that die without a word, and a server that is full. With `--nocapture`, the first
//! two print what each fault cost. `TIMES=3` strikes that often, 22 s apart.

use super::*;
use crate::support::internet::{HUB, Household, Internet, Network};

/// Strikes a guest in a match of three through `serve`, and checks that it comes back and blames nobody.
fn strike(network: Network, via: &str, fault: impl Fn(&Household, u16)) {
    let internet = Internet::new();
    let _server = internet.serve("");
    let homes = [Network::Ordinary, Network::Ordinary, network].map(|it| internet.household(it));
    let flags = format!("--server {HUB}:3536");
    let host = host(&homes[0].computer, "human,remote,remote,hard", &flags);
    let [other, victim] = [1, 2].map(|home| join(&homes[home].computer, &host, ""));
    assert_play_by(via, [&host, &victim]);

    let times = std::env::var("TIMES").map_or(1, |times| times.parse().unwrap());
    for time in 0..times {
        let (struck_at, drops) = (newest_tick(&host), host.events("dropped").len());
        fault(&homes[2], time);
        host.wait_for_tick(struck_at + if time + 1 < times { 22 * 120 } else { 360 });
        let is_back = || host.events("dropped").len() == host.events("rejoined").len();
        host.wait_until("the seat's return", || is_back().then_some(()));
        assert_play_by(via, [&host, &victim]);
        let spells = host
            .events("dropped")
            .into_iter()
            .zip(host.events("rejoined"));
        let lost: u64 = (spells.skip(drops))
            .map(|(from, to)| tick(&to) - tick(&from))
            .sum();
        println!("{network:?}: the seat was lost for {lost} ticks");
    }
    assert_play_on_together(&[&host, &other, &victim]);
    for untruth in ["left", "is the host now", "are the host now"] {
        assert!(!victim.output().contains(untruth), "{}", victim.output());
    }
}

#[test]
fn a_guest_whose_firewall_forgets_its_connection_to_the_relay_comes_back() {
    strike(Network::NoUdp, "server", |home, time| {
        let open = home.computer.run("ss -Htn state established dport = :3536");
        let own_end = open.split_whitespace().nth(2).unwrap();
        let port = own_end.rsplit(':').next().unwrap();
        home.routers[0].run(&format!(
            "nft 'table ip forgotten{time} {{ chain passing {{ type filter hook forward priority 0;
                tcp sport {port} drop; tcp dport {port} drop; }}; }}'"
        ));
    });
}

#[test]
fn a_guest_whose_router_rebinds_its_ports_comes_back_to_a_direct_path() {
    strike(Network::Ordinary, "direct", |home, time| {
        let router = &home.routers[0];
        let outer = router.run("ip -4 -brief address show eth0");
        let (address, port) = (
            outer.split_whitespace().nth(2).unwrap(),
            20_000 + 1000 * time,
        );
        // Taking the address away makes the router forget what it has translated.
        let rule = format!(
            "meta l4proto {{ tcp, udp }} masquerade to :{port}-{}",
            port + 999
        );
        router.run(&format!(
            "nft 'flush chain inet router leaving; add rule inet router leaving oifname eth0 {rule}'
             ip address delete {address} dev eth0; ip address add {address} dev eth0
             ip route replace default dev eth0"
        ));
    });
}

#[test]
fn a_full_server_tells_the_host_that_it_turns_away_and_its_operator() {
    let machine = Machine::new();
    let server = Peer::start(&machine, "serve --json --max-rooms 1");
    server.wait_for("serving");
    let first = host(&machine, TWO_PEOPLE, "--server 10.77.0.1:3536");
    first.wait_for("invite");
    let mut second = host(&machine, TWO_PEOPLE, "--server 10.77.0.1:3536");
    second.expect_exit(1);
    second.wait_for_text("the server is full");
    let report = server.wait_for("full");
    assert_eq!(
        (&report["rooms"], &report["turned_away"]),
        (&1.into(), &1.into())
    );
    server.wait_for("open");
    assert_play_on_together(&[&first, &join(&machine, &first, "")]);
}
