//! The manual's table of routes. It is slow and needs the web client, so `tests/bench routes` runs it.

use std::time::{Duration, Instant};

use super::*;
use crate::support::internet::{HUB_NAME, Internet, Network, nostr_relay};

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
const NETWORKS: [(Network, &str); 6] = [
    (Network::Open, "Open"),
    (Network::Ordinary, "Ordinary router"),
    (Network::TwoRouters, "Two routers in a row"),
    (Network::Strict, "Strict router"),
    (Network::Ipv6Only, "IPv6 only"),
    (Network::NoUdp, "No UDP"),
];
/// A pair that has no direct link after this much play is taken to have none.
const SETTLING_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
enum Client {
    Native,
    Browser,
}

/// The route from the first guest to each of the others, in a match with a host on an open network.
fn routes(open: &Machine, flags: &str, guests: &[(&Machine, Client)]) -> Vec<String> {
    let seats = ["human,remote,remote,easy", "human,remote,remote,remote"][guests.len() - 2];
    let host = host(open, seats, flags);
    let link = host.wait_for("invite")["link"].as_str().unwrap().to_owned();
    let enter = |&(machine, client): &(&Machine, Client)| match client {
        Client::Native => join(machine, &host, ""),
        Client::Browser => {
            let script = format!("{PROJECT}/tests/browser/support/guest.js");
            Peer::spawn(
                machine
                    .command("node")
                    .args([script, format!("{link}&autopilot=medium")]),
            )
        }
    };
    let guests: Vec<Peer> = guests.iter().map(enter).collect();
    let has_started = host.wait_until("a start or a refusal", || {
        let is_refused = guests
            .iter()
            .any(|guest| guest.output().contains("no path"));
        host.events("start")
            .first()
            .map(|_| true)
            .or(is_refused.then_some(false))
    });
    if !has_started {
        return vec!["none".to_owned(); guests.len() - 1];
    }
    assert_play_on_together(&guests.iter().collect::<Vec<_>>());
    let began = Instant::now();
    host.wait_until("the routes", || {
        let routes = guests[1..].iter().map(|other| route(&guests[0], other));
        let routes: Vec<String> = routes.collect::<Option<_>>()?;
        (routes.iter().all(|via| via == "direct") || began.elapsed() > SETTLING_TIME)
            .then_some(routes)
    })
}

/// With no second network, both players are behind the first one's router.
fn row(first: Network, second: Option<Network>) -> String {
    let internet = Internet::new();
    let _servers = [
        internet.serve(&format!("--web {PROJECT}/target/web")),
        internet.coturn(),
        nostr_relay(&internet.hub, "rust", 7002, &[]),
    ];
    let (open, near) = (internet.household(Network::Open), internet.household(first));
    let (far_home, neighbour);
    let far = match second {
        Some(network) => {
            far_home = internet.household(network);
            &far_home.computer
        }
        None => {
            neighbour = near.add_computer(3);
            &neighbour
        }
    };
    let by_server = format!("--server {HUB_NAME}:3536");
    let by_nostr = format!(
        "--nostr ws://{HUB_NAME}:7002 --ice stun:{HUB_NAME}:3478 --page http://{HUB_NAME}:3536/ --listen 127.0.0.1:0"
    );
    let natives = [(&near.computer, Client::Native), (far, Client::Native)];
    let mixed = [
        (&near.computer, Client::Browser),
        (far, Client::Native),
        (far, Client::Browser),
    ];
    let cells = [by_server, by_nostr].map(|flags| {
        let mut found = routes(&open.computer, &flags, &natives);
        found.extend(routes(&open.computer, &flags, &mixed));
        found.join(" | ")
    });
    cells.join(" | ")
}

#[test]
#[ignore = "slow, and needs the web client: tests/bench routes"]
fn the_manual_has_the_route_of_every_pair() {
    let manual = std::fs::read_to_string(format!("{PROJECT}/docs/online.md")).unwrap();
    let mut pairs = vec![("One router, shared".to_owned(), Network::Ordinary, None)];
    for (index, &(first, first_name)) in NETWORKS.iter().enumerate() {
        for &(second, second_name) in &NETWORKS[index..] {
            pairs.push((format!("{first_name}; {second_name}"), first, Some(second)));
        }
    }
    let only = std::env::var("ROWS").unwrap_or_default();
    pairs.retain(|(name, ..)| name.contains(&only));
    assert!(!pairs.is_empty(), "no row has {only:?} in its name");
    let mut missing = 0;
    for (name, first, second) in pairs {
        let line = format!("| {name} | {} |", row(first, second));
        println!("{line}");
        missing += usize::from(!manual.lines().any(|stated| stated == line));
    }
    assert_eq!(missing, 0, "rows differ from docs/online.md");
}
