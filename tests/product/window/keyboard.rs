//! Other layouts, dead keys and scripts, and where typed text and double clicks go.

use super::controls::{LASTING, shield_when};
use super::{open, open_painted, slow_home};
use crate::support::display::{DOUBLE_CLICK, Display, Window};
use crate::support::{BULWARK, Home};

/// X11's codes for the keys in the places of a US keyboard's A, D and E, and for the one after P.
const A: u8 = 38;
const D: u8 = 40;
const E: u8 = 26;
const AFTER_P: u8 = 34;

fn play_under(layout: &str, home: &Home) -> Window {
    let mut command = std::process::Command::new(BULWARK);
    let args = format!("play --seats human,empty,idle,empty {LASTING}");
    home.enter(&mut command).args(args.split(' '));
    Display::start(800, 600).with_layout(layout).open(command)
}

fn focus_is(window: &Window, label: &str) {
    window.wait_for(label, |outline| {
        (outline.widgets.get(outline.focus)?.label == label).then_some(())
    });
}

#[test]
fn the_default_keys_steer_under_any_layout_and_show_its_letters() {
    for (layout, letters) in [("ru", "Ф/В"), ("fr", "Q/D")] {
        let home = slow_home("");
        let window = play_under(layout, &home);
        window.wait_for_text(letters);
        window.xdotool(&format!("keydown {A}"));
        shield_when(&window, 0, |shield| shield.position == 10_000);
        window.xdotool(&format!("keydown {D}"));
        shield_when(&window, 0, |shield| shield.position == 0);
        // It is the newer key that goes up, so the older steers again.
        window.xdotool(&format!("keyup {D}"));
        shield_when(&window, 0, |shield| shield.position == 10_000);
    }
}

#[test]
fn a_key_that_version_1_named_by_its_letter_is_still_that_key() {
    let home = slow_home("");
    let released = include_str!("../../fixtures/settings-v1.toml")
        .replace("frame_limit = 360", "frame_limit = 10")
        .replace("left = \"A\"", "left = \"Q\"");
    home.write("settings.toml", released);
    let window = play_under("fr", &home);
    window.wait_for_text("Q/D");
    window.xdotool(&format!("keydown {A}"));
    shield_when(&window, 0, |shield| shield.position == 10_000);
}

#[test]
fn a_field_takes_dead_keys_and_select_all_and_keeps_the_focus_from_the_mouse() {
    let home = slow_home("name = \"Old\"");
    let window = open(&home, "");
    window.tool("setxkbmap", ["fr"]);
    window.click("Settings");
    window.click("Your name");
    focus_is(&window, "Your name");
    // The A of a French keyboard is in the place of Q.
    window.xdotool("keydown Control_L key 24 keyup Control_L");
    window.type_text("No");
    window.wait_for("the old name to go", |outline| {
        outline.texts.contains(&"No".to_owned()).then_some(())
    });
    window.xdotool(&format!("key {AFTER_P} {E}"));
    window.wait_for_text("Noê");

    let [x, y, ..] = window.widget("Done").rect;
    window.press("Return");
    window.xdotool(&format!("mousemove {} {}", x + 9, y + 9));
    window.type_text(" one more");
    window.wait_for_text("one more");
    focus_is(&window, "Your name");
}

#[test]
fn a_double_click_presses_one_thing_and_a_question_starts_on_its_safe_answer() {
    let home = slow_home("");
    home.json("duel train --games 5");
    let window = open(&home, "duel --window");
    window.click("Memory");
    window.click("Forget everything");
    focus_is(&window, "Keep it");
    window.press("Return");
    focus_is(&window, "Forget everything");
    assert_eq!(home.json("memory")["duels"][0]["games"], 5);

    let window = open(&home, "");
    window.click("Settings");
    window.widget("Change keys");
    let inside = |[x, y, width, height]: [i32; 4], (at_x, at_y): (i32, i32)| {
        (x + 2..x + width - 2).contains(&at_x) && (y + 2..y + height - 2).contains(&at_y)
    };
    let done = window.widget("Done").rect;
    window.press("Escape");
    window.widget("Quick play");
    let entries = window.wait_for("the title", |outline| Some(outline.widgets.clone()));
    let mut points = (done[0]..done[0] + done[2])
        .flat_map(|x| (done[1]..done[1] + done[3]).map(move |y| (x, y)));
    let (x, y) = points
        .find(|at| inside(done, *at) && entries.iter().any(|entry| inside(entry.rect, *at)))
        .expect("an entry of the title lies under Done");
    window.click("Settings");
    window.widget("Change keys");
    std::thread::sleep(DOUBLE_CLICK);
    window.xdotool(&format!("mousemove {x} {y} click --repeat 2 --delay 250 1"));
    window.widget("Quick play");
    let focus = window.wait_for("the title", |outline| Some(outline.focus));
    window.press("Tab");
    window.wait_for("the title to stay", |outline| {
        (outline.shows("Quick play") && outline.focus != focus).then_some(())
    });
}

#[test]
fn a_name_in_other_scripts_is_drawn_with_its_emoji_in_colour() {
    let home = slow_home("name = \"織田 शिवाजी صلاح 🐸\"");
    let window = open_painted(&home, "");
    window.click("Settings");
    let [x, y, width, height] = window.widget("Your name").rect.map(|side| side as u32);
    window.wait_for_picture("a green frog", |picture| {
        let pixels =
            (0..width * height).map(|at| picture.get_pixel(x + at % width, y + at / width).0);
        let greens = pixels.filter(|[red, green, blue]| *green > 140 && green > red && *blue < 90);
        (greens.count() > 20).then_some(())
    });
}
