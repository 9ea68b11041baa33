//! The `arena` command, and the flags that choose arenas, variants, runes and assists.

use serde_json::json;

use super::{PATIENT, json_with_bot, shell_bot};
use crate::support::{Home, fixture};

const MATCH: &str = "simulate --seats champion,tron,medium,easy --seed 3";

#[test]
fn a_file_its_code_and_a_link_play_the_same_match_which_its_replay_carries() {
    let home = Home::new();
    home.write(
        "mine.toml",
        std::fs::read_to_string(fixture("arena-v1.toml")).unwrap(),
    );
    let code = home.stdout("arena code mine.toml");
    assert_eq!(
        code,
        std::fs::read_to_string(fixture("arena-code-v1.txt")).unwrap()
    );
    home.write("again.toml", home.stdout(&format!("arena show {code}")));
    let whole = home.json(&format!("{MATCH} --arena mine.toml --record whole.replay"));
    assert_eq!(
        (&whole["mode"], &whole["arena"]),
        (&json!("siege"), &json!("Every piece"))
    );
    for arena in [
        "again.toml",
        &code,
        &format!("https://example.org/#arena={code}"),
    ] {
        assert_eq!(home.json(&format!("{MATCH} --arena {arena}")), whole);
    }
    home.write("mine.toml", "gone");
    home.stdout("replay whole.replay --verify --ticks 2000 --save-state part.json");
    assert_eq!(
        home.json("simulate --resume part.json --arena again.toml"),
        whole
    );
    home.refuses(
        "simulate --resume part.json --variant glass",
        2,
        "--variant",
    );
    home.refuses(&format!("{MATCH} --arena mine.toml"), 1, "mine.toml");
    home.refuses(&format!("{MATCH} --arena none.toml"), 1, "none.toml");
    home.refuses(&format!("{MATCH} --arena {}", &code[..30]), 1, "share code");
}

#[test]
fn each_flag_of_siege_selects_it_and_changes_the_match() {
    let home = Home::new();
    let list = home.json("arena list");
    let names = |kind: &str| {
        list[kind]
            .as_array()
            .unwrap()
            .iter()
            .map(|entry| entry["name"].as_str().unwrap())
    };
    let flags = (names("arenas").map(|name| format!("--arena {name}")))
        .chain(names("variants").map(|name| format!("--variant {name}")))
        .chain(
            [
                "--runes",
                "--assist 3",
                "--assist 3=Wall",
                "--variant glass --variant MORTAL",
            ]
            .map(String::from),
        );
    let mut ends = Vec::new();
    for flags in flags {
        let result = home.json(&format!("{MATCH} {flags}"));
        assert!(
            result["mode"] == "siege" && !ends.contains(&result["checksum"]),
            "{flags}"
        );
        ends.push(result["checksum"].clone());
    }
    assert!(ends.len() >= 12 + 10 + 4);
    let drawn = |seed| {
        home.json(&format!(
            "simulate --seats idle,idle,idle,idle --ticks 1 --arena random --seed {seed}"
        ))["arena"]
            .clone()
    };
    assert!(drawn(1) == drawn(1) && (2..6).any(|seed| drawn(seed) != drawn(1)));
    home.refuses(&format!("{MATCH} --variant tall"), 2, "hot-potato");
    home.refuses(
        &format!("{MATCH} --mode classic --runes"),
        2,
        "--mode siege",
    );
    home.refuses(&format!("{MATCH} --assist 4"), 2, "0, 1, 2 or 3");
    home.refuses(
        "tournament --seats hard,easy,easy,easy --matches 4 --assist 0",
        2,
        "change corners",
    );
}

#[test]
fn the_check_says_what_is_wrong_and_fails() {
    let home = Home::new();
    let passed = home.json("arena check crypt");
    assert_eq!(
        (&passed["ok"], &passed["problems"]),
        (&json!(true), &json!([]))
    );
    for (size, problem) in [
        (220, "traps balls at piece 1"),
        (900, "piece 1, a wall, needs sides"),
    ] {
        home.write(
            "bad.toml",
            format!(
                "name = 'cage'\n[[piece]]\nkind = 'wall'\nat = [500, 400]\nsize = [{size}, 20]"
            ),
        );
        let output = home.run_with("arena check bad.toml --json", &[]);
        let result: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(output.status.code() == Some(1) && result["ok"] == false);
        assert!(result["problems"].to_string().contains(problem), "{result}");
    }
}

#[test]
fn a_bot_sees_pieces_and_runes() {
    let home = Home::new();
    let bot =
        shell_bot(r#"echo "$line" >> seen.log; echo '{"type":"action","candidate":5,"hold":200}'"#);
    let args = format!(
        "simulate --seats easy,mine,easy,easy --arena granary --variant rune-storm --ticks 1500 {PATIENT}"
    );
    assert_eq!(json_with_bot(&home, &args, &bot)["takeovers"], json!([]));
    let log = home.read("seen.log");
    let seen: Vec<serde_json::Value> = log
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(
        seen[0]["siege"]["ground"][0],
        json!({"kind": "crate", "centre": [500.0, 90.0], "half": [28.0, 28.0], "hits_left": 3})
    );
    assert!(
        seen.iter()
            .any(|line| line["siege"]["runes"][0]["kind"].is_string())
    );
}
