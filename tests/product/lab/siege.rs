//! Siege through the command line: its flags, its files, bots, the lab, and `bulwark balance`.

use serde_json::Value;

use super::{EXAMPLE_BOT, PATIENT, column, json_with_bot, shell_bot};
use crate::support::{Home, fixture};

const MATCH: &str = "simulate --seats champion,tron,hard,easy --seed 7";

#[test]
fn each_arena_plays_its_own_match_which_resumes_and_replays() {
    let home = Home::new();
    let classic = home.json(MATCH);
    assert_eq!(
        home.json(&format!("{MATCH} --mode Classic --arena courtyard")),
        classic
    );
    let mut checksums = vec![classic["checksum"].clone()];
    for arena in [
        "courtyard",
        "pillars",
        "forge",
        "mill",
        "whirlpool",
        "cloister",
    ] {
        let command = format!("{MATCH} --mode siege --arena {arena}");
        let whole = home.json(&format!("{command} --record whole.replay"));
        assert_eq!(whole["finishing_order"][0], whole["winner"]);
        home.stdout("replay whole.replay --verify --ticks 2000 --save-state part.json");
        assert_eq!(home.json("simulate --resume part.json"), whole);
        assert!(!checksums.contains(&whole["checksum"]));
        checksums.push(whole["checksum"].clone());
    }
    for run in [
        MATCH,
        "tournament --seats hard,easy,easy,easy --matches 1",
        "league --entrants hard,easy --matches 2",
    ] {
        let run = format!("{run} --arena courtyard");
        let result = home.json(&run);
        assert_eq!([&result["mode"], &result["arena"]], ["siege", "courtyard"]);
        assert!(home.stdout(&run).contains("Mode siege, arena courtyard."));
    }
    assert_eq!(
        home.json(&format!("{MATCH} --arena MILL"))["checksum"],
        checksums[4]
    );
    home.refuses(&format!("{MATCH} --mode classic --arena mill"), 2, "siege");
    home.refuses(&format!("{MATCH} --arena moat"), 2, "whirlpool");
    home.refuses(
        "simulate --resume part.json --mode classic",
        2,
        "its mode is siege",
    );
    home.refuses(
        "simulate --resume part.json --arena mill",
        2,
        "its arena is cloister",
    );
}

#[test]
fn a_tuning_file_changes_the_match_and_the_replay_carries_it() {
    let home = Home::new();
    let siege = format!("{MATCH} --mode siege");
    let printed = home.stdout("balance --mode siege --print-tuning");
    home.write("same.toml", &printed);
    assert_eq!(
        home.json(&format!("{siege} --tuning same.toml")),
        home.json(&siege)
    );

    home.write("mine.toml", "[siege]\nwalls = [0, 0, 0, 0]\n");
    let tuned = home.json(&format!("{siege} --tuning mine.toml --record tuned.replay"));
    assert!(tuned["tick"].as_u64() < home.json(&siege)["tick"].as_u64());
    home.refuses(
        &format!("{MATCH} --tuning mine.toml"),
        1,
        "`siege` belongs to siege",
    );
    home.write("mine.toml", "[siege]\nblaze_heat = 1\n");
    home.refuses(
        &format!("{siege} --tuning mine.toml"),
        1,
        "`siege.blaze_heat` is 1",
    );
    home.refuses(&format!("{siege} --tuning none.toml"), 1, "none.toml");
    assert_eq!(
        home.json("replay tuned.replay --verify")["checksum"],
        tuned["checksum"]
    );
}

#[test]
fn a_bot_sees_siege_and_charges_a_throw_by_its_hold() {
    let home = Home::new();
    let seen = |mode: &str, hold: u32| {
        let log = format!("{mode}-{hold}.log");
        let bot = shell_bot(&format!(
            r#"echo "$line" >> {log}; case "$line" in *'"holding":true'*) echo '{{"type":"action","candidate":5,"hold":{hold}}}';;
            *) echo '{{"type":"action","candidate":16,"hold":30}}';; esac"#
        ));
        let args = format!(
            "simulate --seats mine,easy,easy,easy --seed 1 --mode {mode} --save-state end.json {PATIENT}"
        );
        assert_eq!(
            json_with_bot(&home, &args, &bot)["takeovers"],
            serde_json::json!([])
        );
        let lines = home.read(&log);
        let lines = lines
            .lines()
            .map(|line| serde_json::from_str(line).unwrap());
        let lines: Vec<Value> = lines.collect();
        let has_thrown_a_blaze = lines.windows(2).any(|pair| {
            let is_own_blaze = |ball: usize| {
                pair[0]["balls"][ball]["held_by"] == 0
                    && pair[1]["siege"]["balls"][ball]["blazing"] == true
            };
            (0..2).any(is_own_blaze)
        });
        (lines[0].get("siege").is_some(), has_thrown_a_blaze)
    };
    assert_eq!(seen("classic", 150), (false, false));
    assert_eq!(seen("siege", 1), (true, false));
    assert_eq!(seen("siege", 150), (true, true));
}

#[test]
fn the_example_bot_beats_easy_warlords_in_siege() {
    let args =
        format!("tournament --seats mine,easy,easy,easy --arena forge --matches 12 {PATIENT}");
    let result = json_with_bot(&Home::new(), &args, EXAMPLE_BOT);
    assert_eq!(result["takeovers"], serde_json::json!([]));
    assert!(result["entrants"][0]["wins"].as_u64() > Some(6), "{result}");
}

#[test]
fn a_bot_may_still_be_called_champion() {
    let home = Home::new();
    let result = home.json("simulate --seats champion,easy,easy,easy --bot champion=false");
    assert_eq!(result["takeovers"][0]["bot"], "champion");
}

#[test]
fn tournaments_and_data_sets_keep_the_modes_apart() {
    let home = Home::new();
    let run = "tournament --seats champion,easy,easy,easy --matches 8";
    home.stdout(&format!("{run} --mode siege --save a.json"));
    home.stdout(&format!("{run} --mode siege --seed 2 --save b.json"));
    home.stdout(&format!("{run} --seed 2 --save classic.json"));
    assert_eq!(home.json("tournament --merge a.json b.json")["matches"], 16);
    home.refuses("tournament --merge a.json classic.json", 1, "options");

    let rows = home.stdout("dataset --rows 500 --arena mill");
    let stored = std::fs::read_to_string(fixture("dataset-v2.csv")).unwrap();
    assert_eq!(rows.lines().next(), stored.lines().next());
    assert_eq!(column(&rows, "version"), ["2"; 500]);
    assert_eq!(column(&rows, "arena_mill"), ["1.0"; 500]);
    assert!(column(&rows, "ball0_blazing").contains(&"1.0"));
}

#[test]
fn siege_meets_its_targets_and_classic_does_not() {
    let home = Home::new();
    let missed = |flags: &str| {
        // The other parts need more rounds than a test has time for. The benchmark plays them.
        let result = home.json(&format!("balance --seed 777000 --part pace,ranks {flags}"));
        let figures = result["figures"].as_array().unwrap();
        assert!(figures.len() > 30);
        let is_missed = |figure: &&Value| figure["met"] != true;
        figures
            .iter()
            .filter(is_missed)
            .cloned()
            .collect::<Vec<_>>()
    };
    assert_eq!(missed("--mode siege --rounds 300"), [Value::Null; 0]);
    assert!(missed("--rounds 4").len() > 20);
    let whole = home.stdout("balance --mode siege --rounds 1");
    for part in [
        "MISSED",
        "four hard, crypt",
        "skilled:knowing:charge",
        "500 ms late",
    ] {
        assert!(whole.contains(part), "{whole}");
    }
}

#[test]
fn balance_plays_a_chosen_line_up_in_which_mashing_loses() {
    let home = Home::new();
    let run = "balance --mode siege --rounds 200 --seats";
    let result = home.json(&format!(
        "{run} Casual:MASH=7.5,casual,empty,casual:guessing"
    ));
    let wins: [f64; 4] = serde_json::from_value(result["figures"][0]["values"].clone()).unwrap();
    assert!(
        2.0 * wins[0] < wins[1].min(wins[3]) && wins[2] == 0.0,
        "{wins:?}"
    );
    home.refuses(&format!("{run} casual,casual"), 2, "four players");
    home.refuses(
        &format!("{run} casual:mash=0,easy,easy,easy"),
        2,
        "mash=RATE",
    );
    home.refuses(
        &format!("{run} hard:never,easy,easy,easy"),
        2,
        "hard cannot be",
    );
    home.refuses(&format!("{run} easy,empty,empty,empty"), 1, "rivals");
}
