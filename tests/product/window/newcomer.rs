//! What a new player tries first: pausing, changing a setting, and going back.

use super::controls::{LASTING, shield_when};
use super::{open, slow_home};
use crate::support::display::Window;

fn pause(window: &Window) {
    window.press("Escape");
    window.widget("Resume");
}

#[test]
fn a_ball_that_is_held_at_a_pause_is_still_held_after_it() {
    let home = slow_home("");
    // The shields span their rails, and a ball may be held for minutes.
    home.write(
        "wide.toml",
        "countdown_ticks = 60\nshield_half_length = 200\nball_speed = 1200\n\
         burn_after_ticks = 7200\nhold_limit_ticks = 7200\n",
    );
    let window = open(
        &home,
        "play --seats human,idle,idle,idle --mode classic --seed 1 --wins 99 --tuning wide.toml",
    );
    window.wait_for_text("Pause: Esc");
    window.xdotool("keydown o");
    window.wait_for_text("0 holds a ball");
    pause(&window);
    window.xdotool("keyup o");
    window.click("Resume");
    window.wait_for_text("Tap catch to throw");
    window.xdotool("keydown a");
    let shield = shield_when(&window, 0, |shield| shield.position > 5_500);
    assert!(shield.button);
    window.wait_for_text("0 holds a ball");
    window.xdotool("keyup a key o");
    window.wait_for("the throw", |outline| {
        (!outline.shows("0 holds a ball")).then_some(())
    });
}

#[test]
fn settings_changed_from_the_pause_menu_act_at_once() {
    let home = slow_home("");
    let window = open(
        &home,
        &format!("play --seats human,empty,human,empty --mode classic {LASTING}"),
    );
    let tap_from = |start: u32| {
        window.xdotool("key --delay 0 a");
        shield_when(&window, 0, |shield| shield.position > start).position - start
    };
    let usual = tap_from(5_000);
    pause(&window);
    window.click("Settings");
    window.click("Key speed");
    window.press(&["Left"; 14].join(" "));
    window.wait_for_text("Key speed: 30");
    window.press("Down Right");
    window.wait_for_text("Mouse goes to: Nobody");
    window.click("Done");
    window.click("Resume");
    // This shows that the match runs again.
    window.xdotool("keydown slash");
    let second = shield_when(&window, 2, |shield| shield.button);
    window.xdotool("mousemove 790 10");
    let slow = tap_from(shield_when(&window, 0, |_| true).position);
    assert!(slow < usual / 2, "{slow} against {usual}");
    assert_eq!(shield_when(&window, 2, |_| true), second);
}

#[test]
fn the_lobby_keeps_its_choices_and_the_switch_follows_the_window_manager() {
    let home = slow_home("");
    let window = open(&home, "");
    window.click("Local match");
    window.click_along("Ball speed", 0.95);
    window.wait_for_text("Ball speed: Fast");
    window.click("Back");
    window.click("Local match");
    window.wait_for_text("Ball speed: Fast");
    window.click("Back");

    window.click("Settings");
    for (state, switch) in [("FULLSCREEN", "On"), ("ABOVE", "Off")] {
        let set =
            format!("-name Bulwark -f _NET_WM_STATE 32a -set _NET_WM_STATE _NET_WM_STATE_{state}");
        window.tool("xprop", set.split(' '));
        window.wait_for_text(&format!("Full screen: {switch}"));
    }
}
