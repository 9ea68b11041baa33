//! Stopping a run, going on from it, and joining runs.

use std::collections::BTreeSet;
use std::process::{Command, Stdio};

use serde_json::Value;

use super::{ACTION, PATIENT, READY, json_with_bot, run_with_bot, shell_bot, wait_until};
use crate::support::{BULWARK, Home, fixture, succeeded};

#[test]
fn ctrl_c_prints_what_there_is_and_the_command_that_goes_on_to_the_same_result() {
    let stalls = r#"*'"seed":3,'*) [ -e stalled ] || { touch stalled; sleep 600; };; esac"#;
    let bot = shell_bot(ACTION).replace("esac", stalls);
    for (run, done) in [
        ("tournament --seats mine,easy,easy,easy --matches 18", 12),
        (
            "league --entrants mine,easy,hard --mode siege --matches 9 --save run.json",
            3,
        ),
    ] {
        let home = Home::new();
        let args = format!("{run} {PATIENT} --threads 1 --csv rows.csv");
        let game = home
            .enter(&mut Command::new(BULWARK))
            .args(args.split(' '))
            .args(["--json", "--bot", &format!("mine={bot}")])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        wait_until("the bot stalls", || home.path("stalled").exists());
        let shell = |line: &str| {
            succeeded(
                &home
                    .enter(&mut Command::new("sh"))
                    .args(["-c", line])
                    .output()
                    .unwrap(),
            )
        };
        shell(&format!("kill -s INT {}", game.id()));
        let stopped = game.wait_with_output().unwrap();
        let so_far: Value = serde_json::from_slice(&stopped.stdout).unwrap();
        assert_eq!(stopped.status.code(), Some(130));
        assert!(
            so_far["matches"] == done && so_far["spoiled"] == false,
            "{so_far}"
        );
        assert_eq!(home.read("rows.csv").lines().count(), 1 + done);

        let notes = String::from_utf8(stopped.stderr).unwrap();
        let resumed: Value =
            serde_json::from_str(&shell(notes.split_once("To go on:\n").unwrap().1)).unwrap();
        let rows = home.read("rows.csv");
        assert_eq!(resumed, json_with_bot(&home, &args, &bot));
        assert_eq!(rows, home.read("rows.csv"));
    }
}

#[test]
fn a_finished_run_can_be_made_longer_but_no_other_run_resumed() {
    let home = Home::new();
    for run in [
        "tournament --seats hard,easy,easy,easy",
        "league --entrants hard,easy,tron",
    ] {
        home.stdout(&format!(
            "{run} --seed 4294967295 --matches 8 --save run.json"
        ));
        let longer = format!("{run} --seed 4294967295 --matches 20");
        assert_eq!(
            home.json(&format!("{longer} --resume run.json")),
            home.json(&longer)
        );
        home.refuses(
            &format!("{run} --matches 40 --resume run.json"),
            1,
            "this run starts at 0",
        );
        home.refuses(
            &format!("{longer} --resume run.json --balls 1"),
            1,
            "balls: 1 against 2",
        );
        home.write("other.csv", "a,b\n");
        home.refuses(
            &format!("{longer} --resume run.json --csv other.csv"),
            1,
            "does not hold the 20 matches",
        );
    }
    let run = "tournament --seats hard,easy,easy,easy";
    home.refuses(
        &format!("{run} --matches 8 --resume run.json"),
        1,
        "`tournament --save`",
    );
    home.stdout(&format!("{run} --matches 6 --save run.json"));
    home.refuses(
        &format!("{run} --matches 8 --resume run.json"),
        1,
        "cut short",
    );
}

#[test]
fn runs_of_different_programs_under_one_name_are_not_joined() {
    for (command, players) in [
        ("tournament", "--seats mine,easy,easy,easy"),
        ("league", "--entrants mine,easy,hard,idle"),
    ] {
        let home = Home::new();
        let save = |seed: u32, flags: &str, bot: &str| {
            let args =
                format!("{command} {players} --matches 1 --seed {seed} --save {seed}.json {flags}");
            succeeded(&run_with_bot(&home, &args, bot));
        };
        home.write("my bot.sh", shell_bot(ACTION));
        save(0, PATIENT, "sh 'my bot.sh'");
        save(1, PATIENT, r#"sh  "my bot.sh""#);
        save(2, PATIENT, "sh 'my bot.sh' --bold");
        save(
            3,
            "--time-limit 50000 --start-limit 60000",
            "sh 'my bot.sh'",
        );
        home.write("my bot.sh", shell_bot(&ACTION.replace('5', "6")));
        save(4, PATIENT, "sh 'my bot.sh'");

        let merge = |seed: u32| format!("{command} --merge 0.json {seed}.json");
        assert_eq!(home.json(&merge(1))["matches"], 2);
        home.refuses(&merge(2), 1, "`sh 'my bot.sh' --bold` in the other");
        home.refuses(&merge(3), 1, "60000 ms in one run and 50000 ms");
        home.refuses(
            &merge(4),
            1,
            "`mine` is not the same program in both runs: its file my bot.sh changed",
        );
        assert_eq!(
            home.json(&format!("{} --ignore-programs", merge(4)))["matches"],
            2
        );
        let resume = format!("{command} {players} --matches 8 --resume 0.json {PATIENT}");
        let refused = run_with_bot(&home, &resume, "sh 'my bot.sh'");
        assert!(String::from_utf8_lossy(&refused.stderr).contains("my bot.sh changed"));
    }
}

#[test]
fn results_of_every_version_open_with_their_failures() {
    let home = Home::new();
    for (command, name, crashes) in [
        ("tournament", "tournament-v1-takeover.json", 1),
        ("tournament", "tournament-v2.json", 3),
        ("league", "league-v1.json", 3),
    ] {
        std::fs::copy(fixture(name), home.path("old.json")).unwrap();
        // In each, a stand-in played all 8 matches.
        let spoiled = home.run_with(
            &format!("{command} --merge old.json --allow-failures 7 --json"),
            &[],
        );
        let report: Value = serde_json::from_slice(&spoiled.stdout).unwrap();
        let counts = report["entrants"].as_array().unwrap().iter();
        assert_eq!(
            counts
                .filter_map(|entrant| entrant["crashes"].as_u64())
                .sum::<u64>(),
            crashes
        );
        assert!(
            report["matches"] == 8 && report["spoiled"] == true,
            "{name}"
        );
    }
}

#[test]
fn a_stored_sequential_test_goes_on_under_its_own_rules() {
    let home = Home::new();
    std::fs::copy(fixture("league-v1-sprt.json"), home.path("old.json")).unwrap();
    let run = "league --entrants hard,tron,easy --arena forge --sprt 0,5 --matches 18";
    let whole = home.json(&format!(
        "{run} --resume old.json --save new.json --record last.replay --record-match 18"
    ));
    assert_eq!(whole["matches"], 18);
    assert_eq!(home.json("league --merge new.json"), whole);
    // It was begun under rules 2, which had other numbers.
    let replay = home.read("last.replay");
    let [stored, head]: [Value; 2] = [&home.read("old.json"), replay.lines().next().unwrap()]
        .map(|text| serde_json::from_str(text).unwrap());
    assert_eq!(head["rules"], 2);
    assert_eq!(
        head["state"]["setup"]["tuning"],
        stored["results"]["terms"]["tuning"]
    );
}

#[test]
fn a_log_has_the_lines_of_version_1() {
    let home = Home::new();
    let bot = format!("{READY}; echo thinking >&2; read -r a; read -r b; read -r c; echo oops");
    let args = "tournament --seats mine,easy,easy,easy --matches 1 --log bot.log";
    run_with_bot(&home, &format!("{args} {PATIENT}"), &bot);
    // Neither the times nor the order of two streams repeat, and a message may gain fields.
    let lines = |log: &str| -> BTreeSet<String> {
        let kind = |line: &str| line.split(',').next().unwrap().to_owned();
        log.lines()
            .map(|line| kind(line.split_once(' ').unwrap().1))
            .collect()
    };
    let stored = std::fs::read_to_string(fixture("bot-log-v1.txt")).unwrap();
    assert_eq!(lines(&home.read("bot.log")), lines(&stored));
}
