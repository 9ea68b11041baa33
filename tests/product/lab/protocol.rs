//! The test itself is the bot, at the end of two named pipes.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use super::{PATIENT, wait_until};
use crate::support::{BULWARK, Home, succeeded};

struct Dialogue {
    game: Child,
    from_game: BufReader<File>,
    to_game: File,
    hello: Value,
    start: Value,
    _home: Home,
}

impl Dialogue {
    fn open(args: &str) -> Self {
        let home = Home::new();
        succeeded(
            &home
                .enter(Command::new("mkfifo").args(["in", "out"]))
                .output()
                .unwrap(),
        );
        let mut game = home
            .enter(&mut Command::new(BULWARK))
            .args(format!("{args} {PATIENT} --json").split_whitespace())
            .args(["--bot", "mine=touch started; cat out & exec cat > in"])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // Opening a pipe would wait for ever for a bot that never starts.
        wait_until("the bot starts", || {
            assert_eq!(game.try_wait().unwrap(), None);
            home.path("started").exists()
        });
        let mut dialogue = Self {
            game,
            from_game: BufReader::new(File::open(home.path("in")).unwrap()),
            to_game: File::options().write(true).open(home.path("out")).unwrap(),
            hello: Value::Null,
            start: Value::Null,
            _home: home,
        };
        dialogue.hello = dialogue.hear();
        dialogue.start = dialogue.say(json!({ "type": "ready", "protocol": 1 }));
        dialogue
    }

    fn arena(seats: &str) -> Self {
        Self::open(&format!("simulate --seats {seats} --seed 5"))
    }

    fn hear(&mut self) -> Value {
        let mut line = String::new();
        self.from_game.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap()
    }

    fn say(&mut self, line: impl std::fmt::Display) -> Value {
        self.to_game
            .write_all(format!("{line}\n").as_bytes())
            .unwrap();
        self.hear()
    }

    /// Sends an `action` or a `step`.
    fn choose(&mut self, kind: &str, candidate: u64, hold: u64) -> Value {
        self.say(json!({ "type": kind, "candidate": candidate, "hold": hold }))
    }

    fn hang_up(self) -> Value {
        drop((self.to_game, self.from_game));
        serde_json::from_str(&succeeded(&self.game.wait_with_output().unwrap())).unwrap()
    }
}

/// The game that an `observation` or a `copy` shows.
fn scene(mut message: Value) -> Value {
    let fields = message.as_object_mut().unwrap();
    fields.retain(|key, _| !["type", "turn", "status"].contains(&key.as_str()));
    message
}

#[test]
fn a_match_opens_with_a_greeting_and_closes_with_its_result() {
    let mut dialogue = Dialogue::arena("hard,mine,empty,empty");
    let hello = json!({ "type": "hello", "protocol": 1, "game": "arena", "live": false, "time_limit_ms": 60000 });
    assert_eq!(dialogue.hello, hello);
    assert_eq!([&dialogue.start["seed"], &dialogue.start["seat"]], [5, 1]);
    let mut message = dialogue.hear();
    while message["type"] == "observation" {
        message = dialogue.choose("action", 0, 1200);
    }
    let result = dialogue.hang_up();
    assert_eq!(result["winner"], 0);
    assert_eq!(
        message,
        json!({ "type": "end", "tick": result["tick"], "winner": 3, "won": false })
    );
    assert_eq!(result["takeovers"], json!([]));
}

#[test]
fn each_seat_sees_the_arena_from_its_own_corner() {
    let [first, second] = ["mine,idle,idle,empty", "idle,mine,idle,empty"].map(|seats| {
        let mut dialogue = Dialogue::arena(seats);
        dialogue.hear();
        let seen = dialogue.choose("action", 2, 370);
        dialogue.hang_up();
        seen
    });
    let of_corners =
        |seen: &Value, field: &str| json!([0, 1, 2, 3].map(|n| &seen["corners"][n][field]));
    assert_eq!(
        of_corners(&first, "alive"),
        json!([true, true, true, false])
    );
    assert_eq!(
        of_corners(&second, "alive"),
        json!([true, true, false, true])
    );
    assert_eq!(of_corners(&second, "shield"), json!([0.2, 0.5, 0.5, 0.5]));
    let velocity =
        |seen: &Value| [0, 1].map(|axis| seen["balls"][0]["velocity"][axis].as_f64().unwrap());
    let [x, y] = velocity(&first);
    assert!(x.hypot(y) > 100.0);
    assert_eq!(velocity(&second), [y, -x]);
}

#[test]
fn a_refused_line_gets_its_status_and_changes_nothing() {
    let mut dialogue = Dialogue::arena("mine,hard,hard,hard");
    let seen = dialogue.hear();
    for (line, status) in [
        ("hello there", 400),
        (r#"{"type":"action","candidat":1}"#, 400),
        (r#"{"type":"action"}"#, 400),
        (r#"{"type":"restore","slot":9}"#, 404),
        (r#"{"type":"action","candidate":1,"turn":2}"#, 409),
        (r#"{"type":"ready","protocol":1}"#, 409),
        (r#"{"type":"action","candidate":1,"hold":0}"#, 416),
        (r#"{"type":"action","candidate":22}"#, 422),
        (r#"{"type":"step","position":0.35}"#, 422),
    ] {
        let reply = dialogue.say(line);
        assert_eq!(reply["status"], status, "{line}");
        assert!(reply["type"] == "error" && reply["reason"].as_str().unwrap().len() > 10);
    }
    assert_eq!(scene(dialogue.say(r#"{"type":"restore"}"#)), scene(seen));
    let next = dialogue.say(r#"{"type":"action","position":0.3,"button":true,"hold":7,"turn":1}"#);
    assert_eq!([&next["turn"], &next["tick"]], [2, 7]);
    dialogue.hang_up();
}

#[test]
fn query_lists_moves_and_with_a_ball_in_hand_throws() {
    let mut dialogue = Dialogue::arena("mine,hard,hard,hard");
    let mut seen = dialogue.hear();
    let moves = dialogue.say("QUERY");
    assert_eq!(moves["candidates"].as_array().unwrap().len(), 22);
    assert_eq!(
        moves["candidates"][14],
        json!({ "candidate": 14, "kind": "move", "position": 0.3, "button": true })
    );
    assert_eq!(dialogue.say("\u{feff}  query \r"), moves);
    assert_eq!(dialogue.say("\r\n\n{\"type\":\"query\"}"), moves);

    while seen["holding"] == false {
        let [x, y] = [0, 1].map(|axis| seen["balls"][0]["position"][axis].as_f64().unwrap());
        let stop = ((y - x + 300.0) / 60.0).round().clamp(0.0, 10.0);
        seen = dialogue.choose("action", 11 + stop as u64, 4);
    }
    let throws = dialogue.say("QUERY")["candidates"].take();
    assert_eq!(throws.as_array().unwrap().len(), 11);
    assert!(throws[0]["kind"] == "throw" && throws[0]["trajectory"].as_array().unwrap().len() > 2);
    let after = dialogue.choose("action", 0, 1);
    assert_eq!(after["holding"], false, "a throw is seen through");
    let starts_there = |ball: &Value| ball["position"] == throws[0]["trajectory"][0];
    assert!(after["balls"].as_array().unwrap().iter().any(starts_there));
    dialogue.hang_up();
}

#[test]
fn the_private_copy_foretells_the_game_and_leaves_it_alone() {
    let mut dialogue = Dialogue::arena("hard,medium,mine,easy");
    dialogue.hear();
    let soon = scene(dialogue.choose("step", 3, 500));
    assert_eq!(
        dialogue.say(r#"{"type":"save","slot":7}"#),
        json!({ "type": "saved", "status": 200, "slot": 7 })
    );
    let later = scene(dialogue.choose("step", 8, 600));
    assert_eq!(later["tick"], 1100);
    assert_eq!(scene(dialogue.say(r#"{"type":"restore","slot":7}"#)), soon);
    dialogue.say(r#"{"type":"restore","seed":99}"#);
    assert_ne!(scene(dialogue.choose("step", 3, 500)), soon);

    assert_eq!(scene(dialogue.choose("action", 3, 500)), soon);
    assert_eq!(scene(dialogue.choose("action", 8, 600)), later);
    assert_eq!(scene(dialogue.say(r#"{"type":"restore","slot":7}"#)), soon);
    dialogue.hang_up();
}

#[test]
fn any_rail_position_can_be_a_target() {
    for mode in ["classic", "siege"] {
        let mut dialogue = Dialogue::arena(&format!("hard,mine,hard,hard --mode {mode}"));
        dialogue.hear();
        for (line, status) in [
            (json!({ "type": "action", "target": 10_001 }), 416),
            (json!({ "type": "query", "target": -1 }), 416),
            (json!({ "type": "action", "target": 0.5 }), 400),
            (
                json!({ "type": "action", "target": 5, "candidate": 1 }),
                400,
            ),
            (
                json!({ "type": "action", "target": 5, "position": 0.1 }),
                400,
            ),
        ] {
            assert_eq!(dialogue.say(&line)["status"], status, "{line}");
        }
        let mut seen = dialogue.say(json!({ "type": "action", "target": 3_517, "hold": 60 }));
        assert!(
            seen["tick"] == 60 && seen["corners"][0]["shield"] == 0.3517,
            "{seen}"
        );

        seen = dialogue.say(json!({ "type": "action", "target": 3_518, "exact": true }));
        assert_eq!(seen["corners"][0]["shield"], 0.3518);

        while seen["holding"] == false {
            let [x, y] = [0, 1].map(|axis| seen["balls"][0]["position"][axis].as_f64().unwrap());
            let target = ((y - x + 300.0) / 0.06).clamp(0.0, 10_000.0) as u32;
            seen = dialogue
                .say(json!({ "type": "action", "target": target, "button": true, "hold": 4 }));
        }
        assert_eq!(
            dialogue.say(json!({ "type": "action", "target": 1, "button": true }))["status"],
            422
        );
        let throw =
            dialogue.say(json!({ "type": "query", "target": 4_321 }))["candidates"][0].take();
        let after = dialogue.say(json!({ "type": "action", "target": 4_321 }));
        assert!(
            after["holding"] == false && after["corners"][0]["shield"] == 0.4321,
            "{after}"
        );
        let starts_there = |ball: &Value| ball["position"] == throw["trajectory"][0];
        assert!(after["balls"].as_array().unwrap().iter().any(starts_there));
        dialogue.hang_up();
    }
}

#[test]
fn a_step_can_set_the_moves_of_rivals_in_the_copy_alone() {
    for mode in ["classic", "siege"] {
        let mut dialogue = Dialogue::arena(&format!("idle,empty,mine,hard --mode {mode}"));
        dialogue.hear();
        let step = |rivals: Value| json!({ "type": "step", "candidate": 5, "hold": 100, "rivals": rivals });
        for (rivals, status) in [
            (json!([{ "candidate": 1 }]), 400),
            (
                json!([{ "corner": 1, "candidate": 1 }, { "corner": 1, "candidate": 2 }]),
                400,
            ),
            (json!([{ "corner": 1, "candidate": 1, "rivals": [] }]), 400),
            (json!([{ "corner": 4, "candidate": 1 }]), 416),
            (json!([{ "corner": 3, "candidate": 1 }]), 422),
        ] {
            assert_eq!(
                dialogue.say(step(rivals.clone()))["status"],
                status,
                "{rivals}"
            );
        }
        for action in [
            json!({ "type": "action", "candidate": 1, "rivals": [] }),
            json!({ "type": "action", "exact": true, "rivals": [] }),
        ] {
            assert_eq!(dialogue.say(action)["status"], 400);
        }
        assert_eq!(
            dialogue.say(json!({ "type": "query", "corner": 3 }))["candidates"],
            json!([])
        );

        let shields =
            |seen: Value| [1, 2].map(|corner| seen["corners"][corner]["shield"].as_f64().unwrap());
        let rivals = json!([{ "corner": 1, "target": 123 }, { "corner": 2, "candidate": 9 }]);
        assert_eq!(shields(dialogue.say(step(rivals))), [0.0123, 0.9]);
        // The warlord then plays on by itself.
        assert_ne!(shields(dialogue.choose("step", 5, 600))[0], 0.0123);
        assert_eq!(shields(dialogue.choose("action", 5, 100))[1], 0.5);
        dialogue.hang_up();
    }
}

#[test]
fn the_duel_offers_its_legal_moves_as_candidates() {
    let mut dialogue = Dialogue::open("duel --enemy rook --games 3 --seed 1");
    assert_eq!(dialogue.hello["game"], "duel");
    let seen = dialogue.hear();
    let candidates = dialogue.say("QUERY")["candidates"].take();
    for candidate in candidates.as_array().unwrap() {
        let same_line = [0, 1].map(|axis| candidate["to"][axis] == seen["enemy"][axis]);
        assert!(same_line[0] != same_line[1], "{candidate} from {seen}");
    }
    assert_eq!(
        dialogue.say(json!({ "type": "action", "to": seen["enemy"] }))["status"],
        422
    );
    assert_eq!(
        dialogue.say(json!({ "type": "action", "to": [9, -1] }))["status"],
        422
    );
    let copy = dialogue.say(json!({ "type": "step", "to": candidates[0]["to"] }));
    assert_eq!(copy["enemy"], candidates[0]["to"]);
    let mut message = seen;
    while message["type"] == "observation" {
        message = dialogue.choose("action", 0, 1);
    }
    assert!(message["type"] == "end" && message["outcome"].is_string());
    let report = dialogue.hang_up();
    assert_eq!([&report["games"], &report["replaced_in"]], [3, 2]);
}
