//! `bulwark league`.

use serde_json::{Value, json};

use super::column;
use crate::support::{Home, fixture};

fn names(report: &Value) -> Vec<&str> {
    let entrants = report["entrants"].as_array().unwrap().iter();
    entrants
        .map(|entrant| entrant["name"].as_str().unwrap())
        .collect()
}

#[test]
fn the_warlords_are_ranked_over_balanced_corners_in_both_modes() {
    let home = Home::new();
    for mode in ["classic", "siege"] {
        let report = home.json(&format!(
            "league --entrants easy,HARD,random,champion,medium, --mode {mode} --matches 200 --csv rows.csv --plot plot.svg"
        ));
        assert_eq!(
            names(&report),
            ["champion", "hard", "medium", "easy", "random"],
            "{report}"
        );
        let (rows, plot) = (home.read("rows.csv"), home.read("plot.svg"));
        let stored = std::fs::read_to_string(fixture("league-matches-v1.csv")).unwrap();
        assert_eq!(rows.lines().next(), stored.lines().next());
        for entrant in report["entrants"].as_array().unwrap() {
            let name = entrant["name"].as_str().unwrap();
            let count = |heading| {
                column(&rows, heading)
                    .into_iter()
                    .filter(|&cell| cell == name)
                    .count()
            };
            assert_eq!(["seat0", "seat1", "seat2", "seat3"].map(count), [40; 4]);
            assert_eq!(
                [&entrant["corners"], &entrant["wins"]],
                [&json!([40, 40, 40, 40]), &json!(count("winner_name"))]
            );
            let [low, rating, high] =
                [&entrant["ci95"][0], &entrant["rating"], &entrant["ci95"][1]]
                    .map(|n| n.as_f64().unwrap());
            assert!(
                low < rating && rating < high && high - low < 400.0,
                "{entrant}"
            );
            assert!(
                plot.contains(&format!(">{name}<"))
                    && plot.contains(&format!(">{}<", rating.round() as i64))
            );
        }
    }
}

#[test]
fn two_or_three_entrants_and_teams_fill_the_table() {
    let home = Home::new();
    for (flags, ranking) in [
        ("idle,hard", &["hard", "idle"][..]),
        ("easy,idle,hard", &["hard", "easy", "idle"]),
        ("easy,idle,hard --teams", &["hard", "easy", "idle"]),
    ] {
        let report = home.json(&format!(
            "league --matches 48 --entrants {flags} --save run.json"
        ));
        assert_eq!(names(&report), ranking);
        assert_eq!(report["comparisons"][0]["real"], true, "{report}");
        assert_eq!(home.json("league --merge run.json"), report);
    }
}

#[test]
fn shards_on_any_threads_merge_into_the_result_of_one_process() {
    let home = Home::new();
    let run =
        "league --entrants easy,medium,hard,tron,random,idle --arena forge --seed 5 --matches 50";
    let whole = home.stdout(&format!("{run} --threads 1 --save whole.json --json"));
    for part in 1..=3 {
        home.stdout(&format!(
            "{run} --shard {part}/3 --threads {part} --save {part}.json"
        ));
    }
    assert_eq!(
        home.stdout("league --merge 3.json 1.json 2.json --save sum.json --json"),
        whole
    );
    assert_eq!(home.read("sum.json"), home.read("whole.json"));
    home.refuses(
        "league --merge whole.json 2.json",
        1,
        "both runs played seed 21",
    );

    let saved: Value = serde_json::from_str(&home.read("1.json")).unwrap();
    for (pointer, value, cause) in [
        ("/results/orders/0/0/0", json!(6), "do not add up"),
        ("/results/orders/0/1", json!(u64::MAX), "do not add up"),
        ("/results/corners", json!([]), "do not add up"),
        ("/version", json!(2), "newer release"),
    ] {
        let mut damaged = saved.clone();
        *damaged.pointer_mut(pointer).unwrap() = value;
        home.write("bad.json", damaged.to_string());
        home.refuses("league --merge bad.json", 1, cause);
    }
    home.write(
        "named.json",
        saved.to_string().replacen("\"easy\"", "\"<script>\"", 1),
    );
    home.stdout("league --merge named.json --plot plot.svg");
    assert!(home.read("plot.svg").contains("&lt;script&gt;"));
}

#[test]
fn a_sequential_test_stops_as_soon_as_it_knows() {
    let home = Home::new();
    for (flags, decision) in [
        ("hard,easy", "passed"),
        ("easy,hard,medium --mode siege", "failed"),
    ] {
        let run = format!("league --sprt -10,40 --entrants {flags}");
        let report = home.json(&format!("{run} --threads 1"));
        assert_eq!(home.json(&format!("{run} --threads 3")), report);
        assert_eq!(report["sprt"]["decision"], decision);
        let matches = report["matches"].as_u64().unwrap();
        assert!(matches < 100, "{report}");

        let open = home.json(&format!("{run} --matches {} --save open.json", matches - 1));
        assert!(
            open["sprt"]["decision"].is_null() && open["matches_needed"].as_u64() >= Some(matches)
        );
        assert_eq!(home.json(&format!("{run} --resume open.json")), report);
    }
    home.refuses("league --merge open.json open.json", 1, "sequential test");
}

#[test]
fn a_run_too_small_says_how_many_matches_it_needs() {
    let home = Home::new();
    for run in [
        "league --entrants hard,easy",
        "tournament --seats hard,easy,easy,easy",
    ] {
        let small = home.json(&format!("{run} --matches 4"));
        let needed = small["matches_needed"].as_u64().unwrap();
        assert!(
            small["verdict"]
                .as_str()
                .unwrap()
                .contains(&format!("about {needed} matches"))
        );
        let enough = home.json(&format!("{run} --matches {needed}"));
        assert!(
            enough["comparisons"][0]["real"] == true && enough["matches_needed"].is_null(),
            "{enough}"
        );
    }
}

#[test]
fn mistakes_are_explained() {
    let home = Home::new();
    for (flags, cause) in [
        ("hard", "from 2 to 64"),
        (",", "from 2 to 64"),
        ("hard,empty", "`empty` is no entrant"),
        ("hard,easy,Hard", "named once"),
        ("hard,human", "`human` is not"),
        ("hard,mine", "a name given by --bot"),
        ("hard,easy --bot mine=true", "`mine` has no seat"),
        ("hard,easy --shard 3/2", "as in 2/4"),
        ("hard,easy --shard 1/9", "do not make 9 parts"),
        ("hard,easy --sprt 20,0", "the lower first"),
        ("hard,easy --sprt nan,5", "the lower first"),
        ("hard,easy --sprt 0,1e-300", "at least 0.5 apart"),
        ("hard,easy --sprt 0,20 --alpha 1e-320", "at least 0.000001"),
        ("hard,easy,medium,tron,idle --sprt 0,20", "at most 4"),
        ("hard,easy --only 9", "from 1 to 8"),
        ("hard,easy --plot x --save x", "overwrite"),
    ] {
        home.refuses(&format!("league --matches 8 --entrants {flags}"), 2, cause);
    }
}
