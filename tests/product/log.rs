//! The log that a player attaches to a bug report.

use std::fs;

use serde_json::Value;

use crate::support::network::Machine;
use crate::support::peer::Peer;

const LOG: &str = "logs/bulwark.log";
const PLAYING: &str = "--headless --json --autopilot hard --ticks 240";

fn read(peer: &Peer, name: &str) -> String {
    fs::read_to_string(peer.home().join(name)).unwrap()
}

#[test]
fn it_tells_of_a_match_and_holds_no_secret() {
    let machine = Machine::new();
    let ice = "--ice turn:ann:hunter2pass@127.0.0.1:3478";
    let mut host = Peer::start(
        &machine,
        &format!("host --seats human,remote,easy,easy {ice} {PLAYING}"),
    );
    let invite = host.invite();
    let mut guest = Peer::start(&machine, &format!("join {invite} {PLAYING}"));
    // A refused command must not be quoted either.
    guest
        .start_again(&machine, &format!("join {invite}-x {ice} {PLAYING}"))
        .expect_exit(2);
    let code = invite.rsplit('#').next().unwrap();
    for peer in [&mut host, &mut guest] {
        peer.expect_exit(0);
        let (log, end) = (read(peer, LOG), peer.wait_for("end"));
        assert!(
            log.contains("match began") && log.contains(end["checksum"].as_str().unwrap()),
            "{log}"
        );
        let token: Value = serde_json::from_str(&read(peer, "seat-token.json")).unwrap();
        for secret in [
            code,
            &code.replace('-', ""),
            "hunter2pass",
            token["token"].as_str().unwrap(),
        ] {
            assert!(!log.contains(secret), "{secret} is in:\n{log}");
        }
    }
}

#[test]
fn a_full_log_loses_its_oldest_lines() {
    let machine = Machine::new();
    let command = format!("host --seats human,easy,easy,easy {PLAYING}");
    let mut first = Peer::start(&machine, &command);
    first.expect_exit(0);
    let full: String = (0..16 << 10)
        .map(|line| format!("old line {line:06}\n"))
        .collect();
    fs::write(first.home().join(LOG), &full).unwrap();
    first.start_again(&machine, &command).expect_exit(0);
    let log = read(&first, LOG);
    assert!(log.len() < full.len() * 2 / 3 && log.starts_with("old line "));
    assert!(log.contains("old line 016383\n") && log.contains("match ended"));
}
