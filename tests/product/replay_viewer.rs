//! The replay viewer, in the real window.

use std::process::Command;

use image::RgbImage;

use crate::support::display::{Display, Window};
use crate::support::{BULWARK, Home};

fn open(home: &Home, args: &[&str]) -> Window {
    home.write("settings.toml", "version = 1\nframe_limit = 20\n");
    let mut command = Command::new(BULWARK);
    home.enter(&mut command).args(args);
    Display::start(800, 600).painted().open(command)
}

/// Records a whole match, and gives its last tick.
fn record(home: &Home, file: &str) -> u64 {
    home.json(&format!(
        "simulate --seats easy,hard,easy,medium --seed 4 --record {file}"
    ))["tick"]
        .as_u64()
        .unwrap()
}

/// Waits for the viewer to stand still at a tick that is `wanted`.
fn paused_tick(window: &Window, wanted: impl Fn(u64) -> bool) -> u64 {
    window.wait_for("a paused tick", |outline| {
        let ticks = outline
            .texts
            .iter()
            .filter_map(|text| text.strip_prefix("Tick ")?.parse().ok());
        ticks.into_iter().find(|&tick| wanted(tick))
    })
}

/// How much pale masonry stands in the arena.
fn masonry(picture: &RgbImage) -> usize {
    let is_stone =
        |[red, green, blue]: [u8; 3]| red.min(green).min(blue) > 95 && red.abs_diff(blue) < 45;
    picture
        .enumerate_pixels()
        .filter(|&(x, y, pixel)| (160..640).contains(&x) && y < 510 && is_stone(pixel.0))
        .count()
}

#[test]
fn a_replay_is_opened_paused_stepped_and_sought() {
    let home = Home::new();
    let last_tick = record(&home, "match.replay");
    let window = open(&home, &["replay", "match.replay"]);

    window.click("Pause");
    window.widget("Play");
    window.click_along("Seek", 0.03);
    let early = paused_tick(&window, |tick| tick > 0 && tick < last_tick / 20);
    let whole_walls = window.wait_for_picture("castles", |picture| {
        Some(masonry(picture)).filter(|&stone| stone > 5_000)
    });

    window.click_along("Seek", 0.9);
    let late = paused_tick(&window, |tick| {
        tick.abs_diff(last_tick * 9 / 10) < last_tick / 40
    });
    assert!(late > early);
    window.wait_for_picture("ruins", |picture| {
        (masonry(picture) < whole_walls / 2).then_some(())
    });

    window.click("Step");
    paused_tick(&window, |tick| tick == late + 1);
    window.press("comma");
    paused_tick(&window, |tick| tick == late);

    window.click_along("Speed", 0.9);
    window.wait_for_text("Speed: 2×");
    window.press("space");
    window.widget("Watch again");
    window.wait_for_text(&format!("Classic · tick {last_tick}"));

    window.press("Escape");
    let (status, output) = window.finish();
    assert!(status.success() && output.trim().is_empty(), "{output}");
}

#[test]
fn the_list_plays_a_cut_file_up_to_the_cut_and_explains_a_foreign_one() {
    let home = Home::new();
    let last_tick = record(&home, "whole.replay");
    let whole = home.read("whole.replay");
    std::fs::create_dir_all(home.path("replays")).unwrap();
    home.write("replays/crash.replay", &whole[..whole.len() / 2]);
    home.write("replays/letter.replay", "Dear king");
    let window = open(&home, &[]);

    window.click("Replays");
    window.wait_for_text("Cut off");
    window.click("letter.replay");
    window.wait_for_text("Cannot play");
    window.click("crash.replay");
    window.click_along("Seek", 0.999);
    window.wait_for_text("The recording was cut off here");
    let cut = paused_tick(&window, |_| true);
    assert!(
        cut > last_tick / 4 && cut < last_tick * 3 / 4,
        "{cut} of {last_tick}"
    );
}
