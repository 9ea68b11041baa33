//! A network from which only an HTTP proxy leads out.

use super::*;
use crate::support::internet::{HUB, HUB_NAME, Internet, Network};

const PROXY: &str = "192.168.2.1:8888";
const PASSWORD: &str = "opensesame";

#[test]
fn a_guest_plays_through_the_proxy_of_its_environment_and_on_its_lan_without() {
    let internet = Internet::new();
    let _server = internet.serve("");
    let office = internet.household(Network::Ordinary);
    let gate = &office.routers[0];
    gate.run("echo 0 >/proc/sys/net/ipv4/ip_forward");
    let script = format!(
        "printf 'Port 8888\\nBasicAuth ann {PASSWORD}\\nLogLevel Connect\\n' >conf; exec tinyproxy -d -c conf"
    );
    let _proxy = Peer::listening(gate, 8888, gate.command("sh").args(["-c", &script]));
    let inside = |name: &str, password: &str, arguments: &str| {
        let proxy = format!("http://ann:{password}@{PROXY}");
        start_with(&office.computer, &[(name, &proxy)], arguments)
    };

    let far = host(
        &internet.hub,
        TWO_PEOPLE,
        &format!("--server {HUB_NAME}:3536"),
    );
    let guest = inside("HTTPS_PROXY", PASSWORD, &join_command(&far.invite(), ""));
    let mut refused = inside("http_proxy", "wrongword", &join_command(&far.invite(), ""));
    let doctor = inside(
        "ALL_PROXY",
        PASSWORD,
        &format!("doctor --server {HUB}:3536"),
    );
    assert_play_by("server", [&far, &guest]);
    refused.expect_exit(1);
    refused.wait_for_text(&format!("the proxy {PROXY}: it answered HTTP 40"));
    doctor.wait_for_text(&format!("reached through {PROXY}"));
    doctor.wait_for_text("answers and relays play");
    for (peer, password) in [(&guest, PASSWORD), (&refused, "wrongword")] {
        let log = std::fs::read_to_string(peer.home().join("logs/bulwark.log")).unwrap();
        assert!(!(log + &peer.output()).contains(password));
    }
    assert!(!doctor.output().contains(PASSWORD));
    drop((far, guest));

    // The proxy would turn these two away.
    let near = inside(
        "ALL_PROXY",
        "wrongword",
        &format!("host --seats {TWO_PEOPLE} {PLAYING}"),
    );
    inside("ALL_PROXY", "wrongword", &join_command(&near.invite(), "")).wait_for("start");
}
