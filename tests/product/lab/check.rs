//! `bulwark bot check`.

use serde_json::Value;

use super::{ACTION, EXAMPLE_BOT, PATIENT, READY, shell_bot};
use crate::support::{Home, succeeded};

/// The first finding of this grade, as `trial: detail`.
fn first(grade: &str, flags: &str, command: &str) -> Option<String> {
    let output = Home::new().run_with(&format!("bot check --json {flags}"), &[command]);
    let check: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        output.status.code(),
        Some((check["passed"] == false).into())
    );
    let found = check["findings"]
        .as_array()
        .unwrap()
        .iter()
        .find(|finding| finding["grade"] == grade)?;
    Some(format!(
        "{}: {}",
        found["trial"].as_str()?,
        found["detail"].as_str()?
    ))
}

#[test]
fn sound_bots_pass() {
    assert_eq!(first("failed", PATIENT, EXAMPLE_BOT), None);
    let first_move = shell_bot(r#"echo '{"type":"action","candidate":0}'"#);
    assert_eq!(
        first("failed", &format!("--duel {PATIENT}"), &first_move),
        None
    );
}

#[test]
fn each_mistake_is_named() {
    let forgets_the_ball = format!(
        r#"{READY}; while read -r line; do case "$line" in *'"observation"'*) echo '{{"type":"action","candidate":16,"hold":60}}';; *'"error"'*) {ACTION};; esac; done"#
    );
    let knows_too_little = format!(
        r#"{READY}; while read -r line; do case "$line" in *'"observation"'*) {ACTION};; *'"unknown"'*) exit 1;; esac; done"#
    );
    for (command, expected) in [
        (
            "./no-such-bot".into(),
            "the greeting: its program was not found",
        ),
        (
            shell_bot(&format!("echo thinking; {ACTION}")),
            "standard error",
        ),
        (
            shell_bot(&format!("{ACTION}; {ACTION}")),
            "nothing asked for",
        ),
        (
            forgets_the_ball,
            "status 422: that is none of the 11 candidates",
        ),
        (
            knows_too_little,
            "an unknown message: it would lose its seat: it exited",
        ),
    ] {
        let failure = first("failed", PATIENT, &command).unwrap();
        assert!(failure.contains(expected), "{command}: {failure}");
    }
    let never_flushes = r#"env -u PYTHONUNBUFFERED python3 -c 'print("{}"); open(0).read()'"#;
    assert!(
        first("failed", "--start-limit 300", never_flushes)
            .unwrap()
            .contains("flush")
    );
}

#[test]
fn a_command_of_several_words_keeps_each_as_it_is() {
    let home = Home::new();
    let words = ["two words", "it's", "$HOME", "", "a;b", "*", "\"", "\\"];
    home.write(
        "my bot.sh",
        format!(r#"printf '%s\n' "$@" > words; {}"#, shell_bot(ACTION)),
    );
    let command = [&["sh", "my bot.sh"][..], &words].concat();
    succeeded(&home.run_with(&format!("bot check {PATIENT} -- LEVEL=1"), &command));
    assert_eq!(home.read("words").lines().collect::<Vec<_>>(), words);
}

#[test]
fn a_slow_bot_is_warned_about_live_play() {
    let slow = shell_bot(r#"sleep 0.02; echo '{"type":"action","candidate":5,"hold":1200}'"#);
    assert!(
        first("warning", PATIENT, &slow)
            .unwrap()
            .contains("answer late")
    );
}
