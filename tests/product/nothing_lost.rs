//! Two writers, clashing paths and full disks.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Command, Stdio};

use crate::support::display::{Display, Window};
use crate::support::network::Machine;
use crate::support::peer::Peer;
use crate::support::{BULWARK, Home};

fn open(home: &Home, args: &str) -> Window {
    let mut bulwark = Command::new(BULWARK);
    home.enter(&mut bulwark).args(args.split_whitespace());
    Display::start(800, 600).open(bulwark)
}

#[test]
fn eight_trainers_at_once_keep_every_game() {
    let home = Home::new();
    let train = |_| {
        home.enter(&mut Command::new(BULWARK))
            .args(["duel", "train", "--games", "2000"])
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    };
    for mut trainer in [(); 8].map(train) {
        assert!(trainer.wait().unwrap().success());
    }
    assert_eq!(home.json("memory")["duels"][0]["games"], 16_000);
}

#[test]
fn a_match_that_is_running_does_not_undo_a_reset() {
    let (machine, home) = (Machine::new(), Home::new());
    home.stdout("tournament --seats tron,hard,hard,hard --matches 8 --learn");
    assert_ne!(home.json("memory")["arena"]["struck"], 0);
    let memory = home.path("tron.json");
    let command = format!(
        "host --seats human,tron,easy,easy --headless --json --memory {}",
        memory.display()
    );
    let mut host = Peer::start(&machine, &command);
    host.wait_for("start");
    // Stopped during the countdown, so that Tron has had nothing to learn.
    host.signal("STOP");
    home.stdout("memory reset");
    host.signal("INT");
    host.signal("CONT");
    host.expect_exit(0);
    assert_eq!(home.json("memory")["arena"]["struck"], 0);
}

#[test]
fn two_windows_each_save_their_own_setting_as_it_changes() {
    let home = Home::new();
    home.write("settings.toml", "frame_limit = 10\n");
    let windows = ["Flashes", "Screen shake"].map(|switch| (open(&home, ""), switch));
    windows
        .iter()
        .for_each(|(window, _)| window.click("Settings"));
    for (window, switch) in &windows {
        window.click(switch);
        window.wait_for_text(&format!("{switch}: Off"));
        // Any later frame has the change behind it.
        window.click("Change keys");
        window.wait_for_text("Player 4");
    }
    let saved: toml::Table = home.read("settings.toml").parse().unwrap();
    assert_eq!([&saved["flashes"], &saved["shake"]], [&false.into(); 2]);
}

#[test]
fn damaged_files_are_put_aside_from_the_window() {
    let (home, slip) = (
        Home::new(),
        "frame_limit = 10\nvolume = loud\nshake = false\n",
    );
    home.write("settings.toml", slip);
    home.write("tron.json", "{damaged");
    let window = open(&home, "");
    window.click("Settings");
    window.click("Start a new settings file");
    window.wait_for_text("settings.damaged.toml");
    window.press("Escape");
    for label in ["Tron's duel", "Memory", "Start afresh"] {
        window.click(label);
    }
    window.wait_for_text("no duel yet");
    assert_eq!(
        [
            home.read("settings.damaged.toml"),
            home.read("tron.damaged.json")
        ],
        [slip, "{damaged"]
    );
    assert!(home.read("settings.toml").contains("shake = false"));
}

#[test]
fn one_file_is_refused_for_two_jobs() {
    let home = Home::new();
    home.stdout("simulate --seats hard,easy,easy,easy --ticks 500 --record x");
    symlink("x", home.path("link")).unwrap();
    let replay = home.read("x");
    let tournament = "tournament --seats hard,easy,easy,easy --matches 4";
    for command in [
        "replay x --verify --save-state ./x",
        "replay link --verify --save-state x",
        "simulate --seats hard,easy,easy,easy --record x --save-state link",
        &format!("{tournament} --csv x --save x"),
        &format!("{tournament} --csv new --record ./new"),
        "dataset --rows 9 --out x --memory x",
    ] {
        home.refuses(command, 2, "one would overwrite the other");
    }
    assert_eq!(home.read("x"), replay);
}

#[test]
fn secrets_that_an_earlier_release_left_open_are_closed_by_any_command() {
    let home = Home::new();
    let secrets =
        "seat-token.json last-room.json hosted-rooms.json settings.toml settings.damaged.toml";
    for name in secrets.split(' ').chain(["notes.txt"]) {
        home.write(name, "as it was");
        fs::set_permissions(home.path(name), fs::Permissions::from_mode(0o644)).unwrap();
    }
    home.stdout("--version");
    for name in secrets.split(' ') {
        assert!(home.is_private(name), "{name}");
        assert_eq!(home.read(name), "as it was");
    }
    assert!(!home.is_private("notes.txt"));
}

#[test]
fn an_output_follows_a_link_and_keeps_its_mode() {
    for command in [
        "dataset --rows 9 --out",
        "simulate --seats hard,easy,easy,easy --ticks 9 --save-state",
    ] {
        let home = Home::new();
        home.write("real", "old");
        fs::set_permissions(home.path("real"), fs::Permissions::from_mode(0o640)).unwrap();
        for (link, target) in [("link", "real"), ("ahead", "unmade"), ("loop", "loop")] {
            symlink(target, home.path(link)).unwrap();
        }
        for (link, target) in [("link", "real"), ("ahead", "unmade")] {
            home.stdout(&format!("{command} {link}"));
            assert!(home.path(link).is_symlink() && home.read(target).len() > 100);
        }
        assert_eq!(
            home.path("real").metadata().unwrap().permissions().mode() & 0o777,
            0o640
        );
        home.refuses(&format!("{command} loop"), 1, "circle");
    }
}

#[test]
fn a_headless_match_whose_recording_fills_the_disk_plays_on_and_fails() {
    let script = "mkdir small; mount -t tmpfs -o size=4k none small; exec \"$0\" host --seats human,easy,easy,easy \
        --headless --json --autopilot hard --ticks 1200 --clock-speed 10 --record small/match.replay";
    let machine = Machine::new();
    let mut host = Peer::spawn(
        machine
            .command("unshare")
            .args(["--mount", "sh", "-ec", script, BULWARK]),
    );
    host.expect_exit(1);
    assert_eq!(host.wait_for("end")["tick"], 1200);
    assert!(host.output().contains("No space left"));
}

#[test]
fn a_replay_is_kept_or_deleted_from_the_list_and_none_is_made_of_a_moment() {
    let home = Home::new();
    home.write("settings.toml", "frame_limit = 10\n");
    for ticks in [60, 130, 130] {
        assert!(
            open(&home, &format!("play --ticks {ticks}"))
                .finish()
                .0
                .success()
        );
    }
    let stored = || {
        fs::read_dir(home.path("replays"))
            .unwrap()
            .map(|file| file.unwrap().path())
            .collect::<Vec<_>>()
    };
    assert_eq!(stored().len(), 2);
    let window = open(&home, "");
    for label in [
        "Replays",
        "More",
        "Keep",
        "More",
        "Delete",
        "Cancel",
        "Delete",
        "Yes, delete",
        "Kept",
    ] {
        window.click(label);
    }
    window.wait_for_text("kept until you delete it");
    assert!(matches!(&stored()[..], [kept] if kept.to_string_lossy().ends_with(".kept.replay")));
}
