//! Tron's commands, its memory file, and the duel in a real window.

use std::io::Write;
use std::process::{Command, Stdio};

use bulwark_sim::State;
use bulwark_tron::duel::{Duel, Lessons, Outcome, Rules, Trapper};
use serde_json::{Value, json};

use crate::support::display::{Display, Window};
use crate::support::network::Machine;
use crate::support::peer::Peer;
use crate::support::{BULWARK, Home, fixture, succeeded};

/// The first seed on which a few moves beat a Tron that knows nothing, and those moves.
fn quick_win() -> (u64, Vec<String>) {
    let attempt = |seed| {
        let mut duel = Duel::new(Rules::default(), Lessons::BLANK, seed);
        let (mut trapper, mut moves) = (Trapper::new(Rules::default(), seed), Vec::new());
        while let Some(square) = trapper.choose(&duel) {
            duel.move_enemy(square).unwrap();
            duel.move_tron();
            moves.push(square.to_string());
        }
        (duel.outcome() == Some(Outcome::EnemyWon) && moves.len() == 3).then_some((seed, moves))
    };
    (0..1_000).find_map(attempt).unwrap()
}

fn type_into(home: &Home, args: &str, typed: &str) -> std::process::Output {
    let mut command = Command::new(BULWARK);
    home.enter(&mut command).args(args.split(' '));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(typed.as_bytes())
        .unwrap();
    child.wait_with_output().unwrap()
}

fn positions(home: &Home, flags: &str) -> Vec<Value> {
    home.json(&format!("duel table {flags}"))["positions"]
        .as_array()
        .unwrap()
        .clone()
}

fn positions_with_strikes(home: &Home, flags: &str) -> usize {
    positions(home, flags)
        .iter()
        .filter(|position| position["struck"] != json!([]))
        .count()
}

fn open(home: &Home, args: &str) -> Window {
    home.write("settings.toml", "frame_limit = 20");
    let mut command = Command::new(BULWARK);
    home.enter(&mut command).args(args.split(' '));
    let window = Display::start(800, 600).painted().open(command);
    // A page finds its place a frame after the window is resized.
    let focus = window.wait_for("the board", |outline| Some(outline.focus));
    window.press("Tab");
    window.wait_for("a later frame", |outline| {
        (outline.focus != focus).then_some(())
    });
    window
}

#[test]
fn the_table_has_the_values_known_for_the_queen() {
    let home = Home::new();
    let positions = positions(&home, "");
    assert_eq!(positions.len(), 33);
    let (captures, others): (Vec<_>, Vec<_>) = positions
        .iter()
        .partition(|position| position["capture"] == true);
    assert_eq!(captures.len(), 16);
    let mates: Vec<_> = others
        .iter()
        .filter(|position| position["safe"] == json!([]))
        .collect();
    assert_eq!(mates.len(), 1);
    assert_eq!(
        (&mates[0]["tron"], &mates[0]["enemy"]),
        (&json!([0, 0]), &json!([1, 1]))
    );
    assert_eq!(home.stdout("duel table").matches("capture").count(), 16);
    assert!(!home.path("tron.json").exists(), "looking writes nothing");
}

#[test]
fn training_is_kept_between_runs_for_those_pieces_alone() {
    let home = Home::new();
    let first = home.json("duel train --games 100 --seed 1");
    assert_eq!(
        (&first["games"], &first["losses"]),
        (&json!(100), &json!(5))
    );
    assert!((5..50).contains(&first["last_loss"].as_u64().unwrap()));
    let second = home.json("duel --games 100 train");
    assert_eq!(
        (&second["losses"], &second["last_loss"]),
        (&json!(0), &Value::Null)
    );
    assert_eq!(positions_with_strikes(&home, ""), 5);
    for other in ["--enemy ROOK", "--moves 1,0", "--memory other.json"] {
        assert_eq!(positions_with_strikes(&home, other), 0, "{other}");
    }
}

#[test]
fn a_person_beats_tron_in_the_terminal_and_is_shown_the_strike() {
    let (home, (seed, moves)) = (Home::new(), quick_win());
    let typed = format!(
        "\r\n z9 \r\ntable\n{}\r\n",
        moves.join(" \r\n").to_uppercase()
    );
    let output = succeeded(&type_into(&home, &format!("duel --seed {seed}"), &typed));
    for expected in [
        "\"z9\" is not a square",
        "] NOW",
        "Tron is cornered",
        "You win, and Tron learns",
        "strikes out",
        "Duel 2",
    ] {
        assert!(output.contains(expected), "{expected}: {output}");
    }
    assert_eq!(positions_with_strikes(&home, ""), 1);

    let flooded = type_into(&home, "duel", &"a".repeat(5_000));
    assert_eq!(flooded.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&flooded.stderr).contains("limit of 1000 bytes"));
}

#[test]
fn random_moves_take_over_from_a_bot_that_exits() {
    let home = Home::new();
    let report = home.json("duel --bot gone=true --games 20 --seed 1");
    assert_eq!(
        (&report["games"], &report["replaced_in"]),
        (&json!(20), &json!(1))
    );
    assert_eq!(home.json("memory")["duels"][0]["games"], 20);
}

#[test]
fn the_sheet_has_33_grids_blank_or_filled() {
    let home = Home::new();
    home.stdout("duel train --games 100 --seed 1");
    home.stdout("duel sheet --output filled.svg");
    let (filled, blank) = (home.read("filled.svg"), home.stdout("duel sheet --blank"));
    // The legend shows each mark once. One struck move has a mirror twin in its own grid.
    for (svg, targets, strikes) in [(filled, 17, 7), (blank, 1, 1)] {
        let counts = ["\"position\"", "\"#tron\"", "\"#target\"", "\"#strike\""]
            .map(|mark| svg.matches(mark).count());
        assert_eq!(counts, [33, 33, targets, strikes]);
        assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>\n"));
    }
}

#[test]
fn wrong_pieces_are_refused_with_the_remedy() {
    let home = Home::new();
    home.refuses(
        "duel table --enemy pawn",
        2,
        "king, queen, rook, bishop or knight",
    );
    home.refuses("duel train --moves 4,0", 2, "1 to 3 squares");
    home.refuses("duel --moves forward", 2, "FORWARD,RIGHT");
    home.refuses("duel --json", 2, "`table`");
    home.refuses("duel --window table", 2, "for playing");
    home.refuses(
        "duel train --memory no/such/folder.json",
        1,
        "folder does not exist",
    );
}

#[test]
fn a_tournament_teaches_tron_only_when_asked_and_a_reset_forgets() {
    let home = Home::new();
    let tournament = "tournament --seats tron,hard,hard,hard --matches 8 --memory arena.json";
    home.stdout(tournament);
    assert!(!home.path("arena.json").exists());
    home.stdout(&format!("{tournament} --learn"));
    home.stdout("duel train --games 20 --memory arena.json");
    let known = home.json("memory --memory arena.json");
    assert!(known["arena"]["struck"].as_u64().unwrap() > 0);

    let played = home.json(
        "simulate --seats tron,hard,hard,hard --seed 5 --memory arena.json --record match.replay",
    );
    let left = home.json("memory reset arena --memory arena.json");
    assert_eq!(
        (&left["arena"]["struck"], &left["duels"]),
        (&json!(0), &known["duels"])
    );
    assert_eq!(
        home.json("replay match.replay --verify")["checksum"],
        played["checksum"],
        "the replay carries the memory"
    );
    assert_eq!(
        home.json("memory reset --memory arena.json")["duels"],
        json!([])
    );
}

#[test]
fn online_the_hosts_memory_reaches_the_guest_and_is_stored_by_the_host_alone() {
    let (machine, home) = (Machine::new(), Home::new());
    home.stdout("tournament --seats tron,hard,hard,hard --matches 8 --learn");
    let flags = "--headless --json --autopilot hard --lag 100 --loss 5 --ticks 600";
    let seats = format!(
        "--seats human,tron,remote,hard --memory {}",
        home.path("tron.json").display()
    );
    let mut host = Peer::start(&machine, &format!("host {seats} {flags}"));
    let record = format!("--record {}", home.path("guest.replay").display());
    let mut guest = Peer::start(
        &machine,
        &format!("join {} {flags} {record}", host.invite()),
    );
    host.expect_exit(0);
    guest.expect_exit(0);

    home.stdout("replay guest.replay --verify --save-state end.json");
    let end = State::from_json(&home.read("end.json")).unwrap();
    let stored: Value = serde_json::from_str(&home.read("tron.json")).unwrap();
    assert_eq!(host.wait_for("end")["checksum"], json!(end.checksum()));
    assert!(end.tron_memory().strikes() > 0);
    assert_eq!(stored["arena"], json!(end.tron_memory()));
    assert!(!guest.home().join("tron.json").exists());
}

#[test]
fn version_1_of_the_memory_opens_however_an_editor_saved_it() {
    let (home, text) = (
        Home::new(),
        std::fs::read_to_string(fixture("tron-v1.json")).unwrap(),
    );
    home.write(
        "tron.json",
        format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")),
    );
    let memory = home.json("memory");
    assert_eq!(memory["arena"], json!({ "shots": 2, "struck": 3 }));
    assert_eq!(
        memory["duels"],
        json!([{ "enemy": "queen", "moves": "1,0 2,0 2,1", "games": 200, "losses": 5, "struck": 5 }])
    );
}

#[test]
fn a_damaged_memory_is_reported_and_left_as_it_is() {
    let (home, sound) = (
        Home::new(),
        std::fs::read_to_string(fixture("tron-v1.json")).unwrap(),
    );
    for (damaged, cause) in [
        (sound[..sound.len() / 2].to_owned(), "EOF"),
        (
            sound.replace("\"version\": 1", "\"version\": 2"),
            "version 2",
        ),
        (
            sound.replace("bulwark-tron", "bulwark-state"),
            "another kind",
        ),
        (sound.replacen("0000", "00", 1), "hex digits"),
        ("[".repeat(100_000), "left as it is"),
        (" ".repeat(2 << 20), "larger than the limit"),
    ] {
        home.write("tron.json", &damaged);
        for command in [
            "memory",
            "memory reset",
            "duel train",
            "tournament --seats tron,hard,hard,hard --matches 4 --learn",
        ] {
            home.refuses(command, 1, cause);
        }
        home.refuses("duel table", 1, "tron.json");
        assert_eq!(home.read("tron.json"), damaged);
    }
}

#[test]
fn a_damaged_memory_stops_no_online_match_and_is_named_only_if_tron_plays() {
    let (machine, home) = (Machine::new(), Home::new());
    home.write("tron.json", "{damaged");
    let flags = format!(
        "--headless --json --autopilot hard --ticks 60 --memory {}",
        home.path("tron.json").display()
    );
    for (rival, notices) in [("hard", 0), ("tron", 1)] {
        let mut host = Peer::start(
            &machine,
            &format!("host --seats human,{rival},easy,easy {flags}"),
        );
        host.expect_exit(0);
        assert_eq!(host.wait_for("end")["tick"], 60);
        let names_it = |notice: &&Value| notice["text"].to_string().contains("tron.json");
        assert_eq!(
            host.events("notice").iter().filter(names_it).count(),
            notices
        );
        assert_eq!(home.read("tron.json"), "{damaged");
    }
}

#[test]
fn a_person_beats_tron_in_the_window_sees_the_strike_and_makes_it_forget() {
    let (home, (seed, moves)) = (Home::new(), quick_win());
    let window = open(&home, &format!("duel --window --seed {seed}"));
    for (made, square) in (0..).zip(&moves) {
        let left = format!("{} moves left", Duel::MOVE_LIMIT - made);
        window.wait_for("the player's turn", |outline| {
            (outline.shows("Your move") && outline.shows(&left)).then_some(())
        });
        window.click(square);
    }
    window.wait_for_text("So it strikes out that move");
    window.wait_for_text("1 duel, 1 lost, 1 move struck out");
    assert_eq!(positions_with_strikes(&home, ""), 1);

    // The strike is a golden seal, and the corner squares are where the queen's traps are.
    let corners = ["a1", "a4", "d1", "d4"].map(|square| window.widget(square).rect);
    window.wait_for_picture("the strike on the board", |picture| {
        let is_sealed = |[x, y, side, _]: [i32; 4]| {
            let [red, green, blue] = picture
                .get_pixel((x + side * 35 / 100) as u32, (y + side * 35 / 100) as u32)
                .0;
            red > 235 && (185..210).contains(&green) && blue < 110
        };
        corners.into_iter().any(is_sealed).then_some(())
    });

    for label in ["Memory", "Forget everything", "Yes, forget"] {
        window.click(label);
    }
    window.wait_for_text("Tron has played no duel yet");
    window.press("Escape");
    window.wait_for_text("0 duels, 0 lost");
    assert_eq!(positions_with_strikes(&home, ""), 0);
}

#[test]
fn a_person_designs_the_pieces_and_lets_tron_practise() {
    let home = Home::new();
    home.json("duel train --games 100 --seed 7");
    let window = open(&home, "duel --window");
    window.click("Let it practise");
    window.wait_for("a true invitation", |outline| {
        let mut texts = outline.texts.iter();
        let remark = texts.find(|text| text.starts_with("Tron played"))?;
        assert!(remark.contains("can no longer be caught"), "{remark}");
        Some(())
    });
    window.click("Change pieces");
    window.click("Rook");
    window.wait_for("the rook's numbers", |outline| {
        (!outline.shows("no safe move in 1 ")).then_some(())
    });
    window.click("-1,2");
    window.wait_for("fewer captures", |outline| {
        (!outline.shows("capture in 16")).then_some(())
    });
    window.click("Play");
    window.wait_for_text("Tron against the rook");
    window.click("Let it practise");
    window.wait_for_text("Tron played 10 duels");
    let memory = home.json("memory");
    let mut duels = memory["duels"].as_array().unwrap().iter();
    let duel = duels.find(|duel| duel["enemy"] != "queen").unwrap();
    assert_eq!(
        (&duel["enemy"], &duel["moves"], &duel["games"]),
        (&json!("rook"), &json!("1,0 2,0"), &json!(10))
    );
}
