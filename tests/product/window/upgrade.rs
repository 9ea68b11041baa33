//! The data folders of a host and a guest, as an earlier release left them when both were killed after a match.

use std::process::Command;
use std::time::SystemTime;

use serde_json::Value;

use super::lobby::open_on;
use super::{replays, slow_home};
use crate::support::network::Machine;
use crate::support::{Home, fixture, succeeded};

const REPORT: &str = "reports/desync-1798697246-ca8652ec.json";

fn stored_home(name: &str) -> Home {
    let home = slow_home("");
    let mut copy = Command::new("cp");
    copy.arg("-R").arg(fixture("homes-v1").join(name).join("."));
    succeeded(&copy.arg(home.path("")).output().unwrap());
    // The title offers a room for some hours only.
    let mut room: Value = serde_json::from_str(&home.read("last-room.json")).unwrap();
    room["saved_at"] = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs().into();
    home.write("last-room.json", room.to_string());
    home
}

#[test]
fn an_evening_goes_on_with_its_room_its_rules_and_its_score() {
    let (machine, homes) = (Machine::new(), ["host", "guest"].map(stored_home));
    let log = homes[0].read("logs/bulwark.log");
    let host = open_on(&machine, &homes[0], "");
    host.click("Resume hosting");
    for text in ["wk0n-xagf-4wk8-a4gx", "Arena: Mill", "Ball speed: Fast"] {
        host.wait_for_text(text);
    }
    let guest = open_on(&machine, &homes[1], "");
    guest.click("Rejoin");
    guest.widget("Ready");
    // Unless the token still gives the key that the host stored, this is a second Lin, with no win.
    guest.wait_for("the score", |outline| {
        assert!(!outline.shows("Lin 2"));
        outline.shows("Wins tonight: Lin 1 · Ada 0").then_some(())
    });
    assert!(homes[0].read("logs/bulwark.log").starts_with(&log));
}

#[test]
fn the_replay_verifies_and_the_desync_report_holds_states_that_open() {
    let home = stored_home("host");
    let replayed = home.json(&format!("replay {} --verify", replays(&home)[0]));
    assert_eq!(replayed["checksum"], "a25a3494932dbf7d");

    let report: Value = serde_json::from_str(&home.read(REPORT)).unwrap();
    let [majority, minority] = ["majority", "minority"]
        .map(|side| serde_json::from_value::<bulwark_sim::State>(report[side].clone()).unwrap());
    assert_eq!(
        report["differences"],
        Value::from(majority.differences(&minority))
    );
}
