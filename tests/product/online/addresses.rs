//! Hosts with unusual addresses, hosts whose address changes, and hosts that crash.

use super::*;

#[test]
fn a_host_on_a_vpn_is_joined_from_its_lan() {
    let lan = Machine::new();
    let friend = lan.attach("10.77.0.2");
    lan.add_vpn("10.8.0.2");
    let host = host(&lan, TWO_PEOPLE, "");
    let invite = host.invite();
    assert!(
        invite.starts_with("10.77.0.1:3536/") && invite.contains("10.8.0.2"),
        "{invite}"
    );
    assert_play_by("direct", [&host, &join(&friend, &host, "")]);
}

#[test]
fn two_laptops_on_a_switch_with_no_gateway_play_over_ipv4_or_ipv6_alone() {
    let first = Machine::new();
    let second = first.attach("10.77.0.2");
    let laptops = [(&first, "switch", "fd00::1"), (&second, "eth0", "fd00::2")];
    let play = |address: &str| {
        let host = host(&first, TWO_PEOPLE, "");
        assert!(host.invite().starts_with(address), "{}", host.invite());
        assert_play_by("direct", [&host, &join(&second, &host, "")]);
    };
    for (laptop, ..) in laptops {
        laptop.run("ip route delete default");
    }
    play("10.77.0.1:");
    for (laptop, interface, address) in laptops {
        laptop.run(&format!("ip -4 address flush dev {interface}"));
        laptop.add_ipv6(interface, address);
    }
    play("[fd00::1]:");
}

#[test]
fn a_host_that_crashed_gets_its_seat_back_with_the_invite_that_it_printed() {
    let lan = Machine::new();
    let friends = lan.attach("10.77.0.2");
    let host = host(&lan, "human,remote,remote,easy", "--listen 0.0.0.0:0");
    let (stays, crashes) = (join(&friends, &host, ""), join(&friends, &host, ""));
    assert_play_on_together(&[&host, &stays, &crashes]);
    host.signal("KILL");
    crashes.signal("KILL");
    assert_all_see("dropped", &0.into(), &[&stays]);

    let command = join_command(&host.invite(), "");
    let back = host.start_again(&lan, &command);
    assert_eq!(seat(&back), 0);
    // The invite works for others again, too.
    let also_back = crashes.start_again(&friends, &command);
    assert_eq!(seat(&also_back), seat(&crashes));
    assert_play_on_together(&[&stays, &back, &also_back]);
}

#[test]
fn a_host_whose_address_changes_stays_in_the_match_and_has_a_new_invite() {
    let lan = Machine::new();
    let laptop = lan.attach("10.77.0.2");
    let host = host(&laptop, TWO_PEOPLE, "");
    let guest = join(&lan, &host, "");
    assert_play_by("direct", [&host, &guest]);
    laptop.run(
        "ip address flush dev eth0; ip address add 10.77.0.3/24 dev eth0; ip route replace default dev eth0",
    );
    host.wait_for_text("The invite is now 10.77.0.3:3536/");
    // Well past the silence after which a player is dropped.
    host.wait_for_tick(tick(host.events("checksum").last().unwrap()) + 720);
    for peer in [&host, &guest] {
        let is_whole = || peer.events("dropped").len() <= peer.events("rejoined").len();
        peer.wait_until("both in the match", || is_whole().then_some(()));
    }
    assert_play_by("direct", [&host, &guest]);
}

#[test]
fn an_invite_is_found_in_what_a_chat_program_puts_around_it() {
    let machine = Machine::new();
    let host = host(&machine, "human,remote,remote,remote", "");
    let invite = host.invite();
    let pasted = [
        format!("<http://{invite}>"),
        format!("[20:15] Ann: come play `{invite}`!"),
        format!("\u{200e}“{invite}”."),
    ];
    let [first, second, third] = pasted.map(|text| Peer::start(&machine, &join_command(&text, "")));
    assert_play_on_together(&[&host, &first, &second, &third]);
}
