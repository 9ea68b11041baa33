//! `simulate`, `replay --verify`, and the command line as a whole.

use std::process::{Command, Stdio};

use crate::support::{BULWARK, Home, fixture, succeeded};

const MATCH: &str = "simulate --seats hard,medium,easy,random --seed 7";

#[test]
fn a_saved_state_resumes_to_the_same_end() {
    let home = Home::new();
    let whole = home.json(MATCH);
    assert!(whole["winner"].is_u64() && whole["seed"] == 7);
    for tick in [0, 1, 361, 5_000] {
        let part = home.json(&format!("{MATCH} --ticks {tick} --save-state part.json"));
        assert!(part["tick"] == tick && part["winner"].is_null());
        assert_eq!(home.json("simulate --resume part.json"), whole);
    }
}

#[test]
fn resuming_takes_new_players_but_not_another_seed_or_board() {
    let home = Home::new();
    home.stdout(&format!("{MATCH} --ticks 900 --save-state part.json"));
    assert_eq!(
        home.json(&format!("{MATCH} --resume part.json")),
        home.json(MATCH)
    );
    assert_eq!(
        home.json("simulate --resume part.json --seats idle,idle,idle,hard")["winner"],
        3
    );
    home.refuses("simulate --resume part.json --seed 8", 2, "its seed is 7");
    home.refuses(
        "simulate --resume part.json --seats hard,hard,hard,empty",
        2,
        "other corners are empty",
    );
}

#[test]
fn a_recorded_match_verifies_to_its_own_checksums() {
    let home = Home::new();
    let played = home.json(&format!("{MATCH} --wins 2 --ghosts --record match.replay"));
    let verified = home.json("replay match.replay --verify");
    for field in ["seed", "tick", "checksum", "winner"] {
        assert_eq!(verified[field], played[field]);
    }
    let midway = home.json("replay match.replay --verify --ticks 999 --save-state midway.json");
    assert_eq!(
        midway["checksum"],
        home.json(&format!("{MATCH} --wins 2 --ghosts --ticks 999"))["checksum"]
    );
    assert_eq!(home.json("simulate --resume midway.json"), played);
}

#[test]
fn seats_may_be_typed_in_any_case_and_with_spaces() {
    let home = Home::new();
    let typed = home.run_with(
        "simulate --seed 7 --seats",
        &[" Hard, MEDIUM ,easy,\tRandom, "],
    );
    assert_eq!(succeeded(&typed), home.stdout(MATCH));
}

#[test]
fn a_bad_seat_list_is_wrong_usage() {
    let home = Home::new();
    for (seats, cause) in [
        ("hard,hard,hard", "names 3"),
        ("hard,hard,hard,hard,hard", "names 5"),
        ("hard,,hard,hard", "seat 1 has no name"),
        ("hard,hrad,hard,hard", "seat 1 is `hrad`"),
        ("human,hard,hard,hard", "seats no people"),
        ("hard,empty,empty,empty", "two rivals"),
    ] {
        home.refuses(&format!("simulate --seats {seats}"), 2, cause);
    }
}

#[test]
fn a_bad_file_is_named_with_its_cause() {
    let home = Home::new();
    home.stdout(&format!(
        "{MATCH} --ticks 900 --save-state state.json --record match.replay"
    ));
    home.write("cut.json", &home.read("state.json")[..700]);
    let replay = home.read("match.replay");
    home.write("cut.replay", &replay[..replay.len() - 150]);
    home.write("picture", b"\x89PNG\r\n\x1a\n");
    home.refuses("simulate --resume cut.json", 1, "cut.json: it is cut off");
    home.refuses(
        "simulate --resume match.replay",
        1,
        "not a Bulwark saved state",
    );
    home.refuses(
        "simulate --resume missing.json",
        1,
        "cannot read missing.json",
    );
    home.refuses("simulate --resume /dev/zero", 1, "larger than the limit");
    home.refuses("replay cut.replay --verify", 1, "cut off after tick");
    home.refuses("replay state.json --verify", 1, "not a Bulwark replay");
    home.refuses("replay picture --verify", 1, "not UTF-8 text");
    home.refuses(
        &format!("{MATCH} --record nowhere/match.replay"),
        1,
        "its folder does not exist",
    );
}

#[test]
fn a_state_saved_by_a_windows_editor_reads_the_same() {
    let home = Home::new();
    home.stdout(&format!("{MATCH} --ticks 900 --save-state state.json"));
    home.write(
        "edited.json",
        format!(
            "\u{feff}{}\r\n",
            home.read("state.json").replace('\n', "\r\n")
        ),
    );
    assert_eq!(home.json("simulate --resume edited.json"), home.json(MATCH));
}

#[test]
fn files_of_version_1_still_give_their_results() {
    let home = Home::new();
    let result = |args: &str, name: &str| {
        succeeded(&home.run_with(args, &[fixture(name).to_str().unwrap()]))
    };
    assert_eq!(
        result("simulate --resume", "state-v1.json"),
        "Seed 2026: seat 2 wins at tick 8789, checksum 4a060a765e42895e. Mode classic, arena courtyard.\n"
    );
    assert_eq!(
        result("replay --verify", "replay-v1.replay"),
        "Verified. Seed 2026: Violet (seat 2) wins at tick 8789, checksum 4a060a765e42895e.\n"
    );
}

#[test]
fn a_verified_replay_names_the_winning_team() {
    let home = Home::new();
    home.json("simulate --seats idle,hard,idle,hard --teams --seed 1 --record teams.replay");
    let words = home.stdout("replay teams.replay --verify");
    assert!(
        words.contains("Azure and Emerald (seats 1 and 3) win at"),
        "{words}"
    );
}

#[test]
fn every_command_has_examples_and_completions() {
    let home = Home::new();
    let script = home.stdout("completions bash");
    for command in
        "play host join watch serve replay simulate tournament league evaluate balance dataset bot duel memory"
            .split(' ')
    {
        assert!(
            home.stdout(&format!("{command} --help"))
                .contains("Example"),
            "{command}"
        );
        assert!(script.contains(&format!("bulwark,{command})")), "{command}");
    }
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Command::new(BULWARK)
        .args(MATCH.split(' '))
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
