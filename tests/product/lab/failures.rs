//! A bot that fails in a tournament or a league: its restart, its counts, its log and its replay.

use std::process::Command;

use serde_json::{Value, json};

use super::{ACTION, PATIENT, column, run_with_bot, shell_bot, spoiled_json_with_bot};
use crate::support::display::Display;
use crate::support::{Home, succeeded};

const TOURNAMENT: &str = "tournament --seats mine,easy,easy,easy";
const LEAGUE: &str = "league --entrants mine,easy,medium,random";

/// A bot that runs `mishap` when a match of seed 2 starts.
fn in_seed_2(mishap: &str) -> String {
    shell_bot(ACTION).replace("esac", &format!(r#"*'"seed":2,'*) {mishap};; esac"#))
}

/// The crashes, timeouts, refused lines and replacements of `mine`.
fn faults(report: &Value) -> Value {
    let entrants = report["entrants"].as_array().unwrap();
    let mine = entrants
        .iter()
        .find(|entrant| entrant["name"] == "mine")
        .unwrap();
    json!(["crashes", "timeouts", "refused_lines", "replaced"].map(|count| &mine[count]))
}

#[test]
fn a_bot_that_crashes_plays_the_next_match_and_the_run_has_no_verdict() {
    let home = Home::new();
    for (run, mode, failed_in) in [(TOURNAMENT, "classic", 8..12), (LEAGUE, "siege", 2..3)] {
        let args = format!("{run} --mode {mode} --matches 16 {PATIENT} --csv rows.csv");
        let play = |flags: &str, bot: &str| {
            let output = run_with_bot(&home, &format!("{args} {flags} --json"), bot);
            let report: Value = serde_json::from_slice(&output.stdout).unwrap();
            (output.status.code(), report, home.read("rows.csv"))
        };
        let (_, sound, sound_rows) = play("", &shell_bot(ACTION));
        assert_eq!(
            [&sound["spoiled"], &faults(&sound)],
            [&json!(false), &json!([0, 0, 0, 0])]
        );

        let crashes = in_seed_2("exit 1");
        let (code, report, rows) = play("--threads 1", &crashes);
        assert_eq!(
            play("--threads 3", &crashes),
            (code, report.clone(), rows.clone())
        );
        assert_eq!(code, Some(1));
        assert_eq!(
            faults(&report),
            json!([failed_in.len(), 0, 0, failed_in.len()])
        );
        assert!(report["verdict"].as_str().unwrap().starts_with("none"));
        assert_eq!(report["spoiled"], true);
        assert!(
            report["comparisons"]
                .as_array()
                .unwrap()
                .iter()
                .all(|pair| pair["real"] == false)
        );
        let [checksums, sound_checksums] =
            [&rows, &sound_rows].map(|rows| column(rows, "checksum"));
        for (index, replaced) in column(&rows, "replaced").into_iter().enumerate() {
            assert_eq!(replaced == "mine", failed_in.contains(&index));
            assert_eq!(
                checksums[index] != sound_checksums[index],
                failed_in.contains(&index)
            );
        }

        let (code, allowed, _) = play(&format!("--allow-failures {}", failed_in.len()), &crashes);
        assert_eq!((code, &allowed["spoiled"]), (Some(0), &json!(false)));
    }
    let spoiled = run_with_bot(
        &home,
        &format!("{TOURNAMENT} --matches 12 {PATIENT}"),
        &in_seed_2("exit 1"),
    );
    let table = String::from_utf8_lossy(&spoiled.stdout);
    assert_eq!(spoiled.status.code(), Some(1));
    assert!(
        table.contains("crashes  timeouts  refused lines") && table.contains("not judged"),
        "{table}"
    );
}

#[test]
fn timeouts_and_refused_lines_are_counted_apart() {
    let count = |limits: &str, mishap: &str| {
        let args = format!("{TOURNAMENT} --seed 2 --matches 1 {limits} --json");
        let output = run_with_bot(&Home::new(), &args, &in_seed_2(mishap));
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(report["spoiled"], !output.status.success());
        (faults(&report), report["spoiled"] == true)
    };
    assert_eq!(
        count("--start-limit 60000 --time-limit 100", "sleep 600"),
        (json!([0, 1, 0, 1]), true)
    );
    assert_eq!(
        count(PATIENT, "echo one; echo two"),
        (json!([0, 0, 2, 0]), false)
    );
    assert_eq!(count(PATIENT, "seq 50"), (json!([0, 0, 10, 1]), true));
}

#[test]
fn a_bot_that_cannot_start_is_tried_three_times() {
    for threads in [1, 3] {
        let args = format!("{TOURNAMENT} --matches 20 --threads {threads} {PATIENT}");
        assert_eq!(
            faults(&spoiled_json_with_bot(&Home::new(), &args, "./no-such-bot")),
            json!([3, 0, 0, 20])
        );
    }
}

#[test]
fn a_spoiled_sequential_test_ends_at_once_and_decides_nothing() {
    let args = format!("{LEAGUE} --sprt 0,5 {PATIENT} --json");
    let output = run_with_bot(&Home::new(), &args, &in_seed_2("exit 1"));
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(
        [&report["matches"], &report["sprt"]["decision"]],
        [&json!(3), &Value::Null]
    );
}

#[test]
fn the_log_holds_one_match_with_the_bots_last_words() {
    let home = Home::new();
    let bot = in_seed_2(r"echo oops; printf 'dying \033[2J' >&2; exit 1");
    let log = |number: u32| {
        let args = format!(
            "{LEAGUE} --matches 5 --threads 1 --log bot.log --log-match {number} {PATIENT}"
        );
        let output = run_with_bot(&home, &args, &bot);
        assert!(String::from_utf8_lossy(&output.stderr).contains("dying"));
        home.read("bot.log")
    };
    let failed = log(3);
    for part in [
        r#"mine > {"type":"start""#,
        "mine < oops",
        "mine ! dying \u{fffd}[2J",
        r#""type":"replaced""#,
    ] {
        assert_eq!(failed.matches(part).count(), 1, "{part} in {failed}");
    }
    let sound = log(2);
    assert!(
        sound.starts_with("# bulwark-log 1")
            && sound.contains(r#""seed":1,"#)
            && !sound.contains("dying")
    );
    let count = |kind: &str| sound.matches(&format!(r#"{{"type":"{kind}""#)).count();
    assert_eq!(
        [count("start"), count("end"), count("action")],
        [1, 1, count("observation")]
    );
    assert!(count("action") > 10);
}

#[test]
fn the_printed_command_shows_a_lost_match_in_the_window() {
    let home = Home::new();
    let advice = |flags: &str| {
        let args = format!(
            "tournament --seats mine,hard,hard,hard --matches 4 --arena mill --csv=rows.csv --json {flags} {PATIENT}"
        );
        let output = run_with_bot(&home, &args, &shell_bot(ACTION));
        succeeded(&output);
        let notes = String::from_utf8(output.stderr).unwrap();
        notes
            .split_once("which mine lost:\n")
            .unwrap()
            .1
            .trim()
            .to_owned()
    };
    let shell = |line: &str| {
        let mut shell = Command::new("sh");
        home.enter(&mut shell).args(["-c", &format!("exec {line}")]);
        shell
    };
    let (again, from_file) = (advice(""), advice("--replays lost"));
    let rows = home.read("rows.csv");
    let lost = column(&rows, "winner_name")
        .iter()
        .position(|&name| name != "mine")
        .unwrap();
    for line in [
        again.replace("--watch", "--json"),
        format!("{from_file} --verify --json"),
    ] {
        let result: Value =
            serde_json::from_str(&succeeded(&shell(&line).output().unwrap())).unwrap();
        assert_eq!(
            result["checksum"],
            column(&rows, "checksum")[lost],
            "{line}"
        );
    }
    home.write("settings.toml", "version = 1\nframe_limit = 20\n");
    let window = Display::start(800, 600).open(shell(&again));
    window.click("Pause");
    window.widget("Play");
}
