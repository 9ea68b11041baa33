//! `bulwark tournament`.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{ACTION, EXAMPLE_BOT, PATIENT, column, json_with_bot, shell_bot};
use crate::support::{Home, fixture};

const RUN: &str = "tournament --seats hard,easy,easy,easy";

#[test]
fn the_result_is_the_same_for_any_number_of_threads() {
    let home = Home::new();
    let run = |threads| {
        let args = format!(
            "tournament --seats random,easy,idle,empty --matches 300 --seed 4294967290 --csv rows.csv --threads {threads}"
        );
        (home.json(&args), home.read("rows.csv"))
    };
    let (report, csv) = run(1);
    assert_eq!(run(3), (report.clone(), csv.clone()));
    assert_eq!(report["seeds"], json!([[0, 6], [4294967290_u32, u32::MAX]]));

    let mut ticks: Vec<u64> = column(&csv, "ticks")
        .iter()
        .map(|cell| cell.parse().unwrap())
        .collect();
    ticks.sort_unstable();
    assert_eq!(
        [
            &report["matches"],
            &report["ticks"],
            &report["median_ticks"],
            &report["longest_ticks"]
        ],
        [300, ticks.iter().sum(), ticks[149], ticks[299]]
    );
    let count = |name: &str, cell: &str| {
        column(&csv, name)
            .iter()
            .filter(|&&other| other == cell)
            .count()
    };
    assert_eq!(
        report["wins_by_corner"],
        json!(["0", "1", "2", "3"].map(|corner| count("winner", corner)))
    );
    for entrant in report["entrants"].as_array().unwrap() {
        assert_eq!(
            entrant["wins"],
            count("winner_name", entrant["name"].as_str().unwrap())
        );
        let [low, rate, high] = [
            &entrant["ci95"][0],
            &entrant["win_rate"],
            &entrant["ci95"][1],
        ]
        .map(|n| n.as_f64().unwrap());
        assert!(low <= rate && rate < high, "{entrant}");
    }
    let first_seed: Vec<Vec<&str>> = csv
        .lines()
        .skip(1)
        .take(24)
        .map(|line| line.split(',').collect())
        .collect();
    assert_eq!(
        first_seed
            .iter()
            .map(|row| row[2])
            .collect::<BTreeSet<_>>()
            .len(),
        1
    );
    assert_eq!(
        first_seed
            .iter()
            .map(|row| &row[3..7])
            .collect::<BTreeSet<_>>()
            .len(),
        24
    );
}

#[test]
fn an_empty_corner_is_no_entrant() {
    let (home, run) = (
        Home::new(),
        "tournament --seats hard,empty,easy,empty --matches 12",
    );
    assert!(!home.stdout(run).contains("empty"));
    let entrants = home.json(run)["entrants"].take();
    assert_eq!(
        [&entrants[0]["name"], &entrants[1]["name"], &entrants[2]],
        [&json!("hard"), &json!("easy"), &Value::Null]
    );
}

#[test]
fn the_verdict_tells_a_real_difference_from_chance() {
    let home = Home::new();
    assert!(
        home.stdout(&format!("{RUN} --matches 80"))
            .contains("hard is better than easy: the difference is real")
    );
    assert!(
        home.stdout(&format!("{RUN} --matches 4"))
            .contains("no real difference")
    );
    let disguised = json_with_bot(
        &home,
        &format!(
            "tournament --seats mine,easy,easy,easy --matches 80 --stand-in easy --allow-failures 80 {PATIENT}"
        ),
        "true",
    );
    assert_eq!(disguised["comparisons"][0]["real"], false);
}

#[test]
fn partners_win_together() {
    let report = Home::new().json("tournament --seats hard,easy,hard,easy --teams --matches 20");
    let wins = [0, 1, 2, 3].map(|entrant| report["entrants"][entrant]["wins"].as_u64().unwrap());
    assert_eq!(
        [wins[0] + wins[1], wins[2], wins[3]],
        [20, wins[0], wins[1]]
    );
}

#[test]
fn teams_are_compared_and_not_partners() {
    let home = Home::new();
    let compared = |seats: &str| {
        let run = format!("tournament --seats {seats} --teams --mode siege --matches 16");
        let report = home.json(&run);
        let rate = |entrant: usize| report["entrants"][entrant]["win_rate"].as_f64().unwrap();
        let pairs = report["comparisons"].as_array().unwrap().iter();
        let names = |pair: &Value| {
            let lead = pair["difference"].as_f64().unwrap();
            assert!((lead - (rate(0) - rate(1)).abs()).abs() < 1e-9, "{report}");
            json!([pair["better"], pair["worse"]])
        };
        pairs.map(names).collect::<Value>()
    };
    assert_eq!(
        compared("idle,hard,random,easy"),
        json!([["easy+hard", "idle+random"]])
    );
    assert_eq!(compared("hard,idle,hard,idle"), json!([["hard", "idle"]]));
    assert_eq!(
        compared("hard,idle,empty,idle"),
        json!([["hard", "idle+idle"]])
    );
    assert_eq!(compared("hard,easy,easy,hard"), json!([]));
}

#[test]
fn runs_over_separate_seeds_merge_into_one() {
    let home = Home::new();
    let whole = home.json(&format!("{RUN} --matches 40"));
    for (name, flags) in [
        ("a", "--matches 12"),
        ("b", "--matches 8 --seed 3"),
        ("c", "--matches 20 --seed 5"),
        ("fast", "--matches 4 --seed 50 --ball-speed fast"),
    ] {
        home.stdout(&format!("{RUN} {flags} --save {name}.json"));
    }
    home.stdout("tournament --merge c.json a.json --save ac.json");
    assert_eq!(home.json("tournament --merge ac.json b.json"), whole);

    home.refuses(
        "tournament --merge ac.json c.json",
        1,
        "both runs played seed 5",
    );
    home.refuses(
        "tournament --merge a.json fast.json",
        1,
        "differ in their options",
    );
    home.refuses(
        "tournament --merge a.json --seed 4",
        2,
        "cannot be used with",
    );
    let saved = home.read("a.json");
    let mut inflated: Value = serde_json::from_str(&saved).unwrap();
    inflated["results"]["tally"]["sums"][4] = u64::MAX.into();
    for (text, cause) in [
        (saved[..200].to_owned(), "cut off"),
        (whole.to_string(), "--save"),
        (
            saved.replace(r#""version":2"#, r#""version":3"#),
            "another version",
        ),
        (inflated.to_string(), "do not add up"),
    ] {
        home.write("bad.json", text);
        home.refuses("tournament --merge a.json bad.json", 1, cause);
    }
}

#[test]
fn results_saved_at_version_1_still_open() {
    let home = Home::new();
    for name in ["tournament-v1.json", "tournament-v1-rules2.json"] {
        std::fs::copy(fixture(name), home.path("old.json")).unwrap();
        assert_eq!(home.json("tournament --merge old.json")["matches"], 8);
    }
}

#[test]
fn any_match_can_be_replayed() {
    let home = Home::new();
    let args = format!(
        "tournament --seats mine,hard,easy,easy --matches 9 --csv rows.csv --record-match 7 --record 7.replay {PATIENT}"
    );
    json_with_bot(&home, &args, &shell_bot(ACTION));
    assert_eq!(
        home.json("replay 7.replay --verify")["checksum"],
        column(&home.read("rows.csv"), "checksum")[6]
    );
    home.refuses(
        &format!("{RUN} --matches 4 --record-match 5 --record x"),
        2,
        "from 1 to 4",
    );
    home.refuses(
        &format!("{RUN} --matches 4000000 --csv nowhere/rows.csv"),
        1,
        "folder does not exist",
    );
    home.refuses(&format!("{RUN} --matches 0"), 2, "--matches");
}

#[test]
fn tron_changes_its_memory_only_when_told_to_learn() {
    let home = Home::new();
    let run = "tournament --seats tron,hard,hard,hard --matches 8 --memory tron.json";
    let blank = home.json(run);
    assert!(!home.path("tron.json").exists());
    home.json(&format!("{run} --learn"));
    let learned = home.read("tron.json");
    assert_ne!(home.json(run)["ticks"], blank["ticks"]);
    assert_eq!(home.read("tron.json"), learned);
}

#[test]
fn the_example_bot_beats_medium() {
    let report = json_with_bot(
        &Home::new(),
        &format!("tournament --seats mine,medium,medium,medium --matches 16 {PATIENT}"),
        EXAMPLE_BOT,
    );
    assert_eq!(report["takeovers"], json!([]));
    assert!(
        report["entrants"][0]["ci95"][0].as_f64().unwrap() > 0.25,
        "{report}"
    );
}
