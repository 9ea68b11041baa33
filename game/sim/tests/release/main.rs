//! What the first release played and stored, made by its own code. Never regenerate these files.

mod golden;

use bulwark_sim::{NO_INPUTS, Replay, State, TronMemory};

fn fixture(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");
    std::fs::read_to_string(format!("{folder}/{name}")).unwrap()
}

#[test]
fn its_matches_play_out_as_they_did() {
    let results = fixture("golden-v1.txt");
    assert_eq!(results.lines().count(), golden::MATCHES as usize);
    let mut tron_memory = TronMemory::default();
    for (number, expected) in (0..).zip(results.lines()) {
        assert_eq!(golden::line(number, &mut tron_memory), expected);
    }
}

#[test]
fn its_saved_state_is_written_back_unchanged_and_plays_on() {
    let text = fixture("state-v1.json");
    let mut state = State::from_json(&text).unwrap();
    assert!(state.to_json().lines().eq(text.lines()));
    assert_eq!(state.checksum().to_string(), "2f6430bceba80c85");
    while state.winner().is_none() {
        state.step(&NO_INPUTS);
    }
    assert_eq!(state.checksum().to_string(), "4a060a765e42895e");
}

#[test]
fn its_replays_verify() {
    for (name, frames, restores, checksum) in [
        ("replay-v1.replay", 8_789, 1, "4a060a765e42895e"),
        ("replay-v1-restored.replay", 6_146, 1, "1b4eaf4cfeb97151"),
    ] {
        let replay = Replay::parse(&fixture(name)).unwrap();
        assert!(replay.is_complete());
        assert_eq!((replay.frames(), replay.restores()), (frames, restores));
        assert_eq!(replay.last_state().checksum().to_string(), checksum);
    }
}
