//! The real window under Xvfb, worked as a player works it.

mod access;
mod alone;
mod controls;
mod desk;
mod editor;
mod evening;
mod finish;
mod flashes;
mod keyboard;
mod languages;
mod lobby;
mod menus;
mod newcomer;
mod practice;
mod rooms;
mod sweep;
mod trouble;
mod upgrade;

use std::process::Command;

use crate::support::display::{Display, Window};
use crate::support::{BULWARK, Home};

/// A home whose window draws few frames, which spares the CPU and makes the ticks catch up.
fn slow_home(more_settings: &str) -> Home {
    let home = Home::new();
    home.write(
        "settings.toml",
        format!("frame_limit = 10\n{more_settings}"),
    );
    home
}

fn open(home: &Home, args: &str) -> Window {
    open_with(Command::new(BULWARK), home, args)
}

fn open_painted(home: &Home, args: &str) -> Window {
    let mut bulwark = Command::new(BULWARK);
    home.enter(&mut bulwark).args(args.split_whitespace());
    Display::start(800, 600).painted().open(bulwark)
}

fn open_with(mut bulwark: Command, home: &Home, args: &str) -> Window {
    home.enter(&mut bulwark).args(args.split_whitespace());
    Display::start(800, 600).open(bulwark)
}

/// Ends the process as Ctrl+C does, and returns what it printed.
#[track_caller]
fn close(window: Window) -> String {
    window.interrupt();
    let (status, output) = window.finish();
    assert!(status.success(), "{status}: {output}");
    output
}

/// The names of a home's replays, the oldest first.
fn replays(home: &Home) -> Vec<String> {
    let files = std::fs::read_dir(home.path("replays"))
        .into_iter()
        .flatten();
    let mut names: Vec<_> = files
        .map(|file| format!("replays/{}", file.unwrap().file_name().display()))
        .filter(|name| name.ends_with(".replay"))
        .collect();
    names.sort();
    names
}

/// A match gets its replay only once it has lasted a second.
fn wait_for_replays(window: &Window, home: &Home, count: usize) {
    window.wait_for("a replay", |_| (replays(home).len() >= count).then_some(()));
}
