//! Matches in which nothing goes wrong but the link.

use std::collections::BTreeSet;

use super::*;

/// The lines of one `kind` in a peer's trace.
fn traced(peer: &Peer, kind: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(peer.home().join("trace.jsonl")).unwrap();
    let lines = text.lines().map(|line| serde_json::from_str(line).unwrap());
    lines
        .filter(|line: &Value| line[kind].is_u64() && line["balls"][0].is_array())
        .collect()
}

#[test]
fn four_processes_roll_back_and_end_on_one_checksum() {
    let machine = Machine::new();
    let flags = "--ticks 1000 --lag 60 --loss 5 --trace trace.jsonl";
    let host = host(
        &machine,
        "human,remote,remote,remote",
        &format!("{flags} --input-delay 2"),
    );
    let [first, second, third] = [(); 3].map(|()| join(&machine, &host, flags));
    let mut peers = [host, first, second, third];

    let ends = peers
        .each_mut()
        .map(|peer| assert_ends_with_a_true_replay(&machine, peer));
    for (peer, end) in peers.iter().zip(&ends) {
        assert_eq!((tick(end), &end["checksum"]), (1000, &ends[0]["checksum"]));
        assert!(end["rollbacks"].as_u64() > Some(0), "{end}");
        assert_eq!(
            (&end["input_delay"], &end["restores"]),
            (&2.into(), &0.into())
        );
        assert!(end["stalled_ms"].as_u64().unwrap() >= end["longest_stall_ms"].as_u64().unwrap());
        assert!(
            end["corrections"].is_u64() && end["retracted_hits"].is_u64(),
            "{end}"
        );
        assert_eq!(traced(peer, "confirmed").len(), 1000);
        assert_eq!(traced(peer, "confirmed"), traced(&peers[0], "confirmed"));
        assert!(traced(peer, "frame").len() > 900);
        assert_eq!(peer.wait_for("start")["seed"], 7);
        assert_eq!(peer.events("checksum").len(), 8);
        assert_eq!(peer.events("checksum"), peers[0].events("checksum"));
        assert!(peer.events("desync").is_empty() && peer.events("dropped").is_empty());
    }
    let seats: BTreeSet<_> = peers
        .iter()
        .map(|peer| seat(peer).as_u64().unwrap())
        .collect();
    assert_eq!(seats, BTreeSet::from([0, 1, 2, 3]));
}

#[test]
fn a_whole_match_ends_with_one_winner_and_a_rematch_follows() {
    let machine = Machine::new();
    // Shields that stand still make for short rounds.
    let flags = "--headless --json --clock-speed 4 --matches 2";
    let options = "--seats human,remote,hard,empty --seed 7 --ball-speed fast";
    let mut host = Peer::start(
        &machine,
        &format!("host {options} {flags} --record match.replay"),
    );
    let guest = Peer::start(&machine, &format!("join {} {flags}", host.invite()));
    let rematch = guest.wait_until("a rematch", || guest.events("start").get(1).cloned());
    assert_eq!((&rematch["seed"], tick(&rematch)), (&8.into(), 0));

    host.signal("INT");
    let end = assert_ends_with_a_true_replay(&machine, &mut host);
    assert!(end["winner"].is_u64() && end["restores"] == 0, "{end}");
    for field in ["tick", "checksum", "winner"] {
        assert_eq!(guest.wait_for("end")[field], end[field]);
    }
}

#[test]
fn two_people_share_each_machine() {
    let machine = Machine::new();
    let host = host(&machine, "human,remote,human,remote", "");
    let guest = join(&machine, &host, "--name Ann --name Bo");
    assert_eq!(host.wait_for("start")["seats"], serde_json::json!([0, 2]));
    assert_eq!(guest.wait_for("start")["seats"], serde_json::json!([1, 3]));
    assert_play_on_together(&[&host, &guest]);
    host.wait_for_text("Ann, Bo joined");
}

#[test]
fn eight_watch_from_mid_match_and_a_frozen_one_stalls_nobody() {
    let machine = Machine::new();
    let host = host(&machine, "human,remote,hard,easy", "");
    let guest = join(&machine, &host, "");
    host.wait_for_tick(240);
    let command = format!(
        "watch {} --headless --json --record match.replay",
        host.invite()
    );
    let spectators = [(); 8].map(|()| Peer::start(&machine, &command));
    for spectator in &spectators {
        let start = spectator.wait_for("start");
        assert!(start["seat"].is_null() && tick(&start) >= 240, "{start}");
    }
    assert_play_on_together(
        &[&host, &guest]
            .into_iter()
            .chain(&spectators)
            .collect::<Vec<_>>(),
    );

    let [frozen, awake @ ..] = spectators;
    frozen.signal("STOP");
    assert_play_on_together(&[&host, &guest, &awake[0]]);
    frozen.signal("CONT");
    assert_play_on_together(&[&host, &frozen]);
    assert!(host.events("dropped").is_empty());
    assert_eq!(leave_with_true_replays(&machine, awake), [0; 7]);
}

#[test]
fn a_match_with_tron_stays_in_sync_on_a_bad_link() {
    let machine = Machine::new();
    let flags = "--lag 100 --loss 5 --ticks 1800";
    let mut host = host(
        &machine,
        "human,tron,remote,tron",
        &format!("{flags} --memory tron.json"),
    );
    let mut guest = join(&machine, &host, flags);
    let ends = [&mut host, &mut guest].map(|peer| assert_ends_with_a_true_replay(&machine, peer));
    assert_eq!(
        (tick(&ends[0]), &ends[0]["checksum"]),
        (1800, &ends[1]["checksum"])
    );
    assert!(host.events("desync").is_empty() && guest.events("desync").is_empty());
    assert!(ends.iter().all(|end| end["restores"] == 0));
    assert!(ends[1]["rollbacks"].as_u64() > Some(0));
}
