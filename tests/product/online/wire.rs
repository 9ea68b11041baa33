//! Links on networks that are not an ordinary home's. The host's relay is off, so each is direct.

use super::*;

fn direct_host(machine: &Machine) -> Peer {
    host(machine, "human,remote,hard,easy", "")
}

/// Joins by the address given, whichever the invite names first.
fn join_at(machine: &Machine, address: &str, host: &Peer) -> Peer {
    let invite = host.invite();
    let code = invite.rsplit('/').next().unwrap();
    Peer::start(
        machine,
        &join_command(&format!("{address}:3536/{code}"), ""),
    )
}

#[test]
fn two_laptops_on_a_switch_with_no_gateway_play() {
    let ann = Machine::new();
    let bob = ann.attach("169.254.7.2");
    ann.run("ip address flush dev switch; ip route flush default; ip address add 169.254.7.1/16 dev switch");
    bob.run("ip route delete default");
    let host = direct_host(&ann);
    assert_play_on_together(&[&host, &join(&bob, &host, "")]);
}

#[test]
fn a_host_whose_default_route_is_a_vpn_links_with_a_friend_on_the_lan() {
    let ann = Machine::new();
    let bob = ann.attach("10.77.0.2");
    ann.run(
        "ip link add tun0 up type veth peer name tunnel; ip link set tunnel up
         ip address add 10.8.0.2/24 dev tun0; ip route replace default dev tun0",
    );
    bob.run("ip route replace default via 10.77.0.254");
    let host = direct_host(&ann);
    assert_play_on_together(&[&host, &join_at(&bob, Machine::ADDRESS, &host)]);
}

#[test]
fn a_guest_whose_address_changes_plays_on_without_being_dropped() {
    let ann = Machine::new();
    let bob = ann.attach("10.77.0.2");
    let host = direct_host(&ann);
    let guest = join(&bob, &host, "");
    guest.wait_for_tick(120);
    bob.run("ip address flush dev eth0; ip address add 10.77.0.3/24 dev eth0");
    assert_play_on_together(&[&host, &guest]);
    assert!(host.events("dropped").is_empty());
}
