//! What each release played and stored, made by its own code. Never regenerate these files.

mod golden;

use bulwark_sim::{NO_INPUTS, Plan, Replay, Setup, State, TronMemory, Tuning};

fn fixture(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");
    std::fs::read_to_string(format!("{folder}/{name}")).unwrap()
}

fn check_golden(name: &str, matches: usize, siege: Option<Tuning>) {
    let results = fixture(name);
    assert_eq!(results.lines().count(), matches);
    let mut tron_memory = TronMemory::default();
    for (number, expected) in (0..).zip(results.lines()) {
        assert_eq!(golden::line(number, siege, &mut tron_memory), expected);
    }
}

#[test]
fn matches_of_rules_1_play_out_as_they_did() {
    check_golden("golden-v1.txt", 320, None);
}

/// The tuning is the stored one, since siege's default may change.
#[test]
fn matches_of_rules_2_play_out_as_they_did() {
    let saved = State::from_json(&fixture("state-v1-rules2.json")).unwrap();
    check_golden("golden-v2.txt", 140, Some(saved.setup().tuning));
}

/// Each line has its whole set-up, since the built-in arenas and variants may change too.
#[test]
fn matches_of_rules_3_play_out_as_they_did() {
    let lines = fixture("golden-v3.txt");
    assert_eq!(lines.lines().count(), 28);
    for line in lines.lines() {
        let (checksum, setup): (String, Setup) = serde_json::from_str(line).unwrap();
        let mut state = State::new(setup).unwrap();
        while state.winner().is_none() {
            state.step(&NO_INPUTS);
        }
        assert_eq!(
            state.checksum().to_string(),
            checksum,
            "seed {}",
            setup.seed
        );
    }
}

#[test]
fn a_state_and_a_replay_of_rules_3_end_alike() {
    let text = fixture("state-v1-rules3.json");
    let mut state = State::from_json(&text).unwrap();
    assert!(state.to_json().lines().eq(text.lines()));
    while state.winner().is_none() {
        state.step(&NO_INPUTS);
    }
    let replay = Replay::parse(&fixture("replay-v1-rules3.replay")).unwrap();
    assert!(replay.is_complete() && replay.last_state() == &state);
}

#[test]
fn an_arenas_file_and_its_share_code_open() {
    let plan = Plan::from_toml(&fixture("arena-v1.toml")).unwrap();
    assert_eq!(plan.to_toml(), fixture("arena-v1.toml").replace('\r', ""));
    assert_eq!(
        Plan::from_code(&fixture("arena-code-v1.txt")).unwrap(),
        plan
    );
}

#[test]
fn saved_states_are_written_back_unchanged_and_play_on() {
    for (name, first, last) in [
        ("state-v1.json", "2f6430bceba80c85", "4a060a765e42895e"),
        (
            "state-v1-rules2.json",
            "25d13fc7759193c2",
            "986eb7a7ce5dfa5f",
        ),
    ] {
        let text = fixture(name);
        let mut state = State::from_json(&text).unwrap();
        assert!(state.to_json().lines().eq(text.lines()));
        assert_eq!(state.checksum().to_string(), first);
        while state.winner().is_none() {
            state.step(&NO_INPUTS);
        }
        assert_eq!(state.checksum().to_string(), last);
    }
}

#[test]
fn replays_verify() {
    for (name, frames, restores, checksum) in [
        ("replay-v1.replay", 8_789, 1, "4a060a765e42895e"),
        ("replay-v1-restored.replay", 6_146, 1, "1b4eaf4cfeb97151"),
        ("replay-v1-rules2.replay", 5_561, 0, "36f857e8617dd02f"),
    ] {
        let replay = Replay::parse(&fixture(name)).unwrap();
        assert!(replay.is_complete());
        assert_eq!((replay.frames(), replay.restores()), (frames, restores));
        assert_eq!(replay.last_state().checksum().to_string(), checksum);
    }
}
