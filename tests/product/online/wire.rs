//! Direct links with trouble on the wire beneath them. The host's relay is off.

use super::*;

/// Two players on machines of their own, both of which drop what matches these nftables words.
fn play_without(dropped: &str) -> ([Machine; 2], [Peer; 2]) {
    let ann = Machine::new();
    let bob = ann.attach("10.77.0.2");
    for machine in [&ann, &bob] {
        machine.run(&format!(
            "nft 'table inet wire {{ chain in {{ type filter hook input priority 0;
                meta l4proto udp {dropped} counter drop; }}; }}'"
        ));
    }
    let host = host(&ann, TWO_PEOPLE, "--no-relay");
    let guest = join(&bob, &host, "");
    assert_play_by("direct", [&host, &guest]);
    assert!(!bob.run("nft list ruleset").contains("packets 0 "));
    ([ann, bob], [host, guest])
}

#[test]
fn native_peers_play_by_webrtc_alone() {
    play_without("@th,64,8 >= 0xc0");
}

#[test]
fn the_udp_path_alone_carries_play_and_follows_a_guest_to_a_new_address() {
    let ([_ann, bob], [host, guest]) = play_without("@th,64,8 < 0xc0");
    bob.run("ip address flush dev eth0; ip address add 10.77.0.3/24 dev eth0");
    assert_play_on_together(&[&host, &guest]);
    assert!(host.events("dropped").is_empty());
}
