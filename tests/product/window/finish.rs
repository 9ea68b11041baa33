//! The end of a match: the slow motion, the finishing order, and the GIF.

use super::{close, open, open_painted, open_with, slow_home};
use crate::support::display::{Outline, Window};
use crate::support::network::Machine;
use crate::support::{BULWARK, Home};

/// With no walls, no returns and small shields, a round is over in a few seconds.
pub const BRIEF: &str = "--mode siege --seed 3 --tuning brief.toml";

fn brief_home() -> Home {
    let home = slow_home("");
    write_brief_tuning(&home);
    home
}

pub fn write_brief_tuning(home: &Home) {
    home.write(
        "brief.toml",
        "countdown_ticks = 60\nshield_half_length = 10\nball_speed = 1200\n\
         [siege]\nwalls = [0, 0, 0, 0]\nreturns = 0\n",
    );
}

/// The result's rows, from the top.
fn rows(window: &Window) -> Vec<String> {
    window.wait_for("the result", |outline| {
        let rows = outline
            .texts
            .iter()
            .filter(|text| text.starts_with("Place "));
        Some(rows.cloned().collect::<Vec<_>>()).filter(|rows| !rows.is_empty())
    })
}

/// Waits for the message that names a GIF, and gives its frames as RGBA.
fn saved_gif(window: &Window, home: &Home) -> Vec<gif::Frame<'static>> {
    let path = window.wait_for("the GIF's place", |outline| {
        let mut texts = outline.texts.iter();
        texts.find_map(|text| Some(text.strip_prefix("The GIF is in ")?.to_owned()))
    });
    assert!(
        path.starts_with(home.path("gifs").to_str().unwrap()),
        "{path}"
    );
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options
        .read_info(std::fs::File::open(path).unwrap())
        .unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    decoder.into_iter().map(Result::unwrap).collect()
}

#[test]
fn a_hand_on_the_catch_key_skips_nothing_and_the_gif_outlasts_a_rematch() {
    let home = brief_home();
    let window = open_painted(&home, &format!("play --seats human,idle,idle,idle {BRIEF}"));
    window.xdotool("keydown space");
    window.wait_for_text("Slow motion: ");
    window.xdotool("keyup space");
    // Taps that go on for three times as long as the result's buttons would wait by themselves.
    let mut taps_at_the_result = 0;
    while taps_at_the_result < 15 {
        window.xdotool("key --delay 120 space");
        let is_seen = |outline: &Outline| Some(outline.shows("Slow motion was seen"));
        taps_at_the_result += i32::from(window.wait_for("the screen", is_seen));
        assert!(!window.wait_for("the screen", |outline| Some(
            outline.shows("Rematch") || outline.shows("skipped")
        )));
    }
    let places: Vec<_> = rows(&window)
        .iter()
        .map(|row| row[..7].to_owned())
        .collect();
    assert_eq!(places, ["Place 1", "Place 2", "Place 3", "Place 4"]);
    window.wait_for("the focus on Rematch", |outline| {
        (outline.widgets.get(outline.focus)?.label == "Rematch").then_some(())
    });

    window.click("See it again");
    window.click("Result");
    window.widget("See it again");
    window.click("Save GIF");
    window.widget("Saving…");
    window.click("Rematch");
    let frames = saved_gif(&window, &home);
    close(window);

    let centiseconds: u16 = frames.iter().map(|frame| frame.delay).sum();
    assert!((300..800).contains(&centiseconds), "{centiseconds}");
    let is_blank = |frame: &&gif::Frame| frame.buffer.chunks(4).all(|pixel| pixel[3] == 0);
    assert_eq!(frames.iter().filter(is_blank).count(), 0, "it stands still");
    assert_eq!((frames[0].width, frames[0].height), (480, 480));
    // The king's end is a ball of fire, and the first picture is of a dark courtyard.
    let bright = |frame: &gif::Frame| {
        let pixels = frame.buffer.chunks(4);
        pixels
            .filter(|pixel| pixel.iter().all(|&channel| channel > 200))
            .count()
    };
    let brightest = frames.iter().map(bright).max().unwrap();
    assert!(
        brightest > 2_000 && bright(&frames[0]) < brightest / 2,
        "{brightest}"
    );
}

#[test]
fn a_replay_has_the_same_finish_which_a_key_skips() {
    let home = brief_home();
    let outcome = home.json(&format!(
        "simulate --seats easy,easy,easy,easy {BRIEF} --record brief.replay"
    ));
    let winner =
        ["Crimson", "Azure", "Violet", "Emerald"][outcome["winner"].as_u64().unwrap() as usize];
    // A file where the folder should be.
    home.write("gifs", "");
    let window = open(&home, "replay brief.replay");
    window.click_along("Seek", 0.999);
    window.wait_for_text("Slow motion: ");
    window.press("Escape");
    window.wait_for_text("Slow motion was skipped");
    assert!(rows(&window)[0].starts_with(&format!("Place 1: {winner}")));

    window.click("Save GIF");
    window.wait_for_text("The GIF was not saved: cannot create");
    close(window);
}

#[test]
fn online_a_friend_who_wants_a_rematch_does_not_wait_for_the_slow_motion() {
    let (machine, homes) = (Machine::new(), [brief_home(), brief_home()]);
    let on_machine =
        |home, args: &str| -> Window { open_with(machine.command(BULWARK), home, args) };
    let host = on_machine(
        &homes[0],
        &format!("host --json --name Ada --seats human,empty,remote,empty {BRIEF}"),
    );
    let invite = host.event("invite", 0)["invite"]
        .as_str()
        .unwrap()
        .to_owned();
    let guest = on_machine(&homes[1], &format!("join {invite} --name Grace"));
    guest.click("Ready");
    host.click("Start");

    guest.wait_for_text("Slow motion: ");
    guest.press("Escape");
    guest.click("Rematch");
    host.wait_for_text("Ready for a rematch: Grace");
    let places = |window| {
        rows(window)
            .iter()
            .map(|row| row[..12].to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(places(&host), places(&guest));
    guest.click("Waiting…");
    host.wait_for("the guest to think again", |outline| {
        (!outline.shows("Ready for a rematch")).then_some(())
    });
    host.click("Rematch");
    host.wait_for_text("Waiting…");
    host.click("People");
    host.wait_for_text("In the room");
    guest.click("Rematch");
    host.event("start", 1);
    close(guest);
    close(host);
}
