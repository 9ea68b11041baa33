//! `bulwark evaluate` and `bulwark dataset`.

use std::collections::BTreeSet;

use super::{ACTION, PATIENT, column, json_with_bot, shell_bot};
use crate::support::{Home, succeeded};

#[test]
fn evaluate_gives_each_seat_its_chance() {
    let home = Home::new();
    home.stdout(
        "simulate --seats hard,easy,empty,easy --seed 1 --ticks 400 --save-state early.json",
    );
    let wins = |flags: &str| {
        let result = home.json(&format!("evaluate {flags} --playouts 90"));
        [0, 1, 2, 3].map(|seat| result["seats"][seat]["wins"].as_u64().unwrap())
    };
    let seated = wins("early.json --threads 1");
    assert!(
        seated[0] > 60 && seated[2] == 0 && seated.iter().sum::<u64>() == 90,
        "{seated:?}"
    );
    assert_eq!(wins("early.json --threads 3"), seated);
    let at_random = wins("early.json --players random");
    assert!((15..=45).contains(&at_random[0]), "{at_random:?}");
    assert_ne!(wins("early.json --players random --seed 1"), at_random);

    let winner = home.json("simulate --resume early.json --save-state over.json")["winner"]
        .as_u64()
        .unwrap();
    assert_eq!(wins("over.json")[winner as usize], 90);
    home.write("cut.json", &home.read("early.json")[..300]);
    home.refuses("evaluate cut.json", 1, "cut.json");
}

#[test]
fn evaluate_lets_a_bot_play_its_own_seat() {
    let (home, still) = (Home::new(), shell_bot(ACTION));
    let simulate = "simulate --seats mine,easy,empty,easy --seed 1 --ticks 400 --save-state s.json";
    json_with_bot(&home, &format!("{simulate} {PATIENT}"), &still);
    let evaluate = format!("evaluate s.json --playouts 20 {PATIENT}");
    let among = |seat: &str| home.json(&format!("{evaluate} --seats {seat},easy,empty,easy"));

    // A bot that stays in the middle of its rail plays just as `idle` does.
    let own = json_with_bot(&home, &format!("{evaluate} --threads 2"), &still);
    assert_eq!(own["players"][0], "mine");
    assert_eq!(own["seats"], among("idle")["seats"]);

    assert_eq!(home.json(&evaluate), among("medium"));
    assert_ne!(among("medium")["seats"], among("random")["seats"]);
    let warning = String::from_utf8(home.run_with(&evaluate, &[]).stderr).unwrap();
    assert!(warning.contains("seat 0 was a bot's"), "{warning}");

    home.refuses(
        &format!("{evaluate} --bot mine=true"),
        1,
        "not be the bot's own",
    );
    home.refuses(
        &format!("{evaluate} --bot a=true --bot b=true"),
        2,
        "--seats",
    );
    home.refuses(
        &format!("{evaluate} --seats hard,easy,easy,easy"),
        2,
        "seat 2",
    );
}

/// How many kings stand in each row.
fn kings(csv: &str) -> Vec<usize> {
    let alive = [0, 1, 2, 3].map(|corner| column(csv, &format!("corner{corner}_alive")));
    (0..alive[0].len())
        .map(|row| alive.iter().filter(|cells| cells[row] == "1.0").count())
        .collect()
}

#[test]
fn each_kind_of_data_holds_its_own_moments() {
    let home = Home::new();
    let rows = |kind| home.stdout(&format!("dataset --rows 1000 --every 240 --kind {kind}"));
    let [whole, endgame, mixed] = ["whole", "endgame", "mixed"].map(rows);
    assert_eq!(
        kings(&whole).into_iter().collect::<BTreeSet<_>>(),
        [2, 3, 4].into()
    );
    assert_eq!(kings(&endgame), [2; 1000]);
    let (seeds, kings) = (column(&mixed, "seed"), kings(&mixed));
    let whole_games: BTreeSet<_> = (0..1000)
        .filter(|&row| kings[row] > 2)
        .map(|row| seeds[row])
        .collect();
    assert_eq!(
        (
            seeds.len(),
            seeds
                .iter()
                .filter(|seed| whole_games.contains(*seed))
                .count()
        ),
        (1000, 500)
    );
}

#[test]
fn splits_never_share_a_seed() {
    let home = Home::new();
    for (split, first) in [
        ("train", 0),
        ("validation", 1_000_000_000),
        ("test", 2_000_000_000_u32),
    ] {
        for offset in [0, 999_999_999] {
            home.stdout(&format!(
                "dataset --rows 1 --split {split} --seed {offset} --out rows.csv"
            ));
            assert_eq!(
                column(&home.read("rows.csv"), "seed"),
                [(first + offset).to_string()]
            );
        }
    }
    let before = home.read("rows.csv");
    home.refuses(
        "dataset --rows 9000 --seed 999999999 --out rows.csv",
        1,
        "no more seeds",
    );
    assert_eq!(home.read("rows.csv"), before);
    home.refuses("dataset --rows 1 --seed 1000000000", 2, "must be below");
    home.refuses("dataset --rows 1 --teacher easy", 2, "plays in no seat");
}

#[test]
fn rows_hold_the_teachers_action_and_the_rounds_outcome() {
    let home = Home::new();
    let bot = format!(
        "mine={}",
        shell_bot(r#"echo '{"type":"action","candidate":7,"hold":120}'"#)
    );
    let args = format!("dataset --seats easy,mine,empty,empty --teacher mine --rows 20 {PATIENT}");
    let csv = succeeded(&home.run_with(&args, &["--bot", &bot]));
    assert_eq!(
        (column(&csv, "seat"), column(&csv, "action")),
        (vec!["1"; 20], vec!["7"; 20])
    );
    home.refuses(
        &format!("{args} --bot mine=false"),
        1,
        "not be the bot's own",
    );

    let csv = home.stdout("dataset --seed 4 --rows 4");
    let result = home.json("simulate --seats hard,hard,hard,hard --seed 4");
    assert_eq!(
        column(&csv, "outcome"),
        [0, 1, 2, 3].map(|seat| if result["winner"] == seat { "1" } else { "0" })
    );
    let first = |name| column(&csv, name)[0].parse::<u64>().unwrap();
    assert_eq!(result["tick"], first("tick") + first("ticks_left"));
}
