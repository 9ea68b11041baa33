//! From the title to a result and back, and the settings.

use super::{close, open, replays, slow_home, wait_for_replays};

#[test]
fn from_the_menu_through_a_local_match_to_its_result_and_a_rematch() {
    let home = slow_home("");
    let window = open(&home, "");
    window.click("Local match");
    for (widget, share, outcome) in [
        ("Azure", 0.9, "Azure: Medium warlord"),
        ("Arena", 0.9, "Pillars scatter"),
        ("Mode", 0.9, "Mode: Classic"),
        ("Ball speed", 0.95, "Ball speed: Fast"),
    ] {
        window.click_along(widget, share);
        window.wait_for_text(outcome);
    }
    window.click("Start");
    window.wait_for_text("Catch: hold");
    // A shield parked at one end soon loses its king, and the held key then hurries the rest.
    window.xdotool("keydown Left keydown space");
    window.widget("Rematch");
    window.xdotool("keyup Left keyup space");
    let verified = home.json(&format!("replay {} --verify", replays(&home)[0]));
    assert!(verified["winner"].is_u64(), "{verified}");

    window.click("Rematch");
    window.wait_for_text("Catch: hold");
    wait_for_replays(&window, &home, 2);
    // A button that was held for a catch presses nothing in the menu that opens under it.
    window.press("Escape");
    let [x, y, ..] = window.widget("Leave match").rect;
    window.press("Escape");
    window.wait_for_text("menu button");
    window.xdotool(&format!("mousemove {} {} mousedown 1", x + 9, y + 9));
    window.wait_for_text("button down");
    window.press("Escape");
    window.widget("Resume");
    window.xdotool("mouseup 1");
    window.click("Warlords' thinking (F1)");
    window.wait_for_text("(F1): On");
    // Nor do the keys of two players end the match.
    window.press("Up Up space");
    window.wait_for_text("Leave the match?");
    window.press("space");
    for label in ["Restart", "Cancel", "Leave match", "Yes, leave"] {
        window.click(label);
    }
    window.wait_for_text("Ball speed: Fast");
    assert_eq!(replays(&home).len(), 2);
    assert!(home.read("settings.toml").contains("mode = \"classic\""));
    window.click("Back");
    window.click("Mode: Classic");
    window.widget("Mode: Siege");
    window.click("Replays");
    window.wait_for_text("Classic");
    close(window);
}

#[test]
fn a_window_offers_the_mode_last_played_and_at_first_siege() {
    let home = slow_home("");
    for (args, mode) in [
        ("play", "siege"),
        ("play --mode classic", "classic"),
        ("", "classic"),
        ("play --arena mill", "siege"),
        ("", "siege"),
    ] {
        let window = open(&home, args);
        if args.is_empty() {
            window.click("Quick play");
        }
        wait_for_replays(&window, &home, 1);
        close(window);
        let replay = home.read(&replays(&home)[0]);
        assert_eq!(
            replay.contains(r#""mode":"siege""#),
            mode == "siege",
            "{args}"
        );
        std::fs::remove_dir_all(home.path("replays")).unwrap();
    }
}

#[test]
fn the_keyboard_alone_changes_settings_and_they_last() {
    let home = slow_home("");
    let window = open(&home, "");
    window.widget("Settings");
    let steps_back = window.wait_for("the title", |outline| {
        (outline.widgets.iter().rev()).position(|widget| widget.id == "common-settings")
    });
    window.press(&format!("{}Return", "shift+Tab ".repeat(steps_back + 1)));
    window.wait_for("the focus on Volume", |outline| {
        (outline.widgets.get(outline.focus)?.label == "Volume").then_some(())
    });
    window.press("Left Left Down Right Down Down Return Tab Tab");
    window.wait_for_text("Screen shake: Off");
    window.type_text("Ada L");
    window.press("Return Escape");
    window.widget("Quick play");
    let saved = home.read("settings.toml");
    for line in [
        "version = 3",
        "music = 90",
        "volume = 60",
        "shake = false",
        "name = \"Ada L\"",
    ] {
        assert!(
            saved.lines().any(|saved| saved == line),
            "{line} is not in {saved}"
        );
    }
    window.press(&format!("{}Return", "Tab ".repeat(steps_back)));
    let (status, output) = window.finish();
    assert!(status.success(), "{output}");

    let window = open(&home, "");
    window.click("Settings");
    window.wait_for_text("Screen shake: Off");
}

#[test]
fn every_screen_of_the_menu_fits_the_smallest_window_and_leads_back() {
    let home = slow_home("");
    let machine = crate::support::network::Machine::new();
    let window = super::open_with(machine.command(crate::support::BULWARK), &home, "");
    for entry in [
        "Campaign",
        "Local match",
        "Host online",
        "Join online",
        "How to play",
        "Settings",
    ] {
        window.click(entry);
        window.wait_for(entry, |outline| {
            let fits = |[x, y, width, height]: [i32; 4]| {
                x >= 0 && y >= 0 && x + width <= 800 && y + height <= 600
            };
            let all_fit = !outline.widgets.is_empty()
                && outline.widgets.iter().all(|widget| fits(widget.rect));
            (outline.texts.iter().any(|text| text == entry) && all_fit).then_some(())
        });
        window.press("Escape");
    }
    window.click("Quick play");
    window.wait_for_text("Catch: hold");
}

#[test]
fn a_scripted_match_is_the_one_that_simulate_plays() {
    let (home, plan) = (
        slow_home(""),
        "--seats hard,easy,medium,hard --seed 7 --ticks 600",
    );
    let window = open(&home, &format!("play {plan} --json --record copy.replay"));
    let end = window.event("end", 0);
    assert_eq!(window.event("checksum", 4)["checksum"], end["checksum"]);
    assert!(window.finish().0.success());
    for same in [
        home.json(&format!("simulate {plan}")),
        home.json("replay copy.replay --verify"),
    ] {
        assert_eq!(
            (&same["tick"], &same["checksum"]),
            (&end["tick"], &end["checksum"])
        );
    }
}
