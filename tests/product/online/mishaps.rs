//! Crashes, sleep, desyncs and cut cables, none of which ends a match.

use std::time::Duration;

use super::*;

const THREE_PEOPLE: &str = "human,remote,remote,hard";

fn three_in_play(machines: [&Machine; 3], host_flags: &str) -> [Peer; 3] {
    let host = host(machines[0], THREE_PEOPLE, host_flags);
    let (first, second) = (join(machines[1], &host, ""), join(machines[2], &host, ""));
    let peers = [host, first, second];
    peers.iter().for_each(|peer| drop(peer.wait_for_tick(120)));
    peers
}

#[test]
fn a_killed_guest_is_replaced_and_only_its_token_gets_the_seat_back() {
    let machine = Machine::new();
    let [host, stays, killed] = three_in_play([&machine; 3], "");
    killed.signal("KILL");
    assert_all_see("dropped", &seat(&killed), &[&host, &stays]);
    assert_play_on_together(&[&host, &stays]);

    let mut stranger = join(&machine, &host, "");
    stranger.expect_exit(1);
    stranger.wait_for_text("the match is full");

    let back = killed.start_again(&machine, &join_command(&host.invite(), ""));
    assert_eq!(seat(&back), seat(&killed));
    assert_all_see("rejoined", &seat(&killed), &[&host, &stays]);
    assert_play_on_together(&[&host, &stays, &back]);
    assert_eq!(
        leave_with_true_replays(&machine, [host, stays, back]),
        [0; 3]
    );
}

#[test]
fn the_match_outlives_its_host_and_says_that_signalling_did_not() {
    let machine = Machine::new();
    let [host, first, mut second] = three_in_play([&machine; 3], "");
    host.signal("KILL");
    assert_all_see("dropped", &0.into(), &[&first, &second]);
    assert_play_on_together(&[&first, &second]);
    first.wait_for_text("The signalling server is gone, perhaps with the host");

    second.signal("INT");
    assert_ends_with_a_true_replay(&machine, &mut second);
    assert_all_see("dropped", &seat(&second), &[&first]);
    assert_play_on_together(&[&first]);

    let mut late = second.start_again(&machine, &join_command(&host.invite(), ""));
    late.expect_exit(1);
    late.wait_for_text("taking the signalling server along");
    assert_eq!(leave_with_true_replays(&machine, [first]), [0]);
}

#[test]
fn a_guest_that_sleeps_for_thirty_seconds_wakes_into_its_seat() {
    let machine = Machine::new();
    let [host, stays, sleeper] = three_in_play([&machine; 3], "");
    sleeper.signal("STOP");
    std::thread::sleep(Duration::from_secs(30));
    assert_all_see("dropped", &seat(&sleeper), &[&host, &stays]);
    sleeper.signal("CONT");
    assert_all_see("rejoined", &seat(&sleeper), &[&host, &stays, &sleeper]);
    assert_play_on_together(&[&host, &stays, &sleeper]);
    let restores = leave_with_true_replays(&machine, [host, stays, sleeper]);
    assert!(matches!(restores, [0, 0, _]), "{restores:?}");
}

#[test]
fn a_host_that_freezes_is_told_why_it_watches_and_gets_its_seat_back() {
    let machine = Machine::new();
    let [host, first, second] = three_in_play([&machine; 3], "");
    host.signal("STOP");
    assert_all_see("dropped", &0.into(), &[&first, &second]);
    host.signal("CONT");
    first.wait_for_text("Host has a poor connection");
    host.wait_for_text("You watch until it is steady");
    assert_all_see("rejoined", &0.into(), &[&first, &second, &host]);
    assert_play_on_together(&[&host, &first, &second]);
    assert_eq!(
        leave_with_true_replays(&machine, [first, second, host])[..2],
        [0, 0]
    );
}

#[test]
fn a_desync_is_found_within_a_second_reported_and_repaired() {
    let machine = Machine::new();
    // The host is the one that is wrong, so the repair has to follow the majority.
    let peers = three_in_play([&machine; 3], "--inject-desync 400");
    for (index, peer) in peers.iter().enumerate() {
        let desync = peer.wait_for("desync");
        assert!((400..=520).contains(&tick(&desync)), "{desync}");
        let text = std::fs::read_to_string(desync["report"].as_str().unwrap()).unwrap();
        let report: Value = serde_json::from_str(&text).unwrap();
        assert_eq!(report["outvoted"], index == 0);
        assert!(
            report["differences"]
                .to_string()
                .contains("corner 0 statistics saves"),
            "{text}"
        );
        assert!(report["majority"].is_object() && report["majority"] != report["minority"]);
        assert!(!report["inputs"].as_array().unwrap().is_empty());
        assert_eq!(peer.wait_for("resynced"), peers[0].wait_for("resynced"));
    }
    assert_play_on_together(&peers.each_ref());
    assert!(peers.iter().all(|peer| peer.events("desync").len() == 1));
    // The host's replay has the fault and the repair.
    assert_eq!(leave_with_true_replays(&machine, peers), [2, 0, 0]);
}

/// Drops all that `machine` exchanges with the addresses in `others`.
fn cut(machine: &Machine, others: &str) {
    machine.run(&format!(
        "nft 'table ip cut {{
            chain in {{ type filter hook input priority 0; ip saddr {others} counter drop; }}
            chain out {{ type filter hook output priority 0; ip daddr {others} drop; }}
        }}'"
    ));
}

#[test]
fn two_peers_with_a_cut_link_are_relayed_through_the_third() {
    let lan = Machine::new();
    let (second, third) = (lan.attach("10.77.0.2"), lan.attach("10.77.0.3"));
    let peers = three_in_play([&lan, &second, &third], "");
    cut(&third, "10.77.0.2");
    // Well past the silence after which a player is dropped.
    peers[0].wait_for_tick(tick(peers[0].events("checksum").last().unwrap()) + 720);
    assert_play_on_together(&peers.each_ref());
    assert!(
        !third.run("nft list table ip cut").contains("packets 0 "),
        "nothing was cut"
    );
    assert!(peers.iter().all(|peer| peer.events("dropped").is_empty()));
    assert_eq!(leave_with_true_replays(&lan, peers), [0; 3]);
}

#[test]
fn both_sides_of_a_partition_play_on_and_the_smaller_rejoins() {
    let lan = Machine::new();
    let island = lan.attach("10.77.0.2");
    let [host, near, far] = three_in_play([&lan, &lan, &island], "");
    cut(&island, "10.77.0.1");
    assert_all_see("dropped", &seat(&far), &[&host, &near]);
    assert_all_see("dropped", &0.into(), &[&far]);
    assert_play_on_together(&[&far]);
    let before_healing = host.events("checksum");

    island.run("nft delete table ip cut");
    assert_all_see("rejoined", &seat(&far), &[&host, &near, &far]);
    assert_play_on_together(&[&host, &near, &far]);
    let after_healing = host.events("checksum");
    assert!(after_healing.starts_with(&before_healing) && after_healing.is_sorted_by_key(tick));
    assert_eq!(leave_with_true_replays(&lan, [host, near, far]), [0, 0, 1]);
}
