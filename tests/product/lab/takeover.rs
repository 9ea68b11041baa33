//! Whatever a bot does, the match ends, says why, and leaves no process behind.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::{ACTION, PATIENT, READY, json_with_bot, shell_bot, wait_until};
use crate::support::network::Machine;
use crate::support::{BULWARK, Home, succeeded};

const MATCH: &str = "simulate --seats mine,easy,easy,easy --seed 3";

#[track_caller]
fn assert_replaced(flags: &str, command: &str, reason: &str, detail: &str) -> Value {
    let result = json_with_bot(&Home::new(), &format!("{MATCH} {flags}"), command);
    let takeover = &result["takeovers"][0];
    assert!(result["winner"].is_u64(), "{result}");
    assert_eq!(takeover["reason"], reason, "{result}");
    assert!(
        takeover["detail"].as_str().unwrap().contains(detail),
        "{result}"
    );
    result
}

#[test]
fn a_missing_bot_leaves_the_whole_match_to_its_stand_in() {
    for (flag, stand_in) in [("", "random"), ("--stand-in HARD", "hard")] {
        let result = assert_replaced(
            &format!("{PATIENT} {flag}"),
            "./no-such-bot",
            "missing",
            "not found",
        );
        assert_eq!(result["takeovers"][0]["stand_in"], stand_in);
        let built_in = Home::new().json(&MATCH.replace("mine", stand_in));
        assert_eq!(
            [&result["tick"], &result["winner"]],
            [&built_in["tick"], &built_in["winner"]]
        );
    }
}

#[test]
fn a_silent_bot_is_replaced() {
    assert_replaced("--start-limit 100", "sleep 600", "timeout", "`ready`");
    assert_replaced(
        "--start-limit 60000 --time-limit 100",
        &format!("{READY}; sleep 600"),
        "timeout",
        "flush",
    );
}

#[test]
fn a_flooding_bot_is_replaced() {
    assert_replaced(PATIENT, "yes | tr -d '\\n'", "flood", "65536 bytes");
    assert_replaced(
        PATIENT,
        &format!("{READY}; yes QUERY"),
        "flood",
        "kept writing",
    );
    assert_replaced("--start-limit 200", "yes ''", "timeout", "`ready`");
    let asks_for_ever = format!("{READY}; while read -r line; do echo QUERY; done");
    assert_replaced(
        "--start-limit 60000 --time-limit 200",
        &asks_for_ever,
        "timeout",
        "no action",
    );
}

#[test]
fn a_garbled_bot_is_replaced_and_cannot_steer_the_terminal() {
    let garbage = r"while :; do printf '\033[2J\377\376oops\n'; done";
    assert_replaced(PATIENT, garbage, "nonsense", "`?[2J??oops`");
    let nested = format!(r#"yes '{{"type":"query","copy":{}'"#, "[".repeat(5_000));
    assert_replaced(PATIENT, &nested, "nonsense", "recursion limit");
    assert_replaced(
        PATIENT,
        r#"echo '{"type":"ready","protocol":2}'; cat >/dev/null"#,
        "version",
        "protocol 2",
    );
}

#[test]
fn a_bot_that_dies_mid_line_is_replaced_at_that_tick_and_the_replay_holds() {
    let home = Home::new();
    let dies = shell_bot(&format!(
        r#"n=$((n+1)); [ $n = 4 ] && printf '{{"type":"act' && exit 3; {ACTION}"#
    ));
    let result = json_with_bot(
        &home,
        &format!("{MATCH} {PATIENT} --record match.replay"),
        &dies,
    );
    let detail = "it exited in the middle of a line (exit status: 3)";
    assert_eq!(
        result["takeovers"],
        json!([{ "bot": "mine", "seed": 3, "seat": 0, "tick": 360, "stand_in": "random", "reason": "exited", "detail": detail }])
    );
    assert_eq!(
        home.json("replay match.replay --verify")["checksum"],
        result["checksum"]
    );
}

#[test]
fn a_stray_line_now_and_then_costs_no_seat() {
    let result = json_with_bot(
        &Home::new(),
        &format!("{MATCH} {PATIENT}"),
        &shell_bot(&format!("echo thinking; {ACTION}")),
    );
    assert_eq!(result["takeovers"], json!([]));
}

/// Plays a tournament with `mine` on a port, to which `client` connects.
fn over_tcp(client: &str) -> Value {
    let (home, machine) = (Home::new(), Machine::new());
    let args = format!(
        "tournament --seats mine,easy,easy,easy --matches 8 --bot mine=tcp:7000 {PATIENT} --json"
    );
    let mut game = home
        .enter(&mut machine.command(BULWARK))
        .args(args.split(' '))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut notes = BufReader::new(game.stderr.take().unwrap()).lines();
    assert_eq!(
        notes.next().unwrap().unwrap(),
        "Waiting for bot mine on 127.0.0.1:7000"
    );
    let second = home
        .enter(&mut machine.command(BULWARK))
        .args(args.split(' '))
        .output()
        .unwrap();
    assert_eq!(second.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&second.stderr).contains("port 7000"));
    succeeded(
        &home
            .enter(&mut machine.command("bash"))
            .args(["-c", client])
            .output()
            .unwrap(),
    );
    let output = game.wait_with_output().unwrap();
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(result["spoiled"], !output.status.success());
    result
}

#[test]
fn opening_and_closing_the_port_asks_for_the_built_in_player() {
    let result = over_tcp("nc -z 127.0.0.1 7000");
    assert_eq!(result["takeovers"][0]["reason"], "disconnected");
    let built_in = Home::new().json("tournament --seats random,easy,easy,easy --matches 8");
    assert_eq!(result["ticks"], built_in["ticks"]);
    let mine = &result["entrants"][0];
    assert_eq!([&mine["crashes"], &mine["replaced"]], [0, 0]);
    assert_eq!(result["spoiled"], false);
    let verdict = result["verdict"].as_str().unwrap();
    assert!(verdict.ends_with("so random played for it."), "{verdict}");
}

#[test]
fn a_bot_plays_alike_over_a_port_and_over_pipes() {
    let bot = shell_bot(ACTION);
    let over_port = over_tcp(&format!("exec <>/dev/tcp/127.0.0.1/7000 >&0; {bot}"));
    assert_eq!(over_port["takeovers"], json!([]));
    let args = format!("tournament --seats mine,easy,easy,easy --matches 8 {PATIENT}");
    assert_eq!(over_port, json_with_bot(&Home::new(), &args, &bot));
}

#[test]
fn a_bot_that_leaves_its_port_may_come_back_for_the_next_match() {
    let connect = "exec <>/dev/tcp/127.0.0.1/7000 >&0";
    let result = over_tcp(&format!(
        "({connect}; {}); {connect}; {}",
        shell_bot("exit"),
        shell_bot(ACTION)
    ));
    let mine = &result["entrants"][0];
    assert_eq!([&mine["crashes"], &mine["replaced"]], [1, 1]);
    assert_eq!(result["spoiled"], true);
}

#[test]
fn no_child_or_grandchild_outlives_the_run() {
    let stubborn = "trap '' INT TERM HUP; sleep 600 & echo $$ $! >draft; mv draft pids";
    for (signal, then) in [
        (None, shell_bot(ACTION)),
        (Some("INT"), ":".into()),
        (Some("KILL"), ":".into()),
    ] {
        let home = Home::new();
        let mut game = home
            .enter(&mut Command::new("env"))
            // A shell's background job inherits SIGINT ignored.
            .args(["--default-signal=INT", BULWARK])
            .args(format!("{MATCH} {PATIENT}").split(' '))
            .args(["--bot", &format!("mine={stubborn}; {then}; wait")])
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        wait_until("the bot runs", || home.path("pids").exists());
        if let Some(signal) = signal {
            succeeded(
                &Command::new("sh")
                    .args(["-c", &format!("kill -s {signal} {}", game.id())])
                    .output()
                    .unwrap(),
            );
        }
        game.wait().unwrap();
        for pid in home.read("pids").split_whitespace() {
            // A process that has ended has no command line, even while it waits to be collected.
            wait_until("the bot ends", || {
                std::fs::read(format!("/proc/{pid}/cmdline"))
                    .unwrap_or_default()
                    .is_empty()
            });
        }
    }
}

#[test]
fn mistakes_in_naming_a_bot_are_explained() {
    let home = Home::new();
    for (flags, cause) in [
        ("--bot mine", "NAME=COMMAND"),
        ("--bot mine=", "NAME=COMMAND"),
        ("--bot mine=tcp:70000", "port from 0 to 65535"),
        ("--bot +cmd()=true", "letters, digits"),
        ("--bot hard=true", "`hard` is taken"),
        ("--bot mine=true --bot MINE=true", "`mine` is taken"),
        ("--bot mine=true --bot other=true", "`other` has no seat"),
        ("", "a name given by --bot"),
    ] {
        home.refuses(
            &format!("tournament --seats mine,easy,easy,easy --matches 1 {flags}"),
            2,
            cause,
        );
    }
}
