//! A bot is never blamed for the machine.

use std::process::{Command, Output, Stdio};
use std::time::Duration;

use serde_json::Value;

use super::{ACTION, PATIENT, json_with_bot, shell_bot, wait_until};
use crate::support::{BULWARK, Home, succeeded};

#[test]
fn a_suspended_run_goes_on_with_no_timeout() {
    let home = Home::new();
    // The bot suspends the game in the middle of its own turn, and thinks on until the game is back.
    let suspends = "kill -s STOP $PPID; touch stopped; until [ -e resumed ]; do sleep 0.01; done";
    let bot = shell_bot(&format!("[ -e stopped ] || {{ {suspends}; }}; {ACTION}"));
    let game = home
        .enter(&mut Command::new(BULWARK))
        .args("tournament --seats mine,easy,easy,easy --matches 1 --json".split(' '))
        .args(["--time-limit=2500", "--start-limit=60000", "--bot"])
        .arg(format!("mine={bot}"))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    wait_until("the game is suspended", || home.path("stopped").exists());
    std::thread::sleep(Duration::from_secs(3));
    let resume = format!("kill -s CONT {}; touch resumed", game.id());
    succeeded(&shell(&home, &resume, ""));
    let report: Value =
        serde_json::from_str(&succeeded(&game.wait_with_output().unwrap())).unwrap();
    assert_eq!(report["takeovers"], serde_json::json!([]));
}

/// Runs a script, in which `$0` is the game and `$1` is `bot`.
fn shell(home: &Home, script: &str, bot: &str) -> Output {
    let mut shell = Command::new("sh");
    let shell = home.enter(&mut shell).args(["-c", script, BULWARK, bot]);
    shell.output().unwrap()
}

#[test]
fn a_run_short_of_open_files_uses_fewer_threads_or_names_the_limit() {
    let (home, bot) = (Home::new(), shell_bot(ACTION));
    let within = |files: u32, args: &str| {
        shell(
            &home,
            &format!("ulimit -n {files}; exec \"$0\" {args}"),
            &bot,
        )
    };
    let run = format!("tournament --seats mine,easy,easy,easy --matches 24 --mode siege {PATIENT}");
    let crowded = within(32, &format!("{run} --threads 24 --json --bot mine=\"$1\""));
    let crowded: Value = serde_json::from_str(&succeeded(&crowded)).unwrap();
    assert_eq!(crowded, json_with_bot(&home, &run, &bot));

    home.stdout("simulate --seats easy,easy,easy,easy --ticks 9 --save-state early.json");
    let seats = "--seats mine,easy,easy,easy --bot mine=\"$1\"";
    for args in [
        format!("tournament --matches 4 {seats}"),
        format!("tournament --matches 4 --only 1 {seats}"),
        "league --entrants mine,easy --matches 4 --bot mine=\"$1\"".into(),
        format!("evaluate early.json {seats}"),
        format!("dataset --rows 9 {seats}"),
        "bot check \"$1\"".into(),
    ] {
        let refused = within(8, &args);
        let notes = String::from_utf8_lossy(&refused.stderr);
        assert_eq!(refused.status.code(), Some(1), "{args}: {notes}");
        assert!(
            notes.contains("is not to blame") && notes.contains("Too many open files"),
            "{args}: {notes}"
        );
    }
    let alone = succeeded(&within(8, &format!("simulate {seats} --json")));
    let alone: Value = serde_json::from_str(&alone).unwrap();
    assert_eq!(alone["takeovers"][0]["reason"], "system");
}
