//! A host's own server, opened to the internet by its router. No Nostr relay answers here.

use std::time::Duration;

use super::*;
use crate::support::internet::{HUB, Household, Internet, Network};

fn internet_host(home: &Household) -> Peer {
    internet_host_with(home, "")
}

fn internet_host_with(home: &Household, more: &str) -> Peer {
    let flags = format!("--internet --nostr ws://{HUB}:9 --ice stun:{HUB}:3478 {more}");
    host(&home.computer, TWO_PEOPLE, &flags)
}

#[test]
fn upnp_opens_the_hosts_port_and_stun_gets_through_both_nats() {
    let internet = Internet::new();
    let homes = [Network::Ordinary; 2].map(|network| internet.household(network));
    let _stun = internet.coturn();

    let unreachable = internet_host(&homes[0]);
    assert!(unreachable.invite().starts_with("192.168.2.2:3536/"));
    unreachable.wait_for_text("cannot reach you: no router answered UPnP");
    drop(unreachable);

    let gateway = homes[0].start_upnp("");
    let is_open = || {
        homes[0].routers[0]
            .run("nft list chain inet router upnp_in")
            .contains("3536")
    };
    let web = tempfile::TempDir::new().unwrap();
    std::fs::write(web.path().join("index.html"), "the game").unwrap();
    let mut host = internet_host_with(&homes[0], &format!("--web {}", web.path().display()));
    let invite = public_invite(&host);
    assert!(is_open());
    // This router, like many, does not turn its public address back inwards.
    let (told, phone) = (
        host.events("invite").pop().unwrap(),
        homes[0].add_computer(3),
    );
    for (machine, field) in [
        (&phone, "lan_link"),
        (&homes[1].computer, "link"),
        (&homes[1].computer, "invite"),
    ] {
        let address = told[field].as_str().unwrap();
        assert_eq!(machine.run(&format!("curl -sL '{address}'")), "the game");
    }
    let guest = Peer::start(&homes[1].computer, &join_command(&invite, ""));
    assert_play_by("direct", [&host, &guest]);
    host.signal("INT");
    host.expect_exit(0);
    gateway.wait_until("the port closed", || (!is_open()).then_some(()));
}

fn public_invite(host: &Peer) -> String {
    host.wait_until("the router's address in an invite", || {
        let invite = host.events("invite").pop()?["invite"].as_str()?.to_owned();
        invite.starts_with("11.0.0.2:").then_some(invite)
    })
}

#[test]
fn a_slow_router_behind_a_vpn_still_opens_the_port() {
    let internet = Internet::new();
    let home = internet.household(Network::Ordinary);
    home.computer.add_vpn("198.18.0.1");
    let gateway = home.start_upnp("");
    gateway.signal("STOP");
    let host = internet_host(&home);
    assert!(host.invite().starts_with("192.168.2.2:3536/"));
    std::thread::sleep(Duration::from_secs(1));
    gateway.signal("CONT");
    public_invite(&host);
    host.wait_for_text("The invite is now 11.0.0.2:3536/");
}

#[test]
fn a_router_behind_another_is_named_as_the_cause() {
    let internet = Internet::new();
    let home = internet.household(Network::TwoRouters);
    // miniupnpd reports an empty address in place of a private one.
    let _gateway = home.start_upnp("");
    internet_host(&home).wait_for_text("behind another router");
}

#[test]
fn a_taken_port_on_a_router_with_only_permanent_leases_gives_way_to_another() {
    let internet = Internet::new();
    let home = internet.household(Network::Ordinary);
    let script = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/product/support/old_router.py"
    );
    let router = &home.routers[0];
    let _gateway = Peer::listening(
        router,
        1900,
        router
            .command("python3")
            .args([script, "192.168.2.1", "11.0.0.2"]),
    );
    assert!(!public_invite(&internet_host(&home)).starts_with("11.0.0.2:3536/"));
}
