//! Bots, tournaments, playouts and data sets, through the command line.

mod arenas;
mod check;
mod data;
mod failures;
mod league;
mod live;
mod machine;
mod protocol;
mod resume;
mod siege;
mod takeover;
mod tournament;

use std::process::Output;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::support::{Home, succeeded};

const EXAMPLE_BOT: &str = concat!(
    "python3 '",
    env!("CARGO_MANIFEST_DIR"),
    "/game/lab/examples/bot.py'"
);
/// No well-behaved bot passes these, however busy the machine.
const PATIENT: &str = "--time-limit 60000 --start-limit 60000";
const READY: &str = r#"echo '{"type":"ready","protocol":1}'"#;
const ACTION: &str = r#"echo '{"type":"action","candidate":5,"hold":120}'"#;

/// A bot for the shell, which runs `on_observation` each turn.
fn shell_bot(on_observation: &str) -> String {
    format!(
        r#"{READY}; while read -r line; do case "$line" in *'"observation"'*) {on_observation};; esac; done"#
    )
}

/// Runs a command in which the bot `mine` is `command`.
fn run_with_bot(home: &Home, args: &str, command: &str) -> Output {
    home.run_with(args, &["--bot", &format!("mine={command}")])
}

/// Its result. It must succeed.
fn json_with_bot(home: &Home, args: &str, command: &str) -> Value {
    let output = run_with_bot(home, &format!("{args} --json"), command);
    serde_json::from_str(&succeeded(&output)).unwrap()
}

/// The result of a run that a failed bot spoils.
#[track_caller]
fn spoiled_json_with_bot(home: &Home, args: &str, command: &str) -> Value {
    let output = run_with_bot(home, &format!("{args} --json"), command);
    assert_eq!(output.status.code(), Some(1));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[track_caller]
fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !is_so() {
        assert!(Instant::now() < deadline, "still waiting until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// The cells of one column of a CSV file that quotes nothing.
fn column<'a>(csv: &'a str, name: &str) -> Vec<&'a str> {
    let mut lines = csv.lines();
    let index = lines
        .next()
        .unwrap()
        .split(',')
        .position(|heading| heading == name)
        .unwrap();
    lines
        .map(|line| line.split(',').nth(index).unwrap())
        .collect()
}
