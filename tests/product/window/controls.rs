//! Keys and the mouse move the shield that is drawn.

use image::RgbImage;

use super::{close, open, open_painted, slow_home};
use crate::support::display::Window;

/// A match that lasts, whatever happens to the king.
pub const LASTING: &str = "--wins 99 --ghosts --ball-speed slow --balls 1";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shield {
    pub position: u32,
    x: u32,
    y: u32,
    pub button: bool,
}

#[track_caller]
pub fn shield_when(window: &Window, seat: usize, wanted: impl Fn(Shield) -> bool) -> Shield {
    window.wait_for("the shield", |outline| {
        let note = outline
            .texts
            .iter()
            .find_map(|text| text.strip_prefix(&format!("shield {seat}: ")))?;
        let numbers: Vec<u32> = note
            .split(' ')
            .filter_map(|word| word.parse().ok())
            .collect();
        let shield = Shield {
            position: numbers[0],
            x: numbers[1],
            y: numbers[2],
            button: note.ends_with("down"),
        };
        wanted(shield).then_some(shield)
    })
}

/// How much of the top left player's crimson lies around a point.
fn crimson(picture: &RgbImage, Shield { x, y, .. }: Shield) -> usize {
    let around = (0..21 * 21).map(|index| {
        picture
            .get_pixel(x + index % 21 - 10, y + index / 21 - 10)
            .0
    });
    around
        .filter(|[red, green, blue]| *red > 150 && red / 3 * 2 > *green && red / 3 * 2 > *blue)
        .count()
}

#[test]
fn keys_and_the_mouse_move_the_shield_on_screen() {
    let home = slow_home("shake = false");
    let window = open_painted(
        &home,
        &format!("play --seats human,empty,idle,empty {LASTING}"),
    );
    window.xdotool("keydown Right");
    let right = shield_when(&window, 0, |shield| shield.position == 0);
    window.xdotool("keyup Right keydown a");
    let left = shield_when(&window, 0, |shield| shield.position == 10_000);
    window.xdotool("keyup a");
    assert!(left.x < right.x, "{left:?} {right:?}");
    let drawn_only_at = |here, there| {
        window.wait_for_picture("the shield to be drawn", |picture| {
            (crimson(picture, here) > 40 && crimson(picture, there) < 10).then_some(())
        });
    };
    drawn_only_at(left, right);

    window.xdotool(&format!("mousemove {} {}", right.x, right.y));
    drawn_only_at(right, left);
    // xdotool's press and release both fall within one of these slow frames.
    window.xdotool("key --delay 0 Down");
    shield_when(&window, 0, |shield| (200..3000).contains(&shield.position));
    close(window);
}

#[test]
fn four_people_each_move_their_own_shield() {
    let home = slow_home("");
    let window = open(
        &home,
        &format!("play --seats human,human,human,human {LASTING}"),
    );
    // The keys for up, down, left and right, and the rail end that lies that way in each corner.
    window.xdotool("keydown w keydown Down keydown j keydown h keydown o");
    for (seat, end) in [0, 0, 0, 10_000].into_iter().enumerate() {
        shield_when(&window, seat, |shield| {
            shield.position == end && shield.button == (seat == 2)
        });
    }
}

#[test]
fn losing_the_focus_pauses_and_lets_go_of_held_keys() {
    let home = slow_home("");
    let window = open(
        &home,
        &format!("play --seats human,empty,idle,empty {LASTING}"),
    );
    window.xdotool("search --name Bulwark windowfocus --sync");
    window.xdotool("keydown o");
    shield_when(&window, 0, |shield| shield.button);
    window.xdotool("search --name Bulwark windowunmap --sync");
    window.wait_for_text("Paused");
    window.xdotool("keyup o search --name Bulwark windowmap --sync windowfocus");
    window.click("Resume");
    shield_when(&window, 0, |shield| !shield.button);
}

#[test]
fn a_key_of_another_layout_is_bound_under_its_own_label() {
    let home = slow_home("");
    let window = open(&home, "");
    window.tool("setxkbmap", ["ru"]);
    for label in ["Settings", "Change keys", "Ф"] {
        window.click(label);
    }
    window.widget("Press a key");
    window.press("Cyrillic_ya");
    window.widget("Я");
    window.press("Escape");
    window.widget("Change keys");
    window.click("Done");
    window.click("Quick play");
    window.wait_for_text("Я/В");
    let start = shield_when(&window, 3, |_| true);
    window.xdotool("keydown Cyrillic_ya");
    shield_when(&window, 3, |shield| shield.x + 20 < start.x);
    assert!(home.read("settings.toml").contains("left = \"Z\""));
}
