//! Matches with no server at all.

use bulwark_transport::nostr::WELL_KNOWN_RELAYS;

use super::*;
use crate::support::internet::{HUB, Internet, Network, nostr_relay};

#[test]
fn two_homes_meet_through_either_relay_beside_a_dead_one() {
    let internet = Internet::new();
    let _stun = internet.coturn();
    for (implementation, port) in [("python", 7001), ("rust", 7002)] {
        let _relay = nostr_relay(&internet.hub, implementation, port, &[]);
        let [near, far] = [Network::Ordinary; 2].map(|network| internet.household(network));
        let flags = format!("--nostr ws://{HUB}:9 --nostr ws://{HUB}:{port} --ice stun:{HUB}:3478");
        let host = host(&near.computer, TWO_PEOPLE, &flags);
        let guest = join(&far.computer, &host, "");
        assert_play_by("direct", [&host, &guest]);

        host.signal("KILL");
        assert_all_see("dropped", &0.into(), &[&guest]);
        let back = host.start_again(&near.computer, &join_command(&host.invite(), ""));
        assert_eq!(seat(&back), 0);
        assert_play_by("direct", [&back, &guest]);
    }
}

#[test]
fn internet_uses_the_relays_and_the_page_of_the_settings_and_a_third_player_joins_up_two_strict_homes()
 {
    let internet = Internet::new();
    let _servers = [
        internet.coturn(),
        nostr_relay(&internet.hub, "rust", 7002, &[]),
    ];
    let homes = [Network::Open, Network::Strict, Network::Strict]
        .map(|network| internet.household(network));
    let mut first_run = Peer::start(&homes[0].computer, "--version");
    first_run.expect_exit(0);
    let settings = format!("nostr_relays = [\"ws://{HUB}:7002\"]\npage = \"http://{HUB}/play/\"");
    std::fs::write(first_run.home().join("settings.toml"), settings).unwrap();
    // Its own server is out of the guests' reach, which leaves Nostr alone.
    let flags = format!("--internet --ice stun:{HUB}:3478 --listen 127.0.0.1:0 --no-relay");
    let command = format!("host --seats human,remote,remote,easy --wins 99 {PLAYING} {flags}");
    let host = first_run.start_again(&homes[0].computer, &command);
    let link = host.wait_for("invite")["link"].as_str().unwrap().to_owned();
    assert!(
        link.starts_with(&format!("http://{HUB}/play/#join=")) && link.contains("7002"),
        "{link}"
    );
    let [first, second] =
        [1, 2].map(|home| Peer::start(&homes[home].computer, &join_command(&link, "")));
    assert_play_by("direct", [&host, &first]);
    assert_play_by("player", [&first, &second]);
}

#[test]
fn the_invite_names_the_quarter_of_the_pool_that_works_and_three_guests_come_at_once() {
    let names = WELL_KNOWN_RELAYS.map(|url| url.trim_start_matches("wss://"));
    let internet = Internet::with_hub_names(&names.join(" "));
    let (pool, _stun) = (internet.nostr_pool(), internet.coturn());
    let certificate = pool.home().join("pool.pem");
    let trust = [("SSL_CERT_FILE", certificate.to_str().unwrap())];
    let [near, far] = [Network::Ordinary; 2].map(|network| internet.household(network));
    let flags = format!("--internet --ice stun:{HUB}:3478");
    let doctor = start_with(&near.computer, &trust, &format!("doctor --json {flags}"));
    let command = format!("host --seats human,remote,remote,remote --wins 99 {PLAYING} {flags}");
    let host = start_with(&near.computer, &trust, &command);
    let invite = host.wait_until("relays in an invite", || {
        let invite = host.events("invite").pop()?["invite"].as_str()?.to_owned();
        invite.contains("/or/nostr+").then_some(invite)
    });
    let guests = [(); 3].map(|()| start_with(&far.computer, &trust, &join_command(&invite, "")));
    assert_play_on_together(&[&host, &guests[0], &guests[1], &guests[2]]);

    let found: Value =
        doctor.wait_until("a result", || serde_json::from_str(&doctor.output()).ok());
    for (index, name) in names.iter().enumerate() {
        let relay = &found["nostr"][index];
        assert!(relay["ok"] == true || index % 4 != 3, "{relay}");
        // A slow relay may be too slow for one of the two.
        let is_slow = index % 5 == 2;
        assert!(
            relay["ok"] == true || is_slow || !invite.contains(name),
            "{invite}"
        );
    }
    assert!(
        found["nostr"][4]["error"]
            .as_str()
            .unwrap()
            .contains("HTTP 403 Forbidden")
    );
}

#[test]
fn a_wrong_clock_is_named_to_the_host_the_guest_and_the_doctor() {
    let lan = Machine::new();
    let _relay = nostr_relay(&lan, "python", 7001, &["3600"]);
    let host = host(
        &lan,
        TWO_PEOPLE,
        "--nostr ws://10.77.0.1:7001 --listen 127.0.0.1:0",
    );
    host.wait_for_text("clock is wrong");
    let neighbour = lan.attach("10.77.0.2");
    let mut guest = join(&neighbour, &host, "");
    guest.expect_exit(1);
    guest.wait_for_text("clock is wrong");
    Peer::start(&lan, "doctor --nostr ws://10.77.0.1:7001")
        .wait_for_text("Next: Set this machine's date");
}
