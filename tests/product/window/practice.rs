//! Practice, the daily challenge, taking over a replay, and the lobby's arenas and variants.

use bulwark_client::practice::Daily;
use serde_json::{Value, json};

use super::{close, open, replays, slow_home, wait_for_replays};
use crate::daily::played;
use crate::support::Home;

fn first_state(home: &Home, replay: &str) -> Value {
    let header: Value = serde_json::from_str(home.read(replay).lines().next().unwrap()).unwrap();
    header["state"].clone()
}

#[test]
fn a_friends_daily_result_is_verified_listed_and_taken_over() {
    let home = slow_home("");
    home.write("ada.replay", played(Daily::today().setup(), "Ada").0);
    let window = open(&home, "");
    for id in ["practice-title", "daily-title", "daily-open", "file-path"] {
        window.click(id);
    }
    window.type_text("ada.replay\n");
    window.click("viewer-pause");
    window.wait_for_text("A true result of the daily challenge");
    window.click_along("viewer-seek", 0.3);
    window.wait_for("the seek", |outline| {
        let tick = |text: &String| text.strip_prefix("Tick ")?.parse::<u32>().ok();
        outline
            .texts
            .iter()
            .find_map(tick)
            .filter(|tick| *tick > 400)
    });
    window.click("viewer-take-over");
    window.click("takeover-1");
    window.wait_for_text("shield 1: ");
    wait_for_replays(&window, &home, 2);
    window.press("Escape");
    for label in ["Leave match", "question-risky", "common-back"] {
        window.click(label);
    }
    window.widget("daily-result-1");
    window.wait_for_text("Ada: ");
    close(window);

    let taken = replays(&home)
        .into_iter()
        .find(|name| !name.contains("received"))
        .unwrap();
    let state = first_state(&home, &taken);
    assert!(state["tick"].as_u64() > Some(400));
    assert!(state["setup"]["seats"][1]["person"].is_object());
    assert_eq!(
        home.json(&format!("replay {taken} --verify"))["daily"]["valid"],
        false
    );
}

#[test]
fn a_mix_of_variants_is_saved_with_its_arena_and_played_one_against_one() {
    let home = slow_home("");
    let window = open(&home, "");
    for id in [
        "Local match",
        "rules-all-arenas",
        "Crypt",
        "rules-variants",
        "Heavy",
        "rules-save-name",
    ] {
        window.click(id);
    }
    window.type_text("Slow dance\n");
    window.poll("the saved arena", || {
        home.path("arenas").read_dir().ok()?.next()?.ok()
    });
    close(window);

    let window = open(&home, "");
    for id in [
        "Local match",
        "rules-all-arenas",
        "Slow dance",
        "lobby-one-against-one",
    ] {
        window.click(id);
    }
    window.widget("lobby-all-four");
    window.click("lobby-start");
    wait_for_replays(&window, &home, 1);
    close(window);
    let setup = &first_state(&home, &replays(&home)[0])["setup"];
    assert_eq!(setup["options"]["variants"], json!(["heavy"]));
    assert_eq!(setup["options"]["arena"]["name"], "Slow dance");
    assert_eq!([&setup["seats"][1], &setup["seats"][3]], ["empty"; 2]);
}

#[test]
#[ignore = "run by tests/shipping"]
fn a_drill_says_how_each_ball_went_and_keeps_its_result() {
    let home = slow_home("");
    let window = open(&home, "");
    window.click("practice-title");
    window.click("practice-name-parry");
    window.wait_for_text("Wide by");
    window.widget("practice-again");
    window.click("common-back");
    window.wait_for_text("Best: 0 · No medal");
    let stored: Value = serde_json::from_str(&home.read("practice.json")).unwrap();
    assert_eq!(stored["plain"]["drills"], json!({ "parry": 0 }));
}

#[test]
#[ignore = "run by tests/shipping"]
fn a_slowed_daily_challenge_is_marked_in_its_record_and_its_replay() {
    let home = slow_home("game_speed = 90");
    let window = open(&home, "");
    for id in ["practice-title", "daily-title", "daily-play"] {
        window.click(id);
    }
    window.wait_for_text("Your best today");
    window.click("Leave");
    window.wait_for_text("Your best today with assists");
    window.click("daily-save");
    window.wait_for_text("Saved in");
    close(window);
    let saved = home
        .path("daily")
        .read_dir()
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let daily = &home.json(&format!("replay {} --verify", saved.display()))["daily"];
    assert_eq!([&daily["valid"], &daily["assists"]["slowed"]], [true; 2]);
}
