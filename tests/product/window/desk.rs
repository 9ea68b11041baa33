//! The window among other programs: a sound server, a window manager, a clipboard's owner, and
//! a second window.

use std::process::{Child, Command, Stdio};

use super::controls::{LASTING, shield_when};
use super::{close, open, open_with, replays, slow_home, wait_for_replays};
use crate::support::display::{Display, Window};
use crate::support::{BULWARK, Home, fixture};

/// A program that runs in a home until it is dropped.
pub struct Service(Child);

impl Service {
    pub fn start(home: &Home, line: &str) -> Self {
        let mut shell = Command::new("sh");
        home.enter(&mut shell).args(["-c", &format!("exec {line}")]);
        for variable in ["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"] {
            shell.env(variable, home.path(""));
        }
        Self(shell.stderr(Stdio::null()).spawn().unwrap())
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    pub fn signal(&self, signal: &str) {
        let sent = Command::new("kill")
            .args([signal, &self.id().to_string()])
            .status();
        assert!(sent.unwrap().success());
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub fn wait_for_file(home: &Home, name: &str, package: &str) {
    for _ in 0..6000 {
        if home.path(name).exists() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    panic!("{package} did not start; this test needs that Debian package");
}

fn pulseaudio(home: &Home) -> Service {
    std::fs::remove_file(home.path("sound")).ok();
    let server = Service::start(
        home,
        "pulseaudio -n --use-pid-file=no --exit-idle-time=-1 --disable-shm \
         -L 'module-null-sink norewinds=1' -L \"module-native-protocol-unix auth-anonymous=1 socket=$PWD/sound\"",
    );
    wait_for_file(home, "sound", "pulseaudio");
    server
}

fn wait_for_sound(window: &Window, home: &Home) {
    let _recorder = Service::start(
        home,
        "parec --server=unix:$PWD/sound --device=null.monitor --latency-msec=50 >heard",
    );
    window.poll("sound", || {
        let samples = std::fs::read(home.path("heard")).ok()?;
        samples.iter().any(|byte| *byte != 0).then_some(())
    });
    std::fs::remove_file(home.path("heard")).unwrap();
}

#[test]
fn a_sound_server_may_be_frozen_or_restart_and_holds_nothing_up() {
    let home = slow_home("");
    let server = pulseaudio(&home);
    server.signal("-STOP");
    let mut bulwark = Command::new(BULWARK);
    bulwark.env("PULSE_SERVER", home.path("sound"));
    let window = open_with(bulwark, &home, "");
    window.widget("Quick play");
    server.signal("-CONT");
    wait_for_sound(&window, &home);

    drop(server);
    let server = pulseaudio(&home);
    wait_for_sound(&window, &home);

    server.signal("-STOP");
    window.signal("-TERM");
    assert!(window.finish().0.success());
}

#[test]
fn another_programs_text_pastes_in_order_and_a_frozen_one_is_named() {
    let home = slow_home("");
    let window = open(&home, "");
    let display = window.shell("echo $DISPLAY");
    home.write("copied", "Zoë");
    let owner = Service::start(
        &home,
        &format!("xclip -quiet -display {} -sel clip copied", display.trim()),
    );
    window.click("Settings");
    window.click("Your name");
    let is_held = || window.shell("xclip -o -sel clip || true") == "Zoë";
    window.poll("xclip", || is_held().then_some(()));
    window.press("--delay 0 a ctrl+v b");
    window.wait_for_text("aZoëb");

    owner.signal("-STOP");
    window.press("ctrl+v c");
    window.wait_for_text("the clipboard does not answer");
    window.wait_for_text("aZoëbc");
    close(window);
    assert!(home.is_private("settings.toml"));
}

#[test]
fn a_match_keeps_the_screen_on_and_the_pointer_in_until_it_is_paused() {
    let home = slow_home("");
    let address = format!("unix:path={}", home.path("bus").display());
    let _bus = Service::start(&home, &format!("dbus-daemon --session --address={address}"));
    wait_for_file(&home, "bus", "dbus-daemon");
    let _monitor = Service::start(&home, &format!("dbus-monitor --address {address} >calls"));
    let mut bulwark = Command::new("env");
    bulwark.args([&format!("DBUS_SESSION_BUS_ADDRESS={address}"), BULWARK]);
    let play = format!("play --seats human,empty,idle,empty {LASTING}");
    home.enter(&mut bulwark).args(play.split_whitespace());
    let window = Display::start(800, 600).painted().open(bulwark);
    let called = |text| home.read("calls").contains(text).then_some(());
    window.poll("a request to the desktop", || called("member=Inhibit"));
    let idle_millis = || -> u32 { window.shell("xprintidle").trim().parse().unwrap() };
    window.poll("the X server's timer to start again", || {
        (idle_millis() > idle_millis()).then_some(())
    });

    window.xdotool("search --name Bulwark windowsize 400 300");
    // It ends with the X server.
    window.shell(&format!(
        "HOME={} openbox >/dev/null 2>&1 &",
        home.path("").display()
    ));
    let is_in_front = || {
        window.shell(
            "xdotool search --name Bulwark windowactivate getactivewindow getwindowname || true",
        ) == "Bulwark\n"
    };
    window.poll("openbox", || is_in_front().then_some(()));
    let leaves = || {
        window.xdotool("search --name Bulwark mousemove --window %1 50 50");
        std::thread::sleep(std::time::Duration::from_millis(150));
        let place = window.shell("xdotool mousemove 799 599 getmouselocation");
        place.starts_with("x:799 y:599")
    };
    window.poll("the pointer to be confined", || {
        // The window manager's arrival may have paused the match.
        if window.wait_for("a frame", |outline| Some(outline.shows("Paused"))) {
            window.click("Resume");
        }
        (!leaves()).then_some(())
    });
    window.xdotool("mousedown 1");
    shield_when(&window, 0, |shield| shield.button);
    window.xdotool("mouseup 1 getactivewindow windowminimize");
    window.wait_for_text("Paused");
    window.xdotool("search --name Bulwark windowactivate --sync");
    window.poll("the pointer to be free", || leaves().then_some(()));
    window.wait_for_picture("the menu to be drawn again", |picture| {
        let is_gold = |pixel: &&image::Rgb<u8>| pixel[0] > 180 && pixel[2] < 120;
        (picture.pixels().filter(is_gold).count() > 1000).then_some(())
    });
    close(window);
}

#[test]
fn a_second_window_keeps_a_whole_replay_and_the_first_follows_what_it_stores() {
    let home = slow_home("");
    let menu = open(&home, "");
    menu.widget("Learn to play");
    std::fs::copy(fixture("campaign-v1.json"), home.path("campaign.json")).unwrap();
    menu.wait_for("the other's campaign", |outline| {
        (!outline.shows("Learn to play")).then_some(())
    });

    let playing = open(
        &home,
        &format!("play --seats human,empty,idle,empty {LASTING}"),
    );
    wait_for_replays(&playing, &home, 1);
    for label in ["Replays", "More", "Keep"] {
        menu.click(label);
    }
    menu.widget("Kept");
    let [kept] = &replays(&home)[..] else {
        panic!("{:?}", replays(&home));
    };
    let so_far = home.read(kept).len();
    playing.poll("more of the match", || {
        (home.read(kept).len() > so_far).then_some(())
    });
    assert!(!close(playing).contains("cannot write"));
    home.json(&format!("replay {kept} --verify"));
}
