//! The lesson and the campaign.

use serde_json::{Value, json};

use super::{close, open, slow_home};
use crate::support::display::{Outline, Window};
use crate::support::{Home, fixture};

/// Waits until `wanted` shows, and meanwhile keeps the mouse on the place noted after `prefix`.
fn follow(window: &Window, prefix: &str, wanted: &[&str]) -> usize {
    let place = |outline: &Outline| {
        let mut texts = outline.texts.iter();
        texts.find_map(|text| Some(text.strip_prefix(prefix)?.to_owned()))
    };
    let mut pointed = None;
    loop {
        let (shown, news) = window.wait_for(wanted[0], |outline| {
            let shown = wanted.iter().position(|text| outline.shows(text));
            let news = place(outline).filter(|place| Some(place) != pointed.as_ref());
            (shown.is_some() || news.is_some()).then_some((shown, news))
        });
        if let Some(shown) = shown {
            return shown;
        }
        window.xdotool(&format!("mousemove {}", news.as_ref().unwrap()));
        pointed = news;
    }
}

fn progress(home: &Home) -> Value {
    serde_json::from_str(&home.read("campaign.json")).unwrap()
}

#[test]
fn a_newcomer_is_led_through_the_lesson_and_wins_the_first_battle() {
    let home = slow_home("");
    let window = open(&home, "");
    window.widget("Learn to play");
    window.press("Return");
    // Each blaze that is mistimed comes more slowly, so a busy machine gets there too.
    while follow(&window, "mark at ", &["Catch it", "Now!"]) == 1 {
        window.press("space");
        window.wait_for("the blaze to land", |outline| {
            (!outline.shows("Now!")).then_some(())
        });
    }
    // One king falls to the mouse's button, and one to the key.
    for (hold, release, then) in [
        ("mousedown 1", "mouseup 1", "Catch, aim and throw"),
        ("keydown space", "keyup space", "You are ready"),
    ] {
        window.xdotool(hold);
        follow(&window, "mark at ", &["Let go to throw"]);
        window.xdotool(release);
        window.wait_for("the king to fall", |outline| {
            let is_served = outline.shows("mark at") || outline.shows("On to");
            (outline.shows(then) && is_served).then_some(())
        });
    }
    window.click("On to the campaign");
    window.wait_for_text("0 of 20 battles won");
    assert_eq!(progress(&home)["lesson"], true);

    window.click("Fight");
    // Meeting each ball wins nearly every time.
    for attempt in 0.. {
        assert!(attempt < 5, "the first battle cannot be won");
        if follow(&window, "ball for 3 at ", &["Continue", "Try again"]) == 0 {
            break;
        }
        assert_eq!(progress(&home)["won"], json!({}));
        window.click("Try again");
        window.wait_for_text("Catch: hold");
    }
    window.click("Continue");
    window.wait_for_text("Two of a Kind");
    close(window);
    assert!(progress(&home)["won"]["gate"]["stars"].as_u64() >= Some(1));

    let window = open(&home, "");
    window.widget("Quick play");
    assert!(!window.wait_for("the title", |outline| Some(outline.shows("Learn to play"))));
    window.click("Campaign");
    window.wait_for_text("1 of 20 battles won");
}

#[test]
fn stored_progress_opens_the_battles_up_to_the_next() {
    let home = slow_home("");
    home.write(
        "campaign.json",
        std::fs::read(fixture("campaign-v1.json")).unwrap(),
    );
    let window = open(&home, "");
    window.click("Campaign");
    window.wait_for_text("Hammer and Tongs");
    window.widget("Battle 4");
    assert!(!window.wait_for("the road", |outline| Some(outline.shows("Battle 5"))));
    window.click("Battle 1");
    window.wait_for_text("Best: 19 s");
}

#[test]
fn damaged_or_newer_progress_is_named_and_left_alone() {
    for (stored, cause) in [
        (r#"{"format":"bulwark-campaign","version":1,"les"#, "EOF"),
        (
            r#"{"format":"bulwark-campaign","version":3}"#,
            "newer release",
        ),
    ] {
        let home = slow_home("");
        home.write("campaign.json", stored);
        let window = open(&home, "");
        for way_out in [
            ["Leave for now", "Yes, leave"],
            ["Skip the lesson", "Yes, skip"],
        ] {
            window.click("Learn to play");
            window.wait_for_text("Slide into the ring");
            window.press("Escape");
            way_out.into_iter().for_each(|label| window.click(label));
        }
        window.click("Campaign");
        window.wait_for_text("campaign.json");
        window.wait_for_text(cause);
        assert_eq!(home.read("campaign.json"), stored);
        window.click("Put that file aside, and start a new one");
        window.wait_for_text("The old file is now");
        close(window);
        assert_eq!(home.read("campaign.damaged.json"), stored);
        assert_eq!(progress(&home)["lesson"], true);
    }
}
