//! Latecomers: dropping in, queueing and rotation.

use serde_json::json;

use super::*;
use crate::support::fixture;

#[test]
fn a_latecomer_takes_a_warlords_corner_and_one_who_queues_gets_it_next() {
    let machine = Machine::new();
    let host = host(&machine, "human,empty,hard,empty", "--drop-in");
    host.wait_for_tick(120);
    let mut late = join(&machine, &host, "--name Ada");
    assert_eq!(seat(&late), 2);
    assert_all_see("rejoined", &json!(2), &[&host, &late]);
    host.wait_for_text("Ada takes over a corner");

    let mut refused = join(&machine, &host, "");
    let waiting = join(&machine, &host, "--name Ada --queue");
    refused.expect_exit(1);
    refused.wait_for_text("the match is full");
    assert!(seat(&waiting).is_null());
    assert_eq!(waiting.wait_for("queue")["place"], 1);

    late.signal("INT");
    assert_ends_with_a_true_replay(&machine, &mut late);
    let start = waiting.wait_until("a seat", || waiting.events("start").get(1).cloned());
    assert_eq!(start["seat"], 2);
    host.wait_for_text("Ada 2 takes over a corner");
    assert_play_on_together(&[&host, &waiting]);
    assert_eq!(leave_with_true_replays(&machine, [host]), [0]);
}

#[test]
fn one_who_queues_stays_for_its_turn_and_all_end_with_one_score() {
    let machine = Machine::new();
    let flags = "--headless --json --autopilot medium";
    let tuning = fixture("short-match.toml").display().to_string();
    let rules = format!("--seats human,empty,remote,empty --tuning {tuning} --rotation Take-Turns");
    let host = Peer::start(
        &machine,
        &format!("host {rules} {flags} --matches 2 --name Ada"),
    );
    let guest = |more| Peer::start(&machine, &format!("join {} {flags} {more}", host.invite()));
    let first = guest("--matches 2 --name Bo");
    first.wait_for("start");
    let mut peers = [guest("--queue --name Cy"), first, host];
    peers.iter_mut().for_each(|peer| peer.expect_exit(0));

    let last_seat = |peer: &Peer| peer.events("start").pop().unwrap()["seat"].take();
    assert_eq!(json!(peers.each_ref().map(last_seat)), json!([0, 2, null]));
    let scores = peers.map(|peer| peer.events("score").pop().unwrap()["score"].take());
    assert!(scores.iter().all(|score| *score == scores[0]), "{scores:?}");
    let total = |field| -> u64 {
        let rows = scores[0].as_array().unwrap().iter();
        rows.map(|row: &Value| row[field].as_u64().unwrap()).sum()
    };
    assert_eq!([total("wins"), total("played")], [2, 4]);
}

#[test]
fn one_who_queues_fails_with_the_reason_when_the_others_leave() {
    let machine = Machine::new();
    let host = host(&machine, "human,empty,hard,empty", "");
    let mut waiting = join(&machine, &host, "--queue");
    assert_eq!(waiting.wait_for("queue")["place"], 1);
    host.signal("INT");
    waiting.expect_exit(1);
    waiting.wait_for_text("the others left before you had a turn");
}
