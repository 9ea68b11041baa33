//! No display, and settings files with mistakes.

use std::process::Command;

use super::{close, open};
use crate::support::{BULWARK, Home};

#[test]
fn without_a_display_the_cause_is_named() {
    let home = Home::new();
    for args in ["", "play --seats human,easy,hard,hard"] {
        home.refuses(args, 1, "DISPLAY is not set");
    }
}

#[test]
fn a_dead_display_is_named() {
    let home = Home::new();
    // On a machine of its own, no X server listens at this address.
    let machine = crate::support::network::Machine::new();
    let mut bulwark: Command = machine.command(BULWARK);
    let output = home
        .enter(&mut bulwark)
        .env("DISPLAY", "127.0.0.1:7")
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(
        message.contains("display 127.0.0.1:7: nothing answers") && !message.contains("panicked"),
        "{message}"
    );
}

#[test]
fn a_bad_seat_list_is_refused_before_a_window_opens() {
    let home = Home::new();
    home.refuses("play --seats human,remote,easy,easy", 2, "bulwark host");
    home.refuses("play --seats human,empty,empty,empty", 2, "--seats");
    home.refuses("play --seats human,hrad,easy,easy", 2, "hrad");
}

#[test]
fn a_settings_file_with_a_mistake_is_named_with_its_line_and_left_alone() {
    let (home, written) = (Home::new(), "# mine\r\nshake = false\r\nvolume = loud\r\n");
    home.write("settings.toml", written);
    let window = open(&home, "");
    window.wait_for_text("settings.toml, line 3");
    window.click("Settings");
    window.click("Flashes");
    window.wait_for_text("Flashes: Off");
    assert!(close(window).contains("settings.toml, line 3"));
    assert_eq!(home.read("settings.toml"), written);
}

#[test]
fn a_mistake_made_while_the_game_runs_is_left_alone_too() {
    let home = super::slow_home("");
    let window = open(&home, "");
    window.click("Settings");
    home.write("settings.toml", "volume = ");
    window.click("Flashes");
    window.wait_for_text("settings.toml, line 1");
    close(window);
    assert_eq!(home.read("settings.toml"), "volume = ");
}
