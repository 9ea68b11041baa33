//! What cannot work ends with its cause.

use super::*;
use crate::support::fixture;

#[track_caller]
fn assert_refused(machine: &Machine, command: &str, status: i32, cause: &str) {
    let mut peer = Peer::start(machine, &format!("{command} --json"));
    peer.expect_exit(status);
    assert!(
        peer.output().contains(cause),
        "{command}: {}",
        peer.output()
    );
}

#[test]
fn wrong_flags_invites_and_ports_are_named() {
    let machine = Machine::new();
    let host = host(&machine, "human,remote,easy,easy", "--listen 0.0.0.0:4000");
    assert!(host.invite().starts_with("10.77.0.1:4000/"));
    for (command, status, cause) in [
        (
            "host --headless --listen 0.0.0.0:4000",
            1,
            "port 4000 is in use",
        ),
        ("serve --listen 0.0.0.0:4000", 1, "port 4000 is in use"),
        (
            "host --headless --listen 10.77.0.9:4000",
            1,
            "cannot listen on 10.77.0.9",
        ),
        (
            "host --headless --server 10.77.0.1:4001",
            1,
            "cannot reach 10.77.0.1:4001",
        ),
        ("host --headless --web nowhere", 1, "cargo xtask web"),
        (
            "host --headless --record nowhere/match.replay",
            1,
            "cannot write",
        ),
        (
            "host --headless --seats human,remote,hardd,easy",
            2,
            "hardd",
        ),
        (
            "host --headless --ice turn:10.77.0.1",
            2,
            "a user and a password",
        ),
        (
            "host --headless --nostr ftp://10.77.0.1",
            2,
            "no Nostr relay's address",
        ),
        (
            "host --headless --page ws://10.77.0.1",
            2,
            "not a web page's address",
        ),
        ("host --headless --loss 101", 2, "from 0 to 100"),
        ("host --headless --input-delay 200", 2, "--input-delay"),
        ("join nonsense --headless", 2, "not an invite"),
        (
            "join 10.77.0.1:4000/0000-0000-0000-0000 --headless",
            1,
            "nobody is in that room",
        ),
        (
            "watch 10.77.0.1:4001/0000-0000-0000-0000 --headless",
            1,
            "connection refused",
        ),
        (
            "join 10.77.0.9:4000/0000-0000-0000-0000 --headless",
            1,
            "cannot reach 10.77.0.9",
        ),
    ] {
        assert_refused(&machine, command, status, cause);
    }
}

#[test]
fn a_second_host_takes_another_port_and_a_sloppy_invite_finds_it() {
    let machine = Machine::new();
    let first = host(&machine, "human,remote,easy,easy", "");
    assert!(first.invite().starts_with("10.77.0.1:3536/"));
    let second = host(&machine, "human,remote,easy,easy", "");
    let sloppy = second.invite().to_uppercase().replace('-', " ");
    let guest = Peer::start(&machine, &join_command(&sloppy, ""));
    assert_play_on_together(&[&second, &guest]);
    assert!(first.events("start").is_empty());
}

#[test]
fn a_guest_is_not_left_waiting_for_a_host_that_has_gone() {
    let machine = Machine::new();
    let host = host(&machine, "human,remote,remote,easy", "");
    let mut guest = join(&machine, &host, "");
    host.wait_for_text("Guest joined");
    host.signal("INT");
    guest.expect_exit(1);
    guest.wait_for_text("the host left before the match began");
}

#[test]
fn a_machine_on_no_network_is_told_so() {
    let machine = Machine::new();
    machine.run("ip address flush dev switch");
    assert_refused(&machine, "host --headless", 1, "on no network");
}

#[test]
fn a_stored_token_is_used_and_a_damaged_one_is_named_and_kept() {
    let machine = Machine::new();
    let mut first = Peer::start(&machine, "--version");
    first.expect_exit(0);
    let file = first.home().join("seat-token.json");
    let sound = std::fs::read_to_string(fixture("seat-token-v1.json")).unwrap();
    for (text, is_damaged) in [(&sound[..], false), (&sound[..40], true)] {
        std::fs::write(&file, text).unwrap();
        let command = "host --headless --seats human,easy,easy,easy --ticks 5";
        let mut host = first.start_again(&machine, command);
        host.expect_exit(0);
        assert_eq!(
            host.output().contains("seat-token.json"),
            is_damaged,
            "{}",
            host.output()
        );
        assert_eq!(std::fs::read_to_string(&file).unwrap(), text);
    }
}
