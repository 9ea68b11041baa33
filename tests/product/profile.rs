//! `bulwark profile`: a profile goes from one home to another, and nothing is lost on the way.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::support::{Home, fixture};

const RECORD: &str = "record/2026-12.json";

fn text_of(name: &str) -> String {
    std::fs::read_to_string(fixture(name)).unwrap()
}

fn store(home: &Home, name: &str, text: &str) {
    std::fs::create_dir_all(home.path(name).parent().unwrap()).unwrap();
    home.write(name, text);
}

fn items(profile: &str) -> BTreeMap<String, String> {
    let mut profile: Value = serde_json::from_str(profile).unwrap();
    serde_json::from_value(profile["files"].take()).unwrap()
}

fn exported(home: &Home) -> BTreeMap<String, String> {
    home.stdout("profile export mine.json");
    items(&home.read("mine.json"))
}

#[test]
fn version_1_opens_whole_also_as_notepad_saves_it() {
    let (home, profile) = (Home::new(), text_of("profile-v1.json"));
    let notepad = format!("\u{feff}{}", profile.replace('\n', "\r\n"));
    home.write("theirs.json", notepad);
    home.stdout("profile import theirs.json");
    let (before, after) = (items(&profile), exported(&home));
    assert!(before.keys().eq(after.keys()), "{:?}", after.keys());
    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(json(&after[RECORD]), json(&before[RECORD]));
    let token = |items: &BTreeMap<_, String>| json(&items["seat-token.json"])["token"].clone();
    assert_eq!(token(&after), token(&before));
    assert!(home.is_private("mine.json") && home.is_private("seat-token.json"));
}

#[test]
fn an_import_loses_nothing_on_either_side_and_twice_is_once() {
    let (ours, theirs) = (Home::new(), Home::new());
    let record: Value = serde_json::from_str(&text_of("record-v1.json")).unwrap();
    let replays = ["replay-v1-rules2.replay", "replay-v1-restored.replay"].map(text_of);
    for (home, side, settings) in [(&ours, 0, "volume = 10"), (&theirs, 1, "music = 20")] {
        let mut part = record.clone();
        part["matches"] = record["matches"].as_array().unwrap()[2 * side..][..4].into();
        store(home, RECORD, &part.to_string());
        store(home, "replays/final.replay", &replays[side]);
        store(home, "settings.toml", settings);
        let token = side.to_string().repeat(64);
        let key = json!({ "format": "bulwark-seat-token", "version": 1, "token": token });
        store(home, "seat-token.json", &key.to_string());
        home.json(&format!("duel train --games {}", 3 + side));
    }
    store(
        &theirs,
        "replays/2026-01-01_12-00-00.000000.replay",
        &replays[0],
    );
    let export = theirs.run_with("profile export theirs.json", &[]);
    assert!(String::from_utf8_lossy(&export.stderr).contains("holds your key"));
    ours.write("theirs.json", theirs.read("theirs.json"));

    ours.stdout("profile import theirs.json");
    let once = exported(&ours);
    assert_eq!(
        serde_json::from_str::<Value>(&once[RECORD]).unwrap(),
        record
    );
    assert!(
        ["volume = 10", "music = 20"]
            .iter()
            .all(|it| once["settings.toml"].contains(it))
    );
    assert!(
        ["0", "1"]
            .iter()
            .all(|it| once["seat-token.json"].contains(&it.repeat(64)))
    );
    assert!(once["tron.json"].contains("\"games\": 4"));
    assert_eq!(once["replays/final.replay"], replays[0]);
    assert_eq!(once["replays/final-imported.replay"], replays[1]);
    assert_eq!(
        ours.path("replays")
            .read_dir()
            .unwrap()
            .flatten()
            .filter(|file| file.file_name().to_string_lossy().ends_with(".replay"))
            .count(),
        2
    );

    assert!(
        ours.stdout("profile import theirs.json")
            .contains("Nothing")
    );
    assert_eq!(exported(&ours), once);
}

#[test]
fn what_is_damaged_is_named_and_left_alone() {
    let (home, profile) = (Home::new(), text_of("profile-v1.json"));
    for (text, cause) in [
        (profile[..200].to_owned(), "EOF"),
        (
            profile.replace("\"version\": 1,\n", "\"version\": 2,\n"),
            "newer release",
        ),
        (text_of("record-v1.json"), "another kind"),
    ] {
        home.write("theirs.json", text);
        home.refuses("profile import theirs.json", 1, cause);
    }
    assert!(exported(&home).is_empty());

    store(&home, RECORD, "{");
    home.write(
        "theirs.json",
        profile.replace("\"tron.json\"", "\"../tron.json\""),
    );
    for cause in [
        "2026-12.json, which is left as it is",
        "../tron.json was left out",
    ] {
        home.refuses("profile import theirs.json", 1, cause);
    }
    assert_eq!(home.read(RECORD), "{");
    assert!(home.path("seat-token.json").exists() && !home.path("tron.json").exists());
}
